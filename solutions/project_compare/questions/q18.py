"""Test on the holdout."""

import numpy as np
import reference
from checks import Mistake, hidden, mutant, public, right, same_value, wrong

ERRORS_DO_NOT_ADD_UP = Mistake(
    "The accuracy and the counts do not agree",
    "In each row, the correct predictions, the misses and the false alarms should add up to the "
    "269 holdout rows. A miss is malignant but predicted benign, and a false alarm is benign but "
    "predicted malignant. Check both conditions. Also check that both are counts, and that "
    "`Accuracy` comes from the same predictions and is not rounded.",
)
OTHER_FINALISTS = Mistake(
    "The finalist names do not match",
    "Its `Classifier` column should hold the five names in `finalists`.",
)
LEARNT_FROM_THE_HOLDOUT = Mistake(
    "Learned from the holdout",
    "The finalists learned from the holdout itself. The known rows should be the training rows.",
)
ERRORS_SWAPPED = Mistake(
    "Swapped misses and false alarms",
    "The columns `Missed` and `False alarms` are swapped. A miss is a tumor whose true class is 1.",
)
OTHER_RIVAL = Mistake(
    "The P-value of k-NN against itself is not 1",
    "The fourth value compares k-NN with itself, so it should be 1. Keep the order of `finalists`, "
    "and give `sign_test` the true classes, then a finalist's predictions, and then k-NN's.",
)
ONE_FINALIST = Mistake(
    "Every finalist has the same results",
    "It is the same for all five finalists. Each one needs its own predictions, so look for a "
    "name that does not change inside the loop.",
)
LEARNED_FROM_ALL_ROWS = Mistake(
    "Learned from the holdout too",
    "The finalists learned from all 569 rows. The known rows should be only the training rows.",
)
THRESHOLD_REFITTED = Mistake(
    "Chose the threshold on the holdout",
    "Cautious LDA used the threshold that is cheapest on the holdout. Keep the one from Part 5, "
    "because the holdout must not affect any choice.",
)
P_VALUES_ROUNDED = Mistake("Rounded the P-values", "The P-values are rounded. Keep every digit.")
TESTED_ON_TRAINING_ROWS = Mistake(
    "Tested on the training rows",
    "These P-values compare predictions for the training rows. Use the holdout.",
)


def check_form(report):
    names = report.table(["Classifier", "Accuracy", "Missed", "False alarms"], rows=5)
    names = [str(name).strip().lower() for name in names.column("Classifier")]
    wanted = {"means", "lda", "least squares", "k-nn", "cautious lda"}
    report.require(set(names) == wanted, OTHER_FINALISTS)
    return names


@public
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


@public
def test_p_values(p_values):
    values = p_values.array(5)
    p_values.require(np.isclose(values[3], 1), OTHER_RIVAL)
    p_values.require(np.ptp(values), ONE_FINALIST)


@hidden
def test_report_values(report, best_k, lda_scores, threshold):
    check_form(report)
    if not reference.first_difference(report, reference.report(reference.right_predictions())):
        return
    choices = reference.valid_choices(best_k, lda_scores, threshold)
    right = reference.report(reference.predictions(*choices))
    if difference := reference.first_difference(report, right):
        swapped = {"Missed": right["False alarms"], "False alarms": right["Missed"]}
        report.avoids({ERRORS_SWAPPED: {**right, **swapped}}, reference.same_rows)
        for mistake, predicted in peeking(*choices).items():
            report.avoids({mistake: reference.report(predicted)}, reference.same_rows)
        report.fail(difference)


@hidden
def test_p_value_values(p_values, best_k, lda_scores, threshold):
    if same_value(p_values.array(5), reference.p_values(reference.right_predictions())):
        return
    choices = reference.valid_choices(best_k, lda_scores, threshold)
    right = reference.p_values(reference.predictions(*choices))
    if not same_value(p_values.array(5), right):
        for digits in range(2, 7):
            p_values.avoids({P_VALUES_ROUNDED: right.round(digits)})
        mistakes = {name: reference.p_values(wrong) for name, wrong in peeking(*choices).items()}
        mistakes[TESTED_ON_TRAINING_ROWS] = reference.p_values(
            reference.predictions(*choices, new="train"), reference.split()[1]
        )
        p_values.equals(right, mistakes=mistakes)


