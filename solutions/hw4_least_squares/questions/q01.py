"""Targets."""

import numpy as np
from checks import Mistake, hidden, public, right, wrong
from reference import RIGHT, unseen_groups

ZERO_LEFT_AS_ZERO = Mistake(
    "Left class 0 as 0", "Class 0 is still 0 in the result. Which target should it get?"
)
TARGETS_SWAPPED = Mistake(
    "Swapped the targets", "The targets are swapped. Class 1 gets the positive one."
)
INPUT_CHANGED = Mistake(
    "Changed the input array",
    "It changed the array that it was given, so `eight_y` no longer holds 0 and 1. `t = y` does "
    "not make a copy. Build a new array, then run the notebook again from the top.",
)


@public
def test_example(to_targets, eight_y):
    to_targets.example(np.array([0, 1, 1, 0, 1])).equals(
        [-1, 1, 1, -1, 1],
        mistakes={ZERO_LEFT_AS_ZERO: [0, 1, 1, 0, 1], TARGETS_SWAPPED: [1, -1, -1, 1, -1]},
    )
    to_targets.require(eight_y.array().min() >= 0, INPUT_CHANGED)


@hidden
def test_unseen_classes(to_targets, eight_y):
    for _, y in unseen_groups()[:2]:
        to_targets(y).equals(RIGHT.to_targets(y), mistakes={ZERO_LEFT_AS_ZERO: y})
    to_targets.require(eight_y.array().min() >= 0, INPUT_CHANGED)


right(
    """
    def to_targets(y):
        return np.where(y == 0, -1.0, 1.0)
    eight_t = to_targets(eight_y)
    """,
    name="targets-by-where",
)
right(
    """
    def to_targets(y):
        t = y.copy()
        t[t == 0] = -1
        return t
    eight_t = to_targets(eight_y)
    """,
    name="targets-in-a-copy",
)
right(
    """
    def to_targets(y):
        return [1 if code == 1 else -1 for code in y]
    eight_t = to_targets(eight_y)
    """,
    name="targets-as-a-list",
)
right(
    """
    def to_targets(y):
        targets = []
        for label in y:
            if label == 1:
                targets.append(1)
            else:
                targets.append(-1)
        return np.array(targets)
    eight_t = to_targets(eight_y)
    """,
    name="blind-targets-in-a-loop",
)
wrong(
    """
    def to_targets(y):
        return np.sign(y)
    eight_t = to_targets(eight_y)
    """,
    name="targets-are-signs",
    shows=ZERO_LEFT_AS_ZERO,
)
wrong(
    """
    def to_targets(y):
        return 1 - 2 * y
    eight_t = to_targets(eight_y)
    """,
    name="targets-swapped",
    shows=TARGETS_SWAPPED,
)
wrong(
    """
    def to_targets(y):
        t = y
        t[t == 0] = -1
        return t
    eight_t = to_targets(eight_y)
    """,
    name="targets-written-over-classes",
    shows=INPUT_CHANGED,
)
