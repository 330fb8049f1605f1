"""Count each rating in each class."""

from checks import Mistake, hidden, public, right, wrong
from mistakes import NOT_TRAINING_ROWS
from reference import by_rating, class_counts, own_train, usable_rows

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


@public
def test_form(counts, train):
    labels = counts.table().labels
    counts.require("count" not in labels, GROUPED_NOT_PIVOTED)
    counts.require("Class" not in labels, PIVOT_SWAPPED)
    counts.table(["Uniformity", "0", "1"])
    total = counts.column("0").array().sum() + counts.column("1").array().sum()
    counts.require(total == train.table().num_rows, NOT_TRAINING_ROWS)


@hidden
def test_contents(counts, uniformity, train):
    by_rating(counts, "0", "1", uniformity).equals(
        class_counts(own_train(train)),
        follow={"uniformity": lambda: class_counts(usable_rows(uniformity))},
    )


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
    shows=PIVOT_SWAPPED,
    also_loses=["q07"],
)
wrong(
    'counts = uniformity.group(["Uniformity", "Class"])',
    name="group-for-pivot",
    shows=GROUPED_NOT_PIVOTED,
    also_loses=["q07"],
)
wrong(
    'counts = holdout.pivot("Class", "Uniformity of Cell Size").relabel(0, "Uniformity")',
    name="counted-the-holdout-set",
    shows=NOT_TRAINING_ROWS,
)
