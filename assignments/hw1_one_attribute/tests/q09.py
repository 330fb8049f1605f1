from otter.test_files import test_case

OK_FORMAT = False

name = "q09"
points = 2

@test_case(points=0, hidden=False)
def test_examples(count_equal):
    import numpy as np
    from checks import Answer

    answer = Answer(count_equal=count_equal)
    answer.example(np.array([0, 0, 1, 1, 0]), np.array([0, 1, 1, 1, 0])).equals(
        4,
        mistakes={
            "proportion-not-count": 0.8,
            "differences-counted": 1,
            "only-ones-counted": 2,
            "every-position-counted": 5,
        },
    )
    answer.example(np.array([7, 2, 5]), np.array([7, 5, 2])).equals(1)

