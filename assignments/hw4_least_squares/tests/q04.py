from otter.test_files import test_case

OK_FORMAT = False

name = "q04"
points = 1

@test_case(points=0, hidden=False)
def test_example(squared_error):
    import numpy as np
    from checks import Answer

    w, A, t = np.array([-1.0, 2]), np.array([[1.0, -1], [1, 1], [1, 3]]), np.array([-1.0, 1, 1])
    result = Answer(squared_error=squared_error).example(
        w, A, t, raises={"ValueError": "shapes-clash"}
    )
    result.equals(
        20,
        mistakes={
            "mean-for-sum": 20 / 3,
            "factor-of-two": 10,
            "summed-before-squaring": 4,
            "residuals-not-squared": 6,
            "square-root-taken": 20**0.5,
            "terms-not-added": [4, 0, 16],
        },
    )

