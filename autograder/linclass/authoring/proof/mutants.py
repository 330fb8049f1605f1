"""Mechanical slips in the reference solutions: comparison, sign, axis, off by one, transpose."""

import ast
import copy
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from linclass.authoring.master.code import solution_line_numbers
from linclass.authoring.master.model import MasterQuestion

_OPERATORS: dict[type, tuple[type, ...]] = {
    ast.Gt: (ast.GtE, ast.Lt),
    ast.GtE: (ast.Gt, ast.LtE),
    ast.Lt: (ast.LtE, ast.Gt),
    ast.LtE: (ast.Lt, ast.GtE),
    ast.Eq: (ast.NotEq,),
    ast.NotEq: (ast.Eq,),
    ast.Add: (ast.Sub,),
    ast.Sub: (ast.Add,),
}
_OPPOSITES = {"argmax": "argmin", "argmin": "argmax", "max": "min", "min": "max"}


def _changed(node: Any, **fields: Any) -> ast.AST:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def _variants(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.Compare(ops=[operator]):
            for other in _OPERATORS.get(type(operator), ()):
                yield _changed(node, ops=[other()])
        case ast.BinOp(op=operator) | ast.AugAssign(op=operator):
            for other in _OPERATORS.get(type(operator), ()):
                yield _changed(node, op=other())
        case ast.UnaryOp(op=ast.USub(), operand=operand) | ast.Attribute(value=operand, attr="T"):
            yield operand
        case ast.Attribute(attr=name) if name in _OPPOSITES:
            yield _changed(node, attr=_OPPOSITES[name])
        case ast.Constant(value=int(value)) if not isinstance(value, bool):
            # For 0 and 1 this swaps an axis, a class or an index.
            yield ast.Constant(1 - value if value in (0, 1) else value + 1)


class _Replace(ast.NodeTransformer):
    def __init__(self, old: ast.AST, new: ast.AST) -> None:
        self.old, self.new = old, new

    def visit(self, node: ast.AST) -> ast.AST:
        return self.new if node is self.old else self.generic_visit(node)


def mutants_of(question: MasterQuestion) -> Iterator[tuple[str, str]]:
    """Each mutant's name, which is its changed line, and its answer cell."""
    # A magic becomes a comment, which keeps every line's number.
    source = re.sub(r"(?m)^([ \t]*)[%!]", r"\1pass  # ", question.marked_answer)
    lines, original = solution_line_numbers(source), ast.unparse(ast.parse(source)).splitlines()
    seen: Counter[str] = Counter()
    for position, node in enumerate(ast.walk(ast.parse(source))):
        if getattr(node, "lineno", None) not in lines:
            continue
        for variant in _variants(node):
            tree = ast.parse(source)
            mutated = ast.unparse(_Replace(list(ast.walk(tree))[position], variant).visit(tree))
            pairs = zip(original, mutated.splitlines(), strict=True)
            name = f"{question.name} " + next(new.strip() for old, new in pairs if old != new)
            # Python 3.10 unparses `a, b = ...` with brackets.
            name = " ".join(name.replace("(", " ").replace(")", " ").split())
            seen[name] += 1
            yield name + (f" #{seen[name]}" if seen[name] > 1 else ""), mutated
