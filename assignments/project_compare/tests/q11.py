from otter.test_files import test_case

OK_FORMAT = False

name = 'q11'
points = 2


from checks import Answer, Mistake
import numpy as np

ERROR_RATE = Mistake(
    "The accuracies are very low",
    "The values are very low. An accuracy is the proportion of all the rows that are predicted "
    "correctly.",
).named("error-rate")
ONE_ACCURACY = Mistake(
    "Every row has the same accuracy",
    "Every row has the same accuracy. Each row needs its own classifier, so look for a name that "
    "does not change inside the loop.",
).named("one-accuracy")
OUT_OF_269 = Mistake(
    "Used the holdout",
    "Each accuracy is a whole number of rows out of 269, which is the size of the holdout. Use "
    "only the 300 training rows until Part 6.",
).named("out-of-269")
COUNTS_FOR_PROPORTIONS = Mistake(
    "Gave counts instead of proportions",
    "It holds numbers of rows. Divide, so that each is a proportion between 0 and 1.",
).named("counts-for-proportions")
NOT_OUT_OF_300 = Mistake(
    "The accuracies are not out of 300 rows",
    "Some accuracy is not a whole number of rows out of 300. Count each training row once, "
    "divide by their number, and do not round.",
).named("not-out-of-300")


def check_accuracies(column):
    """The column should hold proportions of the 300 training rows."""

    def is_out_of(rows, values):
        return np.allclose(values * rows, np.round(values * rows), rtol=0, atol=1e-4)

    values = column.array(None)
    if values.min() > 100 and is_out_of(1, values):
        column.fail(COUNTS_FOR_PROPORTIONS)
    column.require(not 50 < values.max() <= 100, "percentage")
    column.require(values.max() <= 1, "An accuracy is a proportion, so it is never above 1.")
    column.require(np.ptp(values) > 0, ONE_ACCURACY)
    column.require(values.max() > 0.25, ERROR_RATE)
    if not is_out_of(300, values):
        column.fail(OUT_OF_269 if is_out_of(269, values) else NOT_OUT_OF_300)


OTHER_NAMES = Mistake(
    "The classifier names do not match",
    "Its `Classifier` column should hold the four names in `contenders`.",
).named("other-names")


def check_names(comparison):
    names = comparison.table(["Classifier", "Accuracy"], rows=4).column("Classifier")
    named = {str(name).strip().lower() for name in names}
    comparison.require(named == {"means", "lda", "least squares", "k-nn"}, OTHER_NAMES)


def test_properties(comparison):
    check_names(comparison)
    check_accuracies(comparison.column("Accuracy"))


@test_case(points=0, hidden=False)
def run_test_properties(comparison):
    test_properties(Answer(comparison=comparison))
