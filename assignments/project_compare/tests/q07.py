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
HALF_GAP_FOR_MIDPOINT = Mistake(
    "Used the difference of the means for the midpoint",
    "The offset uses half of the difference between the class means. The midpoint is half of "
    "their sum.",
).named("half-gap-for-midpoint")
KNOWN_ROWS_SCORED = Mistake(
    "Gave one result for each known row",
    "It has one value for each row of `X_known`, and should have one for each row of `X_new`.",
).named("known-rows-scored")
MIDPOINT_NOT_HALVED = Mistake(
    "Did not divide the midpoint by 2",
    "The score is 0 at the sum of the two class means. It should be 0 halfway between them.",
).named("midpoint-not-halved")
NOTEBOOK_SIZE = Mistake(
    "Used the notebook's data instead of the arguments",
    "The error mentions a size from the notebook's data, which this small example does not have. "
    "Use only the function's arguments, and take every size from them.",
).named("notebook-size")
OFFSET_ADDED = Mistake("Added the offset", "The offset was added. The formula subtracts it.").named("offset-added")
OFFSET_LEFT_OUT = Mistake(
    "Left out the offset",
    "It is `w` times each row, with nothing subtracted. A point halfway between the class means "
    "should have a score of 0.",
).named("offset-left-out")
ONE_MEAN_HALVED = Mistake(
    "Halved only one of the means",
    "Only one class mean was divided by 2. Put parentheses around the sum of the two means.",
).named("one-mean-halved")
OVERALL_MEAN_FOR_MIDPOINT = Mistake(
    "Used the overall mean instead of the midpoint",
    "The score is 0 at the mean of all rows, which is nearer to the larger class. It should be 0 "
    "halfway between the two class means.",
).named("overall-mean-for-midpoint")
TWO_CLASSES = (
    np.array([[4, 2], [1, 3], [7, 6], [4, 6], [9, 5]]),
    np.array([1, 0, 1, 0, 1]),
    np.array([[3, 2], [4, 7], [8, 3]]),
)


def try_example(function, *arguments, raises=None):
    """Later cells go wrong if a function changes its arguments, so that is never allowed."""
    errors = [f"{name}: {rows}" for name in ("ValueError", "IndexError") for rows in (300, 269)]
    if not any(10 in np.shape(argument) for argument in arguments):
        # The tumors have 10 features.
        errors += [f"ValueError: {words}" for words in ("(10,)", "size 10 is", "from 10)")]
    known = dict.fromkeys(errors, NOTEBOOK_SIZE)
    return function.example(*arguments, raises=known | (raises or {}), unchanged=True)


TARGETS_ZERO_ONE = Mistake(
    "Used classes instead of targets",
    "The fit used 0 and 1 as its targets, so a score of 0 is not the boundary. Change the classes "
    "into targets first.",
).named("targets-zero-one")
ONES_LEFT_OUT = Mistake(
    "Left out the column of ones",
    "The fit has no bias, so its boundary must pass through the origin. Add the column of ones.",
).named("ones-left-out")
BIAS_LEFT_OUT = Mistake(
    "Left the bias out of the scores",
    "The fit is correct, but the scores do not include the weight of the column of ones.",
).named("bias-left-out")
BIAS_SUBTRACTED = Mistake(
    "Subtracted the bias", "The weight of the column of ones was subtracted. The formula adds it."
).named("bias-subtracted")
ONES_AT_DIFFERENT_ENDS = Mistake(
    "Used the weights in the wrong order",
    "The weights do not line up with the columns. The column of ones must be in the same place "
    "for the known rows and for the new rows.",
).named("ones-at-different-ends")
HALF_TARGETS = Mistake(
    "The scores are half as large",
    "Each score is half of what it should be, as it would be with targets of -0.5 and 0.5.",
).named("half-targets")


def test_example_means(mean_scores):
    result = try_example(mean_scores, *TWO_CLASSES)
    result.require(result.array().shape != (5,), KNOWN_ROWS_SCORED)
    result.proportional_to(
        [-6.1944444, -2.8611111, 14.472222],
        mistakes={
            CLASSES_FOR_SCORES: [0, 0, 1],
            OFFSET_LEFT_OUT: [12.166667, 15.5, 32.833333],
            OFFSET_ADDED: [30.527778, 33.861111, 51.194444],
            OVERALL_MEAN_FOR_MIDPOINT: [-7.9333333, -4.6, 12.733333],
            MIDPOINT_NOT_HALVED: [-24.555556, -21.222222, -3.8888889],
            ONE_MEAN_HALVED: [-11.027778, -7.6944444, 9.6388889],
            HALF_GAP_FOR_MIDPOINT: [3.4722222, 6.8055556, 24.138889],
        },
    )


def test_example_least_squares(least_squares_scores):
    expected = np.array([0.34228188, -1.1655481, 1.8769575])
    result = try_example(least_squares_scores, *TWO_CLASSES)
    result.require(result.array().shape != (5,), KNOWN_ROWS_SCORED)
    result.equals(
        expected,
        mistakes={
            CLASSES_FOR_SCORES: expected > 0,
            TARGETS_ZERO_ONE: (expected + 1) / 2,
            HALF_TARGETS: expected / 2,
            ONES_LEFT_OUT: [0.37097833, -1.1812213, 1.8916612],
            BIAS_LEFT_OUT: [0.39149888, -1.1163311, 1.9261745],
            BIAS_SUBTRACTED: [0.44071588, -1.0671141, 1.9753915],
            ONES_AT_DIFFERENT_ENDS: [0.2393736, 2.1029083, 0.37583893],
        },
    )


@test_case(points=0, hidden=False)
def run_test_example_means(mean_scores):
    test_example_means(Answer(mean_scores=mean_scores))


@test_case(points=0, hidden=False)
def run_test_example_least_squares(least_squares_scores):
    test_example_least_squares(Answer(least_squares_scores=least_squares_scores))
