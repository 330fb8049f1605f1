"""The mean classifier as a linear rule."""

import linear
import numpy as np
from checks import Mistake, hidden, public, right, wrong
from mistakes import (
    MIDPOINT_NOT_HALVED,
    THRESHOLD_AT_OVERALL_MEAN,
    THRESHOLD_FOR_OTHER_WEIGHTS,
    THRESHOLD_IS_AN_ARRAY,
)
from reference import rule_from, their_means, unequal_groups

HALF_THE_GAP_FOR_MIDPOINT = Mistake(
    "Used half the difference instead of the midpoint",
    "`c` is the score of half the difference between the means. That is not the same as the point "
    "halfway between them.",
)


@public
def test_example(mean_rule):
    X = np.array([[0.0, 1], [3, 2], [2, 1], [4, 5], [5, 2]])
    result = mean_rule.example(X, np.array([0, 1, 0, 1, 1]))
    w, c = result.parts("w", "c")
    w.array(2)
    c.require(c.array().size == 1, THRESHOLD_IS_AN_ARRAY)
    result.proportional_to(
        ([3, 2], 11.5),
        mistakes={
            MIDPOINT_NOT_HALVED: ([3, 2], 23),
            THRESHOLD_AT_OVERALL_MEAN: ([3, 2], 12.8),
            HALF_THE_GAP_FOR_MIDPOINT: ([3, 2], 6.5),
            THRESHOLD_FOR_OTHER_WEIGHTS: ([0.8320503, 0.5547002], 11.5),
        },
    )


@hidden
def test_unseen_groups(mean_rule, class_means):
    for X, y in unequal_groups():
        identity = np.eye(X.shape[1])
        mean_rule(X, y).proportional_to(
            linear.mean_rule(X, y),
            follow={"class_means": lambda: rule_from(their_means(class_means, X, y), identity)},
        )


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
    shows="wrong-sign",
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
    shows=THRESHOLD_IS_AN_ARRAY,
    also_loses=["q09", "q21"],
)
