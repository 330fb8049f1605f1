"""Which names a statement can change, and what it can change them from."""

import ast
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from linclass.common.syntax import assigned_in_text, bound_names, own_lines, own_nodes
from linclass.executor.wire.events import Place

Source = str | Place  # a name, or a line that may have met an obstacle

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_RUN_TEXT = ("run_cell_magic", "run_line_magic", "exec", "eval")
_WRITES_A_FILE = re.compile(
    "write|dump|save(?!fig)|^extract(all)?$|^copy(file|tree|2)|retrieve"
    "|^to_(csv|excel|feather|json|parquet|pickle)"
)
_PATH = re.compile(r"(?:\./)?([\w.-]+)(?:/.*)?")
_MODE = re.compile("[rwax][bt+]*")
FILE_MARK = "/"
_RESULT = "<result>"
ANY_NAME = "*"  # set by a star import, and by code that we cannot see, as behind %run


@dataclass(frozen=True)
class Flow:
    targets: frozenset[str]
    sources: frozenset[Source]
    is_lazy: bool = False  # a function's body, whose names are looked up when it is called
    is_by_argument: bool = False  # the targets were only handed to a call


def sources_of(statement: ast.stmt, step: int) -> set[Source]:
    nodes = list(own_nodes(statement))
    names = {node.id for node in nodes if isinstance(node, ast.Name) and not _is_stored(node)}
    if isinstance(statement, ast.AugAssign):
        names |= _roots([statement.target])
    words = (word for text in _code_as_text(nodes) for word in re.findall(r"\w+", text))
    lines = ((step, line) for line in own_lines(statement))
    return {*names, *words, *_files_named(nodes), *lines}


def flows_of(statement: ast.stmt, step: int, control: Iterable[Source] = ()) -> Iterator[Flow]:
    """`control` decides whether the statement runs at all."""
    sources = frozenset({*sources_of(statement, step), *control})
    if isinstance(statement, (*_FUNCTIONS, ast.ClassDef)):
        yield Flow(frozenset({statement.name}), sources)
        yield from _flows_of_calling(statement, step)
        return
    nodes = list(own_nodes(statement))
    has_lambda = any(isinstance(node, ast.Lambda) for node in nodes)
    yield Flow(frozenset(_targets(statement, nodes)), sources, is_lazy=has_lambda)
    if isinstance(statement, ast.Expr) and isinstance(call := statement.value, ast.Call):
        # A call whose result is dropped may be there to change its arguments.
        arguments = [*call.args, *(keyword.value for keyword in call.keywords)]
        callee = frozenset({*_roots([call.func]), *control})
        yield Flow(frozenset(_roots(arguments)), callee, is_by_argument=True)
    inner = list(_statements_within(statement))
    if isinstance(statement, ast.With) and _writes_a_file(statement):
        yield Flow(frozenset(_files_named(nodes)), frozenset(_roots(filter(_is_stored, nodes))))
    if isinstance(statement, (ast.Try, ast.With)):
        # An error anywhere in the body decides which of the other statements run.
        last = statement.body[-1].end_lineno or 0
        sources |= {(step, line) for line in range(statement.lineno, last + 1)}
    elif isinstance(statement, (ast.For, ast.While)):
        sources |= {
            source
            for flow in _flows_within(inner, step, ())
            if _leaves(flow)
            for source in flow.sources
        }
    yield from _flows_within(inner, step, sources)


def is_forgetful(statement: ast.stmt) -> bool:
    """Whether it defines a function that has no cache, closure or file to outlast a call."""
    if not isinstance(statement, ast.FunctionDef) or statement.decorator_list:
        return False
    _, *nodes = ast.walk(statement)
    defaults = (*statement.args.defaults, *filter(None, statement.args.kw_defaults))
    return not (
        any(isinstance(node, (*_FUNCTIONS, ast.ClassDef)) for node in nodes)
        or any(not isinstance(default, ast.Constant) for default in defaults)
        or statement.name in _roots(node for node in nodes if isinstance(node, ast.Attribute))
        or _writes_a_file(statement)
    )


def _writes_a_file(statement: ast.stmt) -> bool:
    return any(_WRITES_A_FILE.search(getattr(node, "attr", "")) for node in ast.walk(statement))


