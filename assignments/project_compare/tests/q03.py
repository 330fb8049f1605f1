from otter.test_files import test_case

OK_FORMAT = False

name = "q03"
points = 2

@test_case(points=0, hidden=False)
def test_example(squared_distances):
    import numpy as np
    from checks import Answer

    X_known, X_new = np.array([[1.0, 0], [0, 2], [3, 4]]), np.array([[1.0, 1], [3, 0]])
    expected = np.array([[1, 2, 13], [4, 13, 16]])
    result = Answer(squared_distances=squared_distances).example(
        X_known, X_new, raises={"ValueError": "shapes-do-not-fit"}
    )
    result.equals(
        expected,
        mistakes={
            "root-taken": expected**0.5,
            "known-rows-first": expected.T,
            "middle-term": [[2, 4, 20], [7, 13, 25]],
        },
    )

