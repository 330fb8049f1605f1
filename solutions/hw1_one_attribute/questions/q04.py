"""Keep two columns."""

from checks import Mistake, hidden, public, right, wrong
from mistakes import NOT_TRAINING_ROWS
from reference import SIZE, own_train, read_rows

TRAIN_RELABELLED = Mistake(
    "Changed a label of `train`",
    "`relabel` has changed a label of `train` itself. Run your q03 cell again to get `train` "
    "back, then `select` first and relabel that new table.",
)
OTHER_VALUES = Mistake(
    "Used other values than those in `train`",
    "Its values are not those of `Uniformity of Cell Size` and `Class` in `train`. Check the "
    "table and the column that you started from.",
)


@public
def test_form(uniformity, train):
    table, source = uniformity.table(["Uniformity", "Class"]), train.table()
    uniformity.require("Uniformity" not in source.labels, TRAIN_RELABELLED)
    uniformity.require(table.num_rows == source.num_rows, NOT_TRAINING_ROWS)
    ratings = train.column("Uniformity of Cell Size").array()
    uniformity.require(
        sorted(uniformity.column("Uniformity").array()) == sorted(ratings), OTHER_VALUES
    )


@hidden
def test_contents(uniformity, train):
    uniformity.table(["Uniformity", "Class"])
    source = own_train(train)
    uniformity.require("Uniformity" not in source.labels, TRAIN_RELABELLED)
    uniformity.require(read_rows(uniformity).tally() == source.tally(SIZE, "Class"), OTHER_VALUES)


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
    name="train-relabelled-in-place",
    shows=TRAIN_RELABELLED,
    also_loses=["q13", "q14"],
)
wrong(
    """
    uniformity = train.relabel("Uniformity of Cell Size", "Uniformity").select(
        "Uniformity", "Class"
    )
    """,
    name="train-relabelled-and-worked-around",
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
    shows=NOT_TRAINING_ROWS,
)
wrong(
    'uniformity = train.select("Uniformity of Cell Shape", "Class").relabel(0, "Uniformity")',
    name="shape-for-size",
    shows=OTHER_VALUES,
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
