"""Count each rating in each class."""

from checks import Mistake, hidden, public, right, wrong
from mistakes import NOT_TRAINING_ROWS
from reference import SHAPE, by_rating, class_counts, equals_by_rating, own_train

GROUPED_NOT_PIVOTED = Mistake(
    "Used `group` instead of `pivot`",
    "It has one `count` column, like the result of `group`. Use `pivot`, which gives each class "
    "its own column.",
)
PIVOT_SWAPPED = Mistake(
    "Swapped the arguments of `pivot`",
    "The classes are the rows and the ratings are the columns. Try the two labels in the other "
    "order.",
)
COUNTS_DO_NOT_ADD_UP = Mistake(
    "The counts do not add up to the training set",
    "Its counts should add up to the number of patients in `train`, and they do not. Give `pivot` "
    "the whole of `uniformity` and only two labels. It then counts the rows, with no `values` or "
    "`collect`.",
)
COUNTS_OF_SHAPE = Mistake(
    "Counted cell shape instead of cell size",
    "It counts the ratings of `Uniformity of Cell Shape`. Start from `uniformity`.",
)
COUNT_COLUMNS_SWAPPED = Mistake(
    "Swapped the two columns of counts",
    "Column `0` counts the malignant patients, and column `1` counts the benign ones.",
)
OTHER_COUNTS = Mistake(
    "The counts are not those of the training set",
    "Count the rows of `uniformity`.",
)


@public
def test_form(counts):
    table = counts.table()
    counts.require("count" not in table.labels, GROUPED_NOT_PIVOTED)
    counts.require(not ("Class" in table.labels and "2" in table.labels), PIVOT_SWAPPED)
    counts.table(["Uniformity", "0", "1"])
    total = counts.column("0").array().sum() + counts.column("1").array().sum()
    counts.require(total not in (342, 683), NOT_TRAINING_ROWS)
    counts.require(total == 341, COUNTS_DO_NOT_ADD_UP)


@hidden
def test_contents(counts, train):
    answer, rows = by_rating(counts, "0", "1"), own_train(train)
    expected = class_counts(rows)
    mistakes = {
        COUNTS_OF_SHAPE: class_counts(rows, SHAPE),
        COUNT_COLUMNS_SWAPPED: expected[:, ::-1],
    }
    equals_by_rating(answer, expected, mistakes, OTHER_COUNTS)


right(
    """
    counts = uniformity.pivot(columns="Class", rows="Uniformity").sort(
        "Uniformity", descending=True
    )
    """,
    name="counts-highest-first",
)
right(
    """
    counts = Table(["Uniformity", "0", "1"])
    for rating in np.arange(1, 11):
        found = uniformity.column("Class")[uniformity.column("Uniformity") == rating]
        counts = counts.with_row([rating, sum(found == 0), sum(found == 1)])
    """,
    name="counts-by-loop",
)
wrong(
    'counts = uniformity.pivot("Uniformity", "Class")',
    name="pivot-the-other-way",
    shows=[PIVOT_SWAPPED, "wrong-columns"],
)
wrong(
    'counts = uniformity.group(["Uniformity", "Class"])',
    name="group-for-pivot",
    shows=[GROUPED_NOT_PIVOTED, "wrong-columns"],
)
wrong(
    'counts = holdout.pivot("Class", "Uniformity of Cell Size").relabel(0, "Uniformity")',
    name="counted-the-holdout-set",
    shows=[NOT_TRAINING_ROWS, OTHER_COUNTS],
)
wrong(
    'counts = uniformity.pivot("Class", "Uniformity", values="Class", collect=len)',
    name="pivot-with-collect",
    shows=[COUNTS_DO_NOT_ADD_UP, OTHER_COUNTS],
)
wrong(
    'counts = train.pivot("Class", "Uniformity of Cell Shape").relabel(0, "Uniformity")',
    name="counted-cell-shape",
    shows=COUNTS_OF_SHAPE,
)
wrong(
    """
    first_rows = patients.take(np.arange(341))
    counts = first_rows.pivot("Class", "Uniformity of Cell Size").relabel(0, "Uniformity")
    """,
    name="counted-the-top-of-the-file",
    shows=OTHER_COUNTS,
)
