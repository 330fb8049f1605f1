from otter.test_files import test_case

OK_FORMAT = False

name = "q05"
points = 2

@test_case(points=0, hidden=False)
def test_example(scaled_knn):
    import numpy as np
    from checks import Answer

    X = np.array([[8.0, 300], [6, 100], [7, 900], [3, 0]])
    X_new = np.array([[12.0, 750], [3, 450], [6, 0], [15, 600]])
    Answer(scaled_knn=scaled_knn).example(X, np.array([0, 0, 1, 1]), X_new, 1).equals(
        [0, 1, 0, 0],
        mistakes={
            "still-raw-units": [1, 0, 1, 0],
            "scaled-apart": [1, 1, 0, 0],
            "scaled-together": [1, 0, 0, 0],
            "new-rows-not-scaled": [1, 1, 0, 1],
        },
    )