def peeking(k, lda, threshold):
    """The finalists' predictions, for each way to let the holdout affect them."""
    X, y, X_holdout, y_holdout = reference.split()
    refitted = reference.cheapest_threshold(
        lda(X, y, X_holdout), y_holdout, reference.THRESHOLDS, reference.MISS_COST
    )
    return {
        THRESHOLD_REFITTED: reference.predictions(k, lda, refitted),
        LEARNT_FROM_THE_HOLDOUT: reference.predictions(k, lda, threshold, known="holdout"),
        LEARNED_FROM_ALL_ROWS: reference.predictions(k, lda, threshold, known="all"),
    }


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

ANSWER = """
predicted = {name: finalists[name](X_train, y_train, X_holdout) for name in finalists}
report, p_values = Table(["Classifier", "Accuracy", "Missed", "False alarms"]), []
for name in finalists:
    errors = predicted[name] != y_holdout
    missed, alarms = sum(errors[y_holdout == 1]), sum(errors[y_holdout == 0])
    report = report.with_row([name, 1 - errors.mean(), missed, alarms])
    p_values.append(sign_test(y_holdout, predicted[name], predicted["k-NN"]))
"""
wrong(
    ANSWER.replace("finalists[name]", 'finalists["LDA"]'),
    name="report-of-one-finalist",
    shows=ONE_FINALIST,
)
wrong(
    ANSWER.replace('predicted["k-NN"]', 'predicted["Means"]'),
    name="report-against-means",
    shows=OTHER_RIVAL,
)
wrong(
    ANSWER.replace("(X_train, y_train,", '(tumours.drop("Class").values, tumours.column("Class"),'),
    name="report-learns-from-all-rows",
    shows=LEARNED_FROM_ALL_ROWS,
)
wrong(
    ANSWER.replace(
        "report, p_values =",
        'predicted["k-NN"] = with_k(k)(X_train, y_train, X_holdout)\nreport, p_values =',
    ),
    name="report-with-the-last-k",
)
wrong(
    ANSWER.replace("1 - errors.mean()", "100 - 100 * errors.mean()"),
    name="report-in-percent",
    shows="percentage",
)
wrong(
    ANSWER.replace('"Missed"', '"Misses"'),
    name="report-with-a-similar-label",
    shows="wrong-columns",
)
wrong(
    ANSWER.replace("append(sign", "append(round(sign").replace('["k-NN"]))', '["k-NN"]), 3))'),
    name="p-values-rounded",
    shows=P_VALUES_ROUNDED,
)

wrong(
    ANSWER
    + """
on_train = {name: finalists[name](X_train, y_train, X_train) for name in finalists}
p_values = [sign_test(y_train, own, on_train["k-NN"]) for own in on_train.values()]
""",
    name="p-values-on-the-training-rows",
    shows=TESTED_ON_TRAINING_ROWS,
)
mutant("accuracy = np.mean predicted != y_holdout", shows=ERRORS_DO_NOT_ADD_UP)
mutant("missed = np.count_nonzero predicted != 0 & y_holdout == 1", shows=ERRORS_DO_NOT_ADD_UP)
mutant("missed = np.count_nonzero predicted == 0 & y_holdout != 1", shows=ERRORS_DO_NOT_ADD_UP)
mutant(
    "false_alarms = np.count_nonzero predicted != 1 & y_holdout == 0", shows=ERRORS_DO_NOT_ADD_UP
)
mutant(
    "false_alarms = np.count_nonzero predicted == 1 & y_holdout != 0", shows=ERRORS_DO_NOT_ADD_UP
)
mutant("missed = np.count_nonzero predicted == 1 & y_holdout == 1", shows=ERRORS_DO_NOT_ADD_UP)
mutant("missed = np.count_nonzero predicted == 0 & y_holdout == 0", shows=ERRORS_DO_NOT_ADD_UP)
mutant(
    "false_alarms = np.count_nonzero predicted == 0 & y_holdout == 0", shows=ERRORS_DO_NOT_ADD_UP
)
mutant(
    "false_alarms = np.count_nonzero predicted == 1 & y_holdout == 1", shows=ERRORS_DO_NOT_ADD_UP
)
