"""Reference code that several assignments' hidden tests share. Students never get this file."""

import csv
import functools
from pathlib import Path

import numpy as np

Array = np.ndarray
Rule = tuple[Array, float]  # (w, c): class 1 where w . x > c


@functools.cache
def read_columns(file: str) -> dict[str, Array]:
    """A data file, which the autograder zip keeps beside this module."""
    with Path(__file__).with_name(file).open(newline="", encoding="utf-8") as text:
        labels, *rows = csv.reader(text)
    return dict(zip(labels, np.array(rows, dtype=float).T, strict=True))


@functools.cache
def read_data(file: str, *features: str) -> tuple[Array, Array]:
    """X and y, with the named features or else all of them."""
    columns = read_columns(file)
    chosen = features or [label for label in columns if label not in ("ID", "Class")]
    return np.column_stack([columns[label] for label in chosen]), columns["Class"].astype(int)


def random_groups(
    random: np.random.RandomState, sizes: list[int], width: int
) -> tuple[Array, Array]:
    """Shuffled, overlapping Gaussian classes, each with a mean and a covariance of its own."""
    offset = random.normal(0, 3, width)
    groups = [
        random.normal(size=(size, width)) @ (np.eye(width) + random.normal(0, 0.5, (width, width)))
        + random.normal(offset, 1)
        for size in sizes
    ]
    order = random.permutation(sum(sizes))
    return np.vstack(groups)[order], np.repeat(np.arange(len(sizes)), sizes)[order]


def standard_units(X: Array, fitted_on: Array) -> Array:
    return (X - fitted_on.mean(axis=0)) / fitted_on.std(axis=0)


def class_means(X: Array, y: Array) -> Array:
    """One row for each class, in order."""
    return np.array([X[y == code].mean(axis=0) for code in range(int(y.max()) + 1)])


def pooled_covariance(X: Array, y: Array) -> Array:
    """Within-class scatter, divided by the number of rows."""
    centered = X - class_means(X, y)[y]
    return centered.T @ centered / len(X)


def midpoint_rule(w: Array, means: Array) -> Rule:
    return w, float(w @ (means[0] + means[1]) / 2)


def mean_rule(X: Array, y: Array) -> Rule:
    means = class_means(X, y)
    return midpoint_rule(means[1] - means[0], means)


def lda_rule(X: Array, y: Array) -> Rule:
    means = class_means(X, y)
    return midpoint_rule(np.linalg.solve(pooled_covariance(X, y), means[1] - means[0]), means)


def with_ones(X: Array) -> Array:
    return np.column_stack([np.ones(len(X)), X])


def least_squares_weights(X: Array, y: Array) -> Array:
    """Bias first, for targets -1 and +1."""
    return np.linalg.lstsq(with_ones(X), 2.0 * y - 1, rcond=None)[0]


def classify(X: Array, w: Array, c: float) -> Array:
    return (X @ w > c).astype(int)
