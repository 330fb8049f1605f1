"""Class means, for any data."""

import linear
import numpy as np
from checks import (
    Mistake,
    hidden,
    public,
    right,
    same_direction,
    wrong,
)
from common_mistakes import ARGUMENTS_IGNORED, TIED_TO_THE_NOTEBOOK, example_of, failing_as
from mistakes import MEANS_SWAPPED, X_30, Y_30
from reference import unequal_groups

FEATURES_AVERAGED_TOGETHER = Mistake(
    "Averaged the features together",
    "It has one number for each class, so the features were averaged together. Give the mean an "
    "`axis`.",
)
DIVIDED_BY_ALL_ROWS = Mistake(
    "Divided by the number of all rows",
    "Each class's total was divided by the number of rows in both classes. How many rows were "
    "added to get that total?",
)
MEDIAN_FOR_MEAN = Mistake(
    "Used the median instead of the mean", "These are the medians. The question asks for the means."
)
CLASSES_NOT_SEPARATED = Mistake(
    "Did not separate the classes",
    "Both rows are the mean of all the data. Use `y` to select one class's rows before you "
    "average.",
)
TWO_FEATURES_ASSUMED = Mistake(
    "Used only two columns",
    "It uses only the first two columns. `X` may have any number of columns.",
)
MEAN_ALONG_THE_WRONG_AXIS = Mistake(
    "Averaged each row instead of each column",
    "It averages along the rows. Check the `axis` of each mean. You want one average for each "
    "column.",
)
TOTALS_FOR_MEANS = Mistake(
    "Did not divide the totals", "These are the totals of the columns. One step remains."
)
CLASS_SIZE_ASSUMED = Mistake(
    "Divided both totals by one number",
    "Both classes' totals were divided by the same number, but the classes may have different "
    "sizes. Count the rows of each class.",
)
ROWS_TAKEN_IN_ORDER = Mistake(
    "Assumed that class 0 comes first",
    "It averages the first rows and then the rest. The classes may come in any order, so use `y` "
    "to select the rows.",
)
CLASSES_AS_POSITIONS = Mistake(
    "Used the classes as positions",
    "It averages copies of rows 0 and 1, because `X[y]` reads integers as positions. Select the "
    "rows with a comparison.",
)
FRACTIONS_LOST = Mistake(
    "Lost the fractions",
    "The means were cut to whole numbers. Both `//` and an array of integers drop the fractions.",
)


@public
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


@hidden
def test_unseen_groups(class_means):
    for X, y in unequal_groups():
        class_means(X, y, unchanged=True).equals(linear.class_means(X, y))


right("return np.mean(X[y == 0], axis=0), np.mean(X[y == 1], axis=0)", name="means-as-a-tuple")
right(
    """
    means = np.zeros((2, X.shape[1]))
    for k in (0, 1):
        for j in range(X.shape[1]):
            means[k, j] = sum(X[y == k, j]) / sum(y == k)
    return means
    """,
    name="means-by-column-loop",
)
wrong(
    "return np.array([X[y == 1].mean(axis=0), X[y == 0].mean(axis=0)])",
    name="means-in-reverse",
    shows=MEANS_SWAPPED,
)
wrong(
    "return np.array([X[y == k].sum(axis=0) / len(X) for k in (0, 1)])",
    name="means-over-all-rows",
    shows=DIVIDED_BY_ALL_ROWS,
)
wrong(
    "return np.array([np.median(X[y == k], axis=0) for k in (0, 1)])",
    name="medians",
    shows=MEDIAN_FOR_MEAN,
)
wrong(
    "return np.array([X[y == 0].mean(), X[y == 1].mean()])",
    name="mean-without-axis",
    shows=[FEATURES_AVERAGED_TOGETHER, "wrong-shape"],
)
wrong(
    "return np.array([X[y == 0].mean(axis=1), X[y == 1].mean(axis=1)])",
    name="mean-along-rows",
    shows=[MEAN_ALONG_THE_WRONG_AXIS, "raised-error"],
)
wrong(
    "return np.array([X.mean(axis=0), X.mean(axis=0)])",
    name="overall-mean-twice",
    shows=CLASSES_NOT_SEPARATED,
)
wrong(
    "return np.array([X[y == k].sum(axis=0) for k in (0, 1)])",
    name="totals-not-divided",
    shows=TOTALS_FOR_MEANS,
)
wrong(
    "return np.array([X[y == k].sum(axis=0) / 15 for k in (0, 1)])",
    name="divided-by-fifteen",
    shows=CLASS_SIZE_ASSUMED,
)
wrong(
    "return np.array([X[y == k].sum(axis=0) / (len(X) / 2) for k in (0, 1)])",
    name="divided-by-half-the-rows",
    shows=CLASS_SIZE_ASSUMED,
)
wrong(
    """
    half = len(X) // 2
    return np.array([X[:half].mean(axis=0), X[half:].mean(axis=0)])
    """,
    name="first-half-and-second-half",
    shows=ROWS_TAKEN_IN_ORDER,
)
wrong(
    """
    size = np.count_nonzero(y == 0)
    return np.array([X[:size].mean(axis=0), X[size:].mean(axis=0)])
    """,
    name="class-0-assumed-first",
    shows=ROWS_TAKEN_IN_ORDER,
)
wrong(
    """
    means = np.full((2, X.shape[1]), 0)
    for k in (0, 1):
        means[k] = X[y == k].mean(axis=0)
    return means
    """,
    name="means-stored-as-integers",
    shows=FRACTIONS_LOST,
)
wrong(
    "return np.array([X[1 - y].mean(axis=0), X[y].mean(axis=0)])",
    name="means-index-by-class",
    shows=CLASSES_AS_POSITIONS,
)
wrong(
    "return np.column_stack([X[y == k].mean(axis=0) for k in (0, 1)])",
    name="means-in-columns",
    shows=["transposed", "wrong-shape"],
)
wrong(
    "return np.array([[X[y == k, 0].mean(), X[y == k, 1].mean()] for k in (0, 1)])",
    name="means-of-two-columns",
    shows=[TWO_FEATURES_ASSUMED, "wrong-shape"],
)
wrong(
    "return np.array([X[y_sim == k].mean(axis=0) for k in (0, 1)])",
    name="means-by-y-sim",
    shows=[TIED_TO_THE_NOTEBOOK, "raised-error"],
)
wrong(
    "return np.array([X_sim[y_sim == k].mean(axis=0) for k in (0, 1)])",
    name="means-of-x-sim",
    shows=[ARGUMENTS_IGNORED, "wrong-shape"],
)
