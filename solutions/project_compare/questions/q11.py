"""Four classifiers on the same folds."""

import numpy as np
import reference
from checks import Mistake, hidden, public, right, wrong
from mistakes import (
    ACCURACIES_ROUNDED,
    ERROR_RATE,
    ONE_ACCURACY,
    OTHER_FOLDS,
    OUT_OF_269,
    TESTED_ON_KNOWN_ROWS,
    check_accuracies,
)

OTHER_NAMES = Mistake(
    "The classifier names do not match",
    "Its `Classifier` column should hold the four names in `contenders`.",
)
NAMES_MISMATCHED = Mistake(
    "The accuracies are beside the wrong names",
    "The four accuracies are correct, but not in the same order as the names. Sort the whole "
    "table, or nothing.",
)
LAST_K_USED = Mistake(
    "Used the last `k` instead of the best",
    "The accuracy of k-NN is the one for the last of `k_values`, which is the value that the loop "
    'left in `k`. Use `contenders["k-NN"]`.',
)


def check_names(comparison):
    names = comparison.table(["Classifier", "Accuracy"], rows=4).column("Classifier")
    named = {str(name).strip().lower() for name in names}
    comparison.require(named == {"means", "lda", "least squares", "k-nn"}, OTHER_NAMES)


@public
def test_properties(comparison):
    check_names(comparison)
    check_accuracies(comparison.column("Accuracy"))


@hidden
def test_values(comparison):
    check_names(comparison)
    right = reference.comparison()
    names, accuracies = right["Classifier"], right["Accuracy"]
    mistakes = {
        ACCURACIES_ROUNDED: lambda: {**right, "Accuracy": accuracies.round(2)},
        LAST_K_USED: lambda: reference.comparison(reference.K_VALUES[-1]),
        TESTED_ON_KNOWN_ROWS: lambda: reference.comparison(validate=reference.fit_on_all),
        OTHER_FOLDS: lambda: reference.comparison(validate=reference.in_blocks),
    }
    if difference := reference.first_difference(comparison, right):
        comparison.avoids(mistakes, reference.same_rows)
        given = sorted(comparison.column("Accuracy").array(len(names)))
        comparison.require(not np.allclose(given, sorted(accuracies)), NAMES_MISMATCHED)
        comparison.fail(difference)


wrong(
    """
    cv_accuracies = [
        np.mean(contenders[name](X_train, y_train, X_train) == y_train) for name in contenders
    ]
    comparison = Table().with_columns("Classifier", list(contenders), "Accuracy", cv_accuracies)
    comparison
    """,
    name="comparison-on-known-rows",
    shows=TESTED_ON_KNOWN_ROWS,
)
wrong(
    """
    cv_accuracies = [
        np.mean(contenders[name](X_train, y_train, X_holdout) == y_holdout) for name in contenders
    ]
    comparison = Table().with_columns("Classifier", list(contenders), "Accuracy", cv_accuracies)
    comparison
    """,
    name="comparison-on-the-holdout",
    shows=OUT_OF_269,
)
wrong(
    """
    cv_accuracies = [1 - cv_accuracy(contenders[name]) for name in contenders]
    comparison = Table().with_columns("Classifier", list(contenders), "Accuracy", cv_accuracies)
    comparison
    """,
    name="comparison-of-error-rates",
    shows=ERROR_RATE,
)

ANSWER = """
names = list(contenders)
accuracies = [cv_accuracy(contenders[name]) for name in names]
comparison = Table().with_columns("Classifier", names, "Accuracy", accuracies)
"""
right(ANSWER.replace("list(", "sorted("), name="comparison-in-another-order")
wrong(
    ANSWER.replace("contenders[name]", "with_k(best_k)"),
    name="comparison-of-one-classifier",
    shows=ONE_ACCURACY,
)
wrong(
    ANSWER.replace("contenders[name]", '{**contenders, "k-NN": with_k(k)}[name]'),
    name="comparison-with-the-last-k",
    shows=LAST_K_USED,
)
wrong(
    ANSWER.replace(", accuracies)", ", accuracies[::-1])"),
    name="comparison-reversed",
    shows=NAMES_MISMATCHED,
)
wrong(
    ANSWER.replace('", names', '", [*names[:3], "KNN"]'),
    name="comparison-with-other-names",
    shows=OTHER_NAMES,
)
wrong(
    ANSWER.replace(
        "cv_accuracy(contenders[name])",
        "np.mean(cross_validate(contenders[name], X_train, y_train, np.sort(folds)) == y_train)",
    ),
    name="comparison-on-other-folds",
    shows=OTHER_FOLDS,
)
