from otter.test_files import test_case

OK_FORMAT = False

name = 'q03'
points = 2


from checks import Answer, Mistake
import numpy as np

CLASSES_FOR_TARGETS = Mistake(
    "Used classes instead of targets",
    "It matches a calculation in which the controls (class 0) have a target of 0. Where should "
    "you use the targets?",
).named("classes-for-targets")
FACTOR_OF_TWO = Mistake(
    "A factor of 2 is missing or extra",
    "A factor of 2 is missing or extra. Compare each term with the formula in the text.",
).named("factor-of-two")
MEAN_FOR_SUM = Mistake(
    "Used a mean instead of a sum",
    "It matches an error that is averaged over the points. In this homework it is a sum.",
).named("mean-for-sum")
RESIDUAL_REVERSED = Mistake(
    "Subtracted in the wrong order",
    "Every sign is reversed. A residual is the score minus the target.",
).named("residual-reversed")
RESIDUALS_NOT_SQUARED = Mistake(
    "Did not square the residuals",
    "It adds up the residuals, or their absolute values. Square each one first.",
).named("residuals-not-squared")
SQUARE_ROOT_TAKEN = Mistake(
    "Took a square root",
    "It is the length of the vector of residuals. The error has no square root.",
).named("square-root-taken")
SUMMED_BEFORE_SQUARING = Mistake(
    "Added before squaring",
    "The residuals were added and then squared, so positive and negative ones canceled. Which "
    "step should come first?",
).named("summed-before-squaring")
TARGETS_NOT_SUBTRACTED = Mistake(
    "Did not subtract the targets",
    "It uses the scores where the residuals belong. A residual is the score minus the target.",
).named("targets-not-subtracted")
BIAS_LEFT_OUT = Mistake(
    "Left out the bias",
    "The scores leave out the bias. Use `eight_A`, which has the column of ones.",
).named("bias-left-out")
RESIDUALS_SQUARED = Mistake(
    "Squared the residuals too early",
    "These are the squares of the residuals. Keep the residuals themselves, with their signs.",
).named("residuals-squared")
SIGNS_LOST = Mistake(
    "Lost the signs of the residuals",
    "These are the absolute values of the residuals. Keep their signs.",
).named("signs-lost")
A_RESIDUAL_IS_WRONG = Mistake(
    "A residual is wrong",
    "The residual of point 1, point 6 or point 8 is wrong. Calculate their scores on paper, "
    "including the bias, and subtract their targets.",
).named("a-residual-is-wrong")


def test_three_points_and_the_error(guess_residuals, guess_error, guess):
    bias, first, second, third = guess.array(4)
    residuals = guess_residuals.array(8)
    scores = bias + np.array([first + 2 * second + third, 4 * first + second + third, first])
    gaps = scores + [1, -1, -1]
    checked = Answer(guess_residuals=residuals[[0, 5, 7]])
    if not np.allclose(checked.value, gaps, atol=1e-5):
        checked.avoids(
            {
                RESIDUAL_REVERSED: -gaps,
                CLASSES_FOR_TARGETS: gaps - [1, 0, 0],
                TARGETS_NOT_SUBTRACTED: scores,
                BIAS_LEFT_OUT: gaps - bias,
                RESIDUALS_SQUARED: gaps**2,
                SIGNS_LOST: abs(gaps),
            }
        )
        checked.fail(A_RESIDUAL_IS_WRONG)

    length = np.linalg.norm(residuals)
    if not np.isclose(guess_error.number(), length**2):
        for total in (residuals.sum(), 2 * residuals.sum()):
            guess_error.avoids({RESIDUALS_NOT_SQUARED: total})
    guess_error.equals(
        length**2,
        mistakes={
            MEAN_FOR_SUM: length**2 / 8,
            FACTOR_OF_TWO: length**2 / 2,
            SUMMED_BEFORE_SQUARING: residuals.sum() ** 2,
            SQUARE_ROOT_TAKEN: length,
            TARGETS_NOT_SUBTRACTED: np.linalg.norm(residuals + np.repeat([-1, 1], 4)) ** 2,
            RESIDUALS_NOT_SQUARED: abs(residuals).sum(),
        },
    )


@test_case(points=0, hidden=False)
def run_test_three_points_and_the_error(guess_residuals, guess_error, guess):
    test_three_points_and_the_error(Answer(guess_residuals=guess_residuals), Answer(guess_error=guess_error), Answer(guess=guess))
