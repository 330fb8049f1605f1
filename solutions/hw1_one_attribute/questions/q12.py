"""Find the best threshold."""

import numpy as np
from checks import Mistake, hidden, mutant, public, right, wrong
from mistakes import NOTEBOOK_ARRAY_USED, NOTEBOOK_SIZES
from reference import best_thresholds, unseen_patients

POSITION_NOT_THRESHOLD = Mistake(
    "Returned a position instead of the threshold",
    "It is too low by 1, so it equals the best threshold's position in the list. Positions start "
    "at 0. Use that position to look up the threshold.",
)
THRESHOLD_ONE_TOO_HIGH = Mistake(
    "The threshold is too high by 1",
    "It is too high by 1. Check that a rating equal to the threshold is predicted benign, and how "
    "you turn a position into a threshold.",
)
SCORE_NOT_THRESHOLD = Mistake(
    "Returned the score instead of the threshold",
    "It is the number of patients that the best threshold classifies correctly. Return the "
    "threshold that has that score.",
)
ACCURACY_NOT_THRESHOLD = Mistake(
    "Returned the accuracy instead of the threshold",
    "It is the best accuracy. Return the threshold that has that accuracy.",
)
LAST_THRESHOLD = Mistake(
    "Always returns the last threshold",
    "It returns 9, the last threshold, for every example. After the loop, use the scores to pick "
    "one.",
)
FIRST_THRESHOLD = Mistake(
    "Always returns the first threshold",
    "It returns 1, the first threshold, for every example. Check that each threshold gets its own "
    "score, and that `return` comes after the loop.",
)
SAME_THRESHOLD = Mistake(
    "Always returns the same threshold",
    "It returns the same number for every example. Use the arguments `ratings` and `classes`, not "
    "the notebook's tables, and start any list of scores inside the function, so that each call "
    "gets a new one.",
)
WORST_THRESHOLD = Mistake(
    "Returned the worst threshold",
    "It is the threshold that classifies the fewest patients correctly. Check that each score is "
    "the number of correct predictions, and that you look for the largest one.",
)
END_MISSED = Mistake(
    "Missed the first or last threshold",
    "Here the best threshold is 1 or 9. Check that you try both of them. `np.arange` stops just "
    "before its end.",
)
OUTSIDE_1_TO_9 = Mistake(
    "Tried a threshold outside 1 to 9",
    "It is not one of the thresholds in the question. Try only the whole numbers from 1 to 9.",
)


@public
def test_examples(best_threshold):
    examples = [
        ([7, 2, 4, 10, 3, 6, 5, 2, 8, 2], [1, 0, 0, 1, 1, 0, 0, 0, 1, 0]),
        ([5, 3, 9, 2, 4, 8, 4, 5], [1, 0, 0, 0, 0, 1, 0, 1]),
        ([9, 10, 8], [0, 1, 0]),
        ([2, 1, 6], [1, 0, 1]),
        ([10, 9, 10, 3, 10], [0, 0, 1, 0, 0]),
        ([1, 2, 1, 7, 1], [1, 1, 0, 1, 1]),
    ]
    results = [
        best_threshold.example(*map(np.array, pair), raises=NOTEBOOK_SIZES, unchanged=True)
        for pair in examples
    ]
    found = [result.number() for result in results]
    # One wrong number can have many causes, so each hint rests on several examples.
    if len(set(found)) == 1:
        missed = results[1] if found[0] == 6 else results[0]
        missed.fail({1: FIRST_THRESHOLD, 9: LAST_THRESHOLD}.get(found[0], SAME_THRESHOLD))
    for mistake, pair in {
        POSITION_NOT_THRESHOLD: [5, 3],
        THRESHOLD_ONE_TOO_HIGH: [7, 5],
        SCORE_NOT_THRESHOLD: [9, 7],
        ACCURACY_NOT_THRESHOLD: [9 / 10, 7 / 8],
        WORST_THRESHOLD: [1, 1],
    }.items():
        results[0].require(not np.allclose(found[:2], pair), mistake)
    results[0].equals(6)
    results[1].equals(4)
    for result, best in zip(results[2:], [9, 1, 9, 1], strict=True):
        result.require(result.number() in range(1, 10), OUTSIDE_1_TO_9)
        result.require(result.number() == best, END_MISSED)


@hidden
def test_unseen_patients(best_threshold):
    for ratings, classes in unseen_patients():
        first, *tied = best_thresholds(ratings, classes)
        best_threshold(ratings, classes, unchanged=True).equals(first, also=tied)
    best_threshold.leaves_unchanged(ratings.astype(float), classes.astype(float))


