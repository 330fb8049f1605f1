"""A change of units."""

from checks import Mistake, multiple_choice

COVARIANCE_UNDOES_UNITS = Mistake(
    "Ignored the change in the variance",
    "The gap between the means grows, but so does the feature's variance, and one of the rules "
    "divides by it.",
)
SAME_WEIGHT_NEW_SCORE = Mistake(
    "Assumed that LDA's weight does not change",
    "LDA's predictions stay the same. Would that be possible if the feature's values were 1,000 "
    "times as large and its weight did not change?",
)
GAP_GROWS_TOO = Mistake(
    "Ignored the change in the gap between the means",
    "The feature's variance does grow 1,000,000 times, but LDA's weights also depend on the gap "
    "between the means.",
)
MEAN_WEIGHT_IS_THE_GAP = Mistake(
    "Divided the mean classifier's weight",
    "The mean classifier's weight is the difference between the feature's two class means. What "
    "happens to that difference?",
)

multiple_choice(
    "new_units",
    options=5,
    right=2,
    mistakes={
        1: COVARIANCE_UNDOES_UNITS,
        3: SAME_WEIGHT_NEW_SCORE,
        4: GAP_GROWS_TOO,
        5: MEAN_WEIGHT_IS_THE_GAP,
    },
)
