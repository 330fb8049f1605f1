"""What a cell changes without assigning to it, as far as its source shows."""

import ast
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from linclass.common.syntax import bound_names, free_names

_CHANGE_THEIR_OWNER = {
    *("append", "extend", "insert", "remove", "pop", "clear", "update", "reverse", "sort"),
    *("fill", "put", "resize", "relabel", "append_column", "move_to_start", "move_to_end"),
}
_CHANGE_THEIR_ARGUMENT = {"shuffle", "fill_diagonal", "put", "putmask", "place", "copyto"}
_GIVE_A_VIEW = {"column", "reshape", "ravel", "transpose", "squeeze", "asarray", "items", "values"}
_PASS_ITEMS_ON = {"zip", "enumerate", "reversed", "list", "tuple"}
_NUMPY = ("np", "numpy")


Shares = Mapping[str, set[str]]  # for each name, those whose data it was given


class InPlace(NamedTuple):
    """What a call to a function changes."""

    arguments: bool
    globals: set[str]


@dataclass
class Effects:
    changes: set[str] = field(default_factory=set)  # in place, or by `del`
    shares: dict[str, set[str]] = field(default_factory=dict)
    functions: dict[str, InPlace] = field(default_factory=dict)

    def share(self, targets: list[ast.expr], value: ast.expr) -> None:
        if sources := _roots(value):
            for name in bound_names(targets):
                self.shares.setdefault(name, set()).update(sources)


def _roots(*nodes: ast.expr) -> set[str]:
    """The names whose data these expressions may hold."""
    found, pending = set(), list(nodes)
    while pending:
        match pending.pop():
            case ast.Name(name):
                found.add(name)
            case ast.Subscript(inner) | ast.Attribute(inner) | ast.Starred(inner):
                pending.append(inner)
            case ast.List(items) | ast.Tuple(items) | ast.Dict(_, items):
                pending += items
            case ast.IfExp(_, first, second):
                pending += first, second
            case ast.Call(ast.Name(function), arguments) if function in _PASS_ITEMS_ON:
                pending += arguments
            case ast.Call(ast.Attribute(inner, method), arguments) if method in _GIVE_A_VIEW:
                pending += arguments[:1] if _is_numpy(inner) else [inner]
    return found


def _is_numpy(node: ast.expr) -> bool:
    return isinstance(node, ast.Name) and node.id in _NUMPY


def _changed_by(call: ast.Call) -> Iterator[ast.expr]:
    if not isinstance(call.func, ast.Attribute):
        return
    owner, method = call.func.value, call.func.attr
    for option in call.keywords:
        if option.arg in ("out", "inplace"):
            yield option.value if option.arg == "out" else owner
    if method in _CHANGE_THEIR_ARGUMENT:
        yield from call.args[:1]
    # A table's `sort` takes a label, and returns a new table.
    if method in _CHANGE_THEIR_OWNER and not (method == "sort" and call.args):
        yield owner


def _effects_of_calling(function: ast.FunctionDef) -> InPlace:
    inner = effects_of(function.body)
    changed = with_sharers(inner.changes, inner.shares).difference(_NUMPY)
    arguments = any(item.arg in changed for item in function.args.args)
    return InPlace(arguments, changed and changed & free_names(function))


def effects_of(body: list[ast.stmt]) -> Effects:
    found, pending = Effects(), list[ast.AST](body)
    while pending:
        match node := pending.pop():
            case ast.Name(ctx=ast.Load()) | ast.Constant():
                continue
            case ast.FunctionDef(name):
                found.functions[name] = _effects_of_calling(node)
                continue
            case ast.Call():
                found.changes |= _roots(*_changed_by(node))
            case ast.AugAssign(target):
                found.changes |= _roots(target)
            case ast.Delete(targets):
                found.changes |= _roots(*targets)
            case ast.Subscript(ctx=ast.Store()) | ast.Attribute(ctx=ast.Store()):
                found.changes |= _roots(node)
            case ast.Assign(targets, value):
                found.share(targets, value)
            case ast.For(target, value) | ast.comprehension(target, value):
                found.share([target], value)
        pending.extend(ast.iter_child_nodes(node))
    return found


def with_sharers(names: Iterable[str], shares: Shares) -> set[str]:
    found, pending = set(), list(names)
    while pending:
        if (name := pending.pop()) not in found:
            found.add(name)
            pending += shares.get(name, ())
    return found
