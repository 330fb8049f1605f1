"""Neighbors in standard units."""

import numpy as np
import reference
from checks import Mistake, hidden, public, right, wrong
from mistakes import (
    FAILS_ON_INTEGERS,
    K_IGNORED,
    NOTEBOOK_SIZE,
    TRAINING_CLASSES_USED,
    check_examples,
    try_example,
)

STILL_RAW_UNITS = Mistake(
    "Used raw units",
    "These are the predictions in raw units. Does each column get its own mean and SD, and does "
    "`knn_predict` get the converted arrays?",
)
SCALED_APART = Mistake(
    "Used the new rows' own means and SDs",
    "The new rows were converted with their own means and SDs, so the two sets are in different "
    "units. Which rows should the means and SDs come from?",
)
SCALED_TOGETHER = Mistake(
    "Included the new rows in the means and SDs",
    "The new rows were used to compute the means and SDs, which is a leak. Compute them from only "
    "the known rows.",
)
ONE_CLASS_THROUGHOUT = Mistake(
    "Every row gets the same class",
    "Every new row got the same class. Check that the known rows and the new rows are converted "
    "in the same way, and that `knn_predict` gets both converted arrays.",
)
DIVIDED_BY_VARIANCE = Mistake(
    "Divided by the variance", "Each column was divided by its variance. Use its SD."
)
NEW_ROWS_OWN_MEANS = Mistake(
    "Used the new rows' own means",
    "The new rows were measured from their own means. Use the known rows' means for both sets.",
)
NEW_ROWS_OWN_SDS = Mistake(
    "Used the new rows' own SDs",
    "The new rows were divided by their own SDs. Use the known rows' SDs for both sets.",
)


@public
def test_examples(scaled_knn):
    X = np.array([[18, 30], [4, 120], [10, 50], [13, 30], [3, 110], [11, 170], [14, 80]])
    y = np.array([1, 0, 1, 0, 0, 1, 0])
    X_new = np.array(
        [
            [20, 110],
            [11, 115],
            [18, 40],
            [5, 25],
            [19, 105],
            [29, 145],
            [10, 85],
            [6, 135],
            [22, 65],
        ]
    )
    right = [[0, 0, 1, 1, 0, 1, 1, 0, 1], [0, 1, 0, 0, 0, 1, 0, 0, 0]]
    results = [try_example(scaled_knn, X * 1.0, y, X_new * 1.0, k) for k in (1, 3)]
    check_examples(
        results,
        right,
        {
            STILL_RAW_UNITS: [[0, 0, 1, 0, 0, 1, 0, 0, 0], [0, 0, 1, 1, 0, 0, 0, 0, 1]],
            SCALED_APART: [[0, 0, 0, 1, 0, 1, 1, 0, 0], [1, 0, 1, 0, 0, 1, 0, 0, 0]],
            SCALED_TOGETHER: [[0, 0, 1, 1, 0, 0, 0, 0, 1], [1, 0, 0, 0, 1, 1, 0, 0, 0]],
            DIVIDED_BY_VARIANCE: [[1, 1, 1, 0, 1, 1, 1, 0, 1], [0, 1, 0, 0, 0, 0, 1, 0, 0]],
            NEW_ROWS_OWN_MEANS: [[0, 0, 0, 0, 0, 0, 0, 0, 1], [0, 0, 0, 0, 0, 1, 0, 0, 0]],
            NEW_ROWS_OWN_SDS: [[0, 1, 0, 1, 0, 1, 1, 1, 1], [1, 0, 0, 0, 1, 1, 0, 0, 0]],
            K_IGNORED: [right[1]] * 2,
            ONE_CLASS_THROUGHOUT: [[1] * 9, [0] * 9],
        },
    )
    result = try_example(scaled_knn, X, y, X_new, 3)
    result.require(np.array_equal(result.array(), right[1]), FAILS_ON_INTEGERS)


@hidden
def test_unseen_rows(scaled_knn):
    cases = reference.scaling_cases()
    results = [scaled_knn(*case, unchanged=True) for case in cases]
    right = [reference.scaled_knn(*case) for case in cases]
    y_train = reference.split()[1]
    mistakes = {
        TRAINING_CLASSES_USED: [
            reference.scaled_knn(X, y_train, X_new, k) for X, _, X_new, k in cases
        ],
    }
    check_examples(results, right, mistakes)


