from otter.test_files import test_case

OK_FORMAT = False

name = 'q21'
points = 3


from checks import Answer, Mistake, Failure
from contextlib import suppress
import numpy as np

COUNT_FOR_PROPORTION = Mistake(
    "Gave a count or a percentage",
    "It goes above 1, like a count or a percentage. Give a proportion of the rows.",
).named("count-for-proportion")
WORSE_THAN_GUESSING = Mistake(
    "An accuracy is below one half",
    "An accuracy is below one half. Check that you count the predictions that equal the true "
    "class.",
).named("worse-than-guessing")
FEATURE_COUNTS = Mistake(
    "The numbers of features are wrong", "It should hold the numbers 2 and 30."
).named("feature-counts")
NOT_OUT_OF_189 = Mistake(
    "Rounded, or used other rows",
    "An accuracy is not a whole number of tumors out of 189. Measure it on `holdout`, and do not "
    "round.",
).named("not-out-of-189")
FITTED_ON_ALL_ROWS = Mistake(
    "Fitted to all the rows",
    "It fits a rule to all of `wdbc`, which includes the holdout rows. Fit only to `train`.",
).named("fitted-on-all-rows")
FITTED_ON_HOLDOUT = Mistake(
    "Fitted to the holdout rows",
    "It uses the holdout rows to fit a rule. Fit only to `train`, and use `holdout` only to "
    "measure accuracy.",
).named("fitted-on-holdout")


def test_form(results):
    results.table(["Features", "Mean classifier", "LDA"], rows=2)
    features = results.column("Features")
    features.require(sorted(features.array(2).round()) == [2, 30], FEATURE_COUNTS)
    for column in (results.column("Mean classifier"), results.column("LDA")):
        accuracies = column.array(2)
        column.require(accuracies.max() <= 1, COUNT_FOR_PROPORTION)
        column.require(accuracies.min() >= 0.5, WORSE_THAN_GUESSING)
        right = 189 * accuracies
        column.require(np.allclose(right, right.round(), rtol=0, atol=1e-3), NOT_OUT_OF_189)


def test_rows_fitted_to(holdout_accuracy):
    sizes = []

    def count_rows(X, y):
        sizes.append(len(y))
        return np.ones(2), 100.0

    # Only `results` is graded, so it may have been made without this function.
    with suppress(Failure):
        holdout_accuracy(count_rows, ["worst concave points", "worst perimeter"])
    holdout_accuracy.require(569 not in sizes, FITTED_ON_ALL_ROWS)
    holdout_accuracy.require(189 not in sizes, FITTED_ON_HOLDOUT)


@test_case(points=0, hidden=False)
def run_test_form(results):
    test_form(Answer(results=results))


@test_case(points=0, hidden=False)
def run_test_rows_fitted_to(holdout_accuracy):
    test_rows_fitted_to(Answer(holdout_accuracy=holdout_accuracy))
