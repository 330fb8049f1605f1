from otter.test_files import test_case

OK_FORMAT = False

name = 'q17'
points = 3


from checks import Answer, Mistake, Failure
from contextlib import suppress
import numpy as np

COUNT_NOT_PROPORTION = Mistake(
    "Gave a count instead of a proportion",
    "It looks like a number of patients. An accuracy is a proportion, so divide by how many were "
    "tested.",
).named("count-not-proportion")
SAME_ROWS_EVERY_TIME = Mistake(
    "Every split has the same accuracy",
    "All 200 values are the same. Each iteration of the loop should test only the holdout rows of "
    "its own `order`.",
).named("same-rows-every-time")
TRAINING_ROWS_TESTED = Mistake(
    "Tested on the training rows",
    "It tests the rule on the first part of each `order`, which holds the training rows. The "
    "holdout rows come after them.",
).named("training-rows-tested")
NOT_OUT_OF_342 = Mistake(
    "Not whole numbers of patients out of 342",
    "Its values are not whole numbers of patients out of 342. Test the 342 rows that come after "
    "the first 341, divide by the number of those rows, and do not round.",
).named("not-out-of-342")
RATINGS_AND_CLASSES_UNPAIRED = Mistake(
    "The accuracies are too low",
    "The values are far too low for this rule. Count the predictions that equal the class, and "
    "select the ratings and the classes from one table, with the same row numbers.",
).named("ratings-and-classes-unpaired")
OTHER_RULE_OR_SPLITS = (
    "Its values are not the accuracies of this rule on the splits in `orders`. Check the column, "
    "and that the rule is always a rating above 3. Select the rows with each `order`, and do not "
    "shuffle them yourself or change `orders`."
)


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


@test_case(points=0, hidden=False)
def run_test_accuracies_follow_the_given_splits(accuracies, patients, shuffled, TERM_SEED):
    test_accuracies_follow_the_given_splits(Answer(accuracies=accuracies), Answer(patients=patients), Answer(shuffled=shuffled), Answer(TERM_SEED=TERM_SEED))
