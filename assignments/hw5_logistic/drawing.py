"""Colors and helpers for the course's plots. You do not need to read or change this file."""

import copy
import functools
import random
from collections.abc import Callable, Sequence
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes

# Okabe and Ito's color-blind-safe palette. Each class also has its own marker.
BLUE, ORANGE, GREEN, PURPLE, SKY, GRAY = COLORS = (
    "#0072B2",
    "#D55E00",
    "#009E73",
    "#CC79A7",
    "#56B4E9",
    "#555555",
)
MARKERS = ("o", "^", "s")


def use_course_style() -> None:
    """Style every plot, including those that `Table` methods draw."""
    from datascience import Table
    from matplotlib.colors import to_rgb

    Table.chart_colors = tuple(to_rgb(color) for color in COLORS)
    plt.rcParams.update(
        {
            "axes.prop_cycle": plt.cycler(color=COLORS),
            "axes.spines.top": False,
            "axes.spines.right": False,
            "figure.figsize": (6.4, 4.4),
        }
    )


def _is_missing(value: Any) -> bool:
    if isinstance(value, (list, tuple, dict)):
        return any(map(_is_missing, value.values() if isinstance(value, dict) else value))
    return value is ... or value is None


def picture(draw: Callable[..., None]) -> Callable[..., None]:
    """Say what is missing, instead of showing a traceback, when an answer cannot be drawn yet."""

    @functools.wraps(draw)
    def draw_or_explain(*arguments: Any, **options: Any) -> None:
        if any(map(_is_missing, (*arguments, *options.values()))):
            print("This plot will appear after you answer the questions above it.")
            return
        # A plot may call your functions. That must not change your data or your random numbers.
        numpy_state, python_state = np.random.get_state(), random.getstate()
        try:
            draw(*copy.deepcopy(arguments), **copy.deepcopy(options))
        except Exception:
            plt.close()
            print("This plot will appear after the answers above it pass their checks.")
        else:
            plt.show()
        np.random.set_state(numpy_state)
        random.setstate(python_state)

    # The grader skips such a call at the end of a cell.
    vars(draw_or_explain).update(only_draws=True, changes_nothing=True)
    return draw_or_explain


def scatter_classes(axes: Axes, X: Any, y: Any, names: Sequence[str], **style: Any) -> None:
    """Plot the first two columns of `X`. `names[k]` is the legend entry of class k."""
    X, y = np.asarray(X, dtype=float), np.asarray(y, dtype=int)
    style = {"s": 22, "alpha": 0.7, "linewidths": 0, **style}
    for code, name in enumerate(names):
        points = X[y == code, :2].T
        axes.scatter(*points, color=COLORS[code], marker=MARKERS[code], label=name, **style)


def draw_boundary(axes: Axes, w: Any, c: float, **style: Any) -> None:
    """Draw the line w . x = c across the current limits, and keep those limits."""
    w = np.asarray(w, dtype=float)
    limits = {"xlim": axes.get_xlim(), "ylim": axes.get_ylim()}
    nearest = w * c / (w @ w)
    along = nearest + np.array([-w[1], w[0]]) / np.linalg.norm(w)
    axes.axline(tuple(nearest), tuple(along), **{"color": "black", "linewidth": 1.5, **style})
    axes.set(**limits)


def draw_arrow(axes: Axes, tip: Any, start: Any = (0, 0), color: str = "black") -> None:
    arrow = {"arrowstyle": "-|>", "color": color, "linewidth": 2, "shrinkA": 0, "shrinkB": 0}
    axes.annotate("", xy=tuple(tip), xytext=tuple(start), arrowprops=arrow)
