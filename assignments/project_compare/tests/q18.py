from otter.test_files import test_case

OK_FORMAT = False

name = 'q18'
points = 3


from checks import Answer, Mistake
import numpy as np

ERRORS_DO_NOT_ADD_UP = Mistake(
    "The accuracy and the counts do not agree",
    "In each row, the correct predictions, the misses and the false alarms should add up to the "
    "269 holdout rows. A miss is malignant but predicted benign, and a false alarm is benign but "
    "predicted malignant. Check both conditions. Also check that both are counts, and that "
    "`Accuracy` comes from the same predictions and is not rounded.",
).named("errors-do-not-add-up")
OTHER_FINALISTS = Mistake(
    "The finalist names do not match",
    "Its `Classifier` column should hold the five names in `finalists`.",
).named("other-finalists")
OTHER_RIVAL = Mistake(
    "The P-value of k-NN against itself is not 1",
    "The fourth value compares k-NN with itself, so it should be 1. Keep the order of `finalists`, "
    "and give `sign_test` the true classes, then a finalist's predictions, and then k-NN's.",
).named("other-rival")
ONE_FINALIST = Mistake(
    "Every finalist has the same results",
    "It is the same for all five finalists. Each one needs its own predictions, so look for a "
    "name that does not change inside the loop.",
).named("one-finalist")


def check_form(report):
    names = report.table(["Classifier", "Accuracy", "Missed", "False alarms"], rows=5)
    names = [str(name).strip().lower() for name in names.column("Classifier")]
    wanted = {"means", "lda", "least squares", "k-nn", "cautious lda"}
    report.require(set(names) == wanted, OTHER_FINALISTS)
    return names


def test_report_adds_up(report, threshold):
    names = check_form(report)
    accuracies, missed, alarms = (
        report.column(label).array(5) for label in ("Accuracy", "Missed", "False alarms")
    )
    report.column("Accuracy").require(not 50 < accuracies.max() <= 100, "percentage")
    report.require(np.allclose(accuracies + (missed + alarms) / 269, 1), ERRORS_DO_NOT_ADD_UP)
    report.require(np.ptp(missed) or np.ptp(alarms), ONE_FINALIST)
    extra_misses = missed[names.index("cautious lda")] - missed[names.index("lda")]
    report.require(
        extra_misses * threshold.number() >= 0,
        "Of LDA and Cautious LDA, the one with the lower threshold has more misses, which cannot "
        "happen. A miss is a tumor whose true class is 1.",
    )


def test_p_values(p_values):
    values = p_values.array(5)
    p_values.require(np.isclose(values[3], 1), OTHER_RIVAL)
    p_values.require(np.ptp(values), ONE_FINALIST)


@test_case(points=0, hidden=False)
def run_test_report_adds_up(report, threshold):
    test_report_adds_up(Answer(report=report), Answer(threshold=threshold))


@test_case(points=0, hidden=False)
def run_test_p_values(p_values):
    test_p_values(Answer(p_values=p_values))
