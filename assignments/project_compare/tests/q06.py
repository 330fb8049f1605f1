from otter.test_files import test_case

OK_FORMAT = False

name = "q06"
points = 2

@test_case(points=0, hidden=False)
def test_three_classes(pooled_covariance):
    import numpy as np
    from checks import Answer

    X = np.array([[0.0, 0], [2, 2], [4, 1], [6, 1], [8, 4], [1, 5], [1, 7], [1, 9]])
    y = np.array([0, 0, 1, 1, 1, 2, 2, 2])
    result = Answer(pooled_covariance=pooled_covariance).example(X, y)
    result.avoids({"total-covariance": np.cov(X.T)})
    result.avoids({"class-covariances-averaged": [[2, 5 / 3], [5 / 3, 3]]})
    result.equals(
        [[1.25, 1], [1, 2]],
        also=[[[2, 1.6], [1.6, 3.2]]],
        mistakes={
            "total-covariance": np.cov(X.T, bias=True),
            "two-classes-only": [[1.25, 1], [1, 1]],
            "scatter-not-divided": [[10, 8], [8, 16]],
            "divisor-of-np-cov": [[2, 1.625], [1.625, 3.125]],
            "class-covariances-averaged": [[11 / 9, 1], [1, 17 / 9]],
        },
    )

@test_case(points=0, hidden=False)
def test_example_scores(lda_scores):
    import numpy as np
    from checks import Answer

    X, y = np.array([[0.0, 0], [2, 2], [4, 1], [6, 1], [8, 4]]), np.array([0, 0, 1, 1, 1])
    result = Answer(lda_scores=lda_scores).example(X, y, np.array([[3.0, 1], [4, 3], [6, 2]]))
    result.proportional_to(
        [-0.3125, -9.0625, 20.3125],
        mistakes={
            "classes-for-scores": [0, 0, 1],
            "offset-left-out": [20.625, 11.875, 41.25],
            "overall-mean-for-midpoint": [-4.375, -13.125, 16.25],
            "covariance-ignored": [-3, 4, 13],
        },
    )

