"""Scalar projection."""

import numpy as np
from checks import Mistake, hidden, public, right, same_direction, wrong
from mistakes import (
    DECIMALS_CUT_OFF,
    DIVIDED_BY_SQUARED_LENGTH,
    ENTRIES_ADDED,
    LENGTH_IGNORED,
    PRODUCTS_NOT_ADDED,
    SIGN_DROPPED,
    USED_DIRECTION,
)
from reference import points_to_project, scalar

DIVIDED_BY_ROW_LENGTH = Mistake(
    "Divided by the length of each point",
    "It divides by the length of each point. Which vector's length should not affect the result?",
)
TWO_FEATURES_ONLY = Mistake(
    "Used only two columns",
    "It uses only the first two columns. Make it work for any number of columns.",
)
DIVIDED_BY_ANOTHER_NUMBER = Mistake(
    "Every value is off by the same factor",
    "Every value is too large or too small by the same factor. Divide by the length of the "
    "argument `v`, computed from all its entries.",
)
COSINES = Mistake(
    "Divided by both lengths",
    "It holds the cosines of the angles, which do not depend on how far away each point is. "
    "Divide by only one of the two lengths.",
)


@public
def test_examples(scalar_projection):
    X, v = np.array([[2, 5], [12, -5], [-6, -8]]), np.array([3, 4])
    result = scalar_projection.example(X, v, unchanged=True)
    dots = np.array([26, 16, -50])
    result.avoids(
        {
            LENGTH_IGNORED: dots,
            DIVIDED_BY_SQUARED_LENGTH: dots / 25,
            DIVIDED_BY_ROW_LENGTH: dots / [29**0.5, 13, 10],
            COSINES: dots / [29**0.5, 13, 10] / 5,
            ENTRIES_ADDED: dots / 7,
            SIGN_DROPPED: [5.2, 3.2, 10],
            DECIMALS_CUT_OFF: [5, 3, -10],
            USED_DIRECTION: [4.6, 6.6, -9.6],
            PRODUCTS_NOT_ADDED: [[1.2, 4], [7.2, -4], [-3.6, -6.4]],
        }
    )
    check_values(result, [5.2, 3.2, -10])
    X, v = np.array([[3.5, 2, 3], [-2, 3, 7]]), np.array([2.0, -3, 6])
    result = scalar_projection.example(X, v, unchanged=True)
    result.avoids({TWO_FEATURES_ONLY: [1 / 13**0.5, -(13**0.5)]})
    check_values(result, [19 / 7, 29 / 7])


def check_values(result, expected):
    found = result.array(len(expected))
    if not np.allclose(found, expected, rtol=1e-4):
        result.require(not same_direction(found, expected), DIVIDED_BY_ANOTHER_NUMBER)
    result.equals(expected)


@hidden
def test_unseen_points(scalar_projection):
    for X, v in points_to_project():
        scalar_projection(X, v, unchanged=True).equals(scalar(X, v))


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
wrong(
    "return X @ v / np.linalg.norm(X)",
    name="scalar-over-the-whole-matrix",
    shows=DIVIDED_BY_ANOTHER_NUMBER,
)
wrong(
    "return X @ v / np.linalg.norm(direction)",
    name="scalar-over-the-length-of-direction",
    shows=DIVIDED_BY_ANOTHER_NUMBER,
)
wrong(
    "return X @ v / np.hypot(v[0], v[1])",
    name="length-in-the-plane-only",
    shows=DIVIDED_BY_ANOTHER_NUMBER,
)
wrong(
    "return X @ direction / np.linalg.norm(direction)",
    name="scalar-on-direction",
    shows=USED_DIRECTION,
)
wrong(
    """
    found = np.zeros_like(X[:, 0])
    for i in range(len(X)):
        found[i] = X[i] @ v / np.linalg.norm(v)
    return found
    """,
    name="scalar-into-integer-array",
    shows=DECIMALS_CUT_OFF,
)
wrong(
    """
    v = np.asarray(v, dtype=float)
    v /= np.linalg.norm(v)
    return X @ v
    """,
    name="v-rescaled-in-place",
    shows="changed-argument",
)
wrong(
    "return X @ v / np.linalg.norm(X, axis=1) / np.linalg.norm(v)",
    name="scalar-as-cosine",
    shows=COSINES,
)
