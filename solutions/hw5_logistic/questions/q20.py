"""Precision and recall."""

import numpy as np
import reference
from checks import Mistake, hidden, mutant, public, right, wrong

TIE_FLAGGED = Mistake(
    "Flagged a tie", "It flags a probability that equals the threshold. Read the tie rule."
)
ORDER_SWAPPED = Mistake(
    "Swapped precision and recall",
    "The two numbers are swapped. Check their order, and the denominator of each.",
)
THRESHOLD_IGNORED = Mistake(
    "Ignored the threshold", "These are the results for a threshold of 0.5."
)
LOW_ROWS_FLAGGED = Mistake(
    "Both numbers are 0",
    "Both are 0, as they would be for the rows below the threshold. Flag the rows above it.",
)
TRUE_NEGATIVES_COUNTED = Mistake(
    "Counted every correct prediction",
    "Its numerator also counts the rows of class 0 that are not flagged. Count only the rows that "
    "are both flagged and in class 1.",
)
SPECIFICITY_GIVEN = Mistake(
    "Gave specificity instead of precision",
    "The first number is the proportion of class 0 that is not flagged. Precision is about the "
    "flagged rows.",
)


@public
def test_example(precision_recall):
    p = np.array([0.9, 0.25, 0.4, 0.1, 0.7, 0.3, 0.6, 0.2, 0.12, 0.05, 0.15])
    y = np.array([1, 1, 0, 0, 1, 1, 0, 0, 0, 0, 0])
    precision_recall.example(p, y, 0.25, unchanged=True).equals(
        (3 / 5, 3 / 4),
        mistakes={
            TIE_FLAGGED: (4 / 6, 1),
            ORDER_SWAPPED: (3 / 4, 3 / 5),
            THRESHOLD_IGNORED: (2 / 3, 2 / 4),
            LOW_ROWS_FLAGGED: (0, 0),
            TRUE_NEGATIVES_COUNTED: (8 / 5, 8 / 4),
            SPECIFICITY_GIVEN: (5 / 7, 3 / 4),
        },
    )


@hidden
def test_unseen_probabilities(precision_recall):
    for problem in reference.unseen_flags():
        precision_recall(*problem, unchanged=True).equals(reference.precision_recall(*problem))


right("return np.mean(y[p > threshold]), np.mean(p[y == 1] > threshold)", name="two-means")
right(
    """
    hits = false_alarms = misses = 0
    for probability, actual in zip(p, y):
        if probability > threshold:
            hits += actual == 1
            false_alarms += actual == 0
        elif actual == 1:
            misses += 1
    return [hits / (hits + false_alarms), hits / (hits + misses)]
    """,
    name="counted-in-a-loop",
)
wrong(
    """
    flagged = p >= threshold
    found = np.sum(flagged & (y == 1))
    return found / np.sum(flagged), found / np.sum(y)
    """,
    name="flags-a-tie",
    shows=TIE_FLAGGED,
)
wrong(
    """
    flagged = p > 0.5
    found = np.sum(flagged & (y == 1))
    return found / np.sum(flagged), found / np.sum(y)
    """,
    name="flags-above-half",
    shows=THRESHOLD_IGNORED,
)
wrong(
    """
    flagged = p < threshold
    found = np.sum(flagged & (y == 1))
    return found / np.sum(flagged), found / np.sum(y)
    """,
    name="flags-the-low-rows",
    shows=LOW_ROWS_FLAGGED,
)
wrong(
    """
    flagged = p > threshold
    found = np.sum(flagged == y)
    return found / np.sum(flagged), found / np.sum(y)
    """,
    name="counts-every-match",
    shows=TRUE_NEGATIVES_COUNTED,
)
wrong(
    """
    flagged = p > threshold
    found = np.sum(flagged & (y == 1))
    return found / np.sum(y), found / np.sum(flagged)
    """,
    name="recall-first",
    shows=ORDER_SWAPPED,
)
wrong(
    """
    flagged = p > threshold
    found = np.sum(flagged & (y == 1))
    return np.mean(~flagged[y == 0]), found / np.sum(y)
    """,
    name="specificity-first",
    shows=SPECIFICITY_GIVEN,
)
wrong(
    """
    flagged = p > threshold
    found = np.sum(flagged & (y == 1))
    return found / len(y), found / np.sum(y)
    """,
    name="precision-out-of-all-rows",
)
wrong(
    """
    flagged = p > threshold
    found = np.sum(flagged & (y == 1))
    return found / np.sum(flagged)
    """,
    name="precision-alone",
    shows="wrong-kind",
)

mutant("flagged = p < threshold", shows=LOW_ROWS_FLAGGED)
mutant("flagged = p >= threshold", shows=TIE_FLAGGED)
