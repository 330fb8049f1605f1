"""Scores and errors."""

import numpy as np
from checks import (
    Answer,
    Mistake,
    hidden,
    public,
    right,
    usable,
    wrong,
)
from linear import lda_rule
from mistakes import COUNTED_FROM_ZERO, RIGHT_ONES_LISTED
from reference import X_8, Y_8, misclassified, their_classify

CLASSES_FOR_SCORES = Mistake(
    "Gave classes instead of scores",
    "It holds classes. A score is the number that is compared with the threshold.",
)
THRESHOLD_SUBTRACTED = Mistake(
    "Subtracted the threshold",
    "These values are centered on 0, as if the threshold had been subtracted. Give the scores "
    "themselves.",
)
ERRORS_DO_NOT_FIT_SCORES = Mistake(
    "The errors do not match the scores",
    "It does not agree with your `scores_8`. Compare each score with the threshold to get a "
    "class. Then compare that class with the true class.",
)


@public
def test_errors_fit_the_scores(scores_8, misclassified_8):
    scores = scores_8.array(8)
    scores_8.require(not set(scores) <= {0, 1}, CLASSES_FOR_SCORES)
    scores_8.require(abs(scores.sum()) > 1e-6 * abs(scores).sum(), THRESHOLD_SUBTRACTED)
    points = misclassified_8.choices(8, several=True)
    # With classes of one size, the threshold is the average score.
    astray = np.sign(scores - scores.mean()) == np.repeat([1, -1], 4)
    listed = np.array([point in points for point in range(1, 9)])
    misclassified_8.require(points != set(np.flatnonzero(astray)), COUNTED_FROM_ZERO)
    misclassified_8.require((listed == astray).any(), RIGHT_ONES_LISTED)
    misclassified_8.require((listed == astray).all(), ERRORS_DO_NOT_FIT_SCORES)


@hidden
def test_scores(scores_8, w_8):
    w, _ = lda_rule(X_8, Y_8)
    scores_8.proportional_to(X_8 @ w, follow={"w_8": lambda: X_8 @ usable(w_8, like=w)})


@hidden
def test_misclassified(misclassified_8, scores_8, w_8, c_8, classify):
    w, c = rule = lda_rule(X_8, Y_8)
    points = sorted(misclassified_8.choices(8, several=True))
    expected = misclassified(X_8 @ w > c)
    Answer(misclassified_8=points).equals(
        expected,
        follow={
            "w_8": lambda: misclassified(X_8 @ usable(w_8, like=w) > usable(c_8, like=c)),
            "scores_8": lambda: misclassified(usable(scores_8, like=X_8 @ w) > usable(c_8, like=c)),
            "classify": lambda: misclassified(
                their_classify(classify)(X_8, *usable((w_8.value, c_8.value), like=rule))
            ),
        },
        mistakes={
            COUNTED_FROM_ZERO: expected - 1,
            RIGHT_ONES_LISTED: misclassified(X_8 @ w <= c),
        },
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
    shows=ERRORS_DO_NOT_FIT_SCORES,
)
