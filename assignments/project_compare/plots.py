"""Plots for this project. You do not need to read or change this file."""

import timeit
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from datascience import Table
from drawing import (
    BLUE,
    COLORS,
    GRAY,
    ORANGE,
    draw_arrow,
    picture,
    scatter_classes,
    use_course_style,
)
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap
from matplotlib.patches import Circle, Patch

__all__ = ["use_course_style"]

Function = Callable[..., Any]

DIAGNOSES = ("Benign", "Malignant")
VARIETIES = ("Class 0", "Class 1", "Class 2")
TWO_FEATURES = ("worst perimeter", "worst concave points")
PALE = "#DDDDDD"
MISS_COST = 10
LUCKY_RANGE = (0.32, 0.68)  # holds more than 95% of honest accuracies on the simulated noise
BESIDE: dict[str, Any] = {"loc": "center left", "bbox_to_anchor": (1, 0.5)}


def _result(function: Function, *arguments: Any) -> np.ndarray:
    result = function(*arguments)
    if result is None or any(item is ... for item in np.asarray(result, dtype=object).flat):
        raise ValueError(f"{function.__name__} is not finished")
    return np.asarray(result, dtype=float)


def _cross_validated(
    cross_validate: Function, classifiers: Mapping[str, Function], *data: np.ndarray
) -> np.ndarray:
    predicted = np.array([_result(cross_validate, rule, *data) for rule in classifiers.values()])
    if not np.ptp(predicted):
        raise ValueError("the predictions are all the same")
    return predicted


