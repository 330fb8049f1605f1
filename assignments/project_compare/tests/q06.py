from otter.test_files import test_case

OK_FORMAT = False

name = 'q06'
points = 2


from checks import Answer, Mistake
import numpy as np

CLASSES_FOR_SCORES = Mistake(
    "Returned classes instead of scores",
    "It holds predicted classes. Return the scores themselves, before they are compared with "
    "anything.",
).named("classes-for-scores")
FAILS_ON_INTEGERS = Mistake(
    "Works for floats but not for integers",
    "It is correct when the arrays hold floats, but not when they hold the same numbers as "
    "integers. A copy of an array of integers drops the decimals of whatever you store in it. If "
    "you store nothing in one, look for a list or total made outside the function.",
).named("fails-on-integers")
FOUR_CLASSES = (
    np.array([[2, 5], [7, 2], [3, 9], [8, 7], [4, 3], [1, 2], [9, 3], [6, 6], [5, 8], [4, 7]]),
    np.array([0, 1, 2, 3, 0, 0, 1, 3, 2, 0]),
)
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


TOTAL_COVARIANCE = Mistake(
    "Used the total covariance",
    "It is the covariance of all rows together, which includes the gaps between the classes. "
    "Which mean should each row be measured from?",
).named("total-covariance")
CLASS_COVARIANCES_AVERAGED = Mistake(
    "Gave the classes equal weight",
    "It is the simple average of the classes' covariances, so a small class counts as much as a "
    "large one. Add up the terms of all the rows, and divide once.",
).named("class-covariances-averaged")
SCATTER_NOT_DIVIDED = Mistake(
    "Did not divide the scatter", "It is the sum over the rows. The formula also has a divisor."
).named("scatter-not-divided")
DIVISOR_OF_NP_COV = Mistake(
    "Mixed two different divisors",
    "Each class's part is a little too large. `np.cov` divides by the number of rows minus 1, so "
    "multiplying by the number of rows does not give the original sum.",
).named("divisor-of-np-cov")
COVARIANCE_IGNORED = Mistake(
    "Ignored the covariance",
    "These are the mean classifier's scores. LDA's weights also depend on the pooled covariance.",
).named("covariance-ignored")
TWO_CLASSES_ONLY = Mistake(
    "Handles only two classes",
    "Only the rows of classes 0 and 1 were used. Go through every class in `y`.",
).named("two-classes-only")
THREE_CLASSES_ONLY = Mistake(
    "Handles only three classes",
    "The rows of class 3 were left out. Go through every class in `y`.",
).named("three-classes-only")
LAST_CLASS_ONLY = Mistake(
    "Kept only the last class",
    "It holds only the last class's terms. Add each class's terms to the total, inside the loop.",
).named("last-class-only")
FIRST_CLASS_ONLY = Mistake(
    "Used only the first class",
    "It holds only the first class's terms. Is `return` inside the loop?",
).named("first-class-only")
OTHER_DIVISOR = Mistake(
    "Used another divisor",
    "Every entry is off by the same factor. Divide the sum once, by the number of rows in `X`.",
).named("other-divisor")
COVARIANCE_MULTIPLIED = Mistake(
    "Multiplied by the covariance",
    "The difference between the means was multiplied by the covariance. The weights need its "
    "inverse, so use `np.linalg.solve`.",
).named("covariance-multiplied")


def test_four_classes(pooled_covariance):
    X, y = FOUR_CLASSES
    expected = np.array([[1.275, 0.625], [0.625, 1.625]])
    allowed = [expected, expected * 10 / 9, expected * 10 / 6]
    result = try_example(pooled_covariance, X * 1.0, y)
    result.avoids({TOTAL_COVARIANCE: np.cov(X.T)})
    result.avoids({CLASS_COVARIANCES_AVERAGED: [[2.0625, 0.6875], [0.6875, 1.6041667]]})
    result.avoids(
        {
            TOTAL_COVARIANCE: np.cov(X.T, bias=True),
            SCATTER_NOT_DIVIDED: expected * 10,
            TWO_CLASSES_ONLY: [[0.875, 0.625], [0.625, 1.525]],
            THREE_CLASSES_ONLY: [[1.075, 0.525], [0.525, 1.575]],
            LAST_CLASS_ONLY: [[0.2, 0.1], [0.1, 0.05]],
            FIRST_CLASS_ONLY: [[0.675, 0.525], [0.525, 1.475]],
            DIVISOR_OF_NP_COV: [[2.1, 0.9], [0.9, 2.2666667]],
            CLASS_COVARIANCES_AVERAGED: [[1.171875, 0.453125], [0.453125, 1.109375]],
        }
    )

    def is_allowed(answer):
        return any(np.allclose(answer.array(2, 2), value) for value in allowed)

    factors = result.array(2, 2) / expected
    if factors.min() > 0 and np.allclose(factors, factors.mean()):
        result.require(is_allowed(result), OTHER_DIVISOR)
    result.equals(expected, also=allowed)
    result = try_example(pooled_covariance, X, y)
    result.require(is_allowed(result), FAILS_ON_INTEGERS)


def test_example_scores(lda_scores):
    result = try_example(lda_scores, *TWO_CLASSES)
    result.require(result.array().shape != (5,), KNOWN_ROWS_SCORED)
    result.proportional_to(
        [3.740942, -14.574275, 22.382246],
        mistakes={
            CLASSES_FOR_SCORES: [1, 0, 1],
            OFFSET_LEFT_OUT: [4.7554348, -13.559783, 23.396739],
            OFFSET_ADDED: [5.7699275, -12.54529, 24.411232],
            OVERALL_MEAN_FOR_MIDPOINT: [1.7282609, -16.586957, 20.369565],
            MIDPOINT_NOT_HALVED: [2.7264493, -15.588768, 21.367754],
            ONE_MEAN_HALVED: [8.2653986, -10.049819, 26.906703],
            HALF_GAP_FOR_MIDPOINT: [-5.307971, -23.623188, 13.333333],
            COVARIANCE_IGNORED: [-6.1944444, -2.8611111, 14.472222],
            COVARIANCE_MULTIPLIED: [-46.757407, 18.398148, 32.887037],
        },
    )


@test_case(points=0, hidden=False)
def run_test_four_classes(pooled_covariance):
    test_four_classes(Answer(pooled_covariance=pooled_covariance))


@test_case(points=0, hidden=False)
def run_test_example_scores(lda_scores):
    test_example_scores(Answer(lda_scores=lda_scores))
