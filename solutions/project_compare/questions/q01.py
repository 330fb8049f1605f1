"""Distances from one point."""

import numpy as np
from checks import Mistake, hidden, public, right, wrong
from reference import problem, squared_distances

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


@public
def test_example(distances_to):
    X = np.array([[4.0, 6], [1, 2], [-4, 14]])
    distances_to.example(np.array([1.0, 2]), X).equals(
        [5, 0, 13],
        mistakes={
            ROOT_LEFT_OUT: [25, 0, 169],
            CITY_BLOCKS: [7, 0, 17],
            SUMMED_BEFORE_SQUARING: [7, 0, 7],
            SUMMED_DOWN_COLUMNS: [34**0.5, 160**0.5],
            ONE_DISTANCE: 194**0.5,
        },
    )


@hidden
def test_unseen_points(distances_to):
    X, _, X_new = problem(14, 9, width=4)
    expected = squared_distances(X, X_new)[0] ** 0.5
    distances_to(X_new[0], X).equals(expected)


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
    shows=SUMMED_DOWN_COLUMNS,
    also_loses=["q02"],
)
wrong(
    """
    differences = X_known - x
    distances = np.sqrt(np.sum(differences**2))
    return distances
    """,
    name="distances-no-axis",
    shows=ONE_DISTANCE,
    also_loses=["q02"],
)
