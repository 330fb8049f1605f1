"""All the distances together."""

import numpy as np
import reference
from checks import Mistake, hidden, mutant, public, right, wrong
from mistakes import try_example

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
SHAPES_DO_NOT_FIT = Mistake(
    "The shapes do not match",
    "Two arrays have shapes that do not fit together. Print the shape of each one. The products "
    "should be m by n, and the m values for the new rows must be a column before you add them.",
)
PRODUCTS_ADDED = Mistake(
    "Added the middle term", "The term with the dot products was added. The formula subtracts it."
)
SQUARES_WITHOUT_AXIS = Mistake(
    "Added the squares of all rows together",
    "The squared lengths are totals for the whole matrix. Give each sum an `axis`, so that each "
    "row gets its own.",
)
SUMS_SQUARED = Mistake(
    "Added before squaring",
    "Each row was added up and then squared. For `u . u`, square each value first.",
)


@public
def test_example(squared_distances):
    X_known, X_new = (
        np.array([[2, 5], [-1, 3], [6, 4], [3, -2]]),
        np.array([[4, 7], [5, 2], [-3, 1]]),
    )
    expected = np.array([[8, 41, 13, 82], [18, 37, 5, 20], [41, 8, 90, 45]])
    result = try_example(
        squared_distances,
        X_known,
        X_new,
        raises={"ValueError: could not be broadcast": SHAPES_DO_NOT_FIT},
    )
    result.equals(
        expected,
        mistakes={
            ROOT_TAKEN: expected**0.5,
            KNOWN_ROWS_FIRST: expected.T,
            MIDDLE_TERM: [[51, 58, 65, 80], [38, 38, 43, 31], [40, 14, 76, 34]],
            PRODUCTS_ADDED: [[180, 109, 221, 74], [98, 41, 157, 64], [37, 32, 34, 1]],
            SQUARES_WITHOUT_AXIS: [
                [122, 174, 104, 212],
                [168, 206, 132, 186],
                [210, 196, 236, 230],
            ],
            SUMS_SQUARED: [[84, 91, 117, 126], [58, 51, 73, 28], [55, -4, 132, 27]],
        },
    )


@hidden
def test_unseen_rows(squared_distances):
    X, _, X_new = reference.problem(14, 9, width=4)
    # With equal numbers of rows, a flat array can be added the wrong way without an error.
    for rows in [(X, X_new), (X[: len(X_new)], X_new), (X, X_new[:1])]:
        squared_distances(*rows, unchanged=True).equals(reference.squared_distances(*rows))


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
    shows=[KNOWN_ROWS_FIRST, "wrong-shape"],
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
    shows=[SHAPES_DO_NOT_FIT, "raised-error"],
)

ANSWER = """
new_squares = np.sum(X_new**2, axis=1)[:, np.newaxis]
known_squares = np.sum(X_known**2, axis=1)
return new_squares - 2 * X_new @ X_known.T + known_squares
"""
right(
    ANSWER.replace("return new", "return np.maximum(0, new").replace(
        "+ known_squares", "+ known_squares)"
    ),
    name="matrix-never-negative",
)
wrong(ANSWER.replace("- 2", "+ 2"), name="matrix-products-added", shows=PRODUCTS_ADDED)
wrong(
    ANSWER.replace(", axis=1", "").replace("[:, np.newaxis]", ""),
    name="matrix-squares-without-axis",
    shows=SQUARES_WITHOUT_AXIS,
)
wrong(
    ANSWER.replace("**2, axis=1)[:, np.newaxis]", ", axis=1)[:, np.newaxis] ** 2").replace(
        "**2, axis=1)", ", axis=1) ** 2"
    ),
    name="matrix-sums-squared",
    shows=SUMS_SQUARED,
)
wrong(ANSWER.replace("return new_squares ", "return "), name="matrix-without-new-squares")
mutant("squared = new_squares[:, np.newaxis] + 2 * products + known_squares", shows=PRODUCTS_ADDED)
mutant("new_squares = np.sum X_new ** 2, axis=0", shows=SHAPES_DO_NOT_FIT)
mutant("known_squares = np.sum X_known ** 2, axis=0", shows=SHAPES_DO_NOT_FIT)
