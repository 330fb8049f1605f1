"""Expected values and hidden inputs."""

import functools
import itertools
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from checks import Answer, same_value, usable
from linear import (
    Array,
    Rule,
    class_means,
    classify,
    lda_rule,
    mean_rule,
    midpoint_rule,
    pooled_covariance,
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
TOP_TWO = ("worst concave points", "worst perimeter")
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


def same_rows(value: Columns, expected: Columns) -> bool:
    """Two tables, whatever the order of their rows."""
    rows = [np.column_stack([table[label] for label in expected]) for table in (value, expected)]
    return same_value(*(matrix[np.lexsort(matrix.T[::-1])] for matrix in rows))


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
        centre, half_gap = random.randint(-5, 6, (2, 3)).astype(float)
        offsets = random.randint(-6, 7, (15, 3)).astype(float)
        offsets[random.randint(len(offsets))] = 0
        covariance = np.diag(random.permutation([1.0, 4.0, 16.0]))
    else:
        centre, half_gap = random.normal(0, 3, 4), random.normal(0, 1, 4)
        offsets, mixing = random.normal(0, 2, (20, 4)), random.normal(size=(4, 4))
        covariance = mixing @ mixing.T + np.eye(4)
    return Bells(centre + offsets, np.array([centre - half_gap, centre + half_gap]), covariance)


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


class Trial(NamedTuple):
    fit: Fit
    X: Array
    y: Array
    predictions: Array


@functools.cache
def trial(lda: bool) -> Trial:
    """A few rows, on which both leaving one out and the choice of `fit` matter."""
    rule, other = (lda_rule, mean_rule) if lda else (mean_rule, lda_rule)

    def fit(X: Any, y: Any) -> Rule:
        return rule(np.asarray(X, dtype=float), np.asarray(y, dtype=int))

    random = np.random.RandomState([TERM_SEED, 3, lda])
    while True:
        X, y = random_groups(random, [5, 4], 3) if lda else random_groups(random, [3, 4], 2)
        distances = leave_one_out(rule, X, y, signed_distance)
        predictions = (distances > 0).astype(int)
        wrong_ways = classify(X, *rule(X, y)), leave_one_out(other, X, y), y, predictions == y
        if np.abs(distances).min() > MARGIN and all(
            _all_tell_apart(predictions, wrong) for wrong in wrong_ways
        ):
            return Trial(fit, X, y, predictions)


# The data sets


@functools.cache
def two_back_predictions() -> Array:
    return leave_one_out(mean_rule, *read_data("two-back.csv"))


def two_back_accuracy(predictions: Array) -> float:
    return float(np.mean(predictions == read_data("two-back.csv")[1]))


def two_back_rows(rows: Array) -> Columns:
    return {label: column[rows] for label, column in read_columns("two-back.csv").items()}


def two_back_missed(predictions: Array) -> Columns:
    return two_back_rows(predictions != read_data("two-back.csv")[1])


def misclassified(predictions: Array) -> Array:
    """Which of the eight points, numbered from 1."""
    return np.flatnonzero(predictions != Y_8) + 1


@functools.cache
def split() -> tuple[Array, Array]:
    order = np.random.RandomState(TERM_SEED).permutation(569)
    return order[:TRAINING_ROWS], order[TRAINING_ROWS:]


def holdout_results(
    mean_fit: Fit = mean_rule,
    lda_fit: Fit = lda_rule,
    apply: Classify = classify,
    fitted_on: Array | None = None,
) -> Columns:
    training, held_out = split()
    training = training if fitted_on is None else fitted_on

    def accuracy(fit: Fit, features: tuple[str, ...]) -> float:
        X, y = read_data("wdbc.csv", *features)
        return float(np.mean(apply(X[held_out], *fit(X[training], y[training])) == y[held_out]))

    return {
        "Features": np.array([2, 30]),
        "Mean classifier": np.array([accuracy(mean_fit, TOP_TWO), accuracy(mean_fit, ())]),
        "LDA": np.array([accuracy(lda_fit, TOP_TWO), accuracy(lda_fit, ())]),
    }


right_holdout_results = functools.cache(holdout_results)


# The student's earlier answers, for follow-through. Each refuses a degenerate one.


def usable_means(means: Any, X: Array, y: Array) -> Array:
    plain = usable(means, like=class_means(X, y))
    if np.allclose(*plain):
        raise ValueError("One mean for both classes.")
    return plain


def usable_covariance(covariance: Any, X: Array, y: Array) -> Array:
    plain = usable(covariance, like=pooled_covariance(X, y))
    if np.allclose(plain, plain[0, 0] * np.eye(len(plain))):
        raise ValueError("With a round covariance, LDA is only the mean classifier again.")
    return plain


def their_means(function: Answer, X: Array, y: Array) -> Array:
    return usable_means(function(X, y), X, y)


def their_covariance(function: Answer, X: Array, y: Array) -> Array:
    return usable_covariance(function(X, y), X, y)


def their_fit(function: Answer) -> Fit:
    return lambda X, y: usable(function(X, y), like=mean_rule(X, y))


def their_classify(function: Answer) -> Classify:
    # One row's result cannot show whether the function is degenerate, so try it on many first.
    points, rule = bells(tie=False).points, bells(tie=False).nearest_rule
    usable(function(points, *rule), like=classify(points, *rule))
    return lambda X, w, c: function(X, w, c).array(len(X))


def their_likelier_class(density: Answer, points: Array, means: Array, covariance: Array) -> Array:
    heights = [
        density(point, mean, covariance).number()
        for point, mean in itertools.product(points, means)
    ]
    classes = np.reshape(heights, (-1, 2)).argmax(axis=1)
    return usable(classes, like=classify(points, *rule_from(means, covariance)))


def two_back_follow(
    step: Callable[[Array], Any], left_out: Answer, fit: Answer, apply: Answer
) -> dict[str, Any]:
    """`step`, applied to the predictions that the student's own functions make."""
    X, y = read_data("two-back.csv")

    def their_predictions() -> Array:
        predictions = usable(left_out(fit, X, y), like=y)
        if (predictions == y).all():
            raise ValueError("These are the true classes, handed back.")
        return predictions

    return {
        "mean_rule": lambda: step(leave_one_out(their_fit(fit), X, y)),
        "classify": lambda: step(leave_one_out(their_fit(fit), X, y, their_classify(apply))),
        "leave_one_out": lambda: step(their_predictions()),
    }
