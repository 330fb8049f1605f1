"""Mistakes that several questions name, and the code that public tests share to find them."""

import numpy as np
from checks import Answer, Mistake

RESIDUAL_REVERSED = Mistake(
    "Subtracted in the wrong order",
    "Every sign is reversed. A residual is the score minus the target.",
)
CLASSES_FOR_TARGETS = Mistake(
    "Used classes instead of targets",
    "It matches a calculation in which the controls (class 0) have a target of 0. Where should "
    "you use the targets?",
)
SUMMED_BEFORE_SQUARING = Mistake(
    "Added before squaring",
    "The residuals were added and then squared, so positive and negative ones canceled. Which "
    "step should come first?",
)
MEAN_FOR_SUM = Mistake(
    "Used a mean instead of a sum",
    "It matches an error that is averaged over the points. In this homework it is a sum.",
)
FACTOR_OF_TWO = Mistake(
    "A factor of 2 is missing or extra",
    "A factor of 2 is missing or extra. Compare each term with the formula in the text.",
)
SHAPES_CLASH = Mistake(
    "The shapes do not match",
    "Two arrays have shapes that do not match. Print their `.shape`, use `@` for a matrix "
    "product, and check whether the argument already has its column of ones.",
)
ENTRY_BY_ENTRY = Mistake(
    "Gave a matrix instead of a flat array",
    "It is a matrix, but it should have one number for each column of A. `*` and `/` work entry by "
    "entry, unlike `@` and `np.linalg.solve`.",
)
BELOW_CHANCE = Mistake(
    "The accuracy is one half or less",
    "It is no better than tossing a coin. Check that you count the predictions that equal the "
    "classes, which are 0 and 1, and divide by the number of those rows.",
)
OTHER_ROWS_SCORED = Mistake(
    "Rounded, or used other rows",
    "It is not a whole number of rows out of the set that it should describe. Check which rows "
    "you measured accuracy on, and do not round.",
)
REFITTED_ON_TEST_ROWS = Mistake(
    "Fitted to the rows used for testing",
    "It matches weights that were fitted to the same rows that test them. Fit only to the "
    "training rows.",
)
TARGETS_CONVERTED_AGAIN = Mistake(
    "Converted the targets again",
    "It matches a calculation in which the controls have a target of -3. `t` already holds the "
    "targets, so do not convert it.",
)
TARGETS_NOT_SUBTRACTED = Mistake(
    "Did not subtract the targets",
    "It uses the scores where the residuals belong. A residual is the score minus the target.",
)
TARGETS_ADDED = Mistake(
    "Added the targets", "The targets were added. A residual is the score minus the target."
)
RESIDUALS_NOT_SQUARED = Mistake(
    "Did not square the residuals",
    "It adds up the residuals, or their absolute values. Square each one first.",
)
SQUARE_ROOT_TAKEN = Mistake(
    "Took a square root",
    "It is the length of the vector of residuals. The error has no square root.",
)

X_EIGHT = np.random.RandomState(0).normal(size=(8, 3))
Y_EIGHT = np.repeat([0, 1], 4)


def check_weights(result: Answer, expected: list, mistakes: dict) -> None:
    """A search such as `minimize` may stop a little short, but rounding is a mistake."""
    result.avoids(mistakes)
    weights = result.array(len(expected))
    is_rounded = np.array_equal(weights, weights.round(5))
    result.equals(expected, atol=None if is_rounded else 0.01)
