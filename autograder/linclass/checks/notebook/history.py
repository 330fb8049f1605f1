"""What a notebook's names were computed from, read from the cells that its kernel has run."""

import ast
import dis
import functools
import re
import warnings
from collections.abc import Iterable, Iterator, Mapping
from types import CodeType
from typing import Any, NamedTuple

from IPython import get_ipython
from IPython.core.inputtransformer2 import TransformerManager

from linclass.checks.blanks import is_blank

# Any other method called for its effect, such as `plot` or `show`, leaves its object as it was.
_FILLING = {"append", "append_column", "extend", "insert", "update", "add", "setdefault", "fill"}
_LOOKS_SET = re.compile(r"^(?:def +(\w+)|([\w, ]+)=(?!=))", re.M)


class _Step(NamedTuple):
    """One top-level statement."""

    reads: set[str]
    reads_when_called: set[str]
    sets: set[str]
    fills: set[str]  # names whose earlier value still matters after it
    has_a_blank: bool


def cells_run() -> list[str]:
    """As they were typed. A cell's execution count is its index."""
    history = getattr(get_ipython(), "history_manager", None)
    return [source.strip() for source in history.input_hist_raw] if history else [""]


def _inner_reads(code: CodeType) -> Iterator[str]:
    """The compiler has already told a function's own names from the notebook's."""
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            loads = (s for s in dis.get_instructions(inner) if s.opname == "LOAD_GLOBAL")
            yield from (load.argval for load in loads)
            yield from _inner_reads(inner)


def _filled(statement: ast.stmt) -> Iterator[str]:
    for node in ast.walk(statement):
        match node:
            case (
                ast.Subscript(value=target, ctx=ast.Store())
                | ast.Attribute(value=target, ctx=ast.Store())
            ):
                pass
            case ast.Expr(ast.Call(ast.Attribute(target, method))) if method in _FILLING:
                pass
            case _:
                continue
        while isinstance(target, (ast.Subscript, ast.Attribute)):
            target = target.value
        if isinstance(target, ast.Name):
            yield target.id


def _step_of(statement: ast.stmt) -> _Step:
    code = compile(ast.Module([statement], []), "<cell>", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    reads: set[str] = set()
    sets: set[str] = set()
    for instruction in dis.get_instructions(code):
        if instruction.opname == "STORE_NAME":
            sets.add(instruction.argval)
        elif instruction.opname == "LOAD_NAME" and instruction.argval not in sets:
            reads.add(instruction.argval)
    inner, value = set(_inner_reads(code)), getattr(statement, "value", None)
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)) or isinstance(value, ast.Lambda):
        return _Step(reads, inner, sets, set(), False)
    nodes = list(ast.walk(value)) if value else []
    slices = (node.slice for node in nodes if isinstance(node, ast.Subscript))
    indexes = {node for index in slices for node in ast.walk(index)}
    has_a_blank = any(getattr(node, "value", 0) is ... for node in {*nodes} - indexes)
    return _Step(reads | inner, set(), sets, set(_filled(statement)) - sets, has_a_blank)


@functools.cache
def _steps_of(cell: str) -> list[_Step]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            python = TransformerManager().transform_cell(cell)
            return [_step_of(statement) for statement in ast.parse(python).body]
    except (SyntaxError, ValueError, RuntimeError):
        return []


def names_read(cell: str) -> set[str]:
    return {name for step in _steps_of(cell) for name in step.reads | step.reads_when_called}


def names_set(cell: str) -> set[str]:
    """For a cell with a syntax error or a cell magic, those that it seems to set."""
    names = {name for step in _steps_of(cell) for name in step.sets}
    return names or set(re.findall(r"\w+", " ".join(map(" ".join, _LOOKS_SET.findall(cell)))))


class History:
    def __init__(self, cells: Iterable[str], namespace: Mapping[str, Any]) -> None:
        self._namespace = namespace
        self._steps: list[_Step] = []
        self._cell_starts: list[int] = []
        self._cell_numbers: list[int] = []
        for number, steps in enumerate(map(_steps_of, cells)):
            self._cell_numbers += [number] * len(steps)
            self._cell_starts += [len(self._steps)] * len(steps)
            self._steps += steps

    def _makers(self, name: str, before: int) -> Iterator[int]:
        """The statements that gave `name` the value that it had at a point, the last one first."""
        for place in reversed(range(before)):
            step = self._steps[place]
            if name in step.sets or name in step.fills:
                yield place
                if name in step.sets:
                    return

    def lacks_value(self, name: str) -> bool:
        value = self._namespace.get(name)
        return value is None or value is ...

    def is_unwritten(self, name: str) -> bool:
        """As opposed to written, but left without a value by something that it uses."""
        value = self._namespace.get(name)
        if callable(value):
            return is_blank(value)
        place = next(self._makers(name, len(self._steps)), None)
        return self.lacks_value(name) if place is None else self._steps[place].has_a_blank

    def sources(self, names: Iterable[str]) -> set[str]:
        """These names, and all that they were computed from or that they call."""
        return {name for name, _ in self._uses(names)}

    def cells_behind(self, names: Iterable[str]) -> set[int]:
        """The cells that made those sources, by their place in the list of cells."""
        places = (place for use in self._uses(names) for place in self._makers(*use))
        return {self._cell_numbers[place] for place in places}

    def never_set(self, names: Iterable[str]) -> set[str]:
        """The sources that no statement had set by the time that they were needed."""
        return {use[0] for use in self._uses(names) if next(self._makers(*use), None) is None}

    def _uses(self, names: Iterable[str]) -> set[tuple[str, int]]:
        now = len(self._steps)
        # Each name goes with the point where it was read. A function reads when it is called.
        pending, seen = [(name, now) for name in names], set()
        while pending:
            if (use := pending.pop()) in seen:
                continue
            seen.add(use)
            name, used_at = use
            for place in self._makers(name, used_at):
                step = self._steps[place]
                pending += [(read, place) for read in step.reads]
                pending += [(read, used_at) for read in step.reads_when_called]
                if self.lacks_value(name):
                    # An error higher up in its cell may have kept the statement from running.
                    for above in range(self._cell_starts[place], place):
                        pending += [(read, above) for read in self._steps[above].reads]
        return seen
