"""Test the rule."""

from checks import Mistake, hidden, public, right, wrong
from mistakes import COUNT_NOT_PROPORTION, NOT_OUT_OF_HOLDOUT, TIE_CALLED_MALIGNANT
from reference import SIZE, accuracy, own_holdout, with_own

MOSTLY_WRONG = Mistake(
    "The accuracy is too low",
    "It says that the rule is wrong more often than it is correct. Check that q08 and q09 pass, "
    "that you count the correct predictions, and that you divide by the size of `holdout`.",
)


@public
def test_could_be_an_accuracy(holdout_accuracy, holdout):
    holdout_accuracy.require(holdout_accuracy.number() <= 100, COUNT_NOT_PROPORTION)
    right = holdout_accuracy.number(0, 1) * holdout.table().num_rows
    holdout_accuracy.require(holdout_accuracy.number() > 0.5, MOSTLY_WRONG)
    holdout_accuracy.require(abs(right - round(right)) < 0.001, NOT_OUT_OF_HOLDOUT)


@hidden
def test_value(holdout_accuracy, holdout, train, predict, count_equal):
    holdout_accuracy.number()
    rows = own_holdout(holdout, train)
    holdout_accuracy.equals(
        accuracy(rows, SIZE, 3),
        follow=with_own(accuracy, rows, SIZE, 3, predict=predict, count_equal=count_equal),
        mistakes={TIE_CALLED_MALIGNANT: lambda: accuracy(rows, SIZE, 2)},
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
wrong(
    """
    holdout_accuracy = (
        count_equal(predict(train.column("Uniformity of Cell Size"), 3), train.column("Class"))
        / 341
    )
    """,
    name="accuracy-on-train",
    shows=NOT_OUT_OF_HOLDOUT,
)
wrong(
    """
    holdout_accuracy = (
        count_equal(predict(holdout.column("Uniformity of Cell Size"), 3), holdout.column("Class"))
        / patients.num_rows
    )
    """,
    name="accuracy-out-of-683",
    shows=MOSTLY_WRONG,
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
