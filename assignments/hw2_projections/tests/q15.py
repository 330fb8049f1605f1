from otter.test_files import test_case

OK_FORMAT = False

name = 'q15'
points = 3


from checks import Answer, Mistake
import numpy as np

NOT_PROPORTIONS = Mistake(
    "Gave counts or percentages",
    "It holds counts or percentages. Give proportions, between 0 and 1.",
).named("not-proportions")
NOT_OUT_OF_190 = Mistake(
    "Not whole numbers of tumors out of 190",
    "Its values are not whole numbers of tumors out of 190. Use the holdout rows, divide by their "
    "number, and do not round.",
).named("not-out-of-190")
A_FIX_DOES_BADLY = Mistake(
    "One of the last three accuracies is too low",
    "One of the last three accuracies is too low. Check that each of those classifiers gets "
    "`Z_holdout` as it is, that you count the correct predictions, and that the rows are in "
    "order.",
).named("a-fix-does-badly")
ONE_ACCURACY_THROUGHOUT = Mistake(
    "Every classifier has the same accuracy",
    "All five accuracies are the same. Compute one for each classifier's own predictions.",
).named("one-accuracy-throughout")


def test_form(results, classifier_names):
    results.table(["Classifier", "Accuracy"], rows=5)
    results.column("Classifier").equals(classifier_names.value)
    column = results.column("Accuracy")
    accuracies = column.array(5)
    column.require(accuracies.max() <= 1, NOT_PROPORTIONS)
    column.require(np.ptp(accuracies) > 0, ONE_ACCURACY_THROUGHOUT)
    counts = accuracies * 190
    column.require(np.allclose(counts, counts.round(), rtol=0, atol=1e-3), NOT_OUT_OF_190)
    column.require(accuracies[2:].min() > 0.8, A_FIX_DOES_BADLY)


@test_case(points=0, hidden=False)
def run_test_form(results, classifier_names):
    test_form(Answer(results=results), Answer(classifier_names=classifier_names))
