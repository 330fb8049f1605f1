from otter.test_files import test_case

OK_FORMAT = False

name = "q12"
points = 2

@test_case(points=0, hidden=False)
def test_example(top_features):
    import numpy as np
    from checks import Answer

    X = np.array([[0.0, 1, 5, 1], [200, 2, 5, 2], [100, 3, 1, 2], [300, 4, 1, 1]])
    Answer(top_features=top_features).example(X, np.array([0, 0, 1, 1]), 2).equals(
        [2, 1],
        mistakes={
            "sign-kept": [1, 0],
            "weakest-features": [3, 0],
            "strongest-last": [1, 2],
            "covariance-for-correlation": [0, 2],
            "correlations-for-positions": [1, 0.8**0.5],
        },
    )

