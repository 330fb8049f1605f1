"""Plots for Homework 3. You do not need to read or change this file."""

import itertools
from collections.abc import Callable, Sequence
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from datascience import Table
from drawing import (
    COLORS,
    GRAY,
    GREEN,
    MARKERS,
    PURPLE,
    draw_arrow,
    draw_boundary,
    picture,
    scatter_classes,
    use_course_style,
)
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap
from matplotlib.patches import Patch
from mpl_toolkits.mplot3d.art3d import Poly3DCollection

__all__ = ["use_course_style"]

Array = np.ndarray
Function = Callable[..., Any]

GROUPS = ("Control (class 0)", "Trained (class 1)")
MEMORY_RANGE, TASK_RANGE = (36, 82), (32, 78)


def _numbers(result: Any) -> Array:
    if result is None or any(item is ... for item in np.ravel(result)):
        raise ValueError("A function is not written yet.")
    return np.asarray(result, dtype=float)


def _pair(result: Any) -> tuple[Array, float]:
    vector, number = result
    return _numbers(vector), _numbers(number).item()


def _panels(count: int = 1, size: tuple[float, float] | None = None) -> list[Axes]:
    size = size or (4.9 * count + 0.6, 5.8)
    return list(plt.subplots(1, count, figsize=size, layout="constrained", squeeze=False)[1][0])


def _legend(columns: int = 3) -> None:
    """One legend below all the panels, where it hides no point."""
    figure = plt.gcf()
    entries: dict[str, Any] = {}
    for axes in figure.axes:
        handles, labels = axes.get_legend_handles_labels()
        entries.update(zip(labels, handles, strict=True))
    figure.legend(
        entries.values(), entries.keys(), loc="outside lower center", ncols=columns, frameon=False
    )


def _people(axes: Axes, X: Array, y: Array, title: str) -> None:
    scatter_classes(axes, X, y, GROUPS, s=34, alpha=0.9, zorder=3)
    axes.set(xlim=MEMORY_RANGE, ylim=TASK_RANGE, aspect="equal", title=title)
    axes.set(xlabel="Memory result (simulated)", ylabel="2-back result (simulated)")


def _draw_means(axes: Axes, means: Array) -> None:
    style: dict[str, Any] = {"marker": "X", "s": 110, "edgecolors": "white", "zorder": 4}
    axes.scatter(means[:, 0], means[:, 1], color="black", label="Class means", **style)


def _shade(axes: Axes, predict: Function, cells: int = 60, zoom: int = 8) -> None:
    # `predict` may loop over its points, so only cells on a border are asked about in detail.
    def classes_at(across: Array, up: Array) -> Array:
        return _numbers(predict(np.column_stack([across.ravel(), up.ravel()]))).reshape(up.shape)

    def grid(steps: int) -> tuple[Array, ...]:
        return np.meshgrid(np.linspace(*MEMORY_RANGE, steps), np.linspace(*TASK_RANGE, steps))

    corners = np.lib.stride_tricks.sliding_window_view(classes_at(*grid(cells + 1)), (2, 2))
    classes = np.kron(corners[:, :, 0, 0], np.ones((zoom, zoom)))
    border = np.kron(np.ptp(corners, axis=(2, 3)), np.ones((zoom, zoom))) > 0
    if border.any():
        classes[border] = classes_at(*(values[border] for values in grid(cells * zoom)))
    style: dict[str, Any] = {"cmap": ListedColormap(COLORS[:2]), "vmin": 0, "vmax": 1}
    extent = (*MEMORY_RANGE, *TASK_RANGE)
    axes.imshow(classes, origin="lower", extent=extent, alpha=0.13, **style)


def _ellipse(axes: Axes, center: Array, covariance: Array, reach: float = 2, **style: Any) -> None:
    # Stretch a unit circle, so that the shape is right even when the axes differ in scale.
    variances, directions = np.linalg.eigh(covariance)
    angles = np.linspace(0, 2 * np.pi, 200)
    circle = np.column_stack([np.cos(angles), np.sin(angles)])
    outline = center + reach * (circle * np.sqrt(variances)) @ directions.T
    axes.plot(*outline.T, **{"linewidth": 1.5, **style})


@picture
def simulated_marks(X: Array, y: Array) -> None:
    (axes,) = _panels()
    _people(axes, X, y, "Thirty simulated people")
    _legend()


