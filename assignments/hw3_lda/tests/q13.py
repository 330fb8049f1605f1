from otter.test_files import test_case

OK_FORMAT = False

name = "q13"
points = 2

@test_case(points=0, hidden=False)
def test_example(likelier_class):
    import numpy as np
    from checks import Answer

    points = np.array([[0.0, 0], [0, 3], [-4, 0], [4, 2], [0, 1]])
    result = Answer(likelier_class=likelier_class).example(
        points, np.array([[0.0, 0], [0, 2]]), np.array([[4.0, 2], [2, 2]])
    )
    result.equals(
        [0, 1, 1, 0, 0],
        mistakes={
            "tie-to-class-1": [0, 1, 1, 0, 1],
            "covariance-ignored": [0, 1, 0, 1, 0],
            "less-likely-class": [1, 0, 0, 1, 0],
        },
    )

