from otter.test_files import test_case

OK_FORMAT = False

name = "q10"
points = 2

@test_case(points=0, hidden=False)
def test_example(projection_classify):
    import numpy as np
    from checks import Answer

    X, v = np.array([[3, 4], [5, 0], [0, -10], [0, 10]]), np.array([3, 4])
    Answer(projection_classify=projection_classify).example(X, v, 4).equals(
        [1, 0, 0, 1], mistakes={"threshold-on-another-scale": [1, 1, 0, 1]}
    )

@test_case(points=0, hidden=False)
def test_tie(projection_classify):
    import numpy as np
    from checks import Answer

    X, v = np.array([[7, 1], [7, 3], [7, 5]]), np.array([0, 1])
    Answer(projection_classify=projection_classify).example(X, v, 3).equals(
        [0, 0, 1], mistakes={"tie-counted": [0, 1, 1]}
    )

