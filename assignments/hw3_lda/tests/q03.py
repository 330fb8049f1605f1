from otter.test_files import test_case

OK_FORMAT = False

name = "q03"
points = 2

@test_case(points=0, hidden=False)
def test_example(nearest_mean):
    import numpy as np
    from checks import Answer

    points = np.array([[1.0, 0], [5, 3], [0, 6], [2, 1], [-1, 2]])
    result = Answer(nearest_mean=nearest_mean).example(points, np.array([[0.0, 0], [4, 2]]))
    result.require(result.array().size > 2, "not-one-distance-per-point")
    result.equals(
        [0, 1, 1, 0, 0],
        mistakes={
            "tie-to-class-1": [0, 1, 1, 1, 0],
            "city-block-distance": [0, 1, 0, 0, 0],
            "farther-mean": [1, 0, 0, 0, 1],
        },
    )

