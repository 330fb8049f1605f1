"""Reading a rule."""

from checks import Mistake, multiple_choice, wrong

STEP_LEAVES_BOUNDARY = Mistake(
    "Chose a vector that is not along the boundary",
    "A step along the boundary is perpendicular to w. What is the dot product of (12, 5) with w?",
)
SCALE_MATTERS = Mistake(
    "Assumed that the scale changes the rule",
    "Calculate the unit normal and the offset before and after multiplying by 10.",
)
THRESHOLD_TURNS_BOUNDARY = Mistake(
    "Assumed that the threshold rotates the boundary",
    "The direction of the boundary comes from the unit normal. Does c appear in it?",
)
DISTANCE_OF_ORIGIN = Mistake(
    "Missed the statement about the origin",
    "Put x = (0, 0) into the formula for the signed distance, and remember the length of w.",
)
NEGATIVE_FACTOR = Mistake(
    "Missed the effect of a negative factor",
    "The boundary does not move, but what happens to an inequality when both sides are multiplied "
    "by -1?",
)

multiple_choice(
    "true_of_rule",
    options=5,
    right=[2, 4],
    mistakes={
        1: STEP_LEAVES_BOUNDARY,
        2: SCALE_MATTERS,
        3: THRESHOLD_TURNS_BOUNDARY,
        4: DISTANCE_OF_ORIGIN,
        5: NEGATIVE_FACTOR,
    },
)


wrong("true_of_rule = [1, 5]", name="blind-step-across-boundary", shows=STEP_LEAVES_BOUNDARY)
