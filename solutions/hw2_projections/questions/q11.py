"""The best threshold."""

import numpy as np
from checks import Mistake, equivalent_mutant, hidden, mutant, public, right, wrong
from reference import best_thresholds, threshold_cases

SCORE_AS_THRESHOLD = Mistake(
    "Returned a score instead of a midpoint",
    "It is one of the scores. Every candidate lies halfway between two neighboring scores that "
    "are different, so remove the repeats before you find the midpoints.",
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
    "Missed the last candidate",
    "The best candidate is between the two highest scores. Is it in your list?",
)
POSITION_OR_ACCURACY = Mistake(
    "Returned a position, a count or an accuracy",
    "It is the winner's position, its number of correct rows or its accuracy. Return the "
    "threshold itself.",
)
MIDPOINT_CUT_OFF = Mistake(
    "Lost the decimals",
    "It is the best midpoint without its decimals. `//` removes them, and so does storing a "
    "midpoint in an array of integers.",
)
FIRST_CANDIDATE = Mistake(
    "Returned the first candidate",
    "It is the first candidate, which is not the best one. Check that each candidate gets its own "
    "count, and that `return` comes after any loop.",
)
LAST_CANDIDATE = Mistake(
    "Returned the last candidate",
    "It is the last candidate, which is not the best one. After any loop, use the counts to pick "
    "one.",
)
OUTSIDE_THE_SCORES = Mistake(
    "Returned a value that is not between two scores",
    "It is not between the lowest score and the highest. Try only the midpoints between "
    "neighboring scores.",
)
FIRST_GAP_MISSED = Mistake(
    "Missed the first candidate",
    "The best candidate is between the two lowest scores. Is it in your list?",
)
NOTEBOOK_ARRAY_USED = Mistake(
    "Used an array from the notebook",
    "It uses an array with one value for each training row, such as `y_train`. Use only the "
    "arguments `scores` and `y`.",
)


@public
def test_examples(best_threshold):
    scores, y = np.array([31, 10, 52, 20, 45, 13, 20, 40]), np.array([1, 0, 1, 0, 0, 1, 0, 1])
    raises = {"ValueError: (379,)": NOTEBOOK_ARRAY_USED}
    result = best_threshold.example(scores, y, raises=raises, unchanged=True)
    result.require(result.number() not in scores, SCORE_AS_THRESHOLD)
    result.require(result.number() not in (2, 6, 0.75), POSITION_OR_ACCURACY)
    result.equals(
        25.5,
        mistakes={
            MIDPOINT_CUT_OFF: 25,
            WORST_THRESHOLD: 16.5,
            FIRST_CANDIDATE: 11.5,
            LAST_CANDIDATE: 48.5,
        },
    )
    scores, y = np.array([7, 3, 12, 4]), np.array([1, 0, 1, 1])
    best_threshold.example(scores, y).equals(3.5, mistakes={FIRST_GAP_MISSED: 5.5})
    scores, y = np.array([8, 2, 6, 4, 11]), np.array([1, 0, 0, 1, 1])
    best_threshold.example(scores, y).equals(3, mistakes={LARGEST_OF_THE_BEST: 7})
    scores, y = np.array([0.5, -2.25, 4, -1]), np.array([0, 0, 1, 0])
    best_threshold.example(scores, y).equals(2.25, mistakes={LAST_GAP_MISSED: -0.25})
    for y, best in [([1, 1, 0, 1, 1], 3), ([0, 0, 1, 0, 0], 5)]:
        result = best_threshold.example(np.array([2, 4, 6, 10, 12]), np.array(y))
        result.require(2 < result.number() < 12, OUTSIDE_THE_SCORES)
        result.equals(best)


@hidden
def test_unseen_scores(best_threshold):
    for scores, y in threshold_cases():
        best_threshold(scores, y, unchanged=True).equals(best_thresholds(scores, y)[0])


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
wrong(
    """
    values = np.unique(scores)
    candidates = (values[:-1] + values[1:]) // 2
    correct = [np.sum((scores > t) == y) for t in candidates]
    return candidates[np.argmax(correct)]
    """,
    name="midpoints-by-floor-division",
    shows=MIDPOINT_CUT_OFF,
)
wrong(
    """
    values = np.unique(scores)
    candidates = (values[:-1] + values[1:]) / 2
    correct = [np.sum((scores > t) == y) for t in candidates]
    return values[np.argmax(correct)]
    """,
    name="best-looked-up-in-the-scores",
    shows=SCORE_AS_THRESHOLD,
)
wrong(
    """
    values = np.unique(scores)
    candidates = (values[:-1] + values[1:]) / 2
    correct = [np.sum((scores > t) == y) for t in candidates]
    return max(correct)
    """,
    name="best-count-returned",
    shows=POSITION_OR_ACCURACY,
)
wrong(
    """
    values = np.unique(scores)
    candidates = np.append(values[0] - 1, (values[:-1] + values[1:]) / 2)
    correct = [np.sum((scores > t) == y) for t in candidates]
    return candidates[np.argmax(correct)]
    """,
    name="candidate-below-every-score",
    shows=OUTSIDE_THE_SCORES,
)
wrong(
    """
    scores.sort()
    values = np.unique(scores)
    candidates = (values[:-1] + values[1:]) / 2
    correct = [np.sum((scores > t) == y) for t in candidates]
    return candidates[np.argmax(correct)]
    """,
    name="scores-sorted-in-place",
    shows="changed-argument",
)
wrong(
    """
    scores = np.sort(scores)
    values = np.unique(scores)
    candidates = (values[:-1] + values[1:]) / 2
    correct = [np.sum((scores > t) == y) for t in candidates]
    return candidates[np.argmax(correct)]
    """,
    name="scores-sorted-without-their-classes",
)
wrong(
    """
    values = np.unique(scores)
    correct = []
    for t in (values[:-1] + values[1:]) / 2:
        correct.append(np.sum((scores > t) == y))
    return t
    """,
    name="last-candidate-returned",
    shows=LAST_CANDIDATE,
)
wrong(
    """
    values = np.unique(scores)
    candidates = (values[1:-1] + values[2:]) / 2
    return candidates[np.argmax([np.sum((scores > t) == y) for t in candidates])]
    """,
    name="best-starts-late",
    shows=FIRST_GAP_MISSED,
)
wrong(
    """
    values = np.unique(scores)
    candidates = (values[:-1] + values[1:]) / 2
    return candidates[np.argmax([np.sum((scores > t) == y_train) for t in candidates])]
    """,
    name="best-for-y-train",
    shows=[NOTEBOOK_ARRAY_USED, "raised-error"],
)
equivalent_mutant(
    "correct = [np.count_nonzero scores >= t == y for t in candidates]",
    because="A candidate lies strictly between two neighboring scores, so no score equals it.",
)
mutant("correct = [np.count_nonzero scores < t == y for t in candidates]", shows=WORST_THRESHOLD)
mutant("correct = [np.count_nonzero scores > t != y for t in candidates]", shows=WORST_THRESHOLD)
mutant("return candidates[np.argmin correct ]", shows=WORST_THRESHOLD)
