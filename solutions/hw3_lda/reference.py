"""Expected values and hidden inputs."""

import functools
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from checks import Answer
from linear import (
    Array,
    Rule,
    class_means,
    classify,
    lda_rule,
    mean_rule,
    midpoint_rule,
    random_groups,
    read_columns,
    read_data,
)

TERM_SEED = 0

Fit = Callable[[Array, Array], Rule]
Classify = Callable[[Array, Array, float], Array]
Columns = dict[str, Array]

# No hidden point is nearer to a boundary than this, planted ties apart.
MARGIN = 1e-3
TOP_TWO = ("worst perimeter", "worst concave points")
TRAINING_ROWS = 380

X_8 = np.array(
    [[1, 2, 1], [2, 1, 0], [1, 1, 1], [0, 0, 2], [3, 1, 1], [4, 1, 1], [0, 2, 0], [1, 0, 2]], float
)
Y_8 = np.repeat([0, 1], 4)


def scatter_about(X: Array, y: Array, means: Array) -> Array:
    gaps = X - means[y]
    return gaps.T @ gaps


def rule_from(means: Array, covariance: Array) -> Rule:
    return midpoint_rule(np.linalg.solve(covariance, means[1] - means[0]), means)


def log_density(x: Array, mean: Array, covariance: Array) -> float:
    squared_distance = (x - mean) @ np.linalg.solve(covariance, x - mean)
    return -(squared_distance + np.linalg.slogdet(2 * np.pi * covariance)[1]) / 2


def unit_rule(w: Array, c: float) -> Rule:
    length = float(np.linalg.norm(w))
    return w / length, c / length


def signed_distance(X: Array, w: Array, c: float) -> Array:
    return (X @ w - c) / np.linalg.norm(w)


def leave_one_out(fit: Fit, X: Array, y: Array, apply: Classify = classify) -> Array:
    rules = (fit(np.delete(X, row, axis=0), np.delete(y, row)) for row in range(len(X)))
    return np.concatenate([apply(X[[row]], *rule) for row, rule in enumerate(rules)])


def sort_rows(answer: Answer, *labels: str) -> Answer:
    """A table, whatever the order of its rows."""
    keys = [answer.column(label).array(None) for label in labels]
    answer.value = answer.table().take(np.lexsort(keys[::-1]))
    return answer


def scale_of(w: Answer, right: Array) -> float:
    """The student's choice of scale. Weights in any other direction fail."""
    w.proportional_to(right)
    return float(w.array(len(right)) @ right / (right @ right))


# Hidden inputs


def _all_tell_apart(*predictions: Array) -> bool:
    """Each holds both classes, and no two are alike."""
    distinct = {tuple(map(int, classes)) for classes in predictions}
    return len(distinct) == len(predictions) and all(len(set(item)) == 2 for item in distinct)


@functools.cache
def unequal_groups() -> list[tuple[Array, Array]]:
    """The classes differ in size and covariance, and each is the larger one once."""
    random = np.random.RandomState([TERM_SEED, 1])
    return [random_groups(random, [17, 6], 3), random_groups(random, [8, 19], 5)]


class Bells(NamedTuple):
    points: Array
    means: Array
    covariance: Array

    @property
    def nearest_rule(self) -> Rule:
        return rule_from(self.means, np.eye(len(self.covariance)))

    @property
    def likelier_rule(self) -> Rule:
        return rule_from(self.means, self.covariance)


def _draw_bells(random: np.random.RandomState, tie: bool) -> Bells:
    if tie:
        # Whole numbers and powers of 4 keep the tie exact, whichever formula is used.
        center, half_gap = random.randint(-5, 6, (2, 3)).astype(float)
        offsets = random.randint(-6, 7, (15, 3)).astype(float)
        offsets[random.randint(len(offsets))] = 0
        covariance = np.diag(random.permutation([1.0, 4.0, 16.0]))
    else:
        center, half_gap = random.normal(0, 3, 4), random.normal(0, 1, 4)
        offsets, mixing = random.normal(0, 2, (20, 4)), random.normal(size=(4, 4))
        covariance = mixing @ mixing.T + np.eye(4)
    return Bells(center + offsets, np.array([center - half_gap, center + half_gap]), covariance)


