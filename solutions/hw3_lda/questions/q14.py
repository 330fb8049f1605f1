"""LDA's weights."""

import linear
import numpy as np
from checks import Mistake, hidden, public, right, wrong
from mistakes import (
    COVARIANCE_IGNORED,
    COVARIANCE_NOT_INVERTED,
    INVERTED_ENTRY_BY_ENTRY,
    MIDPOINT_NOT_HALVED,
    THRESHOLD_AT_OVERALL_MEAN,
    THRESHOLD_FOR_OTHER_WEIGHTS,
    THRESHOLD_IS_AN_ARRAY,
)
from reference import rule_from, their_covariance, their_means, unequal_groups

WEIGHTS_ARE_A_MATRIX = Mistake(
    "The weights are a matrix",
    "It is a matrix. `*` and `/` work entry by entry, and you need a matrix applied to a vector.",
)


@public
def test_example(lda_rule):
    X = np.array([[4.0, 1], [0, 0], [6, 0], [2, 2], [8, 2]])
    result = lda_rule.example(X, np.array([1, 0, 1, 0, 1]))
    w, c = result.parts("w", "c")
    w.require(w.array().shape != (2, 2), WEIGHTS_ARE_A_MATRIX)
    w.array(2)
    c.require(c.array().size == 1, THRESHOLD_IS_AN_ARRAY)
    result.proportional_to(
        ([2, -2], 5),
        mistakes={
            COVARIANCE_IGNORED: ([2, 0], 7),
            COVARIANCE_NOT_INVERTED: ([10, 4], 39),
            INVERTED_ENTRY_BY_ENTRY: ([2, 5], 12),
            MIDPOINT_NOT_HALVED: ([1, -1], 5),
            THRESHOLD_AT_OVERALL_MEAN: ([1, -1], 3),
            THRESHOLD_FOR_OTHER_WEIGHTS: ([5, -5], 21),
        },
    )


@hidden
def test_unequal_groups(lda_rule, class_means, pooled_covariance):
    for X, y in unequal_groups():

        def with_their_covariance(means):
            return rule_from(means, their_covariance(pooled_covariance, X, y))

        lda_rule(X, y).proportional_to(
            linear.lda_rule(X, y),
            follow={
                "pooled_covariance": lambda: with_their_covariance(linear.class_means(X, y)),
                "class_means": lambda: with_their_covariance(their_means(class_means, X, y)),
            },
        )


right(
    """
    m0, m1 = class_means(X, y)
    w = np.linalg.inv(pooled_covariance(X, y)).dot(m1 - m0)
    w = w / np.linalg.norm(w)
    return w, (w @ m0 + w @ m1) / 2
    """,
    name="lda-with-inverse-and-unit-length",
)
right(
    """
    m0, m1 = class_means(X, y)
    w = np.linalg.solve(np.cov(X.T), m1 - m0)
    return w, w @ (m0 + m1) / 2
    """,
    name="lda-from-total-covariance-is-the-same-rule",
)
wrong(
    """
    m0, m1 = class_means(X, y)
    w = pooled_covariance(X, y) @ (m1 - m0)
    return w, w @ (m0 + m1) / 2
    """,
    name="lda-without-inverse",
    shows=COVARIANCE_NOT_INVERTED,
)
wrong(
    """
    m0, m1 = class_means(X, y)
    w = pooled_covariance(X, y) ** -1 @ (m1 - m0)
    return w, w @ (m0 + m1) / 2
    """,
    name="lda-with-reciprocals",
    shows=INVERTED_ENTRY_BY_ENTRY,
)
wrong(
    """
    m0, m1 = class_means(X, y)
    w = np.linalg.inv(pooled_covariance(X, y)) * (m1 - m0)
    return w, w @ (m0 + m1) / 2
    """,
    name="lda-with-star",
    shows=WEIGHTS_ARE_A_MATRIX,
    also_loses=["q21"],
)
wrong(
    """
    m0, m1 = class_means(X, y)
    w = np.linalg.solve(pooled_covariance(X, y), m0 - m1)
    return w, w @ (m0 + m1) / 2
    """,
    name="lda-reversed",
    shows="wrong-sign",
)
wrong(
    """
    m0, m1 = class_means(X, y)
    w = np.linalg.solve(pooled_covariance(X, y), m1 - m0)
    return w, w @ X.mean(axis=0)
    """,
    name="lda-through-overall-mean",
    shows=THRESHOLD_AT_OVERALL_MEAN,
)
wrong(
    """
    m0, m1 = class_means(X, y)
    w = np.linalg.solve(pooled_covariance(X, y), m1 - m0)
    return w, mean_rule(X, y)[1]
    """,
    name="lda-with-the-mean-rules-threshold",
    shows=THRESHOLD_FOR_OTHER_WEIGHTS,
)
wrong(
    """
    means = class_means(X, y)
    covariance = pooled_covariance(X, y)
    w = np.linalg.inv(covariance) * (means[1] - means[0])
    c = np.dot(w, (means[0] + means[1]) / 2)
    return w, c
    """,
    name="blind-inverse-with-star",
    shows=WEIGHTS_ARE_A_MATRIX,
    also_loses=["q21"],
)
