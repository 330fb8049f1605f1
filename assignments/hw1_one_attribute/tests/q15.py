from otter.test_files import test_case

OK_FORMAT = False

name = "q15"
points = 2

@test_case(points=0, hidden=False)
def test_examples(confusion):
    import numpy as np
    from checks import Answer

    answer = Answer(confusion=confusion)
    predicted = np.array([0, 0, 0, 0, 1, 0, 0, 1, 1, 1])
    actual = np.array([0, 0, 0, 0, 0, 1, 1, 1, 1, 1])
    result = answer.example(predicted, actual, raises={"ValueError": "and-on-arrays"})
    result.equals(
        [[4, 1], [2, 3]],
        mistakes={
            "errors-swapped": [[4, 2], [1, 3]],
            "positives-first": [[3, 2], [1, 4]],
            "proportion-not-count": [[0.4, 0.1], [0.2, 0.3]],
            "or-for-and": [[7, 8], [9, 6]],
        },
    )
    answer.example(np.array([0, 0, 0]), np.array([0, 1, 1])).equals([[1, 0], [2, 0]])

