from otter.test_files import test_case

OK_FORMAT = False

name = 'q17'
points = 3


from checks import Answer, Mistake
import numpy as np

COUNT_NOT_PROPORTION = Mistake(
    "Gave a count instead of a proportion",
    "It looks like a number of patients. An accuracy is a proportion, so divide by how many were "
    "tested.",
).named("count-not-proportion")
TIE_CALLED_MALIGNANT = Mistake(
    "Predicted malignant for a tie",
    "A rating equal to the threshold was predicted malignant. The rule predicts malignant only "
    "above the threshold.",
).named("tie-called-malignant")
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
    "Rounded, or used the wrong number of rows",
    "Its values look rounded, or computed from the wrong number of rows. Test the 342 rows that "
    "come after the first 341, divide by the number of those rows, and keep every digit.",
).named("not-out-of-342")
RATINGS_AND_CLASSES_UNPAIRED = Mistake(
    "The accuracies are too low",
    "The values are too low for this rule. Check that q08 and q09 pass, and select the ratings "
    "and the classes with the same row numbers.",
).named("ratings-and-classes-unpaired")
ACCURACIES_OF_ANOTHER_RULE = Mistake(
    "The accuracies do not match this rule",
    "Its mean does not match the accuracy of this rule. Check that you used the column and the "
    "threshold in the question.",
).named("accuracies-of-another-rule")
OWN_SHUFFLES = Mistake(
    "Did not use the splits in `orders`",
    "Its values look like accuracies, but not for the splits in `orders`. Run the cell that makes "
    "`orders` again. Then use each `order` to select rows of `patients`. Do not use `sample` or "
    "shuffle the rows yourself.",
).named("own-shuffles")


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


@test_case(points=0, hidden=False)
def run_test_accuracies_follow_the_given_splits(accuracies, patients, shuffled, TERM_SEED):
    test_accuracies_follow_the_given_splits(Answer(accuracies=accuracies), Answer(patients=patients), Answer(shuffled=shuffled), Answer(TERM_SEED=TERM_SEED))
