"""Vector projection."""

import numpy as np
from checks import Mistake, hidden, public, right, wrong
from reference import own, points_and_vector, scalar

SHAPES_DO_NOT_FIT = Mistake(
    "The shapes do not match",
    "`*` multiplies matching entries, so it cannot combine one number for each row with one "
    "number for each column. Each row needs its own multiple of a whole vector.",
)
NOT_A_UNIT_VECTOR = Mistake(
    "Did not use a unit vector",
    "The projections are on the correct line, but too far from the origin. How long is the vector "
    "that you multiply?",
)
LEFTOVER_RETURNED = Mistake(
    "Returned the perpendicular part",
    "It is the part of each point that is perpendicular to `v`. Return the part along `v`.",
)
DECIMALS_CUT_OFF = Mistake(
    "Lost the decimals",
    "The decimals were lost. If `X` holds integers, an array made like `X` can hold only "
    "integers. Start from `np.zeros(X.shape)` instead.",
)


@public
def test_example(vector_projection):
    X, v = np.array([[3, 4], [5, 0], [0, -10]]), np.array([3, 4])
    vector_projection.example(X, v, raises={"ValueError": SHAPES_DO_NOT_FIT}).equals(
        [[3, 4], [1.8, 2.4], [-4.8, -6.4]],
        mistakes={
            NOT_A_UNIT_VECTOR: [[15, 20], [9, 12], [-24, -32]],
            LEFTOVER_RETURNED: [[0, 0], [3.2, -2.4], [4.8, -3.6]],
            DECIMALS_CUT_OFF: [[3, 4], [1, 2], [-4, -6]],
            "transposed": [[3, 1.8, -4.8], [4, 2.4, -6.4]],
        },
    )


@hidden
def test_unseen_points(vector_projection, scalar_projection):
    for rows, width in [(7, 2), (3, 3), (5, 4)]:
        X, v = points_and_vector(rows, width)
        X = (10 * X).astype(int) if width == 2 else X  # whole numbers, as in the public example
        unit = v / np.linalg.norm(v)
        vector_projection(X, v).equals(
            np.outer(scalar(X, v), unit),
            follow={
                "scalar_projection": lambda: np.outer(own(scalar_projection, scalar, X, v), unit)
            },
            mistakes={NOT_A_UNIT_VECTOR: lambda: np.outer(scalar(X, v), v)},
        )


right("return [(row @ v) / (v @ v) * v for row in X]", name="vector-by-loop")
right("return X @ np.outer(v, v) / (v @ v)", name="vector-by-projection-matrix")
right(
    """
    unit = v / np.linalg.norm(v)
    rows = []
    for s in scalar_projection(X, v):
        rows.append(s * unit)
    return np.array(rows)
    """,
    name="blind-vector-by-appending",
)
wrong(
    "return np.outer(scalar_projection(X, v), v)",
    name="vector-stretches-v",
    shows=NOT_A_UNIT_VECTOR,
)
wrong(
    "return scalar_projection(X, v) * v / np.linalg.norm(v)",
    name="vector-by-star",
    shows=SHAPES_DO_NOT_FIT,
)
wrong(
    "return np.outer(v / np.linalg.norm(v), scalar_projection(X, v))",
    name="vector-outer-reversed",
    shows="transposed",
)
wrong("return X - np.outer(X @ v, v) / (v @ v)", name="vector-leftover", shows=LEFTOVER_RETURNED)
wrong(
    """
    feet = np.zeros_like(X)
    for i in range(len(X)):
        feet[i] = (X[i] @ v) * v / (v @ v)
    return feet
    """,
    name="vector-into-integer-array",
    shows=DECIMALS_CUT_OFF,
)
