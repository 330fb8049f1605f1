"""Plots for this assignment. You do not need to read or change this file."""

from collections.abc import Callable, Sequence
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from datascience import Table
from drawing import (
    BLUE,
    COLORS,
    GRAY,
    GREEN,
    ORANGE,
    PURPLE,
    draw_arrow,
    draw_boundary,
    picture,
    scatter_classes,
)
from drawing import use_course_style as use_course_style
from matplotlib.axes import Axes
from matplotlib.patches import Arc

Array = np.ndarray
Function = Callable[..., Any]

DIAGNOSES = ("Benign", "Malignant")
RAW_LABELS = {"xlabel": "Worst perimeter", "ylabel": "Worst concave points"}
STANDARD_LABELS = {name: f"{text} (standard units)" for name, text in RAW_LABELS.items()}
DASHED: dict[str, Any] = {"color": GRAY, "linestyle": "--", "linewidth": 1}
THICK: dict[str, Any] = {"linewidth": 7, "alpha": 0.5, "solid_capstyle": "butt"}
PAPER = {"facecolor": "white", "edgecolor": "none", "alpha": 0.85, "pad": 1}


def _panels(count: int, width: float, height: float) -> list[Axes]:
    _, grid = plt.subplots(1, count, figsize=(width, height), layout="constrained", squeeze=False)
    return list(grid[0])


def _plane(axes: Axes, xlim: Sequence[float], ylim: Sequence[float], **labels: str) -> None:
    """Use one scale on both axes, so that right angles are drawn correctly."""
    axes.set(xlim=xlim, ylim=ylim, aspect="equal", **{"xlabel": "x", "ylabel": "y", **labels})
    axes.axhline(0, color="0.85", linewidth=0.8, zorder=0)
    axes.axvline(0, color="0.85", linewidth=0.8, zorder=0)


def _tumor_plane(
    axes: Axes, Z: Array, y: Array, names: Sequence[str] = DIAGNOSES, alpha: float = 0.65
) -> None:
    _plane(axes, (-3, 4.8), (-3, 3.4), **STANDARD_LABELS)
    scatter_classes(axes, Z, y, names, s=18, alpha=alpha)


def _legend_below(axes: Axes, columns: int) -> None:
    handles, labels = axes.get_legend_handles_labels()
    axes.figure.legend(handles, labels, loc="outside lower center", ncols=columns, frameon=False)


def _write(axes: Axes, text: str, at: Any, shift: Any, color: str = "black") -> None:
    """`shift` is in printer's points, and the text runs away from `at`."""
    side = ("right", "center", "left")[int(np.sign(shift[0])) + 1]
    place: dict[str, Any] = {"textcoords": "offset points", "ha": side, "va": "center"}
    axes.annotate(text, tuple(at), tuple(shift), color=color, bbox=PAPER, **place)


def _vector(axes: Axes, tip: Any, text: str, shift: Any, color: str = "black") -> None:
    draw_arrow(axes, tip, color=color)
    _write(axes, text, tip, shift, color)


def _join(axes: Axes, start: Any, end: Any, **style: Any) -> None:
    axes.plot(*np.transpose([start, end]), **style)


def _foot(point: Any, direction: Any) -> Array:
    """Found by trigonometry, as it would be with a ruler and a protractor."""
    heading, bearing = np.arctan2(*direction[::-1]), np.arctan2(*point[::-1])
    along = np.hypot(*point) * np.cos(bearing - heading)
    return along * np.array([np.cos(heading), np.sin(heading)])


def _drop(axes: Axes, point: Any, direction: Any, corner: float, **style: Any) -> Array:
    """Draw a perpendicular with its right-angle mark, and return its foot."""
    foot = _foot(point, direction)
    up, back = (corner * side / np.hypot(*side) for side in (point - foot, -foot))
    _join(axes, point, foot, **DASHED, **style)
    axes.plot(*np.transpose([foot + up, foot + up + back, foot + back]), color=GRAY, linewidth=1)
    return foot


def _angle(axes: Axes, first: Any, second: Any, radius: float) -> None:
    start, end = (np.arctan2(y, x) for x, y in (first, second))
    size = 2 * radius
    axes.add_patch(Arc((0, 0), size, size, theta1=np.degrees(start), theta2=np.degrees(end)))
    middle = (start + end) / 2
    x, y = 1.45 * radius * np.cos(middle), 1.45 * radius * np.sin(middle)
    axes.text(x, y, r"$\theta$", ha="center", va="center")


def _line_along(axes: Axes, direction: Any) -> None:
    draw_boundary(axes, (-direction[1], direction[0]), 0, color=GRAY, linewidth=0.8)


