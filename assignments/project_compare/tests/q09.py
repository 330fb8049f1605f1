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


OTHER_K_VALUES = Mistake(
    "The `k` column is not `k_values`",
    "Its `k` column should hold the six numbers in `k_values`, in that order.",
).named("other-k-values")
CLASSIFIER_IGNORED = Mistake(
    "`cv_accuracy` ignores its argument",
    "It gives the same accuracy for a classifier that always predicts 0 and one that always "
    "predicts 1. Cross-validate the argument `classifier`, because later questions pass others.",
).named("classifier-ignored")


def check_cv_accuracy(function, malignant_share=None):
    """The table can be right when the function is not. It may also be made without the function."""
    cv_accuracy = Answer(cv_accuracy=function)
    never = cv_accuracy(lambda X_known, y_known, X_new: np.zeros(len(X_new), dtype=int))
    always = cv_accuracy(lambda X_known, y_known, X_new: np.ones(len(X_new), dtype=int))
    cv_accuracy.require(never.number() != always.number(), CLASSIFIER_IGNORED)
    if malignant_share:
        always.equals(malignant_share)


def test_properties(k_table, env):
    k_table.table(["k", "Accuracy"], rows=6)
    k_table.require(list(k_table.column("k").array(6)) == [1, 3, 7, 15, 45, 135], OTHER_K_VALUES)
    if "cv_accuracy" in env:
        check_cv_accuracy(env["cv_accuracy"])
    accuracies = k_table.column("Accuracy")
    check_accuracies(accuracies)
    accuracies.require(
        accuracies.array().max() < 1,
        "One accuracy is exactly 1, which is too good for these tumors. Each row must be set "
        "aside when it is predicted.",
    )


@test_case(points=0, hidden=False)
def run_test_properties(k_table, env):
    test_properties(Answer(k_table=k_table), env)
