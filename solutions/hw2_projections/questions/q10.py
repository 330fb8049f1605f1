"""Classify by projection."""

import numpy as np
from checks import Mistake, hidden, public, right, wrong
from mistakes import SIGN_DROPPED
from reference import projection_cases, scalar

THRESHOLD_ON_ANOTHER_SCALE = Mistake(
    "Gave class 1 to a projection below the threshold",
    "A row whose scalar projection is a little below `t` got class 1. Check that you compare the "
    "scalar projection, not the dot product, and that you use `t` as it is.",
)
TIE_COUNTED = Mistake(
    "Gave class 1 to a tie", "A projection equal to `t` got class 1. Which class should a tie get?"
)
THRESHOLD_IGNORED = Mistake(
    "Ignored the threshold",
    "These are the predictions for a threshold of 0. Use the argument `t`.",
)
V_IGNORED = Mistake(
    "Ignored `v`",
    "These are the predictions for a projection on `diagonal`. Use the argument `v`.",
)
NONE_ABOVE = Mistake(
    "No row is above the threshold",
    "Every row got class 0, but several projections are above `t`. Divide the dot product by the "
    "length of `v` only once, and compare it with `t` as it is.",
)


@public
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


@hidden
def test_unseen_points(projection_classify):
    for X, v, t in projection_cases():
        projection_classify(X, v, t, unchanged=True).equals(
            scalar(X, v) > t, cases={"the projection equals `t`": scalar(X, v) == t}
        )


right("return X @ v > t * np.linalg.norm(v)", name="threshold-as-booleans")
right("return [0 if s <= t else 1 for s in scalar_projection(X, v)]", name="threshold-by-loop")
right("return (scalar_projection(X, v) > t) * 1", name="blind-threshold-times-one")
wrong(
    "return (scalar_projection(X, v) >= t).astype(int)",
    name="threshold-at-least",
    shows=TIE_COUNTED,
)
wrong(
    "return (X @ v > t).astype(int)",
    name="threshold-on-the-dot-product",
    shows=THRESHOLD_ON_ANOTHER_SCALE,
)
wrong(
    "return (scalar_projection(X, v) < t).astype(int)",
    name="threshold-below",
    shows="flipped-classes",
)
wrong("return scalar_projection(X, v) > 0", name="threshold-always-zero", shows=THRESHOLD_IGNORED)
wrong("return scalar_projection(X, diagonal) > t", name="threshold-on-diagonal", shows=V_IGNORED)
wrong(
    "return abs(scalar_projection(X, v)) > t", name="threshold-on-the-distance", shows=SIGN_DROPPED
)
wrong("return X @ v / (v @ v) > t", name="threshold-over-v-dot-v", shows=NONE_ABOVE)
