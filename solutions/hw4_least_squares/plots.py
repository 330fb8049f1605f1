"""The pictures of this homework. You do not need to read or change this file."""

from collections.abc import Callable
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from drawing import (
    BLUE,
    GREEN,
    GREY,
    MARKERS,
    ORANGE,
    PURPLE,
    draw_boundary,
    picture,
    scatter_classes,
    use_course_style,
)
from matplotlib.axes import Axes

__all__ = ["use_course_style"]

Array = np.ndarray
Function = Callable[..., Any]

GROUPS = ("Control (class 0)", "Treatment (class 1)")
CLASSES = ("Class 0", "Class 1")


def _numbers(answer: Any) -> Array:
    if answer is None or answer is ...:
        raise ValueError("a function has no result yet")
    return np.asarray(answer, dtype=float)


def _boundary(axes: Axes, weights: Any, **style: Any) -> None:
    bias, *feature_weights = _numbers(weights)
    draw_boundary(axes, feature_weights, -bias, **style)


def _legend_beside(axes: Axes) -> None:
    axes.legend(loc="center left", bbox_to_anchor=(1.02, 0.5))


@picture
def line_through_targets() -> None:
    x = np.array([0.5, 1.2, 2.0, 2.6, 3.6, 3.9, 5.0, 5.6, 6.3, 7.2])
    y = np.array([0, 0, 0, 0, 1, 0, 1, 1, 1, 1])
    heights = np.array([-1, 1])[y]
    line = np.polynomial.Polynomial.fit(x, heights, 1)
    _, axes = plt.subplots()
    axes.vlines(x, heights, line(x), color=GREY, linewidth=1, label="Residual")
    scatter_classes(axes, np.transpose([x, heights]), y, CLASSES, s=60, alpha=1, zorder=3)
    axes.plot(x, line(x), color="black", label="Score")
    axes.axhline(0, color=GREY, linewidth=0.6)
    axes.axvline(line.roots()[0], color=GREEN, linestyle="--", label="Boundary: score = 0")
    axes.set(xlabel="One feature (made-up points)", ylabel="Target and score")
    _legend_beside(axes)


@picture
def residuals(targets: Array, gaps: Array) -> None:
    targets, gaps = _numbers(targets), _numbers(gaps)
    numbers = np.arange(len(targets)) + 1
    _, axes = plt.subplots()
    axes.vlines(numbers, targets, targets + gaps, color=GREY, linewidth=1, label="Residual")
    names = [f"Target: {group.lower()}" for group in GROUPS]
    points = np.transpose([numbers, targets])
    scatter_classes(axes, points, targets > 0, names, s=60, alpha=1, zorder=3)
    axes.scatter(numbers, targets + gaps, color="black", marker="x", label="Score")
    axes.axhline(0, color=GREY, linewidth=0.6)
    axes.set(xlabel="Point", ylabel="Target and score", xticks=numbers)
    _legend_beside(axes)


@picture
def downhill(error: Function, slopes: Function, A: Array, t: Array) -> None:
    A, t = _numbers(A)[:, :2], _numbers(t)
    biases, weights = np.linspace(-2.4, 1.4, 40), np.linspace(-0.9, 1.4, 40)
    heights = [[_numbers(error(np.array([b, w]), A, t)) for b in biases] for w in weights]
    path = [np.array([1.0, 1.1])]
    for _ in range(300):
        path.append(path[-1] - 0.003 * _numbers(slopes(path[-1], A, t)))
    _, axes = plt.subplots(figsize=(6.8, 4.4))
    levels = [7.5, 9, 13, 20, 35, 60, 100]
    axes.contour(biases, weights, heights, levels, colors=GREY, linewidths=0.7).clabel(fmt="%g")
    axes.plot(*np.transpose(path), ".-", color=BLUE, label="Steps against the gradient")
    axes.plot(*path[0], "s", color=GREEN, label="Start")
    axes.plot(*path[-1], "*", color=ORANGE, markersize=14, label="After 300 steps")
    axes.set(xlabel="Bias $w_0$", ylabel="Weight $w_1$", title="Contours of the squared error")
    axes.set(xlim=biases[[0, -1]], ylim=weights[[0, -1]], aspect="equal")
    _legend_beside(axes)


@picture
def separating_plane(X: Array, y: Array, weights: Array) -> None:
    bias, first, second, third = _numbers(weights)
    x2, x3 = np.meshgrid([-0.2, 2.2], [-0.2, 2.2])
    axes: Any = plt.figure(figsize=(6.8, 5.6)).add_subplot(projection="3d")
    axes.plot_surface(-(bias + second * x2 + third * x3) / first, x2, x3, color=GREY, alpha=0.2)
    for code, colour in enumerate((BLUE, ORANGE)):
        style = {"color": colour, "marker": MARKERS[code], "s": 60, "depthshade": False}
        axes.scatter(*X[y == code].T, label=GROUPS[code], **style)
    for number, point in enumerate(X, start=1):
        axes.text(*(point - [0.32, 0, 0.06]), str(number))
    axes.set(xlabel="$x_1$", ylabel="$x_2$", zlabel="$x_3$", xticks=range(5))
    axes.set(yticks=range(3), zticks=range(3))
    axes.xaxis.labelpad = 10
    axes.set_title("The plane where the score is 0")
    axes.set_box_aspect((5, 3, 3), zoom=0.82)
    axes.view_init(elev=14, azim=-108)
    axes.legend(loc="upper right")


