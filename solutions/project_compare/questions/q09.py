"""Accuracy for each k."""

import numpy as np
import reference
from checks import Answer, Mistake, hidden, mutant, public, right, wrong
from mistakes import (
    ACCURACIES_ROUNDED,
    COUNTS_FOR_PROPORTIONS,
    ERROR_RATE,
    ONE_ACCURACY,
    OTHER_FOLDS,
    OUT_OF_269,
    TESTED_ON_KNOWN_ROWS,
    check_accuracies,
)

RAW_NEIGHBOURS_COMPARED = Mistake(
    "Used raw units",
    "These are the accuracies in raw units. Use `with_k`, which converts to standard units.",
)
SCALED_BEFORE_THE_FOLDS = Mistake(
    "Converted the units before cross-validation",
    "All 300 rows were put into standard units before cross-validation, so each fold helped to "
    "set its own scale. Use `with_k` on the raw rows.",
)
OTHER_K_VALUES = Mistake(
    "The `k` column is not `k_values`",
    "Its `k` column should hold the six numbers in `k_values`, in that order.",
)
CLASSIFIER_IGNORED = Mistake(
    "`cv_accuracy` ignores its argument",
    "It gives the same accuracy for a classifier that always predicts 0 and one that always "
    "predicts 1. Cross-validate the argument `classifier`, because later questions pass others.",
)


def check_cv_accuracy(function, malignant_share=None):
    """The table can be right when the function is not. It may also be made without the function."""
    cv_accuracy = Answer(cv_accuracy=function)
    never = cv_accuracy(lambda X_known, y_known, X_new: np.zeros(len(X_new), dtype=int))
    always = cv_accuracy(lambda X_known, y_known, X_new: np.ones(len(X_new), dtype=int))
    cv_accuracy.require(never.number() != always.number(), CLASSIFIER_IGNORED)
    if malignant_share:
        always.equals(malignant_share)


@public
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


@hidden
def test_values(k_table, env):
    k_table.table(["k", "Accuracy"], rows=6)
    k_table.require(list(k_table.column("k").array(6)) == reference.K_VALUES, OTHER_K_VALUES)
    right = reference.k_accuracies()
    k_table.column("Accuracy").equals(
        right,
        mistakes={
            ACCURACIES_ROUNDED: right.round(2),
            TESTED_ON_KNOWN_ROWS: lambda: reference.k_accuracies(validate=reference.fit_on_all),
            RAW_NEIGHBOURS_COMPARED: lambda: reference.k_accuracies(reference.knn),
            SCALED_BEFORE_THE_FOLDS: lambda: reference.k_accuracies(reference.scaled_first),
            OTHER_FOLDS: lambda: reference.k_accuracies(validate=reference.in_blocks),
        },
    )
    if "cv_accuracy" in env:
        check_cv_accuracy(env["cv_accuracy"], reference.split()[1].mean())


