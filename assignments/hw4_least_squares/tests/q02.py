from otter.test_files import test_case

OK_FORMAT = False

name = 'q02'
points = 1


from checks import Answer, Mistake
import numpy as np

ONES_WRONG_LENGTH = Mistake(
    "The new column has the wrong shape",
    "The shapes do not match. The new column needs one entry for each row of `X`. "
    "`np.column_stack` treats a flat array as a column, but `np.hstack` does not.",
).named("ones-wrong-length")
ONES_LAST = Mistake(
    "Put the ones in the last column",
    "The ones are in the last column. The bias comes first, so the ones must also come first.",
).named("ones-last")
ROW_OF_ONES = Mistake(
    "Added a row instead of a column",
    "It has a new row of ones, which is an extra point. Each point needs an extra feature instead.",
).named("row-of-ones")
ONE_ADDED_TO_FEATURES = Mistake(
    "Added 1 to every value",
    "It added 1 to every value. Keep the features as they are, and put a new column next to them.",
).named("one-added-to-features")


def test_example(add_ones):
    X = np.array([[2.5, 3], [4, 5], [6, 7]])
    add_ones.example(X, raises={"ValueError": ONES_WRONG_LENGTH}).equals(
        [[1, 2.5, 3], [1, 4, 5], [1, 6, 7]],
        mistakes={
            ONES_LAST: [[2.5, 3, 1], [4, 5, 1], [6, 7, 1]],
            ROW_OF_ONES: [[1, 1], [2.5, 3], [4, 5], [6, 7]],
            ONE_ADDED_TO_FEATURES: [[3.5, 4], [5, 6], [7, 8]],
        },
    )


@test_case(points=0, hidden=False)
def run_test_example(add_ones):
    test_example(Answer(add_ones=add_ones))
