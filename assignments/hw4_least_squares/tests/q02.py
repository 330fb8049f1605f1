from otter.test_files import test_case

OK_FORMAT = False

name = "q02"
points = 1

@test_case(points=0, hidden=False)
def test_example(add_ones):
    import numpy as np
    from checks import Answer

    X = np.array([[2.5, 3], [4, 5], [6, 7]])
    Answer(add_ones=add_ones).example(X, raises={"ValueError": "ones-wrong-length"}).equals(
        [[1, 2.5, 3], [1, 4, 5], [1, 6, 7]],
        mistakes={
            "ones-last": [[2.5, 3, 1], [4, 5, 1], [6, 7, 1]],
            "row-of-ones": [[1, 1], [2.5, 3], [4, 5], [6, 7]],
            "one-added-to-features": [[3.5, 4], [5, 6], [7, 8]],
        },
    )

