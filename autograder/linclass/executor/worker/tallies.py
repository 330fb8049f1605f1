"""Values that a loop only adds to, such as a total or a history. They cannot help to end it."""

import ast
import warnings
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

_TRUSTED = {"print": print, "np": np}


def tallies_of(loop: ast.While) -> frozenset[str]:
    nodes = list(ast.walk(loop))
    if any(isinstance(node, ast.With) for node in nodes):  # it may make an overflow an error
        return frozenset()
    unread = {use for node in nodes for use in _unread_uses(node) if isinstance(use, ast.Name)}
    read = {node.id for node in nodes if isinstance(node, ast.Name) and node not in unread}
    return frozenset({use.id for use in unread} - read)


def _unread_uses(statement: ast.AST) -> Iterator[ast.AST]:
    match statement:
        case ast.AugAssign(target, ast.Add() | ast.Sub()) | ast.Expr(
            ast.Call(ast.Attribute(target, "append"))
        ):
            yield target
        case ast.Assign(
            [ast.Name(name) as target],
            ast.BinOp(ast.Name() as old, ast.Add() | ast.Sub())
            | ast.Call(ast.Attribute(ast.Name("np"), "append"), [ast.Name() as old, _], []),
        ) if old.id == name:
            yield from (target, old)
        case ast.Expr(ast.Call(ast.Name("print"), arguments)):
            for argument in arguments:
                for part in argument.values if isinstance(argument, ast.JoinedStr) else [argument]:
                    is_plain = isinstance(part, ast.FormattedValue) and not part.format_spec
                    yield part.value if is_plain else part  # type: ignore[attr-defined]


def kinds_of(tallies: frozenset[str], values: Mapping[str, Any]) -> dict[str, str]:
    """Of those for which that alone decides whether adding to them fails."""
    if any(values.get(name, usual) is not usual for name, usual in _TRUSTED.items()):
        return {}
    kinds = {name: _kind(values.get(name)) for name in tallies}
    return {name: kind for name, kind in kinds.items() if kind}


def _kind(value: Any) -> str:
    if type(value) in (int, float, str, list):
        return type(value).__name__
    if type(value) is np.ndarray or issubclass(type(value), np.number):
        may_raise = not {"raise", "call", "log"}.isdisjoint(np.geterr().values())
        may_raise = may_raise or any(action == "error" for action, *_ in warnings.filters)
        if value.dtype.kind in "biuf" and not may_raise:
            return f"{value.dtype} {value.ndim}"
    return ""
