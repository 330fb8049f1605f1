from otter.test_files import test_case

OK_FORMAT = False

name = "q10"
points = 3

@test_case(points=0, hidden=False)
def test_example(weight_ratios):
    import numpy as np
    from checks import Answer

    X, y = np.array([[0.0, 1], [1, 0], [2, 2], [3, 1], [1, 2]]), np.array([0, 0, 1, 1, 1])
    raises = dict.fromkeys(["ValueError", "LinAlgError"], "steps-misshapen")
    result = Answer(weight_ratios=weight_ratios).example(X, y, raises=raises)
    result.avoids({"total-covariance": [3 / 5] * 2, "ratio-upside-down": [213 / 8] * 2})
    result.avoids({"covariances-averaged": [63 / 2059, 31 / 923]})
    result.equals(
        [8 / 355] * 2,
        also=[[8 / 213] * 2],
        mistakes={
            "total-covariance": [12 / 25] * 2,
            "ratio-upside-down": [355 / 8] * 2,
            "covariances-averaged": [7 / 355, 31 / 1491],
            "scatter-not-divided": [8 / 71] * 2,
            "covariance-ignored": [28 / 71, 372 / 497],
        },
    )

