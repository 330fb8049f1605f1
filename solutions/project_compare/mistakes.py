"""Mistakes that several questions name. Each of the others is in its question's file."""

from checks import Mistake

BAD_POSITIONS = Mistake(
    "Used invalid row positions",
    "Rows are selected by position. `np.sort` gives the distances themselves, and `np.argsort` "
    "gives their positions. Also check which axis you sort and slice.",
)
ONE_NEIGHBOUR = Mistake(
    "Used only one neighbor",
    "Each row got the class of its single nearest neighbor. Let all `k` neighbors vote.",
)
NEAREST_SKIPPED = Mistake(
    "Skipped the nearest neighbor",
    "The nearest row was left out of the vote. Positions start at 0, and a new row is not one of "
    "the known rows.",
)
FARTHEST_ROWS = Mistake(
    "Used the farthest rows",
    "The rows that voted are the farthest ones. Which end of the sorted order holds the smallest "
    "distances?",
)
SHARE_FOR_CLASS = Mistake(
    "Returned proportions instead of classes",
    "It holds the proportion of votes for class 1. Turn each proportion into a prediction, 0 or 1.",
)
ONE_PREDICTION = Mistake(
    "Returned a single prediction",
    "It is one prediction, and should be one for each row of `X_new`. Look for a `return` inside "
    "the loop, or a sum without an `axis`.",
)
TIED_VOTE = Mistake(
    "Gave class 1 to a tied vote",
    "A tied vote gave class 1. Class 1 needs more than half of the votes.",
)
CLASSES_FOR_SCORES = Mistake(
    "Returned classes instead of scores",
    "It holds predicted classes. Return the scores themselves, before they are compared with "
    "anything.",
)
OFFSET_LEFT_OUT = Mistake(
    "Left out the offset",
    "It is `w` times each row, with nothing subtracted. A point halfway between the class means "
    "should have a score of 0.",
)
OVERALL_MEAN_FOR_MIDPOINT = Mistake(
    "Used the overall mean instead of the midpoint",
    "The score is 0 at the mean of all rows, which is nearer to the larger class. It should be 0 "
    "halfway between the two class means.",
)
COUNTS_FOR_PROPORTIONS = Mistake(
    "Gave counts instead of proportions",
    "It holds numbers of rows. Divide, so that each is a proportion between 0 and 1.",
)
TESTED_ON_KNOWN_ROWS = Mistake(
    "Tested on the known rows",
    "It looks like the classifiers predicted the same rows that they learned from. Use "
    "`cross_validate`, and make sure that it passes its check.",
)
ERROR_RATE = Mistake(
    "The accuracies are very low",
    "The values are very low. Are you counting the wrong predictions instead of the correct ones?",
)
NOT_OUT_OF_300 = Mistake(
    "Rounded, or used other rows",
    "Each accuracy should be a whole number of rows out of 300. Use the training rows and not the "
    "holdout, and do not round.",
)
POSITION_FOR_VALUE = Mistake(
    "Returned a position instead of a value",
    "It is the position of the best value. Return the value at that position.",
)
TIE_FLAGGED = Mistake(
    "Flagged a score equal to the threshold",
    "A score equal to the threshold was flagged. Flag only the scores that are strictly above it.",
)
