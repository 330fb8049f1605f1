"""Margins by hand."""

import numpy as np
import reference
from checks import Mistake, hidden, public, right, wrong
from mistakes import BIAS_LEFT_OUT, CLASSES_FOR_TARGETS, SCORES_FOR_MARGINS

NO_NEGATIVE_MARGIN = Mistake(
    "No margin is negative",
    "None of these is negative, but the weights put at least one point on the wrong side. For "
    "each point, ask whether its score has the sign of its target.",
)


@public
def test_known_slips(hand_margins):
    hand_margins.array(4)
    hand_margins.avoids(
        {
            SCORES_FOR_MARGINS: [2, -3, 4, -1],
            CLASSES_FOR_TARGETS: [2, 0, 0, -1],
        }
    )
    hand_margins.require(hand_margins.array(4).min() < 0, NO_NEGATIVE_MARGIN)


@hidden
def test_margins(hand_margins):
    points = (reference.FOUR_A, reference.FOUR_Y)
    hand_margins.equals(
        reference.margins(np.array([-1, 2, -1]), *points),
        mistakes={BIAS_LEFT_OUT: reference.margins(np.array([0, 2, -1]), *points)},
    )


right("hand_margins = np.array([2.0, 3.0, -4.0, -1.0])", name="hand-margins-as-an-array")
right(
    "hand_margins = (-1 + 4 - 1, -(-1 + 2 - 4), -(-1 + 6 - 1), -1 + 2 - 2)",
    name="hand-margins-as-sums",
)
wrong("hand_margins = [2, -3, 4, -1]", name="hand-scores", shows=SCORES_FOR_MARGINS)
wrong("hand_margins = [2, 0, 0, -1]", name="hand-margins-from-classes", shows=CLASSES_FOR_TARGETS)
wrong("hand_margins = [3, 2, -5, 0]", name="hand-margins-without-bias", shows=BIAS_LEFT_OUT)
wrong("hand_margins = [2, 3, 4, 1]", name="hand-margins-all-positive", shows=NO_NEGATIVE_MARGIN)
wrong("hand_margins = [-2, -3, 4, 1]", name="hand-targets-swapped", shows="wrong-sign")
wrong("hand_margins = [2, 3, -5, -1]", name="hand-margin-miscalculated")
