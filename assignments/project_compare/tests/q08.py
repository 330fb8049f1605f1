from otter.test_files import test_case

OK_FORMAT = False

name = "q08"
points = 3

@test_case(points=0, hidden=False)
def test_example(cross_validate):
    import numpy as np
    from checks import Answer

    def toy_classifier(X_known, y_known, X_new):
        return np.ravel(X_new) + np.sum(X_known) / 100

    X, y = np.array([[1.0], [2], [4], [8], [16]]), np.array([0, 1, 0, 1, 1])
    result = Answer(cross_validate=cross_validate).example(
        toy_classifier, X, y, np.array([0, 1, 2, 0, 1])
    )
    result.equals(
        [1.22, 2.13, 4.27, 8.22, 16.13],
        mistakes={
            "fold-not-set-aside": [1.31, 2.31, 4.31, 8.31, 16.31],
            "learns-from-the-fold": [1.09, 2.18, 4.04, 8.09, 16.18],
            "results-in-fold-order": [1.22, 8.22, 2.13, 16.13, 4.27],
            "results-cut-to-integers": [1, 2, 4, 8, 16],
            "first-fold-only": [1.22, 0, 0, 8.22, 0],
        },
    )

