from otter.test_files import test_case

OK_FORMAT = False

name = 'q17'
points = 3


from checks import Answer, Mistake
import numpy as np

ONE_TAIL = Mistake(
    "Counted only one direction",
    "It is half of the P-value. An equally uneven split in the other direction also counts.",
).named("one-tail")
OBSERVED_SPLIT_LEFT_OUT = Mistake(
    "Left out the observed split",
    "The sum stops one term early, so it leaves out the split that was observed. `range` does not "
    "include its end.",
).named("observed-split-left-out")
OBSERVED_SPLIT_ALONE = Mistake(
    "Counted only the observed split",
    "It is the chance of exactly this split. Add the splits that are even more uneven.",
).named("observed-split-alone")
SHARED_ERRORS_COUNTED = Mistake(
    "Counted rows that both get wrong",
    "Rows that both classifiers get wrong were counted. Count only those on which one is right "
    "and the other is wrong.",
).named("shared-errors-counted")
SHARED_SUCCESSES_COUNTED = Mistake(
    "Counted rows that both get right",
    "Rows that both classifiers get right were counted. Count only those on which one is right "
    "and the other is wrong.",
).named("shared-successes-counted")
LARGER_COUNT_SUMMED = Mistake(
    "Summed up to the larger count",
    "It is 1 although the split is uneven. The sum should stop at the smaller of the two counts, "
    "which could be either one.",
).named("larger-count-summed")
NOT_CAPPED = Mistake(
    "The P-value is above 1",
    "It is above 1, but a chance is never above 1. See what the text says about equal counts.",
).named("not-capped")


def test_examples(sign_test):
    y = np.array([1, 1, 0, 0, 1, 0, 1, 0])
    better, worse = np.array([1, 1, 0, 0, 0, 1, 1, 0]), np.array([0, 0, 1, 1, 1, 1, 1, 0])
    mistakes = {
        ONE_TAIL: 0.1875,
        OBSERVED_SPLIT_LEFT_OUT: 0.0625,
        OBSERVED_SPLIT_ALONE: 0.3125,
        SHARED_ERRORS_COUNTED: 0.453125,
        SHARED_SUCCESSES_COUNTED: 0.5078125,
        LARGER_COUNT_SUMMED: 1,
    }
    sign_test.example(y, better, worse).equals(0.375, mistakes=mistakes)
    sign_test.example(y, worse, better).equals(0.375, mistakes=mistakes)
    sign_test.example(y, better, better).equals(1, mistakes={NOT_CAPPED: 2})


@test_case(points=0, hidden=False)
def run_test_examples(sign_test):
    test_examples(Answer(sign_test=sign_test))
