"""Expected values and hidden inputs."""

import functools
from collections.abc import Callable
from typing import Any

import numpy as np
from checks import Answer
from datascience import Table
from linear import (
    Array,
    lda_rule,
    read_data,
    standard_units,
    with_ones,
)

TERM_SEED = 0

EIGHT_X = np.array(
    [[1, 2, 1], [2, 1, 0], [1, 1, 1], [0, 0, 2], [3, 1, 1], [4, 1, 1], [0, 2, 2], [1, 0, 0]]
)
OLD_X = np.vstack([EIGHT_X[:6], [0, 2, 0], [1, 0, 2]])
EIGHT_Y = np.repeat([0, 1], 4)
FAR_POINT = np.array([40, 8])
TWIN_COLUMNS = [0, 2]
PENALTIES = np.array([0, 0.1, 1, 10, 100, 1000])
ACCURACY_LABELS = ("Training accuracy", "Validation accuracy")

# A search such as `minimize` stops near the least error. It may exceed it by this proportion.
SEARCH_EXCESS = 1e-3


@functools.cache
def guess() -> Array:
    return np.random.RandomState(TERM_SEED).randint(1, 10, 4) / 10 - [1, 0, 0, 0]


@functools.cache
def clusters() -> tuple[Array, Array]:
    random, y = np.random.RandomState(TERM_SEED), np.repeat([0, 1], 20)
    along = np.tile(np.linspace(0, 8, 20), 2) + random.uniform(-0.3, 0.3, 40)
    across = (2 * y - 1) * random.uniform(0.4, 1.2, 40)
    return np.column_stack([along + across, along - across]), y


@functools.cache
def split() -> dict[str, tuple[Array, Array]]:
    """X, in the training rows' standard units, and y for each part."""
    X, y = read_data("wdbc.csv")
    train, validation, holdout = np.split(
        np.random.RandomState(TERM_SEED).permutation(569), [60, 210]
    )
    parts = {"train": train, "validation": validation, "holdout": holdout}
    return {name: (standard_units(X[rows], X[train]), y[rows]) for name, rows in parts.items()}


@functools.cache
def resamples() -> Array:
    return np.random.RandomState(TERM_SEED).randint(60, size=(30, 60))


@functools.cache
def unseen_groups() -> list[tuple[Array, Array]]:
    """Unequal classes, and no weight near zero. One X holds integers, and one small numbers.

    The columns of A are far from collinear, so that a search ends near the best weights.
    """
    random, problems = np.random.RandomState(TERM_SEED), []
    for sizes, width, unit in (([14, 9], 4, 1), ([5, 11], 1, 0.03), ([8, 13], 3, 4)):
        while True:
            y = random.permutation(np.repeat([0, 1], sizes))
            X = random.normal(0.2, 1, (len(y), width)) + np.outer(y, random.normal(0, 0.7, width))
            if np.linalg.cond(with_ones(X)) > 3:
                continue
            X = (X * unit).round().astype(int) if unit > 1 else X * unit
            bias, *weights = RIGHT.fit_least_squares(X, y)
            if min(abs(bias), *np.abs(weights) * unit) > 0.05:
                break
        problems.append((X, y))
    return problems


@functools.cache
def unseen_errors() -> list[tuple[Array, Array, Array]]:
    """(w, A, t), where w is not the best."""
    random = np.random.RandomState(TERM_SEED)
    return [
        (random.normal(size=X.shape[1] + 1), with_ones(X), RIGHT.to_targets(y))
        for X, y in unseen_groups()[:2]
    ]


@functools.cache
def unseen_scores() -> list[tuple[Array, Array]]:
    """(w, X) in quarters, so that every score is exact. Some are 0, 1/4 and -1/4."""
    random, problems = np.random.RandomState(TERM_SEED), []
    for rows, width, far in ((25, 4, 3), (12, 2, -9)):
        w = random.choice([-3, -2, 2, 3], width + 1) / 2
        w[-1] = random.choice([-1, 1])
        X = random.randint(-8, 9, (rows, width)) / 2
        scores = random.permutation(np.resize([0, 0.25, -0.25, far, 3, -3, 0.75], rows))
        X[:, -1] += (scores - with_ones(X) @ w) / w[-1]
        problems.append((w, X))
    return problems


@functools.cache
def unseen_ridge_problems() -> list[tuple[Array, Array, float]]:
    """Ordinary data, a repeated feature, more features than rows, small integers, no penalty."""
    (X, y), (small_X, small_y), _ = unseen_groups()
    random = np.random.RandomState(TERM_SEED)
    return [
        (X, y, random.uniform(4, 9)),
        (np.column_stack([X[:, :2], -X[:, 0]]), y, 6.5),
        (random.normal(1, 1, (5, 7)), np.array([1, 0, 1, 1, 0]), 4.5),
        (np.array([[0], [2], [1], [3], [1]]), np.array([0, 1, 1, 1, 0]), 1.9),
        (small_X, small_y, 0),
    ]