@picture
def nearest_regions(find_means: Function, nearest: Function, X: Array, y: Array) -> None:
    means, (axes,) = _numbers(find_means(X, y)), _panels()
    _shade(axes, lambda points: nearest(points, means))
    _people(axes, X, y, "Shaded by the nearer mean")
    _draw_means(axes, means)
    _legend()


@picture
def rule_regions(fit: Function, classify: Function, X: Array, y: Array) -> None:
    (w, c), (axes,) = _pair(fit(X, y)), _panels()
    _shade(axes, lambda points: classify(points, w, c))
    _people(axes, X, y, "The mean classifier as a linear rule")
    draw_boundary(axes, w, c, label=r"$w \cdot x = c$")
    start = np.array([40, (c - 40 * w[0]) / w[1]])
    tip = start + 9 * w / np.hypot(*w)
    draw_arrow(axes, tip, start)
    axes.annotate("direction of $w$", tip, xytext=(-12, 5), textcoords="offset points")
    _legend()


@picture
def round_bells() -> None:
    above, along = _panels(2, (10.4, 4.4))
    means, line = np.array([[-1.5, 0], [1.5, 0]]), np.linspace(-5, 5, 300)
    for code, mean in enumerate(means):
        for reach in (0.5, 1, 1.5, 2, 2.5):
            _ellipse(above, mean, np.eye(2), reach, color=COLORS[code], alpha=1.1 - reach / 3)
        height = np.exp(-((line - mean[0]) ** 2) / 2) / (2 * np.pi)
        along.plot(line, height, ("-", "-.")[code], color=COLORS[code], label=f"Class {code}")
    _draw_means(above, means)
    for axes in (above, along):
        axes.axvline(0, color="black", linewidth=1.5, label="Equally likely")
    above.set(xlabel="$x_1$", ylabel="$x_2$", aspect="equal", title="Contours, seen from above")
    along.set(xlabel="$x_1$", ylabel="Density", title="A slice through both means")
    _legend(4)


@picture
def leave_one_out_scheme(rows: int = 6) -> None:
    (axes,) = _panels(size=(5.2, 3.6))
    colors, numbers = ("#DDDDDD", GREEN), np.arange(rows)
    axes.pcolormesh(numbers, numbers, np.eye(rows), cmap=ListedColormap(colors), ec="white", lw=3)
    axes.set(
        xlabel="Row $i$", ylabel="Iteration of the loop", title=f"Leave-one-out with {rows} rows"
    )
    axes.set(xticks=numbers, yticks=numbers, ylim=(rows - 0.5, -0.5))
    axes.grid(False)
    handles = [Patch(color=color) for color in colors]
    labels = ["Used to fit the rule", "Left out, then predicted"]
    plt.gcf().legend(handles, labels, loc="outside lower center", ncols=2, frameon=False)


@picture
def accuracy_on_noise(fit: Function, classify: Function, left_out: Function) -> None:
    random, y, widths = np.random.RandomState(0), np.repeat([0, 1], 15), [1, 3, 10, 30, 100, 300]
    samples = [random.normal(size=(len(y), width)) for width in widths for _ in range(40)]
    curves = {
        "Training accuracy": ([classify(X, *_pair(fit(X, y))) for X in samples], "s-", PURPLE),
        "Leave-one-out accuracy": ([left_out(fit, X, y) for X in samples], "o-", GREEN),
    }
    (axes,) = _panels(size=(6.4, 4.2))
    for label, (predictions, line, color) in curves.items():
        right = np.equal(_numbers(predictions), y).reshape(len(widths), -1)
        axes.semilogx(widths, np.average(right, axis=1), line, color=color, label=label)
    axes.axhline(0.5, color=GRAY, linestyle=":", label="Tossing a coin")
    axes.set(xlabel="Number of features", ylabel="Accuracy, averaged over 40 samples")
    axes.set(ylim=(0.3, 1.03), title="The mean classifier on simulated noise")
    axes.set_xticks(widths, map(str, widths))
    axes.minorticks_off()
    _legend()


