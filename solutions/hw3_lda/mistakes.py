"""Mistakes that several questions name, and the code that public tests share to find them."""

import numpy as np
from checks import Answer, Mistake, same_direction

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
    "It holds several numbers, but a threshold is the score of one point. A dot product gives one "
    "number, while `*` and `+` work entry by entry.",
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
    "It multiplies by the covariance, not by its inverse. That gives more weight to the directions "
    "of wide spread, and they should get less.",
)
INVERTED_ENTRY_BY_ENTRY = Mistake(
    "Inverted each entry instead of the matrix",
    "`1 / covariance` and `covariance ** -1` invert each entry, which is not the inverse of the "
    "matrix. Try `np.linalg.solve`.",
)
COVARIANCE_IGNORED = Mistake(
    "Ignored the covariance",
    "It is what you get with the identity matrix in place of the covariance, so it does not use "
    "the shape of the classes.",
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
HALF_THE_GAP_FOR_MIDPOINT = Mistake(
    "Used half the difference instead of the midpoint",
    "`c` is the score of half the difference between the means. That is not the same as the point "
    "halfway between them.",
)
THRESHOLD_OFF_THE_MIDPOINT = Mistake(
    "The boundary misses the midpoint",
    "`w` has the correct direction, but with this `c` the boundary does not pass halfway between "
    "the class means. `c` should be the score of their midpoint, with every feature counted and "
    "nothing added.",
)
WEIGHTS_REVERSED = Mistake(
    "The weights point toward class 0",
    "`w` points the opposite way, so class 0 gets the higher scores. Check the order in which you "
    "subtract the means.",
)
WEIGHTS_ALL_ZERO = Mistake(
    "The weights are all zero",
    "Every weight is 0. Check that you subtract the means of two different classes.",
)
COLUMNS_FOR_MEANS = Mistake(
    "Used the columns of `means`",
    "These are the classes that you get from the columns of `means`. Each mean is a row.",
)
CORRELATION_IGNORED = Mistake(
    "Used only the variances",
    "It uses only the diagonal of the covariance, so it misses how the features vary together.",
)
NOTEBOOK_COVARIANCE = Mistake(
    "Used the covariance of `X_sim`",
    "It uses the pooled covariance of `X_sim`, whatever it is given. Use the function's arguments.",
)
ONE_CLASS_FOR_ALL = Mistake(
    "Gave every point the same class",
    "Every point got the same class. Check that each comparison uses its own point, and that the "
    "two sides use different rows of the argument `means`.",
)

X_30 = np.random.RandomState(0).normal(size=(30, 2))
Y_30 = np.repeat([0, 1], 15)


def check_rule(result: Answer, w: list, c: float, mistakes: dict) -> None:
    """A pair `w, c`, up to one positive factor."""
    given_w, given_c = result.parts("w", "c")
    given_w.require(given_w.array(len(w)).any(), WEIGHTS_ALL_ZERO)
    given_c.require(given_c.array().size == 1, THRESHOLD_IS_AN_ARRAY)
    result.avoids(mistakes, same=same_direction)
    threshold, scale = given_c.number(), np.abs(given_w.array()).max() / np.abs(w).max()
    others = {
        WEIGHTS_REVERSED: (-scale * np.array(w), threshold),
        THRESHOLD_OFF_THE_MIDPOINT: (scale * np.array(w), threshold),
    }
    result.proportional_to((w, c), mistakes=others)
