from otter.test_files import test_case

OK_FORMAT = False

name = 'q03'
points = 2


from checks import Answer, Mistake
import numpy as np

TIE_TO_CLASS_1 = Mistake(
    "Gave class 1 to a tie",
    "A point exactly on the boundary got class 1. Which class should a tie get?",
).named("tie-to-class-1")
NOT_ONE_DISTANCE_PER_POINT = Mistake(
    "Does not give one class for each point",
    "It does not have one class for each point. Each row of `points` needs its own distance, so "
    "check the `axis` of your norm or sum.",
).named("not-one-distance-per-point")
CITY_BLOCK_DISTANCE = Mistake(
    "Added absolute differences",
    "It seems to add up absolute differences. Straight-line distance squares them first.",
).named("city-block-distance")
FARTHER_MEAN = Mistake(
    "Chose the farther mean",
    "Each point got the class of the mean that is farther away. Check the direction of your "
    "comparison.",
).named("farther-mean")


def test_example(nearest_mean):
    points = np.array([[1.0, 0], [5, 3], [0, 6], [2, 1], [-1, 2]])
    result = nearest_mean.example(points, np.array([[0.0, 0], [4, 2]]))
    result.require(result.array().size > 2, NOT_ONE_DISTANCE_PER_POINT)
    result.equals(
        [0, 1, 1, 0, 0],
        mistakes={
            TIE_TO_CLASS_1: [0, 1, 1, 1, 0],
            CITY_BLOCK_DISTANCE: [0, 1, 0, 0, 0],
            FARTHER_MEAN: [1, 0, 0, 0, 1],
        },
    )


@test_case(points=0, hidden=False)
def run_test_example(nearest_mean):
    test_example(Answer(nearest_mean=nearest_mean))
