"""Small questions about Python source that the build, the worker and the judge all ask."""

import ast
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from types import CodeType

_OWN_SCOPE = (ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_TOP_LEVEL = re.compile(r"(?:@.*\n)*.*\n(?:(?:[ \t)\]}#]|(?:else|elif|except|finally)\b).*\n|\n)*")
_ASSIGNMENT = re.compile(r"^ *(?:(?:def|class) +(\w+)|(\w[\w, ]{0,200})=[^=])", re.M)
_CHANGED_IN_PLACE = re.compile(r"^[ \t]*(\w+)(?:[.\[]| *[-+*/]=)", re.M)


def bound_names(nodes: Iterable[ast.AST]) -> set[str]:
    """The names that these statements set in their own scope."""
    names, pending = set(), list(nodes)
    while pending:
        node = pending.pop()
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
            names.add(node.name)
        elif isinstance(node, ast.alias):
            names.add((node.asname or node.name).partition(".")[0])
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif not isinstance(node, _OWN_SCOPE):
            pending.extend(ast.iter_child_nodes(node))
    return names


def free_names(tree: ast.AST) -> set[str]:
    """The names that some code reads and sets nowhere."""
    read, bound = set[str](), set[str]()
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            (bound if isinstance(node.ctx, ast.Store) else read).add(node.id)
        elif isinstance(node, ast.arg):
            bound.add(node.arg)
        elif isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.alias)):
            bound |= bound_names([node])
    return read - bound


def codes_in(code: CodeType) -> Iterator[CodeType]:
    """This code, and that of every function and comprehension within it."""
    yield code
    for item in code.co_consts:
        if isinstance(item, CodeType):
            yield from codes_in(item)


def names_in(code: CodeType) -> list[str]:
    """The globals that it may use. Attributes' names are among them."""
    return [name for inner in codes_in(code) for name in inner.co_names]


def own_nodes(statement: ast.stmt) -> Iterator[ast.AST]:
    """All of a statement but the statements within it: of a loop, its head."""
    pending = list(ast.iter_child_nodes(statement))
    while pending:
        if not isinstance(node := pending.pop(), ast.stmt):
            yield node
            pending.extend(ast.iter_child_nodes(node))


def own_lines(statement: ast.stmt) -> range:
    """The lines of a simple statement, or those above the first statement within it."""
    inner = (node.lineno for node in ast.walk(statement) if isinstance(node, ast.stmt))
    first_inner = next(islice(inner, 1, None), None)
    last = (statement.end_lineno or 0) if first_inner is None else first_inner - 1
    first = min(node.lineno for node in (statement, *getattr(statement, "decorator_list", ())))
    return range(first, max(last, statement.lineno) + 1)


def statements_at(tree: ast.AST, line: int) -> list[ast.stmt]:
    nodes = ast.walk(tree)
    return [node for node in nodes if isinstance(node, ast.stmt) and line in own_lines(node)]


def changed_in_text(source: str) -> list[str]:
    """The names that a line may change in place."""
    return _CHANGED_IN_PLACE.findall(source)


def assigned_in_text(source: str) -> list[str]:
    """The names that code seems to set, for code that cannot be parsed."""
    targets = (defined or assigned for defined, assigned in _ASSIGNMENT.findall(source))
    return re.findall(r"\w+", " ".join(targets))


def without_broken_statements(source: str) -> str:
    """The top-level statements that parse by themselves, each on its own lines."""

    def kept(part: str) -> str:
        try:
            ast.parse(part)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return "\n" * part.count("\n")
        return part

    return "".join(kept(found[0]) for found in _TOP_LEVEL.finditer(source + "\n"))
