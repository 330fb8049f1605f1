from otter.test_files import test_case

OK_FORMAT = False

name = "q08"
points = 2

@test_case(points=0, hidden=False)
def test_example(standard_units):
    import numpy as np
    from checks import Answer

    X, X_fit = np.array([[7.0, 10.0], [1.0, 50.0]]), np.array([[1.0, 10.0], [5.0, 30.0]])
    Answer(standard_units=standard_units).example(X, X_fit).equals(
        [[2, -1], [-1, 3]],
        mistakes={
            "fitted-on-the-wrong-rows": [[1, -1], [-1, 1]],
            "divided-by-variance": [[1, -0.1], [-0.5, 0.3]],
            "sample-sd": [[1.4142136, -0.7071068], [-0.7071068, 2.1213203]],
            "not-centred": [[3.5, 1], [0.5, 5]],
            "brackets-missing": [[5.5, 8], [-0.5, 48]],
            "one-mean-for-all": [[-0.40370517, -0.13456839], [-0.94197874, 3.45392204]],
        },
    )

