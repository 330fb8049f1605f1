"""The typical member of each group."""

from checks import Mistake, hidden, public, right, wrong
from linear import class_means, read_data
from reference import same_rows

ROWS_COUNTED = Mistake(
    "Counted the rows instead of averaging",
    "It counts the rows of each class. Tell `group` what to do with the values that it collects.",
)
MEAN_OUTSIDE_THE_CLOUD = Mistake(
    "A mean is far from the points",
    "A value lies far from the middle of the points in the plot. Is it an average?",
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
    memory, task = class_means(*read_data("two-back.csv")).T
    expected = {"Class": [0, 1], "Memory mean": memory, "2-Back mean": task}
    group_means.equals(expected, same=same_rows)


right(
    """
    group_means = two_back.group("Class", np.average)
    group_means = group_means.relabeled(1, "Memory mean").relabeled(2, "2-Back mean")
    group_means = group_means.sort("Class", descending=True)
    """,
    name="group-means-in-another-order",
)
wrong('group_means = two_back.group("Class")', name="group-without-a-function", shows=ROWS_COUNTED)
wrong(
    'group_means = two_back.group("Class", np.median)',
    name="group-with-median",
    shows="wrong-columns",
)
