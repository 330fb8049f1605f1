from otter.test_files import test_case

OK_FORMAT = False

name = "q07"
points = 2

@test_case(points=0, hidden=False)
def test_example_means(mean_scores):
    import numpy as np
    from checks import Answer

    X, y = np.array([[0.0, 0], [2, 2], [4, 1], [6, 1], [8, 4]]), np.array([0, 0, 1, 1, 1])
    result = Answer(mean_scores=mean_scores).example(X, y, np.array([[3.0, 1], [4, 3], [6, 2]]))
    result.proportional_to(
        [-3, 4, 13],
        mistakes={
            "classes-for-scores": [0, 1, 1],
            "offset-left-out": [16, 23, 32],
            "overall-mean-for-midpoint": [-5.6, 1.4, 10.4],
        },
    )

@test_case(points=0, hidden=False)
def test_example_least_squares(least_squares_scores):
    import numpy as np
    from checks import Answer

    X, y = np.array([[0.0, 0], [2, 2], [4, 1], [6, 1], [8, 4]]), np.array([0, 0, 1, 1, 1])
    function = Answer(least_squares_scores=least_squares_scores)
    function.example(X, y, np.array([[3.0, 1], [4, 3], [6, 2]])).equals(
        np.array([1, -83, 199]) / 215,
        mistakes={
            "classes-for-scores": [1, 0, 1],
            "targets-zero-one": np.array([108, 66, 207]) / 215,
            "ones-left-out": np.array([62, -24, 124]) / 131,
        },
    )

