from otter.test_files import test_case

OK_FORMAT = False

name = 'q10'
points = 2


from checks import Answer, Mistake
import numpy as np

THRESHOLD_ON_ANOTHER_SCALE = Mistake(
    "Compared the wrong values with the threshold",
    "A row whose scalar projection is below `t` got class 1. Check that you compare the scalar "
    "projection, and that you compare it with `t`.",
).named("threshold-on-another-scale")
TIE_COUNTED = Mistake(
    "Gave class 1 to a tie", "A projection equal to `t` got class 1. Which class should a tie get?"
).named("tie-counted")


def test_example(projection_classify):
    X, v = np.array([[3, 4], [5, 0], [0, -10], [0, 10]]), np.array([3, 4])
    projection_classify.example(X, v, 4).equals(
        [1, 0, 0, 1], mistakes={THRESHOLD_ON_ANOTHER_SCALE: [1, 1, 0, 1]}
    )


def test_tie(projection_classify):
    X, v = np.array([[7, 1], [7, 3], [7, 5]]), np.array([0, 1])
    projection_classify.example(X, v, 3).equals([0, 0, 1], mistakes={TIE_COUNTED: [0, 1, 1]})


@test_case(points=0, hidden=False)
def run_test_example(projection_classify):
    test_example(Answer(projection_classify=projection_classify))


@test_case(points=0, hidden=False)
def run_test_tie(projection_classify):
    test_tie(Answer(projection_classify=projection_classify))
