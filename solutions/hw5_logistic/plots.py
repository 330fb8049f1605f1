"""Plots for this homework. You do not need to read or change this file."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from datascience import Table
from drawing import (
    BLUE,
    GRAY,
    GREEN,
    ORANGE,
    PURPLE,
    SKY,
    draw_boundary,
    picture,
    scatter_classes,
    use_course_style,
)
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap

__all__ = ["use_course_style"]

Array = np.ndarray
Function = Callable[..., Any]

CLASSES = ("Class 0", "Class 1")
GROUPS = ("Control (class 0)", "Trained (class 1)")
SHADES = LinearSegmentedColormap.from_list("classes", ["#9CC8E2", "white", "#F0BE96"])
LINES = ((GREEN, "--"), ("black", "-"), (PURPLE, "-."))


def _numbers(answer: Any) -> Array:
    if answer is None or answer is ...:
        raise ValueError("a function has no result yet")
    return np.asarray(answer, dtype=float)


def _panels(count: int, width: float = 9.6, height: float = 4, **options: Any) -> Any:
    return plt.subplots(1, count, figsize=(width, height), layout="constrained", **options)[1]


def _legend_below(axes: Axes) -> None:
    entries, labels = axes.get_legend_handles_labels()
    plt.gcf().legend(entries, labels, loc="outside lower center", ncols=3, frameon=False)


def _boundary(axes: Axes, weights: Any, **style: Any) -> None:
    bias, *feature_weights = _numbers(weights)
    draw_boundary(axes, feature_weights, -bias, **style)


def _shade(axes: Axes, probability: Function, weights: Any) -> Any:
    """Color the current limits by the probability of class 1."""
    across, up = np.meshgrid(np.linspace(*axes.get_xlim(), 150), np.linspace(*axes.get_ylim(), 150))
    bias, first, second = _numbers(weights)
    heights = _numbers(probability((bias + first * across + second * up).ravel()))
    style: Any = {"cmap": SHADES, "vmin": 0, "vmax": 1, "zorder": 0, "shading": "gouraud"}
    return axes.pcolormesh(across, up, heights.reshape(across.shape), **style)


def _two_back(panels: Any, A: Array, y: Array) -> None:
    for axes in panels:
        scatter_classes(axes, _numbers(A)[:, 1:], y, GROUPS, s=30, alpha=1)
        axes.set(xlim=(-2.6, 2.6), ylim=(-2.6, 2.6), xlabel="Simulated memory (standard units)")
    panels[0].set_ylabel("Simulated 2-back (standard units)")
    _legend_below(panels[0])


@picture
def the_goal() -> None:
    y = np.repeat([0, 1], 40)
    X = np.random.RandomState(1).normal(size=(80, 2)) + np.outer(y - 0.5, [2, 1])
    panels = _panels(2, sharey=True)
    curves = (lambda score: score > 0, lambda score: 0.5 + np.tanh(score / 2) / 2)
    for axes, curve, title in zip(panels, curves, ("Which class?", "How sure?"), strict=True):
        scatter_classes(axes, X, y, CLASSES, alpha=1)
        axes.set(xlim=(-4, 4), ylim=(-3.5, 3.5), xlabel="$x_1$ (made-up points)", title=title)
        shading = _shade(axes, curve, [0, 1.6, 0.8])
        _boundary(axes, [0, 1.6, 0.8], label="Boundary")
    panels[0].set_ylabel("$x_2$")
    plt.colorbar(shading, label="Probability of class 1")
    _legend_below(panels[0])


@picture
def perceptron_passes(train: Function, A: Array, y: Array) -> None:
    panels = _panels(3, height=3.9, sharey=True)
    _two_back(panels, A, y)
    for passes, axes in enumerate(panels, start=1):
        weights = train(A, y, passes)
        _shade(axes, lambda score: 0.25 + (score > 0) / 2, weights)
        _boundary(axes, weights)
        axes.set_title(f"After pass {passes}")


@picture
def mistakes_by_visit(
    train: Function, margins: Function, A: Array, y: Array, eight_A: Array, eight_y: Array
) -> None:
    if np.array_equal(train(A, y, 1), train(A, y, 2)):
        raise ValueError("a perceptron that ignores `passes` may never stop on the eight points")
    problems = (("Simulated two-back data", _numbers(A), y), ("The eight points", eight_A, eight_y))
    for axes, (title, rows, classes) in zip(_panels(2, height=3.4), problems, strict=True):
        # One pass over repeated rows can stop in the middle of a pass over the real ones.
        order, counts = np.tile(np.arange(len(rows)), 5), [len(rows)]
        for visits in range(1, len(order) + 1):
            weights = _numbers(train(rows[order[:visits]], classes[order[:visits]], 1))
            counts.append(int(np.sum(_numbers(margins(weights, rows, classes)) <= 0)))
        axes.step(np.arange(len(counts)) / len(rows), counts, where="post", color=PURPLE)
        axes.set(xlabel="Passes", ylabel="Points with a margin of 0 or less", title=title)
        axes.set_ylim(bottom=-0.03 * len(rows))
        axes.grid(axis="x", alpha=0.4)


@picture
def four_losses(logistic: Function) -> None:
    m = np.linspace(-3, 4, 281)
    heights = _numbers(logistic(m.copy()))
    axes = _panels(1, 6.8, 4.4)
    axes.plot([-3, 0, 0, 4], [1, 1, 0, 0], color=GRAY, linestyle=":", linewidth=2, label="Zero-one")
    axes.plot(m, (1 - m) ** 2, color=PURPLE, linestyle="-.", label="Squared")
    axes.plot(m, np.maximum(0, 1 - m), color=GREEN, linestyle="--", label="Hinge")
    axes.plot(m, heights, color="black", linewidth=2, label="Logistic (yours)")
    axes.axvspan(-3, 0, color=GRAY, alpha=0.08, linewidth=0)
    axes.text(-1.5, 4.7, "Wrong side", ha="right")
    axes.text(1.5, 4.7, "Correct side", ha="center")
    axes.set(xlabel="Margin", ylabel="Loss", xlim=(-3, 4), ylim=(-0.1, 5))
    axes.legend(loc="center left", bbox_to_anchor=(1.02, 0.5))


@picture
def posteriors(posterior: Function) -> None:
    x = np.linspace(-4, 4, 161)
    densities, curves = _panels(2, height=3.6)
    for mean, color, style, name in zip((-1, 1), (BLUE, ORANGE), ("-", "--"), CLASSES, strict=True):
        heights = np.exp(-((x - mean) ** 2) / 2) / np.sqrt(2 * np.pi)
        densities.plot(x, heights, style, color=color, label=name)
    for prior, (color, style) in zip((0.9, 0.5, 0.1), LINES, strict=True):
        heights = _numbers(posterior(x[:, None].copy(), np.array([2.0]), 0, prior))
        curves.plot(x, heights, style, color=color, label=f"Prior {prior}")
    curves.axhline(0.5, color=GRAY, linewidth=0.6)
    densities.set(xlabel="$x$", ylabel="Density", title="Two Gaussians with the same SD")
    curves.set(xlabel="$x$", ylabel="Probability of class 1", title="Your posterior")
    densities.legend()
    curves.legend()


@picture
def step_sizes(descend: Function, loss: Function, A: Array, table: Table) -> None:
    y, original = table.column("Class"), _numbers(A).copy()
    original[:, 1], original[:, 2] = table.columns[:2]
    problems = (
        ("Standard units", A, (0.01, 1, 300)),
        ("Original units", original, (1e-4, 0.01, 1)),
    )
    for axes, (title, rows, sizes) in zip(_panels(2), problems, strict=True):
        for size, (color, style) in zip(sizes, LINES, strict=True):
            with np.errstate(over="ignore"):
                path = [_numbers(descend(rows, y, size, steps)) for steps in range(41)]
                losses = [_numbers(loss(weights, rows, y)) for weights in path]
            axes.semilogy(losses, style, color=color, label=f"Step size {size:g}")
        axes.set(xlabel="Steps", ylabel="Log loss", title=title)
        axes.set_ylim(bottom=0.1)
        if rows is A:
            axes.set_yticks([0.1, 0.2, 0.5, 1, 2])
        axes.yaxis.set_major_formatter("{x:g}")
        axes.legend(loc="upper center", bbox_to_anchor=(0.5, -0.17), ncols=3, fontsize="small")


@picture
def probability_map(probability: Function, weights: Array, A: Array, y: Array) -> None:
    axes = _panels(1, 6.8, 5)
    scatter_classes(axes, _numbers(A)[:, 1:], y, ("Benign", "Malignant"), s=16)
    plt.colorbar(_shade(axes, probability, weights), label="Probability of malignant")
    _boundary(axes, weights, label="Probability 0.5")
    axes.set_xlabel("Worst perimeter (standard units)")
    axes.set_ylabel("Worst concave points (standard units)")
    _legend_below(axes)


@picture
def far_point(descend: Function, A: Array, y: Array, right: Array, typo: Array) -> None:
    A = _numbers(A)
    without = descend(A[:-1], y, 1, 30)
    panels = _panels(2, height=4.2, sharey=True)
    cases = ((typo, 0, "The far point typed as class 0"), (right, 1, "The far point in class 1"))
    for axes, (weights, code, title) in zip(panels[::-1], cases, strict=True):
        scatter_classes(axes, A[:-1, 1:], y, CLASSES)
        axes.scatter(*A[-1, 1:], color=(BLUE, ORANGE)[code], marker="*", s=160)
        axes.annotate("Far point", A[-1, 1:], (0, 10), textcoords="offset points", ha="center")
        axes.set(xlim=(-3, A[-1, 1] + 2), ylim=(-3, 6), title=title)
        axes.set_xlabel("$x_1$ (standard units)")
        _boundary(axes, without, color=SKY, linewidth=5, zorder=0, label="Logistic, 40 points")
        _boundary(axes, weights, label="Logistic, 41 points")
        line = np.linalg.lstsq(A, np.append(y, code) - 0.5, rcond=None)[0]
        _boundary(axes, line, color=PURPLE, linestyle="--", label="Least squares, 41 points")
    panels[0].set_ylabel("$x_2$ (standard units)")
    _legend_below(panels[0])


@picture
def growing_weights(descend: Function, loss: Function, A: Array, y: Array) -> None:
    counts = [1, 3, 10, 30, 100, 300, 1000, 3000]
    path = [_numbers(descend(A, y, 1, steps)) for steps in counts]
    lengths, losses = _panels(2, height=3.4)
    lengths.semilogx(counts, np.linalg.norm(path, axis=1), "o-", color=PURPLE)
    losses.semilogx(counts, [_numbers(loss(weights, A, y)) for weights in path], "o-", color=GREEN)
    for axes, label in ((lengths, "Length of the weight vector"), (losses, "Log loss")):
        axes.set(xlabel="Steps of size 1 (logarithmic axis)", ylabel=label, ylim=(0, None))
        axes.xaxis.set_major_formatter("{x:g}")


@picture
def penalties(fit: Function, probability: Function, A: Array, y: Array) -> None:
    panels = _panels(3, 10.4, 3.9, sharey=True)
    _two_back(panels, A, y)
    for axes, penalty in zip(panels, (0.01, 0.05, 0.2), strict=True):
        weights = fit(A, y, penalty)
        shading = _shade(axes, probability, weights)
        _boundary(axes, weights)
        axes.set_title(f"Penalty {penalty}")
    plt.colorbar(shading, label="Probability of class 1")


@picture
def calibration_groups(measure: Function, p: Array, y: Array) -> None:
    p, ends = _numbers(p), [0, 0.1, 0.5, 0.9, 1]
    sizes = np.bincount(np.digitize(p, ends[1:-1], right=True), minlength=4)
    axes = _panels(1, 8.6, 4.4)
    axes.plot([0, 1], [0, 1], color=GRAY, linestyle=":", label="Perfect calibration")
    styles = zip((BLUE, GREEN, PURPLE, ORANGE), "osD^", strict=True)
    for (low, high), size, (color, marker) in zip(pairwise(ends), sizes, styles, strict=True):
        predicted, observed = _numbers(measure(p, y, low, high))
        label = (
            f"{low} to {high}: {size} tumors\npredicted {predicted:.3f}, observed {observed:.3f}"
        )
        axes.plot(predicted, observed, marker, color=color, markersize=9, label=label)
    axes.set(xlabel="Mean predicted probability", ylabel="Observed proportion malignant")
    axes.legend(loc="center left", bbox_to_anchor=(1.02, 0.5), labelspacing=1.2)


@picture
def thresholds(measure: Function, p: Array, y: Array) -> None:
    p, cuts = _numbers(p), np.arange(1, 20) / 20
    results = np.array([_numbers(measure(p, y, cut)) for cut in cuts])
    axes = _panels(1, 7.6, 4.2)
    axes.plot(cuts, results[:, 0], "o-", color=GREEN, label="Precision")
    axes.plot(cuts, results[:, 1], "^--", color=PURPLE, label="Recall")
    for cut, (precision, recall) in zip(cuts[1::8], results[1::8], strict=True):
        axes.axvline(cut, color=GRAY, linewidth=0.6)
        text = f"Precision {precision:.3f}\nRecall {recall:.3f}"
        axes.text(cut, 1.02, text, ha="center", transform=axes.get_xaxis_transform())
    axes.set(xlabel="Threshold", ylabel="Proportion, on the holdout rows")
    axes.set_xticks(cuts[1::4])
    axes.legend(loc="center left", bbox_to_anchor=(1.02, 0.5))
