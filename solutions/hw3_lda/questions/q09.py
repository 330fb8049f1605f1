"""Test the mean classifier."""

from checks import Mistake, hidden, public, right, wrong
from mistakes import COUNT_FOR_PROPORTION, RIGHT_ONES_LISTED, WORSE_THAN_GUESSING
from reference import (
    same_rows,
    two_back_accuracy,
    two_back_follow,
    two_back_missed,
    two_back_predictions,
)

TAKE_WITH_BOOLEANS = Mistake(
    "Used `take` with `True` and `False`",
    "It holds copies of the first two rows, because `take` reads `False` and `True` as positions "
    "0 and 1. Which method keeps the rows that meet a condition?",
)
ACCURACY_AND_TABLE_DISAGREE = Mistake(
    "The accuracy does not match the table",
    "It does not agree with the number of rows in `missed`. The accuracy counts the correct "
    "predictions, and `missed` holds all the other rows.",
)
ERROR_RATE = Mistake(
    "Gave the error rate instead of the accuracy",
    "It is the proportion predicted incorrectly. Accuracy is the proportion predicted correctly.",
)


@public
def test_accuracy_and_table_agree(mean_accuracy, missed):
    mean_accuracy.require(not 1 < mean_accuracy.number() <= 30, COUNT_FOR_PROPORTION)
    share = mean_accuracy.number(0, 1)
    rows = missed.table(["Memory", "2-Back", "Class"]).num_rows
    marks = missed.column("Memory").array(rows)
    missed.require(rows < 30 or len(set(marks)) > 2, TAKE_WITH_BOOLEANS)
    mean_accuracy.require(abs(share + rows / 30 - 1) < 0.01, ACCURACY_AND_TABLE_DISAGREE)
    mean_accuracy.require(share >= 0.5, WORSE_THAN_GUESSING)


@hidden
def test_accuracy(mean_accuracy, leave_one_out, mean_rule, classify):
    accuracy = two_back_accuracy(two_back_predictions())
    mean_accuracy.equals(
        accuracy,
        follow=two_back_follow(two_back_accuracy, leave_one_out, mean_rule, classify),
        mistakes={ERROR_RATE: 1 - accuracy},
    )


@hidden
def test_missed_rows(missed, leave_one_out, mean_rule, classify):
    missed.equals(
        two_back_missed(two_back_predictions()),
        follow=two_back_follow(two_back_missed, leave_one_out, mean_rule, classify),
        mistakes={RIGHT_ONES_LISTED: lambda: two_back_missed(1 - two_back_predictions())},
        same=same_rows,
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
    shows=TAKE_WITH_BOOLEANS,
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
    shows=ACCURACY_AND_TABLE_DISAGREE,
)
wrong(
    """
    predictions = leave_one_out(mean_rule, X_sim, y_sim)
    mean_accuracy = np.mean(predictions != y_sim)
    missed = two_back.where(predictions == y_sim)
    """,
    name="right-and-wrong-swapped",
    shows=WORSE_THAN_GUESSING,
)
