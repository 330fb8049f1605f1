"""Mistakes that several questions name. Each of the others is in its question's file."""

from checks import Mistake

MEANS_SWAPPED = Mistake(
    "Swapped the two class means",
    "The mean of class 1 comes first. Row 0 is for class 0, wherever its rows are in the data.",
)
TIE_TO_CLASS_1 = Mistake(
    "Gave class 1 to a tie",
    "A point exactly on the boundary got class 1. Which class should a tie get?",
)
THRESHOLD_IS_AN_ARRAY = Mistake(
    "The threshold is an array",
    "It holds several numbers. `*` multiplies entry by entry, while a dot product also adds the "
    "results up.",
)
MIDPOINT_NOT_HALVED = Mistake(
    "The threshold is twice as large as it should be",
    "`w` is correct, but `c` is twice what it should be. Which point should be on the boundary?",
)
THRESHOLD_AT_OVERALL_MEAN = Mistake(
    "Used the overall mean instead of the midpoint",
    "The boundary passes through the mean of all the rows, which is nearer to the larger class. "
    "It should be halfway between the class means.",
)
THRESHOLD_FOR_OTHER_WEIGHTS = Mistake(
    "The threshold does not match the weights",
    "`w` has the correct direction, but `c` belongs to other weights. Compute `c` last, from the "
    "same `w` that you return.",
)
COUNT_FOR_PROPORTION = Mistake(
    "Gave a count or a percentage",
    "It goes above 1, like a count or a percentage. Give a proportion of the rows.",
)
RIGHT_ONES_LISTED = Mistake(
    "Listed the correctly classified rows",
    "It holds the ones that are classified correctly. Keep those whose prediction differs from "
    "their class.",
)
TOTAL_COVARIANCE = Mistake(
    "Used the total covariance",
    "The rows were measured from the mean of all the data, so it includes the gap between the "
    "classes. Which mean should each row be measured from?",
)
COVARIANCE_NOT_INVERTED = Mistake(
    "Did not invert the covariance",
    "It multiplies by the covariance, which gives more weight to the directions of wide spread. "
    "They should get less.",
)
INVERTED_ENTRY_BY_ENTRY = Mistake(
    "Inverted each entry instead of the matrix",
    "`1 / covariance` and `covariance ** -1` invert each entry, which is not the inverse of the "
    "matrix. Try `np.linalg.solve`.",
)
COVARIANCE_IGNORED = Mistake(
    "Ignored the covariance",
    "It is what the mean classifier gives. It does not use the shape of the classes, including "
    "the correlation between the features.",
)
COUNTED_FROM_ZERO = Mistake(
    "Counted from 0 instead of 1",
    "It looks like a position in an array, which starts at 0. The `Point` column starts at 1.",
)
WORSE_THAN_GUESSING = Mistake(
    "An accuracy is below one half",
    "An accuracy is below one half. Check that you count the predictions that equal the true "
    "class.",
)
