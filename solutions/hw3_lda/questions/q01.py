"""The typical member of each group."""

import numpy as np
from checks import (
    Mistake,
    hidden,
    public,
    right,
    wrong,
)
from linear import class_means, read_data
from reference import sort_rows

ROWS_COUNTED = Mistake(
    "Counted the rows instead of averaging",
    "It counts the rows of each class. Tell `group` what to do with the values that it collects.",
)
MEAN_OUTSIDE_THE_CLOUD = Mistake(
    "A mean is far from the points",
    "A value lies far from the middle of the points in the plot. Is it an average?",
)
NOT_THE_MEANS = Mistake(
    "Used the median instead of the mean", "These are the medians. The question asks for the means."
)
COLUMNS_SWAPPED = Mistake(
    "Swapped the two columns", "The labels of the two columns of means are swapped."
)
CLASSES_SWAPPED = Mistake(
    "Swapped the two classes", "Each class is listed with the means of the other class."
)


@public
def test_form(group_means):
    group_means.require("count" not in group_means.table().labels, ROWS_COUNTED)
    group_means.table(["Class", "Memory mean", "2-Back mean"], rows=2)
    for label in ("Memory mean", "2-Back mean"):
        means = group_means.column(label).array(2)
        group_means.require(((means > 40) & (means < 70)).all(), MEAN_OUTSIDE_THE_CLOUD)


@hidden
def test_means(group_means):
    def table_of(rows):
        return {"Class": [0, 1], "Memory mean": rows[:, 0], "2-Back mean": rows[:, 1]}

    X, y = read_data("two-back.csv")
    means = class_means(X, y)
    sort_rows(group_means, "Class").equals(
        table_of(means),
        mistakes={
            NOT_THE_MEANS: lambda: table_of(
                np.array([np.median(X[y == k], axis=0) for k in (0, 1)])
            ),
            COLUMNS_SWAPPED: table_of(means[:, ::-1]),
            CLASSES_SWAPPED: table_of(means[::-1]),
        },
    )


right(
    """
    group_means = two_back.group("Class", np.average)
    group_means = group_means.relabeled(1, "Memory mean").relabeled(2, "2-Back mean")
    group_means = group_means.sort("Class", descending=True)
    """,
    name="group-means-in-another-order",
)
wrong(
    'group_means = two_back.group("Class")',
    name="group-without-a-function",
    shows=[ROWS_COUNTED, "wrong-columns"],
)
wrong(
    'group_means = two_back.group("Class", np.median)',
    name="group-with-median",
    shows="wrong-columns",
)
wrong(
    """
    group_means = two_back.group("Class", np.median)
    group_means = group_means.relabeled(1, "Memory mean").relabeled(2, "2-Back mean")
    """,
    name="medians-relabeled",
    shows=NOT_THE_MEANS,
)
wrong(
    """
    group_means = two_back.group("Class", np.mean)
    group_means = group_means.relabeled(1, "a").relabeled(2, "b")
    group_means = group_means.relabeled(["a", "b"], ["2-Back mean", "Memory mean"])
    """,
    name="columns-relabeled-in-the-wrong-order",
    shows=COLUMNS_SWAPPED,
)
