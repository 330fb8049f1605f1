"""The code in a master's cells: otter's solution markers, and the names that it sets and reads."""

import ast
import re

from linclass.common.syntax import bound_names, free_names

ANY_MARKER = re.compile(r"#\s*(begin\s+|end\s+)?solution\b", re.I)
_PROMPT_BLOCK = re.compile(r"^[^\n]*# BEGIN PROMPT *\n.*?# END PROMPT *(\n|$)", re.M | re.S)
_BLOCK_MARKER = re.compile(r"^[ \t]*# (BEGIN|END) SOLUTION.*\n?", re.M)
_LINE_MARKER = re.compile(r" *# ?SOLUTION( NO PROMPT)? *$", re.M)


def without_markers(source: str) -> str:
    return _LINE_MARKER.sub("", _BLOCK_MARKER.sub("", _PROMPT_BLOCK.sub("", source))).rstrip()


def has_marker(source: str) -> bool:
    return bool(_BLOCK_MARKER.search(source) or _LINE_MARKER.search(source))


def solution_line_numbers(source: str) -> set[int]:
    """The lines of an answer cell that students must not get, counted from 1."""
    numbers, inside = set(), False
    for number, line in enumerate(source.splitlines(), start=1):
        if marker := _BLOCK_MARKER.match(line):
            inside = marker[1] == "BEGIN"
        elif inside or _LINE_MARKER.search(line):
            numbers.add(number)
    return numbers


def parse_cell(source: str) -> ast.Module:
    """Raises `SyntaxError` only for what IPython cannot run either."""
    try:
        return ast.parse(source)
    except SyntaxError:
        from IPython.core.inputtransformer2 import TransformerManager

        return ast.parse(TransformerManager().transform_cell(source))


def statements_of(source: str) -> list[ast.stmt]:
    """None, if the cell does not compile."""
    try:
        return parse_cell(source).body
    except SyntaxError:
        return []


def names_set(source: str) -> set[str]:
    return bound_names(statements_of(source))


def names_needed(source: str, needed_later: frozenset[str] = frozenset()) -> frozenset[str]:
    """The names that must have a value before this cell, if `needed_later` must after it."""
    needed = set(needed_later)
    for statement in reversed(statements_of(source)):
        match statement:
            case ast.Assign() | ast.FunctionDef() | ast.ClassDef():
                needed -= bound_names([statement])
        needed |= free_names(statement)
        # In `x = x + 1`, the name is both read and set.
        if isinstance(statement, (ast.Assign, ast.AugAssign)):
            needed |= free_names(statement.value)
        needed |= {
            node.target.id
            for node in ast.walk(statement)
            if isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name)
        }
    return frozenset(needed)


def modules_imported(source: str) -> list[str]:
    return [
        (node.module or "") if isinstance(node, ast.ImportFrom) else alias.name
        for statement in statements_of(source)
        for node in ast.walk(statement)
        if isinstance(node, (ast.Import, ast.ImportFrom))
        for alias in node.names
    ]
