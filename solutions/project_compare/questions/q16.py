"""The cheapest threshold."""

import numpy as np
import reference
from checks import Mistake, hidden, mutant, public, right, wrong
from mistakes import POSITION_FOR_VALUE, TIE_FLAGGED, check_examples, try_example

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
MISS_COST_OF_TEN = Mistake(
    "Used a fixed cost for a miss",
    "It is the cheapest threshold for a miss cost near 10, whatever cost is given. Use the "
    "argument `miss_cost`.",
)
MOST_COSTLY = Mistake(
    "Chose the largest cost", "It is the threshold with the largest cost. Choose the smallest."
)
EQUAL_SCORE_NOT_MISSED = Mistake(
    "Did not count a score equal to the threshold",
    "A malignant row whose score equals the threshold is not flagged, so it counts as a miss.",
)
LAST_THRESHOLD = Mistake(
    "Always chose the last threshold",
    "It is the last threshold, whatever the costs are. Keep track of the smallest cost so far, "
    "and return its threshold, which may not be the loop's last value.",
)


@public
def test_examples(cheapest_threshold):
    # Only the first example has a tie. Its rates are exact in binary, so rounding cannot break it.
    examples = [
        ([1, 5, 5, 6, 8, 9, 9, 9], [0, 1, 0, 1, 0, 1, 1, 0], [2, 3, 5, 9, 10], 2),
        ([3, 4, 4, 6, 7, 7, 8, 8, 8, 9], [0, 0, 0, 1, 0, 1, 1, 0, 0, 0], [0, 4, 8, 9, 10], 1.5),
        ([1, 3, 3, 5, 5, 7, 9, 9, 9], [0, 0, 1, 0, 1, 0, 0, 1, 0], [1, 3, 4, 6, 8], 3),
        ([3, 3, 5, 6, 6, 6, 6, 7, 9], [0, 0, 0, 0, 0, 0, 1, 0, 1], [1, 2, 5, 6, 9], 0.5),
    ]
    results = [
        try_example(
            cheapest_threshold, np.add(scores, 0.5), np.array(y), np.add(thresholds, 0.5), cost
        )
        for scores, y, thresholds, cost in examples
    ]
    check_examples(
        results,
        [2.5, 4.5, 1.5, 9.5],
        {
            POSITION_FOR_VALUE: [0, 1, 0, 4],
            COST_FOR_THRESHOLD: [3, 4, 5, 1],
            MISS_COST_IGNORED: [2.5, 9.5, 8.5, 6.5],
            MISS_COST_OF_TEN: [2.5, 4.5, 1.5, 5.5],
            COSTS_SWAPPED: [9.5, 9.5, 8.5, 6.5],
            HIGHEST_TIED_THRESHOLD: [3.5, 4.5, 1.5, 9.5],
            TIE_FLAGGED: [2.5, 10.5, 3.5, 9.5],
            EQUAL_SCORE_NOT_MISSED: [5.5, 4.5, 3.5, 9.5],
            MOST_COSTLY: [9.5, 0.5, 6.5, 1.5],
            LAST_THRESHOLD: [10.5, 10.5, 8.5, 9.5],
        },
    )


@hidden
def test_unseen_scores(cheapest_threshold):
    cases = reference.cost_cases()
    check_examples(
        [cheapest_threshold(*case, unchanged=True) for case in cases],
        [reference.cheapest_threshold(*case) for case in cases],
        {RATES_FOR_COUNTS: [reference.cheapest_by_rates(*case) for case in cases]},
    )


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

right(
    """
    false, true = roc_points(scores, y, thresholds)
    costs = miss_cost * (1 - true) * np.sum(y == 1) + false * np.sum(y == 0)
    return thresholds[np.argmin(costs)]
    """,
    name="threshold-from-rates-times-counts",
)
ANSWER = """
costs = []
for t in thresholds:
    misses, alarms = np.sum(scores[y == 1] <= t), np.sum(scores[y == 0] > t)
    costs.append(miss_cost * misses + alarms)
return thresholds[np.argmin(costs)]
"""
right(
    ANSWER.replace("miss_cost * misses + alarms", "miss_cost * misses / len(y) + alarms / len(y)"),
    name="threshold-by-cost-per-row",
)
wrong(
    ANSWER.replace("miss_cost *", "10 *"),
    name="threshold-for-a-cost-of-ten",
    shows=MISS_COST_OF_TEN,
)
wrong(ANSWER.replace("argmin", "argmax"), name="threshold-most-costly", shows=MOST_COSTLY)
wrong(
    ANSWER.replace("<= t", "< t").replace("> t", ">= t"),
    name="threshold-at-or-above",
    shows=TIE_FLAGGED,
)
wrong(
    ANSWER.replace("<= t", "< t"),
    name="threshold-equal-score-not-counted",
    shows=EQUAL_SCORE_NOT_MISSED,
)
wrong(
    ANSWER.replace("thresholds[np.argmin(costs)]", "t"),
    name="threshold-of-the-loop",
    shows=LAST_THRESHOLD,
)
wrong(
    ANSWER.replace("thresholds[np.argmin(costs)]", "min(costs)"),
    name="threshold-returns-the-cost",
    shows=COST_FOR_THRESHOLD,
)
wrong(ANSWER.replace("(costs)", "(np.array(costs, dtype=int))"), name="threshold-costs-as-integers")
wrong(ANSWER.replace("scores[y ", "cv_scores[y_train "), name="threshold-of-the-training-rows")
mutant("flagged = scores >= thresholds[:, np.newaxis]", shows=TIE_FLAGGED)
mutant("return thresholds[np.argmax miss_cost * misses + false_alarms ]", shows=MOST_COSTLY)
