"""Find the best threshold."""

import numpy as np
from checks import Mistake, hidden, public, right, wrong
from reference import nearest_best_threshold, unseen_patients, with_own

POSITION_NOT_THRESHOLD = Mistake(
    "Returned a position instead of the threshold",
    "It is too low by 1, so it equals the best threshold's position in the list. Positions start "
    "at 0. Use that position to look up the threshold.",
)
THRESHOLD_ONE_TOO_HIGH = Mistake(
    "The threshold is too high by 1",
    "It is too high by 1. Check that q08 passes, because a rating equal to the threshold is "
    "predicted benign.",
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
FIRST_OR_WORST_THRESHOLD = Mistake(
    "Returned the first or worst threshold",
    "It is the first threshold, which is the worst one here. Check that q08 and q09 pass, that "
    "you look for the largest score, and that `return` comes after the loop.",
)
LAST_THRESHOLD = Mistake(
    "Returned the last threshold",
    "It is the last threshold that the loop tried. After the loop, use the scores to pick one.",
)


@public
def test_examples(best_threshold):
    ratings, classes = np.array([1, 2, 4, 4, 5, 5, 7, 10]), np.array([0, 0, 0, 0, 1, 1, 0, 1])
    best_threshold.example(ratings, classes).equals(
        4,
        mistakes={
            POSITION_NOT_THRESHOLD: 3,
            THRESHOLD_ONE_TOO_HIGH: 5,
            SCORE_NOT_THRESHOLD: 7,
            ACCURACY_NOT_THRESHOLD: 0.875,
            FIRST_OR_WORST_THRESHOLD: 1,
            LAST_THRESHOLD: 9,
        },
    )
    best_threshold.example(np.array([9, 10, 8]), np.array([0, 1, 0])).equals(9)
    best_threshold.example(np.array([2, 1, 6]), np.array([1, 0, 1])).equals(1)


@hidden
def test_unseen_patients(best_threshold, predict, count_equal):
    for ratings, classes in unseen_patients():
        result = best_threshold(ratings, classes)
        case = ratings, classes, result.number()
        result.equals(
            nearest_best_threshold(*case),
            follow=with_own(
                nearest_best_threshold, *case, predict=predict, count_equal=count_equal
            ),
        )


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
    also_loses=["q14"],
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
    shows=FIRST_OR_WORST_THRESHOLD,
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
    also_loses=["q13"],
    may_lose=["q14"],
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
