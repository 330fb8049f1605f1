from otter.test_files import test_case

OK_FORMAT = False

name = 'q10'
points = 3


from checks import Answer, Mistake
import numpy as np

STEPS_MISSHAPEN = Mistake(
    "One step has the wrong shape",
    "One of the steps has the wrong shape. It may be several lines before the line that caused "
    "the error. Print the `.shape` of each step. A class mean needs one number for each feature, "
    "so use `axis=0`. The pooled covariance has a row and a column for each feature. The ratios "
    "do not include the bias.",
).named("steps-misshapen")
TOTAL_COVARIANCE = Mistake(
    "Used the total covariance",
    "It matches the covariance of all rows around one mean, which includes the gap between the "
    "classes. Which mean should each row be centered on?",
).named("total-covariance")
RATIO_UPSIDE_DOWN = Mistake(
    "Divided in the wrong order",
    "It divides LDA's weights by the least-squares weights. Swap the numerator and the "
    "denominator.",
).named("ratio-upside-down")
COVARIANCES_AVERAGED = Mistake(
    "Gave the two classes equal weight",
    "It matches a simple average of the two classes' covariances. When the classes differ in "
    "size, every row should still count equally.",
).named("covariances-averaged")
SCATTER_NOT_DIVIDED = Mistake(
    "Did not divide the scatter",
    "The ratios are too large by a factor equal to the number of rows. The pooled covariance is "
    "an average, not a sum.",
).named("scatter-not-divided")
COVARIANCE_IGNORED = Mistake(
    "Ignored the covariance",
    "It divides by only the gap between the means. LDA also uses the covariance.",
).named("covariance-ignored")


def test_example(weight_ratios):
    X, y = np.array([[0.0, 1], [1, 0], [2, 2], [3, 1], [1, 2]]), np.array([0, 0, 1, 1, 1])
    raises = dict.fromkeys(["ValueError", "LinAlgError"], STEPS_MISSHAPEN)
    result = weight_ratios.example(X, y, raises=raises)
    result.avoids({TOTAL_COVARIANCE: [3 / 5] * 2, RATIO_UPSIDE_DOWN: [213 / 8] * 2})
    result.avoids({COVARIANCES_AVERAGED: [63 / 2059, 31 / 923]})
    result.equals(
        [8 / 355] * 2,
        also=[[8 / 213] * 2],
        mistakes={
            TOTAL_COVARIANCE: [12 / 25] * 2,
            RATIO_UPSIDE_DOWN: [355 / 8] * 2,
            COVARIANCES_AVERAGED: [7 / 355, 31 / 1491],
            SCATTER_NOT_DIVIDED: [8 / 71] * 2,
            COVARIANCE_IGNORED: [28 / 71, 372 / 497],
        },
    )


@test_case(points=0, hidden=False)
def run_test_example(weight_ratios):
    test_example(Answer(weight_ratios=weight_ratios))
