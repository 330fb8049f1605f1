from otter.test_files import test_case

OK_FORMAT = False

name = "q05"
points = 1

@test_case(points=0, hidden=False)
def test_example(classify):
    import numpy as np
    from checks import Answer

    X = np.array([[4.0, 1], [1, 1], [2, 1], [0, 3], [5, 5]])
    result = Answer(classify=classify).example(
        X, np.array([2.0, -1]), 3, raises={"ValueError": "not-one-score-per-row"}
    )
    result.require(result.array().shape != (5, 2), "not-one-score-per-row")
    result.equals(
        [1, 0, 0, 0, 1],
        mistakes={"tie-to-class-1": [1, 0, 1, 0, 1], "threshold-ignored": [1, 1, 1, 0, 1]},
    )

