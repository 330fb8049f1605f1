"""LDA's weights."""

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
from common_mistakes import TWO_FEATURES_ASSUMED, example_of, failing_as
from mistakes import (
    CORRELATION_IGNORED,
    COVARIANCE_IGNORED,
    COVARIANCE_NOT_INVERTED,
    HALF_THE_GAP_FOR_MIDPOINT,
    INVERTED_ENTRY_BY_ENTRY,
    MIDPOINT_NOT_HALVED,
    NOTEBOOK_COVARIANCE,
    THRESHOLD_AT_OVERALL_MEAN,
    THRESHOLD_FOR_OTHER_WEIGHTS,
    THRESHOLD_OFF_THE_MIDPOINT,
    WEIGHTS_ALL_ZERO,
    WEIGHTS_REVERSED,
    X_30,
    Y_30,
    check_rule,
)
from reference import unequal_groups

WEIGHTS_ARE_A_MATRIX = Mistake(
    "The weights are a matrix",
    "It is a matrix. `*` and `/` work entry by entry, and you need a matrix applied to a vector.",
)
NOT_THE_POOLED_COVARIANCE = Mistake(
    "Gave the two classes equal weight",
    "It gives the two classes' covariances equal weight, although one class has more rows. Use the "
    "pooled covariance.",
)
ONE_CLASS_USED = Mistake(
    "Used the covariance of one class",
    "It uses the covariance of class 0 alone. Use the pooled covariance.",
)
ONE_MEAN_SOLVED = Mistake(
    "Applied the inverse to only one mean",
    "The inverse of the covariance multiplies only the mean of class 1. Subtract the means first.",
)
MEANS_ADDED = Mistake(
    "Added the means", "`w` comes from the sum of the means. It should come from their difference."
)


@public
def test_examples(lda_rule):
    X = np.array([[7, 4], [1, 8], [4, 1], [2, 4], [8, 3], [6, 9], [3, 6]], dtype=float)
    y = np.array([1, 0, 1, 0, 1, 0, 1])
    with example_of(lda_rule, X, y, usual=(X_30, Y_30)) as result:
        w, _ = result.parts("w", "c")
        w.require(w.array().shape != (2, 2), WEIGHTS_ARE_A_MATRIX)
        mistakes = {
            COVARIANCE_IGNORED: ([2.5, -3.5], -7.75),
            COVARIANCE_NOT_INVERTED: ([9.0714286, -12.071429], -24.821429),
            INVERTED_ENTRY_BY_ENTRY: ([-5.5604839, 3.4675926], -5.4271953),
            CORRELATION_IGNORED: ([0.56451613, -0.90740741], -2.3646953),
            NOTEBOOK_COVARIANCE: ([2.3499876, -2.6262542], -3.8003874),
            NOT_THE_POOLED_COVARIANCE: ([0.2700789, -0.36839976], -0.7862634),
            ONE_CLASS_USED: ([0.80952381, -0.9047619], -1.3095238),
            ONE_MEAN_SOLVED: ([-1.8532278, -6.2624848], -40.754263),
            MEANS_ADDED: ([1.5986602, 2.4853837], 19.84257),
            MIDPOINT_NOT_HALVED: ([0.69488429, -1.0103532], -4.7021924),
            HALF_THE_GAP_FOR_MIDPOINT: ([0.69488429, -1.0103532], 2.6367235),
            THRESHOLD_AT_OVERALL_MEAN: ([0.69488429, -1.0103532], -1.9744214),
            THRESHOLD_FOR_OTHER_WEIGHTS: ([0.69488429, -1.0103532], -7.75),
        }
        check_rule(result, [0.69488429, -1.0103532], -2.3510962, mistakes)
    with failing_as(TWO_FEATURES_ASSUMED):
        result = lda_rule.example(np.column_stack([X, [2, 6, 5, 3, 9, 3, 2]]), y)
        result.proportional_to(([0.76875177, -1.102604, -0.27441268], -3.68773))


