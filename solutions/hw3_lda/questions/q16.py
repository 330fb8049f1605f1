"""LDA on paper."""

import itertools

import linear
import numpy as np
from checks import Answer, Mistake, hidden, public, right, wrong
from linear import class_means
from mistakes import COVARIANCE_IGNORED, MEANS_SWAPPED, TOTAL_COVARIANCE
from reference import (
    X_8,
    Y_8,
    rule_from,
    scatter_about,
    their_covariance,
    their_fit,
    their_means,
    usable_covariance,
    usable_means,
)

MEAN_MISCALCULATED = Mistake(
    "A mean is calculated incorrectly",
    "A value is not the average of that feature over the four points of that class. Add up each "
    "column again.",
)
SCATTER_NOT_SYMMETRIC = Mistake(
    "The scatter matrix is not symmetric",
    "Entries (j, m) and (m, j) add up the same products, so they must be equal. Find a pair that "
    "differs, and calculate it again.",
)
SCATTER_NOT_WHOLE = Mistake(
    "The scatter entries are not whole numbers",
    "Its entries should be whole numbers. Measure each point from its own class's mean, and do "
    "not divide yet.",
)
SQUARES_MISCALCULATED = Mistake(
    "An entry on the diagonal is wrong",
    "An entry on the diagonal is wrong. Each one is the sum of eight squared deviations, with "
    "every point measured from its own class's mean.",
)
PRODUCTS_MISCALCULATED = Mistake(
    "An entry outside the diagonal is wrong",
    "The diagonal is correct, but another entry is not. Multiply the two columns of deviations "
    "again, point by point, and be careful with the signs.",
)
TREATED_SCORE_LOWER = Mistake(
    "The treated group has the lower scores",
    "It gives the treated group the lower scores. Check the order in which you subtract the means.",
)
EQUATIONS_NOT_SOLVED = Mistake(
    "The weights do not solve the equations",
    "These weights do not solve the three equations. Substitute them into each equation, with "
    "your `scatter_8` and `means_8`, to find the mistake.",
)
THRESHOLD_OFF_CENTRE = Mistake(
    "The threshold is not halfway between the means",
    "With your `w_8`, the boundary does not pass halfway between the class means. Calculate the "
    "threshold again from those weights.",
)


@public
def test_means_and_scatter(means_8, scatter_8, X_8):
    X = X_8.array(8, 3)
    groups = X.reshape(2, 4, 3)
    answer = means_8
    means = answer.array(2, 3)
    answer.require(means[0, 0] <= means[1, 0], MEANS_SWAPPED)
    answer.require(np.allclose(4 * means, groups.sum(axis=1)), MEAN_MISCALCULATED)

    answer = scatter_8
    scatter = answer.array(3, 3)
    answer.require(np.allclose(scatter, scatter.T), SCATTER_NOT_SYMMETRIC)
    answer.require(np.allclose(scatter, scatter.round(), atol=1e-4), SCATTER_NOT_WHOLE)
    answer.require(not np.allclose(scatter.diagonal(), 8 * X.var(axis=0)), TOTAL_COVARIANCE)
    # A scatter matrix must account for the spread of each feature, and of each sum of two.
    for size, mistake in ((1, SQUARES_MISCALCULATED), (2, PRODUCTS_MISCALCULATED)):
        for features in itertools.combinations(range(3), size):
            spread = 4 * groups[:, :, features].sum(axis=2).var(axis=1).sum()
            answer.require(abs(scatter[np.ix_(features, features)].sum() - spread) < 1e-3, mistake)


@public
def test_rule(w_8, c_8, means_8, scatter_8, X_8):
    w, c = w_8.array(3), c_8.number()
    scores = X_8.array(8, 3) @ w
    w_8.require(np.count_nonzero(w) > 1, COVARIANCE_IGNORED)
    w_8.require(scores[4:].sum() > scores[:4].sum(), TREATED_SCORE_LOWER)
    left = scatter_8.array(3, 3) @ w
    right = np.diff(means_8.array(2, 3), axis=0)[0]
    w_8.require(abs(np.cross(left, right)).max() < 1e-4 * (left @ right), EQUATIONS_NOT_SOLVED)
    c_8.require(np.isclose(c, scores.mean(), rtol=1e-4), THRESHOLD_OFF_CENTRE)


@hidden
def test_means(means_8, class_means):
    means = linear.class_means(X_8, Y_8)
    means_8.equals(
        means,
        follow={"class_means": lambda: their_means(class_means, X_8, Y_8)},
        mistakes={MEANS_SWAPPED: means[::-1]},
    )


@hidden
def test_scatter(scatter_8, means_8, pooled_covariance):
    scatter = scatter_about(X_8, Y_8, class_means(X_8, Y_8))
    scatter_8.equals(
        scatter,
        follow={
            "means_8": lambda: scatter_about(X_8, Y_8, usable_means(means_8, X_8, Y_8)),
            "pooled_covariance": lambda: 8 * their_covariance(pooled_covariance, X_8, Y_8),
        },
        mistakes={TOTAL_COVARIANCE: lambda: 7 * np.cov(X_8.T)},
    )


