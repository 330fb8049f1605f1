from otter.test_files import test_case

OK_FORMAT = False

name = 'q04'
points = 1


from checks import Answer, Mistake
import numpy as np

FACTOR_OF_TWO = Mistake(
    "A factor of 2 is missing or extra",
    "A factor of 2 is missing or extra. Compare each term with the formula in the text.",
).named("factor-of-two")
MEAN_FOR_SUM = Mistake(
    "Used a mean instead of a sum",
    "It matches an error that is averaged over the points. In this homework it is a sum.",
).named("mean-for-sum")
SHAPES_CLASH = Mistake(
    "The shapes do not match",
    "Two arrays have shapes that do not match. Print their `.shape`, use `@` for a matrix "
    "product, and check whether the argument already has its column of ones.",
).named("shapes-clash")
SUMMED_BEFORE_SQUARING = Mistake(
    "Added before squaring",
    "The residuals were added and then squared, so positive and negative ones canceled. Which "
    "step should come first?",
).named("summed-before-squaring")
RESIDUALS_NOT_SQUARED = Mistake(
    "Did not square the residuals",
    "It adds up the absolute values of the residuals. Square each one.",
).named("residuals-not-squared")
SQUARE_ROOT_TAKEN = Mistake(
    "Took a square root",
    "It is the length of the vector of residuals. The error has no square root.",
).named("square-root-taken")
TERMS_NOT_ADDED = Mistake(
    "Did not add the terms",
    "It gives one squared residual for each point. The error is a single number.",
).named("terms-not-added")


def test_example(squared_error):
    w, A, t = np.array([-1.0, 2]), np.array([[1.0, -1], [1, 1], [1, 3]]), np.array([-1.0, 1, 1])
    result = squared_error.example(w, A, t, raises={"ValueError": SHAPES_CLASH})
    result.equals(
        20,
        mistakes={
            MEAN_FOR_SUM: 20 / 3,
            FACTOR_OF_TWO: 10,
            SUMMED_BEFORE_SQUARING: 4,
            RESIDUALS_NOT_SQUARED: 6,
            SQUARE_ROOT_TAKEN: 20**0.5,
            TERMS_NOT_ADDED: [4, 0, 16],
        },
    )


@test_case(points=0, hidden=False)
def run_test_example(squared_error):
    test_example(Answer(squared_error=squared_error))