def _shade(axes: Axes, classify: Function) -> None:
    """Shade the plane by predicted class."""
    x, y = np.meshgrid(np.linspace(*axes.get_xlim(), 241), np.linspace(*axes.get_ylim(), 240))
    classes = _numbers(classify(np.column_stack([x.ravel(), y.ravel()]))).reshape(x.shape)
    axes.contourf(x, y, classes, [-0.5, 0.5, 1.5, 2.5], colors=COLORS[:3], alpha=0.13, zorder=0)


def _numbers(result: Any) -> Array:
    if result is None or result is ...:
        raise ValueError("a function does not return a value yet")
    return np.asarray(result, dtype=float)


def _two_vectors(axes: Axes, first: Any, second: Any, label: str) -> None:
    """The vectors of classes 0 and 1, which lie along the axes, with their boundary."""
    _shade(axes, lambda grid: grid[:, 1] * second[1] > grid[:, 0] * first[0])
    draw_boundary(axes, np.subtract(second, first), 0, label=label)
    draw_arrow(axes, first)
    draw_arrow(axes, second)


@picture
def dot_product_signs() -> None:
    v = (3, 1)
    cases = {"> 0": (1, 2.5), "= 0": (-0.9, 2.7), "< 0": (-2.5, 1.3)}
    for axes, (sign, p) in zip(_panels(3, 10, 2.9), cases.items(), strict=True):
        _plane(axes, (-3.4, 3.8), (-0.7, 3.5), title=rf"$p \cdot v {sign}$")
        _vector(axes, v, "$v$", (5, 0))
        _vector(axes, p, "$p$", (0, 9), BLUE)
        _angle(axes, v, p, 0.8)


@picture
def one_projection(point: Array, direction: Array) -> None:
    (axes,) = _panels(1, 6.6, 5.4)
    _plane(axes, (-1, 13), (-1, 10), title="The shadow of $p$ on the line through $v$")
    axes.set(xticks=range(13), yticks=range(10))
    axes.grid(color="0.93")
    _line_along(axes, direction)
    foot = _drop(axes, point, direction, 0.4, label="Perpendicular")
    _join(axes, (0, 0), foot, color=ORANGE, label="Scalar projection, $s$", **THICK)
    heading = np.arctan2(*direction[::-1])
    ahead, aside = np.array(
        [[np.cos(heading), np.sin(heading)], [np.sin(heading), -np.cos(heading)]]
    )
    for mark in range(1, 10):
        _join(axes, mark * ahead, mark * ahead + 0.2 * aside, color="black", linewidth=1)
        x, y = mark * ahead + 0.5 * aside
        axes.text(x, y, str(mark), ha="center", va="center", fontsize=9, color=GRAY)
    axes.scatter(foot[0], foot[1], color=ORANGE, s=70, zorder=4, label="Foot")
    _vector(axes, direction, "$v$", (5, -8))
    _vector(axes, point, "$p$", (0, 9), BLUE)
    _angle(axes, direction, point, 1.5)
    axes.legend(loc="lower right")


@picture
def shadows(v: Array, scalar_projection: Function, vector_projection: Function) -> None:
    X = np.array([[4.5, 0.5], [1, 3.5], [3.5, -1.5], [-1, 1.5], [-2, -3]])
    lengths, feet = _numbers(scalar_projection(X, v)), _numbers(vector_projection(X, v))
    plane, ruler = _panels(2, 10, 4.4)
    _plane(plane, (-5, 5.5), (-4, 4.5), title="Vector projections: points in the plane")
    _line_along(plane, v)
    _vector(plane, v, "$v$", (-8, 8))
    plane.scatter(*X.T, color=BLUE, zorder=3, label="Point")
    plane.scatter(*feet.T, color=ORANGE, marker="D", zorder=3, label="Its projection")
    for name, point, foot in zip("ABCDE", X, feet, strict=True):
        _join(plane, point, foot, **DASHED)
        _write(plane, name, point, (6, 0), BLUE)
    plane.legend(loc="upper left")
    ruler.bar_label(ruler.barh(list("ABCDE"), lengths, 0.5, color=ORANGE), fmt="%.2f", padding=3)
    ruler.axvline(0, color=GRAY, linewidth=0.8)
    ruler.set(xlabel="Signed distance along $v$", ylabel="Point", xmargin=0.2)
    ruler.set_title("Scalar projections: one number each")
    ruler.invert_yaxis()