@functools.cache
def bells(tie: bool) -> Bells:
    """Points on which the usual wrong methods go wrong. With `tie`, one is the midpoint."""
    random = np.random.RandomState([TERM_SEED, 2, tie])
    while True:
        points, means, covariance = drawn = _draw_bells(random, tie)
        rules = drawn.nearest_rule, drawn.likelier_rule
        city_blocks = np.abs(points[:, None] - means).sum(axis=2)
        if _all_tell_apart(
            *(classify(points, *rule) for rule in rules),
            classify(points, *rule_from(means, np.linalg.inv(covariance))),
            classify(points, drawn.nearest_rule[0], 0),
            city_blocks.argmin(axis=1),
        ) and all((np.abs(signed_distance(points, *r)) < MARGIN).sum() == tie for r in rules):
            return drawn


@functools.cache
def near_ties() -> Bells:
    """`bells`, and then a point on each side of the midpoint, very near to it."""
    points, means, covariance = bells(tie=False)
    steps = np.outer([-1e-4, 1e-4], means[1] - means[0])
    return Bells(np.vstack([points, means.mean(axis=0) + steps]), means, covariance)


def close_calls(points: Array, w: Array, c: float) -> dict[str, Array]:
    return {"a point is very near the boundary": np.abs(signed_distance(points, w, c)) < 0.1}


class Trial(NamedTuple):
    fit: Fit
    X: Array
    y: Array
    margins: Array  # each row's score minus the threshold, with that row left out


def scrambled_rule(X: Any, y: Any) -> Rule:
    """The notebook calls this, so it must answer no question. Every row and class affects it."""
    X, y = np.asarray(X, dtype=float), np.asarray(y, dtype=float)
    return (3 * y + 1) @ X % 7 - 3, float((X.sum() + y.sum()) % 9 - 4)


@functools.cache
def trials() -> list[Trial]:
    """Whole numbers, so that a tie is exact. One row ties, and leaving rows out matters."""
    random, found = np.random.RandomState([TERM_SEED, 3]), []
    for rows, width in ((9, 3), (11, 2)):
        while True:
            X = random.randint(-4, 5, (rows, width)).astype(float)
            y = random.permutation(np.arange(rows) % 3 == 0).astype(int)
            X[random.randint(1, rows)] = X[0]  # a repeated row is left out only once
            margins = leave_one_out(scrambled_rule, X, y, lambda X, w, c: X @ w - c)
            predictions = margins > 0
            wrong_ways = classify(X, *scrambled_rule(X, y)), y, predictions == y
            if 0 in margins and all(_all_tell_apart(predictions, wrong) for wrong in wrong_ways):
                break
        found.append(Trial(scrambled_rule, X, y, margins))
    return found


# The data sets


@functools.cache
def two_back_predictions() -> Array:
    return leave_one_out(mean_rule, *read_data("two-back.csv"))


def two_back_accuracy(predictions: Array) -> float:
    return float(np.mean(predictions == read_data("two-back.csv")[1]))


def two_back_missed(predictions: Array) -> Columns:
    """In order of Memory, and then of 2-Back."""
    columns = read_columns("two-back.csv")
    order = np.lexsort([columns["2-Back"], columns["Memory"]])
    rows = order[(predictions != columns["Class"])[order]]
    return {label: column[rows] for label, column in columns.items()}


def misclassified(predictions: Array) -> Array:
    """Which of the eight points, numbered from 1."""
    return np.flatnonzero(predictions != Y_8) + 1


@functools.cache
def split() -> tuple[Array, Array]:
    order = np.random.RandomState(TERM_SEED).permutation(569)
    return order[:TRAINING_ROWS], order[TRAINING_ROWS:]


def holdout_results(
    mean_fit: Fit = mean_rule, fitted_on: Array | None = None, threshold_from: Array | None = None
) -> Columns:
    training, held_out = split()
    training = training if fitted_on is None else fitted_on

    def accuracy(fit: Fit, features: tuple[str, ...]) -> float:
        X, y = read_data("wdbc.csv", *features)
        w, c = fit(X[training], y[training])
        if threshold_from is not None:
            _, c = midpoint_rule(w, class_means(X[threshold_from], y[threshold_from]))
        return float(np.mean(classify(X[held_out], w, c) == y[held_out]))

    return {
        "Features": np.array([2, 30]),
        "Mean classifier": np.array([accuracy(mean_fit, TOP_TWO), accuracy(mean_fit, ())]),
        "LDA": np.array([accuracy(lda_rule, TOP_TWO), accuracy(lda_rule, ())]),
    }


right_holdout_results = functools.cache(holdout_results)