@picture
def two_boundaries(fit: Function, ratios: Function) -> None:
    """LDA's weights come from undoing the ratios, so they are the student's own."""
    random = np.random.RandomState(4)
    _, panels = plt.subplots(1, 2, figsize=(9.6, 4.6), sharex=True, sharey=True)
    for axes, sizes in zip(panels, ([60, 60], [105, 15]), strict=True):
        y = np.repeat([0, 1], sizes)
        X = random.normal(size=(120, 2)) @ [[1, 0.6], [0, 0.8]] + np.outer(y, [1.6, -0.2])
        weights = _numbers(fit(X, y.copy()))
        direction = weights[1:] / _numbers(ratios(X, y.copy()))
        halfway = np.mean([X[: sizes[0]].mean(axis=0), X[sizes[0] :].mean(axis=0)], axis=0)
        scatter_classes(axes, X, y, CLASSES)
        axes.set(xlim=(-3.5, 4.5), ylim=(-3.5, 3.5), xlabel="$x_1$")
        _boundary(axes, weights, label="Least squares")
        style = {"color": GREEN, "linestyle": (0, (3, 3)), "linewidth": 3, "label": "LDA"}
        draw_boundary(axes, direction, direction @ halfway, **style)
        axes.set_title(f"{sizes[0]} and {sizes[1]} made-up points")
    panels[0].set_ylabel("$x_2$")
    _legend_beside(panels[1])


@picture
def dragged(X: Array, y: Array, far: Array, before: Array, after: Array) -> None:
    _, (whole, close) = plt.subplots(1, 2, figsize=(10, 3.8), width_ratios=(3, 2))
    for axes in (whole, close):
        scatter_classes(axes, X, y, CLASSES)
        if axes is whole:
            axes.scatter(*far, color=ORANGE, marker="*", s=160, label="The far point (class 1)")
            axes.set_ylim(-3, 22)
        _boundary(axes, before, linestyle="--", label="Boundary without it")
        _boundary(axes, after, color=PURPLE, linewidth=2, label="Boundary with it")
        axes.set(xlabel="$x_1$", ylabel="$x_2$")
    whole.set_title("All 41 points")
    close.set_title("The original 40, close up")
    close.legend(*whole.get_legend_handles_labels(), loc="center left", bbox_to_anchor=(1.02, 0.5))


@picture
def twins(X: Array, y: Array) -> None:
    _, axes = plt.subplots()
    scatter_classes(axes, _numbers(X), y, ("Benign", "Malignant"))
    axes.set(xlabel="Mean radius (standard units)", ylabel="Mean perimeter (standard units)")
    axes.legend()


def _weight_cloud(*clouds: tuple[str, Any, str, str]) -> None:
    _, axes = plt.subplots()
    for label, weights, colour, marker in clouds:
        _, radius, perimeter = _numbers(weights).T
        axes.scatter(radius, perimeter, color=colour, marker=marker, s=22, label=label)
    axes.axhline(0, color=GREY, linewidth=0.6)
    axes.axvline(0, color=GREY, linewidth=0.6)
    axes.set(xlabel="Weight on mean radius", ylabel="Weight on mean perimeter")
    axes.set_title("One mark for each resample")
    _legend_beside(axes)


@picture
def unsteady_weights(weights: Array) -> None:
    _weight_cloud(("No penalty", weights, PURPLE, "o"))


@picture
def steadied_weights(fit: Function, X: Array, y: Array, resamples: Array) -> None:
    styles = {0: (PURPLE, "o"), 0.3: (GREEN, "s"), 10: ("black", "x")}
    _weight_cloud(
        *(
            (f"Penalty {size}", [_numbers(fit(X[rows], y[rows], size)) for rows in resamples], *how)
            for size, how in styles.items()
        )
    )


@picture
def weight_bars(plain: Array, ridge: Array, labels: list[str]) -> None:
    _, axes = plt.subplots(figsize=(6.4, 8))
    places = np.arange(len(labels))
    axes.barh(places - 0.2, _numbers(plain)[1:], 0.4, color=PURPLE, label="No penalty")
    axes.barh(places + 0.2, _numbers(ridge)[1:], 0.4, color="black", label="Your best penalty")
    axes.set_yticks(places, labels)
    axes.axvline(0, color=GREY, linewidth=0.6)
    axes.set(xlabel="Weight, for features in standard units", ylabel="Feature")
    axes.set_ylim(len(labels), -1)
    _legend_beside(axes)
