"""The best threshold."""

import numpy as np
from checks import Mistake, equivalent_mutant, hidden, public, right, wrong
from reference import best_thresholds, threshold_cases

SCORE_AS_THRESHOLD = Mistake(
    "Returned a score instead of a midpoint",
    "It is one of the scores. Every candidate lies halfway between two different scores, so "
    "remove the repeats first.",
)
POSITION_OR_ACCURACY = Mistake(
    "Returned a position or an accuracy",
    "It looks like the winner's position or its accuracy. Return the threshold itself.",
)
WORST_THRESHOLD = Mistake(
    "Chose the worst threshold",
    "It is the candidate with the fewest correct rows. Check what you count, and which side of "
    "the threshold is class 1.",
)
LARGEST_OF_THE_BEST = Mistake(
    "Chose the largest of the tied thresholds",
    "Several candidates are equally good, and it is the largest of them. Which one does the "
    "question ask for?",
)
LAST_GAP_MISSED = Mistake(
    "Skipped the last candidate",
    "The best candidate is between the two highest scores, and it was skipped. Is it in your list?",
)


@public
def test_example(best_threshold):
    scores, y = np.array([30, 10, 60, 20, 20, 50]), np.array([1, 0, 1, 0, 0, 1])
    best_threshold.example(scores, y).equals(
        25,
        mistakes={
            SCORE_AS_THRESHOLD: 20,
            POSITION_OR_ACCURACY: 1,
            WORST_THRESHOLD: 15,
        },
    )


@public
def test_equally_good(best_threshold):
    scores, y = np.array([8, 2, 6, 4]), np.array([1, 0, 0, 1])
    best_threshold.example(scores, y).equals(3, mistakes={LARGEST_OF_THE_BEST: 7})


@public
def test_last_gap(best_threshold):
    scores, y = np.array([1, 2, 4, 8]), np.array([0, 0, 0, 1])
    best_threshold.example(scores, y).equals(6, mistakes={LAST_GAP_MISSED: 3})


@hidden
def test_unseen_scores(best_threshold):
    for scores, y in threshold_cases():
        best = best_thresholds(scores, y)
        best_threshold(scores, y).equals(best[0], mistakes={LARGEST_OF_THE_BEST: best[-1]})


right(
    """
    values, best, most = sorted(set(scores)), None, -1
    for low, high in zip(values, values[1:]):
        t = low + (high - low) / 2
        right = np.sum((scores > t) == y)
        if right > most:
            best, most = t, right
    return best
    """,
    name="best-by-running-maximum",
)
right(
    """
    values = np.unique(scores)
    candidates = values[:-1] + np.diff(values) / 2
    return min(candidates, key=lambda t: np.sum((scores > t) != y))
    """,
    name="best-by-fewest-errors",
)
right(
    """
    distinct = np.unique(scores)
    candidates = []
    for i in np.arange(len(distinct) - 1):
        candidates.append((distinct[i] + distinct[i + 1]) / 2)
    # For each candidate, the number of rows that it classifies correctly.
    correct = []
    for t in candidates:
        correct.append(np.count_nonzero((scores > t) == y))
    return candidates[np.argmax(correct)]
    """,
    name="blind-best-by-two-loops",
)
wrong(
    """
    candidates = np.unique(scores)
    accuracies = [np.mean((scores > t) == y) for t in candidates]
    return candidates[np.argmax(accuracies)]
    """,
    name="best-among-the-scores",
    shows=SCORE_AS_THRESHOLD,
)
wrong(
    """
    values = np.sort(scores)
    candidates = (values[:-1] + values[1:]) / 2
    accuracies = [np.mean((scores > t) == y) for t in candidates]
    return candidates[np.argmax(accuracies)]
    """,
    name="best-with-repeats",
    shows=SCORE_AS_THRESHOLD,
)
wrong(
    """
    values = np.unique(scores)
    candidates = (values[:-1] + values[1:]) / 2
    accuracies = [np.mean((scores > t) == y) for t in candidates]
    return max(zip(accuracies, candidates))[1]
    """,
    name="best-keeps-the-last",
    shows=LARGEST_OF_THE_BEST,
)
wrong(
    """
    values = np.unique(scores)
    candidates = (values[:-1] + values[1:]) / 2
    accuracies = [np.mean((scores > t) == y) for t in candidates]
    return candidates[np.argmin(accuracies)]
    """,
    name="best-by-argmin",
    shows=WORST_THRESHOLD,
)
wrong(
    """
    values = np.unique(scores)
    candidates = [(values[i] + values[i + 1]) / 2 for i in range(len(values) - 2)]
    accuracies = [np.mean((scores > t) == y) for t in candidates]
    return candidates[np.argmax(accuracies)]
    """,
    name="best-stops-early",
    shows=LAST_GAP_MISSED,
)
wrong(
    """
    distinct = np.unique(scores)
    candidates = []
    for i in np.arange(len(distinct) - 1):
        candidates.append((distinct[i] + distinct[i + 1]) / 2)
    # For each candidate, the number of rows that it classifies correctly.
    correct = []
    for t in candidates:
        correct.append(np.count_nonzero((scores > t) == y))
    return np.argmax(correct)
    """,
    name="blind-best-position",
    shows=POSITION_OR_ACCURACY,
)
equivalent_mutant(
    "correct = [np.count_nonzero scores >= t == y for t in candidates]",
    because="A candidate lies strictly between two neighbouring scores, so no score equals it.",
)
