from otter.test_files import test_case

OK_FORMAT = False

name = "q19"
points = 2

@test_case(points=0, hidden=False)
def test_unit_rule_example(unit_rule):
    import numpy as np
    from checks import Answer

    Answer(unit_rule=unit_rule).example(np.array([3.0, 4]), -10).equals(
        ([0.6, 0.8], -2),
        mistakes={
            "offset-not-scaled": ([0.6, 0.8], -10),
            "sign-dropped": ([0.6, 0.8], 2),
            "length-squared": ([0.12, 0.16], -0.4),
        },
    )

@test_case(points=0, hidden=False)
def test_signed_distance_example(signed_distance):
    import numpy as np
    from checks import Answer

    X = np.array([[3.0, 4], [0, 0], [2, 1]])
    Answer(signed_distance=signed_distance).example(X, np.array([3.0, 4]), 10).equals(
        [3, -2, 0],
        mistakes={
            "sign-dropped": [3, 2, 0],
            "length-of-w-ignored": [15, -10, 0],
            "offset-not-scaled": [-5, -10, -8],
            "length-squared": [0.6, -0.4, 0],
        },
    )

