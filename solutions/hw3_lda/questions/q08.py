"""How a row affects its own class mean."""

from checks import Mistake, multiple_choice

LEFT_OUT_ROW_COUNTED = Mistake(
    "Counted the row that was left out",
    "The mean does move away, but it is now an average of four rows, not five. Try five numbers "
    "that have a mean of 0 and include a 6.",
)
MEAN_STAYS_PUT = Mistake(
    "Assumed that the mean does not move",
    "Leaving a row out moves its class's mean. Try five numbers that have a mean of 0 and include "
    "a 6.",
)
MEAN_MOVES_TOWARDS_ROW = Mistake(
    "Moved the mean toward the row",
    "A row pulls its class's mean toward itself. After the row is left out, can that mean be "
    "nearer to it?",
)
OTHER_ROWS_NEEDED = Mistake(
    "Assumed that the other rows are needed",
    "The five deviations from a mean add up to zero. What does that tell you about the sum of the "
    "other four?",
)

multiple_choice(
    "left_out_gap",
    options=5,
    right=1,
    mistakes={
        2: LEFT_OUT_ROW_COUNTED,
        3: MEAN_STAYS_PUT,
        4: MEAN_MOVES_TOWARDS_ROW,
        5: OTHER_ROWS_NEEDED,
    },
)
