"""Moving one group."""

from checks import Mistake, multiple_choice, right

SHIFT_MOVES_THE_MEAN = Mistake(
    "Missed an effect of moving the mean",
    "Adding 50 to every value adds 50 to their average. Which of the options are computed from "
    "that average?",
)
SHIFT_CHANGES_SPREAD = Mistake(
    "Assumed that a shift changes the spread",
    "The rows of class 1 and their mean move together. What happens to the deviations?",
)
TOTAL_INCLUDES_THE_GAP = Mistake(
    "Missed the change in the total covariance",
    "The total covariance measures each row from the overall mean. Do the rows stay as near to it "
    "when the groups move apart?",
)

multiple_choice(
    "what_changes",
    options=5,
    right=[1, 3, 5],
    mistakes={
        1: SHIFT_MOVES_THE_MEAN,
        2: SHIFT_CHANGES_SPREAD,
        3: TOTAL_INCLUDES_THE_GAP,
        4: SHIFT_CHANGES_SPREAD,
        5: SHIFT_MOVES_THE_MEAN,
    },
)


right(
    "what_changes = np.array([5, 3, 1])",
    name="choices-as-array-and-set",
    others={"q20": "true_of_rule = {4, 2}"},
)
