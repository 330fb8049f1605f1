"""LDA on paper."""

import itertools

import linear
import numpy as np
from checks import (
    Answer,
    Mistake,
    hidden,
    mutant,
    public,
    right,
    same_direction,
    wrong,
)
from mistakes import COVARIANCE_IGNORED, MEANS_SWAPPED, TOTAL_COVARIANCE
from reference import X_8, Y_8, rule_from, scale_of, scatter_about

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
THRESHOLD_OFF_CENTRE = Mistake(
    "The threshold is not halfway between the means",
    "With your `w_8`, the boundary does not pass halfway between the class means. Calculate the "
    "threshold again from those weights.",
)
FACTOR_OF_EIGHT = Mistake(
    "The weights have the wrong scale",
    "They are in the correct proportions, but they are all too large or too small. The right side "
    "of the equations is 8 times the difference between the means.",
)
EQUATIONS_NOT_SOLVED = Mistake(
    "The weights do not solve the equations",
    "These weights do not solve the three equations. Substitute them into each equation to find "
    "the mistake.",
)


@public
def test_each_step(means_8, scatter_8, w_8, c_8, X_8, lda_rule):
    X = X_8.array(8, 3)
    groups = X.reshape(2, 4, 3)
    means = means_8.array(2, 3)
    means_8.require(not np.allclose(4 * means[::-1], groups.sum(axis=1)), MEANS_SWAPPED)
    means_8.require(np.allclose(4 * means, groups.sum(axis=1)), MEAN_MISCALCULATED)

    scatter = scatter_8.array(3, 3)
    scatter_8.require(np.allclose(scatter, scatter.T), SCATTER_NOT_SYMMETRIC)
    scatter_8.require(np.allclose(scatter, scatter.round(), atol=1e-4), SCATTER_NOT_WHOLE)
    scatter_8.avoids({TOTAL_COVARIANCE: 7 * np.cov(X.T)})
    # A scatter matrix must account for the spread of each feature, and of each sum of two.
    for size, mistake in ((1, SQUARES_MISCALCULATED), (2, PRODUCTS_MISCALCULATED)):
        for features in itertools.combinations(range(3), size):
            spread = 4 * groups[:, :, features].sum(axis=2).var(axis=1).sum()
            scatter_8.require(
                abs(scatter[np.ix_(features, features)].sum() - spread) < 1e-3, mistake
            )

    w, gap = w_8.array(3), means[1] - means[0]
    w_8.avoids({COVARIANCE_IGNORED: gap}, same=same_direction)
    w_8.require(w @ gap >= 0, TREATED_SCORE_LOWER)
    left = scatter @ w
    w_8.require(np.abs(np.cross(left, gap)).max() < 1e-4 * (left @ gap), EQUATIONS_NOT_SOLVED)
    if not np.isclose(left @ gap, [8, 7, 6]).any():
        # An `lda_rule` may have a scale of its own.
        y = np.repeat([0, 1], 4)
        w_8.equals(
            lambda: lda_rule(X, y).parts("w", "c")[0].array(3), mistakes={FACTOR_OF_EIGHT: w}
        )
    c_8.require(np.isclose(c_8.number(), np.mean(X @ w), rtol=1e-4), THRESHOLD_OFF_CENTRE)


@hidden
def test_means(means_8):
    means = linear.class_means(X_8, Y_8)
    means_8.equals(means, mistakes={MEANS_SWAPPED: means[::-1]})


@hidden
def test_scatter(scatter_8):
    scatter = scatter_about(X_8, Y_8, linear.class_means(X_8, Y_8))
    scatter_8.equals(scatter, mistakes={TOTAL_COVARIANCE: lambda: 7 * np.cov(X_8.T)})


@hidden
def test_weights_and_threshold(w_8, c_8, means_8, scatter_8, lda_rule):
    means, (w, c) = linear.class_means(X_8, Y_8), linear.lda_rule(X_8, Y_8)
    scatter = scatter_about(X_8, Y_8, means)

    def at_the_scale_of_their_function():
        scale = scale_of(lda_rule(X_8, Y_8).parts("w", "c")[0], w)
        return scale * w, scale * c

    def after_swapping_the_means():
        means_8.equals(means[::-1])
        return -w, -c

    def after_one_slip_in_the_scatter():
        theirs = scatter_8.array(3, 3)
        is_one_entry = np.count_nonzero(np.triu((theirs != scatter) | (scatter != theirs.T))) == 1
        scatter_8.require(is_one_entry or (theirs == abs(scatter)).all(), PRODUCTS_MISCALCULATED)
        return rule_from(means, theirs / 8)

    Answer(**{"(w_8, c_8)": (w_8.array(3), c_8.number())}).equals(
        (w, c),
        also=[(w * 7 / 8, c * 7 / 8), (w * 6 / 8, c * 6 / 8), at_the_scale_of_their_function],
        follow={"means_8": after_swapping_the_means, "scatter_8": after_one_slip_in_the_scatter},
    )


