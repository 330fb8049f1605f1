"""A cell as a list of compiled statements, the unit that is run, timed and passed over."""

import ast
import functools
import re
from dataclasses import dataclass
from types import CodeType

from IPython.core.interactiveshell import InteractiveShell

from linclass.common.syntax import bound_names
from linclass.executor.worker.drawing import mark_closing_drawings

FILE_PREFIX = "<cell "

# These only measure or silence their body. The blank line keeps the line numbers.
_TRANSPARENT_MAGIC = re.compile(r"\A\s*%%(time|capture)[ \t]*(?=\n)")


@dataclass
class Statement:
    node: ast.stmt
    filename: str
    line: str
    is_last: bool

    @functools.cached_property
    def code(self) -> CodeType:
        """As in a kernel, a misplaced `return` spoils nothing above it."""
        flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
        if self.is_last and isinstance(self.node, ast.Expr):  # its value is kept as `_`
            return compile(ast.Expression(self.node.value), self.filename, "eval", flags, True)
        return compile(ast.Module([self.node], []), self.filename, "exec", flags, True)

    @property
    def names(self) -> set[str]:
        return bound_names([self.node])

    @property
    def is_import(self) -> bool:
        return isinstance(self.node, (ast.Import, ast.ImportFrom))


@dataclass(frozen=True)
class CompiledCell:
    filename: str
    lines: list[str]
    statements: list[Statement]


@functools.cache
def compile_cell(source: str) -> CompiledCell:
    """The warm server fills the cache with the cells that students are given."""
    filename = f"{FILE_PREFIX}{hash(source):x}>"
    python = _TRANSPARENT_MAGIC.sub("", source)
    try:
        tree = ast.parse(python, filename)
    except SyntaxError:
        python = InteractiveShell.instance().transform_cell(python)
        tree = ast.parse(python, filename)
    mark_closing_drawings(tree.body)
    lines = [f"{line}\n" for line in re.split(r"\r\n?|\n", python)]
    statements = [
        Statement(node, filename, lines[node.lineno - 1].strip(), node is tree.body[-1])
        for node in tree.body
    ]
    return CompiledCell(filename, lines, statements)


def compile_ahead(source: str) -> list[CodeType]:
    return [statement.code for statement in compile_cell(source).statements]
