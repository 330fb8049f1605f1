"""Test on the holdout."""

import numpy as np
import reference
from checks import (
    Mistake,
    hidden,
    public,
    right,
    usable,
    wrong,
)

ERRORS_DO_NOT_ADD_UP = Mistake(
    "The counts do not add up",
    "In each row, the correct predictions, the misses and the false alarms should add up to the "
    "269 holdout rows. A miss is malignant but predicted benign, and a false alarm is benign but "
    "predicted malignant. Check both conditions. Also check that both are counts, and that "
    "`Accuracy` is not rounded.",
)
OTHER_FINALISTS = Mistake(
    "The finalist names do not match",
    "Its `Classifier` column should hold the five names in `finalists`.",
)
ERRORS_SWAPPED = Mistake(
    "Swapped misses and false alarms",
    "The columns `Missed` and `False alarms` look swapped. A miss is a tumor whose true class is "
    "1, so a lower threshold can never give more of them.",
)
OTHER_RIVAL = Mistake(
    "The P-value of k-NN against itself is not 1",
    "The fourth value compares k-NN with itself, so it should be 1. Test each finalist against "
    "k-NN, in the order of `finalists`. If you have changed `sign_test`, run this question's cell "
    "again.",
)
SIGN_TEST_COMES_FIRST = Mistake(
    "`sign_test` needs to be fixed first",
    "The cause is in `sign_test`, which does not give 1 for two classifiers that never disagree. "
    "Fix it so that it passes its own check, and then run this question's cell again.",
)
LEARNT_FROM_THE_HOLDOUT = Mistake(
    "Learned from the holdout",
    "The finalists learned from the holdout itself. The known rows should be the training rows.",
)


@public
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


@public
def test_p_values(p_values, sign_test):
    if not np.isclose(p_values.array(5)[3], 1):
        y, predicted = np.array([0, 1, 1]), np.array([0, 1, 0])
        against_itself = sign_test(y, predicted, predicted).number()
        p_values.fail(OTHER_RIVAL if np.isclose(against_itself, 1) else SIGN_TEST_COMES_FIRST)


@hidden
def test_report_values(
    report, threshold, best_k, scaled_knn, mean_scores, lda_scores, least_squares_scores
):
    pieces = (
        threshold,
        best_k,
        scaled_knn,
        mean_scores,
        lda_scores,
        least_squares_scores,
    )
    report.equals(
        reference.right_report(),
        same=reference.same_rows,
        also=[lambda: reference.report(reference.finalists(reference.unbiased_lda_scores))],
        follow={"finalists": lambda: reference.report(reference.their_finalists(*pieces))},
        mistakes={
            ERRORS_SWAPPED: lambda: reference.report(reference.finalists(), swapped=True),
            LEARNT_FROM_THE_HOLDOUT: lambda: reference.report(reference.peeking_finalists()),
        },
    )


@hidden
def test_p_value_values(
    p_values,
    sign_test,
    threshold,
    best_k,
    scaled_knn,
    mean_scores,
    lda_scores,
    least_squares_scores,
):
    pieces = (
        threshold,
        best_k,
        scaled_knn,
        mean_scores,
        lda_scores,
        least_squares_scores,
    )
    right = reference.right_p_values()

    def carried(test):
        return usable(reference.p_values(reference.their_finalists(*pieces), test), like=right)

    p_values.equals(
        right,
        also=[lambda: reference.p_values(reference.finalists(reference.unbiased_lda_scores))],
        follow={
            "finalists": lambda: carried(reference.sign_test),
            "sign_test": lambda: carried(reference.theirs(sign_test)),
        },
    )


right(
    """
    report, p_values = Table(["Classifier", "Accuracy", "False alarms", "Missed"]), []
    rival = finalists["k-NN"](X_train, y_train, X_holdout)
    for name, classifier in finalists.items():
        results = holdout.with_column("Predicted", classifier(X_train, y_train, X_holdout))
        alarms = results.where("Class", 0).where("Predicted", 1).num_rows
        missed = results.where("Class", 1).where("Predicted", 0).num_rows
        report = report.with_row([name, (269 - alarms - missed) / 269, alarms, missed])
        p_values.append(sign_test(y_holdout, rival, results.column("Predicted")))
    report = report.sort("Missed")
    """,
    name="report-row-by-row",
)
wrong(
    """
    predicted = {name: finalists[name](X_train, y_train, X_holdout) for name in finalists}
    wrong = np.array([predicted[name] != y_holdout for name in finalists])
    report = Table().with_columns(
        "Classifier",
        list(finalists),
        "Accuracy",
        1 - wrong.mean(axis=1),
        "Missed",
        wrong[:, y_holdout == 0].sum(axis=1),
        "False alarms",
        wrong[:, y_holdout == 1].sum(axis=1),
    )
    p_values = np.array(
        [sign_test(y_holdout, predicted[name], predicted["k-NN"]) for name in finalists]
    )
    report
    """,
    name="report-errors-swapped",
    shows=ERRORS_SWAPPED,
)
wrong(
    """
    predicted = {name: finalists[name](X_holdout, y_holdout, X_holdout) for name in finalists}
    wrong = np.array([predicted[name] != y_holdout for name in finalists])
    report = Table().with_columns(
        "Classifier",
        list(finalists),
        "Accuracy",
        1 - wrong.mean(axis=1),
        "Missed",
        wrong[:, y_holdout == 1].sum(axis=1),
        "False alarms",
        wrong[:, y_holdout == 0].sum(axis=1),
    )
    p_values = np.array(
        [sign_test(y_holdout, predicted[name], predicted["k-NN"]) for name in finalists]
    )
    report
    """,
    name="report-learns-from-the-holdout",
    shows=LEARNT_FROM_THE_HOLDOUT,
)
wrong(
    """
    predicted = {name: finalists[name](X_train, y_train, X_holdout) for name in finalists}
    wrong = np.array([predicted[name] != y_holdout for name in finalists])
    report = Table().with_columns(
        "Classifier",
        list(finalists),
        "Accuracy",
        1 - wrong.mean(axis=1),
        "Missed",
        wrong[:, y_holdout == 1].mean(axis=1),
        "False alarms",
        wrong[:, y_holdout == 0].mean(axis=1),
    )
    p_values = np.array(
        [sign_test(y_holdout, predicted[name], predicted["k-NN"]) for name in finalists]
    )
    report
    """,
    name="report-of-rates",
    shows=ERRORS_DO_NOT_ADD_UP,
)
wrong(
    """
    report = Table(["Classifier", "Accuracy", "Missed", "False alarms"])
    p_values = np.array([])
    knn = finalists["k-NN"](X_train, y_train, X_holdout)
    for name in finalists:
        p = finalists[name](X_train, y_train, X_holdout)
        report = report.with_row(
            [
                name,
                np.mean(p == y_holdout),
                sum((p == 1) & (y_holdout == 0)),
                sum((p == 1) & (y_holdout == 0)),
            ]
        )
        p_values = np.append(p_values, sign_test(y_holdout, p, knn))
    report
    """,
    name="blind-alarms-counted-as-misses",
    shows=ERRORS_DO_NOT_ADD_UP,
)
