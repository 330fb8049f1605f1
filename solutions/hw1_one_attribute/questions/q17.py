"""Accuracy over many splits."""

from contextlib import suppress

import numpy as np
from causes import equals_or_explain
from checks import Failure, Mistake, hidden, mutant, public, right, wrong
from mistakes import ANOTHER_RULE, COUNT_NOT_PROPORTION
from reference import own_shuffle, split_accuracies, split_slips, whole_file

SAME_ROWS_EVERY_TIME = Mistake(
    "Every split has the same accuracy",
    "All 200 values are the same. Each iteration of the loop should test only the holdout rows of "
    "its own `order`.",
)
TRAINING_ROWS_TESTED = Mistake(
    "Tested on the training rows",
    "It tests the rule on the first part of each `order`, which holds the training rows. The "
    "holdout rows come after them.",
)
NOT_OUT_OF_342 = Mistake(
    "Not whole numbers of patients out of 342",
    "Its values are not whole numbers of patients out of 342. Test the 342 rows that come after "
    "the first 341, divide by the number of those rows, and do not round.",
)
RATINGS_AND_CLASSES_UNPAIRED = Mistake(
    "The accuracies are too low",
    "The values are far too low for this rule. Count the predictions that equal the class, and "
    "select the ratings and the classes from one table, with the same row numbers.",
)
# This has no name, since the public check cannot tell its causes apart.
OTHER_RULE_OR_SPLITS = (
    "Its values are not the accuracies of this rule on the splits in `orders`. Check the column, "
    "and that the rule is always a rating above 3. Select the rows with each `order`, and do not "
    "shuffle them yourself or change `orders`."
)


@public
def test_accuracies_follow_the_given_splits(accuracies, patients, shuffled, TERM_SEED):
    values = accuracies.array(200)
    accuracies.require(values.max() <= 100, COUNT_NOT_PROPORTION)
    accuracies.require(values.max() <= 1, "percentage")
    accuracies.require(np.ptp(values) > 0, SAME_ROWS_EVERY_TIME)
    # Made again here, in case `orders` has been changed. The first 100 splits are enough to tell.
    shuffler = np.random.RandomState(TERM_SEED.whole_number(0))
    in_training = np.array([shuffler.permutation(683)[:341] for _ in range(100)])

    def link(table):
        """How closely the accuracy rises as training takes more missed cancers: from -1 to 1."""
        ratings, classes = (
            table.column(label).array(683) for label in ("Uniformity of Cell Size", "Class")
        )
        taken = ((classes == 1) & np.isin(ratings, (1, 2, 3)))[in_training].sum(axis=1)
        return np.corrcoef(taken, values[:100])[0, 1] if np.ptp(taken) * np.ptp(values[:100]) else 0

    accuracies.require(values.mean() > 0.7, RATINGS_AND_CLASSES_UNPAIRED)
    # A split that keeps the hard cases out of its holdout set scores well.
    # Other shuffles show no link.
    links = [link(patients)]
    with suppress(Failure):  # this question does not need `shuffled`
        links.append(link(shuffled))
    follows_orders = max(links) > 0.6
    accuracies.require(follows_orders or min(links) > -0.6, TRAINING_ROWS_TESTED)
    right = values * 342
    accuracies.require(np.abs(right - right.round()).max() < 0.001, NOT_OUT_OF_342)
    accuracies.require(follows_orders and abs(values.mean() - 0.93) < 0.004, OTHER_RULE_OR_SPLITS)


@hidden
def test_values(accuracies, shuffled):
    accuracies.array(200)
    also = [lambda: split_accuracies(own_shuffle(shuffled))]
    equals_or_explain(accuracies, split_accuracies(whole_file()), ANOTHER_RULE, split_slips, also)


