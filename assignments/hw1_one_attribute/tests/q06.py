from otter.test_files import test_case

OK_FORMAT = False

name = "q06"
points = 1

@test_case(points=0, hidden=False)
def test_examples(proportions):
    import numpy as np
    from checks import Answer

    answer = Answer(proportions=proportions)
    answer.example(np.array([1, 3, 4])).equals(
        [0.125, 0.375, 0.5],
        mistakes={
            "divided-by-length": [1 / 3, 1, 4 / 3],
            "divided-by-largest": [0.25, 0.75, 1],
            "whole-number-division": [0, 0, 0],
        },
    )
    answer.example(np.array([2, 0, 1, 0])).equals([2 / 3, 0, 1 / 3, 0])

