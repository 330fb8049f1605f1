"""Coordinates."""

import numpy as np
from checks import Mistake, hidden, public, right, wrong
from reference import coordinates_and_basis

MATRICES_DO_NOT_FIT = Mistake(
    "The shapes do not match",
    "The shapes do not match. Write down the shape of each matrix in your product. Is `B` on the "
    "left or on the right of `C`?",
)
PERPENDICULARS_DROPPED = Mistake(
    "Gave dot products instead of coordinates",
    "It holds dot products with the basis vectors, which are coordinates only for perpendicular "
    "unit vectors. Multiply your result by `B`, and see whether you get `X`.",
)
BASIS_AS_COLUMNS = Mistake(
    "Used the columns of `B` instead of its rows",
    "It treats the columns of `B` as the basis vectors, but they are its rows.",
)
WRONG_WAY_ROUND = Mistake(
    "Converted in the wrong direction",
    "It treats `X` as coordinates and builds points from them. The question asks for the reverse.",
)


@public
def test_example(coordinates):
    X, B = np.array([[5, 1], [3, 3], [0, -2]]), np.array([[2, 0], [1, 1]])
    coordinates.example(X, B, raises={"ValueError": MATRICES_DO_NOT_FIT}).equals(
        [[2, 1], [0, 3], [1, -2]],
        mistakes={
            PERPENDICULARS_DROPPED: [[10, 6], [6, 6], [0, -2]],
            BASIS_AS_COLUMNS: [[2.5, -1.5], [1.5, 1.5], [0, -2]],
            WRONG_WAY_ROUND: [[11, 1], [9, 3], [-2, -2]],
            "transposed": [[2, 0, 1], [1, 3, -2]],
        },
    )


@hidden
def test_unseen_bases(coordinates):
    for rows, width in [(6, 2), (3, 3), (5, 4)]:
        C, B = coordinates_and_basis(rows, width)
        coordinates(C @ B, B).equals(C)


right("return np.linalg.solve(B.T, X.T).T", name="coordinates-by-solve")
right("return [np.linalg.solve(B.T, row) for row in X]", name="coordinates-row-by-row")
wrong("return X @ B.T", name="coordinates-by-dot-products", shows=PERPENDICULARS_DROPPED)
wrong(
    "return np.linalg.solve(B, X.T).T", name="coordinates-without-transpose", shows=BASIS_AS_COLUMNS
)
wrong("return X @ B", name="coordinates-multiplied", shows=WRONG_WAY_ROUND)
wrong(
    "return np.linalg.inv(B) @ X", name="coordinates-inverse-on-the-left", shows=MATRICES_DO_NOT_FIT
)
wrong("return np.linalg.solve(B.T, X.T)", name="coordinates-left-as-columns", shows="transposed")
