from otter.test_files import test_case

OK_FORMAT = False

name = "q12"
points = 2

@test_case(points=0, hidden=False)
def test_example(standardised):
    import numpy as np
    from checks import Answer
    from datascience import Table

    table = Table().with_columns("a", [2.0, 5, 8], "b", [10.0, 40, 70], "Class", [0, 1, 1])
    train = Table().with_columns("a", [1.0, 5], "b", [10.0, 30], "Class", [0, 1])
    result = Answer(standardised=standardised).example(
        table, train, raises=dict.fromkeys(["TypeError", "UFuncTypeError"], "not-a-plain-array")
    )
    expected = np.array([[-0.5, -1], [1, 2], [2.5, 5]])
    result.equals(
        expected,
        mistakes={
            "own-mean-and-sd": np.array([[-1, -1], [0, 0], [1, 1]]) * 1.5**0.5,
            "class-left-in": [[-0.5, -1, -1], [1, 2, 1], [2.5, 5, 1]],
            "sd-with-n-less-one": expected / 2**0.5,
            "variance-for-sd": expected / [2, 10],
            "one-mean-for-all": np.array([[-9.5, -1.5], [-6.5, 28.5], [-3.5, 58.5]]) / 124.25**0.5,
            "features-in-rows": expected.T,
        },
    )

