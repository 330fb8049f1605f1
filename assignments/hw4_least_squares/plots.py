"""Plots for this homework. You do not need to read or change this file."""

from collections.abc import Callable
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from drawing import (
    BLUE,
    GRAY,
    GREEN,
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
SIZES = [f"{kind} {size}" for kind in ("mean", "worst") for size in ("radius", "perimeter", "area")]


def _numbers(answer: Any) -> Array:
    if answer is None or answer is ...:
        raise ValueError("a function has no result yet")
    return np.asarray(answer, dtype=float)


def _boundary(axes: Axes, weights: Any, **style: Any) -> None:
    bias, *feature_weights = _numbers(weights)
    draw_boundary(axes, feature_weights, -bias, **style)


def _legend_beside(axes: Axes, *entries: Any) -> None:
    axes.legend(*entries, loc="center left", bbox_to_anchor=(1.02, 0.5))


@picture
def line_through_targets() -> None:
    x = np.array([0.5, 1.2, 2.0, 2.6, 3.6, 3.9, 5.0, 5.6, 6.3, 7.2])
    y = np.array([0, 0, 0, 0, 1, 0, 1, 1, 1, 1])
    heights = np.array([-1, 1])[y]
    line = np.polynomial.Polynomial.fit(x, heights, 1)
    _, axes = plt.subplots()
    axes.vlines(x, heights, line(x), color=GRAY, linewidth=1, label="Residual")
    scatter_classes(axes, np.transpose([x, heights]), y, CLASSES, s=60, alpha=1, zorder=3)
    axes.plot(x, line(x), color="black", label="Score")
    axes.axhline(0, color=GRAY, linewidth=0.6)
    axes.axvline(line.roots()[0], color=GREEN, linestyle="--", label="Boundary: score = 0")
    axes.set(xlabel="One feature (made-up points)", ylabel="Target and score")
    _legend_beside(axes)


@picture
def residuals(targets: Array, gaps: Array) -> None:
    targets, gaps = _numbers(targets), _numbers(gaps)
    numbers = np.arange(len(targets)) + 1
    _, axes = plt.subplots()
    axes.vlines(numbers, targets, targets + gaps, color=GRAY, linewidth=1, label="Residual")
    names = [f"Target: {group.lower()}" for group in GROUPS]
    points = np.transpose([numbers, targets])
    scatter_classes(axes, points, targets > 0, names, s=60, alpha=1, zorder=3)
    axes.scatter(numbers, targets + gaps, color="black", marker="x", label="Score")
    axes.axhline(0, color=GRAY, linewidth=0.6)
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
    axes.contour(biases, weights, heights, levels, colors=GRAY, linewidths=0.7).clabel(fmt="%g")
    axes.plot(*np.transpose(path), ".-", color=BLUE, label="Steps opposite to the gradient")
    axes.plot(*path[0], "s", color=GREEN, label="Start")
    axes.plot(*path[-1], "*", color=ORANGE, markersize=14, label="After 300 steps")
    axes.set(xlabel="Bias $w_0$", ylabel="Weight $w_1$", title="Contours of the squared error")
    axes.set(xlim=biases[[0, -1]], ylim=weights[[0, -1]], aspect="equal")
    _legend_beside(axes)


@picture
def separating_plane(X: Array, y: Array, weights: Array) -> None:
    bias, first, second, third = _numbers(weights)
    x2, x3 = np.meshgrid([-0.2, 2.2], [-0.2, 2.2])
    x1 = -(bias + second * x2 + third * x3) / first
    axes: Any = plt.figure(figsize=(8.4, 6.6)).add_axes((0, 0, 1, 1), projection="3d")
    axes.plot_surface(x1, x2, x3, color=GRAY, alpha=0.2)
    for code, color in enumerate((BLUE, ORANGE)):
        style = {"color": color, "marker": MARKERS[code], "s": 70, "depthshade": False}
        axes.scatter(*X[y == code].T, label=GROUPS[code], **style)
    for number, point in enumerate(X, start=1):
        axes.plot(*np.transpose([point, [*point[:2], -0.3]]), ":", color=GRAY, linewidth=1)
        axes.text(*(point - [0.24, 0, 0.05]), str(number))
    normal = np.array([first, second, third]) / np.linalg.norm([first, second, third])
    middle = np.array([x1.mean(), x2.mean(), x3.mean()])
    axes.quiver(*middle, *normal, color=GREEN, linewidth=2, arrow_length_ratio=0.2)
    axes.text(*(middle + 1.1 * normal), "Positive side", color=GREEN)
    axes.set(xlabel="$x_1$", ylabel="$x_2$", zlabel="$x_3$", xticks=range(5))
    axes.set(yticks=range(3), zticks=range(3), xlim=(-0.7, 4.3), zlim=(-0.3, 2.3))
    axes.xaxis.labelpad = axes.yaxis.labelpad = 9
    axes.set_title("The plane where the score is 0", y=0.87)
    axes.set_box_aspect((5, 2.8, 2.6), zoom=0.88)
    axes.view_init(elev=20, azim=-105)
    axes.legend(loc="lower center", bbox_to_anchor=(0.5, 0.07), ncols=2)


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
        balance = "Equal" if sizes[0] == sizes[1] else "Unequal"
        axes.set_title(f"{balance} classes: {sizes[0]} and {sizes[1]} points")
    panels[0].set_ylabel("$x_2$")
    _legend_beside(panels[1])


def _mark_far_point(axes: Axes, far: Array) -> None:
    axes.scatter(far[0], far[1], color=ORANGE, marker="*", s=160, label="The far point (class 1)")
    axes.set_ylim(-3, 22)


@picture
def before_the_far_point(X: Array, y: Array, far: Array, weights: Array) -> None:
    _, axes = plt.subplots(figsize=(6.4, 3.8))
    scatter_classes(axes, X, y, CLASSES)
    _mark_far_point(axes, far)
    _boundary(axes, weights, linestyle="--", label="Boundary fitted to the 40 points")
    axes.set(xlabel="$x_1$", ylabel="$x_2$")
    _legend_beside(axes)


@picture
def dragged(
    classify: Function, X: Array, y: Array, far: Array, before: Array, after: Array
) -> None:
    _, (whole, close) = plt.subplots(1, 2, figsize=(10, 3.8), width_ratios=(3, 2))
    grid = np.meshgrid(*[np.linspace(-2, 10, 300)] * 2)
    classes = _numbers(classify(after, np.reshape(grid, (2, -1)).T)).reshape(grid[0].shape)
    close.contourf(*grid, classes, [0.5, 1.5], colors=[ORANGE], alpha=0.12)
    for axes in (whole, close):
        scatter_classes(axes, X, y, CLASSES)
        if axes is whole:
            _mark_far_point(axes, far)
        _boundary(axes, before, linestyle="--", label="Boundary without it")
        _boundary(axes, after, color=PURPLE, linewidth=2, label="Boundary with it")
        axes.set(xlabel="$x_1$", ylabel="$x_2$")
    whole.set_title("All 41 points")
    close.set_title("The original 40, close up")
    _legend_beside(close, *whole.get_legend_handles_labels())


@picture
def twins(X: Array, y: Array) -> None:
    _, axes = plt.subplots()
    scatter_classes(axes, _numbers(X), y, ("Benign", "Malignant"))
    axes.set(xlabel="Mean radius (standard units)", ylabel="Mean perimeter (standard units)")
    axes.legend()


def _weight_cloud(axes: Axes, weights: Any, **style: Any) -> None:
    _, radius, perimeter = _numbers(weights).T
    axes.scatter(radius, perimeter, s=22, **style)
    axes.axhline(0, color=GRAY, linewidth=0.6)
    axes.axvline(0, color=GRAY, linewidth=0.6)
    axes.set(xlabel="Weight on mean radius", ylabel="Weight on mean perimeter")


@picture
def unsteady_weights(weights: Array) -> None:
    _, axes = plt.subplots()
    _weight_cloud(axes, weights, color=PURPLE)
    axes.set_title("One point for each resample")


@picture
def steadied_weights(fit: Function, X: Array, y: Array, resamples: Array) -> None:
    _, (whole, close) = plt.subplots(1, 2, figsize=(9.6, 4.2))
    for penalty, color, marker in ((0, PURPLE, "o"), (0.3, GREEN, "s"), (10, "black", "x")):
        weights = [_numbers(fit(X[rows], y[rows], penalty)) for rows in resamples]
        _weight_cloud(whole, weights, color=color, marker=marker, label=f"Penalty {penalty}")
    _weight_cloud(close, weights, color=color, marker=marker)
    reach = 1.3 * np.abs(weights)[:, 1:].max()
    close.set(xlim=(0, reach), ylim=(0, reach))
    for axes in (whole, close):
        draw_boundary(axes, (1, -1), 0, color=GRAY, linestyle=":", label="Equal weights")
    whole.set_title("One point for each resample")
    close.set_title(f"Penalty {penalty}, close up")
    _legend_beside(close, *whole.get_legend_handles_labels())


@picture
def weight_bars(
    plain_fit: Function, ridge_fit: Function, penalty: float, X: Array, y: Array, labels: list[str]
) -> None:
    plain, ridge = plain_fit(X, y.copy()), ridge_fit(X, y, penalty)
    _, axes = plt.subplots(figsize=(6.4, 8))
    places = np.arange(len(labels))
    for place in places[::2]:
        axes.axhspan(place - 0.5, place + 0.5, color=GRAY, alpha=0.08, linewidth=0)
    axes.barh(places - 0.2, _numbers(plain)[1:], 0.4, color=PURPLE, label="No penalty")
    axes.barh(
        places + 0.2,
        _numbers(ridge)[1:],
        0.4,
        color="black",
        label=f"Penalty {_numbers(penalty).item():g}",
    )
    axes.set_yticks(places, labels)
    for label in axes.get_yticklabels():
        label.set_fontweight("bold" if label.get_text() in SIZES else "normal")
    axes.axvline(0, color=GRAY, linewidth=0.6)
    axes.set(xlabel="Weight, for features in standard units", ylabel="Feature")
    axes.set_ylim(len(labels), -1)
    _legend_beside(axes)
