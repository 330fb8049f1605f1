"""The mean classifier as a linear rule."""

import linear
import numpy as np
from checks import (
    Mistake,
    hidden,
    mutant,
    public,
    right,
    wrong,
)
from common_mistakes import ARGUMENTS_IGNORED, TWO_FEATURES_ASSUMED, example_of, failing_as
from mistakes import (
    MIDPOINT_NOT_HALVED,
    THRESHOLD_AT_OVERALL_MEAN,
    THRESHOLD_FOR_OTHER_WEIGHTS,
    THRESHOLD_IS_AN_ARRAY,
    THRESHOLD_OFF_THE_MIDPOINT,
    WEIGHTS_ALL_ZERO,
    WEIGHTS_REVERSED,
    X_30,
    Y_30,
    check_rule,
)
from reference import unequal_groups

HALF_THE_GAP_FOR_MIDPOINT = Mistake(
    "Used half the difference instead of the midpoint",
    "`c` is the score of half the difference between the means. That is not the same as the point "
    "halfway between them.",
)
SIGNS_OF_WEIGHTS_LOST = Mistake(
    "Lost the signs of the weights",
    "A weight that should be negative is positive. Keep the sign of each difference.",
)


@public
def test_examples(mean_rule):
    X = np.array([[7, 4], [1, 8], [4, 1], [2, 4], [8, 3], [6, 9], [3, 6]], dtype=float)
    y = np.array([1, 0, 1, 0, 1, 0, 1])
    with example_of(mean_rule, X, y, usual=(X_30, Y_30)) as result:
        mistakes = {
            MIDPOINT_NOT_HALVED: ([2.5, -3.5], -15.5),
            THRESHOLD_AT_OVERALL_MEAN: ([2.5, -3.5], -6.4285714),
            HALF_THE_GAP_FOR_MIDPOINT: ([2.5, -3.5], 9.25),
            THRESHOLD_FOR_OTHER_WEIGHTS: ([0.58123819, -0.81373347], -7.75),
            SIGNS_OF_WEIGHTS_LOST: ([2.5, 3.5], 29),
        }
        check_rule(result, [2.5, -3.5], -7.75, mistakes)
    with failing_as(TWO_FEATURES_ASSUMED):
        result = mean_rule.example(np.column_stack([X, [2, 6, 5, 3, 9, 3, 2]]), y)
        result.proportional_to(([2.5, -3.5, 0.5], -5.625))


@hidden
def test_unseen_groups(mean_rule):
    for X, y in unequal_groups():
        mean_rule(X, y, unchanged=True).proportional_to(linear.mean_rule(X, y))


