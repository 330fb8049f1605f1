from otter.test_files import test_case

OK_FORMAT = False

name = "q03"
points = 2

@test_case(points=0, hidden=False)
def test_example(vector_projection):
    import numpy as np
    from checks import Answer

    X, v = np.array([[3, 4], [5, 0], [0, -10]]), np.array([3, 4])
    answer = Answer(vector_projection=vector_projection)
    answer.example(X, v, raises={"ValueError": "shapes-do-not-fit"}).equals(
        [[3, 4], [1.8, 2.4], [-4.8, -6.4]],
        mistakes={
            "not-a-unit-vector": [[15, 20], [9, 12], [-24, -32]],
            "leftover-returned": [[0, 0], [3.2, -2.4], [4.8, -3.6]],
            "decimals-cut-off": [[3, 4], [1, 2], [-4, -6]],
            "transposed": [[3, 1.8, -4.8], [4, 2.4, -6.4]],
        },
    )

