"""All the distances together."""

import numpy as np
import reference
from checks import Mistake, hidden, public, right, wrong

SHAPES_DO_NOT_FIT = Mistake(
    "The shapes do not match",
    "Print the shape of each array. The products should be m by n, and the m values for the new "
    "rows must be a column before you add them.",
)
ROOT_TAKEN = Mistake(
    "Took a square root", "These are the distances themselves. This function returns their squares."
)
KNOWN_ROWS_FIRST = Mistake(
    "Swapped the rows and columns",
    "It has a row for each known row. It should have a row for each new row, and a column for "
    "each known one.",
)
MIDDLE_TERM = Mistake(
    "The middle term is too small",
    "The squared lengths are correct, but the term with the dot products is too small. Look at "
    "the middle term of the formula again.",
)


@public
def test_example(squared_distances):
    X_known, X_new = np.array([[1.0, 0], [0, 2], [3, 4]]), np.array([[1.0, 1], [3, 0]])
    expected = np.array([[1, 2, 13], [4, 13, 16]])
    result = squared_distances.example(X_known, X_new, raises={"ValueError": SHAPES_DO_NOT_FIT})
    result.equals(
        expected,
        mistakes={
            ROOT_TAKEN: expected**0.5,
            KNOWN_ROWS_FIRST: expected.T,
            MIDDLE_TERM: [[2, 4, 20], [7, 13, 25]],
        },
    )


@hidden
def test_unseen_rows(squared_distances):
    X, _, X_new = reference.problem(14, 9, width=4)
    result = squared_distances(X, X_new)
    result.equals(reference.squared_distances(X, X_new))


right(
    "return ((X_new[:, np.newaxis, :] - X_known[np.newaxis, :, :]) ** 2).sum(axis=2)",
    name="distances-by-broadcasting",
)
wrong(
    """
    new_squares = np.sum(X_new**2, axis=1)
    known_squares = np.sum(X_known**2, axis=1)
    products = X_new @ X_known.T
    squared = new_squares[:, np.newaxis] - 2 * products + known_squares
    return np.sqrt(squared)
    """,
    name="matrix-rooted",
    shows=ROOT_TAKEN,
)
wrong(
    """
    new_squares = np.sum(X_new**2, axis=1)
    known_squares = np.sum(X_known**2, axis=1)
    products = X_new @ X_known.T
    squared = new_squares[:, np.newaxis] - products + known_squares
    return squared
    """,
    name="matrix-without-the-two",
    shows=MIDDLE_TERM,
)
wrong(
    """
    new_squares = np.sum(X_new**2, axis=1)
    known_squares = np.sum(X_known**2, axis=1)
    products = X_new @ X_known.T
    squared = new_squares[:, np.newaxis] - 2 * products + known_squares
    return squared.T
    """,
    name="matrix-turned-round",
    shows=KNOWN_ROWS_FIRST,
    also_loses=["q04", "q05", "q09", "q11", "q18"],
)
wrong(
    """
    new_squares = np.sum(X_new ** 2, axis=1)
    known_squares = np.sum(X_known ** 2, axis=1)
    products = X_new @ X_known.T
    squared = new_squares - 2 * products + known_squares
    return squared
    """,
    name="blind-distances-not-upright",
    shows=SHAPES_DO_NOT_FIT,
    also_loses=["q04", "q05", "q09", "q11", "q18"],
)
