from otter.test_files import test_case

OK_FORMAT = False

name = "q07"
points = 3

@test_case(points=0, hidden=False)
def test_example(leave_one_out):
    import numpy as np
    from checks import Answer

    def toy_fit(X, y):
        return np.array([1.0, 0]), np.array(X)[np.array(y) == 0, 0].max()

    X, y = np.array([[1.0, 0], [2, 0], [4, 0], [3, 9], [5, 9], [6, 0]]), np.repeat([0, 1], 3)
    answer = Answer(leave_one_out=leave_one_out)
    # A named mistake needs only its hint. Any other is shown with the whole call.
    result = answer.call(toy_fit, X, y, raises={"IndexError": "shapes-in-the-loop"})
    result.require(result.array().size > 1, "one-number-for-all-rows")
    result.require(result.array().shape != (6, 1), "one-array-per-row")
    result.avoids(
        {
            "row-not-left-out": [0, 0, 0, 0, 1, 1],
            "fit-ignored": [0, 0, 0, 1, 1, 0],
            "true-classes-returned": y,
            "right-or-wrong-for-class": [1, 1, 0, 0, 1, 1],
        }
    )
    answer.example(toy_fit, X, y).equals([0, 0, 1, 0, 1, 1])

