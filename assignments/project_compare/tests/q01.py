from otter.test_files import test_case

OK_FORMAT = False

name = "q01"
points = 1

@test_case(points=0, hidden=False)
def test_example(distances_to):
    import numpy as np
    from checks import Answer

    X = np.array([[4.0, 6], [1, 2], [-4, 14]])
    Answer(distances_to=distances_to).example(np.array([1.0, 2]), X).equals(
        [5, 0, 13],
        mistakes={
            "root-left-out": [25, 0, 169],
            "city-blocks": [7, 0, 17],
            "summed-before-squaring": [7, 0, 7],
            "summed-down-columns": [34**0.5, 160**0.5],
            "one-distance": 194**0.5,
        },
    )

