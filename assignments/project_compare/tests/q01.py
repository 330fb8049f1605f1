from otter.test_files import test_case

OK_FORMAT = False

name = 'q01'
points = 1


from checks import Answer, Mistake
import numpy as np

ROOT_LEFT_OUT = Mistake(
    "Left out the square root",
    "These are the squares of the distances. One step of the formula is missing.",
).named("root-left-out")
CITY_BLOCKS = Mistake(
    "Added absolute differences",
    "It adds up the absolute differences, like walking along a grid of streets. Use the "
    "straight-line distance.",
).named("city-blocks")
SUMMED_BEFORE_SQUARING = Mistake(
    "Added before squaring",
    "The differences were added before they were squared, so positive and negative ones cancel. "
    "Square each one first.",
).named("summed-before-squaring")
SUMMED_DOWN_COLUMNS = Mistake(
    "Added along the wrong axis",
    "It has one value for each column, and should have one for each row. Check the `axis` of your "
    "sum.",
).named("summed-down-columns")
ONE_DISTANCE = Mistake(
    "Returned a single distance",
    "It is a single number for the whole matrix. Give your sum an `axis`, so that each row gets "
    "its own.",
).named("one-distance")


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


@test_case(points=0, hidden=False)
def run_test_example(distances_to):
    test_example(Answer(distances_to=distances_to))
