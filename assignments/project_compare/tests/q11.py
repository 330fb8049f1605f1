from otter.test_files import test_case

OK_FORMAT = False

name = 'q11'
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
OTHER_NAMES = Mistake(
    "The classifier names do not match",
    "Its `Classifier` column should hold the four names in `contenders`.",
).named("other-names")


def test_properties(comparison):
    names = comparison.table(["Classifier", "Accuracy"], rows=4).column("Classifier")
    named = {str(name).strip().lower() for name in names}
    wanted = {name.lower() for name in ("Means", "LDA", "Least squares", "k-NN")}
    comparison.require(named == wanted, OTHER_NAMES)
    column = comparison.column("Accuracy")
    accuracies = column.array(4)
    column.require(accuracies.max() <= 100, COUNTS_FOR_PROPORTIONS)
    column.require(accuracies.max() <= 1, "percentage")
    column.require(accuracies.max() > 0.25, ERROR_RATE)
    column.require(np.allclose(accuracies * 300, np.round(accuracies * 300)), NOT_OUT_OF_300)


@test_case(points=0, hidden=False)
def run_test_properties(comparison):
    test_properties(Answer(comparison=comparison))
