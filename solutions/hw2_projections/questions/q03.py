"""Vector projection."""

import numpy as np
from checks import Mistake, hidden, public, right, wrong
from mistakes import DECIMALS_CUT_OFF, SIGN_DROPPED
from reference import points_to_project, scalar

SHAPES_DO_NOT_FIT = Mistake(
    "Combined arrays whose shapes do not match",
    "`*`, `/` and the like pair matching entries, so they cannot combine one number for each row "
    "with one number for each column. Each row needs its own multiple of a whole vector.",
)
NOT_A_UNIT_VECTOR = Mistake(
    "The feet are too far from the origin",
    "The projections are on the correct line, but too far from the origin. Both the scalar "
    "projection and the unit vector need a division by the length of `v`.",
)
LEFTOVER_RETURNED = Mistake(
    "Returned the perpendicular part",
    "It is the part of each point that is perpendicular to `v`. Return the part along `v`.",
)
DOT_PRODUCT_DOES_NOT_FIT = Mistake(
    "A dot product of arrays whose shapes do not match",
    "A dot product needs matching sizes, and it adds its products together. Here each row needs "
    "its own multiple of a whole vector, as `np.outer` gives.",
)
DIVIDED_TOO_OFTEN = Mistake(
    "The feet are too near the origin",
    "The projections are on the correct line, but too near the origin. The length of `v` was "
    "divided out once too often.",
)
ALONG_DIRECTION = Mistake(
    "The feet are on the line of `direction`",
    "Its points lie on the line of `direction`, the vector of q01. Use the argument `v` in every "
    "step.",
)
ENTRIES_MULTIPLIED = Mistake(
    "Multiplied each point by the unit vector",
    "It multiplies each entry of a point by the matching entry of the unit vector. Multiply the "
    "whole unit vector by one number, the scalar projection.",
)


@public
def test_examples(vector_projection):
    X, v = np.array([[2, 5], [12, -5], [-7, -8]]), np.array([3, 4])
    raises = {
        "ValueError: operands could not be broadcast": SHAPES_DO_NOT_FIT,
        "ValueError: matmul": DOT_PRODUCT_DOES_NOT_FIT,
        "ValueError: not aligned": DOT_PRODUCT_DOES_NOT_FIT,
    }
    feet = np.array([[3.12, 4.16], [1.92, 2.56], [-6.36, -8.48]])
    result = vector_projection.example(X, v, raises=raises, unchanged=True)
    result.avoids({NOT_A_UNIT_VECTOR: 25 * feet})
    result.equals(
        feet,
        mistakes={
            NOT_A_UNIT_VECTOR: 5 * feet,
            DIVIDED_TOO_OFTEN: feet / 5,
            LEFTOVER_RETURNED: X - feet,
            DECIMALS_CUT_OFF: feet.astype(int),
            ALONG_DIRECTION: feet[:, ::-1],
            ENTRIES_MULTIPLIED: X * [0.6, 0.8],
            SIGN_DROPPED: abs(feet),
            "transposed": feet.T,
        },
    )
    X, v = np.array([[3.5, 2, 3], [-2, 3, 7]]), np.array([2.0, -3, 6])
    feet = np.array([[38, -57, 114], [58, -87, 174]]) / 49
    vector_projection.example(X, v, unchanged=True).equals(feet)


@hidden
def test_unseen_points(vector_projection):
    for X, v in points_to_project():
        feet = np.outer(scalar(X, v), v / np.linalg.norm(v))
        vector_projection(X, v, unchanged=True).equals(feet)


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
    shows=[SHAPES_DO_NOT_FIT, "raised-error"],
)
wrong(
    "return np.outer(v / np.linalg.norm(v), scalar_projection(X, v))",
    name="vector-outer-reversed",
    shows=["transposed", "wrong-shape"],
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
wrong(
    "return scalar_projection(X, v) @ (v / np.linalg.norm(v))",
    name="vector-by-at",
    shows=[DOT_PRODUCT_DOES_NOT_FIT, "raised-error"],
)
wrong(
    "return np.outer(scalar_projection(X, v), v / (v @ v))",
    name="vector-over-v-dot-v",
    shows=DIVIDED_TOO_OFTEN,
)
wrong(
    "return np.outer(abs(scalar_projection(X, v)), v / np.linalg.norm(v))",
    name="vector-always-ahead",
    shows=SIGN_DROPPED,
)
wrong(
    "return np.outer(scalar_projection(X, v), direction / np.linalg.norm(direction))",
    name="vector-along-direction",
    shows=ALONG_DIRECTION,
)
wrong(
    """
    unit = v / np.linalg.norm(v)
    return [[s * unit[0], s * unit[1]] for s in scalar_projection(X, v)]
    """,
    name="vector-in-the-plane-only",
    shows="wrong-shape",
)
wrong("return X * v / np.linalg.norm(v)", name="vector-entry-by-entry", shows=ENTRIES_MULTIPLIED)
