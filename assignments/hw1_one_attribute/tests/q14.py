from otter.test_files import test_case

OK_FORMAT = False

name = 'q14'
points = 2


from checks import Answer, Mistake

COUNT_NOT_PROPORTION = Mistake(
    "Gave a count instead of a proportion",
    "It looks like a number of patients. An accuracy is a proportion, so divide by how many were "
    "tested.",
).named("count-not-proportion")
NOT_OUT_OF_HOLDOUT = Mistake(
    "Rounded, or used another table",
    "It looks rounded, or computed from another table. Count the correct predictions in "
    "`holdout`, divide by its number of rows, and keep every digit.",
).named("not-out-of-holdout")
LOSER_CHOSEN = Mistake(
    "Chose one of the worst attributes",
    "That attribute is one of the worst in the contest. By default, `sort` puts the smallest "
    "value first.",
).named("loser-chosen")
NOT_THE_WINNER = Mistake(
    "Did not choose the best attribute",
    "Another attribute has a higher training accuracy. Rank the rows of `contest` by only that "
    "column.",
).named("not-the-winner")
NOT_THE_WINNING_THRESHOLD = Mistake(
    "Did not use the winner's threshold",
    "It is not the best threshold of the winning attribute. Take it from the same row of "
    "`contest` as `winner`.",
).named("not-the-winning-threshold")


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


def test_could_be_an_accuracy(winner_accuracy, holdout):
    winner_accuracy.require(winner_accuracy.number() <= 100, COUNT_NOT_PROPORTION)
    right = winner_accuracy.number(0, 1) * holdout.table().num_rows
    winner_accuracy.require(abs(right - round(right)) < 0.001, NOT_OUT_OF_HOLDOUT)


@test_case(points=0, hidden=False)
def run_test_top_of_the_contest(winner, winner_threshold, contest, train):
    test_top_of_the_contest(Answer(winner=winner), Answer(winner_threshold=winner_threshold), Answer(contest=contest), Answer(train=train))


@test_case(points=0, hidden=False)
def run_test_could_be_an_accuracy(winner_accuracy, holdout):
    test_could_be_an_accuracy(Answer(winner_accuracy=winner_accuracy), Answer(holdout=holdout))
