from otter.test_files import test_case

OK_FORMAT = False

name = "q17"
points = 3

@test_case(points=0, hidden=False)
def test_example(coordinates):
    import numpy as np
    from checks import Answer

    X, B = np.array([[5, 1], [3, 3], [0, -2]]), np.array([[2, 0], [1, 1]])
    answer = Answer(coordinates=coordinates)
    answer.example(X, B, raises={"ValueError": "matrices-do-not-fit"}).equals(
        [[2, 1], [0, 3], [1, -2]],
        mistakes={
            "perpendiculars-dropped": [[10, 6], [6, 6], [0, -2]],
            "basis-as-columns": [[2.5, -1.5], [1.5, 1.5], [0, -2]],
            "wrong-way-round": [[11, 1], [9, 3], [-2, -2]],
            "transposed": [[2, 0, 1], [1, 3, -2]],
        },
    )