right(
    """
    best, most = 0, -1
    for threshold in range(1, 10):
        right = count_equal(predict(ratings, threshold), classes)
        if right >= most:
            best, most = threshold, right
    return best
    """,
    name="last-tied-threshold",
)
right(
    "return min(range(1, 10), key=lambda t: np.sum((ratings > t) != classes))",
    name="fewest-mistakes",
)
right(
    """
    tried = Table().with_column("Threshold", np.arange(1, 10))
    scores = tried.apply(lambda t: np.mean(predict(ratings, t) == classes), "Threshold")
    return tried.with_column("Score", scores).sort("Score", descending=True).column(0).item(0)
    """,
    name="threshold-from-a-table",
)
wrong(
    """
    thresholds = np.arange(1, 10)
    scores = []
    for threshold in thresholds:
        scores.append(count_equal(predict(ratings, threshold), classes))
    return np.argmax(scores)
    """,
    name="argmax-returned",
    shows=POSITION_NOT_THRESHOLD,
)
wrong(
    """
    thresholds = np.arange(1, 10)
    scores = []
    for threshold in thresholds:
        scores.append(count_equal(predict(ratings, threshold), classes))
    return max(scores)
    """,
    name="best-score-returned",
    shows=SCORE_NOT_THRESHOLD,
)
wrong(
    """
    thresholds = np.arange(1, 10)
    scores = []
    for threshold in thresholds:
        scores.append(count_equal(predict(ratings, threshold), classes))
    return thresholds[np.argmin(scores)]
    """,
    name="argmin-for-argmax",
    shows=WORST_THRESHOLD,
)
wrong(
    """
    thresholds = np.arange(1, 10)
    scores = []
    for threshold in thresholds:
        scores.append(count_equal(predict(ratings, threshold), classes))
    return threshold
    """,
    name="loop-variable-returned",
    shows=LAST_THRESHOLD,
)
wrong(
    """
    thresholds = np.arange(1, 10)
    scores = []
    for threshold in thresholds:
        scores.append(np.sum((ratings >= threshold) == classes))
    return thresholds[np.argmax(scores)]
    """,
    name="at-least-inside-the-search",
    shows=THRESHOLD_ONE_TOO_HIGH,
)
wrong(
    """
    thresholds = np.arange(1, 9)
    scores = [count_equal(predict(ratings, t), classes) for t in thresholds]
    return thresholds[np.argmax(scores)]
    """,
    name="nine-never-tried",
    shows=END_MISSED,
)
wrong(
    """
    thresholds = np.arange(1, 11)
    scores = [count_equal(predict(ratings, t), classes) for t in thresholds]
    return thresholds[np.argmax(scores)]
    """,
    name="ten-tried-too",
    shows=OUTSIDE_1_TO_9,
)
wrong(
    """
    thresholds = np.arange(10)
    scores = [count_equal(predict(ratings, t), classes) for t in thresholds]
    return thresholds[np.argmax(scores)]
    """,
    name="zero-tried-too",
    shows=OUTSIDE_1_TO_9,
)
wrong(
    """
    thresholds = np.arange(1, 10)
    scores = [count_equal(predict(uniformity["Uniformity"], t), train["Class"]) for t in thresholds]
    return thresholds[np.argmax(scores)]
    """,
    name="threshold-of-the-notebooks-table",
    shows=SAME_THRESHOLD,
)
wrong(
    """
    scores = []
    def best_threshold(ratings, classes):
        for threshold in np.arange(1, 10):
            scores.append(count_equal(predict(ratings, threshold), classes))
        return np.argmax(scores) + 1
    """,
    name="scores-kept-between-calls",
    shows=SAME_THRESHOLD,
)
wrong(
    """
    thresholds = np.arange(1, 10)
    scores = []
    for threshold in thresholds:
        scores.append(count_equal(predict(ratings, threshold), classes))
        return thresholds[np.argmax(scores)]
    """,
    name="return-inside-the-search",
    shows=FIRST_THRESHOLD,
)
wrong(
    """
    scores = [count_equal(predict(ratings, t), classes) for t in range(1, 10)]
    best = 0
    while best < 8 and scores[best + 1] >= scores[best]:
        best += 1
    return best + 1
    """,
    name="search-stops-at-the-first-peak",
)
mutant("best = thresholds[np.argmin scores ]", shows=WORST_THRESHOLD)
wrong(
    """
    scores = [count_equal(predict(ratings, t), holdout_classes) for t in range(1, 10)]
    return np.argmax(scores) + 1
    """,
    name="threshold-for-the-notebooks-classes",
    shows=[NOTEBOOK_ARRAY_USED, "raised-error"],
)
wrong(
    """
    scores = [round(np.mean(predict(ratings, t) == classes), 2) for t in range(1, 10)]
    return np.argmax(scores) + 1
    """,
    name="scores-rounded-before-comparing",
)