@hidden
def test_unequal_groups(lda_rule):
    for X, y in unequal_groups():
        lda_rule(X, y, unchanged=True).proportional_to(linear.lda_rule(X, y))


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
    shows=[WEIGHTS_ARE_A_MATRIX, "wrong-shape"],
)
wrong(
    """
    m0, m1 = class_means(X, y)
    w = np.linalg.solve(pooled_covariance(X, y), m0 - m1)
    return w, w @ (m0 + m1) / 2
    """,
    name="lda-reversed",
    shows=[WEIGHTS_REVERSED, "wrong-sign"],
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
    shows=[WEIGHTS_ARE_A_MATRIX, "wrong-shape"],
)
wrong(
    """
    m0, m1 = class_means(X, y)
    w = np.linalg.solve(pooled_covariance(X, y), m1 - m0)
    return w, w @ (m1 - m0) / 2
    """,
    name="lda-half-the-gap",
    shows=HALF_THE_GAP_FOR_MIDPOINT,
)
wrong(
    """
    m0, m1 = class_means(X, y)
    w = np.linalg.solve(pooled_covariance(X, y), m1 - m0)
    return w, w @ (m0 + m1)
    """,
    name="lda-not-halved",
    shows=MIDPOINT_NOT_HALVED,
)
wrong(
    """
    m0, m1 = class_means(X, y)
    w = np.linalg.solve(pooled_covariance(X, y), m1 - m0)
    return w, w @ (m0 + m1 / 2)
    """,
    name="lda-halves-one-mean",
    shows=THRESHOLD_OFF_THE_MIDPOINT,
)
wrong(
    """
    m0, m1 = class_means(X, y)
    w = (m1 - m0) / np.diag(pooled_covariance(X, y))
    return w, w @ (m0 + m1) / 2
    """,
    name="lda-by-variances",
    shows=CORRELATION_IGNORED,
)
wrong("return mean_rule(X, y)", name="lda-is-the-mean-rule", shows=COVARIANCE_IGNORED)
wrong(
    """
    m0, m1 = class_means(X, y)
    w = np.linalg.solve(pooled_covariance(X_sim, y_sim), m1 - m0)
    return w, w @ (m0 + m1) / 2
    """,
    name="lda-with-the-covariance-of-x-sim",
    shows=[NOTEBOOK_COVARIANCE, "raised-error"],
)
wrong(
    """
    m0, m1 = class_means(X, y)
    w = np.linalg.solve(np.cov(X[y == 0].T) + np.cov(X[y == 1].T), m1 - m0)
    return w, w @ (m0 + m1) / 2
    """,
    name="lda-with-averaged-covariances",
    shows=NOT_THE_POOLED_COVARIANCE,
)
wrong(
    """
    m0, m1 = class_means(X, y)
    w = np.linalg.solve(np.cov(X[y == 0].T), m1 - m0)
    return w, w @ (m0 + m1) / 2
    """,
    name="lda-with-the-covariance-of-class-0",
    shows=ONE_CLASS_USED,
)
wrong(
    """
    m0, m1 = class_means(X, y)
    w = np.linalg.solve(pooled_covariance(X, y), m1) - m0
    return w, w @ (m0 + m1) / 2
    """,
    name="lda-parenthesis-misplaced",
    shows=ONE_MEAN_SOLVED,
)
wrong(
    """
    m0, m1 = class_means(X, y)
    w = np.linalg.solve(pooled_covariance(X, y), m1 + m0)
    return w, w @ (m0 + m1) / 2
    """,
    name="lda-adds-the-means",
    shows=MEANS_ADDED,
)

mutant("w = np.linalg.solve covariance, means[1] + means[0]", shows=MEANS_ADDED)
mutant("c = w @ means[0] + means[1] / 3", shows=THRESHOLD_OFF_THE_MIDPOINT)
mutant("c = w @ means[0] - means[1] / 2", shows=THRESHOLD_OFF_THE_MIDPOINT)
mutant("w = np.linalg.solve covariance, means[0] - means[0]", shows=WEIGHTS_ALL_ZERO)
mutant("w = np.linalg.solve covariance, means[1] - means[1]", shows=WEIGHTS_ALL_ZERO)
mutant("c = w @ means[1] + means[1] / 2", shows=THRESHOLD_OFF_THE_MIDPOINT)
mutant("c = w @ means[0] + means[0] / 2", shows=THRESHOLD_OFF_THE_MIDPOINT)
wrong(
    """
    M = class_means(X, y)
    w = np.linalg.solve(pooled_covariance(X, y), M[1] - M[0])
    return w, M.mean(axis=0) @ w - np.log(y.mean() / (1 - y.mean()))
    """,
    name="blind-threshold-with-prior-odds",
    shows=THRESHOLD_OFF_THE_MIDPOINT,
)
