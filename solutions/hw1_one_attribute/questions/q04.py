"""Keep two columns."""

import numpy as np
from checks import Mistake, hidden, public, right, wrong
from mistakes import NOT_TRAINING_ROWS
from reference import SIZE, Rows, own_train

TRAIN_RELABELLED = Mistake(
    "Changed a label of `train`",
    "`relabel` has changed a label of `train` itself. Run your q03 cell again to get `train` "
    "back, and then use `relabeled`, which returns a new table.",
)
OTHER_VALUES = Mistake(
    "Used other values than those in `train`",
    "Its values are not those of `Uniformity of Cell Size` and `Class` in `train`. Check the "
    "table and the column that you started from.",
)
SHAPE_FOR_SIZE = Mistake(
    "Used cell shape instead of cell size",
    "Its ratings are those of `Uniformity of Cell Shape`. The question asks for `Uniformity of "
    "Cell Size`.",
)


@public
def test_form(uniformity, train):
    table, source = uniformity.table(["Uniformity", "Class"]), train.table()
    uniformity.require("Uniformity" not in source.labels, TRAIN_RELABELLED)
    uniformity.require(table.num_rows not in (342, 683), NOT_TRAINING_ROWS)
    ratings = np.sort(uniformity.column("Uniformity").array(341))

    def comes_from(label):
        return np.array_equal(ratings, np.sort(train.column(label).array()))

    if not comes_from("Uniformity of Cell Size"):
        uniformity.fail(SHAPE_FOR_SIZE if comes_from("Uniformity of Cell Shape") else OTHER_VALUES)


@hidden
def test_contents(uniformity, train):
    uniformity.table(["Uniformity", "Class"], rows=341)
    uniformity.require("Uniformity" not in train.table().labels, TRAIN_RELABELLED)
    ratings, classes = (uniformity.column(label).array(341) for label in ("Uniformity", "Class"))
    given = Rows({SIZE: ratings, "Class": classes})
    uniformity.require(given.tally() == own_train(train).tally(SIZE, "Class"), OTHER_VALUES)


right(
    """
    uniformity = train.relabeled("Uniformity of Cell Size", "Uniformity").select(
        "Class", "Uniformity"
    )
    """,
    name="relabeled-first",
)
right(
    """
    two_columns = train.select("Uniformity of Cell Size", "Class")
    uniformity = two_columns.relabel("Uniformity of Cell Size", "Uniformity")
    """,
    name="selected-table-relabeled-in-place",
)
right(
    """
    uniformity = Table().with_columns(
        "Uniformity", train.column("Uniformity of Cell Size"), "Class", train.column("Class")
    ).sort("Uniformity")
    """,
    name="two-columns-built-afresh",
)
wrong(
    """
    uniformity = train.relabel("Uniformity of Cell Size", "Uniformity").select(
        "Uniformity", "Class"
    )
    """,
    name="train-relabeled-in-place",
    shows=TRAIN_RELABELLED,
)
wrong(
    """
    uniformity = train.relabel("Uniformity of Cell Size", "Uniformity").select(
        "Uniformity", "Class"
    )
    """,
    name="train-relabeled-and-worked-around",
    shows=TRAIN_RELABELLED,
    others={
        "q13": """
        classes = train.column("Class")
        contest = Table(["Attribute", "Threshold", "Training accuracy"])
        for attribute in attributes:
            ratings = train.column(attributes.index(attribute))
            threshold = best_threshold(ratings, classes)
            accuracy = count_equal(predict(ratings, threshold), classes) / train.num_rows
            contest = contest.with_row([attribute, threshold, accuracy])
        """,
        "q14": """
        ranked = contest.sort("Training accuracy", descending=True)
        winner = ranked.column("Attribute").item(0)
        winner_threshold = ranked.column("Threshold").item(0)
        winner_accuracy = np.mean(
            predict(holdout.column(winner), winner_threshold) == holdout.column("Class")
        )
        """,
    },
)
wrong(
    'uniformity = patients.select("Uniformity of Cell Size", "Class").relabel(0, "Uniformity")',
    name="explored-all-patients",
    shows=[NOT_TRAINING_ROWS, "wrong-shape"],
)
wrong(
    'uniformity = train.select("Uniformity of Cell Shape", "Class").relabel(0, "Uniformity")',
    name="shape-for-size",
    shows=[SHAPE_FOR_SIZE, OTHER_VALUES],
)
wrong(
    'uniformity = train.select("Uniformity of Cell Size", "Class")',
    name="long-label-kept",
    shows="wrong-columns",
    others={
        "q05": 'counts = uniformity.pivot("Class", uniformity.labels[0])',
        "q07": """
        shares = Table().with_columns(
            "Uniformity", counts.column(0),
            "Benign", proportions(counts.column("0")),
            "Malignant", proportions(counts.column("1")),
        )
        """,
    },
)
wrong(
    'uniformity = holdout.select("Uniformity of Cell Size", "Class").relabel(0, "Uniformity")',
    name="explored-the-holdout-set",
    shows=[NOT_TRAINING_ROWS, "wrong-shape"],
)
wrong(
    'uniformity = train.select("Single Epithelial Cell Size", "Class").relabel(0, "Uniformity")',
    name="another-cell-size",
    shows=OTHER_VALUES,
)