@picture
def two_shadows(clusters: Table) -> None:
    (axes,) = _panels(1, 7.4, 5.4)
    _plane(axes, (-2, 6.3), (-2, 6.3), title="Made-up clusters, and the two scores of a new point")
    X = np.column_stack(clusters.columns[:2])
    scatter_classes(axes, X, clusters.column("Class"), ("Class 0", "Class 1"), alpha=0.65)
    p = np.array([4.6, 2.4])
    for code, (vector, shift) in enumerate([((1, 0), (0, -13)), ((0, 1), (-7, 0))]):
        foot = _drop(axes, p, vector, 0.2)
        score = rf"$p \cdot v_{code} = {foot[code]:.1f}$"
        _join(axes, (0, 0), foot, color=COLORS[code], label=score, **THICK)
        _vector(axes, vector, f"$v_{code}$", shift)
    axes.scatter(
        p[0], p[1], color="black", marker="*", s=150, zorder=4, label="$p$, predicted class 0"
    )
    axes.legend(loc="center left", bbox_to_anchor=(1, 0.5), frameon=False)


@picture
def regions(argmax_classify: Function) -> None:
    v0, v1, v2 = np.array([[1.2, -0.5], [0.5, 1.2], [-1.2, -0.5]])
    choices = {
        "Equal lengths": np.array([v0, v1]),
        "$v_0$ twice as long": np.array([2 * v0, v1]),
        "Three classes": np.array([v0, v1, v2]),
    }
    panels = _panels(3, 10, 3.9)
    for axes, (title, V) in zip(panels, choices.items(), strict=True):
        _plane(axes, (-2.4, 3), (-2.7, 2.7), title=title)
        _shade(axes, lambda grid, V=V: argmax_classify(grid, V))
        for code, tip in enumerate(V):
            shift = [(0, -12), (-7, 3), (-5, -7)][code]
            _vector(axes, tip, f"$v_{code}$", shift, COLORS[code])
            axes.fill([], [], color=COLORS[code], alpha=0.25, label=f"Predicted class {code}")
        if len(V) == 2:
            draw_boundary(axes, V[1] - V[0], 0)
            draw_arrow(axes, V[1], V[0], GRAY)
            _write(axes, "$v_1 - v_0$", 0.75 * V[0] + 0.25 * V[1], (6, 4), GRAY)
        else:
            for between in (v0 + v1, v1 + v2, v2 + v0):
                _join(axes, (0, 0), 9 * between, color="black", linewidth=1.5)
    _legend_below(panels[-1], 3)


@picture
def correlation_matrix(table: Table) -> None:
    _, (matrix, bars) = plt.subplots(
        1, 2, figsize=(10.5, 7.2), width_ratios=[3, 1], sharey=True, layout="constrained"
    )
    r = np.corrcoef(table.columns)
    image = matrix.imshow(r, cmap="PuOr_r", vmin=-1, vmax=1, aspect="auto")
    ticks = range(table.num_columns)
    matrix.set_xticks(ticks, table.labels, rotation=90, fontsize=8)
    matrix.set_yticks(ticks, table.labels, fontsize=8)
    matrix.axvline(table.num_columns - 1.5, color="black", linewidth=1)
    matrix.set_title("Correlations between the 30 features and the class")
    bars.barh(ticks[:-1], r[:-1, -1], color=image.to_rgba(r[:-1, -1]), edgecolor=GRAY, zorder=2)
    bars.set(xlim=(-0.2, 1), xlabel="Correlation with Class", title="The last column")
    bars.grid(color="0.9")
    plt.colorbar(image, ax=bars, label="Correlation, $r$", shrink=0.7, aspect=30)


@picture
def two_features(X: Array, y: Array) -> None:
    (axes,) = _panels(1, 6.4, 4.4)
    scatter_classes(axes, X, y, DIAGNOSES)
    axes.set(title="The training rows, in raw units", **RAW_LABELS)
    axes.legend(loc="lower right")


@picture
def raw_failure(X: Array, y: Array) -> None:
    far, near = _panels(2, 10, 4.9)
    _plane(
        near,
        (-0.5, 2),
        (-0.5, 2),
        title="Close to the origin: there are no tumors here",
        **RAW_LABELS,
    )
    _two_vectors(near, (1, 0), (0, 1), "Boundary, $y = x$")
    _write(near, "$v_0$ (benign)", (1, 0), (6, 0))
    _write(near, "$v_1$ (malignant)", (0, 1), (0, 10))
    _plane(far, (-50, 260), (-50, 260), title="Every tumor is on one side", **RAW_LABELS)
    _shade(far, lambda grid: grid[:, 1] > grid[:, 0])
    scatter_classes(far, X, y, DIAGNOSES)
    draw_boundary(far, (-1, 1), 0, label="Boundary, $y = x$")
    far.text(-25, 200, "Predicted malignant")
    far.text(125, 60, "Predicted benign")
    _legend_below(far, 3)


