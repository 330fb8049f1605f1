from otter.test_files import test_case

OK_FORMAT = False

name = "q14"
points = 3

@test_case(points=0, hidden=False)
def test_example(lda_rule):
    import numpy as np
    from checks import Answer

    X = np.array([[4.0, 1], [0, 0], [6, 0], [2, 2], [8, 2]])
    result = Answer(lda_rule=lda_rule).example(X, np.array([1, 0, 1, 0, 1]))
    w, c = result.parts("w", "c")
    w.require(w.array().shape != (2, 2), "weights-are-a-matrix")
    w.array(2)
    c.require(c.array().size == 1, "threshold-is-an-array")
    result.proportional_to(
        ([2, -2], 5),
        mistakes={
            "covariance-ignored": ([2, 0], 7),
            "covariance-not-inverted": ([10, 4], 39),
            "inverted-entry-by-entry": ([2, 5], 12),
            "midpoint-not-halved": ([1, -1], 5),
            "threshold-at-overall-mean": ([1, -1], 3),
            "threshold-for-other-weights": ([5, -5], 21),
        },
    )

