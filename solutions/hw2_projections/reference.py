"""Expected values and hidden inputs."""

import functools
from typing import NamedTuple

import numpy as np
from datascience import Table
from linear import Array, read_data, standard_units

TERM_SEED = 0

FEATURES = ("worst perimeter", "worst concave points")
TRAINING_ROWS = 379
AXES = np.array([[1, 0], [0, 1]])
CLASSIFIER_NAMES = [
    "Argmax, raw units",
    "Argmax, standard units",
    "Projection, threshold 0",
    "Projection, fitted threshold",
    "Mirror, then argmax",
]
DIAGONAL = np.array([1, 1])
MIRROR = np.array([-1, 1])
MIRROR_VECTORS = np.array([[1, 0], [0, 0.5]])
# No hidden point is nearer than this to a boundary, unless it is exactly on it.
MARGIN = 0.01


def scalar(X: Array, v: Array) -> Array:
    return X @ v / np.sqrt(v @ v)


def argmax_rule(X: Array, V: Array) -> Array:
    return (X @ V.T).argmax(axis=1)


def projection_rule(X: Array, v: Array, t: float) -> Array:
    return (scalar(X, v) > t).astype(int)


def mirror_rule(Z: Array) -> Array:
    return argmax_rule(Z * MIRROR, MIRROR_VECTORS)


def best_thresholds(scores: Array, y: Array) -> Array:
    """Every midpoint with the highest accuracy, smallest first."""
    distinct = np.unique(scores)
    midpoints = (distinct[:-1] + distinct[1:]) / 2
    correct = ((scores > midpoints[:, None]) == y.astype(bool)).sum(axis=1)
    return midpoints[correct == correct.max()]


def accuracy(predicted: Array, y: Array) -> float:
    return float(np.mean(predicted == y))


# The notebook's own data.


def hand_vectors() -> tuple[Array, Array]:
    draw = np.random.RandomState(TERM_SEED)
    point = np.array([draw.randint(1, 5), draw.randint(5, 10)])
    return point, np.array([4, 3]) * draw.randint(2, 4)


@functools.cache
def clusters() -> tuple[Array, Array]:
    draw = np.random.RandomState(TERM_SEED)
    groups = [draw.normal([3, 1], 0.9, (45, 2)), draw.normal([1, 3], 0.9, (36, 2))]
    return np.vstack(groups), np.repeat([0, 1], [45, 36])


def cluster_columns(predicted: Array) -> dict[str, Array]:
    X, y = clusters()
    return {"x": X[:, 0], "y": X[:, 1], "Class": y, "Predicted": predicted}


class Split(NamedTuple):
    X_train: Array
    X_holdout: Array
    y_train: Array
    y_holdout: Array
    Z_train: Array
    Z_holdout: Array


@functools.cache
def split() -> Split:
    X, y = read_data("wdbc.csv", *FEATURES)
    train, holdout = np.split(np.random.RandomState(TERM_SEED).permutation(len(y)), [TRAINING_ROWS])
    Z = standard_units(X, X[train])
    return Split(X[train], X[holdout], y[train], y[holdout], Z[train], Z[holdout])


@functools.cache
def fitted_threshold() -> float:
    return float(best_thresholds(scalar(split().Z_train, DIAGONAL), split().y_train)[0])


def holdout_accuracy(predicted: Array) -> float:
    return accuracy(predicted, split().y_holdout)


def holdout_accuracies(Z: Array, t: float) -> list[float]:
    """The five classifiers of q15, on these standard units and with this fitted threshold."""
    rules = [
        argmax_rule(split().X_holdout, AXES),
        argmax_rule(Z, AXES),
        projection_rule(Z, DIAGONAL, 0),
        projection_rule(Z, DIAGONAL, t),
        mirror_rule(Z),
    ]
    return [holdout_accuracy(predicted) for predicted in rules]


# Inputs that students have not seen.


def _random(*purpose: int) -> np.random.RandomState:
    return np.random.RandomState([TERM_SEED, *purpose])


@functools.cache
def points_and_vector(rows: int, width: int) -> tuple[Array, Array]:
    """The vector is longer than 2, and the first two rows project to opposite sides."""
    draw = _random(1, rows, width)
    X = draw.normal(0, 3, (rows, width))
    X[1:2] = -0.7 * X[0]
    return X, draw.uniform(1.5, 4, width) * np.resize([1, -1], width)


@functools.cache
def points_to_project() -> list[tuple[Array, Array]]:
    """The first pair holds integers, which an array made like `X` would keep."""
    X, v = points_and_vector(9, 2)
    whole = (10 * X).astype(int), np.rint(3 * v).astype(int)
    return [whole, points_and_vector(4, 4), points_and_vector(6, 5), points_and_vector(1, 3)]


@functools.cache
def points_and_class_vectors(width: int, classes: int) -> tuple[Array, Array]:
    """Vectors of unequal lengths, and points of every class, each with a clear winner.

    With two classes, class 1 wins at least one point with a negative score.
    """
    draw = _random(2, width, classes)
    while True:
        V = draw.normal(size=(classes, width)) * np.arange(1, classes + 1)[:, None]
        X = draw.normal(0, 2, (40, width))
        ranked = np.sort(X @ V.T)
        X = X[ranked[:, -1] - ranked[:, -2] > MARGIN]
        winners = argmax_rule(X, V)
        lengths_matter = (winners != argmax_rule(X, V / np.linalg.norm(V, axis=1)[:, None])).any()
        signs_matter = classes > 2 or (winners[(X @ V.T < 0).all(axis=1)] == 1).any()
        by_columns = argmax_rule(X, V.T) if width == classes else np.zeros(len(X))
        rows_matter = 0 < np.mean(by_columns == winners) < 1
        if len(set(winners)) == classes and lengths_matter and signs_matter and rows_matter:
            return X, V


