from otter.test_files import test_case

OK_FORMAT = False

name = "q04"
points = 2

@test_case(points=0, hidden=False)
def test_examples(knn_predict):
    import numpy as np
    from checks import Answer

    function = Answer(knn_predict=knn_predict)
    X = np.array([[2.0, 9], [8, 5], [8, 8], [0, 0], [4, 4], [9, 5], [2, 7]])
    y, X_new = np.array([0, 0, 1, 0, 0, 1, 1]), np.array([[2.0, 0], [9, 6], [7, 3], [3, 6]])
    function.example(X, y, X_new, 3, raises={"IndexError": "bad-positions"}).equals(
        [0, 1, 0, 0],
        mistakes={
            "one-neighbour": [0, 1, 0, 1],
            "nearest-skipped": [0, 0, 1, 0],
            "farthest-rows": [1, 0, 0, 1],
            "share-for-class": [1 / 3, 2 / 3, 1 / 3, 1 / 3],
            "rows-sliced": [1, 1, 1],
            "one-prediction": 0,
        },
    )
    X, y = np.array([[0.0, 0], [3, 0], [7, 0]]), np.array([0, 1, 1])
    function.example(X, y, np.array([[2.0, 0], [6, 0]]), 2).equals(
        [0, 1], mistakes={"tied-vote": [1, 1]}
    )

