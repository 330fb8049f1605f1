from otter.test_files import test_case

OK_FORMAT = False

name = 'q07'
points = 2


from checks import Answer, Mistake
import numpy as np

CLASSES_FOR_SCORES = Mistake(
    "Returned classes instead of scores",
    "It holds predicted classes. Return the scores themselves, before they are compared with "
    "anything.",
).named("classes-for-scores")
OFFSET_LEFT_OUT = Mistake(
    "Left out the offset",
    "It is `w` times each row, with nothing subtracted. A point halfway between the class means "
    "should have a score of 0.",
).named("offset-left-out")
OVERALL_MEAN_FOR_MIDPOINT = Mistake(
    "Used the overall mean instead of the midpoint",
    "The score is 0 at the mean of all rows, which is nearer to the larger class. It should be 0 "
    "halfway between the two class means.",
).named("overall-mean-for-midpoint")
TARGETS_ZERO_ONE = Mistake(
    "Used classes instead of targets",
    "The fit used 0 and 1 as its targets, so a score of 0 is not the boundary. Change the classes "
    "into targets first.",
).named("targets-zero-one")
ONES_LEFT_OUT = Mistake(
    "Left out the column of ones",
    "The fit has no bias, so its boundary must pass through the origin. Add the column of ones.",
).named("ones-left-out")


def test_example_means(mean_scores):
    X, y = np.array([[0.0, 0], [2, 2], [4, 1], [6, 1], [8, 4]]), np.array([0, 0, 1, 1, 1])
    result = mean_scores.example(X, y, np.array([[3.0, 1], [4, 3], [6, 2]]))
    result.proportional_to(
        [-3, 4, 13],
        mistakes={
            CLASSES_FOR_SCORES: [0, 1, 1],
            OFFSET_LEFT_OUT: [16, 23, 32],
            OVERALL_MEAN_FOR_MIDPOINT: [-5.6, 1.4, 10.4],
        },
    )


def test_example_least_squares(least_squares_scores):
    X, y = np.array([[0.0, 0], [2, 2], [4, 1], [6, 1], [8, 4]]), np.array([0, 0, 1, 1, 1])
    least_squares_scores.example(X, y, np.array([[3.0, 1], [4, 3], [6, 2]])).equals(
        np.array([1, -83, 199]) / 215,
        mistakes={
            CLASSES_FOR_SCORES: [1, 0, 1],
            TARGETS_ZERO_ONE: np.array([108, 66, 207]) / 215,
            ONES_LEFT_OUT: np.array([62, -24, 124]) / 131,
        },
    )


@test_case(points=0, hidden=False)
def run_test_example_means(mean_scores):
    test_example_means(Answer(mean_scores=mean_scores))


@test_case(points=0, hidden=False)
def run_test_example_least_squares(least_squares_scores):
    test_example_least_squares(Answer(least_squares_scores=least_squares_scores))
