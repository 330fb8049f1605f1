"""Scalar projection."""

import numpy as np
from checks import Mistake, hidden, public, right, wrong
from mistakes import DIVIDED_BY_SQUARED_LENGTH, ENTRIES_ADDED, LENGTH_IGNORED, PRODUCTS_NOT_ADDED
from reference import points_and_vector, scalar

DIVIDED_BY_ROW_LENGTH = Mistake(
    "Divided by the length of each point",
    "It divides by the length of each point. Which vector's length should not affect the result?",
)
SIGN_DROPPED = Mistake(
    "Lost the negative sign",
    "A point whose foot is behind the origin got a positive value. Keep the sign.",
)
TWO_FEATURES_ONLY = Mistake(
    "Used only two columns",
    "It uses only the first two columns. Make it work for any number of columns.",
)


@public
def test_example(scalar_projection):
    X, v = np.array([[3, 4], [5, 0], [0, -10]]), np.array([3, 4])
    result = scalar_projection.example(X, v)
    result.equals(
        [5, 3, -8],
        mistakes={
            LENGTH_IGNORED: [25, 15, -40],
            DIVIDED_BY_SQUARED_LENGTH: [1, 0.6, -1.6],
            DIVIDED_BY_ROW_LENGTH: [5, 3, -4],
            ENTRIES_ADDED: [25 / 7, 15 / 7, -40 / 7],
            SIGN_DROPPED: [5, 3, 8],
            PRODUCTS_NOT_ADDED: [[1.8, 3.2], [3, 0], [0, -8]],
        },
    )


@public
def test_three_features(scalar_projection):
    X, v = np.array([[3, 0, 3], [0, 3, 6]]), np.array([1, -2, 2])
    result = scalar_projection.example(X, v)
    result.equals([3, 2], mistakes={TWO_FEATURES_ONLY: [3 / 5**0.5, -6 / 5**0.5]})


@hidden
def test_unseen_points(scalar_projection):
    for rows, width in [(9, 2), (4, 4), (6, 5)]:
        X, v = points_and_vector(rows, width)
        result = scalar_projection(X, v)
        result.equals(scalar(X, v), mistakes={LENGTH_IGNORED: lambda: X @ v})


right("return np.array([sum(row * v) / sum(v**2) ** 0.5 for row in X])", name="scalar-by-loop")
right("return np.dot(X, v / np.sqrt(v.dot(v)))", name="scalar-on-unit-vector")
right(
    """
    found = np.array([])
    for row in X:
        found = np.append(found, row @ v / np.linalg.norm(v))
    return found
    """,
    name="scalar-by-append",
)
wrong("return X @ v", name="scalar-is-dot", shows=LENGTH_IGNORED)
wrong("return X @ v / (v @ v)", name="scalar-over-v-dot-v", shows=DIVIDED_BY_SQUARED_LENGTH)
wrong(
    "return X @ v / np.linalg.norm(X, axis=1)",
    name="scalar-over-row-length",
    shows=DIVIDED_BY_ROW_LENGTH,
)
wrong("return np.abs(X @ v) / np.linalg.norm(v)", name="scalar-as-distance", shows=SIGN_DROPPED)
wrong(
    "return (X[:, 0] * v[0] + X[:, 1] * v[1]) / np.hypot(v[0], v[1])",
    name="scalar-in-the-plane-only",
    shows=TWO_FEATURES_ONLY,
)
