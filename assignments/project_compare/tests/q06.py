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
TWO_CLASSES_ONLY = Mistake(
    "Handles only two classes", "Rows of class 2 were left out. Go through every class in `y`."
).named("two-classes-only")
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


def test_three_classes(pooled_covariance):
    X = np.array([[0.0, 0], [2, 2], [4, 1], [6, 1], [8, 4], [1, 5], [1, 7], [1, 9]])
    y = np.array([0, 0, 1, 1, 1, 2, 2, 2])
    result = pooled_covariance.example(X, y)
    result.avoids({TOTAL_COVARIANCE: np.cov(X.T)})
    result.avoids({CLASS_COVARIANCES_AVERAGED: [[2, 5 / 3], [5 / 3, 3]]})
    result.equals(
        [[1.25, 1], [1, 2]],
        also=[[[2, 1.6], [1.6, 3.2]]],
        mistakes={
            TOTAL_COVARIANCE: np.cov(X.T, bias=True),
            TWO_CLASSES_ONLY: [[1.25, 1], [1, 1]],
            SCATTER_NOT_DIVIDED: [[10, 8], [8, 16]],
            DIVISOR_OF_NP_COV: [[2, 1.625], [1.625, 3.125]],
            CLASS_COVARIANCES_AVERAGED: [[11 / 9, 1], [1, 17 / 9]],
        },
    )


def test_example_scores(lda_scores):
    X, y = np.array([[0.0, 0], [2, 2], [4, 1], [6, 1], [8, 4]]), np.array([0, 0, 1, 1, 1])
    result = lda_scores.example(X, y, np.array([[3.0, 1], [4, 3], [6, 2]]))
    result.proportional_to(
        [-0.3125, -9.0625, 20.3125],
        mistakes={
            CLASSES_FOR_SCORES: [0, 0, 1],
            OFFSET_LEFT_OUT: [20.625, 11.875, 41.25],
            OVERALL_MEAN_FOR_MIDPOINT: [-4.375, -13.125, 16.25],
            COVARIANCE_IGNORED: [-3, 4, 13],
        },
    )


@test_case(points=0, hidden=False)
def run_test_three_classes(pooled_covariance):
    test_three_classes(Answer(pooled_covariance=pooled_covariance))


@test_case(points=0, hidden=False)
def run_test_example_scores(lda_scores):
    test_example_scores(Answer(lda_scores=lda_scores))
