"""Expected values and hidden inputs."""

import functools

import numpy as np
from checks import Answer
from datascience import Table
from linear import Array, read_data, standard_units, with_ones

TERM_SEED = 0

FOUR_A = np.array([[1, 2, 1], [1, 1, 4], [1, 3, 1], [1, 1, 2]])
FOUR_Y = np.array([1, 0, 0, 1])
FAR_POINT = np.array([40, 8])

# The prompts state these three.
LOW_ENOUGH_LOSS = 0.1315
COST_EXCESS = 1e-4
FINAL_PENALTY = 0.01


def prepared(X: Array, fitted_on: Array) -> Array:
    return with_ones(standard_units(X, fitted_on))


def margins(w: Array, A: Array, y: Array) -> Array:
    return np.where(y == 1, A @ w, -(A @ w))


def perceptron(A: Array, y: Array, passes: int, limit: float = 0) -> Array:
    """After the first row, a margin of at most `limit` causes an update. Only 0 is right."""
    w, signed_rows = np.zeros(A.shape[1]), np.where(y[:, None] == 1, A, -A)
    for visit, row in enumerate(np.tile(signed_rows, (passes, 1))):
        w += row * (visit == 0 or row @ w <= limit)
    return w


def logistic_loss(m: Array) -> Array:
    return np.maximum(-m, 0) + np.log1p(np.exp(-np.abs(m)))


def sigmoid(s: Array) -> Array:
    return (1 + np.tanh(s / 2)) / 2


def lda_posterior(X: Array, v: Array, c: float, prior: float) -> Array:
    return sigmoid(X @ v - c + np.log(prior) - np.log1p(-prior))


def log_loss(w: Array, A: Array, y: Array) -> float:
    return float(logistic_loss(margins(w, A, y)).mean())


def gradient(w: Array, A: Array, y: Array) -> Array:
    return (sigmoid(A @ w) - y) @ A / len(y)


def measured_slopes(w: Array, A: Array, y: Array, h: float) -> Array:
    rises = [log_loss(w + move, A, y) - log_loss(w - move, A, y) for move in h * np.eye(len(w))]
    return np.array(rises) / (2 * h)


def descend(A: Array, y: Array, step_size: float, steps: int) -> Array:
    w = np.zeros(A.shape[1])
    for _ in range(steps):
        w -= step_size * gradient(w, A, y)
    return w


def cost(w: Array, A: Array, y: Array, penalty: float) -> float:
    return log_loss(w, A, y) + penalty * float(w[1:] @ w[1:])


def fit_logistic(A: Array, y: Array, penalty: float) -> Array:
    """Newton's method, which is exact after a few steps."""
    w, curvature = np.zeros(A.shape[1]), 2 * penalty * np.diag(np.arange(A.shape[1]) > 0)
    for _ in range(12):
        p = sigmoid(A @ w)
        hessian = A.T * (p * (1 - p)) @ A / len(y) + curvature
        w -= np.linalg.solve(hessian, gradient(w, A, y) + curvature @ w)
    return w


def calibration(p: Array, y: Array, low: float, high: float) -> tuple[float, float]:
    group = np.digitize(p, [low, high], right=True) == 1
    return p[group].mean(), y[group].mean()


def precision_recall(p: Array, y: Array, threshold: float) -> tuple[float, float]:
    return y[p > threshold].mean(), (p[y == 1] > threshold).mean()


@functools.cache
def top_two() -> tuple[Array, Array]:
    X, y = read_data("wdbc.csv", "worst perimeter", "worst concave points")
    return prepared(X, X), y


@functools.cache
def far_rows() -> tuple[Array, Array]:
    """All 41 rows, and the classes of the first 40."""
    random, y = np.random.RandomState(TERM_SEED), np.repeat([0, 1], 20)
    along = np.tile(np.linspace(0, 8, 20), 2) + random.uniform(-0.3, 0.3, 40)
    across = (2 * y - 1) * random.uniform(0.4, 1.2, 40)
    X = np.column_stack([along + across, along - across])
    return prepared(np.vstack([X, FAR_POINT]), X), y


@functools.cache
def far_weights(its_class: int) -> Array:
    A, y = far_rows()
    return descend(A, np.append(y, its_class), 1, 30)


@functools.cache
def split() -> dict[str, tuple[Array, Array]]:
    """A, in the training rows' standard units, and y for each part."""
    X, y = read_data("wdbc.csv")
    train, holdout = np.split(np.random.RandomState(TERM_SEED).permutation(569), [200])
    parts = {"train": train, "holdout": holdout}
    return {name: (prepared(X[rows], X[train]), y[rows]) for name, rows in parts.items()}


@functools.cache
def holdout_p(fitted_to: str = "train") -> Array:
    return sigmoid(split()["holdout"][0] @ fit_logistic(*split()[fitted_to], FINAL_PENALTY))


