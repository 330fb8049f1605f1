from otter.test_files import test_case

OK_FORMAT = False

name = 'q02'
points = 2


from checks import Answer, Mistake, same_direction, Failure
import numpy as np
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

ARGUMENTS_IGNORED = Mistake(
    "Gave the same result for different data",
    "It gives the same result for completely different data. Check that the function uses its "
    "arguments, not the notebook's variables.",
).named("arguments-ignored")
TIED_TO_THE_NOTEBOOK = Mistake(
    "Works only on data of the notebook's size",
    "It runs on data of the same size as the notebook's, but not on this example. Look inside it "
    "for a fixed size, or for a variable of the notebook in place of an argument.",
).named("tied-to-the-notebook")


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


def with_hint(failure: Failure, mistake: Mistake) -> Failure:
    """The same failure, as a case of `mistake`. A blank answer gets no hint."""
    if failure.rung == "attempted":
        return failure
    message, plain = (f"{text}\n{mistake.hint}" for text in (failure, failure.plain))
    return Failure(failure.rung, message, mistake, plain)


@contextmanager
def failing_as(mistake: Mistake) -> Iterator[None]:
    try:
        yield
    except Failure as failure:
        raise with_hint(failure, mistake) from None


MEANS_SWAPPED = Mistake(
    "Swapped the two class means",
    "The mean of class 1 comes first. Row 0 is for class 0, wherever its rows are in the data.",
).named("means-swapped")
X_30 = np.random.RandomState(0).normal(size=(30, 2))
Y_30 = np.repeat([0, 1], 15)
FEATURES_AVERAGED_TOGETHER = Mistake(
    "Averaged the features together",
    "It has one number for each class, so the features were averaged together. Give the mean an "
    "`axis`.",
).named("features-averaged-together")
DIVIDED_BY_ALL_ROWS = Mistake(
    "Divided by the number of all rows",
    "Each class's total was divided by the number of rows in both classes. How many rows were "
    "added to get that total?",
).named("divided-by-all-rows")
MEDIAN_FOR_MEAN = Mistake(
    "Used the median instead of the mean", "These are the medians. The question asks for the means."
).named("median-for-mean")
CLASSES_NOT_SEPARATED = Mistake(
    "Did not separate the classes",
    "Both rows are the mean of all the data. Use `y` to select one class's rows before you "
    "average.",
).named("classes-not-separated")
TWO_FEATURES_ASSUMED = Mistake(
    "Used only two columns",
    "It uses only the first two columns. `X` may have any number of columns.",
).named("two-features-assumed")
MEAN_ALONG_THE_WRONG_AXIS = Mistake(
    "Averaged each row instead of each column",
    "It averages along the rows. Check the `axis` of each mean. You want one average for each "
    "column.",
).named("mean-along-the-wrong-axis")
TOTALS_FOR_MEANS = Mistake(
    "Did not divide the totals", "These are the totals of the columns. One step remains."
).named("totals-for-means")
CLASS_SIZE_ASSUMED = Mistake(
    "Divided both totals by one number",
    "Both classes' totals were divided by the same number, but the classes may have different "
    "sizes. Count the rows of each class.",
).named("class-size-assumed")
ROWS_TAKEN_IN_ORDER = Mistake(
    "Assumed that class 0 comes first",
    "It averages the first rows and then the rest. The classes may come in any order, so use `y` "
    "to select the rows.",
).named("rows-taken-in-order")
CLASSES_AS_POSITIONS = Mistake(
    "Used the classes as positions",
    "It averages copies of rows 0 and 1, because `X[y]` reads integers as positions. Select the "
    "rows with a comparison.",
).named("classes-as-positions")
FRACTIONS_LOST = Mistake(
    "Lost the fractions",
    "The means were cut to whole numbers. Both `//` and an array of integers drop the fractions.",
).named("fractions-lost")


def test_examples(class_means):
    X = np.array([[7, 4], [1, 8], [4, 1], [2, 4], [8, 3], [6, 9], [3, 6]], dtype=float)
    y = np.array([1, 0, 1, 0, 1, 0, 1])
    # Classes of one size, or an average of each row would stop with an error.
    with example_of(class_means, X[:6], y[:6], usual=(X_30, Y_30)) as result:
        result.avoids({MEAN_ALONG_THE_WRONG_AXIS: [[4.5, 3, 7.5], [5.5, 2.5, 5.5]]})
    with example_of(class_means, X, y, usual=(X_30, Y_30)) as result:
        totals = np.array([[9, 21], [22, 14]])
        result.avoids(
            {
                MEANS_SWAPPED: [[5.5, 3.5], [3, 7]],
                FEATURES_AVERAGED_TOGETHER: [5, 4.5],
                DIVIDED_BY_ALL_ROWS: totals / 7,
                TOTALS_FOR_MEANS: totals,
                MEDIAN_FOR_MEAN: [[2, 8], [5.5, 3.5]],
                CLASSES_NOT_SEPARATED: [[4.4285714, 5], [4.4285714, 5]],
                ROWS_TAKEN_IN_ORDER: [[4, 4.3333333], [4.75, 5.5]],
                CLASSES_AS_POSITIONS: [[4.4285714, 5.7142857], [3.5714286, 6.2857143]],
                FRACTIONS_LOST: [[3, 7], [5, 3]],
            },
        )
        result.avoids({CLASS_SIZE_ASSUMED: totals}, same=same_direction)
        result.equals([[3, 7], [5.5, 3.5]])
    with failing_as(TWO_FEATURES_ASSUMED):
        class_means.example(np.column_stack([X, [2, 6, 5, 3, 9, 3, 2]]), y).equals(
            [[3, 7, 4], [5.5, 3.5, 4.5]]
        )


@test_case(points=0, hidden=False)
def run_test_examples(class_means):
    test_examples(Answer(class_means=class_means))