def _grid(axes: Axes, steps: int = 120) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Points that cover the current limits: their two coordinates, and the same points as rows."""
    across, up = np.meshgrid(
        np.linspace(*axes.get_xlim(), steps), np.linspace(*axes.get_ylim(), steps)
    )
    return across, up, np.column_stack([across.ravel(), up.ravel()])


def _shade(axes: Axes, predict: Function, classes: int, steps: int) -> None:
    across, up, points = _grid(axes, steps)
    predicted = predict(points).reshape(across.shape)
    colors = ListedColormap(COLORS[:classes])
    axes.pcolormesh(
        across, up, predicted, cmap=colors, vmin=0, vmax=classes - 1, alpha=0.15, zorder=0
    )
    for code in np.unique(predicted)[1:]:
        axes.contour(across, up, predicted == code, levels=[0.5], colors="black", linewidths=0.7)


def _scatter_tumors(axes: Axes, train: Table) -> tuple[np.ndarray, np.ndarray]:
    X, y = train.select(*TWO_FEATURES).values, train.column("Class")
    scatter_classes(axes, X, y, DIAGNOSES, s=16)
    axes.set(xlabel=TWO_FEATURES[0].capitalize(), ylabel=TWO_FEATURES[1].capitalize())
    return X, y


@picture
def neighbourhood(distances_to: Function) -> None:
    random = np.random.RandomState(4)
    y = np.arange(24) % 2
    X, point = random.normal(3 + 1.6 * y[:, None], 1.1, (24, 2)), np.array([3.9, 3.7])
    distances = _result(distances_to, point, X)
    reach = np.mean(sorted(distances)[4:6])
    _, axes = plt.subplots(figsize=(6.4, 5))
    for neighbor in X[distances < reach]:
        axes.plot(*np.transpose([point, neighbor]), color=GRAY, linewidth=1, zorder=0)
    axes.add_patch(Circle(tuple(point), reach, fill=False, color=GRAY, linestyle="--"))
    scatter_classes(axes, X, y, ("Class 0", "Class 1"), s=55, alpha=1)
    axes.scatter(point[0], point[1], marker="*", s=170, color="black", label="New point")
    axes.set(xlabel="Feature 1", ylabel="Feature 2", aspect="equal")
    axes.set_title("Five nearest neighbors (made-up data)")
    axes.legend(**BESIDE)


@picture
def race(knn_loop: Function, knn_predict: Function, X: np.ndarray, y: np.ndarray) -> None:
    arguments = X[:100], y[:100], X[100:], 5
    agreed = _result(knn_loop, *arguments) == _result(knn_predict, *arguments)

    def milliseconds(function: Function) -> float:
        return 1000 * min(timeit.repeat(lambda: function(*arguments), number=1, repeat=3))

    _, axes = plt.subplots(figsize=(6.4, 1.8))
    times = [milliseconds(knn_predict), milliseconds(knn_loop)]
    axes.bar_label(axes.barh(["knn_predict", "knn_loop"], times), fmt="%.1f", padding=3)
    axes.set(xlabel="Milliseconds", title=f"They agree on {agreed.sum()} of {agreed.size} rows")


@picture
def spreads(features: Sequence[str], X: np.ndarray) -> None:
    sds, names = zip(*sorted(zip(X.std(axis=0), features, strict=True)), strict=True)
    _, axes = plt.subplots(figsize=(6.4, 3.6))
    axes.plot(sds, names, "o")
    axes.grid(axis="y", color=PALE)
    axes.set(xscale="log", xlabel="SD in raw units (logarithmic scale)")


@picture
def regions(scaled_knn: Function, train: Table) -> None:
    _, panels = plt.subplots(1, 3, figsize=(11, 3.8), sharey=True, layout="constrained")
    for axes, k in zip(panels, (1, 15, 201), strict=True):
        X, y = _scatter_tumors(axes, train)
        _shade(axes, lambda points, X=X, y=y, k=k: _result(scaled_knn, X, y, points, k), 2, 80)
        axes.set_title(f"k = {k}")
        axes.label_outer()
    panels[0].legend(loc="lower right")


@picture
def boundaries(means: Function, lda: Function, least_squares: Function, train: Table) -> None:
    _, axes = plt.subplots()
    X, y = _scatter_tumors(axes, train)
    across, up, points = _grid(axes)
    lines = [("Means", means, ":"), ("LDA", lda, "-"), ("Least squares", least_squares, "--")]
    for name, scorer, style in lines:
        scores = _result(scorer, X, y, points).reshape(across.shape)
        axes.contour(across, up, scores, levels=[0], colors="black", linestyles=style)
        axes.plot([], [], color="black", linestyle=style, label=name)
    axes.legend(**BESIDE)


@picture
def fold_plan(folds: np.ndarray) -> None:
    numbers = np.unique(folds)
    _, axes = plt.subplots(figsize=(8, 2.4))
    cells = folds[:30] == numbers[:, None]
    colors = ListedColormap([PALE, BLUE])
    axes.pcolormesh(np.arange(30), numbers, cells, cmap=colors, edgecolors="white")
    axes.invert_yaxis()
    axes.set(xlabel="Training row (the first 30)", ylabel="Fold set aside", yticks=numbers)
    key = [Patch(color=PALE, label="Known"), Patch(color=BLUE, label="Predicted")]
    axes.legend(handles=key, **BESIDE)


@picture
def fold_accuracies(
    cross_validate: Function,
    contenders: Mapping[str, Function],
    X: np.ndarray,
    y: np.ndarray,
    folds: np.ndarray,
) -> None:
    right = _cross_validated(cross_validate, contenders, X, y, folds) == y
    _, axes = plt.subplots()
    for fold in np.unique(folds):
        # A small sideways shift keeps equal accuracies from hiding each other.
        places = np.arange(len(contenders)) + (fold - folds.mean()) * 0.03
        accuracies = right[:, folds == fold].mean(axis=1)
        axes.plot(places, accuracies, marker="o^svP"[fold % 5], lw=0.9, label=f"Fold {fold}")
    axes.plot(right.mean(axis=1), "D", color="black", markersize=8, label="All folds")
    axes.set_xticks(range(len(contenders)), list(contenders))
    axes.set(xlabel="Classifier", ylabel="Cross-validated accuracy")
    axes.legend(**BESIDE)


@picture
def leak(leaky: Any, honest: Any, y: np.ndarray) -> None:
    _, axes = plt.subplots(figsize=(6.4, 2.4))
    ways = ["Features chosen\ninside each fold", "Features chosen once,\nfrom all rows"]
    accuracies = np.equal([honest, leaky], y).mean(axis=1)
    bars = axes.barh(ways, accuracies, height=0.45, color=[BLUE, ORANGE])
    axes.bar_label(bars, fmt="%.2f", label_type="center", color="white")
    axes.axvline(0.5, color="black", linestyle="--", label="Guessing")
    axes.set(xlim=(0, 1), ylim=(-0.5, 1.5), xlabel="Cross-validated accuracy on simulated noise")
    axes.axvspan(*LUCKY_RANGE, color=PALE, zorder=0, label="Usual range by chance")
    axes.legend(**BESIDE)


@picture
def score_histograms(scores: np.ndarray, y: np.ndarray, threshold: float = 0) -> None:
    if not np.ptp(scores):
        raise ValueError("the scores are all the same")
    _, panels = plt.subplots(2, figsize=(7, 4.2), sharex=True, sharey=True, layout="constrained")
    # One bin ends at the threshold, so that no bar holds both right and wrong predictions.
    width = np.ptp(scores) / 40
    steps = (scores - threshold) / width
    bins = threshold + width * np.arange(np.floor(steps.min()), steps.max() + 1)
    for code, axes in enumerate(panels):
        axes.hist(scores[y == code], bins, color=COLORS[code], edgecolor="white")
        axes.axvline(threshold, color="black", label=f"Threshold {threshold:g}")
        axes.set_ylabel(f"{DIAGNOSES[code]} rows")
    panels[0].set_title("Rows to the right of the line are flagged")
    panels[0].legend(loc="upper right")
    panels[1].set_xlabel("Cross-validated LDA score")


@picture
def roc(roc_points: Function, scores: np.ndarray, y: np.ndarray) -> None:
    false, true = _result(roc_points, scores, y, np.append(-np.inf, np.sort(scores)))
    marks = np.array([-4.0, 0, 4])
    marked = _result(roc_points, scores, y, marks)
    _, (whole, corner) = plt.subplots(1, 2, figsize=(9, 4.2), layout="constrained")
    area = -np.diff(false) @ (true[1:] + true[:-1]) / 2  # numpy 1 has no `trapezoid`
    for axes in (whole, corner):
        axes.plot(false, true, label=f"LDA (area {area:.3f})")
        axes.set(xlabel="False positive rate", ylabel="True positive rate")
    whole.plot([0, 1], [0, 1], color=GRAY, linestyle="--", label="Guessing (area 0.5)")
    whole.set_title("The ROC curve")
    whole.legend(loc="lower right")
    corner.plot(*marked, "o", color="black")
    for mark, place in zip(marks, marked.T, strict=True):
        corner.annotate(f"Threshold {mark:g}", place, xytext=(7, -13), textcoords="offset points")
    corner.set(xlim=(-0.01, marked[0].max() + 0.1), ylim=(marked[1].min() - 0.05, 1.01))
    corner.set_title("Its top left corner")


@picture
def coin_tosses(a: int, b: int) -> None:
    tosses = a + b
    chances = np.polynomial.polynomial.polypow([0.5, 0.5], tosses)
    heads = np.arange(tosses + 1)
    uneven = np.abs(2 * heads - tosses) >= abs(a - b)
    _, axes = plt.subplots(figsize=(7, 3.6))
    axes.bar(heads[~uneven], chances[~uneven], color=PALE, label="More even")
    axes.bar(heads[uneven], chances[uneven], color=ORANGE, label=f"{a} to {b}, or less even")
    axes.set(
        xlabel=f"Rows that only the first classifier gets right, out of {tosses}", xticks=heads
    )
    axes.set(ylabel="Chance under the null hypothesis")
    axes.legend()


def _error_bars(names: Sequence[str], missed: Any, alarms: Any, notes: Sequence[str]) -> Axes:
    _, axes = plt.subplots(figsize=(8, 3.4))
    costs = MISS_COST * missed + alarms
    labels = [
        f"{cost:g} ({misses:g} missed){note}"
        for cost, misses, note in zip(costs, missed, notes, strict=True)
    ]
    axes.barh(
        names, costs - alarms, color=ORANGE, hatch="//", label=f"Misses (cost {MISS_COST} each)"
    )
    bars = axes.barh(
        names, alarms, left=costs - alarms, color=BLUE, label="False alarms (cost 1 each)"
    )
    axes.bar_label(bars, labels, padding=4)
    axes.invert_yaxis()
    axes.set(xlabel="Cost", xlim=(0, 1.5 * max(costs)))
    axes.legend(loc="lower right")
    return axes


@picture
def training_costs(
    cross_validate: Function,
    finalists: Mapping[str, Function],
    X: np.ndarray,
    y: np.ndarray,
    folds: np.ndarray,
) -> None:
    wrong = _cross_validated(cross_validate, finalists, X, y, folds) != y
    axes = _error_bars(list(finalists), wrong @ y, wrong @ (1 - y), [""] * len(finalists))
    axes.set_title(f"Cross-validation on {len(y)} training rows, {y.sum()} of them malignant")


@picture
def verdict(report: Table, names: Sequence[str], p_values: Any, y: np.ndarray) -> None:
    if any(value is ... for value in p_values):
        raise ValueError("p_values is not finished")
    rows = report.take([list(report.column("Classifier")).index(name) for name in names])
    notes = [", P < 0.001" if value < 0.001 else f", P = {value:.3f}" for value in p_values]
    notes[names.index("k-NN")] = ""
    axes = _error_bars(names, rows.column("Missed"), rows.column("False alarms"), notes)
    axes.set_title(
        f"The holdout: {len(y)} rows, {y.sum()} of them malignant\n"
        "Each P-value compares accuracy, not cost, with that of k-NN"
    )


@picture
def confusion(
    cross_validate: Function, classifier: Function, X: np.ndarray, y: np.ndarray, folds: np.ndarray
) -> None:
    _result(classifier, X, y, X)  # an unfinished `cross_validate` would not call it
    counts = np.zeros((3, 3), dtype=int)
    np.add.at(counts, (y, _result(cross_validate, classifier, X, y, folds).astype(int)), 1)
    _, axes = plt.subplots(figsize=(3.8, 3.8))
    axes.imshow(counts, cmap="Blues")
    for (row, column), count in np.ndenumerate(counts):
        color = "white" if count > counts.max() / 2 else "black"
        axes.text(column, row, str(count), ha="center", va="center", color=color)
    axes.set(xlabel="Predicted class", ylabel="True class", xticks=range(3), yticks=range(3))
    axes.set_title(f"Leave-one-out: {counts.trace()} of {len(y)} correct")


@picture
def fisher_ratio(angle: float) -> None:
    y = np.repeat([0, 1, 2], 40)
    noise = np.random.RandomState(3).normal(size=(120, 2)) @ [[1, 0.9], [0, 0.4]]
    X = noise + np.outer(y - 1, [2, 0.3])
    v = np.array([np.cos(np.radians(angle)), np.sin(np.radians(angle))])
    groups = (X @ v).reshape(3, 40)
    between, within = groups.mean(axis=1).var(), groups.var(axis=1).mean()
    _, (plane, line) = plt.subplots(1, 2, figsize=(10, 4), layout="constrained")
    scatter_classes(plane, X, y, VARIETIES)
    draw_arrow(plane, 3 * v, np.zeros(2))
    plane.set(xlim=(-5, 5), ylim=(-3.5, 3.5), aspect="equal", xlabel="Feature 1")
    plane.set(ylabel="Feature 2", title=f"Made-up points, and $v$ at {angle:g} degrees")
    plane.legend(loc="lower right")
    scatter_classes(line, np.column_stack([groups.ravel(), y]), y, VARIETIES)
    line.plot(groups.mean(axis=1), range(3), "k|", markersize=28)
    line.set_yticks(range(3), VARIETIES)
    line.set(xlim=(-6, 6), ylim=(-0.6, 2.6), xlabel="Projection on $v$ (a bar shows each mean)")
    line.set_title(f"Fisher's ratio: {between:.3f} / {within:.3f} = {between / within:.1f}")


@picture
def wine_projection(fisher_directions: Function, classifier: Function, wine: Table) -> None:
    X, y = wine.drop("Class").values, wine.column("Class")
    projected = X @ _result(fisher_directions, X, y)
    projected = (projected - projected.mean(axis=0)) / projected.std(axis=0)
    _, (raw, best) = plt.subplots(1, 2, figsize=(10, 4.2), layout="constrained")
    scatter_classes(raw, X, y, VARIETIES)
    raw.set(xlabel="Alcohol", ylabel="Malic acid", title="The first two measurements")
    raw.legend()
    scatter_classes(best, projected, y, VARIETIES)
    _shade(best, lambda points: _result(classifier, projected, y, points), 3, 300)
    best.set(xlabel="First direction (standard units)", ylabel="Second direction (standard units)")
    best.set_title("Fisher's two directions")