@functools.cache
def holdout_p_in_own_units() -> Array:
    """The training weights, applied to holdout rows in their own standard units."""
    X = split()["holdout"][0][:, 1:]
    return sigmoid(prepared(X, X) @ fit_logistic(*split()["train"], FINAL_PENALTY))


@functools.cache
def unseen_tables() -> list[tuple[Table, Table, Array]]:
    """A table, its training table, and the right A. The second pair holds integers."""
    random, problems = np.random.RandomState(TERM_SEED), []
    for X in (random.normal(3, 2, (11, 4)), random.permutation(30)[:11, None]):
        labels = [*["width", "height", "mass", "age"][: X.shape[1]], "Class"]
        whole = Table().with_columns(zip(labels, [*X.T, np.arange(11) % 2], strict=True))
        problems.append((whole.take[:4], whole.take[4:], prepared(X[:4], X[4:])))
    return problems


@functools.cache
def unseen_problems() -> list[tuple[Array, Array, Array]]:
    """(w, A, y), with unequal classes. In the second, all three hold integers."""
    random = np.random.RandomState(TERM_SEED)
    y = random.permutation(np.repeat([0, 1], [9, 4]))
    A = with_ones(random.normal(0.3, 1, (13, 4)))
    whole_A = with_ones(random.permutation([-3, -2, -1, 1, 2, 3, 4])).astype(int)
    whole_w = random.choice([-2, -1, 1, 2], 2)
    return [(random.normal(0, 0.7, 5), A, y), (whole_w, whole_A, np.array([1, 0, 1, 1, 0, 1, 1]))]


@functools.cache
def extreme_problem() -> tuple[Array, Array, Array]:
    """Each class has a score that overflows on its correct side, and one on its wrong side."""
    x = np.array([-9, 9, -8, 8, 0]) + np.random.RandomState(TERM_SEED).uniform(0, 0.05, 5)
    return np.array([-1.0, 100]), with_ones(x), np.array([0, 0, 1, 1, 1])


@functools.cache
def unseen_passes() -> list[tuple[Array, Array, int]]:
    """(A, y, passes), in halves so that every margin is exact.

    The first is separable, so a loop that waits for no mistakes fails there instead of hanging.
    In the others, a different tie rule or number of passes changes the weights.
    """
    random = np.random.RandomState(TERM_SEED)
    x = random.randint(4, 9) + np.array([1, 0, 2, -1])
    problems = [(with_ones(x).astype(int), np.array([1, 0, 1, 0]), 3)]
    while len(problems) < 3:
        A, y = with_ones(random.randint(-5, 6, (9, 3)) / 2), random.permutation(9) % 2
        A[-1], y[-1] = A[0], 1 - y[0]
        passes = 2 * len(problems)
        slips = [(passes, -0.1), (passes, 1), (passes - 1, 0), (passes + 1, 0), (1, 0)]
        right = perceptron(A, y, passes)
        if all((perceptron(A, y, *slip) != right).any() for slip in slips):
            problems.append((A, y, passes))
    return problems


@functools.cache
def unseen_fits() -> list[tuple[Array, Array, float, Array]]:
    """(A, y, penalty, the best weights), with unequal classes. The second is separable."""
    random, problems = np.random.RandomState(TERM_SEED), []
    for sizes, width, penalty in (([6, 18], 4, 0.15), ([11, 4], 1, 0.03)):
        y = random.permutation(np.repeat([0, 1], sizes))
        X = random.uniform(-1, 1, (len(y), width)) + y[:, None] * (2.2 if width == 1 else 0.6)
        A = prepared(X, X)
        problems.append((A, y, penalty, fit_logistic(A, y, penalty)))
    return problems


@functools.cache
def unseen_flags() -> list[tuple[Array, Array, float]]:
    """(p, y, threshold). Each class has rows below the threshold, on it and above it."""
    random, problems = np.random.RandomState(TERM_SEED), []
    for threshold, counts in ((0.375, [5, 1, 2, 1, 2, 7]), (0.75, [3, 2, 1, 4, 1, 3])):
        gaps = np.repeat([-1, 0, 1, -1, 0, 1], counts) * random.uniform(0.01, 0.2, sum(counts))
        y, order = np.repeat([0, 0, 0, 1, 1, 1], counts), random.permutation(sum(counts))
        problems.append((threshold + gaps[order], y[order], threshold))
    return problems


def check_fit(fit: Answer) -> None:
    """Any weights whose cost is as low as the prompt asks."""
    for A, y, penalty, best in unseen_fits():
        result = fit(A, y, penalty, unchanged=True)
        excess = cost(result.array(len(best)), A, y, penalty) - cost(best, A, y, penalty)
        if not excess <= COST_EXCESS:
            result.equals(best)
