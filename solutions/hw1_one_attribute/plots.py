"""Plots for this homework. You do not need to read or change this file."""

import matplotlib.pyplot as plt
import numpy as np
from datascience import Table
from drawing import BLUE, GRAY, GREEN, ORANGE, picture, scatter_classes, use_course_style
from matplotlib.axes import Axes
from matplotlib.transforms import Bbox

__all__ = [
    "confusion",
    "contest",
    "counts",
    "many_splits",
    "mistakes_by_threshold",
    "rule",
    "split",
    "use_course_style",
]

CLASS_NAMES = ("Benign", "Malignant")
CLASS_COLORS = (BLUE, ORANGE)
RATING_LABEL = "Uniformity of Cell Size"


def _new_axes(width: float, height: float) -> Axes:
    return plt.subplots(figsize=(width, height), layout="constrained")[1]


def _legend_above(axes: Axes) -> None:
    axes.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=3, frameon=False)


@picture
def split(train: Table, holdout: Table) -> None:
    sizes = np.array([np.bincount(half["Class"], minlength=2) for half in (holdout, train)])
    axes = _new_axes(6.4, 2.3)
    for code, name in enumerate(CLASS_NAMES):
        sets, left = ["Holdout", "Training"], code * sizes[:, 0]
        bars = axes.barh(sets, sizes[:, code], left=left, color=CLASS_COLORS[code], label=name)
        axes.bar_label(bars, label_type="center", color="white", weight="bold")
    axes.set(xlabel="Number of patients", ylabel="Set")
    _legend_above(axes)


@picture
def counts(table: Table) -> None:
    rows = np.arange(table.num_rows)
    axes = _new_axes(6.4, 4.4)
    for code, name in enumerate(CLASS_NAMES):
        places = rows + 0.4 * code - 0.2
        bars = axes.barh(places, table[str(code)], 0.4, color=CLASS_COLORS[code], label=name)
        axes.bar_label(bars, padding=2, fontsize=8)
    axes.set(xlabel="Number of training patients", ylabel=RATING_LABEL)
    axes.set_yticks(rows, table["Uniformity"])
    axes.invert_yaxis()
    _legend_above(axes)


@picture
def rule(table: Table, threshold: int) -> None:
    classes = table["Class"]
    points = np.column_stack([table["Uniformity"], classes])
    points = points + np.random.RandomState(0).uniform(-0.3, 0.3, points.shape)
    axes = _new_axes(7, 3.6)
    scatter_classes(axes, points, classes, CLASS_NAMES, s=16)
    # Halfway to the next rating, so that the patients rated at the threshold stay on their side.
    line = threshold + 0.5
    axes.axvline(line, color="black", label=f"The rule: above {threshold}")
    axes.text(line - 0.15, 1.5, "predicted benign", ha="right", color=GRAY)
    axes.text(line + 0.15, 1.5, "predicted malignant", ha="left", color=GRAY)
    axes.set_yticks([0, 1], CLASS_NAMES)
    axes.set(xticks=range(1, 11), ylim=(-0.45, 1.7), ylabel="Actual class")
    axes.set_xlabel(f"{RATING_LABEL} (training patients, spread out so that all are visible)")
    _legend_above(axes)


@picture
def mistakes_by_threshold(table: Table) -> None:
    benign, malignant = (np.bincount(table["Uniformity"], table[code], 11) for code in "01")
    missed, alarms = malignant.cumsum()[1:10], benign.sum() - benign.cumsum()[1:10]
    axes, places = _new_axes(7, 4.4), range(1, 10)
    axes.bar(places, missed, color=ORANGE, label="Missed cancers")
    bars = axes.bar(places, alarms, bottom=missed, color=BLUE, label="False alarms")
    axes.bar_label(bars, [f"{total:.0f}" for total in missed + alarms], padding=2)
    lines = {"Threshold": places, "Missed cancers": missed, "False alarms": alarms}
    cells = [[f"{count:.0f}" for count in line] for line in lines.values()]
    below = Bbox.from_bounds(0, -0.31, 1, 0.27)
    axes.table(cells, rowLabels=list(lines), cellLoc="center", bbox=below)
    axes.set(xticks=[], xlim=(0.5, 9.5))
    axes.set_xlabel(f"Threshold on {RATING_LABEL}", labelpad=70)
    axes.set(ylabel="Mistakes on the training set", ylim=(0, 1.1 * max(missed + alarms)))
    _legend_above(axes)


@picture
def contest(table: Table) -> None:
    entries = sorted(
        zip(table["Training accuracy"], table["Attribute"], table["Threshold"], strict=True)
    )
    scores = [score for score, _, _ in entries]
    axes = _new_axes(7, 3.8)
    axes.plot(scores, [f"{name} above {cut:g}" for _, name, cut in entries], "o", color=GREEN)
    axes.grid(axis="y", linestyle=":")
    axes.set(xlabel="Training accuracy", ylabel="Predict malignant if")
    axes.set_xlim(min(scores) - 0.03, 1)


@picture
def confusion(matrix: np.ndarray) -> None:
    cells = np.asarray(matrix, dtype=float)
    names = [
        ["true negatives, TN", "false positives, FP\n(false alarms)"],
        ["false negatives, FN\n(missed cancers)", "true positives, TP"],
    ]
    axes = _new_axes(5.4, 3.6)
    axes.imshow(cells, cmap="Blues", vmin=0, aspect="auto")
    for (row, column), count in np.ndenumerate(cells):
        color = "white" if count > 0.6 * cells.max() else "black"
        text = f"{count:g}\n{names[row][column]}"
        axes.text(column, row, text, ha="center", va="center", color=color, fontsize=12)
    axes.set_xticks([0, 1], CLASS_NAMES)
    axes.set_yticks([0, 1], CLASS_NAMES)
    axes.spines[:].set_visible(True)
    axes.set(xlabel="Predicted class", ylabel="Actual class", title="The holdout patients")


@picture
def many_splits(accuracies: list[float], yours: float) -> None:
    values = np.asarray(accuracies, dtype=float)
    # An accuracy is a whole number of patients out of 342, so each gets a bar of its own.
    edges = np.arange(values.min() - 0.5 / 342, values.max() + 1 / 342, 1 / 342)
    axes = _new_axes(6.4, 3.8)
    label = f"Mean {values.mean():.3f}, SD {values.std():.3f}"
    axes.hist(
        values, edges.tolist() if len(edges) < 100 else 20, color=GREEN, rwidth=0.9, label=label
    )
    axes.axvline(yours, color="black", linestyle="--", label=f"Your own split: {yours:.3f}")
    axes.set(xlabel="Holdout accuracy", ylabel="Number of splits")
    axes.locator_params(axis="y", integer=True)
    _legend_above(axes)
