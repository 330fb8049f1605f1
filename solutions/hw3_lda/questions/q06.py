"""Wider bells."""

from checks import Mistake, multiple_choice

WIDTH_MOVES_BOUNDARY = Mistake(
    "Assumed that the width moves the boundary",
    "Both bells were widened by the same amount. Take a point equally far from both means, and "
    "compare its two heights before and after.",
)
OVERLAP_MAKES_A_BAND = Mistake(
    "Assumed that overlap makes a band",
    "More overlap means more errors, but almost every point still has one more likely class. "
    "Where are the two heights exactly equal?",
)

multiple_choice(
    "wider_bells",
    options=4,
    right=3,
    mistakes={1: WIDTH_MOVES_BOUNDARY, 2: WIDTH_MOVES_BOUNDARY, 4: OVERLAP_MAKES_A_BAND},
)
