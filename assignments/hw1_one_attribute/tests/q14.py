from otter.test_files import test_case

OK_FORMAT = False

name = 'q14'
points = 2


from checks import Answer, Mistake

MOSTLY_WRONG = Mistake(
    "The accuracy is below one half",
    "It says that the rule is wrong more often than it is right. Check that you count the "
    "predictions that equal the class, and that `predict` gets the ratings first and the "
    "threshold second.",
).named("mostly-wrong")
OUT_OF_341 = Mistake(
    "Divided by 341",
    "It is a number of patients out of 341, the right size for `train`. Check that you test on "
    "`holdout`, which should have 342 rows, and divide by its number of rows.",
).named("out-of-341")
COUNT_NOT_PROPORTION = Mistake(
    "Gave a count instead of a proportion",
    "It looks like a number of patients. An accuracy is a proportion, so divide by how many were "
    "tested.",
).named("count-not-proportion")
NOT_OUT_OF_HOLDOUT = Mistake(
    "Not a whole number of patients out of 342",
    "It is not a whole number of patients divided by the size of `holdout`. Count the correct "
    "predictions in `holdout`, divide by its number of rows, and do not round.",
).named("not-out-of-holdout")
OUT_OF_683 = Mistake(
    "Divided by the number of all the patients",
    "It is a number of patients out of all 683. Test only on `holdout`, and divide by its number "
    "of rows.",
).named("out-of-683")


def could_be_a_holdout_accuracy(answer: Answer) -> None:
    value = answer.number()
    answer.require(value <= 100 and value not in range(2, 50), COUNT_NOT_PROPORTION)
    answer.require(value < 50, "percentage")
    answer.number(0, 1)

    def is_out_of(patients: int) -> bool:
        return abs(value * patients - round(value * patients)) < 1e-4

    if not is_out_of(342):
        answer.require(not is_out_of(341), OUT_OF_341)
        answer.require(not is_out_of(683), OUT_OF_683)
        answer.fail(NOT_OUT_OF_HOLDOUT)


LOSER_CHOSEN = Mistake(
    "Chose one of the worst attributes",
    "That attribute is one of the worst in the contest, and also the last one that the loop of "
    "q13 tried. Take the name from the row with the highest accuracy. By default, `sort` puts the "
    "smallest value first.",
).named("loser-chosen")
NOT_THE_WINNER = Mistake(
    "Did not choose the best attribute",
    "Another attribute has a higher training accuracy. Rank the rows of `contest` by only that "
    "column.",
).named("not-the-winner")
NOT_THE_WINNING_THRESHOLD = Mistake(
    "Did not use the winner's threshold",
    "It is not the winner's best threshold on the training set. Take it from the same row of "
    "`contest` as `winner`. Do not choose it again on `holdout`, or reuse `threshold` from the "
    "loop of q13.",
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


def test_could_be_an_accuracy(winner_accuracy):
    could_be_a_holdout_accuracy(winner_accuracy)
    winner_accuracy.require(winner_accuracy.number() >= 0.5, MOSTLY_WRONG)


@test_case(points=0, hidden=False)
def run_test_top_of_the_contest(winner, winner_threshold, contest, train):
    test_top_of_the_contest(Answer(winner=winner), Answer(winner_threshold=winner_threshold), Answer(contest=contest), Answer(train=train))


@test_case(points=0, hidden=False)
def run_test_could_be_an_accuracy(winner_accuracy):
    test_could_be_an_accuracy(Answer(winner_accuracy=winner_accuracy))
