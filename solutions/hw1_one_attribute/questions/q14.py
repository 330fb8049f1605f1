"""Test the winner."""

from checks import Mistake, hidden, public, right, wrong
from mistakes import COUNT_NOT_PROPORTION, NOT_OUT_OF_HOLDOUT
from reference import accuracy, own_holdout, own_train, read_attribute, winning_rules, with_own

LOSER_CHOSEN = Mistake(
    "Chose one of the worst attributes",
    "That attribute is one of the worst in the contest. By default, `sort` puts the smallest "
    "value first.",
)
NOT_THE_WINNER = Mistake(
    "Did not choose the best attribute",
    "Another attribute has a higher training accuracy. Rank the rows of `contest` by only that "
    "column.",
)
NOT_THE_WINNING_THRESHOLD = Mistake(
    "Did not use the winner's threshold",
    "It is not the best threshold of the winning attribute. Take it from the same row of "
    "`contest` as `winner`.",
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
def test_could_be_an_accuracy(winner_accuracy, holdout):
    winner_accuracy.require(winner_accuracy.number() <= 100, COUNT_NOT_PROPORTION)
    right = winner_accuracy.number(0, 1) * holdout.table().num_rows
    winner_accuracy.require(abs(right - round(right)) < 0.001, NOT_OUT_OF_HOLDOUT)


@hidden
def test_choice_and_accuracy(
    winner, winner_threshold, winner_accuracy, contest, train, holdout, predict, count_equal
):
    rule = read_attribute(winner), winner_threshold.number()
    winners = winning_rules(own_train(train), contest, rule)
    winner.require(rule[0] in dict(winners), NOT_THE_WINNER)
    winner_threshold.require(rule in winners, NOT_THE_WINNING_THRESHOLD)
    rows = own_holdout(holdout, train)
    winner_accuracy.equals(
        accuracy(rows, *rule),
        follow=with_own(accuracy, rows, *rule, predict=predict, count_equal=count_equal),
    )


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
    shows=LOSER_CHOSEN,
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
)
wrong(
    """
    ranked = contest.sort("Training accuracy", descending=True)
    winner = ranked.column("Attribute").item(0)
    winner_threshold = ranked.column("Threshold").item(0)
    winner_accuracy = ranked.column("Training accuracy").item(0)
    """,
    name="training-accuracy-reported",
    shows=NOT_OUT_OF_HOLDOUT,
)
