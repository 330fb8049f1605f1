from otter.test_files import test_case

OK_FORMAT = False

name = "q08"
points = 2

@test_case(points=0, hidden=False)
def test_example(predict):
    import numpy as np
    from checks import Answer

    w, X = np.array([-2.0, 1, -1]), np.array([[5, 1], [1, 0], [3, 1], [2.25, 0], [0, 4]])
    Answer(predict=predict).example(w, X, raises={"ValueError": "shapes-clash"}).equals(
        [1, 0, 0, 1, 0],
        mistakes={
            "tie-counted": [1, 0, 1, 1, 0],
            "cut-at-half": [1, 0, 0, 0, 0],
            "bias-ignored": [1, 1, 1, 1, 0],
            "signs-for-classes": [1, -1, 0, 1, -1],
            "targets-for-classes": [1, -1, -1, 1, -1],
            "scores-for-classes": [2, -1, 0, 0.25, -6],
        },
    )

