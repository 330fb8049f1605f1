from otter.test_files import test_case

OK_FORMAT = False

name = "q04"
points = 2

@test_case(points=0, hidden=False)
def test_example(mean_rule):
    import numpy as np
    from checks import Answer

    X = np.array([[0.0, 1], [3, 2], [2, 1], [4, 5], [5, 2]])
    result = Answer(mean_rule=mean_rule).example(X, np.array([0, 1, 0, 1, 1]))
    w, c = result.parts("w", "c")
    w.array(2)
    c.require(c.array().size == 1, "threshold-is-an-array")
    result.proportional_to(
        ([3, 2], 11.5),
        mistakes={
            "midpoint-not-halved": ([3, 2], 23),
            "threshold-at-overall-mean": ([3, 2], 12.8),
            "half-the-gap-for-midpoint": ([3, 2], 6.5),
            "threshold-for-other-weights": ([0.8320503, 0.5547002], 11.5),
        },
    )

