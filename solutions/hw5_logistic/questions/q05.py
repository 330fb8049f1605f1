"""The perceptron."""

import numpy as np
import reference
from checks import Mistake, hidden, mutant, public, right, wrong
from common_mistakes import SHAPE_ERRORS, TWO_FEATURES_ASSUMED, example_of
from mistakes import (
    BIAS_NEVER_UPDATED,
    CLASSES_FOR_TARGETS,
    LATER_TIE_SKIPPED,
    SHAPES_CLASH,
    UPDATED_AT_EVERY_ROW,
    WHOLE_A,
    WHOLE_Y,
    check_one_feature,
    made_up,
)

PASSES_IGNORED = Mistake(
    "The number of passes has no effect",
    "It gives the same weights for 1 pass and for 2, although the second pass should change them. "
    "Make `passes` passes, carry the weights from each to the next, and return after both loops.",
)
RAN_UNTIL_NO_MISTAKES = Mistake(
    "Kept going until there were no mistakes",
    "Asked for 1 pass or for 2, it goes on until every point is right. Count every pass, and stop "
    "after `passes` of them. A loop that waits for no mistakes never ends on some data.",
)
EXTRA_PASS = Mistake("Made one pass too many", "These are the weights after one more pass.")
PASS_MISSING = Mistake("Made one pass too few", "These are the weights after one pass fewer.")
MARGINS_OUT_OF_DATE = Mistake(
    "Judged a whole pass with the same weights",
    "It matches finding all the margins at the start of a pass. Find each one when you visit its "
    "row, because an update changes the later margins.",
)
NO_PROGRESS = Mistake(
    "The weights end at 0",
    "Every weight is 0 at the end. Check that a margin of exactly 0 causes an update, and that the "
    "update is stored in the weights that you return.",
)


@public
def test_examples(perceptron):
    # Separable data come first, so that a loop that waits for no mistakes cannot hang the check.
    rows, classes = (
        np.array([[1, 0, 0.5], [1, 1, 1], [1, 0.5, -3], [1, 1, 0], [1, 1, 1.5]]),
        np.array([1, 0, 1, 0, 0]),
    )
    raises = dict.fromkeys(SHAPE_ERRORS, SHAPES_CLASH)
    with example_of(perceptron, rows, classes, 2, usual=(*made_up(30), 2), raises=raises) as result:
        weights = result.array(3)
        result.require(weights.any(), NO_PROGRESS)
        result.avoids({CLASSES_FOR_TARGETS: [2, 0.5, -2.5], UPDATED_AT_EVERY_ROW: [-2, -5, -10]})
        if np.array_equal(weights, perceptron(rows, classes, 1).array(3)):
            result.avoids({RAN_UNTIL_NO_MISTAKES: [1, -2, -0.5], PASSES_IGNORED: rows[0]})
            result.avoids({PASSES_IGNORED: [0, -1, -0.5]})
        result.equals(
            [0, -2, -1],
            mistakes={
                EXTRA_PASS: [1, -2, -0.5],
                PASS_MISSING: [0, -1, -0.5],
                LATER_TIE_SKIPPED: [1, -1, 0],
                BIAS_NEVER_UPDATED: [0, -0.5, -3],
                MARGINS_OUT_OF_DATE: [0, -2.5, -4.5],
            },
        )
    check_one_feature(perceptron, (WHOLE_A, WHOLE_Y, 3), [1, 2])


@hidden
def test_unseen_points(perceptron):
    for problem in reference.unseen_passes():
        perceptron(*problem, unchanged=True).equals(reference.perceptron(*problem))


