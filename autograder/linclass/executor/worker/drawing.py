"""Skipping the plots at the end of a cell, where no value can depend on them.

A kernel closes its figures after each cell. So a closing run of drawing calls whose results are
dropped leaves nothing behind, even if one fails. Their arguments are still worked out.
"""

import ast
import dis
import functools
import re
from collections.abc import Callable, Iterator
from types import CodeType, FunctionType, ModuleType
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.artist import Artist

from linclass.common.syntax import codes_in, names_in
from linclass.executor.worker.figures import closes_figures

HOOK = "__unless_drawing__"
_COURSE_MODULE = "plots"
_DRAWING_MODULES = ("matplotlib.pyplot", "datascience.tables", "pandas.plotting", "seaborn")
_DRAWING_CALLS = frozenset(
    """
    annotate arrow axhline axis axline axvline bar barh boxplot colorbar contour contourf errorbar
    figure fill_between grid group_bar group_barh hist hist_of_counts imshow legend plot quiver
    scatter show step subplot suptitle text tight_layout title xlabel xlim xscale xticks ylabel
    ylim yscale yticks area box density hexbin kde line pie hist_frame hist_series
    barplot boxenplot countplot displot ecdfplot heatmap histplot jointplot kdeplot lineplot
    lmplot pairplot pointplot regplot relplot residplot rugplot scatterplot violinplot
    """.split()  # noqa: SIM905
)
_CHANGE_NOTHING = frozenset(
    """
    abs arange column corr count float format groupby head int len linspace list max mean median min
    range round select size str sum value_counts
    """.split()  # noqa: SIM905
)
_CHANGED_BY_DRAWING = (Iterator, Artist, np.random.Generator, np.random.RandomState)
_UNCHANGEABLE = (ModuleType, type, int, float, str, np.number, np.bool_, type(None), type(...))


def may_draw(python: str) -> bool:
    words = re.findall(r"\w+", python)
    return _COURSE_MODULE in words or not _DRAWING_CALLS.isdisjoint(words)


def mark_closing_drawings(statements: list[ast.stmt]) -> None:
    """Route the closing drawing calls through the hook."""
    for statement in reversed(statements):
        if not (isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call)):
            return
        call = statement.value
        if isinstance(call.func, ast.Attribute):
            owner = call.func.value
            is_course_plot = isinstance(owner, ast.Name) and owner.id == _COURSE_MODULE
            if not (is_course_plot or call.func.attr in _DRAWING_CALLS):
                return
            is_harmless = _only_reads(call)
            hook = ast.copy_location(ast.Name(HOOK, ast.Load()), call)
            call.func = ast.copy_location(ast.Call(hook, [call.func], []), call)
        else:
            is_harmless = getattr(call.func, "id", "") == "print" and _only_reads(call)
        # Otherwise it matters whether a drawing above this statement fails, or opens a figure.
        if not is_harmless:
            return


def _only_reads(call: ast.Call) -> bool:
    return not any(
        isinstance(node, ast.NamedExpr)
        or isinstance(node, ast.Call)
        and node is not call
        and getattr(node.func, "attr", getattr(node.func, "id", "")) not in _CHANGE_NOTHING
        for node in ast.walk(call)
    )


def unless_drawing(function: Callable[..., Any]) -> Callable[..., Any]:
    is_drawing = getattr(function, "only_draws", False) is True or (
        str(getattr(function, "__module__", "")).startswith(_DRAWING_MODULES)
        and getattr(function, "__name__", "plot") in _DRAWING_CALLS  # `frame.plot` has no name
    )
    # The notebook may hold an open figure, and a test may look at it.
    if not is_drawing or plt.get_fignums() or not closes_figures():
        return function
    # Such a plot gives the student's functions copies, and puts the random numbers back.
    is_careful = getattr(function, "changes_nothing", False) is True

    def draw_if_it_matters(*arguments: Any, **options: Any) -> Any:
        if any("jitter" in name for name in options):  # it draws from numpy's own generator
            return function(*arguments, **options)
        for value in _contents((*arguments, *options.values())):
            is_safe = not callable(value) or (is_careful and _is_self_contained(value, set()))
            if isinstance(value, _CHANGED_BY_DRAWING) or not is_safe:
                return function(*arguments, **options)
        return None

    return draw_if_it_matters


def _contents(values: tuple[Any, ...]) -> Iterator[Any]:
    for value in values:
        yield value
        if type(value) in (dict, list, tuple) and len(value) < 20:
            yield from value.values() if type(value) is dict else value


def _is_self_contained(value: Any, seen: set[int]) -> bool:
    """Whether calling it can reach nothing of the notebook's that could change."""
    if type(value) is ModuleType:  # looking for an attribute that it lacks is slow
        return True
    if type(value) is not FunctionType:
        is_the_notebooks = getattr(value, "__module__", None) == "__main__"
        is_a_method = not isinstance(getattr(value, "__self__", None), _UNCHANGEABLE)
        is_fixed = isinstance(value, _UNCHANGEABLE) or callable(value)
        return is_fixed and not is_the_notebooks and not is_a_method
    if id(value) in seen or value.__globals__.get("__name__") != "__main__":
        return True
    seen.add(id(value))
    if vars(value) or (names := _names_read(value.__code__)) is None:
        return False
    reached = [value.__globals__[name] for name in names if name in value.__globals__]
    try:
        reached += [cell.cell_contents for cell in value.__closure__ or ()]
    except ValueError:  # one has no value yet
        return False
    return all(_is_self_contained(item, seen) for item in (*reached, *(value.__defaults__ or ())))


@functools.cache
def _names_read(function: CodeType) -> set[str] | None:
    """None if it also sets one. Attributes' names are among them, which errs on the safe side."""
    if any(_sets_an_outer_name(code, function.co_freevars) for code in codes_in(function)):
        return None
    return set(names_in(function))


def _sets_an_outer_name(code: CodeType, outer: tuple[str, ...]) -> bool:
    operations = code.co_code[::2]
    if dis.opmap["STORE_GLOBAL"] in operations or dis.opmap["DELETE_GLOBAL"] in operations:
        return True
    steps = dis.get_instructions(code) if outer and dis.opmap["STORE_DEREF"] in operations else ()
    return any(step.opname == "STORE_DEREF" and step.argval in outer for step in steps)
