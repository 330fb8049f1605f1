from otter.test_files import test_case

OK_FORMAT = False

name = 'q09'
points = 2


from checks import Answer, Mistake
import numpy as np

COUNTS_FOR_PROPORTIONS = Mistake(
    "Gave counts instead of proportions",
    "It holds numbers of rows. Divide, so that each is a proportion between 0 and 1.",
).named("counts-for-proportions")
ERROR_RATE = Mistake(
    "The accuracies are very low",
    "The values are very low. Are you counting the wrong predictions instead of the correct ones?",
).named("error-rate")
NOT_OUT_OF_300 = Mistake(
    "Rounded, or used other rows",
    "Each accuracy should be a whole number of rows out of 300. Use the training rows and not the "
    "holdout, and do not round.",
).named("not-out-of-300")
TESTED_ON_KNOWN_ROWS = Mistake(
    "Tested on the known rows",
    "It looks like the classifiers predicted the same rows that they learned from. Use "
    "`cross_validate`, and make sure that it passes its check.",
).named("tested-on-known-rows")
OTHER_K_VALUES = Mistake(
    "Used other values of `k`", "Its `k` column should hold the six numbers in `k_values`."
).named("other-k-values")
SAME_K_THROUGHOUT = Mistake(
    "Every `k` has the same accuracy",
    "Every row has the same accuracy. Does the classifier get a different `k` each time?",
).named("same-k-throughout")


def test_properties(k_table):
    k_table.table(["k", "Accuracy"], rows=6)
    k_table.require(sorted(k_table.column("k").array(6)) == [1, 3, 7, 15, 45, 135], OTHER_K_VALUES)
    column = k_table.column("Accuracy")
    accuracies = column.array(6)
    column.require(accuracies.max() <= 100, COUNTS_FOR_PROPORTIONS)
    column.require(accuracies.max() <= 1, "percentage")
    column.require(accuracies.max() < 1, TESTED_ON_KNOWN_ROWS)
    column.require(accuracies.max() > 0.25, ERROR_RATE)
    column.require(np.ptp(accuracies) > 0, SAME_K_THROUGHOUT)
    column.require(np.allclose(accuracies * 300, np.round(accuracies * 300)), NOT_OUT_OF_300)


@test_case(points=0, hidden=False)
def run_test_properties(k_table):
    test_properties(Answer(k_table=k_table))
