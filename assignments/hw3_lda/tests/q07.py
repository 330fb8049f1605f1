from otter.test_files import test_case

OK_FORMAT = False

name = 'q07'
points = 3


from checks import Answer, Mistake
import numpy as np

SHAPES_IN_THE_LOOP = Mistake(
    "An index or shape in the loop is wrong",
    "Check that `fit` gets a matrix and its classes with the same row missing from both, and that "
    "`classify` gets a matrix with one row.",
).named("shapes-in-the-loop")
ONE_NUMBER_FOR_ALL_ROWS = Mistake(
    "Returned a single number",
    "It is a single number. Return all the predictions, not the accuracy, and return them only "
    "after the loop ends.",
).named("one-number-for-all-rows")
ONE_ARRAY_PER_ROW = Mistake(
    "Each prediction is an array",
    "Each prediction is a separate array. Take the single number out of the array that `classify` "
    "returns.",
).named("one-array-per-row")
ROW_NOT_LEFT_OUT = Mistake(
    "Did not leave the row out",
    "These are the predictions of a rule that has seen the row it is predicting. Fit again for "
    "each row, without that row.",
).named("row-not-left-out")
FIT_IGNORED = Mistake(
    "Ignored the argument `fit`",
    "It seems to call `mean_rule`, even when another function is passed in. Call the argument "
    "`fit`, so that any rule can be tested.",
).named("fit-ignored")
TRUE_CLASSES_RETURNED = Mistake(
    "Returned the true classes",
    "These are the true classes in `y`. Return what the fitted rules predict.",
).named("true-classes-returned")
RIGHT_OR_WRONG_FOR_CLASS = Mistake(
    "Returned whether each prediction is correct",
    "It says whether each prediction was correct. Return the predicted classes themselves.",
).named("right-or-wrong-for-class")


def test_example(leave_one_out):
    def toy_fit(X, y):
        return np.array([1.0, 0]), np.array(X)[np.array(y) == 0, 0].max()

    X, y = np.array([[1.0, 0], [2, 0], [4, 0], [3, 9], [5, 9], [6, 0]]), np.repeat([0, 1], 3)
    # A named mistake needs only its hint. Any other is shown with the whole call.
    result = leave_one_out(toy_fit, X, y, raises={"IndexError": SHAPES_IN_THE_LOOP})
    result.require(result.array().size > 1, ONE_NUMBER_FOR_ALL_ROWS)
    result.require(result.array().shape != (6, 1), ONE_ARRAY_PER_ROW)
    result.avoids(
        {
            ROW_NOT_LEFT_OUT: [0, 0, 0, 0, 1, 1],
            FIT_IGNORED: [0, 0, 0, 1, 1, 0],
            TRUE_CLASSES_RETURNED: y,
            RIGHT_OR_WRONG_FOR_CLASS: [1, 1, 0, 0, 1, 1],
        }
    )
    leave_one_out.example(toy_fit, X, y).equals([0, 0, 1, 0, 1, 1])


@test_case(points=0, hidden=False)
def run_test_example(leave_one_out):
    test_example(Answer(leave_one_out=leave_one_out))
