"""Fit the threshold."""

import numpy as np
from checks import Mistake, hidden, public, right, wrong
from mistakes import HOLDOUT_TOO_EARLY, LENGTH_IGNORED, USED_DIRECTION
from reference import DIAGONAL, fitted_threshold, hand_vectors, scalar, split

RAW_UNITS = Mistake(
    "Used raw units",
    "Its values are as large as raw perimeters. Project the rows that are in standard units.",
)
NOT_A_CANDIDATE = Mistake(
    "The threshold is not a midpoint",
    "It is not halfway between two neighboring values of `train_scores`. Fit it to `train_scores` "
    "and `y_train`, not to the holdout rows, and do not round it.",
)
CLASSES_FOR_SCORES = Mistake(
    "Gave classes instead of scores",
    "It holds only 0s and 1s, like predicted classes. Use the scalar projections themselves.",
)
SCORES_SORTED = Mistake(
    "Sorted the scores",
    "It holds the correct scores in increasing order, so they no longer line up with `y_train`. "
    "Keep the order of the rows.",
)
PROJECTED_ON_AN_AXIS = Mistake(
    "Projected on an axis",
    "It is one column of `Z_train`, which is the projection on an axis. Project on `diagonal`.",
)


@public
def test_form(train_scores, threshold, Z_train):
    train_scores.require(len(train_scores.array(None)) != 190, HOLDOUT_TOO_EARLY)
    values = np.sort(train_scores.array(379))
    train_scores.require(not np.isin(values, (0, 1)).all(), CLASSES_FOR_SCORES)
    train_scores.require(abs(values.mean()) < 10, RAW_UNITS)
    train_scores.avoids({LENGTH_IGNORED: lambda: Z_train.array(379, 2).sum(axis=1)})
    for column in Z_train.array(379, 2).T:
        train_scores.avoids({PROJECTED_ON_AN_AXIS: column})
    t = threshold.number()
    below, above = values[values < t], values[values > t]
    between = len(below) and len(above)
    threshold.require(between and abs((t - below[-1]) - (above[0] - t)) < 1e-5, NOT_A_CANDIDATE)


@hidden
def test_scores(train_scores):
    Z = split().Z_train
    train_scores.equals(
        scalar(Z, DIAGONAL),
        mistakes={
            USED_DIRECTION: lambda: scalar(Z, hand_vectors()[1]),
            SCORES_SORTED: lambda: np.sort(scalar(Z, DIAGONAL)),
        },
    )


@hidden
def test_threshold(threshold):
    threshold.equals(fitted_threshold())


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
wrong(
    """
    train_scores = scalar_projection(Z_train, direction)
    threshold = best_threshold(train_scores, y_train)
    """,
    name="scores-on-direction",
    shows=USED_DIRECTION,
)
wrong(
    """
    train_scores = np.sort(scalar_projection(Z_train, diagonal))
    threshold = best_threshold(train_scores, y_train)
    """,
    name="scores-sorted",
    shows=SCORES_SORTED,
)
wrong(
    """
    train_scores = projection_classify(Z_train, diagonal, 0)
    threshold = best_threshold(train_scores, y_train)
    """,
    name="classes-as-scores",
    shows=CLASSES_FOR_SCORES,
)
wrong(
    """
    train_scores = scalar_projection(Z_train, axis_vectors[0])
    threshold = best_threshold(train_scores, y_train)
    """,
    name="scores-on-an-axis",
    shows=PROJECTED_ON_AN_AXIS,
)