@functools.cache
def unseen_tables() -> list[tuple[Table, Table, Array, Array]]:
    """A table, its training table, and the features of each. The second pair holds integers."""
    problems = []
    for X, y in unseen_groups()[::2]:
        labels = [*["width", "height", "mass", "age"][: X.shape[1]], "Class"]
        whole = Table().with_columns(zip(labels, [*X.T, y], strict=True))
        problems.append((whole.take(np.arange(9)), whole.take(np.arange(9, len(X))), X[:9], X[9:]))
    return problems


class Working:
    """The right working, in the notebook's names. A keyword replaces the step of that name."""

    def __init__(self, **steps: Any) -> None:
        vars(self).update(steps)

    def to_targets(self, y: Array) -> Array:
        return np.where(y == 1, 1.0, -1.0)

    def add_ones(self, X: Array) -> Array:
        return with_ones(X)

    def squared_error(self, w: Array, A: Array, t: Array) -> float:
        return np.sum((A @ w - t) ** 2)

    def gradient(self, w: Array, A: Array, t: Array) -> Array:
        return 2 * A.T @ (A @ w - t)

    def fit_least_squares(self, X: Array, y: Array) -> Array:
        return np.linalg.lstsq(self.add_ones(X), self.to_targets(y), rcond=None)[0]

    def predict(self, w: Array, X: Array) -> Array:
        return (self.add_ones(X) @ w > 0).astype(int)

    def weight_ratios(self, X: Array, y: Array, lost: int = 0) -> Array:
        """The covariance's divisor is the number of rows minus `lost`."""
        ratios = self.fit_least_squares(X, y)[1:] / lda_rule(X, y)[0]
        return ratios * len(y) / (len(y) - lost)

    def fit_ridge(self, X: Array, y: Array, penalty: float) -> Array:
        A = self.add_ones(X)
        left = A.T @ A + penalty * np.diag(np.arange(A.shape[1]) > 0)
        return np.linalg.solve(left, A.T @ self.to_targets(y))

    @functools.cached_property
    def eight_A(self) -> Array:
        return self.add_ones(EIGHT_X)

    @functools.cached_property
    def eight_t(self) -> Array:
        return self.to_targets(EIGHT_Y)

    @functools.cached_property
    def guess_residuals(self) -> Array:
        return self.eight_A @ guess() - self.eight_t

    @functools.cached_property
    def guess_error(self) -> float:
        return self.guess_residuals @ self.guess_residuals

    @functools.cached_property
    def left_side(self) -> Array:
        return self.eight_A.T @ self.eight_A

    @functools.cached_property
    def right_side(self) -> Array:
        return self.eight_A.T @ self.eight_t

    @functools.cached_property
    def eight_weights(self) -> Array:
        return np.linalg.solve(self.left_side, self.right_side)

    @functools.cached_property
    def old_weights(self) -> Array:
        return self.fit_least_squares(OLD_X, EIGHT_Y)

    @functools.cached_property
    def old_scores(self) -> Array:
        return self.add_ones(OLD_X) @ self.old_weights

    @functools.cached_property
    def old_predictions(self) -> Array:
        return self.predict(self.old_weights, OLD_X)

    @functools.cached_property
    def cluster_y(self) -> Array:
        return clusters()[1]

    @functools.cached_property
    def cluster_weights(self) -> Array:
        return self.fit_least_squares(*clusters())

    @functools.cached_property
    def far_score(self) -> float:
        return self.add_ones(np.array([FAR_POINT]))[0] @ self.cluster_weights

    @functools.cached_property
    def far_error(self) -> float:
        return (self.far_score - 1) ** 2

    def weights_with_far_point(self, its_class: int) -> Array:
        X, y = clusters()
        return self.fit_least_squares(np.vstack([X, FAR_POINT]), np.append(y, its_class))

    @functools.cached_property
    def dragged_weights(self) -> Array:
        return self.weights_with_far_point(1)

    @functools.cached_property
    def dragged_mistakes(self) -> int:
        return int(np.sum(self.predict(self.dragged_weights, clusters()[0]) != self.cluster_y))

    @functools.cached_property
    def train_X(self) -> Array:
        return split()["train"][0]

    @functools.cached_property
    def train_y(self) -> Array:
        return split()["train"][1]

    @functools.cached_property
    def validation_X(self) -> Array:
        return split()["validation"][0]

    @functools.cached_property
    def holdout_X(self) -> Array:
        return split()["holdout"][0]

    @functools.cached_property
    def twin_X(self) -> Array:
        return self.train_X[:, TWIN_COLUMNS]

    @functools.cached_property
    def twin_weights(self) -> Array:
        X, y = self.twin_X, self.train_y
        return np.array([self.fit_least_squares(X[rows], y[rows]) for rows in resamples()])

    def radius_sd(self, unbiased: bool) -> float:
        return self.twin_weights[:, 1].std(ddof=int(unbiased))

    def sum_sd(self, unbiased: bool) -> float:
        return self.twin_weights[:, 1:].sum(axis=1).std(ddof=int(unbiased))

    def accuracy(self, w: Array, part: str) -> float:
        y = self.train_y if part == "train" else split()[part][1]
        return float(np.mean(self.predict(w, getattr(self, f"{part}_X")) == y))

    def ridge_accuracy(self, penalty: float, part: str) -> float:
        return self.accuracy(self.fit_ridge(self.train_X, self.train_y, penalty), part)

    def holdout_accuracy_for(self, choice: float) -> float:
        """With the student's choice of penalty, if it is one of the best."""
        is_best = np.isclose(choice, best_penalties(self.ridge_table["Validation accuracy"])).any()
        return self.ridge_accuracy(choice, "holdout") if is_best else self.ridge_holdout

    def accuracies(self, part: str) -> Array:
        return np.array([self.ridge_accuracy(penalty, part) for penalty in PENALTIES])

    def refitted_accuracies(self, part: str) -> Array:
        """The mistake of fitting to the rows that are to be scored."""
        X, y = split()[part]
        return Working(train_X=X, train_y=y).accuracies("train")

    @functools.cached_property
    def ridge_table(self) -> dict[str, Array]:
        columns = map(self.accuracies, ("train", "validation"))
        return {"Penalty": PENALTIES, **dict(zip(ACCURACY_LABELS, columns, strict=True))}

    @functools.cached_property
    def best_penalty(self) -> float:
        return best_penalties(self.ridge_table["Validation accuracy"])[0]

    @functools.cached_property
    def plain_holdout(self) -> float:
        return self.accuracy(self.fit_least_squares(self.train_X, self.train_y), "holdout")

    @functools.cached_property
    def ridge_holdout(self) -> float:
        return self.ridge_accuracy(self.best_penalty, "holdout")


