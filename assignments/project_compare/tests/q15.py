from otter.test_files import test_case

OK_FORMAT = False

name = "q15"
points = 2

@test_case(points=0, hidden=False)
def test_example(roc_points):
    import numpy as np
    from checks import Answer

    scores, y = np.array([-2.0, -1, 0, 1, 3]), np.array([0, 0, 1, 0, 1])
    Answer(roc_points=roc_points).example(scores, y, np.array([-1, 0.5, 2])).equals(
        ([1 / 3, 1 / 3, 0], [1, 0.5, 0.5]),
        mistakes={
            "rates-swapped": ([1, 0.5, 0.5], [1 / 3, 1 / 3, 0]),
            "tie-flagged": ([2 / 3, 1 / 3, 0], [1, 0.5, 0.5]),
            "divided-by-all-rows": ([0.2, 0.2, 0], [0.4, 0.2, 0.2]),
            "divided-by-flagged-rows": ([1 / 3, 0.5, 0], [2 / 3, 0.5, 1]),
            "counts-for-proportions": ([1, 1, 0], [2, 1, 1]),
            "specificity-returned": ([2 / 3, 2 / 3, 1], [1, 0.5, 0.5]),
        },
    )

