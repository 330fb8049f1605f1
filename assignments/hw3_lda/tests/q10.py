from otter.test_files import test_case

OK_FORMAT = False

name = "q10"
points = 3

@test_case(points=0, hidden=False)
def test_example(pooled_covariance):
    import numpy as np
    from checks import Answer, same_direction

    X = np.array([[4.0, 1], [0, 0], [6, 0], [2, 2], [8, 2]])
    result = Answer(pooled_covariance=pooled_covariance).example(X, np.array([1, 0, 1, 0, 1]))
    result.require(result.array().shape != (5, 5), "rows-as-features")
    # These are wrong whatever they are divided by.
    for mistake, matrix in [
        ("total-covariance", [[10, 1], [1, 1]]),
        ("classes-weighted-equally", [[11, 5], [5, 5]]),
        ("classes-weighted-equally", [[2, 1], [1, 1]]),
        ("divisors-mixed", [[16, 7], [7, 7]]),
        ("not-centred", [[40, 8], [8, 3]]),
        ("variances-only", [[5, 0], [0, 2]]),
    ]:
        result.avoids({mistake: matrix}, same=same_direction)
    result.equals(
        [[2, 0.8], [0.8, 0.8]],
        also=[[[3.333333, 1.333333], [1.333333, 1.333333]]],
        mistakes={"scatter-not-divided": [[10, 4], [4, 4]], "wrong-divisor": [[2.5, 1], [1, 1]]},
    )

