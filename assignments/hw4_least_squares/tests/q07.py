from otter.test_files import test_case

OK_FORMAT = False

name = "q07"
points = 2

@test_case(points=0, hidden=False)
def test_example(fit_least_squares):
    import numpy as np
    from checks import Answer

    X, y = np.array([[0.0, 1], [1, 0], [2, 2], [3, 1], [1, 2]]), np.array([0, 0, 1, 1, 1])
    answer = Answer(fit_least_squares=fit_least_squares)
    result = answer.example(X, y, raises={"ValueError": "shapes-clash"})
    result.require(not (isinstance(result.value, tuple) and len(result.value) == 4), "all-of-lstsq")
    result.require(result.array().shape != (3, 3), "entry-by-entry")
    expected = np.array([-119, 42, 62]) / 71
    result.equals(
        expected,
        mistakes={
            "classes-for-targets": np.array([-24, 21, 31]) / 71,
            "ones-missing": [14 / 69, 5 / 23],
            "bias-last": np.array([42, 62, -119]) / 71,
            "weights-rescaled": expected / np.linalg.norm(expected),
        },
    )

