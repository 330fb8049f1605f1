"""Accuracy for each k."""

import numpy as np
import reference
from checks import Mistake, hidden, public, right, wrong
from mistakes import COUNTS_FOR_PROPORTIONS, ERROR_RATE, NOT_OUT_OF_300, TESTED_ON_KNOWN_ROWS
from reference import theirs, validated_by

OTHER_K_VALUES = Mistake(
    "Used other values of `k`", "Its `k` column should hold the six numbers in `k_values`."
)
SAME_K_THROUGHOUT = Mistake(
    "Every `k` has the same accuracy",
    "Every row has the same accuracy. Does the classifier get a different `k` each time?",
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


@public
def test_properties(k_table):
    k_table.table(["k", "Accuracy"], rows=6)
    k_table.require(sorted(k_table.column("k").array(6)) == [1, 3, 7, 15, 45, 135], OTHER_K_VALUES)
    column = k_table.column("Accuracy")
    accuracies = column.array(6)
    column.require(accuracies.max() <= 100, COUNTS_FOR_PROPORTIONS)
    column.require(accuracies.max() <= 1, "percentage")
    column.require(accuracies.max() < 1, TESTED_ON_KNOWN_ROWS)
    column.require(accuracies.max() > 0.25, ERROR_RATE)
    column.require(np.ptp(accuracies) > 0, SAME_K_THROUGHOUT)
    column.require(np.allclose(accuracies * 300, np.round(accuracies * 300)), NOT_OUT_OF_300)


@hidden
def test_values(k_table, scaled_knn, cross_validate):
    def carried(neighbours):
        return reference.k_table(neighbours, validated_by(theirs(cross_validate)))

    k_table.equals(
        reference.right_k_table(),
        same=reference.same_rows,
        follow={
            "cross_validate": lambda: carried(reference.scaled_knn),
            "scaled_knn": lambda: carried(theirs(scaled_knn)),
        },
        mistakes={
            RAW_NEIGHBOURS_COMPARED: lambda: reference.k_table(reference.knn),
            SCALED_BEFORE_THE_FOLDS: reference.k_table_scaled_first,
        },
    )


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
    shows=NOT_OUT_OF_300,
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
    may_lose=["q11", "q18"],
)
