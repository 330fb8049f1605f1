"""A cell as a list of compiled statements, the unit that is run, timed and passed over."""

import ast
import functools
import re
from dataclasses import dataclass
from types import CodeType

from IPython.core.interactiveshell import InteractiveShell

from linclass.syntax import bound_names
from linclass.worker.drawing import mark_closing_drawings

FILE_PREFIX = "<cell "

# These only measure or silence their body. The blank line keeps the line numbers.
_TRANSPARENT_MAGIC = re.compile(r"\A\s*%%(time|capture)[ \t]*(?=\n)")


@dataclass(frozen=True)
class Statement:
    code: CodeType
    node: ast.stmt
    line: str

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
        Statement(
            _compile(node, filename, node is tree.body[-1]), node, lines[node.lineno - 1].strip()
        )
        for node in tree.body
    ]
    return CompiledCell(filename, lines, statements)


def _compile(node: ast.stmt, filename: str, is_last: bool) -> CodeType:
    """A cell's last expression gives its value, which a kernel keeps as `_`."""
    flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
    if is_last and isinstance(node, ast.Expr):
        return compile(ast.Expression(node.value), filename, "eval", flags, dont_inherit=True)
    return compile(ast.Module([node], []), filename, "exec", flags, dont_inherit=True)
