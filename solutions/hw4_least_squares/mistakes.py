"""Mistakes that several questions name. Each of the others is in its question's file."""

from checks import Mistake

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
    "The weights are a matrix",
    "It is a matrix, but it should have one weight for each column. `*` and `/` work entry by "
    "entry. Use `@` or `np.linalg.solve`.",
)
BELOW_CHANCE = Mistake(
    "The accuracy is one half or less",
    "It is no better than tossing a coin. Count the predictions that equal the classes. Compare "
    "the predictions with 0 and 1, not with the targets.",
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
