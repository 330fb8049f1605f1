from otter.test_files import test_case

OK_FORMAT = False

name = 'q01'
points = 1


from checks import Answer, Mistake
import numpy as np

ZERO_LEFT_AS_ZERO = Mistake(
    "Left class 0 as 0", "Class 0 is still 0 in the result. Which target should it get?"
).named("zero-left-as-zero")
TARGETS_SWAPPED = Mistake(
    "Swapped the targets", "The targets are swapped. Class 1 gets the positive one."
).named("targets-swapped")
INPUT_CHANGED = Mistake(
    "Changed the input array",
    "It changed the array that it was given, so `eight_y` no longer holds 0 and 1. `t = y` does "
    "not make a copy. Build a new array, then run the notebook again from the top.",
).named("input-changed")


def test_example(to_targets, eight_y):
    to_targets.example(np.array([0, 1, 1, 0, 1])).equals(
        [-1, 1, 1, -1, 1],
        mistakes={ZERO_LEFT_AS_ZERO: [0, 1, 1, 0, 1], TARGETS_SWAPPED: [1, -1, -1, 1, -1]},
    )
    to_targets.require(eight_y.array().min() >= 0, INPUT_CHANGED)


@test_case(points=0, hidden=False)
def run_test_example(to_targets, eight_y):
    test_example(Answer(to_targets=to_targets), Answer(eight_y=eight_y))
