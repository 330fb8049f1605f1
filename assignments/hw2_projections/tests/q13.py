from otter.test_files import test_case

OK_FORMAT = False

name = "q13"
points = 2

@test_case(points=0, hidden=False)
def test_example(mirror_classify):
    import numpy as np
    from checks import Answer

    Z = np.array([[2.0, 1], [-2, -1], [-1, 5], [1, -5], [-3, 4], [3, -4], [-3, 2], [1, 5]])
    Answer(mirror_classify=mirror_classify).example(Z).equals(
        [1, 0, 1, 0, 0, 1, 0, 1],
        mistakes={
            "not-mirrored": [0, 1, 1, 0, 1, 0, 1, 1],
            "both-columns-negated": [1, 0, 0, 1, 0, 1, 0, 0],
            "half-lost": [1, 0, 1, 0, 1, 0, 0, 1],
            "classes-reversed": [0, 1, 0, 1, 1, 0, 1, 0],
        },
    )

@test_case(points=0, hidden=False)
def test_tie(mirror_classify):
    import numpy as np
    from checks import Answer

    result = Answer(mirror_classify=mirror_classify).example(np.array([[0.0, 0.0], [1.0, 1.0]]))
    result.equals([0, 1], mistakes={"mirror-tie": [1, 1]})