def _files_named(nodes: list[ast.AST]) -> set[str]:
    """A file or folder is followed like a variable, by the first part of its path."""
    arguments = (item for node in nodes if isinstance(node, ast.Call) for item in node.args)
    texts = (item.value for item in arguments if isinstance(item, ast.Constant))
    found = (_PATH.fullmatch(text) for text in texts if isinstance(text, str))
    return {FILE_MARK + path[1] for path in found if path and not _MODE.fullmatch(path[0])}


def _flows_within(inner: list[ast.stmt], step: int, control: Iterable[Source]) -> Iterator[Flow]:
    for statement in inner:
        yield from flows_of(statement, step, control)


def _leaves(flow: Flow) -> bool:
    return "<exit>" in flow.targets


def _targets(statement: ast.stmt, nodes: list[ast.AST]) -> set[str]:
    loops = (node.target for node in nodes if isinstance(node, ast.comprehension))
    inner = {part for target in loops for part in ast.walk(target)}
    targets = _roots(node for node in nodes if _is_stored(node) and node not in inner)
    if _writes_a_file(statement):
        targets |= _files_named(nodes)
    targets.update(name for text in _code_as_text(nodes) for name in assigned_in_text(text))
    if isinstance(statement, (ast.Import, ast.ImportFrom)):
        targets |= bound_names([statement])
    if any(_code_as_text(nodes)):
        targets.add(ANY_NAME)
    if isinstance(statement, (ast.Return, ast.Raise)) or any(
        isinstance(node, (ast.Yield, ast.YieldFrom)) for node in nodes
    ):
        targets.add(_RESULT)
    if isinstance(statement, (ast.Break, ast.Continue)):
        targets.add("<exit>")
    if isinstance(statement, ast.Expr):  # as in `scores.append(x)`, or the same in a comprehension
        called = getattr(statement.value, "elt", statement.value)
        if isinstance(called, ast.Call) and isinstance(called.func, ast.Attribute):
            targets |= _roots([called.func])
    return targets


def _flows_of_calling(
    definition: ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef, step: int
) -> Iterator[Flow]:
    """What reaches a function's result or its arguments, and the outer names that it changes."""
    flows = list(_flows_within(definition.body, step, ()))
    nodes = list(ast.walk(definition))
    parameters = {node.arg for node in nodes if isinstance(node, ast.arg)}
    outer = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    local = (bound_names(definition.body) | parameters | {_RESULT, "<exit>"}) - outer

    def reaching(ends: set[str]) -> frozenset[Source]:
        found: set[Source] = set(ends)
        while (
            more := {s for flow in _into(flows, found & (local | ends)) for s in flow.sources}
            - found
        ):
            found |= more
        return frozenset(found - local)

    seen = local if isinstance(definition, ast.ClassDef) else {_RESULT, *parameters}
    yield Flow(frozenset({definition.name}), reaching(seen), is_lazy=True)
    for name in {
        name for flow in flows if not flow.is_by_argument for name in flow.targets
    } - local:
        yield Flow(frozenset({name}), reaching({name}), is_lazy=True)


def _into(flows: list[Flow], names: set[Source]) -> Iterator[Flow]:
    # Within a function, a plot's arguments would make its every parameter a target.
    return (
        flow for flow in flows if not flow.is_by_argument and not names.isdisjoint(flow.targets)
    )


def _statements_within(statement: ast.stmt) -> Iterator[ast.stmt]:
    for node in (statement, *own_nodes(statement)):
        yield from (child for child in ast.iter_child_nodes(node) if isinstance(child, ast.stmt))


def _is_stored(node: ast.AST) -> bool:
    return isinstance(getattr(node, "ctx", None), ast.Store)


def _roots(nodes: Iterable[ast.AST]) -> set[str]:
    """The `a` of `a`, `a.b` and `a[0].b`."""
    roots = set()
    for node in nodes:
        while isinstance(node, (ast.Attribute, ast.Subscript)):
            node = node.value
        if isinstance(node, ast.Name):
            roots.add(node.id)
    return roots


def _code_as_text(nodes: list[ast.AST]) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, ast.Call) and ast.unparse(node.func).endswith(_RUN_TEXT):
            yield from (str(item.value) for item in node.args if isinstance(item, ast.Constant))
