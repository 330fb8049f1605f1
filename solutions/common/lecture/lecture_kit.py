"""The data, fits and plot style that the lectures share. Students never get this file."""

from collections.abc import Sequence
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from drawing import COLORS, MARKERS, draw_boundary
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap
from matplotlib.patches import Ellipse
from matplotlib_inline.backend_inline import set_matplotlib_formats
from numpy.typing import NDArray

Array = NDArray[Any]


def use_lecture_style() -> None:
    """Plots that can be read from the back of a room. Fixed margins keep a slider's axes still."""
    set_matplotlib_formats("png", bbox_inches=None)
    margins = {"left": 0.15, "right": 0.96, "bottom": 0.13, "top": 0.91, "hspace": 0.45}
    plt.rcParams.update({f"figure.subplot.{side}": size for side, size in margins.items()})
    plt.rcParams.update(
        {
            "axes.prop_cycle": plt.cycler(color=COLORS),
            "axes.spines.top": False,
            "axes.spines.right": False,
            "figure.figsize": (7.2, 5.8),
            "figure.dpi": 130,
            "font.size": 16,
            "axes.titlesize": 17,
            "legend.fontsize": 14,
            "legend.handletextpad": 0.4,
            "lines.linewidth": 2.5,
        }
    )


def penguins(species: Sequence[str], features: Sequence[str]) -> tuple[Array, Array]:
    """`X` and `y`, in the file's order. Class k is `species[k]`."""
    table = pd.read_csv("penguins.csv")
    table = table[table["Species"].isin(species)]
    return table[list(features)].to_numpy(float), table["Species"].map(species.index).to_numpy()


def split(rows: int, training_rows: int) -> list[Array]:
    """Row numbers for training and for the holdout set. They are the same in every term."""
    return np.split(np.random.RandomState(0).permutation(rows), [training_rows])


def new_plot(xlabel: str = "", ylabel: str = "", **settings: Any) -> Axes:
    return plt.figure().add_subplot(xlabel=xlabel, ylabel=ylabel, **settings)


def scatter(axes: Axes, X: Array, y: Array, names: Sequence[str], **style: Any) -> None:
    style = {"s": 42, "alpha": 0.75, "linewidths": 0, **style}
    for k, name in enumerate(names):
        axes.scatter(*X[y == k].T, color=COLORS[k], marker=MARKERS[k], label=name, **style)


def mark(axes: Axes, point: Any, text: str, offset: Any = (10, 8), color: str = "black") -> None:
    axes.plot(*point, "o", color=color, markersize=9, zorder=5)
    box = {"facecolor": "white", "alpha": 0.8, "linewidth": 0, "pad": 1}
    axes.annotate(text, point, offset, textcoords="offset points", color=color, bbox=box)


def line(axes: Axes, w: Any, c: float, **style: Any) -> None:
    """The boundary w . x = c."""
    draw_boundary(axes, w, c, **{"linewidth": 2.5, **style})


def grid_over(axes: Axes) -> Array:
    """Points that cover the plot, with shape (rows, columns, 2)."""
    sides = (np.linspace(*limits, 400) for limits in (axes.get_xlim(), axes.get_ylim()))
    return np.stack(np.meshgrid(*sides), axis=-1)


def shade(axes: Axes, classes: Array) -> None:
    """Color each point of `grid_over(axes)` by its class."""
    axes.imshow(
        classes,
        ListedColormap(list(COLORS[:3])),
        extent=(*axes.get_xlim(), *axes.get_ylim()),
        aspect=axes.get_aspect(),
        origin="lower",
        alpha=0.12,
        vmin=0,
        vmax=2,
    )


def ellipse(axes: Axes, mean: Any, covariance: Any, color: str, radius: float = 2) -> None:
    """The points at a Mahalanobis distance of `radius` from the mean."""
    variances, directions = np.linalg.eigh(covariance)
    width, height = 2 * radius * np.sqrt(variances)
    angle = np.degrees(np.arctan2(directions[1, 0], directions[0, 0]))
    axes.add_patch(Ellipse(mean, width, height, angle=angle, fill=False, color=color, lw=2.5))


def best_cut(scores: Array, y: Array) -> tuple[float, float]:
    """The threshold with the best accuracy for "class 1 if above it", and that accuracy."""
    values = np.unique(scores)
    cuts = (values[1:] + values[:-1]) / 2
    accuracies = ((scores > cuts[:, None]) == y).mean(axis=1)
    return cuts[accuracies.argmax()], accuracies.max()


def means_and_pooled(X: Array, y: Array) -> tuple[Array, Array]:
    means = np.array([X[y == k].mean(axis=0) for k in (0, 1)])
    return means, np.cov((X - means[y]).T, bias=True)


def gaussian_rule(means: Array, covariance: Array) -> tuple[Array, float]:
    w = np.linalg.solve(covariance, means[1] - means[0])
    return w, w @ means.mean(axis=0)


def with_ones(X: Array) -> Array:
    return np.column_stack([np.ones(len(X)), X])


def ridge(X: Array, y: Array, penalty: float = 0) -> Array:
    """Bias first. With no penalty, this is least squares."""
    A = with_ones(X)
    costs = np.diag([0] + [penalty] * (A.shape[1] - 1))
    return np.linalg.solve(A.T @ A + costs, A.T @ (2 * y - 1))


def sigmoid(scores: Any) -> Array:
    return np.exp(-np.logaddexp(0, -scores))


def log_loss(w: Array, A: Array, y: Array) -> float:
    return np.logaddexp(0, (1 - 2 * y) * (A @ w)).mean()


def descent(A: Array, y: Array, step_size: float, steps: int, penalty: float = 0) -> Array:
    """The weights at the start, and after each step on the log loss."""
    path = [np.zeros(A.shape[1])]
    for _ in range(steps):
        w = path[-1]
        slopes = A.T @ (sigmoid(A @ w) - y) / len(y) + 2 * penalty * np.append(0, w[1:])
        path.append(w - step_size * slopes)
    return np.array(path)