right(
    """
    m0, m1 = class_means(X, y)
    return m1 - m0, (np.dot(m1, m1) - np.dot(m0, m0)) / 2
    """,
    name="threshold-from-squared-lengths",
)
right(
    """
    m0, m1 = class_means(X, y)
    return [2 * (m1 - m0), m1 @ m1 - m0 @ m0]
    """,
    name="mean-rule-doubled",
)
right(
    """
    means = class_means(X, y)
    w = means[1] - means[0]
    c = np.dot(w, (means[0] + means[1]) / 2)
    return w, c
    """,
    name="blind-mean-rule-with-dot",
)
wrong(
    """
    m0, m1 = class_means(X, y)
    return m0 - m1, (m0 - m1) @ (m0 + m1) / 2
    """,
    name="mean-rule-reversed",
    shows=[WEIGHTS_REVERSED, "wrong-sign"],
)
wrong(
    """
    m0, m1 = class_means(X, y)
    return m1 - m0, (m1 - m0) @ (m0 + m1)
    """,
    name="mean-rule-not-halved",
    shows=MIDPOINT_NOT_HALVED,
)
wrong(
    """
    m0, m1 = class_means(X, y)
    return m1 - m0, (m1 - m0) @ X.mean(axis=0)
    """,
    name="mean-rule-through-overall-mean",
    shows=THRESHOLD_AT_OVERALL_MEAN,
)
wrong(
    """
    m0, m1 = class_means(X, y)
    w = m1 - m0
    return w, w @ w / 2
    """,
    name="mean-rule-half-the-gap",
    shows=HALF_THE_GAP_FOR_MIDPOINT,
)
wrong(
    """
    m0, m1 = class_means(X, y)
    return m1 - m0, (m1 - m0) * (m0 + m1) / 2
    """,
    name="threshold-with-star",
    shows=[THRESHOLD_IS_AN_ARRAY, "wrong-shape"],
)
wrong(
    """
    m0, m1 = class_means(X, y)
    return m1 - m0, (m1 - m0) @ (m0 + m1 / 2)
    """,
    name="mean-rule-halves-one-mean",
    shows=THRESHOLD_OFF_THE_MIDPOINT,
)
wrong(
    """
    m0, m1 = class_means(X, y)
    return m1 - m0, (m1 - m0) @ ((m0 + m1) // 2)
    """,
    name="mean-rule-floors-the-midpoint",
    shows=THRESHOLD_OFF_THE_MIDPOINT,
)
wrong(
    """
    m0, m1 = class_means(X, y)
    return m1 - m0, (m0 + m1) / 2
    """,
    name="midpoint-for-threshold",
    shows=[THRESHOLD_IS_AN_ARRAY, "wrong-shape"],
)
wrong(
    """
    m0, m1 = class_means(X, y)
    return (m1 - m0) / np.linalg.norm(m1 - m0), (m1 - m0) @ (m0 + m1) / 2
    """,
    name="mean-rule-scales-only-w",
    shows=THRESHOLD_FOR_OTHER_WEIGHTS,
)
wrong(
    """
    m0, m1 = class_means(X, y)
    return m1 - m1, 0
    """,
    name="mean-rule-one-mean-twice",
    shows=WEIGHTS_ALL_ZERO,
)
wrong(
    """
    m0, m1 = class_means(X, y)
    return abs(m1 - m0), abs(m1 - m0) @ (m0 + m1) / 2
    """,
    name="mean-rule-absolute-gap",
    shows=SIGNS_OF_WEIGHTS_LOST,
)
wrong(
    """
    m0, m1 = class_means(X_sim, y_sim)
    return m1 - m0, (m1 - m0) @ (m0 + m1) / 2
    """,
    name="mean-rule-of-x-sim",
    shows=[ARGUMENTS_IGNORED, "wrong-shape"],
)
wrong(
    """
    m0, m1 = class_means(X, y)
    w, middle = m1 - m0, (m0 + m1) / 2
    return w, w[0] * middle[0] + w[1] * middle[1]
    """,
    name="mean-rule-two-terms",
    shows=TWO_FEATURES_ASSUMED,
)

mutant("c = w @ means[0] + means[1] / 3", shows=THRESHOLD_OFF_THE_MIDPOINT)
mutant("w = means[0] - means[0]", shows=WEIGHTS_ALL_ZERO)
mutant("w = means[1] - means[1]", shows=WEIGHTS_ALL_ZERO)
mutant("c = w @ means[0] - means[1] / 2", shows=THRESHOLD_OFF_THE_MIDPOINT)
mutant("c = w @ means[1] + means[1] / 2", shows=THRESHOLD_OFF_THE_MIDPOINT)
mutant("c = w @ means[0] + means[0] / 2", shows=THRESHOLD_OFF_THE_MIDPOINT)
wrong(
    """
    means = class_means(X, y)
    w = means[1] - means[0]
    for j in range(len(w)):
        c = w[j] * (means[0][j] + means[1][j]) / 2
    return w, c
    """,
    name="blind-threshold-of-the-last-feature",
    shows=THRESHOLD_OFF_THE_MIDPOINT,
)
