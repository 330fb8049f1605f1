"""Accuracy over many splits."""

import numpy as np
from checks import Answer, Mistake, hidden, public, right, wrong
from mistakes import COUNT_NOT_PROPORTION, TIE_CALLED_MALIGNANT
from reference import split_accuracies, usable_rows, whole_file, with_own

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
    "Rounded, or used the wrong number of rows",
    "Its values look rounded, or computed from the wrong number of rows. Test the 342 rows that "
    "come after the first 341, divide by the number of those rows, and keep every digit.",
)
RATINGS_AND_CLASSES_UNPAIRED = Mistake(
    "The accuracies are too low",
    "The values are too low for this rule. Check that q08 and q09 pass, and select the ratings "
    "and the classes with the same row numbers.",
)
ACCURACIES_OF_ANOTHER_RULE = Mistake(
    "The accuracies do not match this rule",
    "Its mean does not match the accuracy of this rule. Check that you used the column and the "
    "threshold in the question.",
)
OWN_SHUFFLES = Mistake(
    "Did not use the splits in `orders`",
    "Its values look like accuracies, but not for the splits in `orders`. Run the cell that makes "
    "`orders` again. Then use each `order` to select rows of `patients`. Do not use `sample` or "
    "shuffle the rows yourself.",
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

    def link(diagnosis, rated):
        """How closely the accuracy rises as training takes more such patients: from -1 to 1."""
        for table in (patients, shuffled):
            ratings, classes = (
                table.column(label).array(683) for label in ("Uniformity of Cell Size", "Class")
            )
            taken = ((classes == diagnosis) & np.isin(ratings, rated))[in_training].sum(axis=1)
            yield (
                np.corrcoef(taken, values[:100])[0, 1]
                if np.ptp(taken) * np.ptp(values[:100])
                else 0
            )

    # A split that keeps the hard cases out of its holdout set scores well.
    # Other shuffles show no link.
    follows_orders = any(strength > 0.6 for strength in link(1, (1, 2, 3)))
    if not follows_orders:
        accuracies.require(min(link(1, (1, 2, 3))) > -0.6, TRAINING_ROWS_TESTED)
    right = values * 342
    accuracies.require(np.abs(right - right.round()).max() < 0.001, NOT_OUT_OF_342)
    accuracies.require(values.mean() > 0.8, RATINGS_AND_CLASSES_UNPAIRED)
    if not follows_orders:
        accuracies.require(max(link(0, (3,))) < 0.5, TIE_CALLED_MALIGNANT)
    accuracies.require(abs(values.mean() - 0.93) < 0.007, ACCURACIES_OF_ANOTHER_RULE)
    accuracies.require(follows_orders, OWN_SHUFFLES)


@hidden
def test_values(accuracies, patients, shuffled, predict, count_equal):
    values, rows = accuracies.array(200), whole_file()
    # Ten splits first, so that a wrong answer does not cost hundreds of calls to `count_equal`.
    for n in (10, 200):
        Answer(accuracies=values[:n]).equals(
            split_accuracies(rows, n),
            also=[lambda: split_accuracies(usable_rows(shuffled), n)],
            follow={
                "patients": lambda: split_accuracies(usable_rows(patients), n),
                **with_own(split_accuracies, rows, n, predict=predict, count_equal=count_equal),
            },
            mistakes={TIE_CALLED_MALIGNANT: lambda: split_accuracies(rows, n, threshold=2)},
        )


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
    shows=TIE_CALLED_MALIGNANT,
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
    shows=ACCURACIES_OF_ANOTHER_RULE,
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
    shows=OWN_SHUFFLES,
)
wrong(
    """
    orders = [np.random.permutation(683) for _ in range(200)]
    is_right = (patients["Uniformity of Cell Size"] > 3) == patients["Class"]
    accuracies = [np.mean(is_right[order[341:]]) for order in orders]
    """,
    name="orders-made-again",
    shows=OWN_SHUFFLES,
)
