"""Cells of the student's that overwrite a value which later questions rely on.

That may cost the question under way. Later ones also get a run in which the value is put back.
"""

import ast
import builtins
import functools
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass

from linclass.common.syntax import free_names
from linclass.executor.judge.layout import Layout
from linclass.executor.judge.scheme import Scheme
from linclass.executor.wire.orders import Undo
from linclass.model.program import Step

_CHANGE_THEIR_OWNER = {
    *("append", "extend", "insert", "remove", "pop", "clear", "update", "reverse", "sort"),
    *("fill", "put", "resize", "relabel", "append_column", "move_to_start", "move_to_end"),
}
_CHANGE_THEIR_ARGUMENT = {"shuffle", "fill_diagonal", "put", "putmask", "place", "copyto"}
_GIVE_A_VIEW = {"column", "reshape", "ravel", "transpose", "squeeze", "asarray"}
_NUMPY = ("np", "numpy")


@dataclass(frozen=True)
class _Effects:
    changes: frozenset[str]  # in place, or by `del`
    shares: tuple[tuple[str, str], ...]  # a new name for the same data, and the old one
    # For each function that works in place: whether on an argument, and on which globals.
    functions: tuple[tuple[str, bool, frozenset[str]], ...]


def _root(node: ast.expr) -> str:
    """The name whose data this expression may share, if any."""
    while True:
        match node:
            case ast.Name(name):
                return name
            case ast.Subscript(inner) | ast.Attribute(inner):
                node = inner
            case ast.Call(ast.Attribute(inner, method), arguments) if method in _GIVE_A_VIEW:
                node = arguments[0] if arguments and _is_numpy(inner) else inner
            case _:
                return ""


def _is_numpy(node: ast.expr) -> bool:
    return isinstance(node, ast.Name) and node.id in _NUMPY


def _changed_by(node: ast.AST) -> Iterator[ast.expr]:
    match node:
        case ast.AugAssign(target):
            yield target
        case ast.Name(ctx=ast.Del()):
            yield node
        case ast.Subscript(ctx=context) | ast.Attribute(ctx=context):
            yield from () if isinstance(context, ast.Load) else (node,)
        case ast.Call(ast.Attribute(owner, method), arguments, options):
            yield from (option.value for option in options if option.arg == "out")
            yield from arguments[:1] if method in _CHANGE_THEIR_ARGUMENT else ()
            # A table's `sort` takes a label, and returns a new table.
            is_new = _is_numpy(owner) or (method == "sort" and arguments)
            is_asked = any(option.arg == "inplace" for option in options)
            yield from (
                (owner,) if is_asked or (method in _CHANGE_THEIR_OWNER and not is_new) else ()
            )


def _effects_of(body: list[ast.stmt]) -> _Effects:
    changes, shares, functions = set[str](), [], []
    pending: list[ast.AST] = list(body)
    while pending:
        node = pending.pop()
        if isinstance(node, ast.FunctionDef):
            inner = _effects_of(node.body)
            changed = _with_sharers(inner.changes, inner.shares)
            on_argument = any(item.arg in changed for item in node.args.args)
            on_globals = frozenset(changed & free_names(node) if changed else ())
            functions += [(node.name, on_argument, on_globals)] if on_argument or on_globals else []
            continue
        changes.update(map(_root, _changed_by(node)))
        if isinstance(node, ast.Assign) and (source := _root(node.value)):
            shares += [(item.id, source) for item in node.targets if isinstance(item, ast.Name)]
        pending.extend(ast.iter_child_nodes(node))
    return _Effects(frozenset(changes), tuple(shares), tuple(functions))


@functools.lru_cache(1024)
def _effects(python: str) -> _Effects:
    try:
        return _effects_of(ast.parse(python).body)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return _effects_of([])


def _with_sharers(names: Iterable[str], shares: Collection[tuple[str, str]]) -> set[str]:
    found = set(names)
    while more := {old for new, old in shares if new in found} - found:
        found |= more
    return found


class Overwrites:
    def __init__(
        self,
        scheme: Scheme,
        steps: tuple[Step, ...],
        pythons: list[str],
        layout: Layout,
        read_after: Mapping[str, int],
    ) -> None:
        self._scheme, self._layout, self._read_after = scheme, layout, read_after
        self._given = {n for n, step in enumerate(steps) if step.source in scheme.given_cells}
        self._found = [
            Undo(name, step, self._end_of_the_work(step))
            for step, names in self._overwritten(pythons)
            for name in sorted(names)
            if self._is_relied_on(name, step)
        ]

    def before(self, key: str) -> list[Undo]:
        """Those that may have cost this question, although they are no part of its answer."""
        return [undo for undo in self._found if undo.last_step < self._read_after[key]]

    def with_stand_ins(self, key: str, stand_in_steps: Collection[int]) -> list[Undo]:
        """A stand-in is computed from the value as it was."""
        return [
            Undo(name, first, min([last, *(step for step in stand_in_steps if step >= first)]))
            for name, first, last in self.before(key)
        ]

    def _overwritten(self, pythons: list[str]) -> Iterator[tuple[int, set[str]]]:
        """Names that Python, a given cell or a checked answer had already put to use."""
        taken, shares = set(vars(builtins)), set[tuple[str, str]]()
        in_place: dict[str, tuple[bool, frozenset[str]]] = {}
        for step, (python, cell) in enumerate(zip(pythons, self._layout.cells, strict=True)):
            if step in self._given:
                taken |= cell.sets
            else:
                effects = _effects(python)
                shares.update(effects.shares)
                in_place.update({name: (given, own) for name, given, own in effects.functions})
                changed = set(effects.changes)
                for on_argument, on_globals in map(
                    in_place.__getitem__, cell.mentions & {*in_place}
                ):
                    changed |= on_globals | (cell.mentions if on_argument else set())
                changed = _with_sharers(changed, shares) - self._scheme.solution.modules
                yield step, (changed | cell.sets) & taken
            for key, read in self._read_after.items():
                taken.update(self._scheme.markings[key].answers if read == step else ())

    def _is_relied_on(self, name: str, step: int) -> bool:
        """Later code reads it, and no later question is meant to set it."""
        scheme = self._scheme
        later = [key for key, read in self._read_after.items() if read >= step]
        ours = (scheme.solution.answers.get(key) for key in later)
        if any(answer and name in answer.sets | answer.graded for answer in ours):
            return False
        cells = self._layout.cells[step + 1 :]
        is_read = any(name in cell.mentions and name not in cell.sets for cell in cells)
        return is_read or any(name in scheme.markings[key].parameters for key in later)

    def _end_of_the_work(self, step: int) -> int:
        """The next check, or else the last step before a given cell takes over."""
        checks = {read for read in self._read_after.values() if read >= step}
        given = (other - 1 for other in self._given - checks if other > step)
        return min([*checks, *given], default=step)
