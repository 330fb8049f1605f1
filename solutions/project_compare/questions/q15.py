"""The ROC curve."""

import numpy as np
import reference
from checks import Mistake, hidden, mutant, public, right, wrong
from mistakes import COUNTS_FOR_PROPORTIONS, NOTEBOOK_SIZE, TIE_FLAGGED, try_example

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
DIVIDED_BY_THE_OTHER_CLASS = Mistake(
    "Divided by the size of the other class",
    "Each count was divided by the number of rows in the other class. Divide by its own class's.",
)
THRESHOLDS_SORTED = Mistake(
    "Sorted the thresholds",
    "The rates are in increasing order of threshold. Keep the thresholds in the order given.",
)
LOW_SCORES_FLAGGED = Mistake(
    "Counted the rows that were not flagged",
    "Both rates count the rows that are not above the threshold. Count those above it.",
)
THRESHOLD_IGNORED = Mistake(
    "Used one threshold throughout",
    "The rates do not change with the threshold. Compare the scores with each threshold in turn.",
)


@public
def test_example(roc_points):
    scores, y = np.array([4, -2, 0, 7, -1, 1, 3, 5]), np.array([0, 0, 1, 1, 0, 0, 1, 0])
    result = try_example(roc_points, scores, y, np.array([3, -1, 6, 0]))
    alarms, found = np.array([2, 3, 0, 3]), np.array([1, 3, 1, 2])
    false, true = alarms / 5, found / 3
    result.avoids(
        {
            RATES_SWAPPED: (true, false),
            TIE_FLAGGED: ([0.4, 0.8, 0, 0.6], [2 / 3, 1, 1 / 3, 1]),
            DIVIDED_BY_ALL_ROWS: (alarms / 8, found / 8),
            DIVIDED_BY_FLAGGED_ROWS: (alarms / (alarms + found), found / (alarms + found)),
            DIVIDED_BY_THE_OTHER_CLASS: (alarms / 3, found / 5),
            COUNTS_FOR_PROPORTIONS: (alarms, found),
            SPECIFICITY_RETURNED: (1 - false, true),
            LOW_SCORES_FLAGGED: (1 - false, 1 - true),
            THRESHOLDS_SORTED: (false[[1, 3, 0, 2]], true[[1, 3, 0, 2]]),
            THRESHOLD_IGNORED: ([0.6] * 4, [2 / 3] * 4),
        }
    )
    result.equals((false, true))


@hidden
def test_unseen_scores(roc_points):
    for case in reference.roc_cases():
        roc_points(*case, unchanged=True).equals(reference.roc_points(*case))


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

ANSWER = """
false, true = [], []
for threshold in thresholds:
    flagged = scores > threshold
    false.append(np.sum(flagged[y == 0]) / np.sum(y == 0))
    true.append(np.sum(flagged[y == 1]) / np.sum(y == 1))
return np.array(false), np.array(true)
"""
wrong(
    ANSWER.replace("in thresholds", "in sorted(thresholds)"),
    name="roc-sorts-the-thresholds",
    shows=THRESHOLDS_SORTED,
)
wrong(ANSWER.replace("> threshold", "> 0"), name="roc-always-at-zero", shows=THRESHOLD_IGNORED)
wrong(
    ANSWER.replace("> threshold", "<= threshold"),
    name="roc-flags-low-scores",
    shows=LOW_SCORES_FLAGGED,
)
wrong(
    ANSWER.replace("sum(y == 0)", "sum(flagged)").replace("sum(y == 1)", "sum(flagged)"),
    name="roc-over-flagged-rows",
    shows=[DIVIDED_BY_FLAGGED_ROWS, "not-finite"],
)
wrong(
    ANSWER.replace("sum(y == 0)", "sum(y)").replace("sum(y == 1)", "sum(1 - y)"),
    name="roc-over-the-other-class",
    shows=DIVIDED_BY_THE_OTHER_CLASS,
)
wrong(
    ANSWER.replace("np.array(true)", "np.array(true, dtype=thresholds.dtype)"),
    name="roc-in-the-type-of-the-thresholds",
)
wrong(
    ANSWER.replace("scores >", "cv_scores >"),
    name="roc-of-the-training-scores",
    shows=[NOTEBOOK_SIZE, "raised-error"],
)
mutant("flagged = scores >= threshold", shows=TIE_FLAGGED)