right(
    """
    is_right = (patients["Uniformity of Cell Size"] > 3) == patients["Class"]
    accuracies = make_array()
    for order in orders:
        accuracies = np.append(accuracies, np.mean(is_right[order[-342:]]))
    """,
    name="splits-by-append",
)
right(
    """
    all_ratings = shuffled.column("Uniformity of Cell Size")
    all_classes = shuffled.column("Class")
    accuracies = []
    for order in orders:
        rows = order[341:]
        accuracies.append(count_equal(predict(all_ratings[rows], 3), all_classes[rows]) / len(rows))
    """,
    name="splits-of-the-shuffled-table",
)
wrong(
    """
    all_ratings = patients.column("Uniformity of Cell Size")
    all_classes = patients.column("Class")
    accuracies = []
    for order in orders:
        rows = order[:341]
        accuracies.append(count_equal(predict(all_ratings[rows], 3), all_classes[rows]) / len(rows))
    """,
    name="splits-tested-on-train",
    shows=TRAINING_ROWS_TESTED,
)
wrong(
    """
    all_ratings = patients.column("Uniformity of Cell Size")
    all_classes = patients.column("Class")
    accuracies = []
    for order in orders:
        rows = order
        accuracies.append(count_equal(predict(all_ratings[rows], 3), all_classes[rows]) / len(rows))
    """,
    name="splits-use-every-row",
    shows=SAME_ROWS_EVERY_TIME,
)
wrong(
    """
    all_ratings = patients.column("Uniformity of Cell Size")
    all_classes = patients.column("Class")
    accuracies = []
    for order in orders:
        rows = order[341:]
        accuracies.append(count_equal(predict(all_ratings[rows], 3), all_classes[341:]) / 342)
    """,
    name="classes-not-reordered",
    shows=RATINGS_AND_CLASSES_UNPAIRED,
)
wrong(
    """
    all_ratings = patients.column("Uniformity of Cell Size")
    all_classes = patients.column("Class")
    accuracies = []
    for order in orders:
        rows = order[341:]
        accuracies.append(np.mean((all_ratings[rows] >= 3) == all_classes[rows]))
    """,
    name="splits-at-least-three",
    shows=ANOTHER_RULE,
)
wrong(
    """
    is_right = (patients["Uniformity of Cell Size"] > 3) == patients["Class"]
    accuracies = [np.sum(is_right[order[341:]]) / 341 for order in orders]
    """,
    name="splits-out-of-341",
    shows=NOT_OUT_OF_342,
)
wrong(
    """
    is_right = (patients["Uniformity of Cell Size"] > 4) == patients["Class"]
    accuracies = [np.mean(is_right[order[341:]]) for order in orders]
    """,
    name="splits-above-four",
    shows=ANOTHER_RULE,
)
wrong(
    """
    two_columns = patients.select("Uniformity of Cell Size", "Class")
    accuracies = []
    for order in orders:
        held = two_columns.sample(342, with_replacement=False)
        accuracies.append(count_equal(predict(held.column(0), 3), held.column(1)) / 342)
    """,
    name="splits-sampled-afresh",
)
wrong(
    """
    orders = [np.random.permutation(683) for _ in range(200)]
    is_right = (patients["Uniformity of Cell Size"] > 3) == patients["Class"]
    accuracies = [np.mean(is_right[order[341:]]) for order in orders]
    """,
    name="orders-made-again",
)
wrong(
    """
    ratings, classes = patients["Uniformity of Cell Shape"], patients["Class"]
    accuracies = []
    for order in orders:
        rows = order[341:]
        accuracies.append(count_equal(predict(ratings[rows], 3), classes[rows]) / 342)
    """,
    name="splits-of-cell-shape",
    shows=ANOTHER_RULE,
)
wrong(
    """
    ratings, classes = patients["Uniformity of Cell Size"], patients["Class"]
    accuracies = []
    for order in orders:
        rows = order[342:]
        accuracies.append(count_equal(predict(ratings[rows], 3), classes[rows]) / 342)
    """,
    name="splits-one-row-short",
    shows=ANOTHER_RULE,
)
wrong(
    """
    ratings, classes = patients["Uniformity of Cell Size"], patients["Class"]
    accuracies = []
    for order in orders:
        rows = order[341:]
        accuracies.append(count_equal(predict(ratings[rows], threshold), classes[rows]) / 342)
    """,
    name="splits-with-the-loops-threshold",
    shows=ANOTHER_RULE,
)
wrong(
    """
    ratings, classes = patients["Uniformity of Cell Size"], patients["Class"]
    accuracies = []
    for order in orders:
        rows = order[341:]
        cut = best_threshold(ratings[order[:341]], classes[order[:341]])
        accuracies.append(count_equal(predict(ratings[rows], cut), classes[rows]) / 342)
    """,
    name="splits-each-refitted",
    shows=ANOTHER_RULE,
)
mutant("holdout_rows = order[342:]", shows=NOT_OUT_OF_342)
mutant("predictions = predict all_ratings[holdout_rows], 4", shows=ANOTHER_RULE)
