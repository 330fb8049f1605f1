"""Passing over the pictures at the end of a cell, which no answer can depend on.

A kernel closes its figures after each cell. So a closing run of drawing calls whose results are
dropped leaves nothing behind, even if one fails. Their arguments are still worked out.
"""

import ast
from collections.abc import Callable
from typing import Any

import matplotlib.pyplot as plt

HOOK = "__unless_drawing__"
_COURSE_MODULE = "plots"
_DRAWING_MODULES = ("matplotlib.pyplot", "datascience.tables")
_DRAWING_CALLS = frozenset(
    """
    annotate arrow axhline axis axline axvline bar barh boxplot colorbar contour contourf errorbar
    figure fill_between grid group_bar group_barh hist hist_of_counts imshow legend plot quiver
    scatter show step subplot suptitle text tight_layout title xlabel xlim xscale xticks ylabel
    ylim yscale yticks
    """.split()  # noqa: SIM905
)


def _nothing(*arguments: Any, **options: Any) -> None:
    pass


def unless_drawing(function: Callable[..., Any]) -> Callable[..., Any]:
    is_drawing = (
        getattr(function, "__module__", None) in _DRAWING_MODULES
        and getattr(function, "__name__", None) in _DRAWING_CALLS
        and not plt.get_fignums()  # the notebook may hold an open figure, and a test look at it
    )
    return _nothing if is_drawing or getattr(function, "only_draws", False) is True else function


def mark_closing_drawings(statements: list[ast.stmt]) -> None:
    """Route the closing drawing calls through the hook."""
    for statement in reversed(statements):
        if not (isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call)):
            return
        call = statement.value
        if isinstance(call.func, ast.Name) and call.func.id == "print":
            continue
        if not isinstance(call.func, ast.Attribute):
            return
        owner = call.func.value
        is_course_picture = isinstance(owner, ast.Name) and owner.id == _COURSE_MODULE
        if not (is_course_picture or call.func.attr in _DRAWING_CALLS):
            return
        hook = ast.copy_location(ast.Name(HOOK, ast.Load()), call)
        call.func = ast.copy_location(ast.Call(hook, [call.func], []), call)