@picture
def standard_failure(Z: Array, y: Array) -> None:
    (axes,) = _panels(1, 6.6, 5.6)
    _tumor_plane(axes, Z, y)
    _two_vectors(axes, (1, 0), (0, 1), "Boundary, $y = x$")
    _write(axes, "$v_0$", (1, 0), (4, -8))
    _write(axes, "$v_1$", (0, 1), (-6, 6))
    axes.text(-2.7, 2.8, "Predicted malignant")
    axes.text(2.2, -2.6, "Predicted benign")
    axes.set_title("The same two vectors, in standard units")
    _legend_below(axes, 3)


@picture
def projected_tumours(Z: Array, y: Array, v: Array) -> None:
    plane, line = _panels(2, 10.5, 5.2)
    Z, y = _numbers(Z)[:40], y[:40]
    feet = np.array([_foot(point, v) for point in Z])
    low, high = Z.min() - 0.4, Z.max() + 0.4
    _plane(plane, (low, high), (low, high), **STANDARD_LABELS)
    _line_along(plane, v)
    for point, foot, code in zip(Z, feet, y, strict=True):
        _join(plane, point, foot, color=COLORS[code], linestyle="--", linewidth=0.8)
    scatter_classes(plane, Z, y, DIAGNOSES, s=36)
    # Drawn to one side, where it hides no feet.
    start = np.array([high - 1.3, low + 0.2])
    draw_arrow(plane, start + v, start)
    _write(plane, "$v$", start + v / 2, (7, -7))
    plane.set_title("Forty training tumors, projected on $v$")
    along = np.hypot(*feet.T) * np.sign(feet[:, 0] * v[0])
    scatter_classes(line, np.column_stack([along, y]), y, DIAGNOSES, s=60)
    line.set_yticks([0, 1], DIAGNOSES)
    line.set(ylim=(-0.7, 1.7), xlabel="Scalar projection on $v$", ylabel="Class", box_aspect=0.35)
    line.set_title("The same tumors, along $v$")
    _legend_below(plane, 2)


@picture
def threshold_boundary(Z: Array, y: Array, v: Array, scores: Array, t: float) -> None:
    line, plane = _panels(2, 10.5, 4.7)
    scores = _numbers(scores)
    edges = np.histogram_bin_edges(scores, 36).tolist()
    for code, hatch in enumerate(["", "///"]):
        style: dict[str, Any] = {"color": COLORS[code], "alpha": 0.55, "hatch": hatch}
        line.hist(scores[y == code], edges, label=DIAGNOSES[code], **style)
    line.legend(loc="upper right")
    line.axvline(0, **DASHED)
    line.axvline(t, color="black")
    line.set(xlabel="Scalar projection on $v$", ylabel="Training tumors")
    line.set_title("Along $v$, the threshold is a point")
    _tumor_plane(plane, Z, y)
    _line_along(plane, v)
    draw_boundary(plane, v, 0, label="Threshold 0", **DASHED)
    draw_boundary(plane, v, t * np.hypot(*v), label=f"Your threshold, {t:.2f}")
    _vector(plane, v, "$v$", (-8, 6))
    plane.set_title("In the plane, it is a line perpendicular to $v$")
    _legend_below(plane, 4)


@picture
def mirrored_basis(Z: Array, y: Array) -> None:
    before, after = _panels(2, 10.5, 4.9)
    across, up = _numbers(Z).T
    _tumor_plane(before, Z, y, alpha=0.35)
    _vector(before, (-1, 0), "$b_1 = (-1, 0)$", (-4, 8))
    _vector(before, (0, 1), "$b_2 = (0, 1)$", (-6, 8))
    before.set_title("The new basis, drawn in the old coordinates")
    _tumor_plane(after, np.column_stack([-across, up]), y, alpha=0.35)
    after.set(
        xlim=(-2.2, 2.2), ylim=(-1.8, 1.8), xlabel="Steps along $b_1$", ylabel="Steps along $b_2$"
    )
    _two_vectors(after, (1, 0), (0, 0.5), "Boundary")
    _write(after, "$v_0$", (1, 0), (5, 5))
    _write(after, "$v_1$", (0, 0.5), (0, 9))
    after.text(-2.1, -0.6, "Predicted\nmalignant")
    after.text(1.4, 1.3, "Predicted\nbenign")
    after.set_title("The new coordinates, close up, with the two vectors")
    _legend_below(after, 3)


