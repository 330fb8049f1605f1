"""Targets."""

import numpy as np
from checks import (
    Mistake,
    hidden,
    public,
    right,
    wrong,
)
from common_mistakes import ARGUMENTS_IGNORED, TIED_TO_THE_NOTEBOOK, example_of
from mistakes import Y_EIGHT
from reference import RIGHT, unseen_groups

TARGETS_SWAPPED = Mistake(
    "Swapped the targets", "The targets are swapped. Class 1 gets the positive one."
)
ZERO_LEFT_AS_ZERO = Mistake(
    "Left class 0 as 0", "Class 0 is still 0 in the result. Which target should it get?"
)
CLASS_1_NOT_ONE = Mistake(
    "Gave class 1 a target of 0",
    "Class 0 has the correct target, but class 1 became 0. Which target should it get?",
)
ROWS_TAKEN_IN_ORDER = Mistake(
    "Assumed that class 0 comes first",
    "All the negative targets come first. Keep each target in the position of its class.",
)


@public
def test_example(to_targets):
    with example_of(to_targets, np.array([0, 1, 1, 0, 1]), usual=(Y_EIGHT,)) as result:
        result.equals(
            [-1, 1, 1, -1, 1],
            mistakes={
                ZERO_LEFT_AS_ZERO: [0, 1, 1, 0, 1],
                TARGETS_SWAPPED: [1, -1, -1, 1, -1],
                CLASS_1_NOT_ONE: [-1, 0, 0, -1, 0],
                ROWS_TAKEN_IN_ORDER: [-1, -1, 1, 1, 1],
            },
        )
    to_targets.example(np.array([1, 1])).equals([1, 1])
    to_targets.leaves_unchanged(np.array([1.0, 0]))


@hidden
def test_unseen_classes(to_targets):
    for y in (unseen_groups()[0][1], np.zeros(3, dtype=int), np.ones(4, dtype=int)):
        to_targets(y, unchanged=True).equals(RIGHT.to_targets(y))
    to_targets.leaves_unchanged(np.array([0.0, 1, 0]))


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
    shows=[TARGETS_SWAPPED, "wrong-sign"],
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
    shows="changed-argument",
)
wrong(
    """
    def to_targets(y):
        return 2 * eight_y - 1
    eight_t = to_targets(eight_y)
    """,
    name="targets-of-eight-y",
    shows=[ARGUMENTS_IGNORED, "wrong-shape"],
)
wrong(
    """
    def to_targets(y):
        return np.repeat([-1, 1], [sum(y == 0), sum(y == 1)])
    eight_t = to_targets(eight_y)
    """,
    name="targets-assume-controls-first",
    shows=ROWS_TAKEN_IN_ORDER,
)
wrong(
    """
    def to_targets(y):
        return np.array([2 * y[i] - 1 for i in range(8)])
    eight_t = to_targets(eight_y)
    """,
    name="targets-of-eight-rows",
    shows=[TIED_TO_THE_NOTEBOOK, "wrong-shape"],
)
wrong(
    """
    def to_targets(y):
        return y - 1
    eight_t = to_targets(eight_y)
    """,
    name="targets-shifted-down",
    shows=CLASS_1_NOT_ONE,
)
wrong(
    """
    def to_targets(y):
        t = np.asarray(y, dtype=float)
        t[t == 0] = -1
        return t
    eight_t = to_targets(eight_y)
    """,
    name="blind-float-classes-overwritten",
    shows="changed-argument",
)
