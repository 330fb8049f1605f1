"""A cell as a list of compiled statements, the unit that is run, timed and skipped."""

import __future__

import ast
import contextlib
import functools
import operator
import re
import warnings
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
_LINE_END = re.compile(r"\r\n?|\n")
_BARE_MAGICS = ("ls", "pwd", "cd", "who", "whos", "history", "env")


Outline = tuple[list[int], list[tuple[str, bool, CodeType]]]


@dataclass
class Statement:
    cell: "CompiledCell"
    index: int
    line: str
    has_result: bool  # its value is kept as `_`
    _compiled: dict[int, CodeType] = field(default_factory=dict)

    @property
    def node(self) -> ast.stmt:
        return self.cell.nodes[self.index]

    def code(self, futures: int = 0) -> CodeType:
        """As in a kernel, a misplaced `return` spoils nothing above it."""
        if futures not in self._compiled:
            flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT | futures
            node, filename = self.node, self.cell.filename
            if self.has_result and isinstance(node, ast.Expr):
                code = compile(ast.Expression(node.value), filename, "eval", flags, True)
            else:
                code = compile(ast.Module([node], []), filename, "exec", flags, True)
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


class CompiledCell:
    """One that comes with an outline is parsed only if something goes wrong in it."""

    def __init__(
        self,
        source: str,
        python: str,
        guarded_lines: frozenset[int] = frozenset(),
        outline: Outline | None = None,
    ) -> None:
        """`python` is the source, with IPython's syntax and newer Python's translated."""
        self.filename, self.python = f"<cell {hash(source):x}>", python
        self.lines = [f"{line}\n" for line in _LINE_END.split(python)]
        self._guarded_lines = guarded_lines
        if outline is None:
            self.statements = self._split(source.lstrip().startswith("%%capture"))
            # The lines that ask what kind of computer this is.
            self.platform_lines = [
                n for n, line in enumerate(self.lines, 1) if _ASKS_WHERE_IT_RUNS.search(line)
            ]
        else:
            self.platform_lines = outline[0]
            self.statements = [
                Statement(self, index, line, has_result, {0: code})
                for index, (line, has_result, code) in enumerate(outline[1])
            ]

    @functools.cached_property
    def tree(self) -> ast.Module:
        """As the student wrote it, but for the closing drawings."""
        tree = ast.parse(self.python, self.filename)
        mark_closing_drawings(tree.body)
        return tree

    @functools.cached_property
    def nodes(self) -> list[ast.stmt]:
        if self._guarded_lines:
            return add_guards(ast.parse(self.python), self._guarded_lines).body
        return self.tree.body

    def outline(self) -> Outline:
        """All that it takes to run it."""
        parts = [(one.line, one.has_result, one.code()) for one in self.statements]
        return self.platform_lines, parts

    def _split(self, is_captured: bool) -> list[Statement]:
        statements = [
            Statement(self, index, self.lines[node.lineno - 1].strip(), has_result=False)
            for index, node in enumerate(self.nodes)
        ]
        if statements:
            last = self.nodes[-1]
            after = self.lines[(last.end_lineno or 1) - 1].encode()[last.end_col_offset :]
            statements[-1].has_result = not (after.lstrip().startswith(b";") or is_captured)
        return statements


_READY: dict[str, CompiledCell] = {}  # by source


def compile_cell(source: str, guarded_lines: frozenset[int] = frozenset()) -> CompiledCell:
    if source in _READY and not guarded_lines:
        return _READY[source]
    python = _TRANSPARENT_MAGIC.sub("", source)
    if python.strip() not in _BARE_MAGICS:
        with contextlib.suppress(SyntaxError):
            return CompiledCell(source, python, guarded_lines)
    python = InteractiveShell.instance().transform_cell(python)
    try:
        return CompiledCell(source, python, guarded_lines)
    except SyntaxError:
        if (older := in_older_syntax(python)) is None:
            raise
    try:
        return CompiledCell(source, older, guarded_lines)
    except SyntaxError:
        raise NewerSyntax from None


def plain_cell(source: str) -> CompiledCell | None:
    """None if it is not plain Python, or warns: the cells above may then change what it means."""
    with warnings.catch_warnings(), contextlib.suppress(Exception):
        warnings.simplefilter("error")
        (cell := CompiledCell(source, source)).outline()
        return None if source.strip() in _BARE_MAGICS else cell
    return None


def keep_ready(source: str, outline: Outline | None = None) -> None:
    """The warm server compiles the cells that students are given, and the judge their own."""
    if outline:
        _READY[source] = CompiledCell(source, source, outline=outline)
    else:
        _READY[source] = compile_cell(source)
        _READY[source].outline()
