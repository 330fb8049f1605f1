"""Test the mean classifier."""

from checks import (
    Mistake,
    hidden,
    mutant,
    public,
    right,
    wrong,
)
from mistakes import COUNT_FOR_PROPORTION, RIGHT_ONES_LISTED, WORSE_THAN_GUESSING
from reference import sort_rows, two_back_accuracy, two_back_missed, two_back_predictions

ERROR_RATE = Mistake(
    "Gave the error rate instead of the accuracy",
    "It is the proportion predicted incorrectly. Accuracy is the proportion predicted correctly.",
)
TAKE_WITH_BOOLEANS = Mistake(
    "Used `take` with `True` and `False`",
    "It has 30 rows, but they are copies of only one or two. `take` reads `False` and `True` as "
    "positions 0 and 1. Which method keeps the rows that meet a condition?",
)
ACCURACY_AND_TABLE_DISAGREE = Mistake(
    "The accuracy does not match the table",
    "They do not agree. The accuracy is the proportion of the 30 rows that are predicted "
    "correctly, and `missed` holds all the other rows.",
)
ONE_KIND_OF_ERROR = Mistake(
    "Listed only one class",
    "All its rows have the same class, but the rule makes errors in both classes. Keep every row "
    "whose prediction differs from its class.",
)
OTHER_ROWS_LISTED = Mistake(
    "Listed other rows",
    "It has the correct number of rows, but they are not exactly the rows of `two_back` that are "
    "predicted incorrectly. Keep the predictions in the order of the table, and remember that "
    "positions start at 0.",
)


@public
def test_accuracy_and_table_agree(mean_accuracy, missed):
    mean_accuracy.require(not 1 < mean_accuracy.number() <= 30, COUNT_FOR_PROPORTION)
    share = mean_accuracy.number(0, 1)
    rows = missed.table(["Memory", "2-Back", "Class"]).num_rows
    missed.require(
        rows != 30 or len(set(missed.column("Memory").array(rows))) > 2, TAKE_WITH_BOOLEANS
    )
    mean_accuracy.require(share >= 0.5, WORSE_THAN_GUESSING)
    missed.require(rows <= 15 or abs(share - rows / 30) > 0.001 or rows == 30, RIGHT_ONES_LISTED)
    missed.require(len(set(missed.column("Class").array(rows))) != 1, ONE_KIND_OF_ERROR)
    mean_accuracy.label = "`mean_accuracy` or `missed`"
    mean_accuracy.require(abs(share + rows / 30 - 1) < 0.01, ACCURACY_AND_TABLE_DISAGREE)


@hidden
def test_accuracy(mean_accuracy):
    accuracy = two_back_accuracy(two_back_predictions())
    mean_accuracy.equals(accuracy, mistakes={ERROR_RATE: 1 - accuracy})


@hidden
def test_missed_rows(missed):
    expected = two_back_missed(two_back_predictions())
    sort_rows(missed, "Memory", "2-Back").avoids(
        {RIGHT_ONES_LISTED: lambda: two_back_missed(1 - two_back_predictions())}
    )
    rows = missed.table(list(expected), len(expected["Class"]))
    missed.equals(
        expected,
        mistakes={
            OTHER_ROWS_LISTED: lambda: {
                label: missed.column(label).array() for label in rows.labels
            }
        },
    )


right(
    """
    predictions = leave_one_out(mean_rule, X_sim, y_sim)
    missed = two_back.take(np.flatnonzero(predictions != y_sim)).sort("Memory")
    mean_accuracy = 1 - missed.num_rows / two_back.num_rows
    """,
    name="missed-by-position-and-sorted",
)
right(
    """
    mean_predictions = leave_one_out(mean_rule, X_sim, y_sim)
    mean_accuracy = np.count_nonzero(mean_predictions == y_sim) / len(y_sim)
    missed = (
        two_back.with_column("Wrong", mean_predictions != y_sim).where("Wrong", True).drop("Wrong")
    )
    mean_accuracy
    """,
    name="blind-missed-by-extra-column",
)
right(
    """
    mean_predictions = classify(X_sim, *mean_rule(X_sim, y_sim))
    mean_accuracy = np.count_nonzero(mean_predictions == y_sim) / len(y_sim)
    missed = (
        two_back.with_column("Wrong", mean_predictions != y_sim).where("Wrong", True).drop("Wrong")
    )
    mean_accuracy
    """,
    name="blind-training-predictions-happen-to-agree",
)
wrong(
    """
    predictions = leave_one_out(mean_rule, X_sim, y_sim)
    mean_accuracy = np.mean(predictions == y_sim)
    missed = two_back.take(predictions != y_sim)
    """,
    name="missed-with-take",
    shows=[TAKE_WITH_BOOLEANS, "wrong-shape"],
)
wrong(
    """
    predictions = leave_one_out(mean_rule, X_sim, y_sim)
    mean_accuracy = np.sum(predictions == y_sim)
    missed = two_back.where(predictions != y_sim)
    """,
    name="accuracy-as-a-count",
    shows=COUNT_FOR_PROPORTION,
)
wrong(
    """
    predictions = leave_one_out(mean_rule, X_sim, y_sim)
    missed = two_back.where(predictions != y_sim)
    mean_accuracy = missed.num_rows / 30
    """,
    name="error-rate-for-accuracy",
    shows=[WORSE_THAN_GUESSING, ERROR_RATE],
)
wrong(
    """
    predictions = leave_one_out(mean_rule, X_sim, y_sim)
    mean_accuracy = np.mean(predictions != y_sim)
    missed = two_back.where(predictions == y_sim)
    """,
    name="right-and-wrong-swapped",
    shows=[WORSE_THAN_GUESSING, ERROR_RATE, RIGHT_ONES_LISTED],
)
wrong(
    """
    predictions = leave_one_out(mean_rule, X_sim, y_sim)
    mean_accuracy = np.mean(predictions == y_sim)
    missed = two_back.where(predictions > y_sim)
    """,
    name="missed-only-false-alarms",
    shows=[ONE_KIND_OF_ERROR, "wrong-shape"],
)
wrong(
    """
    predictions = leave_one_out(mean_rule, X_sim, y_sim)
    mean_accuracy = np.mean(predictions == y_sim)
    missed = two_back.where(predictions == y_sim)
    """,
    name="missed-holds-the-right-rows",
    shows=RIGHT_ONES_LISTED,
)
wrong(
    """
    predictions = leave_one_out(mean_rule, X_sim, y_sim)
    mean_accuracy = np.sum(predictions == y_sim) / 29
    missed = two_back.where(predictions != y_sim)
    """,
    name="accuracy-out-of-29",
    shows=ACCURACY_AND_TABLE_DISAGREE,
)
wrong(
    """
    predictions = leave_one_out(mean_rule, X_sim, y_sim)
    mean_accuracy = np.mean(predictions == y_sim)
    missed = two_back.take(np.flatnonzero(predictions != y_sim) - 1)
    """,
    name="missed-off-by-one",
    shows=OTHER_ROWS_LISTED,
)
wrong(
    """
    predictions = leave_one_out(mean_rule, X_sim, y_sim)
    mean_accuracy = np.mean(predictions == y_sim)
    missed = two_back.with_column("Wrong", predictions != y_sim).where("Wrong", True)
    """,
    name="missed-with-a-helper-column",
    shows="wrong-columns",
)

mutant("mean_accuracy = np.mean mean_predictions != y_sim", shows=[WORSE_THAN_GUESSING, ERROR_RATE])
mutant("missed = two_back.where mean_predictions == y_sim", shows=RIGHT_ONES_LISTED)