right(
    """
    w = np.zeros(len(A[0]))
    for p in range(passes):
        for i in range(len(y)):
            if margins(w, A, y)[i] <= 0:
                w += A[i] if y[i] == 1 else -A[i]
    return w
    """,
    name="perceptron-with-margins",
)
right(
    """
    w, done, changed = np.zeros(A.shape[1]), 0, True
    while changed and done < passes:
        done, changed = done + 1, False
        for a, t in zip(A, 2 * y - 1):
            if not t * a.dot(w) > 0:
                w, changed = w + t * a, True
    return w
    """,
    name="perceptron-stops-when-finished",
)
right(
    """
    w = [0] * A.shape[1]
    for visit in range(passes * len(A)):
        a, t = A[visit % len(A)], (-1, 1)[y[visit % len(A)]]
        if t * sum(u * v for u, v in zip(w, a)) <= 0:
            w = [u + t * v for u, v in zip(w, a)]
    return w
    """,
    name="perceptron-in-lists",
)
wrong(
    """
    w = np.zeros(A.shape[1])
    while ((2 * y - 1) * (A @ w) <= 0).any():
        for a, t in zip(A, 2 * y - 1):
            if t * (w @ a) <= 0:
                w = w + t * a
    return w
    """,
    name="perceptron-until-no-mistakes",
    shows=RAN_UNTIL_NO_MISTAKES,
)
wrong(
    """
    w = np.zeros(A.shape[1])
    for _ in range(1, passes):
        for a, t in zip(A, 2 * y - 1):
            if t * (w @ a) <= 0:
                w = w + t * a
    return w
    """,
    name="perceptron-counts-from-one",
    shows=PASS_MISSING,
)
wrong(
    """
    w = np.zeros(A.shape[1])
    for _ in range(passes + 1):
        for a, t in zip(A, 2 * y - 1):
            if t * (w @ a) <= 0:
                w = w + t * a
    return w
    """,
    name="perceptron-one-more-pass",
    shows=EXTRA_PASS,
)
wrong(
    """
    w = np.zeros(A.shape[1])
    for _ in range(passes):
        for a, t in zip(A, y):
            if t * (w @ a) <= 0:
                w = w + t * a
    return w
    """,
    name="perceptron-with-classes",
    shows=CLASSES_FOR_TARGETS,
)
wrong(
    """
    w = np.zeros(A.shape[1])
    for _ in range(passes):
        for a, t in zip(A, 2 * y - 1):
            if t * (w @ a) < 0:
                w = w + t * a
    return w
    """,
    name="perceptron-strictly-below",
    shows=NO_PROGRESS,
)
wrong(
    """
    w = np.zeros(A.shape[1])
    for _ in range(passes):
        for a, t in zip(A, 2 * y - 1):
            if t * (w @ a) < 0 or not w.any():
                w = w + t * a
    return w
    """,
    name="perceptron-only-the-first-tie",
    shows=LATER_TIE_SKIPPED,
)
wrong(
    """
    w = np.zeros(A.shape[1])
    for _ in range(passes):
        for a, t in zip(A, 2 * y - 1):
            if True:
                w = w + t * a
    return w
    """,
    name="perceptron-always-updates",
    shows=UPDATED_AT_EVERY_ROW,
)
wrong(
    """
    w = np.zeros(A.shape[1])
    for _ in range(passes):
        for a, t in zip(A, 2 * y - 1):
            if (w @ a > 0) != (t > 0):
                w = w + t * a
    return w
    """,
    name="perceptron-compares-predictions",
    shows=LATER_TIE_SKIPPED,
)
wrong(
    """
    w = np.zeros(A.shape[1])
    for _ in range(passes):
        for a, t in zip(A, 2 * y - 1):
            if t * (w @ a) <= 0:
                w[1:] += t * a[1:]
    return w
    """,
    name="perceptron-without-bias",
    shows=BIAS_NEVER_UPDATED,
)
wrong(
    """
    w = np.zeros(A.shape[1])
    for _ in range(passes):
        for a, t in zip(A, 2 * y - 1):
            if t * (w @ a) <= 0:
                w + t * a
    return w
    """,
    name="perceptron-update-not-stored",
    shows=NO_PROGRESS,
)
wrong(
    """
    w = np.zeros(A.shape[1])
    for _ in range(passes):
        for a, t in zip(A, 2 * y - 1):
            if t * (w @ a) <= 0:
                return w + t * a
    return w
    """,
    name="perceptron-returns-in-the-loop",
    shows=PASSES_IGNORED,
)
wrong(
    """
    w = np.zeros(A.shape[1])
    for _ in range(passes):
        for a, t in zip(A, 2 * y - 1):
            if t * (w @ a) <= 0:
                w = w + 0.1 * t * a
    return w
    """,
    name="perceptron-with-a-learning-rate",
)
wrong(
    """
    w = np.zeros(3)
    for _ in range(passes):
        for a, t in zip(A, 2 * y - 1):
            if t * (w @ a) <= 0:
                w = w + t * a
    return w
    """,
    name="perceptron-of-three-weights",
    shows=[TWO_FEATURES_ASSUMED, "raised-error"],
)
wrong(
    """
    w = np.zeros(len(A))
    for _ in range(passes):
        for a, t in zip(A, 2 * y - 1):
            if t * (w @ a) <= 0:
                w = w + t * a
    return w
    """,
    name="perceptron-weight-for-each-row",
    shows=[SHAPES_CLASH, "raised-error"],
)
wrong(
    """
    w = np.zeros(A.shape[1])
    for _ in range(passes):
        for a, t, m in zip(A, 2 * y - 1, margins(w, A, y)):
            if m <= 0:
                w = w + t * a
    return w
    """,
    name="perceptron-margins-once-a-pass",
    shows=MARGINS_OUT_OF_DATE,
)
wrong(
    """
    for _ in range(passes):
        w = np.zeros(A.shape[1])
        for a, t in zip(A, 2 * y - 1):
            if t * (w @ a) <= 0:
                w = w + t * a
    return w
    """,
    name="perceptron-restarts-each-pass",
    shows=PASSES_IGNORED,
)
wrong(
    """
    w = np.zeros(A.shape[1]); done = 0
    while done < passes:
        for a, t in zip(A, 2 * y - 1):
            if t * (a @ w) <= 0:
                w += t * a
        if np.all(margins(w, A, y) > 0):
            done += 1
    return w
    """,
    name="blind-perceptron-counts-only-clean-passes",
    shows=RAN_UNTIL_NO_MISTAKES,
)

mutant("w = np.zeros A.shape[0]", shows=SHAPES_CLASH)
