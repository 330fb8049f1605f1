"""The column of ones."""

import numpy as np
from checks import (
    Mistake,
    hidden,
    public,
    right,
    wrong,
)
from common_mistakes import (
    ARGUMENTS_IGNORED,
    SHAPE_ERRORS,
    TIED_TO_THE_NOTEBOOK,
    TWO_FEATURES_ASSUMED,
    example_of,
    failing_as,
)
from mistakes import X_EIGHT
from reference import RIGHT, unseen_groups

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
ONES_WRONG_LENGTH = Mistake(
    "The new column has the wrong shape",
    "The arrays that you join do not fit together. The new column needs one entry for each row of "
    "`X`. `np.column_stack` treats a flat array as a column, but `np.hstack` does not.",
)
FRACTIONS_LOST = Mistake(
    "Lost the fractions",
    "The features were cut to whole numbers. An array of integers cannot store fractions.",
)
FIRST_FEATURE_REPLACED = Mistake(
    "Replaced the first feature",
    "The ones replaced the first feature. Keep every feature, and add a new column.",
)
ZEROS_FOR_ONES = Mistake(
    "Added zeros instead of ones", "The new column holds zeros, so the bias would have no effect."
)


@public
def test_examples(add_ones):
    X = np.array([[2.5, -3], [4, 5.25], [6, 7], [-8, 9]])
    raises = dict.fromkeys(SHAPE_ERRORS, ONES_WRONG_LENGTH)
    with example_of(add_ones, X, usual=(X_EIGHT,), raises=raises) as result:
        result.equals(
            [[1, 2.5, -3], [1, 4, 5.25], [1, 6, 7], [1, -8, 9]],
            mistakes={
                ONES_LAST: [[2.5, -3, 1], [4, 5.25, 1], [6, 7, 1], [-8, 9, 1]],
                ROW_OF_ONES: [[1, 1], *X],
                ONE_ADDED_TO_FEATURES: X + 1,
                FRACTIONS_LOST: [[1, 2, -3], [1, 4, 5], [1, 6, 7], [1, -8, 9]],
                FIRST_FEATURE_REPLACED: [[1, -3], [1, 5.25], [1, 7], [1, 9]],
                ZEROS_FOR_ONES: [[0, 2.5, -3], [0, 4, 5.25], [0, 6, 7], [0, -8, 9]],
            },
        )
    with failing_as(TWO_FEATURES_ASSUMED):
        add_ones.example(np.array([[2.5], [4], [6]])).equals([[1, 2.5], [1, 4], [1, 6]])


@hidden
def test_unseen_points(add_ones):
    for X, _ in unseen_groups()[:2]:
        add_ones(X, unchanged=True).equals(RIGHT.add_ones(X))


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
    shows=[TIED_TO_THE_NOTEBOOK, "raised-error"],
)
wrong(
    """
    def add_ones(X):
        return np.vstack([np.ones(X.shape[1]), X])
    eight_A = add_ones(eight_X)
    """,
    name="ones-as-a-row",
    shows=[ROW_OF_ONES, "wrong-shape"],
)
wrong(
    """
    def add_ones(X):
        A = np.ones((len(X), X.shape[1] + 1), dtype=int)
        A[:, 1:] = X
        return A
    eight_A = add_ones(eight_X)
    """,
    name="ones-in-an-integer-array",
    shows=FRACTIONS_LOST,
)
wrong(
    """
    def add_ones(X):
        A = X.copy()
        A[:, 0] = 1
        return A
    eight_A = add_ones(eight_X)
    """,
    name="ones-over-the-first-feature",
    shows=[FIRST_FEATURE_REPLACED, "wrong-shape"],
)
wrong(
    """
    def add_ones(X):
        return np.column_stack([np.zeros(len(X)), X])
    eight_A = add_ones(eight_X)
    """,
    name="zeros-for-ones",
    shows=ZEROS_FOR_ONES,
)
wrong(
    """
    def add_ones(X):
        return np.column_stack([np.ones(X.shape[1]), X])
    eight_A = add_ones(eight_X)
    """,
    name="one-for-each-feature",
    shows=[ONES_WRONG_LENGTH, "raised-error"],
)
wrong(
    """
    def add_ones(X):
        return np.hstack([np.ones(len(X)), X])
    eight_A = add_ones(eight_X)
    """,
    name="flat-ones-in-hstack",
    shows=[ONES_WRONG_LENGTH, "raised-error"],
)
wrong(
    """
    def add_ones(X):
        return np.column_stack([np.ones(len(eight_X)), eight_X])
    eight_A = add_ones(eight_X)
    """,
    name="ones-beside-eight-x",
    shows=[ARGUMENTS_IGNORED, "wrong-shape"],
)
