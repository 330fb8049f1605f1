"""Test the winner."""

from causes import equals_or_explain
from checks import Mistake, hidden, mutant, public, right, wrong
from mistakes import (
    ANOTHER_RULE,
    FIXED_SHUFFLE,
    MOSTLY_WRONG,
    OUT_OF_341,
    could_be_a_holdout_accuracy,
)
from reference import SIZE, accuracy, accuracy_slips, best_rules, fitted, own_split, read_attribute

LOSER_CHOSEN = Mistake(
    "Chose one of the worst attributes",
    "That attribute is one of the worst in the contest, and also the last one that the loop of "
    "q13 tried. Take the name from the row with the highest accuracy. By default, `sort` puts the "
    "smallest value first.",
)
NOT_THE_WINNER = Mistake(
    "Did not choose the best attribute",
    "Another attribute has a higher training accuracy. Rank the rows of `contest` by only that "
    "column.",
)
NOT_THE_WINNING_THRESHOLD = Mistake(
    "Did not use the winner's threshold",
    "It is not the winner's best threshold on the training set. Take it from the same row of "
    "`contest` as `winner`. Do not choose it again on `holdout`, or reuse `threshold` from the "
    "loop of q13.",
)


@public
def test_top_of_the_contest(winner, winner_threshold, contest, train):
    winner.text()
    winner.avoids({LOSER_CHOSEN: "Mitoses"})
    winner_threshold.whole_number(1, 9)
    attributes = [
        str(label)
        for label in contest.table(["Attribute", "Threshold", "Training accuracy"]).column(
            "Attribute"
        )
    ]
    if winner.text() in attributes:
        row, scores = (
            attributes.index(winner.text()),
            contest.column("Training accuracy").array(None),
        )
        winner.require(scores[row] > scores.max() - 1e-9, NOT_THE_WINNER)
        # Two thresholds tie if the patients between them are half benign and half malignant.
        low, high = sorted(
            [winner_threshold.number(), contest.column("Threshold").array(None)[row]]
        )
        ratings, classes = (train.column(label).array() for label in (winner.text(), "Class"))
        between = classes[(low < ratings) & (ratings <= high)]
        winner_threshold.require(2 * between.sum() == len(between), NOT_THE_WINNING_THRESHOLD)


@public
def test_could_be_an_accuracy(winner_accuracy):
    could_be_a_holdout_accuracy(winner_accuracy)
    winner_accuracy.require(winner_accuracy.number() >= 0.5, MOSTLY_WRONG)


@hidden
def test_choice_and_accuracy(winner, winner_threshold, winner_accuracy, train, holdout):
    rule = read_attribute(winner), winner_threshold.number()
    seen, unseen = own_split(train, holdout)
    winners = best_rules(seen)
    winner.require(rule[0] in dict(winners), NOT_THE_WINNER)
    winner_threshold.require(rule in winners, NOT_THE_WINNING_THRESHOLD)

    def slips():
        last = fitted(seen, "Mitoses")[0]
        return {
            "testing the rule of q10 again": accuracy(unseen, SIZE, 3),
            "reusing `threshold` from the loop of q13": accuracy(unseen, rule[0], last),
            "reusing `attribute` from the loop of q13": accuracy(unseen, "Mitoses", rule[1]),
            "reusing both `attribute` and `threshold`": accuracy(unseen, "Mitoses", last),
            **accuracy_slips(seen, unseen, rule),
        }

    equals_or_explain(winner_accuracy, accuracy(unseen, *rule), ANOTHER_RULE, slips)


