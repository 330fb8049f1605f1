from otter.test_files import test_case

OK_FORMAT = False

name = "q02"
points = 2

@test_case(points=0, hidden=False)
def test_example(class_means):
    import numpy as np
    from checks import Answer

    X = np.array([[1.0, 10], [4, 0], [3, 20], [5, 2], [9, 1]])
    result = Answer(class_means=class_means).example(
        X, np.array([1, 0, 1, 0, 0]), raises={"ValueError": "mean-along-the-wrong-axis"}
    )
    result.equals(
        [[6, 1], [2, 15]],
        mistakes={
            "means-swapped": [[2, 15], [6, 1]],
            "features-averaged-together": [3.5, 8.5],
            "divided-by-all-rows": [[3.6, 0.6], [0.8, 6]],
            "median-for-mean": [[5, 1], [2, 15]],
            "classes-not-separated": [[4.4, 6.6], [4.4, 6.6]],
        },
    )

