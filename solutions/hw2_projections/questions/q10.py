"""Classify by projection."""

import numpy as np
from checks import Mistake, hidden, public, right, wrong
from reference import own, projection_cases, scalar

THRESHOLD_ON_ANOTHER_SCALE = Mistake(
    "Compared the wrong values with the threshold",
    "A row whose scalar projection is below `t` got class 1. Check that you compare the scalar "
    "projection, and that you compare it with `t`.",
)
TIE_COUNTED = Mistake(
    "Gave class 1 to a tie", "A projection equal to `t` got class 1. Which class should a tie get?"
)


@public
def test_example(projection_classify):
    X, v = np.array([[3, 4], [5, 0], [0, -10], [0, 10]]), np.array([3, 4])
    projection_classify.example(X, v, 4).equals(
        [1, 0, 0, 1], mistakes={THRESHOLD_ON_ANOTHER_SCALE: [1, 1, 0, 1]}
    )


@public
def test_tie(projection_classify):
    X, v = np.array([[7, 1], [7, 3], [7, 5]]), np.array([0, 1])
    projection_classify.example(X, v, 3).equals([0, 0, 1], mistakes={TIE_COUNTED: [0, 1, 1]})


@hidden
def test_unseen_points(projection_classify, scalar_projection):
    for X, v, t in projection_cases():
        projection_classify(X, v, t).equals(
            scalar(X, v) > t,
            follow={"scalar_projection": lambda: own(scalar_projection, scalar, X, v) > t},
            mistakes={TIE_COUNTED: lambda: scalar(X, v) >= t},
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
