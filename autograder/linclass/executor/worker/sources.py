"""What the source of a cell, a module or a test says about its errors and paths."""

import ast
import contextlib
import functools
from collections.abc import Iterator, Sequence
from pathlib import PureWindowsPath


def _nodes(source: str) -> Iterator[ast.AST]:
    with contextlib.suppress(SyntaxError, ValueError):
        yield from ast.walk(ast.parse(source))


def _lines_of(nodes: Sequence[ast.stmt | ast.expr | ast.ExceptHandler]) -> range:
    return range(nodes[0].lineno, (nodes[-1].end_lineno or 0) + 1)


@functools.cache
def lines_with_a_handler(source: str) -> set[int]:
    return {
        line
        for node in _nodes(source)
        if (isinstance(node, ast.Try) and node.handlers)
        or (isinstance(node, ast.With) and "suppress" in ast.dump(node.items[0]))
        for line in _lines_of(node.body)
    }


@functools.cache
def fallback_lines(source: str, line: int) -> set[int]:
    """The branches of an `if` that asks on this line, and the handlers of a `try` around it."""
    found: set[int] = set()
    for node in _nodes(source):
        if isinstance(node, ast.If) and line in _lines_of([node.test]):
            found.update(_lines_of(node.body + node.orelse))
        elif isinstance(node, ast.Try) and node.handlers and line in _lines_of(node.body):
            found.update(_lines_of(node.handlers))
    return found


@functools.cache
def texts_in(source: str) -> set[str]:
    constants = (node.value for node in _nodes(source) if isinstance(node, ast.Constant))
    return {value for value in constants if isinstance(value, str)}


def parts_of(path: str) -> tuple[str, ...]:
    """With either separator."""
    return PureWindowsPath(path).parts


@functools.cache
def path_parts_in(source: str) -> set[str]:
    return {part for text in texts_in(source) for part in parts_of(text)}
