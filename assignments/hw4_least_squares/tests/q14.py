from otter.test_files import test_case

OK_FORMAT = False

name = "q14"
points = 3

@test_case(points=0, hidden=False)
def test_example(fit_ridge):
    import numpy as np
    from checks import Answer

    X, y = np.array([[0.0, 1], [1, 0], [2, 2], [3, 1], [1, 2]]), np.array([0, 0, 1, 1, 1])
    Answer(fit_ridge=fit_ridge).example(
        X, y, 3, raises={"ValueError": "identity-wrong-size"}
    ).equals(
        np.array([-53, 24, 26]) / 59,
        mistakes={
            "bias-penalised": np.array([-212, 183, 185]) / 695,
            "penalty-on-every-entry": np.array([-188, 69, 104]) / 122,
            "mean-for-sum": np.array([-101, 78, 68]) / 449,
            "penalty-squared": np.array([-86, 51, 47]) / 209,
            "penalty-ignored": np.array([-119, 42, 62]) / 71,
            "factor-of-two": np.array([-287, 150, 146]) / 491,
            "classes-for-targets": np.array([3, 12, 13]) / 59,
        },
    )

