from otter.test_files import test_case

OK_FORMAT = False

name = 'q16'
points = 3


from checks import Answer, Mistake
import itertools
import numpy as np

COVARIANCE_IGNORED = Mistake(
    "Ignored the covariance",
    "It is what the mean classifier gives. It does not use the shape of the classes, including "
    "the correlation between the features.",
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
EQUATIONS_NOT_SOLVED = Mistake(
    "The weights do not solve the equations",
    "These weights do not solve the three equations. Substitute them into each equation, with "
    "your `scatter_8` and `means_8`, to find the mistake.",
).named("equations-not-solved")
THRESHOLD_OFF_CENTRE = Mistake(
    "The threshold is not halfway between the means",
    "With your `w_8`, the boundary does not pass halfway between the class means. Calculate the "
    "threshold again from those weights.",
).named("threshold-off-centre")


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


def test_rule(w_8, c_8, means_8, scatter_8, X_8):
    w, c = w_8.array(3), c_8.number()
    scores = X_8.array(8, 3) @ w
    w_8.require(np.count_nonzero(w) > 1, COVARIANCE_IGNORED)
    w_8.require(scores[4:].sum() > scores[:4].sum(), TREATED_SCORE_LOWER)
    left = scatter_8.array(3, 3) @ w
    right = np.diff(means_8.array(2, 3), axis=0)[0]
    w_8.require(abs(np.cross(left, right)).max() < 1e-4 * (left @ right), EQUATIONS_NOT_SOLVED)
    c_8.require(np.isclose(c, scores.mean(), rtol=1e-4), THRESHOLD_OFF_CENTRE)


@test_case(points=0, hidden=False)
def run_test_means_and_scatter(means_8, scatter_8, X_8):
    test_means_and_scatter(Answer(means_8=means_8), Answer(scatter_8=scatter_8), Answer(X_8=X_8))


@test_case(points=0, hidden=False)
def run_test_rule(w_8, c_8, means_8, scatter_8, X_8):
    test_rule(Answer(w_8=w_8), Answer(c_8=c_8), Answer(means_8=means_8), Answer(scatter_8=scatter_8), Answer(X_8=X_8))
