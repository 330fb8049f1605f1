from otter.test_files import test_case

OK_FORMAT = False

name = "q12"
points = 2

@test_case(points=0, hidden=False)
def test_example(log_density):
    import numpy as np
    from checks import Answer

    result = Answer(log_density=log_density).example(
        np.array([3.0, 1]), np.array([1.0, 0]), np.array([[2.0, 1], [1, 2]])
    )
    result.equals(
        -3.3871832,
        mistakes={
            "covariance-not-inverted": -9.3871832,
            "inverted-entry-by-entry": -5.6371832,
            "distance-not-halved": -4.3871832,
            "constants-dropped": -1,
            "determinant-dropped": -2.8378771,
            "dimension-fixed": -2.4682447,
            "density-for-logarithm": 0.03380376,
        },
    )

@test_case(points=0, hidden=False)
def test_example_with_three_features(log_density):
    import numpy as np
    from checks import Answer

    result = Answer(log_density=log_density).example(
        np.array([1.0, 0, 2]), np.zeros(3), np.diag([1.0, 2, 4])
    )
    result.equals(-4.7965364, mistakes={"dimension-fixed": -3.8775978})

