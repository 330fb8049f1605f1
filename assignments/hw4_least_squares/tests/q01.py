from otter.test_files import test_case

OK_FORMAT = False

name = "q01"
points = 1

@test_case(points=0, hidden=False)
def test_example(to_targets, eight_y):
    import numpy as np
    from checks import Answer

    answer = Answer(to_targets=to_targets)
    answer.example(np.array([0, 1, 1, 0, 1])).equals(
        [-1, 1, 1, -1, 1],
        mistakes={"zero-left-as-zero": [0, 1, 1, 0, 1], "targets-swapped": [1, -1, -1, 1, -1]},
    )
    answer.require(Answer(eight_y=eight_y).array().min() >= 0, "input-changed")

