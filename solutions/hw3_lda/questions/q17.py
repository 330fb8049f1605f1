"""Scores and errors."""

import numpy as np
from checks import (
    Mistake,
    hidden,
    mutant,
    public,
    right,
    same_direction,
    same_value,
    wrong,
)
from linear import lda_rule
from mistakes import COUNTED_FROM_ZERO, RIGHT_ONES_LISTED
from reference import X_8, Y_8, misclassified, scale_of

CLASSES_FOR_SCORES = Mistake(
    "Gave classes instead of scores",
    "It holds classes. A score is the number that is compared with the threshold.",
)
THRESHOLD_SUBTRACTED = Mistake(
    "Subtracted the threshold",
    "The threshold has been subtracted from each score. Give the scores themselves.",
)
SCORES_RESCALED = Mistake(
    "Rescaled the scores",
    "They are the scores multiplied by one number. Use `w_8` as it is, without changing its "
    "length.",
)
NOT_THE_SCORES_OF_W_8 = Mistake(
    "The scores or their weights are wrong",
    "Each score should be the dot product of `w_8` with a row of `X_8`, in the order of the table. "
    "Check one on paper. If it agrees, check `w_8` itself.",
)
MASK_FOR_POINTS = Mistake(
    "Gave `True` and `False` instead of point numbers",
    "It has a `True` or `False`, or a 1 or 0, for every point. Give the `Point` numbers of only "
    "the misclassified ones.",
)
ERRORS_DO_NOT_FIT_SCORES = Mistake(
    "The errors do not match the scores",
    "Compare each score with `c_8` to get a class. Then compare that class with the true class. If "
    "that gives your list, check `c_8` itself.",
)


def points_in(answer):
    """The numbers in order, however they were collected."""
    if isinstance(answer.value, set):
        answer.value = list(answer.value)
    answer.value = np.sort(answer.array().ravel())
    return answer.value


@public
def test_errors_fit_the_scores(scores_8, misclassified_8, w_8, c_8, X_8):
    scores, c = scores_8.array(8), c_8.number()
    theirs = (X_8.array(8, 3) * w_8.array(3)).sum(axis=1)
    scores_8.require(not set(scores) <= {0, 1}, CLASSES_FOR_SCORES)
    if not same_value(scores, theirs):
        scores_8.avoids({THRESHOLD_SUBTRACTED: theirs - c})
        scores_8.avoids({SCORES_RESCALED: theirs}, same=same_direction)
        scores_8.fail(NOT_THE_SCORES_OF_W_8)

    points = points_in(misclassified_8)
    misclassified_8.require(len(points) != 8 or not set(points) <= {0, 1}, MASK_FOR_POINTS)
    is_astray = (scores > c) != np.repeat([0, 1], 4)
    numbers = np.arange(1, 9)
    if list(points) != list(numbers[is_astray]):
        misclassified_8.avoids(
            {COUNTED_FROM_ZERO: numbers[is_astray] - 1, RIGHT_ONES_LISTED: numbers[~is_astray]}
        )
        misclassified_8.fail(ERRORS_DO_NOT_FIT_SCORES)


@hidden
def test_scores(scores_8, w_8):
    w, _ = lda_rule(X_8, Y_8)
    scores_8.equals(X_8 @ w, also=[X_8 @ w * 6 / 8, lambda: X_8 @ w * scale_of(w_8, w)])


@hidden
def test_misclassified(misclassified_8):
    w, c = lda_rule(X_8, Y_8)
    points_in(misclassified_8)
    expected = misclassified(X_8 @ w > c)
    misclassified_8.equals(
        expected,
        mistakes={COUNTED_FROM_ZERO: expected - 1, RIGHT_ONES_LISTED: misclassified(X_8 @ w <= c)},
    )


right(
    """
    scores_8 = [1.7, 1.7, 1.4, 0.8, 2.8, 3.5, 0.6, 1.5]
    misclassified_8 = [8, 7]
    """,
    name="scores-and-errors-typed",
)
wrong(
    """
    scores_8 = X_8 @ w_8 - c_8
    misclassified_8 = np.flatnonzero((scores_8 > 0) != y_8) + 1
    """,
    name="scores-less-threshold",
    shows=THRESHOLD_SUBTRACTED,
)
wrong(
    """
    scores_8 = X_8 @ w_8
    misclassified_8 = np.where((scores_8 > c_8) != y_8)[0]
    """,
    name="positions-for-point-numbers",
    shows=COUNTED_FROM_ZERO,
)
wrong(
    """
    scores_8 = X_8 @ w_8
    misclassified_8 = np.arange(8)[classify(X_8, w_8, c_8) != y_8]
    misclassified_8
    """,
    name="blind-positions-from-arange",
    shows=COUNTED_FROM_ZERO,
)
wrong(
    """
    scores_8 = X_8 @ w_8
    misclassified_8 = [7]
    """,
    name="one-error-overlooked",
    shows=[ERRORS_DO_NOT_FIT_SCORES, "wrong-shape"],
)
wrong(
    """
    scores_8 = X_8 @ w_8 / np.linalg.norm(w_8)
    misclassified_8 = [7, 8]
    """,
    name="scores-of-unit-weights",
    shows=SCORES_RESCALED,
)
wrong(
    """
    scores_8 = X_8 @ w_8
    misclassified_8 = classify(X_8, w_8, c_8) != y_8
    """,
    name="mask-for-point-numbers",
    shows=[MASK_FOR_POINTS, "wrong-shape"],
)
wrong(
    """
    scores_8 = X_8 @ w_8
    misclassified_8 = eight.where(classify(X_8, w_8, c_8) == y_8).column("Point")
    """,
    name="right-points-listed",
    shows=RIGHT_ONES_LISTED,
)
wrong(
    """
    scores_8 = X_8 @ w_8
    misclassified_8 = eight.where((scores_8 > 0) != y_8).column("Point")
    """,
    name="scores-compared-with-zero",
    shows=[ERRORS_DO_NOT_FIT_SCORES, "wrong-shape"],
)
wrong(
    """
    scores_8 = np.sort(X_8 @ w_8)
    misclassified_8 = [7, 8]
    """,
    name="scores-sorted",
    shows=NOT_THE_SCORES_OF_W_8,
)

mutant(
    "misclassified_8 = eight.where classify X_8, w_8, c_8 == y_8 .column 'Point'",
    shows=RIGHT_ONES_LISTED,
)
