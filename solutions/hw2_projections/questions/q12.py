"""Fit the threshold."""

import numpy as np
from checks import (
    Mistake,
    hidden,
    public,
    right,
    usable,
    wrong,
)
from mistakes import HOLDOUT_TOO_EARLY, LENGTH_IGNORED
from reference import DIAGONAL, best_thresholds, fitted_threshold, own, own_threshold, scalar, split

RAW_UNITS = Mistake(
    "Used raw units",
    "Its values are as large as raw perimeters. Project the rows that are in standard units.",
)
NOT_A_CANDIDATE = Mistake(
    "The threshold is not a midpoint",
    "It is not halfway between two neighboring values of `train_scores`. Fit it to the training "
    "rows, and do not round it.",
)


@public
def test_form(train_scores, threshold, Z_train):
    train_scores.require(len(train_scores.array(None)) != 190, HOLDOUT_TOO_EARLY)
    values = np.sort(train_scores.array(379))
    train_scores.require(abs(values.mean()) < 10, RAW_UNITS)
    train_scores.avoids({LENGTH_IGNORED: lambda: Z_train.array(379, 2).sum(axis=1)})
    t = threshold.number()
    below, above = values[values < t], values[values > t]
    between = len(below) and len(above)
    threshold.require(between and abs((t - below[-1]) - (above[0] - t)) < 1e-5, NOT_A_CANDIDATE)


@hidden
def test_scores(train_scores, Z_train, scalar_projection):
    Z = split().Z_train
    train_scores.equals(
        scalar(Z, DIAGONAL),
        follow={
            "Z_train": lambda: scalar(usable(Z_train, like=Z), DIAGONAL),
            "scalar_projection": lambda: own(
                scalar_projection, scalar, usable(Z_train, like=Z), DIAGONAL
            ),
        },
        mistakes={LENGTH_IGNORED: lambda: Z @ DIAGONAL},
    )


@hidden
def test_threshold(threshold, train_scores, best_threshold):
    data = split()

    def own_scores():
        return usable(train_scores, like=scalar(data.Z_train, DIAGONAL))

    threshold.equals(
        fitted_threshold(),
        follow={
            "train_scores": lambda: best_thresholds(own_scores(), data.y_train)[0],
            "best_threshold": lambda: own_threshold(best_threshold, own_scores(), data.y_train),
        },
    )


right(
    """
    train_scores = Z_train.sum(axis=1) / 2**0.5
    threshold = float(best_threshold(train_scores, train.column("Class")))
    """,
    name="scores-by-sum",
)
wrong(
    """
    train_scores = scalar_projection(X_train, diagonal)
    threshold = best_threshold(train_scores, y_train)
    """,
    name="scores-in-raw-units",
    shows=RAW_UNITS,
)
wrong(
    """
    train_scores = Z_train @ diagonal
    threshold = best_threshold(train_scores, y_train)
    """,
    name="scores-as-dot-products",
    shows=LENGTH_IGNORED,
)
wrong(
    """
    train_scores = scalar_projection(Z_train, diagonal)
    threshold = best_threshold(scalar_projection(Z_holdout, diagonal), y_holdout)
    """,
    name="threshold-fitted-on-holdout",
    shows=NOT_A_CANDIDATE,
)
wrong(
    """
    train_scores = scalar_projection(Z_train, diagonal)
    threshold = round(best_threshold(train_scores, y_train), 1)
    """,
    name="threshold-rounded",
    shows=NOT_A_CANDIDATE,
)