right(
    """
    def convert(X):
        return (X - X_known.mean(axis=0)) / X_known.std(axis=0, ddof=1)
    return list(knn_predict(convert(X_known), y_known, convert(X_new), k))
    """,
    name="sample-sd",
)
wrong(
    """
    means = np.mean(X_known, axis=0)
    sds = np.std(X_known, axis=0)
    Z_known = (X_known - means) / sds
    Z_new = (X_new - np.mean(X_new, axis=0)) / np.std(X_new, axis=0)
    predictions = knn_predict(Z_known, y_known, Z_new, k)
    return predictions
    """,
    name="scaling-each-set-apart",
    shows=SCALED_APART,
)
wrong(
    """
    means = np.mean(np.vstack([X_known, X_new]), axis=0)
    sds = np.std(np.vstack([X_known, X_new]), axis=0)
    Z_known = (X_known - means) / sds
    Z_new = (X_new - means) / sds
    predictions = knn_predict(Z_known, y_known, Z_new, k)
    return predictions
    """,
    name="scaling-on-all-rows",
    shows=SCALED_TOGETHER,
)
wrong(
    """
    means = np.mean(X_known)
    sds = np.std(X_known)
    Z_known = (X_known - means) / sds
    Z_new = (X_new - means) / sds
    predictions = knn_predict(Z_known, y_known, Z_new, k)
    return predictions
    """,
    name="scaling-without-axis",
    shows=STILL_RAW_UNITS,
)

ANSWER = """
means, sds = np.mean(X_known, axis=0), np.std(X_known, axis=0)
Z_known = (X_known - means) / sds
Z_new = (X_new - means) / sds
return knn_predict(Z_known, y_known, Z_new, k)
"""
wrong(ANSWER.replace("np.std", "np.var"), name="scaling-by-variance", shows=DIVIDED_BY_VARIANCE)
wrong(ANSWER.replace("np.std", "np.ptp"), name="scaling-by-range")
wrong(
    ANSWER.replace("X_new - means", "X_new - X_new.mean(axis=0)"),
    name="scaling-new-means",
    shows=NEW_ROWS_OWN_MEANS,
)
wrong(
    ANSWER.replace("X_new - means) / sds", "X_new - means) / X_new.std(axis=0)"),
    name="scaling-new-sds",
    shows=NEW_ROWS_OWN_SDS,
)
wrong(ANSWER.replace("X_known, axis", "X_new, axis"), name="scaling-from-the-new-rows")
wrong(
    ANSWER.replace("Z_new, k", "X_new, k"),
    name="scaling-passes-raw-new-rows",
    shows=ONE_CLASS_THROUGHOUT,
)
wrong(
    ANSWER.replace("- means) / sds", "- means / sds)"),
    name="scaling-without-parentheses",
    shows=STILL_RAW_UNITS,
)
wrong(ANSWER.replace("Z_new, k", "Z_new, 3"), name="scaling-always-three", shows=K_IGNORED)
wrong(
    ANSWER.replace("y_known", "y_train"),
    name="scaling-training-classes",
    shows=TRAINING_CLASSES_USED,
)
wrong(
    ANSWER.replace("X_known, axis", "X_train, axis"),
    name="scaling-by-the-training-rows",
    shows=[NOTEBOOK_SIZE, "raised-error"],
)
wrong(
    ANSWER.replace(
        "Z_known =", "Z_known, Z_new = X_known.copy(), X_new.copy()\nZ_known[:] ="
    ).replace("Z_new = (", "Z_new[:] = ("),
    name="scaling-fills-a-copy",
    shows=FAILS_ON_INTEGERS,
)
wrong(
    ANSWER.replace("Z_new = (X_new - means)", "X_new -= means\nZ_new = X_new"),
    name="scaling-changes-the-rows",
    shows="changed-argument",
)
right(
    """
    def standard_units(X, X_fit):
        return (X - np.mean(X_fit, axis=0)) / np.std(X_fit, axis=0)

    def scaled_knn(X_known, y_known, X_new, k):
        Z_known, Z_new = standard_units(X_known, X_known), standard_units(X_new, X_known)
        return knn_predict(Z_known, y_known, Z_new, k)
    """,
    name="standard-units-of-homework-2-pasted",
)