right(
    """
    means_8 = [[1, 1, 1], [2, 1, 1]]
    scatter_8 = [[12, 0, -1], [0, 4, -3], [-1, -3, 4]]
    w_8, c_8 = np.array([0.6125, 0.2625, 0.35]), 1.53125
    """,
    name="eight-with-divisor-seven",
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
    shows=[TREATED_SCORE_LOWER, "wrong-sign"],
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
wrong(
    """
    means_8 = [[1, 1, 1], [2, 1, 1]]
    scatter_8 = [[12, 0, -1], [0, 4, -3], [-1, -3, 4]]
    w_8 = np.array([0.0875, 0.0375, 0.05])
    c_8 = 0.21875
    """,
    name="eight-factor-left-out",
    shows=FACTOR_OF_EIGHT,
)
wrong(
    """
    means_8 = [[1, 1, 1], [2, 1, 1]]
    scatter_8 = [[12, 0, -1], [0, 4, -3], [-1, -3, 4]]
    w_8 = np.array([1, 0, 0])
    c_8 = 1.5
    """,
    name="eight-gap-for-weights",
    shows=COVARIANCE_IGNORED,
)
wrong(
    """
    means_8 = [[1, 1, 1], [2, 1, 1]]
    scatter_8 = [[12, 0, -1], [0, 4, -3], [1, -3, 4]]
    w_8 = np.array([0.7, 0.3, 0.4])
    c_8 = 1.75
    """,
    name="eight-one-sign-lost",
    shows=SCATTER_NOT_SYMMETRIC,
)
wrong(
    """
    means_8 = [[1, 1, 1], [2, 1, 1.25]]
    scatter_8 = [[12, 0, -1], [0, 4, -3], [-1, -3, 4]]
    w_8 = np.array([0.7, 0.3, 0.4])
    c_8 = 1.75
    """,
    name="eight-mean-miscounted",
    shows=MEAN_MISCALCULATED,
)
wrong(
    """
    means_8 = [[2, 1, 1], [1, 1, 1]]
    scatter_8 = [[12, 0, -1], [0, 4, -3], [-1, -3, 4]]
    w_8 = np.array([-0.7, -0.3, -0.4])
    c_8 = -1.75
    """,
    name="eight-treated-first",
    shows=MEANS_SWAPPED,
)
wrong(
    """
    means_8 = [[0, 0, 0], [1, 2, 3]]
    scatter_8 = np.diag([8, 16, 8])
    w_8 = np.array([1, 1, 3])
    c_8 = 6
    """,
    name="eight-invented",
    shows=MEAN_MISCALCULATED,
)

mutant("means_8 = np.array [[0, 1, 1], [2, 1, 1]]", shows=MEAN_MISCALCULATED)
mutant("means_8 = np.array [[1, 0, 1], [2, 1, 1]]", shows=MEAN_MISCALCULATED)
mutant("means_8 = np.array [[1, 1, 0], [2, 1, 1]]", shows=MEAN_MISCALCULATED)
mutant("means_8 = np.array [[1, 1, 1], [3, 1, 1]]", shows=MEAN_MISCALCULATED)
mutant("means_8 = np.array [[1, 1, 1], [2, 0, 1]]", shows=MEAN_MISCALCULATED)
mutant("means_8 = np.array [[1, 1, 1], [2, 1, 0]]", shows=MEAN_MISCALCULATED)
mutant("scatter_8 = np.array [[13, 0, -1], [0, 4, -3], [-1, -3, 4]]", shows=SQUARES_MISCALCULATED)
mutant("scatter_8 = np.array [[12, 1, -1], [0, 4, -3], [-1, -3, 4]]", shows=SCATTER_NOT_SYMMETRIC)
mutant("scatter_8 = np.array [[12, 0, 1], [0, 4, -3], [-1, -3, 4]]", shows=SCATTER_NOT_SYMMETRIC)
mutant("scatter_8 = np.array [[12, 0, -1], [1, 4, -3], [-1, -3, 4]]", shows=SCATTER_NOT_SYMMETRIC)
mutant("scatter_8 = np.array [[12, 0, -1], [0, 5, -3], [-1, -3, 4]]", shows=SQUARES_MISCALCULATED)
mutant("scatter_8 = np.array [[12, 0, -1], [0, 4, 3], [-1, -3, 4]]", shows=SCATTER_NOT_SYMMETRIC)
mutant("scatter_8 = np.array [[12, 0, -1], [0, 4, -3], [1, -3, 4]]", shows=SCATTER_NOT_SYMMETRIC)
mutant("scatter_8 = np.array [[12, 0, -1], [0, 4, -3], [-1, 3, 4]]", shows=SCATTER_NOT_SYMMETRIC)
mutant("scatter_8 = np.array [[12, 0, -1], [0, 4, -3], [-1, -3, 5]]", shows=SQUARES_MISCALCULATED)
mutant("scatter_8 = np.array [[12, 0, -0], [0, 4, -3], [-1, -3, 4]]", shows=SCATTER_NOT_SYMMETRIC)
mutant("scatter_8 = np.array [[12, 0, -1], [0, 4, -4], [-1, -3, 4]]", shows=SCATTER_NOT_SYMMETRIC)
mutant("scatter_8 = np.array [[12, 0, -1], [0, 4, -3], [-0, -3, 4]]", shows=SCATTER_NOT_SYMMETRIC)
mutant("scatter_8 = np.array [[12, 0, -1], [0, 4, -3], [-1, -4, 4]]", shows=SCATTER_NOT_SYMMETRIC)
