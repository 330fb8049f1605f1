"""A contest of nine attributes."""

import numpy as np
from checks import Mistake, hidden, public, right, wrong
from mistakes import COUNT_NOT_PROPORTION, ONE_ATTRIBUTE_THROUGHOUT
from reference import by_attribute, contest_accuracies, contest_thresholds, own_train, with_own

NOT_THRESHOLDS = Mistake(
    "The thresholds are not whole numbers from 1 to 9",
    "Its `Threshold` column should hold whole numbers from 1 to 9. Check that q12 passes, and "
    "which list went into which column.",
)
ONE_THRESHOLD_THROUGHOUT = Mistake(
    "Every attribute has the same threshold",
    "Every attribute has the same threshold. Check that q12 passes, and use it to find a "
    "threshold for each attribute.",
)
NOT_OUT_OF_TRAIN = Mistake(
    "Rounded, or used another table",
    "Its accuracies look rounded, or computed from another table. Use `train` in every step, "
    "divide by its number of rows, and keep every digit.",
)


@public
def test_form(contest, train):
    contest.table(["Attribute", "Threshold", "Training accuracy"], rows=9)
    thresholds = contest.column("Threshold").array()
    accuracies = contest.column("Training accuracy").array()
    contest.require(np.isin(thresholds, range(1, 10)).all(), NOT_THRESHOLDS)
    contest.require(accuracies.max() <= 100, COUNT_NOT_PROPORTION)
    contest.require(accuracies.max() <= 1, "percentage")
    contest.require(np.ptp(accuracies) > 0, ONE_ATTRIBUTE_THROUGHOUT)
    contest.require(np.ptp(thresholds) > 0, ONE_THRESHOLD_THROUGHOUT)
    right = accuracies * train.table().num_rows
    contest.require(np.abs(right - right.round()).max() < 0.001, NOT_OUT_OF_TRAIN)


@hidden
def test_contents(contest, train, best_threshold, predict, count_equal):
    thresholds, accuracies = by_attribute(contest)
    rows, given = own_train(train), thresholds.array()
    thresholds.equals(
        contest_thresholds(rows, given),
        follow=with_own(contest_thresholds, rows, given, best_threshold=best_threshold),
    )
    accuracies.equals(
        contest_accuracies(rows, given),
        follow=with_own(contest_accuracies, rows, given, predict=predict, count_equal=count_equal),
    )


right(
    """
    classes = train.column("Class")
    contest = Table(["Attribute", "Threshold", "Training accuracy"])
    for attribute in attributes:
        ratings = train.column(attribute)
        threshold = best_threshold(ratings, classes)
        accuracy = count_equal(predict(ratings, threshold), classes) / train.num_rows
        contest = contest.with_row([attribute, threshold, accuracy])
    contest = contest.sort("Training accuracy")
    """,
    name="contest-row-by-row-and-sorted",
)
wrong(
    """
    classes = holdout.column("Class")
    contest = Table(["Attribute", "Threshold", "Training accuracy"])
    for attribute in attributes:
        ratings = holdout.column(attribute)
        threshold = best_threshold(ratings, classes)
        accuracy = count_equal(predict(ratings, threshold), classes) / holdout.num_rows
        contest = contest.with_row([attribute, threshold, accuracy])
    """,
    name="contest-on-holdout",
    shows=NOT_OUT_OF_TRAIN,
)
wrong(
    """
    classes = train.column("Class")
    contest = Table(["Attribute", "Threshold", "Training accuracy"])
    for attribute in attributes:
        ratings = train.column(attribute)
        threshold = 3
        accuracy = count_equal(predict(ratings, threshold), classes) / train.num_rows
        contest = contest.with_row([attribute, threshold, accuracy])
    """,
    name="contest-all-at-three",
    shows=ONE_THRESHOLD_THROUGHOUT,
)
wrong(
    """
    classes = train.column("Class")
    contest = Table(["Attribute", "Threshold", "Training accuracy"])
    for attribute in attributes:
        ratings = train.column(attribute)
        threshold = best_threshold(ratings, classes)
        accuracy = count_equal(predict(ratings, threshold), classes)
        contest = contest.with_row([attribute, threshold, accuracy])
    """,
    name="contest-of-counts",
    shows=COUNT_NOT_PROPORTION,
)
wrong(
    """
    classes = train.column("Class")
    contest = Table(["Attribute", "Threshold", "Training accuracy"])
    for attribute in attributes:
        ratings = train.column("Uniformity of Cell Size")
        threshold = best_threshold(ratings, classes)
        accuracy = count_equal(predict(ratings, threshold), classes) / train.num_rows
        contest = contest.with_row([attribute, threshold, accuracy])
    """,
    name="contest-of-one-column",
    shows=ONE_ATTRIBUTE_THROUGHOUT,
    may_lose=["q14"],
)
