from otter.test_files import test_case

OK_FORMAT = False

name = 'q18'
points = 3


from checks import Answer, Mistake
import numpy as np

ERRORS_DO_NOT_ADD_UP = Mistake(
    "The counts do not add up",
    "In each row, the correct predictions, the misses and the false alarms should add up to the "
    "269 holdout rows. A miss is malignant but predicted benign, and a false alarm is benign but "
    "predicted malignant. Check both conditions. Also check that both are counts, and that "
    "`Accuracy` is not rounded.",
).named("errors-do-not-add-up")
OTHER_FINALISTS = Mistake(
    "The finalist names do not match",
    "Its `Classifier` column should hold the five names in `finalists`.",
).named("other-finalists")
ERRORS_SWAPPED = Mistake(
    "Swapped misses and false alarms",
    "The columns `Missed` and `False alarms` look swapped. A miss is a tumor whose true class is "
    "1, so a lower threshold can never give more of them.",
).named("errors-swapped")
OTHER_RIVAL = Mistake(
    "The P-value of k-NN against itself is not 1",
    "The fourth value compares k-NN with itself, so it should be 1. Test each finalist against "
    "k-NN, in the order of `finalists`. If you have changed `sign_test`, run this question's cell "
    "again.",
).named("other-rival")
SIGN_TEST_COMES_FIRST = Mistake(
    "`sign_test` needs to be fixed first",
    "The cause is in `sign_test`, which does not give 1 for two classifiers that never disagree. "
    "Fix it so that it passes its own check, and then run this question's cell again.",
).named("sign-test-comes-first")


def test_report_adds_up(report, threshold):
    report.table(["Classifier", "Accuracy", "Missed", "False alarms"], rows=5)
    accuracies = report.column("Accuracy").array(5)
    missed = report.column("Missed").array(5)
    errors = missed + report.column("False alarms").array(5)
    report.require(not 1.5 < accuracies.max() <= 100, "percentage")
    report.require(np.allclose(accuracies + errors / 269, 1), ERRORS_DO_NOT_ADD_UP)
    names = [str(name).strip().lower() for name in report.table().column("Classifier")]
    misses = dict(zip(names, missed, strict=True))
    report.require({"cautious lda", "lda"} <= set(misses), OTHER_FINALISTS)
    extra_misses = misses["cautious lda"] - misses["lda"]
    report.require(extra_misses * threshold.number() >= 0, ERRORS_SWAPPED)


def test_p_values(p_values, sign_test):
    if not np.isclose(p_values.array(5)[3], 1):
        y, predicted = np.array([0, 1, 1]), np.array([0, 1, 0])
        against_itself = sign_test(y, predicted, predicted).number()
        p_values.fail(OTHER_RIVAL if np.isclose(against_itself, 1) else SIGN_TEST_COMES_FIRST)


@test_case(points=0, hidden=False)
def run_test_report_adds_up(report, threshold):
    test_report_adds_up(Answer(report=report), Answer(threshold=threshold))


@test_case(points=0, hidden=False)
def run_test_p_values(p_values, sign_test):
    test_p_values(Answer(p_values=p_values), Answer(sign_test=sign_test))
