"""A Python file as top-level statements, so that a part of it can be taken with what it needs."""

import ast
import builtins
import copy
import functools
import symtable
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from linclass.common.syntax import bound_names
from linclass.model.errors import UserError

DEFINITIONS = (ast.FunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
_ALWAYS_DEFINED = {*vars(builtins), "__class__"}


@dataclass(frozen=True, eq=False)
class Statement:
    node: ast.stmt
    text: str
    path: Path
    binds: frozenset[str]
    reads: frozenset[str]

    @classmethod
    def of(cls, node: ast.stmt, text: str, path: Path) -> "Statement":
        # Inside a function, the statement's own variables are told from those that it looks up.
        inside = "" if isinstance(node, IMPORTS) else textwrap.indent(ast.unparse(node), " ")
        reads = _global_reads(symtable.symtable(f"def _():\n{inside}\n pass", str(path), "exec"))
        return cls(node, text, path, frozenset(bound_names([node])), frozenset(reads))

    def error(self, problem: str) -> UserError:
        return UserError(f"{self.path}, line {self.node.lineno}: {problem}")


@functools.lru_cache(maxsize=8)  # many questions read mistakes.py
def read_statements(path: Path, source: str) -> tuple[Statement, ...]:
    """An import of several names becomes one statement for each."""
    statements, lines = [], source.encode().split(b"\n")  # the tree counts columns in bytes
    for node in parse(path, source).body:
        if isinstance(node, IMPORTS):
            for alias in node.names:
                single = copy.copy(node)
                single.names = [alias]
                statements.append(Statement.of(single, ast.unparse(single), path))
        elif not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
            statements.append(Statement.of(node, _text_of(node, lines), path))
    return tuple(statements)


def parse(path: Path, source: str) -> ast.Module:
    try:
        compile(source, path, "exec", dont_inherit=True)
        return ast.parse(source)
    except (SyntaxError, ValueError) as error:
        line, cause = getattr(error, "lineno", 1), getattr(error, "msg", error)
        raise UserError(f"{path}, line {line}: {cause}.") from error


def needed_by(roots: Iterable[Statement], statements: Sequence[Statement]) -> list[Statement]:
    """The roots, and all that they read at any remove, in the order of the file."""
    needed, pending = set(), list(roots)
    while pending:
        if (statement := pending.pop()) not in needed:
            needed.add(statement)
            pending += [other for other in statements if other.binds & statement.reads]
    return [statement for statement in statements if statement in needed]


def refuse_undefined(statements: list[Statement]) -> None:
    defined = _ALWAYS_DEFINED.union(*(statement.binds for statement in statements))
    for statement in statements:
        for name in sorted(statement.reads - defined):
            raise statement.error(
                f"`{name}` is not defined. Import it or, if it is the student's, "
                "make it a parameter of the test."
            )


def as_source(statements: Iterable[Statement]) -> str:
    """The imports first, with one line for each module."""
    imports: dict[str, list[str]] = {}
    body, gap = "", "\n\n"
    for statement in statements:
        if isinstance(statement.node, IMPORTS):
            is_from = isinstance(statement.node, ast.ImportFrom)
            head, _, name = statement.text.partition(" import ")
            imports.setdefault(head, []).extend([name] * is_from)
        elif isinstance(statement.node, DEFINITIONS):
            body, gap = f"{body}\n\n\n{statement.text}", "\n\n\n"
        else:
            body, gap = f"{body}{gap}{statement.text}", "\n"
    lines = [
        f"{head} import {', '.join(dict.fromkeys(names))}" if names else head
        for head, names in imports.items()
    ]
    return ("\n".join(lines) + body).strip()


def _text_of(node: ast.stmt, lines: list[bytes]) -> str:
    """Without what shares its lines, which may be a comment that students must not read."""
    decorators = getattr(node, "decorator_list", ())
    own = lines[min(item.lineno for item in (node, *decorators)) - 1 : node.end_lineno]
    own[-1] = own[-1][: node.end_col_offset]
    return b"\n".join(own)[node.col_offset :].decode()


def _global_reads(table: symtable.SymbolTable) -> Iterator[str]:
    for symbol in table.get_symbols():
        if symbol.is_referenced() and symbol.is_global():
            yield symbol.get_name()
    for child in table.get_children():
        yield from _global_reads(child)