right(
    """
    top = np.argmax(contest.column("Training accuracy"))
    winner = contest.column("Attribute")[top]
    winner_threshold = best_threshold(train.column(winner), train.column("Class"))
    winner_accuracy = np.mean(
        (holdout.column(winner) > winner_threshold) == holdout.column("Class")
    )
    """,
    name="winner-by-argmax",
)
right(
    """
    ranked = contest.sort("Training accuracy", descending=True)
    winner = ranked.column("Attribute").item(0)
    winner_threshold = ranked.column("Threshold").item(0)
    winner_accuracy = np.mean(
        predict(holdout.column(winner), winner_threshold) == holdout.column("Class")
    )
    """,
    name="winner-by-sorting",
)
right(
    """
    top = contest.sort("Training accuracy").row(8)
    winner, winner_threshold = top.item("Attribute"), top.item("Threshold")
    winner_accuracy = (
        count_equal(predict(holdout[winner], winner_threshold), holdout["Class"]) / 342
    )
    """,
    name="last-tied-winner",
)
wrong(
    """
    ranked = contest.sort("Training accuracy")
    winner = ranked.column("Attribute").item(0)
    winner_threshold = ranked.column("Threshold").item(0)
    winner_accuracy = np.mean(
        predict(holdout.column(winner), winner_threshold) == holdout.column("Class")
    )
    """,
    name="sorted-smallest-first",
    shows=[LOSER_CHOSEN, NOT_THE_WINNER],
)
wrong(
    """
    ranked = contest.sort("Training accuracy", descending=True)
    winner = ranked.column("Attribute").item(0)
    winner_threshold = contest.column("Threshold").item(0)
    winner_accuracy = np.mean(
        predict(holdout.column(winner), winner_threshold) == holdout.column("Class")
    )
    """,
    name="threshold-from-unsorted-table",
    shows=NOT_THE_WINNING_THRESHOLD,
    others=FIXED_SHUFFLE,
)
wrong(
    """
    ranked = contest.sort("Training accuracy", descending=True)
    winner = ranked.column("Attribute").item(0)
    winner_threshold = ranked.column("Threshold").item(0)
    winner_accuracy = ranked.column("Training accuracy").item(0)
    """,
    name="training-accuracy-reported",
    shows=OUT_OF_341,
)
wrong(
    """
    best_row = contest.row(np.argmax(contest.column("Training accuracy")))
    winner = best_row.item("Attribute")
    winner_threshold = best_row.item("Threshold")
    winner_accuracy = np.mean(predict(holdout[winner], threshold) == holdout["Class"])
    """,
    name="winner-tested-with-the-loops-threshold",
    shows=ANOTHER_RULE,
    others=FIXED_SHUFFLE,
)
wrong(
    """
    best_row = contest.row(np.argmax(contest.column("Training accuracy")))
    winner = best_row.item("Attribute")
    winner_threshold = best_row.item("Threshold")
    winner_accuracy = np.mean(predict(holdout[attribute], winner_threshold) == holdout["Class"])
    """,
    name="winner-tested-with-the-loops-attribute",
    shows=ANOTHER_RULE,
)
wrong(
    """
    best_row = contest.row(np.argmax(contest.column("Training accuracy")))
    winner = best_row.item("Attribute")
    winner_threshold = best_row.item("Threshold")
    winner_accuracy = holdout_accuracy
    """,
    name="first-rule-reported-again",
    shows=ANOTHER_RULE,
    others=FIXED_SHUFFLE,
)
wrong(
    """
    best_row = contest.row(np.argmax(contest.column("Training accuracy")))
    winner = best_row.item("Attribute")
    winner_threshold = best_threshold(holdout[winner], holdout["Class"])
    winner_accuracy = np.mean(predict(holdout[winner], winner_threshold) == holdout["Class"])
    """,
    name="winner-refitted-on-holdout",
    shows=NOT_THE_WINNING_THRESHOLD,
    others=FIXED_SHUFFLE,
)
wrong(
    """
    best_row = contest.row(np.argmax(contest.column("Training accuracy")))
    winner = best_row.item("Attribute")
    winner_threshold = best_row.item("Threshold")
    refitted = best_threshold(holdout[winner], holdout["Class"])
    winner_accuracy = np.mean(predict(holdout[winner], refitted) == holdout["Class"])
    """,
    name="winner-tested-after-refitting",
    shows=ANOTHER_RULE,
    others=FIXED_SHUFFLE,
)
mutant(
    "best_row = contest.row np.argmin contest.column 'Training accuracy'",
    shows=[LOSER_CHOSEN, NOT_THE_WINNER],
)
