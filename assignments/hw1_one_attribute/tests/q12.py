from otter.test_files import test_case

OK_FORMAT = False

name = "q12"
points = 3

@test_case(points=0, hidden=False)
def test_examples(best_threshold):
    import numpy as np
    from checks import Answer

    answer = Answer(best_threshold=best_threshold)
    ratings, classes = np.array([1, 2, 4, 4, 5, 5, 7, 10]), np.array([0, 0, 0, 0, 1, 1, 0, 1])
    answer.example(ratings, classes).equals(
        4,
        mistakes={
            "position-not-threshold": 3,
            "threshold-one-too-high": 5,
            "score-not-threshold": 7,
            "accuracy-not-threshold": 0.875,
            "first-or-worst-threshold": 1,
            "last-threshold": 9,
        },
    )
    answer.example(np.array([9, 10, 8]), np.array([0, 1, 0])).equals(9)
    answer.example(np.array([2, 1, 6]), np.array([1, 0, 1])).equals(1)

