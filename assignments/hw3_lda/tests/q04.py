from otter.test_files import test_case

OK_FORMAT = False

name = 'q04'
points = 2


from checks import Answer, Mistake
import numpy as np

MIDPOINT_NOT_HALVED = Mistake(
    "The threshold is twice as large as it should be",
    "`w` is correct, but `c` is twice what it should be. Which point should be on the boundary?",
).named("midpoint-not-halved")
THRESHOLD_AT_OVERALL_MEAN = Mistake(
    "Used the overall mean instead of the midpoint",
    "The boundary passes through the mean of all the rows, which is nearer to the larger class. "
    "It should be halfway between the class means.",
).named("threshold-at-overall-mean")
THRESHOLD_FOR_OTHER_WEIGHTS = Mistake(
    "The threshold does not match the weights",
    "`w` has the correct direction, but `c` belongs to other weights. Compute `c` last, from the "
    "same `w` that you return.",
).named("threshold-for-other-weights")
THRESHOLD_IS_AN_ARRAY = Mistake(
    "The threshold is an array",
    "It holds several numbers. `*` multiplies entry by entry, while a dot product also adds the "
    "results up.",
).named("threshold-is-an-array")
HALF_THE_GAP_FOR_MIDPOINT = Mistake(
    "Used half the difference instead of the midpoint",
    "`c` is the score of half the difference between the means. That is not the same as the point "
    "halfway between them.",
).named("half-the-gap-for-midpoint")


def test_example(mean_rule):
    X = np.array([[0.0, 1], [3, 2], [2, 1], [4, 5], [5, 2]])
    result = mean_rule.example(X, np.array([0, 1, 0, 1, 1]))
    w, c = result.parts("w", "c")
    w.array(2)
    c.require(c.array().size == 1, THRESHOLD_IS_AN_ARRAY)
    result.proportional_to(
        ([3, 2], 11.5),
        mistakes={
            MIDPOINT_NOT_HALVED: ([3, 2], 23),
            THRESHOLD_AT_OVERALL_MEAN: ([3, 2], 12.8),
            HALF_THE_GAP_FOR_MIDPOINT: ([3, 2], 6.5),
            THRESHOLD_FOR_OTHER_WEIGHTS: ([0.8320503, 0.5547002], 11.5),
        },
    )


@test_case(points=0, hidden=False)
def run_test_example(mean_rule):
    test_example(Answer(mean_rule=mean_rule))
