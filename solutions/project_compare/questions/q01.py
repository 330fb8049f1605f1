"""Distances from one point."""

import numpy as np
from checks import Mistake, hidden, public, right, wrong
from mistakes import NOTEBOOK_SIZE, try_example
from reference import in_integers, problem, squared_distances

ROOT_LEFT_OUT = Mistake(
    "Left out the square root",
    "These are the squares of the distances. One step of the formula is missing.",
)
CITY_BLOCKS = Mistake(
    "Added absolute differences",
    "It adds up the absolute differences, like walking along a grid of streets. Use the "
    "straight-line distance.",
)
SUMMED_BEFORE_SQUARING = Mistake(
    "Added before squaring",
    "The differences were added before they were squared, so positive and negative ones cancel. "
    "Square each one first.",
)
SUMMED_DOWN_COLUMNS = Mistake(
    "Added along the wrong axis",
    "It has one value for each column, and should have one for each row. Check the `axis` of your "
    "sum.",
)
ONE_DISTANCE = Mistake(
    "Returned a single distance",
    "It is a single number for the whole matrix. Give your sum an `axis`, so that each row gets "
    "its own.",
)
SQUARES_AVERAGED = Mistake(
    "Averaged the squared differences",
    "The squared differences were averaged. The formula adds them.",
)
TWO_FEATURES_ONLY = Mistake(
    "Used only two features", "Only the first two columns were used. There may be any number."
)
DISTANCES_SORTED = Mistake(
    "Sorted the distances", "The distances are sorted. Keep them in the order of the rows."
)
DISTANCES_CUT_TO_INTEGERS = Mistake(
    "Lost the decimals",
    "The distances lost their decimals. An array of integers cannot hold them, so use floats.",
)


@public
def test_example(distances_to):
    X = np.array([[5, 7, 1], [2, 3, 4], [-4, 6, 6], [3, -2, 9]])
    squares = np.array([34, 0, 49, 51])
    result = try_example(distances_to, np.array([2, 3, 4]), X)
    result.equals(
        squares**0.5,
        mistakes={
            ROOT_LEFT_OUT: squares,
            CITY_BLOCKS: [10, 0, 11, 11],
            SUMMED_BEFORE_SQUARING: [4, 0, 1, 1],
            SUMMED_DOWN_COLUMNS: np.sqrt([46, 50, 38]),
            ONE_DISTANCE: 134**0.5,
            SQUARES_AVERAGED: np.sqrt(squares / 3),
            TWO_FEATURES_ONLY: np.sqrt([25, 0, 45, 26]),
            DISTANCES_SORTED: np.sqrt([0, 34, 49, 51]),
            DISTANCES_CUT_TO_INTEGERS: [5, 0, 7, 7],
        },
    )


@hidden
def test_unseen_points(distances_to):
    X, _, X_new = problem(14, 9, width=4)
    distances_to(X_new[0], X, unchanged=True).equals(squared_distances(X, X_new)[0] ** 0.5)
    X, _, _ = in_integers(problem(4, 3, width=12))
    distances_to(X[2], X, unchanged=True).equals(squared_distances(X, X)[2] ** 0.5)


right("return np.linalg.norm(X_known - x, axis=1)", name="distances-by-norm")
right("return [math.dist(x, row) for row in X_known]", name="distances-as-a-list")
wrong(
    """
    differences = X_known - x
    distances = np.sum(differences**2, axis=1)
    return distances
    """,
    name="distances-squared",
    shows=ROOT_LEFT_OUT,
)
wrong(
    """
    differences = X_known - x
    distances = np.sum(np.sqrt(differences**2), axis=1)
    return distances
    """,
    name="distances-root-inside-sum",
    shows=CITY_BLOCKS,
)
wrong(
    """
    differences = X_known - x
    distances = np.sqrt(np.sum(differences, axis=1) ** 2)
    return distances
    """,
    name="distances-square-outside-sum",
    shows=SUMMED_BEFORE_SQUARING,
)
wrong(
    """
    differences = X_known - x
    distances = np.sqrt(np.sum(differences**2, axis=0))
    return distances
    """,
    name="distances-wrong-axis",
    shows=[SUMMED_DOWN_COLUMNS, "wrong-shape"],
)
wrong(
    """
    differences = X_known - x
    distances = np.sqrt(np.sum(differences**2))
    return distances
    """,
    name="distances-no-axis",
    shows=[ONE_DISTANCE, "wrong-shape"],
)

ANSWER = """
differences = X_known - x
distances = np.sqrt(np.sum(differences**2, axis=1))
return distances
"""
wrong(
    ANSWER.replace("np.sum", "np.mean"),
    name="distances-from-the-mean-square",
    shows=SQUARES_AVERAGED,
)
wrong(
    ANSWER.replace("differences**2", "differences[:, :2] ** 2"),
    name="distances-in-the-plane",
    shows=TWO_FEATURES_ONLY,
)
wrong(
    ANSWER.replace("return distances", "return np.sort(distances)"),
    name="distances-sorted",
    shows=DISTANCES_SORTED,
)
wrong(
    ANSWER.replace("return distances", "return distances.astype(x.dtype)"),
    name="distances-in-the-type-of-x",
    shows=DISTANCES_CUT_TO_INTEGERS,
)
wrong(
    ANSWER.replace("return distances", "return distances[distances > 0]"),
    name="distances-without-zero",
    shows="wrong-shape",
)
wrong(
    ANSWER.replace("X_known", "X_train"),
    name="distances-to-the-training-rows",
    shows=[NOTEBOOK_SIZE, "raised-error"],
)
wrong(
    ANSWER.replace("differences = X_known - x", "X_known -= x\ndifferences = X_known"),
    name="distances-change-the-rows",
    shows="changed-argument",
)
