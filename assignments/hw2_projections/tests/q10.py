from otter.test_files import test_case

OK_FORMAT = False

name = 'q10'
points = 2


from checks import Answer, Mistake
import numpy as np

SIGN_DROPPED = Mistake(
    "Lost the negative sign",
    "A point whose foot is behind the origin was treated as if it were ahead. Keep the sign of "
    "the scalar projection.",
).named("sign-dropped")
THRESHOLD_ON_ANOTHER_SCALE = Mistake(
    "Gave class 1 to a projection below the threshold",
    "A row whose scalar projection is a little below `t` got class 1. Check that you compare the "
    "scalar projection, not the dot product, and that you use `t` as it is.",
).named("threshold-on-another-scale")
TIE_COUNTED = Mistake(
    "Gave class 1 to a tie", "A projection equal to `t` got class 1. Which class should a tie get?"
).named("tie-counted")
THRESHOLD_IGNORED = Mistake(
    "Ignored the threshold",
    "These are the predictions for a threshold of 0. Use the argument `t`.",
).named("threshold-ignored")
V_IGNORED = Mistake(
    "Ignored `v`",
    "These are the predictions for a projection on `diagonal`. Use the argument `v`.",
).named("v-ignored")
NONE_ABOVE = Mistake(
    "No row is above the threshold",
    "Every row got class 0, but several projections are above `t`. Divide the dot product by the "
    "length of `v` only once, and compare it with `t` as it is.",
).named("none-above")


def test_examples(projection_classify):
    X = np.array([[9, -2], [2, -1], [-7, 6], [1, 1], [8, -9], [3, -3], [8, 6], [2, -3]])
    projection_classify.example(X, np.array([4, -3]), 2.5, unchanged=True).equals(
        [1, 0, 0, 0, 1, 1, 1, 1],
        mistakes={
            THRESHOLD_ON_ANOTHER_SCALE: [1, 1, 0, 0, 1, 1, 1, 1],
            THRESHOLD_IGNORED: [1, 1, 0, 1, 1, 1, 1, 1],
            V_IGNORED: [1, 0, 0, 0, 0, 0, 1, 0],
            NONE_ABOVE: [0] * 8,
            SIGN_DROPPED: [1, 0, 1, 0, 1, 1, 1, 1],
        },
    )
    # The projections are -2.5, -2, -1.5 and 3.
    X = np.array([[-2, 1, -1, -1], [-1, 1, -1, -1], [1, 2, -1, -1], [3, 1, 2, 2]])
    projection_classify.example(X, np.array([2, -2, 2, 2]), -2).equals(
        [0, 0, 1, 1], mistakes={TIE_COUNTED: [0, 1, 1, 1]}
    )


@test_case(points=0, hidden=False)
def run_test_examples(projection_classify):
    test_examples(Answer(projection_classify=projection_classify))
