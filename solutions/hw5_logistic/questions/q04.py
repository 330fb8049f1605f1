"""One pass by hand."""

import reference
from checks import Mistake, hidden, public, right, wrong
from mistakes import LATER_TIE_SKIPPED, NEVER_UPDATED

PASS_UNFINISHED = Mistake(
    "Stopped before the end of the pass",
    "These are the weights after point 2 or point 3. Visit all four points.",
)
TARGET_LEFT_OUT = Mistake(
    "Added a row of class 0",
    "It matches a pass in which the row of point 3 is added. Multiply it by its target first.",
)


@public
def test_known_slips(hand_weights):
    hand_weights.array(3)
    hand_weights.avoids(
        {
            NEVER_UPDATED: [0, 0, 0],
            LATER_TIE_SKIPPED: [1, 2, -1],
            PASS_UNFINISHED: [0, 1, -3],
            TARGET_LEFT_OUT: [1, 4, -2],
        }
    )
    hand_weights.avoids({PASS_UNFINISHED: [-1, -2, -4]})


@hidden
def test_weights(hand_weights):
    hand_weights.equals(reference.perceptron(reference.FOUR_A, reference.FOUR_Y, 1))


right(
    "hand_weights = np.array([0, 1, -3]) - four_A[2] + four_A[3]", name="hand-weights-from-the-rows"
)
wrong("hand_weights = [0, 0, 0]", name="hand-pass-without-ties", shows=NEVER_UPDATED)
wrong("hand_weights = [1, 2, -1]", name="hand-pass-skips-point-3", shows=LATER_TIE_SKIPPED)
wrong("hand_weights = [-1, -2, -4]", name="hand-pass-of-three-points", shows=PASS_UNFINISHED)
wrong("hand_weights = [1, 4, -2]", name="hand-pass-adds-point-3", shows=TARGET_LEFT_OUT)
wrong("hand_weights = [-1, -2]", name="hand-weights-without-bias", shows="wrong-shape")
