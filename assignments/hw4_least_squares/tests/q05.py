from otter.test_files import test_case

OK_FORMAT = False

name = "q05"
points = 2

@test_case(points=0, hidden=False)
def test_example(gradient):
    import numpy as np
    from checks import Answer

    w, A, t = np.array([-1.0, 2]), np.array([[1.0, -1], [1, 1], [1, 3]]), np.array([-1.0, 1, 1])
    Answer(gradient=gradient).example(w, A, t, raises={"ValueError": "shapes-clash"}).equals(
        [4, 28],
        mistakes={
            "factor-of-two": [2, 14],
            "mean-for-sum": [4 / 3, 28 / 3],
            "residual-reversed": [-4, -28],
        },
    )

