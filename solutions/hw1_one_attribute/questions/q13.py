"""A contest of nine attributes."""

import numpy as np
from causes import with_detail
from checks import Mistake, hidden, public, right, wrong
from mistakes import COUNT_NOT_PROPORTION, FIXED_SHUFFLE
from reference import (
    attributes,
    badly_fitted,
    by_attribute,
    contest_accuracies,
    other_half,
    own_train,
    whole_file,
)

NOT_THRESHOLDS = Mistake(
    "The thresholds are not whole numbers from 1 to 9",
    "Its `Threshold` column should hold whole numbers from 1 to 9. Check what you set `threshold` "
    "to, and which list went into which column.",
)
ONE_THRESHOLD_THROUGHOUT = Mistake(
    "Every attribute has the same threshold",
    "Every attribute has the same threshold. Find a threshold for each attribute's own ratings, "
    "and make the column from the whole list `chosen_thresholds`.",
)
NOT_OUT_OF_TRAIN = Mistake(
    "Not whole numbers of patients out of 341",
    "Its accuracies are not whole numbers of patients divided by the size of `train`. Use `train` "
    "in every step, divide by its number of rows, and do not round.",
)
ONE_ATTRIBUTE_THROUGHOUT = Mistake(
    "Every attribute has the same accuracy",
    "Every attribute has the same accuracy. Inside the loop, use the column whose label is "
    "`attribute`, and make the column from the whole list `training_accuracies`.",
)
ACCURACIES_TOO_LOW = Mistake(
    "The accuracies are below one half",
    "It says that most of the rules are wrong more often than they are right. Check that you "
    "count the predictions that equal the class, and the order of the arguments of `predict`.",
)
FITTED_ON_OTHER_ROWS = Mistake(
    "The thresholds fit other patients",
    "Its thresholds are the best ones for `holdout` or for all the patients, but not for `train`. "
    "Make every choice with the training set.",
)
NOT_THE_BEST_THRESHOLD = Mistake(
    "A threshold is not the best one",
    "Give `best_threshold` that attribute's ratings and the classes, both from `train`, and keep "
    "the three columns in the same order.",
)
ACCURACY_OF_ANOTHER_ROW = Mistake(
    "An accuracy does not match its row",
    "Compute each accuracy on `train`, from the attribute and the threshold in the same row.",
)


@public
def test_form(contest):
    contest.table(["Attribute", "Threshold", "Training accuracy"], rows=9)
    thresholds = contest.column("Threshold").array()
    accuracies = contest.column("Training accuracy").array()
    contest.require(np.isin(thresholds, range(1, 10)).all(), NOT_THRESHOLDS)
    contest.require(accuracies.max() <= 100, COUNT_NOT_PROPORTION)
    contest.require(accuracies.max() <= 1, "percentage")
    contest.require(np.ptp(accuracies) > 0, ONE_ATTRIBUTE_THROUGHOUT)
    contest.require(np.ptp(thresholds) > 0, ONE_THRESHOLD_THROUGHOUT)
    right = accuracies * 341
    contest.require(np.abs(right - right.round()).max() < 0.001, NOT_OUT_OF_TRAIN)
    contest.require(np.median(accuracies) > 0.5, ACCURACIES_TOO_LOW)


def check_thresholds(contest, thresholds, rows):
    if not (missed := badly_fitted(rows, thresholds)):
        return
    for others in (whole_file(), other_half(rows)):
        contest.require(badly_fitted(others, thresholds), FITTED_ON_OTHER_ROWS)
    detail = f"Its threshold for `{missed[0]}` is not the best one on the training set."
    contest.fail(with_detail(NOT_THE_BEST_THRESHOLD, detail))