@hidden
def test_weights_and_threshold(w_8, c_8, means_8, scatter_8, lda_rule):
    def from_their_working():
        return rule_from(usable_means(means_8, X_8, Y_8), usable_covariance(scatter_8, X_8, Y_8))

    rule = w_8.array(3), c_8.number()
    Answer(**{"(w_8, c_8)": rule}).proportional_to(
        linear.lda_rule(X_8, Y_8),
        follow={
            "scatter_8": from_their_working,
            "lda_rule": lambda: their_fit(lda_rule)(X_8, Y_8),
        },
    )


right(
    """
    means_8 = [[1, 1, 1], [2, 1, 1]]
    scatter_8 = [[12, 0, -1], [0, 4, -3], [-1, -3, 4]]
    w_8 = [0.525, 0.225, 0.3]
    c_8 = 1.3125
    """,
    name="eight-points-with-divisor-six",
)
right(
    """
    means_8 = class_means(X_8, y_8)
    scatter_8 = 8 * pooled_covariance(X_8, y_8)
    w_8, c_8 = lda_rule(X_8, y_8)
    """,
    name="eight-points-in-code",
)
right(
    """
    means_8 = [[1, 1, 1], [2, 1, 1]]
    scatter_8 = [[12, 0, -1], [0, 4, -3], [-1, -3, 4]]
    w_8 = np.array([0.7, 0.3, 0.4])
    c_8 = 1.75
    lda_rule(X_8, y_8)
    """,
    name="blind-eight-points-as-lists",
)
wrong(
    """
    means_8 = np.array([[1, 1, 1], [2, 1, 1]])
    scatter_8 = np.array([[14, 0, -1], [0, 4, -3], [-1, -3, 4]])
    w_8 = np.linalg.solve(scatter_8 / 8, means_8[1] - means_8[0])
    c_8 = w_8 @ means_8.mean(axis=0)
    """,
    name="eight-total-scatter",
    shows=TOTAL_COVARIANCE,
)
wrong(
    """
    means_8 = np.array([[1, 1, 1], [2, 1, 1]])
    scatter_8 = np.array([[12, 0, 1], [0, 4, 3], [1, 3, 4]])
    w_8 = np.linalg.solve(scatter_8 / 8, means_8[1] - means_8[0])
    c_8 = w_8 @ means_8.mean(axis=0)
    """,
    name="eight-signs-lost",
    shows=PRODUCTS_MISCALCULATED,
)
wrong(
    """
    means_8 = np.array([[1, 1, 1], [2, 1, 1]])
    scatter_8 = np.array([[12, 0, -1], [0, 4, -3], [-1, -3, 4]]) / 8
    w_8 = np.array([0.7, 0.3, 0.4])
    c_8 = 1.75
    """,
    name="eight-scatter-divided",
    shows=SCATTER_NOT_WHOLE,
)
wrong(
    """
    means_8 = np.array([[1, 1, 1], [2, 1, 1]])
    scatter_8 = np.array([[12, 0, -1], [0, 4, -3], [-1, -3, 4]])
    w_8 = np.array([0.7, 0.3, 0.4])
    c_8 = 3.5
    """,
    name="eight-threshold-not-halved",
    shows=THRESHOLD_OFF_CENTRE,
)
wrong(
    """
    means_8 = np.array([[1, 1, 1], [2, 1, 1]])
    scatter_8 = np.array([[12, 0, -1], [0, 4, -3], [-1, -3, 4]])
    w_8 = np.array([-0.7, -0.3, -0.4])
    c_8 = -1.75
    """,
    name="eight-reversed",
    shows=TREATED_SCORE_LOWER,
)
wrong(
    """
    means_8 = [[1, 1, 1], [2, 1, 1]]
    scatter_8 = [[12, 0, -3], [0, 4, -3], [-3, -3, 4]]
    w_8 = np.array([0.7, 0.3, 0.4])
    c_8 = 1.75
    lda_rule(X_8, y_8)
    """,
    name="blind-one-product-wrong",
    shows=PRODUCTS_MISCALCULATED,
)
wrong(
    """
    means_8 = [[1, 1, 1], [2, 1, 1]]
    scatter_8 = [[10, 0, -1], [0, 4, -3], [-1, -3, 4]]
    w_8 = np.array([0.7, 0.3, 0.4])
    c_8 = 1.75
    lda_rule(X_8, y_8)
    """,
    name="eight-square-miscounted",
    shows=SQUARES_MISCALCULATED,
)
wrong(
    """
    means_8 = [[1, 1, 1], [2, 1, 1]]
    scatter_8 = [[12, 0, -1], [0, 4, -3], [-1, -3, 4]]
    w_8 = np.array([0.7, 0.4, 0.3])
    c_8 = 1.75
    lda_rule(X_8, y_8)
    """,
    name="eight-elimination-slip",
    shows=EQUATIONS_NOT_SOLVED,
)
