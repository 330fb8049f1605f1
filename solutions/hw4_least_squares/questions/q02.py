"""The column of ones."""

import numpy as np
from checks import Mistake, hidden, public, right, wrong
from reference import RIGHT, unseen_groups

ONES_WRONG_LENGTH = Mistake(
    "The new column has the wrong shape",
    "The shapes do not match. The new column needs one entry for each row of `X`. "
    "`np.column_stack` treats a flat array as a column, but `np.hstack` does not.",
)
ONES_LAST = Mistake(
    "Put the ones in the last column",
    "The ones are in the last column. The bias comes first, so the ones must also come first.",
)
ROW_OF_ONES = Mistake(
    "Added a row instead of a column",
    "It has a new row of ones, which is an extra point. Each point needs an extra feature instead.",
)
ONE_ADDED_TO_FEATURES = Mistake(
    "Added 1 to every value",
    "It added 1 to every value. Keep the features as they are, and put a new column next to them.",
)


@public
def test_example(add_ones):
    X = np.array([[2.5, 3], [4, 5], [6, 7]])
    add_ones.example(X, raises={"ValueError": ONES_WRONG_LENGTH}).equals(
        [[1, 2.5, 3], [1, 4, 5], [1, 6, 7]],
        mistakes={
            ONES_LAST: [[2.5, 3, 1], [4, 5, 1], [6, 7, 1]],
            ROW_OF_ONES: [[1, 1], [2.5, 3], [4, 5], [6, 7]],
            ONE_ADDED_TO_FEATURES: [[3.5, 4], [5, 6], [7, 8]],
        },
    )


@hidden
def test_unseen_points(add_ones):
    for X, _ in unseen_groups()[:2]:
        add_ones(X).equals(RIGHT.add_ones(X))


right(
    """
    def add_ones(X):
        return np.insert(X, 0, 1, axis=1)
    eight_A = add_ones(eight_X)
    """,
    name="ones-by-insert",
)
right(
    """
    def add_ones(X):
        return np.hstack([np.ones((X.shape[0], 1)), X])
    eight_A = add_ones(eight_X)
    """,
    name="ones-by-hstack",
)
wrong(
    """
    def add_ones(X):
        return np.column_stack([X, np.ones(len(X))])
    eight_A = add_ones(eight_X)
    """,
    name="ones-last",
    shows=ONES_LAST,
)
wrong(
    """
    def add_ones(X):
        return np.column_stack([np.ones(8), X])
    eight_A = add_ones(eight_X)
    """,
    name="eight-ones-always",
    shows=ONES_WRONG_LENGTH,
    also_loses=["q07", "q08", "q10", "q11", "q13", "q14", "q15", "q16"],
)
wrong(
    """
    def add_ones(X):
        return np.vstack([np.ones(X.shape[1]), X])
    eight_A = add_ones(eight_X)
    """,
    name="ones-as-a-row",
    shows=ROW_OF_ONES,
    also_loses=["q03", "q06", "q07", "q08", "q09", "q10", "q11", "q13", "q14", "q15", "q16"],
)