@picture
def missed_rows(missed: Table, fit: Function, X: Array, y: Array) -> None:
    (axes,) = _panels(size=(5.5, 6))
    _people(axes, X, y, "Where the mean classifier goes wrong")
    draw_boundary(axes, *_pair(fit(X, y)), label="Mean classifier, fitted to all 30")
    draw_boundary(axes, (-0.9, 1), 1.2, color=GRAY, linestyle="--", label="A separating line")
    rings: dict[str, Any] = {"s": 170, "facecolors": "none", "edgecolors": "black", "lw": 1}
    axes.scatter(missed["Memory"], missed["2-Back"], label="Missed when left out", **rings)
    _legend(2)


@picture
def covariance_ellipses(find_means: Function, pool: Function, X: Array, y: Array) -> None:
    means, covariance = _numbers(find_means(X, y)), _numbers(pool(X, y))
    total, pooled = _panels(2)
    _people(total, X, y, "Total covariance, around the overall mean")
    _ellipse(total, np.average(X, axis=0), np.cov(X.T, ddof=0), color=GRAY)
    total.plot(*np.average(X, axis=0), "P", color=GRAY, markersize=9, label="Overall mean")
    _people(pooled, X, y, "Pooled covariance, around each class mean")
    for code, mean in enumerate(means):
        _ellipse(pooled, mean, covariance, color=COLORS[code])
    _draw_means(pooled, means)
    _legend(4)


@picture
def likelier_regions(
    find_means: Function, pool: Function, likelier: Function, X: Array, y: Array
) -> None:
    means = _numbers(find_means(X, y))
    shapes = {"Identity covariance": np.eye(2), "Pooled covariance": _numbers(pool(X, y))}
    for axes, (title, shape) in zip(_panels(2), shapes.items(), strict=True):
        _shade(axes, lambda points, shape=shape: likelier(points, means, shape))
        _people(axes, X, y, f"{title}: the more likely class")
        for code, reach in itertools.product((0, 1), (1, 2)):
            label = f"Contours of class {code}"
            _ellipse(axes, means[code], shape, reach, color=COLORS[code], linewidth=1, label=label)
    _legend(4)


@picture
def rematch(mean_fit: Function, lda_fit: Function, left_out: Function, X: Array, y: Array) -> None:
    fits = {"Mean classifier": mean_fit, "LDA": lda_fit}
    for axes, (name, fit) in zip(_panels(2, (10.4, 3.2)), fits.items(), strict=True):
        w, c = _pair(fit(X, y))
        right = np.count_nonzero(np.equal(_numbers(left_out(fit, X, y)), y))
        length = np.hypot(*w)
        scatter_classes(axes, np.column_stack([np.inner(X, w) / length, y]), y, GROUPS, s=45)
        axes.axvline(c / length, color="black", linewidth=1.5, label="Boundary")
        axes.set_xlabel(r"Scalar projection, $w \cdot x \,/\, \Vert w \Vert$")
        axes.set(ylabel="Class", yticks=[0, 1])
        axes.set(ylim=(-0.7, 1.7), title=f"{name}: {right} of {len(y)} correct when left out")
    _legend()


def _slice_of_box(w: Array, c: float, low: Array, high: Array) -> Array:
    """The corners, in order, of the polygon in which a plane cuts a box."""
    crossings = []
    for start, end in itertools.combinations(itertools.product(*zip(low, high, strict=True)), 2):
        step, (before, after) = np.subtract(end, start), np.inner([start, end], w) - c
        if np.count_nonzero(step) == 1 and (before < 0) != (after < 0):
            crossings.append(start + step * before / (before - after))
    if not crossings:
        raise ValueError("The plane is far from all the points.")
    spokes = np.array(crossings) - np.mean(crossings, axis=0)
    angles = np.arctan2(np.cross(spokes[0], spokes) @ w, spokes @ spokes[0])
    return np.array(crossings)[np.argsort(angles)]


