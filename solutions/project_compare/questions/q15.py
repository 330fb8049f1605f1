"""The ROC curve."""

import numpy as np
import reference
from checks import Mistake, hidden, public, right, wrong
from mistakes import COUNTS_FOR_PROPORTIONS, TIE_FLAGGED

RATES_SWAPPED = Mistake(
    "Swapped the two rates",
    "The two arrays are in the wrong order. The rates for the benign rows come first.",
)
DIVIDED_BY_ALL_ROWS = Mistake(
    "Divided by the number of all rows",
    "The counts were divided by the number of all rows. Each rate is a proportion of one class.",
)
DIVIDED_BY_FLAGGED_ROWS = Mistake(
    "Divided by the number of flagged rows",
    "The counts were divided by the number of flagged rows. Each rate is a proportion of one true "
    "class.",
)
SPECIFICITY_RETURNED = Mistake(
    "Returned the specificity",
    "The first array is the proportion of benign rows that were not flagged. It should be the "
    "proportion that were flagged.",
)


@public
def test_example(roc_points):
    scores, y = np.array([-2.0, -1, 0, 1, 3]), np.array([0, 0, 1, 0, 1])
    roc_points.example(scores, y, np.array([-1, 0.5, 2])).equals(
        ([1 / 3, 1 / 3, 0], [1, 0.5, 0.5]),
        mistakes={
            RATES_SWAPPED: ([1, 0.5, 0.5], [1 / 3, 1 / 3, 0]),
            TIE_FLAGGED: ([2 / 3, 1 / 3, 0], [1, 0.5, 0.5]),
            DIVIDED_BY_ALL_ROWS: ([0.2, 0.2, 0], [0.4, 0.2, 0.2]),
            DIVIDED_BY_FLAGGED_ROWS: ([1 / 3, 0.5, 0], [2 / 3, 0.5, 1]),
            COUNTS_FOR_PROPORTIONS: ([1, 1, 0], [2, 1, 1]),
            SPECIFICITY_RETURNED: ([2 / 3, 2 / 3, 1], [1, 0.5, 0.5]),
        },
    )


@hidden
def test_unseen_scores(roc_points):
    scores, y, thresholds = reference.scored_rows(-4)
    roc_points(scores, y, thresholds).equals(
        reference.roc_points(scores, y, thresholds),
        mistakes={TIE_FLAGGED: lambda: reference.roc_points(scores, y, thresholds - 0.01)},
    )


right(
    """
    false, true = [], []
    for t in thresholds:
        false.append(1 - np.count_nonzero((scores <= t) & (y == 0)) / np.count_nonzero(y == 0))
        true.append(np.count_nonzero((scores > t) & (y == 1)) / sum(y))
    return [false, true]
    """,
    name="roc-from-counts",
)
wrong(
    """
    false_positive_rates = np.array([np.mean(scores[y == 0] >= t) for t in thresholds])
    true_positive_rates = np.array([np.mean(scores[y == 1] >= t) for t in thresholds])
    return false_positive_rates, true_positive_rates
    """,
    name="roc-at-or-above",
    shows=TIE_FLAGGED,
)
wrong(
    """
    false_positive_rates = np.array([np.mean(scores[y == 0] > t) for t in thresholds])
    true_positive_rates = np.array([np.mean(scores[y == 1] > t) for t in thresholds])
    return true_positive_rates, false_positive_rates
    """,
    name="roc-rates-swapped",
    shows=RATES_SWAPPED,
)
wrong(
    """
    false_positive_rates = np.array([np.mean((scores > t) & (y == 0)) for t in thresholds])
    true_positive_rates = np.array([np.mean((scores > t) & (y == 1)) for t in thresholds])
    return false_positive_rates, true_positive_rates
    """,
    name="roc-shares-of-all-rows",
    shows=DIVIDED_BY_ALL_ROWS,
)
wrong(
    """
    false_positive_rates = np.array([np.mean(scores[y == 0] <= t) for t in thresholds])
    true_positive_rates = np.array([np.mean(scores[y == 1] > t) for t in thresholds])
    return false_positive_rates, true_positive_rates
    """,
    name="roc-specificity",
    shows=SPECIFICITY_RETURNED,
)
