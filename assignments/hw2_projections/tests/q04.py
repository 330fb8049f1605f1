from otter.test_files import test_case

OK_FORMAT = False

name = "q04"
points = 3

@test_case(points=0, hidden=False)
def test_example(argmax_classify):
    import numpy as np
    from checks import Answer

    X, V = np.array([[4, 1], [1, 2], [-3, 1], [2, -5]]), np.array([[1, 0], [0, 1]])
    Answer(argmax_classify=argmax_classify).example(X, V).equals(
        [0, 1, 1, 0],
        mistakes={
            "lowest-score-wins": [1, 0, 0, 1],
            "score-for-class": [4, 2, 1, 2],
            "best-point-for-each-class": [0, 1],
            "axis-missing": 0,
        },
    )

@test_case(points=0, hidden=False)
def test_uneven_vectors(argmax_classify):
    import numpy as np
    from checks import Answer

    X, V = np.array([[2, 0], [0, 2], [-1, -1], [4, 3]]), np.array([[1, 0], [3, 4]])
    Answer(argmax_classify=argmax_classify).example(X, V).equals(
        [1, 1, 0, 1], mistakes={"scores-rescaled": [0, 1, 0, 1], "vectors-as-columns": [0, 1, 0, 0]}
    )

@test_case(points=0, hidden=False)
def test_three_classes_and_a_tie(argmax_classify):
    import numpy as np
    from checks import Answer

    X, V = np.array([[2, 2], [-1, -2], [0, 3]]), np.array([[1, 0], [0, 1], [-1, 0]])
    answer = Answer(argmax_classify=argmax_classify)
    answer.example(X, V, raises={"ValueError": "vectors-as-columns"}).equals(
        [0, 2, 1], mistakes={"tie-to-the-last": [1, 2, 1], "two-classes-only": [0, 0, 1]}
    )

