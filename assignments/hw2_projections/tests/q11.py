from otter.test_files import test_case

OK_FORMAT = False

name = "q11"
points = 3

@test_case(points=0, hidden=False)
def test_example(best_threshold):
    import numpy as np
    from checks import Answer

    scores, y = np.array([30, 10, 60, 20, 20, 50]), np.array([1, 0, 1, 0, 0, 1])
    Answer(best_threshold=best_threshold).example(scores, y).equals(
        25,
        mistakes={
            "score-as-threshold": 20,
            "position-or-accuracy": 1,
            "worst-threshold": 15,
        },
    )

@test_case(points=0, hidden=False)
def test_equally_good(best_threshold):
    import numpy as np
    from checks import Answer

    scores, y = np.array([8, 2, 6, 4]), np.array([1, 0, 0, 1])
    Answer(best_threshold=best_threshold).example(scores, y).equals(
        3, mistakes={"largest-of-the-best": 7}
    )

@test_case(points=0, hidden=False)
def test_last_gap(best_threshold):
    import numpy as np
    from checks import Answer

    scores, y = np.array([1, 2, 4, 8]), np.array([0, 0, 0, 1])
    Answer(best_threshold=best_threshold).example(scores, y).equals(
        6, mistakes={"last-gap-missed": 3}
    )

