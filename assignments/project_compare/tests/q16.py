from otter.test_files import test_case

OK_FORMAT = False

name = "q16"
points = 2

@test_case(points=0, hidden=False)
def test_examples(cheapest_threshold):
    import numpy as np
    from checks import Answer

    function = Answer(cheapest_threshold=cheapest_threshold)
    scores, y = np.array([1.0, 2, 3, 4, 5, 6]), np.array([0, 1, 0, 0, 1, 0])
    thresholds = np.array([0.5, 1.5, 4.5, 6.5])
    function.example(scores, y, thresholds, 3).equals(
        1.5,
        mistakes={
            "position-for-value": 1,
            "cost-for-threshold": 3,
            "miss-cost-ignored": 4.5,
            "costs-swapped": 6.5,
        },
    )
    function.example(scores, y, thresholds, 2).equals(1.5, mistakes={"highest-tied-threshold": 4.5})
    function.example(scores, y, np.array([1.0, 2]), 3).equals(1, mistakes={"tie-flagged": 2})

