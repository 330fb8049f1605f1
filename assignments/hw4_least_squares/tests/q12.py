from otter.test_files import test_case

OK_FORMAT = False

name = 'q12'
points = 2


from checks import Answer, Mistake
import numpy as np
from datascience import Table

NOT_A_PLAIN_ARRAY = Mistake(
    "Did not convert the table to an array of numbers",
    "A table, or the array of records that `to_array()` makes, cannot do this arithmetic. Turn "
    "the table's `.columns` into an array, as the question shows.",
).named("not-a-plain-array")
OWN_MEAN_AND_SD = Mistake(
    "Used the mean and SD of the wrong table",
    "It uses the mean and SD of `table`. Both should come from `train`.",
).named("own-mean-and-sd")
CLASS_LEFT_IN = Mistake(
    "Kept the `Class` column",
    "It has one column too many. `Class` is what we predict, so it is not a feature.",
).named("class-left-in")
SD_WITH_N_LESS_ONE = Mistake(
    "Used the SD that divides by n - 1",
    "Every value is a little too small, which happens when the SD divides by n - 1. That is the "
    "default in pandas, but `np.std` divides by n.",
).named("sd-with-n-less-one")
VARIANCE_FOR_SD = Mistake(
    "Divided by the variance instead of the SD",
    "It divides by the variance. Standard units divide by the SD.",
).named("variance-for-sd")
ONE_MEAN_FOR_ALL = Mistake(
    "Used one mean for all the columns",
    "It uses one mean and one SD for the whole array. Each column needs its own, so use the "
    "`axis` argument.",
).named("one-mean-for-all")
FEATURES_IN_ROWS = Mistake(
    "Swapped the rows and columns",
    "It has a row for each feature. It should have a row for each row of `table`.",
).named("features-in-rows")


def test_example(standardised):
    table = Table().with_columns("a", [2.0, 5, 8], "b", [10.0, 40, 70], "Class", [0, 1, 1])
    train = Table().with_columns("a", [1.0, 5], "b", [10.0, 30], "Class", [0, 1])
    result = standardised.example(
        table, train, raises=dict.fromkeys(["TypeError", "UFuncTypeError"], NOT_A_PLAIN_ARRAY)
    )
    expected = np.array([[-0.5, -1], [1, 2], [2.5, 5]])
    result.equals(
        expected,
        mistakes={
            OWN_MEAN_AND_SD: np.array([[-1, -1], [0, 0], [1, 1]]) * 1.5**0.5,
            CLASS_LEFT_IN: [[-0.5, -1, -1], [1, 2, 1], [2.5, 5, 1]],
            SD_WITH_N_LESS_ONE: expected / 2**0.5,
            VARIANCE_FOR_SD: expected / [2, 10],
            ONE_MEAN_FOR_ALL: np.array([[-9.5, -1.5], [-6.5, 28.5], [-3.5, 58.5]]) / 124.25**0.5,
            FEATURES_IN_ROWS: expected.T,
        },
    )


@test_case(points=0, hidden=False)
def run_test_example(standardised):
    test_example(Answer(standardised=standardised))
