from otter.test_files import test_case

OK_FORMAT = False

name = 'q16'
points = 3


from checks import Answer, Mistake, same_direction
import itertools
import numpy as np

COVARIANCE_IGNORED = Mistake(
    "Ignored the covariance",
    "It is what you get with the identity matrix in place of the covariance, so it does not use "
    "the shape of the classes.",
).named("covariance-ignored")
MEANS_SWAPPED = Mistake(
    "Swapped the two class means",
    "The mean of class 1 comes first. Row 0 is for class 0, wherever its rows are in the data.",
).named("means-swapped")
TOTAL_COVARIANCE = Mistake(
    "Used the total covariance",
    "The rows were measured from the mean of all the data, so it includes the gap between the "
    "classes. Which mean should each row be measured from?",
).named("total-covariance")
MEAN_MISCALCULATED = Mistake(
    "A mean is calculated incorrectly",
    "A value is not the average of that feature over the four points of that class. Add up each "
    "column again.",
).named("mean-miscalculated")
SCATTER_NOT_SYMMETRIC = Mistake(
    "The scatter matrix is not symmetric",
    "Entries (j, m) and (m, j) add up the same products, so they must be equal. Find a pair that "
    "differs, and calculate it again.",
).named("scatter-not-symmetric")
SCATTER_NOT_WHOLE = Mistake(
    "The scatter entries are not whole numbers",
    "Its entries should be whole numbers. Measure each point from its own class's mean, and do "
    "not divide yet.",
).named("scatter-not-whole")
SQUARES_MISCALCULATED = Mistake(
    "An entry on the diagonal is wrong",
    "An entry on the diagonal is wrong. Each one is the sum of eight squared deviations, with "
    "every point measured from its own class's mean.",
).named("squares-miscalculated")
PRODUCTS_MISCALCULATED = Mistake(
    "An entry outside the diagonal is wrong",
    "The diagonal is correct, but another entry is not. Multiply the two columns of deviations "
    "again, point by point, and be careful with the signs.",
).named("products-miscalculated")
TREATED_SCORE_LOWER = Mistake(
    "The treated group has the lower scores",
    "It gives the treated group the lower scores. Check the order in which you subtract the means.",
).named("treated-score-lower")
THRESHOLD_OFF_CENTRE = Mistake(
    "The threshold is not halfway between the means",
    "With your `w_8`, the boundary does not pass halfway between the class means. Calculate the "
    "threshold again from those weights.",
).named("threshold-off-centre")
FACTOR_OF_EIGHT = Mistake(
    "The weights have the wrong scale",
    "They are in the correct proportions, but they are all too large or too small. The right side "
    "of the equations is 8 times the difference between the means.",
).named("factor-of-eight")
EQUATIONS_NOT_SOLVED = Mistake(
    "The weights do not solve the equations",
    "These weights do not solve the three equations. Substitute them into each equation to find "
    "the mistake.",
).named("equations-not-solved")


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


@test_case(points=0, hidden=False)
def run_test_each_step(means_8, scatter_8, w_8, c_8, X_8, lda_rule):
    test_each_step(Answer(means_8=means_8), Answer(scatter_8=scatter_8), Answer(w_8=w_8), Answer(c_8=c_8), Answer(X_8=X_8), Answer(lda_rule=lda_rule))
