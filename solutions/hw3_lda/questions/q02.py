"""Class means, for any data."""

import linear
import numpy as np
from checks import Mistake, hidden, public, right, wrong
from mistakes import MEANS_SWAPPED
from reference import unequal_groups

MEAN_ALONG_THE_WRONG_AXIS = Mistake(
    "The shapes of the means do not match",
    "Check the `axis` of each mean. You want one average for each column.",
)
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


@public
def test_example(class_means):
    X = np.array([[1.0, 10], [4, 0], [3, 20], [5, 2], [9, 1]])
    result = class_means.example(
        X, np.array([1, 0, 1, 0, 0]), raises={"ValueError": MEAN_ALONG_THE_WRONG_AXIS}
    )
    result.equals(
        [[6, 1], [2, 15]],
        mistakes={
            MEANS_SWAPPED: [[2, 15], [6, 1]],
            FEATURES_AVERAGED_TOGETHER: [3.5, 8.5],
            DIVIDED_BY_ALL_ROWS: [[3.6, 0.6], [0.8, 6]],
            MEDIAN_FOR_MEAN: [[5, 1], [2, 15]],
            CLASSES_NOT_SEPARATED: [[4.4, 6.6], [4.4, 6.6]],
        },
    )


@hidden
def test_unseen_groups(class_means):
    for X, y in unequal_groups():
        means = linear.class_means(X, y)
        result = class_means(X, y)
        result.equals(means, mistakes={TWO_FEATURES_ASSUMED: means[:, :2]})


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
    shows=FEATURES_AVERAGED_TOGETHER,
    also_loses=["q04", "q09", "q10", "q14", "q21"],
)
wrong(
    "return np.array([X[y == 0].mean(axis=1), X[y == 1].mean(axis=1)])",
    name="mean-along-rows",
    shows=MEAN_ALONG_THE_WRONG_AXIS,
    also_loses=["q04", "q09", "q10", "q14", "q21"],
)
wrong(
    "return np.array([X.mean(axis=0), X.mean(axis=0)])",
    name="overall-mean-twice",
    shows=CLASSES_NOT_SEPARATED,
    also_loses=["q04", "q09", "q10", "q14", "q21"],
)
