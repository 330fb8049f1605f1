"""Coordinates."""

import numpy as np
from checks import Mistake, hidden, public, right, wrong
from mistakes import DECIMALS_CUT_OFF
from reference import coordinates_and_basis

MATRICES_DO_NOT_FIT = Mistake(
    "The shapes do not match",
    "The shapes of two matrices do not match. Write down the shape of each one. Is `B` on the "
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
STAR_FOR_PRODUCT = Mistake(
    "Combined two matrices entry by entry",
    "`*` and `/` work entry by entry, so they need matching shapes. The matrix product is `@`.",
)
ENTRIES_INVERTED = Mistake(
    "Inverted each entry",
    "It uses 1 divided by each entry of `B`, which is not the inverse of the matrix.",
)
SCALAR_PROJECTIONS = Mistake(
    "Gave scalar projections instead of coordinates",
    "It holds the scalar projections on the basis vectors, which are coordinates only for "
    "perpendicular unit vectors. Multiply your result by `B`, and see whether you get `X`.",
)


@public
def test_examples(coordinates):
    X, B = np.array([[6, -1], [5, 5], [-1, 6]]), np.array([[4, 1], [2, 3]])
    raises = {
        "ValueError: core dimension": MATRICES_DO_NOT_FIT,
        "ValueError: not aligned": MATRICES_DO_NOT_FIT,
        "ValueError: operands could not be broadcast": STAR_FOR_PRODUCT,
    }
    dots = np.array([[23, 9], [25, 25], [2, 16]])
    result = coordinates.example(X, B, raises=raises, unchanged=True)
    expected, found = np.array([[2, -1], [0.5, 1.5], [-1.5, 2.5]]), result.array()
    # A 2 that was computed as 1.999... is cut to 1, so several results have this one cause.
    if found.shape == expected.shape and (found == found.round()).all():
        result.require(abs(found - expected).max() > 1, DECIMALS_CUT_OFF)
    result.equals(
        expected,
        mistakes={
            PERPENDICULARS_DROPPED: dots,
            SCALAR_PROJECTIONS: dots / np.sqrt([17, 13]),
            BASIS_AS_COLUMNS: [[1.9, -1.6], [1, 1], [-0.9, 2.6]],
            WRONG_WAY_ROUND: [[22, 3], [30, 20], [8, 17]],
            ENTRIES_INVERTED: [[1, 17 / 3], [3.75, 20 / 3], [2.75, 1]],
            "transposed": [[2, 0.5, -1.5], [-1, 1.5, 2.5]],
        },
    )
    X, B = np.array([[3.5, 5.5, 1.5]]), np.array([[2.0, 1, -1], [1, 3, 2], [-1, 2, 4]])
    coordinates.example(X, B, unchanged=True).equals([[0.5, 2, -0.5]])


@hidden
def test_unseen_bases(coordinates):
    for rows, width in [(6, 2), (3, 3), (5, 4)]:
        X, B = coordinates_and_basis(rows, width)
        if width == 2:  # integers, which an array made like `X` would keep
            X, B = np.rint(10 * X).astype(int), np.rint(10 * B).astype(int)
        coordinates(X, B, unchanged=True).equals(np.linalg.solve(B.T, X.T).T)


right("return np.linalg.solve(B.T, X.T).T", name="coordinates-by-solve")
right("return [np.linalg.solve(B.T, row) for row in X]", name="coordinates-row-by-row")
wrong("return X @ B.T", name="coordinates-by-dot-products", shows=PERPENDICULARS_DROPPED)
wrong(
    "return np.linalg.solve(B, X.T).T", name="coordinates-without-transpose", shows=BASIS_AS_COLUMNS
)
wrong("return X @ B", name="coordinates-multiplied", shows=WRONG_WAY_ROUND)
wrong(
    "return np.linalg.inv(B) @ X",
    name="coordinates-inverse-on-the-left",
    shows=[MATRICES_DO_NOT_FIT, "raised-error"],
)
wrong(
    "return np.linalg.solve(B.T, X.T)",
    name="coordinates-left-as-columns",
    shows=["transposed", "wrong-shape"],
)
wrong(
    "return X * np.linalg.inv(B)",
    name="coordinates-with-star",
    shows=[STAR_FOR_PRODUCT, "raised-error"],
)
wrong(
    "return X @ (1 / B)",
    name="coordinates-with-entries-inverted",
    shows=[ENTRIES_INVERTED, "not-finite"],
)
wrong(
    "return np.column_stack([scalar_projection(X, b) for b in B])",
    name="coordinates-by-projection",
    shows=SCALAR_PROJECTIONS,
)
wrong(
    """
    C = np.zeros_like(X)
    C[:] = X @ np.linalg.inv(B)
    return C
    """,
    name="coordinates-into-integer-array",
    shows=DECIMALS_CUT_OFF,
)
