from otter.test_files import test_case

OK_FORMAT = False

name = 'q07'
points = 3


from checks import Answer, Mistake, Failure
import numpy as np
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

TIED_TO_THE_NOTEBOOK = Mistake(
    "Works only on data of the notebook's size",
    "It runs on data of the same size as the notebook's, but not on this example. Look inside it "
    "for a fixed size, or for a variable of the notebook in place of an argument.",
).named("tied-to-the-notebook")
ARGUMENTS_IGNORED = Mistake(
    "Gave the same result for different data",
    "It gives the same result for completely different data. Check that the function uses its "
    "arguments, not the notebook's variables.",
).named("arguments-ignored")


@contextmanager
def example_of(function: Answer, *arguments: Any, usual: tuple, **options: Any) -> Iterator[Answer]:
    """`function.example`. To explain a failure, it tries `usual`: data of the notebook's size."""
    try:
        result = function.example(*arguments, unchanged=True, **options)
    except Failure as failure:
        if failure.rung == "ran" and result_of(function, usual):
            errors = ("IndexError", "ValueError")
            function.example(*arguments, raises=dict.fromkeys(errors, TIED_TO_THE_NOTEBOOK))
        raise
    try:
        yield result
    except Failure as failure:
        is_unexplained = failure.mistake in ("", "wrong-shape")
        if is_unexplained and result_of(function, usual) == repr(result.value):
            result.fail(ARGUMENTS_IGNORED)
        raise


def result_of(function: Answer, arguments: tuple) -> str:
    """The result as text, which is empty if there is none."""
    try:
        return repr(function(*arguments).value)
    except Failure:
        return ""


TIE_TO_CLASS_1 = Mistake(
    "Gave class 1 to a tie",
    "A point exactly on the boundary got class 1. Which class should a tie get?",
).named("tie-to-class-1")
X_30 = np.random.RandomState(0).normal(size=(30, 2))
Y_30 = np.repeat([0, 1], 15)
ONE_ARRAY_PER_ROW = Mistake(
    "Each prediction is an array",
    "Each prediction is a separate array. Take the single number out of the array that `classify` "
    "returns.",
).named("one-array-per-row")
TRUE_CLASSES_RETURNED = Mistake(
    "Returned the true classes",
    "These are the true classes in `y`. Return what the fitted rules predict.",
).named("true-classes-returned")
RIGHT_OR_WRONG_FOR_CLASS = Mistake(
    "Returned whether each prediction is correct",
    "It says whether each prediction was correct. Return the predicted classes themselves.",
).named("right-or-wrong-for-class")
ONE_NUMBER_FOR_ALL_ROWS = Mistake(
    "Returned a single number",
    "It is a single number. Return the predictions, not their accuracy. Add each one inside the "
    "loop, and return them after it ends.",
).named("one-number-for-all-rows")
ROW_NOT_LEFT_OUT = Mistake(
    "Did not leave the row out",
    "It gave `fit` all the rows, including the one to predict. Fit again for each row, without "
    "that row.",
).named("row-not-left-out")
FIT_IGNORED = Mistake(
    "Ignored the argument `fit`",
    "It never called the function that was passed in. Call the argument `fit`, not `mean_rule`, so "
    "that any rule can be tested.",
).named("fit-ignored")
NOT_A_MATRIX_OF_ROWS = Mistake(
    "Did not give `fit` a matrix",
    "What it gave `fit` is not a matrix with the columns of `X`. Remove one whole row. `np.delete` "
    "needs an `axis` for that.",
).named("not-a-matrix-of-rows")
CLASSES_OUT_OF_STEP = Mistake(
    "The classes do not match the rows",
    "The classes that it gave `fit` are not those of the rows that it gave `fit`. Remove the same "
    "row from `X` and from `y`.",
).named("classes-out-of-step")
OTHER_ROWS_FITTED = Mistake(
    "Fitted to the wrong rows",
    "In turn `i` of the loop, `fit` should get every row of `X` except row `i`, but it got other "
    "rows.",
).named("other-rows-fitted")
WRONG_ROW_CLASSIFIED = Mistake(
    "The rules are correct, but the predictions are not",
    "`fit` got the correct rows each time, so look at the next step. Give `classify` both parts of "
    "each rule, and the one row that the rule has not seen.",
).named("wrong-row-classified")


def mistake_in_fitting(calls, X, y):
    """What is wrong with the arguments that `fit` got, if anything."""
    class_of = dict(zip(map(tuple, X.tolist()), y.tolist(), strict=True))
    for rows, classes in calls:
        if rows.shape[1:] != X.shape[1:]:
            return NOT_A_MATRIX_OF_ROWS
        if not set(map(tuple, rows.tolist())) <= set(class_of):
            return OTHER_ROWS_FITTED
        if [class_of[tuple(row)] for row in rows.tolist()] != classes.tolist():
            return CLASSES_OUT_OF_STEP
    absent = [set(class_of) - set(map(tuple, rows.tolist())) for rows, _ in calls]
    if absent and not any(absent):
        return ROW_NOT_LEFT_OUT
    if any(len(rows) != 1 for rows in absent) or len(set().union(*absent)) < len(absent) <= len(X):
        return OTHER_ROWS_FITTED
    return None


def test_example(leave_one_out):
    X = np.array([[8, 4], [6, 9], [3, 6], [7, 1], [9, 7], [7, 5], [7, 8], [2, 3]], dtype=float)
    y = np.array([0, 1, 1, 0, 1, 0, 0, 0])
    calls = []

    def toy_fit(X, y):
        X, y = np.array(X, dtype=float), np.array(y, dtype=float)
        calls.append((X, y))
        return np.array([2.0, -1]), X[..., :1].sum() % 7 + 2 * y.sum()

    def steady_fit(X, y):
        return np.array([2.0, -1]), 0.0

    try:
        with example_of(leave_one_out, toy_fit, X, y, usual=(steady_fit, X_30, Y_30)) as result:
            result.require(result.array().size > 1, ONE_NUMBER_FOR_ALL_ROWS)
            result.require(result.array().shape != (8, 1), ONE_ARRAY_PER_ROW)
            result.avoids({TRUE_CLASSES_RETURNED: y})
            expected = [0, 0, 0, 1, 1, 1, 0, 0]
            result.require(calls or result.array().tolist() == expected, FIT_IGNORED)
            result.equals(
                expected,
                mistakes={
                    RIGHT_OR_WRONG_FOR_CLASS: [1, 0, 0, 0, 1, 0, 1, 1],
                    TIE_TO_CLASS_1: [1, 0, 0, 1, 1, 1, 1, 0],
                },
            )
    except Failure as failure:
        mistake = mistake_in_fitting(calls, X, y)
        if len(calls) == len(X) and not failure.mistake:
            mistake = mistake or WRONG_ROW_CLASSIFIED
        if mistake and failure.rung != "attempted" and failure.mistake != TIED_TO_THE_NOTEBOOK:
            leave_one_out.fail(mistake)
        raise


@test_case(points=0, hidden=False)
def run_test_example(leave_one_out):
    test_example(Answer(leave_one_out=leave_one_out))