@picture
def separating_plane(w: Any, c: float, X: Array, y: Array) -> None:
    w, c = _pair((w, c))
    low, high = X.min(axis=0) - 0.5, X.max(axis=0) + 0.5
    names, numbers = ("Control (class 0)", "Treated (class 1)"), np.arange(1, len(X) + 1)
    figure = plt.figure(figsize=(11, 5), layout="constrained")
    space: Any = figure.add_subplot(1, 2, 1, projection="3d", proj_type="ortho")
    corners = _slice_of_box(w, c, low, high)
    look: dict[str, Any] = {"facecolor": GRAY, "edgecolor": "black", "alpha": 0.2, "lw": 1}
    space.add_collection3d(Poly3DCollection([corners], **look))
    for code in (0, 1):
        style = {"color": COLORS[code], "marker": MARKERS[code], "depthshade": False}
        space.scatter(*X[y == code].T, s=30, **style)
    for number, (across, back, up) in zip(numbers, X, strict=True):
        space.plot([across] * 2, [back] * 2, [low[2], up], ":", color=GRAY, linewidth=0.8)
        space.text(across - 0.15, back, up, str(number), ha="right", va="center", zorder=10)
    space.set(xlim=(low[0], high[0]), ylim=(low[1], high[1]), zlim=(low[2], high[2]))
    space.set(xticks=range(5), yticks=range(3), zticks=range(3))
    space.set(xlabel="A", ylabel="B", zlabel="C", title="The plane", facecolor="white")
    space.set_box_aspect(high - low, zoom=0.95)
    space.view_init(26, -62)  # from here, no edge of LDA's plane crosses a point

    sides = figure.add_subplot(1, 2, 2)
    # Matplotlib 3.7 cannot put the plane itself in a legend.
    sides.fill([], [], label=r"The plane $w \cdot x = c$", **look)
    scatter_classes(sides, np.column_stack([np.inner(X, w), numbers]), y, names, s=40, alpha=1)
    sides.axvline(c, color="black", linewidth=1, label="Threshold $c$")
    sides.set(xlabel=r"Score, $w \cdot x$", ylabel="Point", yticks=numbers)
    sides.set(ylim=(len(X) + 0.5, 0.5), title="Scores above the threshold get class 1")
    _legend(4)


@picture
def geometry(unit_form: Function, distance_to: Function) -> None:
    w, c, points = np.array([1.0, 2.0]), 5.0, np.array([[4.5, 3], [2.6, -0.5], [-0.5, 3.8]])
    (normal, offset), distances = _pair(unit_form(w, c)), _numbers(distance_to(points, w, c))
    (axes,) = _panels(size=(6.2, 5.6))
    axes.set(xlim=(-1.5, 5.5), ylim=(-1.2, 4.4), aspect="equal", xlabel="$x_1$", ylabel="$x_2$")
    axes.set_title("Normal, offset and signed distances")
    draw_boundary(axes, w, c, label=r"$w \cdot x = c$")
    foot = offset * normal
    axes.plot([0, foot[0]], [0, foot[1]], color=GREEN, lw=2, label=f"Offset $b$ = {offset:.2f}")
    axes.plot(0, 0, "s", color=GREEN)
    draw_arrow(axes, foot + normal, foot)
    for text, place in (("origin", np.zeros(2)), ("unit normal $u$", foot + normal)):
        axes.annotate(text, (place[0], place[1]), xytext=(8, -2), textcoords="offset points")
    for point, distance in zip(points, distances, strict=True):
        axes.plot(*np.transpose([point, point - distance * normal]), ":", color=GRAY, lw=1.5)
        axes.annotate(f"{distance:+.2f}", point, xytext=(8, -2), textcoords="offset points")
    sides = ("Side of class 0", "Side of class 1")
    scatter_classes(axes, points, distances > 0, sides, s=60, alpha=1, zorder=3)
    _legend(2)


@picture
def tumours(mean_fit: Function, lda_fit: Function, table: Table, labels: Sequence[str]) -> None:
    X, y = np.column_stack([table[label] for label in labels]), table["Class"]
    (axes,) = _panels(size=(6.8, 5.6))
    scatter_classes(axes, X, y, ("Benign (class 0)", "Malignant (class 1)"), alpha=0.5)
    clouds = [X[y == code].T for code in (0, 1)]
    centers = np.array([np.average(cloud, axis=1) for cloud in clouds])
    for code, cloud in enumerate(clouds):
        _ellipse(axes, centers[code], np.cov(cloud), color=COLORS[code])
    axes.plot(*centers.T, color="black", linestyle=":")
    _draw_means(axes, centers)
    draw_boundary(axes, *_pair(mean_fit(X, y)), color=GRAY, linestyle="--", label="Mean classifier")
    draw_boundary(axes, *_pair(lda_fit(X, y)), label="LDA")
    axes.set(xlabel=labels[0], ylabel=labels[1], title="The training rows, in their original units")
    _legend()
