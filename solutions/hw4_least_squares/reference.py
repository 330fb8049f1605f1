"""Expected values and hidden inputs."""

import functools
import itertools
from collections.abc import Callable
from typing import Any

import numpy as np
from checks import Answer, Failure, usable
from datascience import Table
from linear import (
    Array,
    lda_rule,
    random_groups,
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

# Below this, rounding in any sound solver is far smaller than the checks' tolerance.
WORST_CONDITION = 1e5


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
    """Well-conditioned problems with unequal classes, and no weight near zero."""
    random, problems = np.random.RandomState(TERM_SEED), []
    for sizes, width in (([14, 9], 4), ([5, 11], 1), ([8, 13], 3)):
        while True:
            X, y = random_groups(random, sizes, width)
            is_sound = np.linalg.cond(with_ones(X)) ** 2 < WORST_CONDITION
            if is_sound and np.abs(RIGHT.fit_least_squares(X, y)).min() > 0.01:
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
    for rows, width in ((25, 4), (12, 2)):
        w = random.choice([-3, -2, 2, 3], width + 1) / 2
        w[-1] = random.choice([-1, 1])
        X = random.randint(-8, 9, (rows, width)) / 2
        scores = random.permutation(np.resize([0, 0.25, -0.25, 3, -3, 0.75], rows))
        X[:, -1] += (scores - with_ones(X) @ w) / w[-1]
        problems.append((w, X))
    return problems


@functools.cache
def unseen_ridge_problems() -> list[tuple[Array, Array, float]]:
    """Ordinary data, then a repeated feature, then more features than rows, then no penalty."""
    (X, y), _, (other_X, other_y) = unseen_groups()
    random = np.random.RandomState(TERM_SEED)
    return [
        (X, y, random.uniform(4, 9)),
        (np.column_stack([other_X, 2 * other_X[:, 0]]), other_y, 2.5),
        (random.normal(1, 1, (5, 7)), np.array([1, 0, 1, 1, 0]), 0.5),
        (other_X, other_y, 0),
    ]


@functools.cache
def unseen_tables() -> tuple[Table, Table, Array, Array]:
    """A table, its training table, and the features of each."""
    X, y = unseen_groups()[0]
    labels = ["width", "height", "mass", "age", "Class"]
    whole = Table().with_columns(zip(labels, [*X.T, y], strict=True))
    return whole.take(np.arange(9)), whole.take(np.arange(9, len(X))), X[:9], X[9:]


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

    def weight_ratios(self, X: Array, y: Array, unbiased: bool) -> Array:
        ratios = self.fit_least_squares(X, y)[1:] / lda_rule(X, y)[0]
        return ratios * len(y) / (len(y) - 2) if unbiased else ratios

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


def _students_step(name: str, answer: Answer) -> Any:
    right = getattr(RIGHT, name)
    if not callable(right):
        return usable(answer, like=right)
    return lambda *arguments: usable(answer(*arguments), like=right(*arguments))


def follow(step: str, *arguments: Any, **earlier: Answer) -> dict[str, Callable[[], Any]]:
    """The right `step` from each choice of the student's earlier answers, fewest first.

    A student may have called their own earlier function, or written its work out again.
    """

    def carried(names: tuple[str, ...]) -> Any:
        working = Working(**{name: _students_step(name, earlier[name]) for name in names})
        value = getattr(working, step)
        return value(*arguments) if callable(value) else value

    return {
        " and ".join(names): functools.partial(carried, names)
        for count in range(1, len(earlier) + 1)
        for names in itertools.combinations(earlier, count)
    }


def accept_either_divisor(
    answer: Answer, step: str, *arguments: Any, mistakes: Any = None, **earlier: Answer
) -> None:
    """Check a step that rests on a variance, which may be the plain or the unbiased one."""

    def check(unbiased: bool) -> None:
        answer.equals(
            getattr(RIGHT, step)(*arguments, unbiased),
            follow=follow(step, *arguments, unbiased, **earlier),
            mistakes=mistakes,
        )

    try:
        check(unbiased=False)
    except Failure as with_plain_divisor:
        try:
            check(unbiased=True)
        except Failure:
            raise with_plain_divisor from None
