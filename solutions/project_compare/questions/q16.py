"""The cheapest threshold."""

import numpy as np
import reference
from checks import Mistake, hidden, public, right, wrong
from mistakes import POSITION_FOR_VALUE, TIE_FLAGGED

COST_FOR_THRESHOLD = Mistake(
    "Returned the cost instead of the threshold",
    "It is the smallest cost. Return the threshold that has that cost.",
)
MISS_COST_IGNORED = Mistake(
    "Ignored `miss_cost`",
    "It is the threshold with the fewest errors. Each miss should count `miss_cost` times.",
)
COSTS_SWAPPED = Mistake(
    "Swapped the two costs",
    "It avoids false alarms by accepting more misses. A miss is a malignant row that is not "
    "flagged. Multiply the number of misses by `miss_cost`.",
)
HIGHEST_TIED_THRESHOLD = Mistake(
    "Chose the highest of the tied thresholds",
    "When costs tied, it chose the highest threshold. Return the lowest.",
)
RATES_FOR_COUNTS = Mistake(
    "Used rates instead of counts",
    "The cost was computed from rates, as if the two classes were equally large. Use the numbers "
    "of misses and of false alarms.",
)


@public
def test_examples(cheapest_threshold):
    scores, y = np.array([1.0, 2, 3, 4, 5, 6]), np.array([0, 1, 0, 0, 1, 0])
    thresholds = np.array([0.5, 1.5, 4.5, 6.5])
    cheapest_threshold.example(scores, y, thresholds, 3).equals(
        1.5,
        mistakes={
            POSITION_FOR_VALUE: 1,
            COST_FOR_THRESHOLD: 3,
            MISS_COST_IGNORED: 4.5,
            COSTS_SWAPPED: 6.5,
        },
    )
    cheapest_threshold.example(scores, y, thresholds, 2).equals(
        1.5, mistakes={HIGHEST_TIED_THRESHOLD: 4.5}
    )
    cheapest_threshold.example(scores, y, np.array([1.0, 2]), 3).equals(
        1, mistakes={TIE_FLAGGED: 2}
    )


@hidden
def test_unseen_scores(cheapest_threshold):
    scores, y, thresholds = reference.scored_rows(-4)
    cheapest_threshold(scores, y, thresholds, 3).equals(
        reference.cheapest_threshold(scores, y, thresholds, 3),
        mistakes={RATES_FOR_COUNTS: thresholds[1], TIE_FLAGGED: thresholds[4]},
    )
    case = *reference.scored_rows(20), 1
    cheapest_threshold(*case).equals(reference.cheapest_threshold(*case))


right(
    """
    def cost(t):
        return miss_cost * sum(scores[y == 1] <= t) + sum(scores[y == 0] > t)
    return min(thresholds, key=cost)
    """,
    name="cheapest-by-min",
)
wrong(
    """
    flagged = scores > thresholds[:, np.newaxis]
    misses = np.sum(~flagged[:, y == 1], axis=1)
    false_alarms = np.sum(flagged[:, y == 0], axis=1)
    return thresholds[np.argmin(misses + miss_cost * false_alarms)]
    """,
    name="threshold-costs-swapped",
    shows=COSTS_SWAPPED,
)
wrong(
    """
    flagged = scores > thresholds[:, np.newaxis]
    misses = np.sum(~flagged[:, y == 1], axis=1)
    false_alarms = np.sum(flagged[:, y == 0], axis=1)
    return thresholds[np.argmin(misses + false_alarms)]
    """,
    name="threshold-by-accuracy",
    shows=MISS_COST_IGNORED,
)
wrong(
    """
    lowest = np.inf
    for t in thresholds:
        cost = miss_cost * sum(scores[y == 1] <= t) + sum(scores[y == 0] > t)
        if cost <= lowest:
            lowest, best = cost, t
    return best
    """,
    name="threshold-last-of-a-tie",
    shows=HIGHEST_TIED_THRESHOLD,
)
wrong(
    """
    false, true = roc_points(scores, y, thresholds)
    return thresholds[np.argmin(miss_cost * (1 - true) + false)]
    """,
    name="threshold-from-rates",
    shows=RATES_FOR_COUNTS,
)
wrong(
    """
    costs = []
    for t in thresholds:
        misses = np.count_nonzero(scores[y == 1] <= t)
        alarms = np.count_nonzero(scores[y == 0] > t)
        costs.append(miss_cost * misses + alarms)
    return np.argmin(costs)
    """,
    name="blind-threshold-position",
    shows=POSITION_FOR_VALUE,
)
