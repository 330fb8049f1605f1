from otter.test_files import test_case

OK_FORMAT = False

name = "q16"
points = 3

@test_case(points=0, hidden=False)
def test_means_and_scatter(means_8, scatter_8, X_8):
    import itertools

    import numpy as np
    from checks import Answer

    X = Answer(X_8=X_8).array(8, 3)
    groups = X.reshape(2, 4, 3)
    answer = Answer(means_8=means_8)
    means = answer.array(2, 3)
    answer.require(means[0, 0] <= means[1, 0], "means-swapped")
    answer.require(np.allclose(4 * means, groups.sum(axis=1)), "mean-miscalculated")

    answer = Answer(scatter_8=scatter_8)
    scatter = answer.array(3, 3)
    answer.require(np.allclose(scatter, scatter.T), "scatter-not-symmetric")
    answer.require(np.allclose(scatter, scatter.round(), atol=1e-4), "scatter-not-whole")
    answer.require(not np.allclose(scatter.diagonal(), 8 * X.var(axis=0)), "total-covariance")
    # A scatter matrix must account for the spread of each feature, and of each sum of two.
    for size, mistake in ((1, "squares-miscalculated"), (2, "products-miscalculated")):
        for features in itertools.combinations(range(3), size):
            spread = 4 * groups[:, :, features].sum(axis=2).var(axis=1).sum()
            answer.require(abs(scatter[np.ix_(features, features)].sum() - spread) < 1e-3, mistake)

@test_case(points=0, hidden=False)
def test_rule(w_8, c_8, means_8, scatter_8, X_8):
    import numpy as np
    from checks import Answer

    weights, threshold = Answer(w_8=w_8), Answer(c_8=c_8)
    w, c = weights.array(3), threshold.number()
    scores = Answer(X_8=X_8).array(8, 3) @ w
    weights.require(np.count_nonzero(w) > 1, "covariance-ignored")
    weights.require(scores[4:].sum() > scores[:4].sum(), "treated-score-lower")
    left = Answer(scatter_8=scatter_8).array(3, 3) @ w
    right = np.diff(Answer(means_8=means_8).array(2, 3), axis=0)[0]
    weights.require(abs(np.cross(left, right)).max() < 1e-4 * (left @ right), "equations-not-solved")
    threshold.require(np.isclose(c, scores.mean(), rtol=1e-4), "threshold-off-centre")

