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
from linclass.executor import needs
from linclass.executor.worker.drawing import mark_closing_drawings, may_draw
from linclass.executor.worker.guards import add_guards
from linclass.executor.worker.newer_syntax import NewerSyntax, in_older_syntax

FUTURE_FLAGS = functools.reduce(
    operator.or_, (getattr(__future__, name).compiler_flag for name in __future__.all_feature_names)
)
LAZY_ANNOTATIONS = __future__.annotations.compiler_flag
# These only measure or silence their body. The blank line keeps the line numbers.
_TRANSPARENT_MAGIC = re.compile(r"\A\s*%%(time|capture)[ \t]*(?=\r?\n)")
_ASKS_WHERE_IT_RUNS = re.compile(r"""google\.colab["']|sys\.platform|platform\.system|os\.name\b""")
# Code that runs here without an error, and yet not as it did for the student.
_DOUBTFUL = {
    _ASKS_WHERE_IT_RUNS: needs.PLATFORM,
    re.compile(r"Parallel\("): needs.PROCESS,  # joblib's jobs run in turn
}
_LINE_END = re.compile(r"\r\n?|\n")
_NEXT_STATEMENT = re.compile(r"\n(?=[^\s#)\]}])(?!(?:else|elif|except|finally)\b)")
_COMMENTS = re.compile(r"(?:[ \t]*(?:#.*)?\n)*")
_HIDES_A_STATEMENT = re.compile(r"[;\r\f]")
_NO_EXPRESSION = re.compile(r"\n*(?:(?:def|for|if|while|import|from)\b|[\w, ]+=(?!=))")
_MAX_LINES_AS_TEXT = 200  # each part is padded to its line, which grows with the square
_BARE_MAGICS = ("ls", "pwd", "cd", "who", "whos", "history", "env")


@dataclass
class Statement:
    cell: "CompiledCell"
    index: int
    line: str
    has_result: bool  # its value is kept as `_`
    text: str = ""  # on its own lines, if it can do without the tree
    _compiled: dict[int, CodeType] = field(default_factory=dict)

    @property
    def node(self) -> ast.stmt:
        return self.cell.nodes[self.index]

    def code(self, futures: int = 0) -> CodeType:
        """As in a kernel, a misplaced `return` spoils nothing above it."""
        if futures not in self._compiled:
            flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT | futures
            filename = self.cell.filename
            if self.text:
                is_shown = self.has_result and not _NO_EXPRESSION.match(self.text)
                code = compile(self.text, filename, "eval" if is_shown else "exec", flags, True)
            elif self.has_result and isinstance(node := self.node, ast.Expr):
                code = compile(ast.Expression(node.value), filename, "eval", flags, True)
            else:
                code = compile(ast.Module([self.node], []), filename, "exec", flags, True)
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
    def __init__(
        self,
        source: str,
        python: str,
        guarded_lines: frozenset[int] = frozenset(),
        may_skip_the_tree: bool = False,
    ) -> None:
        """`python` is the source, with IPython's syntax and newer Python's translated."""
        self.filename, self.python = f"<cell {hash(source):x}>", python
        self.lines = [f"{line}\n" for line in _LINE_END.split(python)]
        self._guarded_lines = guarded_lines
        from_text = self._split_as_text() if may_skip_the_tree else []
        self.statements = from_text or self._split(source.lstrip().startswith("%%capture"))
        self.doubts = [
            (number, obstacle)
            for pattern, obstacle in _DOUBTFUL.items()
            if pattern.search(python)
            for number, line in enumerate(self.lines, 1)
            if pattern.search(line)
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

    def _split_as_text(self) -> list[Statement]:
        """Text compiles in half the time of a tree. A wrong cut leaves a part that cannot."""
        if len(self.lines) > _MAX_LINES_AS_TEXT or _HIDES_A_STATEMENT.search(self.python):
            return []
        line = next(_COMMENTS.finditer(self.python))[0].count("\n")
        statements: list[Statement] = []
        for part in _NEXT_STATEMENT.split("".join(self.lines[line:])):
            text = "\n" * line + part
            statements.append(
                Statement(self, len(statements), self.lines[line].strip(), False, text)
            )
            line += part.count("\n") + 1
        last = statements[-1]
        if last.line[:1] in "#" or (not _NO_EXPRESSION.match(last.text) and may_draw(self.python)):
            return []
        last.has_result = True
        try:
            for statement in statements:
                statement.code()
        except SyntaxError:
            return []
        return statements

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
        if _only_warns(python) or (older := in_older_syntax(python)) is None:
            raise
    try:
        return CompiledCell(source, older, guarded_lines)
    except SyntaxError:
        raise NewerSyntax from None


def _only_warns(python: str) -> bool:
    """The notebook may have made warnings errors, such as that for a stray backslash."""
    with warnings.catch_warnings(), contextlib.suppress(SyntaxError):
        warnings.simplefilter("ignore")
        return bool(ast.parse(python))
    return False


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
                    _keep(source, CompiledCell(source, source, may_skip_the_tree=True))


def ready_cell(source: str) -> CompiledCell | None:
    return _READY.get(source)


def _keep(source: str, cell: CompiledCell) -> None:
    for statement in cell.statements:
        statement.code()
    _READY[source] = cell