RIGHT = Working()


def best_penalties(accuracies: Array) -> Array:
    return PENALTIES[accuracies > accuracies.max() - 1e-9]


def check_minimum(result: Answer, X: Array, y: Array, penalty: float = 0) -> None:
    """Any weights whose error is as low as a search gets it, unless they were rounded."""
    A, best = with_ones(X), RIGHT.fit_ridge(X, y, penalty)

    def error(w: Array) -> float:
        return RIGHT.squared_error(w, A, RIGHT.to_targets(y)) + penalty * w[1:] @ w[1:]

    w = result.array(len(best))
    if error(w) > (1 + SEARCH_EXCESS) * error(best) or np.array_equal(w, w.round(5)):
        result.equals(best)


def check_least_squares(fit: Answer) -> None:
    for X, y in unseen_groups():
        check_minimum(fit(X, y, unchanged=True), X, y)
    fit.leaves_unchanged(X, y.astype(float))


def check_ridge(fit: Answer) -> None:
    for problem in unseen_ridge_problems():
        check_minimum(fit(*problem, unchanged=True), *problem)
    X, y, penalty = problem
    fit.leaves_unchanged(X, y.astype(float), penalty)


def _once_for_each_problem(fit: Answer) -> Callable[..., Array]:
    """A search is slow, and the table of accuracies uses each fit twice."""
    fits: dict[tuple[bytes, ...], Array] = {}

    def fit_once(X: Array, *others: Any) -> Array:
        problem = tuple(np.asarray(part, dtype=float).tobytes() for part in (X, *others))
        if problem not in fits:
            fits[problem] = fit(X, *others).array(X.shape[1] + 1)
        return fits[problem]

    return fit_once


def _valid_step(name: str, answer: Answer) -> Any:
    checks = {"fit_least_squares": check_least_squares, "fit_ridge": check_ridge}
    if name in checks:
        checks[name](answer)
        return _once_for_each_problem(answer)
    answer.equals(getattr(RIGHT, name), rtol=1e-4, atol=1e-4)
    return np.asarray(answer.value)


def with_their(**earlier: Answer) -> Callable[[], Working]:
    """The right working from earlier answers that are correct, but need not be exact.

    Their fit may be a search, and their features may be float32. A wrong answer fails here.
    """
    return functools.cache(
        lambda: Working(**{name: _valid_step(name, answer) for name, answer in earlier.items()})
    )