@functools.cache
def tied_points_and_class_vectors() -> tuple[Array, Array]:
    """Whole numbers, with every kind of tie among three classes."""
    draw = _random(3)
    V = np.array([[2, 1, 0], [0, 2, 1], [1, 0, 2]])
    # V times each of the first four rows is a multiple of (1,1,0), (1,0,1), (0,1,1) or (1,1,1).
    ties = np.array([[2, 5, -1], [5, -1, 2], [-1, 2, 5], [1, 1, 1]]) * draw.randint(1, 6, (4, 1))
    X = np.vstack([ties, V, draw.randint(-6, 7, (14, 3))])
    return draw.permutation(X).astype(float), V


@functools.cache
def ranked_table(width: int) -> tuple[Table, list[str]]:
    """Features with planted correlations, of alternating sign, and their labels by strength."""
    draw = _random(4, width)
    y = draw.permutation(np.arange(24) < 9).astype(int)
    # Orthonormal columns: the constant, the centered class, and then noise.
    frame = np.linalg.qr(np.column_stack([np.ones(24), y, draw.normal(size=(24, width))]))[0]
    signal = frame[:, 1] * np.sign(frame[:, 1] @ y)
    labels = [f"feature {number}" for number in draw.permutation(90)[:width] + 10]
    columns = {"Class": y}
    for rank, label in enumerate(labels):
        r = (0.9 - 0.14 * rank) * (-1) ** (rank + 1)
        columns[label] = (r * signal + np.sqrt(1 - r * r) * frame[:, rank + 2] + 1) * 4**rank
    order = sorted(labels)
    order.insert(2, "Class")
    return Table().with_columns([(label, columns[label]) for label in order]), labels


@functools.cache
def rows_to_scale(rows: int, width: int, whole: bool) -> tuple[Array, Array]:
    draw = _random(5, rows, width)
    values = draw.normal(draw.uniform(-9, 9, width), draw.uniform(2, 6, width), (rows + 11, width))
    values = np.rint(10 * values).astype(int) if whole else values
    return values[:rows], values[rows:]


@functools.cache
def projection_cases() -> list[tuple[Array, Array, float]]:
    draw = _random(6)
    cases = []
    for width, t in [(2, 1.3), (3, -0.8)]:
        X, v = points_and_vector(30, width)
        # Two rows that project to just either side of the threshold.
        near = np.outer([0.9 * t, 1.1 * t], v / np.linalg.norm(v))
        cases.append((np.vstack([X[abs(scalar(X, v) - t) > MARGIN], near]), v, t))
    # This vector has length 4, so every way of projecting whole numbers on it is exact.
    v = draw.choice([-2.0, 2.0], 4)
    X = draw.randint(-5, 6, (12, 4))
    # The one tie lies along `v`, so that it is exact even by way of a cosine.
    X = np.vstack([X[(X @ v != 8) & X.any(axis=1)], v / 2, v, -v, v / 2 + [np.sign(v[0]), 0, 0, 0]])
    return [*cases, (draw.permutation(X).astype(int), v.astype(int), 2)]


@functools.cache
def threshold_cases() -> list[tuple[Array, Array]]:
    """Equally good gaps among repeated scores; then the best in the first gap, and in the last.

    The last two hold integers, and a threshold beyond every score would beat each candidate.
    """
    draw = _random(7)
    cases = []
    for classes, repeats in [("0001011011", 2), ("0111101", 1), ("01000001", 1)]:
        y = np.array(list(classes), dtype=int)
        scores = np.cumsum(draw.uniform(0.2, 1.5, len(y))) - 4
        order = draw.permutation(np.repeat(np.arange(len(y)), repeats))
        cases.append((scores[order], y[order]))
    for classes in ("1101011", "0010100"):
        scores, order = np.cumsum(2 * draw.randint(0, 4, 7) + 1), draw.permutation(7)
        cases.append((scores[order], np.array(list(classes), dtype=int)[order]))
    return cases


@functools.cache
def points_to_mirror() -> Array:
    """Quarters, so that scores are exact. Some lie on the boundary, and some just beside it."""
    draw = _random(8)
    on_line = np.outer(draw.randint(4, 12, 6) / 4 * np.repeat([1, -1], 3), [1, -2])
    beside = on_line + np.outer(np.resize([0, 0.25, -0.25], 6), [0, 1])
    return draw.permutation(np.vstack([beside, draw.randint(-12, 13, (20, 2)) / 4]))


@functools.cache
def coordinates_and_basis(rows: int, width: int) -> tuple[Array, Array]:
    """A slanted basis. Its large diagonal keeps it far from singular."""
    draw = _random(9, rows, width)
    B = draw.uniform(-1, 1, (width, width)) + width * np.eye(width)
    return draw.normal(0, 2, (rows, width)), B
