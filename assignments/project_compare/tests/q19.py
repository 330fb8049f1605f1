from otter.test_files import test_case

OK_FORMAT = False

name = "q19"
points = 3

@test_case(points=0, hidden=False)
def test_example(class_scores):
    import numpy as np
    from checks import Answer

    def same_gaps(scores, expected):
        return np.allclose(np.diff(scores), np.diff(expected), rtol=1e-5, atol=1e-5)

    X = np.array([[0.0, 1], [4, -1], [6, -1], [10, 1], [14, 1], [18, 1], [14, -1], [18, -1]])
    y = np.array([0, 0, 1, 1, 2, 2, 2, 2])
    result = Answer(class_scores=class_scores).example(X, y, np.array([[4.0, 0], [12, 1]]))
    result.avoids({"classes-for-scores": [0, 2]})
    result.equals(
        np.array([[0.113706, -1.386294, -16.693147], [4.113706, 14.613706, 15.306853]]),
        also=[[[-0.448794, -1.386294, -10.693147], [2.051206, 8.613706, 9.306853]]],
        same=same_gaps,
        mistakes={
            "prior-left-out": [[1.5, 0, -16], [5.5, 16, 16]],
            "prior-not-logged": [[1.75, 0.25, -15.5], [5.75, 16.25, 16.5]],
            "half-left-out": [[-0.386294, -9.386294, -48.693147], [3.613706, 6.613706, -16.693147]],
        },
    )