@picture
def mirror_line(Z: Array, mirror_classify: Function, w: Any, slope: float) -> None:
    predicted = _numbers(mirror_classify(np.array(Z)))
    (axes,) = _panels(1, 6.6, 5.6)
    _tumor_plane(axes, Z, predicted, ("Predicted benign", "Predicted malignant"))
    draw_boundary(axes, (-slope, 1), 0, label=f"Your line, $y = {slope:g}x$")
    draw_arrow(axes, 2 * _numbers(w) / np.hypot(*w))
    axes.scatter(
        [], [], color="black", marker=r"$\rightarrow$", s=200, label="Direction of your $w$"
    )
    axes.set_title("Fix two, back in the original coordinates")
    _legend_below(axes, 2)


@picture
def slanted_grid() -> None:
    p = np.array([5.5, 5])
    bases = {
        "The usual basis": ([1, 0], [0, 1], 5.5, 5),
        "A slanted basis": ([2, 1], [1, 2], 2, 1.5),
    }
    panels = _panels(2, 10, 4.7)
    for axes, (title, (*pair, c1, c2)) in zip(panels, bases.items(), strict=True):
        b1, b2 = np.array(pair)
        _plane(axes, (-1, 7.5), (-1, 6), title=f"{title}: $p = {c1}\\,b_1 + {c2}\\,b_2$")
        for step in range(-8, 9):
            for along, other in [(b1, b2), (b2, b1)]:
                ends = step * other - 9 * along, step * other + 9 * along
                _join(axes, *ends, color="0.85", linewidth=0.8, zorder=0)
        _join(axes, (0, 0), c1 * b1, color=GREEN, label="Steps along $b_1$", **THICK)
        _join(axes, c1 * b1, p, color=PURPLE, label="Steps along $b_2$", **THICK)
        _vector(axes, b1, "$b_1$", (0, -14))
        _vector(axes, b2, "$b_2$", (-7, 0))
        axes.scatter(*p, color=BLUE, zorder=3)
        _write(axes, "$p$", p, (0, 11), BLUE)
    _line_along(panels[1], b1)
    _drop(panels[1], p, b1, 0.22, label="A perpendicular gives a different point")
    _legend_below(panels[1], 3)


@picture
def new_coordinates(Z: Array, y: Array, B: Array, coordinates: Function) -> None:
    C = _numbers(coordinates(np.array(Z), B))
    before, after = _panels(2, 10.5, 4.7)
    _tumor_plane(before, Z, y)
    _plane(after, (-3, 4.8), (-3, 3.4), xlabel="Steps along $b_1$", ylabel="Steps along $b_2$")
    scatter_classes(after, C, y, DIAGNOSES, s=18, alpha=0.65)
    for axes, (b1, b2) in [(before, B), (after, np.eye(2))]:
        _line_along(axes, b1)
        _line_along(axes, b2)
        _vector(axes, b1, "$b_1$", (5, 7))
        _vector(axes, b2, "$b_2$", (-5, 7))
    after.set_xlim(right=max(4.8, C[:, 0].max() + 0.3))
    before.set_title("Old coordinates")
    after.set_title("New coordinates")
    _legend_below(after, 2)


@picture
def holdout_comparison(results: Table, Z: Array, y: Array, v: Array, t: float, w: Any) -> None:
    figure = plt.figure(figsize=(11, 6), layout="constrained")
    top, bottom = figure.subfigures(2, 1, height_ratios=[2, 3])
    bars = top.subplots()
    drawn = bars.barh(results.column("Classifier"), results.column("Accuracy"), 0.55, color=GREEN)
    bars.bar_label(drawn, fmt="%.3f", padding=3)
    bars.set(xlim=(0, 1.12), xlabel="Holdout accuracy", title="Five classifiers")
    bars.invert_yaxis()
    boundaries = [((-1, 1), 0), (v, 0), (v, t * np.hypot(*v)), (w, 0)]
    planes = bottom.subplots(1, 4, sharey=True)
    for plane, name, line in zip(planes, results.column("Classifier")[1:], boundaries, strict=True):
        _tumor_plane(plane, Z, y)
        draw_boundary(plane, *line, label="Boundary")
        plane.set(xlabel=RAW_LABELS["xlabel"], ylabel=RAW_LABELS["ylabel"], title=name)
        plane.label_outer()
    bottom.suptitle("The holdout rows, in standard units")
    _legend_below(planes[0], 3)
