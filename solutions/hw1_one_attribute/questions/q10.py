"""Test the rule."""

from causes import equals_or_explain
from checks import hidden, mutant, public, right, wrong
from mistakes import (
    ANOTHER_RULE,
    COUNT_NOT_PROPORTION,
    FIXED_SHUFFLE,
    MOSTLY_WRONG,
    NOT_OUT_OF_HOLDOUT,
    OUT_OF_341,
    OUT_OF_683,
    could_be_a_holdout_accuracy,
)
from reference import SIZE, accuracy, accuracy_slips, own_split


@public
def test_could_be_an_accuracy(holdout_accuracy):
    could_be_a_holdout_accuracy(holdout_accuracy)
    holdout_accuracy.require(holdout_accuracy.number() >= 0.5, MOSTLY_WRONG)


@hidden
def test_value(holdout_accuracy, train, holdout):
    holdout_accuracy.number()
    seen, unseen = own_split(train, holdout)
    expected = accuracy(unseen, SIZE, 3)
    equals_or_explain(
        holdout_accuracy, expected, ANOTHER_RULE, lambda: accuracy_slips(seen, unseen, (SIZE, 3))
    )


right(
    'holdout_accuracy = np.mean((holdout["Uniformity of Cell Size"] > 3) == holdout["Class"])',
    name="accuracy-as-mean",
)
right(
    """
    caught = holdout.where("Uniformity of Cell Size", are.above(3)).where("Class", 1).num_rows
    cleared = holdout.where("Uniformity of Cell Size", are.below(4)).where("Class", 0).num_rows
    holdout_accuracy = (caught + cleared) / 342
    """,
    name="accuracy-with-where",
)
right(
    """
    holdout = holdout.with_column("Predicted", predict(holdout["Uniformity of Cell Size"], 3))
    holdout_classes = holdout["Class"]
    holdout_accuracy = holdout.where("Predicted", are.equal_to, "Class").num_rows / 342
    """,
    name="predictions-added-to-holdout",
)
wrong(
    """
    holdout_accuracy = (
        count_equal(predict(train.column("Uniformity of Cell Size"), 3), train.column("Class"))
        / 341
    )
    """,
    name="accuracy-on-train",
    shows=OUT_OF_341,
)
wrong(
    """
    holdout_accuracy = (
        count_equal(predict(holdout.column("Uniformity of Cell Size"), 3), holdout.column("Class"))
        / patients.num_rows
    )
    """,
    name="accuracy-out-of-683",
    shows=OUT_OF_683,
)
wrong(
    """
    holdout_accuracy = count_equal(
        predict(holdout.column("Uniformity of Cell Size"), 3), holdout.column("Class")
    )
    """,
    name="accuracy-not-divided",
    shows=COUNT_NOT_PROPORTION,
)
wrong(
    """
    holdout_accuracy = 100 * np.mean(
        predict(holdout.column("Uniformity of Cell Size"), 3) == holdout.column("Class")
    )
    """,
    name="accuracy-in-percent",
    shows="percentage",
)
wrong(
    """
    holdout_accuracy = np.mean(predict(holdout["Uniformity of Cell Shape"], 3) == holdout["Class"])
    """,
    name="accuracy-of-cell-shape",
    shows=ANOTHER_RULE,
    others=FIXED_SHUFFLE,
)
wrong(
    'holdout_accuracy = np.mean((holdout["Uniformity of Cell Size"] >= 3) == holdout["Class"])',
    name="accuracy-at-least-three",
    shows=ANOTHER_RULE,
    others=FIXED_SHUFFLE,
)
wrong(
    """
    holdout_accuracy = np.mean(predict(3, holdout["Uniformity of Cell Size"]) == holdout["Class"])
    """,
    name="accuracy-with-arguments-swapped",
    shows=MOSTLY_WRONG,
)
wrong(
    """
    holdout_accuracy = round(
        np.mean((holdout["Uniformity of Cell Size"] > 3) == holdout["Class"]), 3
    )
    """,
    name="accuracy-rounded",
    shows=[NOT_OUT_OF_HOLDOUT, "rounded"],
    others=FIXED_SHUFFLE,
)
mutant(
    "holdout_predictions = predict holdout.column 'Uniformity of Cell Size' , 4", shows=ANOTHER_RULE
)
