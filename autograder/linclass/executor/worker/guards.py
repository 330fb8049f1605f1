"""Rewriting a line that met an obstacle, so that the next run skips that call and no more.

Other lines stay as the student wrote them, so an ordinary notebook runs as it does in a kernel.
"""

import ast

from linclass.common.syntax import bound_names, own_lines

GUARD_CALL, SKIP = "__guard_call__", "__skip__"
# These look at their caller's frame, which a wrapper would hide.
_NEED_THEIR_CALLER = frozenset({"super", "locals", "globals", "vars", "eval", "exec", "query"})


def _call(name: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(name, ast.Load()), list(arguments), [])


class _Guards(ast.NodeTransformer):
    def __init__(self, lines: frozenset[int]) -> None:
        self._lines = lines
        self._is_guarding = False

    def visit(self, node: ast.AST) -> ast.AST:
        if not isinstance(node, ast.stmt):
            return super().visit(node)
        outer, self._is_guarding = self._is_guarding, not self._lines.isdisjoint(own_lines(node))
        self.generic_visit(node)
        is_guarded, self._is_guarding = self._is_guarding, outer
        return ast.copy_location(_skippable(node), node) if is_guarded else node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        name = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
        if self._is_guarding and name not in _NEED_THEIR_CALLER:
            node.func = ast.copy_location(_call(GUARD_CALL, node.func), node.func)
        return node


def _skippable(statement: ast.stmt) -> ast.stmt:
    """For what fails outside any call. `SKIP` raises the student's own errors again."""
    names = [] if hasattr(statement, "body") else sorted(bound_names([statement]) - {"*"})
    handler: ast.stmt = ast.Expr(_call(SKIP))
    if isinstance(statement, ast.Return):
        handler = ast.Return(_call(SKIP))
    elif names:
        handler = ast.Assign([ast.Name(name, ast.Store()) for name in names], _call(SKIP))
    return ast.Try([statement], [ast.ExceptHandler(None, None, [handler])], [], [])


def add_guards(tree: ast.Module, lines: frozenset[int]) -> ast.Module:
    _Guards(lines).visit(tree)
    return ast.fix_missing_locations(tree)