@hidden
def test_contents(contest, train):
    (thresholds, accuracies), rows = by_attribute(contest), own_train(train)
    check_thresholds(contest, thresholds, rows)
    expected = contest_accuracies(rows, thresholds)
    gaps = accuracies - expected
    if np.abs(gaps).max() < 1e-6:
        return
    row = np.abs(gaps).argmax()
    detail = f"Its accuracy for `{attributes()[row]}` is too {'high' if gaps[row] > 0 else 'low'}."
    slips = {
        "scoring every attribute with a threshold of 3": np.full(9, 3),
        "predicting malignant at the threshold itself, as `>=` does": thresholds - 1,
    }
    for slip, cuts in slips.items():
        if np.allclose(accuracies, contest_accuracies(rows, cuts)):
            detail = f"Its accuracies are what you get by {slip}."
    contest.fail(with_detail(ACCURACY_OF_ANOTHER_ROW, detail))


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
    shows=[NOT_OUT_OF_TRAIN, FITTED_ON_OTHER_ROWS],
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
    shows=[ONE_THRESHOLD_THROUGHOUT, NOT_THE_BEST_THRESHOLD],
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
    shows=[COUNT_NOT_PROPORTION, ACCURACY_OF_ANOTHER_ROW],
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
    shows=[ONE_ATTRIBUTE_THROUGHOUT, NOT_THE_BEST_THRESHOLD],
)
wrong(
    """
    classes = train.column("Class")
    contest = Table(["Attribute", "Threshold", "Training accuracy"])
    for attribute in attributes:
        ratings = train.column(attribute)
        threshold = best_threshold(holdout[attribute], holdout["Class"])
        accuracy = np.mean(predict(ratings, threshold) == classes)
        contest = contest.with_row([attribute, threshold, accuracy])
    """,
    name="contest-fitted-on-holdout",
    shows=FITTED_ON_OTHER_ROWS,
    others=FIXED_SHUFFLE,
)
wrong(
    """
    classes = train.column("Class")
    contest = Table(["Attribute", "Threshold", "Training accuracy"])
    for attribute in attributes:
        ratings = train.column(attribute)
        threshold = best_threshold(ratings, classes)
        accuracy = np.mean(predict(ratings, 3) == classes)
        contest = contest.with_row([attribute, threshold, accuracy])
    """,
    name="contest-scored-at-three",
    shows=ACCURACY_OF_ANOTHER_ROW,
)
wrong(
    """
    classes = train.column("Class")
    contest = Table(["Attribute", "Threshold", "Training accuracy"])
    for attribute in attributes:
        ratings = train.column(attribute)
        threshold = best_threshold(ratings, classes)
        accuracy = np.mean(predict(threshold, ratings) == classes)
        contest = contest.with_row([attribute, threshold, accuracy])
    """,
    name="contest-with-arguments-swapped",
    shows=[ACCURACIES_TOO_LOW, ACCURACY_OF_ANOTHER_ROW],
)
wrong(
    """
    classes = train.column("Class")
    contest = Table(["Attribute", "Threshold", "Training accuracy"])
    for attribute in attributes:
        ratings = train.column(attribute)
        threshold = best_threshold(ratings, classes)
        accuracy = np.mean(predict(ratings, threshold) == classes)
        contest = contest.with_row([attribute, threshold, accuracy])
    contest = contest.with_column("Attribute", sorted(attributes))
    """,
    name="contest-with-names-sorted",
    shows=NOT_THE_BEST_THRESHOLD,
)
wrong(
    """
    classes = train.column("Class")
    contest = Table(["Attribute", "Threshold", "Training accuracy"])
    for attribute in attributes:
        ratings = train.column(attribute)
        threshold = best_threshold(ratings, classes)
        accuracy = np.mean(predict(ratings, threshold) == classes)
        contest = contest.with_row([attribute, threshold, accuracy])
    contest = contest.with_column("Threshold", threshold)
    """,
    name="contest-of-the-last-threshold",
    shows=[ONE_THRESHOLD_THROUGHOUT, NOT_THE_BEST_THRESHOLD],
)
