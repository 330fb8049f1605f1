"""Neighbors in standard units."""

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
NEW_ROWS_NOT_SCALED = Mistake(
    "Did not convert the new rows",
    "The known rows are in standard units, but the new rows are still raw. Convert both.",
)


@public
def test_example(scaled_knn):
    X = np.array([[8.0, 300], [6, 100], [7, 900], [3, 0]])
    X_new = np.array([[12.0, 750], [3, 450], [6, 0], [15, 600]])
    scaled_knn.example(X, np.array([0, 0, 1, 1]), X_new, 1).equals(
        [0, 1, 0, 0],
        mistakes={
            STILL_RAW_UNITS: [1, 0, 1, 0],
            SCALED_APART: [1, 1, 0, 0],
            SCALED_TOGETHER: [1, 0, 0, 0],
            NEW_ROWS_NOT_SCALED: [1, 1, 0, 1],
        },
    )


@hidden
def test_unseen_rows(scaled_knn, knn_predict):
    for k in (3, 5):
        case = *reference.scaling_problem(k), k
        right = reference.scaled_knn(*case)

        def carried():
            return usable(reference.scaled_knn(*case, reference.theirs(knn_predict)), like=right)

        scaled_knn(*case).equals(
            right,
            follow={"knn_predict": carried},
            mistakes={
                STILL_RAW_UNITS: lambda: reference.knn(*case),
                SCALED_APART: lambda: reference.scaled_apart(*case),
                SCALED_TOGETHER: lambda: reference.scaled_together(*case),
                NEW_ROWS_NOT_SCALED: lambda: reference.half_scaled(*case),
            },
        )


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
