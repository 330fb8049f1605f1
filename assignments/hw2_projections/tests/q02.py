from otter.test_files import test_case

OK_FORMAT = False

name = "q02"
points = 2

@test_case(points=0, hidden=False)
def test_example(scalar_projection):
    import numpy as np
    from checks import Answer

    X, v = np.array([[3, 4], [5, 0], [0, -10]]), np.array([3, 4])
    result = Answer(scalar_projection=scalar_projection).example(X, v)
    result.equals(
        [5, 3, -8],
        mistakes={
            "length-ignored": [25, 15, -40],
            "divided-by-squared-length": [1, 0.6, -1.6],
            "divided-by-row-length": [5, 3, -4],
            "entries-added": [25 / 7, 15 / 7, -40 / 7],
            "sign-dropped": [5, 3, 8],
            "products-not-added": [[1.8, 3.2], [3, 0], [0, -8]],
        },
    )

@test_case(points=0, hidden=False)
def test_three_features(scalar_projection):
    import numpy as np
    from checks import Answer

    X, v = np.array([[3, 0, 3], [0, 3, 6]]), np.array([1, -2, 2])
    result = Answer(scalar_projection=scalar_projection).example(X, v)
    result.equals([3, 2], mistakes={"two-features-only": [3 / 5**0.5, -6 / 5**0.5]})