right(
    """
    def cv_accuracy(classifier):
        right = cross_validate(classifier, X_train, y_train, folds) == y_train
        return np.mean([right[folds == fold].mean() for fold in range(5)])

    k_table = Table(["k", "Accuracy"]).with_rows([[k, cv_accuracy(with_k(k))] for k in k_values])
    """,
    name="mean-of-fold-accuracies",
    others={
        "q11": """
        comparison = Table().with_column("Classifier", list(contenders))
        accuracies = comparison.apply(lambda name: cv_accuracy(contenders[name]), "Classifier")
        comparison = comparison.with_column("Accuracy", accuracies)
        comparison = comparison.sort("Accuracy", descending=True)
        """
    },
)
right(
    """
    k_accuracies = []
    for k in k_values:
        predicted = cross_validate(with_k(k), X_train, y_train, folds)
        k_accuracies.append(np.count_nonzero(predicted == y_train) / len(y_train))
    k_table = Table().with_columns("k", k_values, "Accuracy", k_accuracies)
    k_table
    """,
    name="blind-loops-and-a-sorted-table",
    others={
        "q10": """
        def choose_k(table):
            best = max(table.column("Accuracy"))
            return max(table.where("Accuracy", best).column("k"))
        """,
        "q11": """
        cv_accuracies = []
        for name in contenders:
            cv_accuracies.append(
                np.mean(cross_validate(contenders[name], X_train, y_train, folds) == y_train)
            )
        comparison = (
            Table()
            .with_columns("Classifier", list(contenders), "Accuracy", cv_accuracies)
            .sort("Accuracy", descending=True)
        )
        comparison
        """,
        "q16": """
        def cheapest_threshold(scores, y, thresholds, miss_cost):
            costs = []
            for t in thresholds:
                misses = np.count_nonzero(scores[y == 1] <= t)
                alarms = np.count_nonzero(scores[y == 0] > t)
                costs.append(miss_cost * misses + alarms)
            return thresholds[np.argmin(costs)]
        """,
    },
)
wrong(
    """
    def cv_accuracy(classifier):
        return np.mean(cross_validate(classifier, X_train, y_train, folds) == y_train)

    k_accuracies = [np.mean(with_k(k)(X_train, y_train, X_holdout) == y_holdout) for k in k_values]
    k_table = Table().with_columns("k", k_values, "Accuracy", k_accuracies)
    k_table
    """,
    name="k-chosen-on-the-holdout",
    shows=OUT_OF_269,
)
wrong(
    """
    def cv_accuracy(classifier):
        return np.mean(cross_validate(classifier, X_train, y_train, folds) == y_train)

    k_accuracies = [np.mean(with_k(k)(X_train, y_train, X_train) == y_train) for k in k_values]
    k_table = Table().with_columns("k", k_values, "Accuracy", k_accuracies)
    k_table
    """,
    name="k-chosen-on-known-rows",
    shows=TESTED_ON_KNOWN_ROWS,
)
wrong(
    """
    def cv_accuracy(classifier):
        return np.mean(cross_validate(classifier, X_train, y_train, folds) == y_train)

    k_accuracies = [100 * cv_accuracy(with_k(k)) for k in k_values]
    k_table = Table().with_columns("k", k_values, "Accuracy", k_accuracies)
    k_table
    """,
    name="k-table-in-percent",
    shows="percentage",
)
wrong(
    """
    def cv_accuracy(classifier):
        return np.mean(cross_validate(classifier, X_train, y_train, folds) == y_train)

    k_accuracies = [cv_accuracy(lambda *rows: knn_predict(*rows, k)) for k in k_values]
    k_table = Table().with_columns("k", k_values, "Accuracy", k_accuracies)
    k_table
    """,
    name="k-table-in-raw-units",
    shows=RAW_NEIGHBOURS_COMPARED,
)
wrong(
    """
    def cv_accuracy(classifier):
        return np.mean(cross_validate(classifier, X_train, y_train, folds) == y_train)

    k_accuracies = [cv_accuracy(with_k(k)) for k in k_values]
    k_table = Table().with_column("k", k_values)
    k_table.with_column("Accuracy", k_accuracies)
    k_table
    """,
    name="k-table-with-column-dropped",
    shows="wrong-columns",
)

ANSWER = """
def cv_accuracy(classifier):
    return np.mean(cross_validate(classifier, X_train, y_train, folds) == y_train)

k_accuracies = []
for k in k_values:
    k_accuracies.append(cv_accuracy(with_k(k)))
k_table = Table().with_columns("k", k_values, "Accuracy", k_accuracies)
"""
wrong(
    ANSWER.replace("(classifier, X", "(with_k(k), X"),
    name="accuracy-of-the-loop-variable",
    shows=CLASSIFIER_IGNORED,
)
wrong(ANSWER.replace("np.mean", "np.sum"), name="k-table-of-counts", shows=COUNTS_FOR_PROPORTIONS)
wrong(ANSWER.replace("with_k(k)", "with_k(5)"), name="k-table-for-one-k", shows=ONE_ACCURACY)
wrong(
    ANSWER.replace(", k_accuracies)", ", np.round(k_accuracies, 2))"),
    name="k-table-rounded",
    shows=ACCURACIES_ROUNDED,
)
wrong(
    ANSWER.replace(", k_accuracies)", ', k_accuracies).sort("Accuracy")'),
    name="k-table-sorted",
    shows=OTHER_K_VALUES,
)
wrong(
    ANSWER.replace("folds)", "np.arange(300) // 60)"),
    name="k-table-on-other-folds",
    shows=OTHER_FOLDS,
)
wrong(
    ANSWER.replace('"Accuracy"', '"accuracy"'),
    name="k-table-of-lowercase-accuracy",
    shows="wrong-columns",
)
mutant("accuracy = np.mean predicted != y_train", shows=ERROR_RATE)
