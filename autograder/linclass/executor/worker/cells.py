"""A cell as a list of compiled statements, the unit that is run, timed and skipped."""

import __future__

import ast
import contextlib
import functools
import operator
import re
import warnings
from collections.abc import Iterable
from dataclasses import dataclass, field
from types import CodeType

from IPython.core.interactiveshell import InteractiveShell

from linclass.common.syntax import bound_names, free_names
from linclass.executor.worker.drawing import mark_closing_drawings
from linclass.executor.worker.guards import add_guards
from linclass.executor.worker.newer_syntax import NewerSyntax, in_older_syntax

FUTURE_FLAGS = functools.reduce(
    operator.or_, (getattr(__future__, name).compiler_flag for name in __future__.all_feature_names)
)
LAZY_ANNOTATIONS = __future__.annotations.compiler_flag
# These only measure or silence their body. The blank line keeps the line numbers.
_TRANSPARENT_MAGIC = re.compile(r"\A\s*%%(time|capture)[ \t]*(?=\r?\n)")
_ASKS_WHERE_IT_RUNS = re.compile(r"""google\.colab["']|sys\.platform|platform\.system|os\.name\b""")
_BARE_MAGICS = ("ls", "pwd", "cd", "who", "whos", "history", "env")


@dataclass
class Statement:
    node: ast.stmt
    filename: str
    line: str
    has_result: bool  # its value is kept as `_`
    _compiled: dict[int, CodeType] = field(default_factory=dict)

    def code(self, futures: int = 0) -> CodeType:
        """As in a kernel, a misplaced `return` spoils nothing above it."""
        if futures not in self._compiled:
            flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT | futures
            if self.has_result and isinstance(self.node, ast.Expr):
                code = compile(ast.Expression(self.node.value), self.filename, "eval", flags, True)
            else:
                code = compile(ast.Module([self.node], []), self.filename, "exec", flags, True)
            self._compiled[futures] = code
        return self._compiled[futures]

    @property
    def names(self) -> set[str]:
        return bound_names([self.node])

    @property
    def assigned(self) -> str | None:
        """The name, if it is an assignment to just one."""
        match self.node:
            case (
                ast.Assign([ast.Name(name)])
                | ast.AugAssign(ast.Name(name))
                | ast.AnnAssign(ast.Name(name))
            ):
                return name
        return None

    @property
    def names_in_annotations(self) -> set[str]:
        if not isinstance(self.node, (ast.FunctionDef, ast.ClassDef)):
            return set()
        nodes = ast.walk(self.node)
        notes = (getattr(node, "annotation", getattr(node, "returns", None)) for node in nodes)
        return {name for note in notes if note for name in free_names(note)}

    @property
    def is_import(self) -> bool:
        return isinstance(self.node, (ast.Import, ast.ImportFrom))


@dataclass(frozen=True)
class CompiledCell:
    filename: str
    python: str  # the source, with IPython's syntax and newer Python's translated
    lines: list[str]
    tree: ast.Module  # as the student wrote it, but for the closing drawings
    statements: list[Statement]
    platform_lines: list[int]  # those that ask what kind of computer this is


_READY: dict[str, CompiledCell] = {}  # by source


def compile_cell(source: str, guarded_lines: frozenset[int] = frozenset()) -> CompiledCell:
    if source in _READY and not guarded_lines:
        return _READY[source]
    return _split(source, *_parse(source), guarded_lines)


def compile_given(source: str) -> None:
    """The warm server does this once for all its workers."""
    _keep(source, compile_cell(source))


def compile_together(sources: Iterable[str]) -> None:
    """That is quicker than each in its turn, when other work has filled the processor's cache.

    A cell that is not plain Python, or that warns, waits: those above may change what it means.
    """
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        for source in sources:
            if source not in _READY and source.strip() not in _BARE_MAGICS:
                with contextlib.suppress(Exception):
                    _keep(source, _split(source, source, ast.parse(source), frozenset()))


def ready_cell(source: str) -> CompiledCell | None:
    return _READY.get(source)


def _keep(source: str, cell: CompiledCell) -> None:
    for statement in cell.statements:
        statement.code()
    _READY[source] = cell


def _filename(source: str) -> str:
    return f"<cell {hash(source):x}>"


def _split(
    source: str, python: str, tree: ast.Module, guarded_lines: frozenset[int]
) -> CompiledCell:
    filename = _filename(source)
    mark_closing_drawings(tree.body)
    nodes = add_guards(ast.parse(python), guarded_lines).body if guarded_lines else tree.body
    lines = [f"{line}\n" for line in re.split(r"\r\n?|\n", python)]
    statements = [
        Statement(node, filename, lines[node.lineno - 1].strip(), has_result=False)
        for node in nodes
    ]
    if nodes:
        is_captured = source.lstrip().startswith("%%capture")
        after = lines[(nodes[-1].end_lineno or 1) - 1].encode()[nodes[-1].end_col_offset :]
        statements[-1].has_result = not (after.lstrip().startswith(b";") or is_captured)
    asking = [number for number, line in enumerate(lines, 1) if _ASKS_WHERE_IT_RUNS.search(line)]
    return CompiledCell(filename, python, lines, tree, statements, asking)


def _parse(source: str) -> tuple[str, ast.Module]:
    python, filename = _TRANSPARENT_MAGIC.sub("", source), _filename(source)
    if python.strip() not in _BARE_MAGICS:
        try:
            return python, ast.parse(python, filename)
        except SyntaxError:
            pass
    python = InteractiveShell.instance().transform_cell(python)
    try:
        return python, ast.parse(python, filename)
    except SyntaxError:
        if (older := in_older_syntax(python)) is None:
            raise
    try:
        return older, ast.parse(older, filename)
    except SyntaxError:
        raise NewerSyntax from None
