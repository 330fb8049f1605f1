"""How good is a guess?"""

import numpy as np
from checks import (
    Answer,
    Mistake,
    hidden,
    mutant,
    public,
    right,
    wrong,
)
from mistakes import (
    CLASSES_FOR_TARGETS,
    FACTOR_OF_TWO,
    MEAN_FOR_SUM,
    RESIDUAL_REVERSED,
    RESIDUALS_NOT_SQUARED,
    SQUARE_ROOT_TAKEN,
    SUMMED_BEFORE_SQUARING,
    TARGETS_NOT_SUBTRACTED,
)
from reference import RIGHT

BIAS_LEFT_OUT = Mistake(
    "Left out the bias",
    "The scores leave out the bias. Use `eight_A`, which has the column of ones.",
)
RESIDUALS_SQUARED = Mistake(
    "Squared the residuals too early",
    "These are the squares of the residuals. Keep the residuals themselves, with their signs.",
)
SIGNS_LOST = Mistake(
    "Lost the signs of the residuals",
    "These are the absolute values of the residuals. Keep their signs.",
)
A_RESIDUAL_IS_WRONG = Mistake(
    "A residual is wrong",
    "The residual of point 1, point 6 or point 8 is wrong. Calculate their scores on paper, "
    "including the bias, and subtract their targets.",
)


@public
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


@hidden
def test_residuals(guess_residuals):
    guess_residuals.equals(RIGHT.guess_residuals)


@hidden
def test_error(guess_error):
    guess_error.equals(RIGHT.guess_error)


right(
    """
    guess_residuals = [np.dot(row, guess) - t for row, t in zip(eight_A, eight_t)]
    guess_error = sum(r * r for r in guess_residuals)
    """,
    name="guess-in-a-loop",
)
right(
    """
    guess_scores = eight_A @ guess
    guess_residuals = guess_scores - eight_t
    guess_error = sum(guess_residuals ** 2)
    """,
    name="blind-built-in-sum",
    others={
        "q04": """
        def squared_error(w, A, t):
            return sum((A @ w - t) ** 2)
        """
    },
)
wrong(
    """
    guess_residuals = eight_t - eight_A @ guess
    guess_error = np.sum(guess_residuals**2)
    """,
    name="guess-target-less-score",
    shows=[RESIDUAL_REVERSED, "wrong-sign"],
)
wrong(
    """
    guess_residuals = eight_A @ guess - eight_y
    guess_error = np.sum(guess_residuals**2)
    """,
    name="guess-against-classes",
    shows=CLASSES_FOR_TARGETS,
)
wrong(
    """
    guess_residuals = eight_X @ guess[1:] - eight_t
    guess_error = np.sum(guess_residuals**2)
    """,
    name="guess-without-bias",
    shows=BIAS_LEFT_OUT,
)
wrong(
    """
    guess_residuals = eight_A @ guess - eight_t
    guess_error = np.mean(guess_residuals**2)
    """,
    name="guess-mean-error",
    shows=MEAN_FOR_SUM,
)
wrong(
    """
    guess_scores = eight_A @ guess
    guess_residuals = guess_scores - eight_y
    guess_error = sum(guess_residuals ** 2)
    """,
    name="blind-residuals-from-classes",
    shows=CLASSES_FOR_TARGETS,
)
wrong(
    """
    guess_scores = eight_A @ guess
    guess_residuals = guess_scores - eight_t
    guess_error = sum(guess_residuals) ** 2
    """,
    name="guess-bracket-misplaced",
    shows=SUMMED_BEFORE_SQUARING,
)
wrong(
    """
    guess_residuals = eight_A @ guess
    guess_error = np.sum(guess_residuals**2)
    """,
    name="guess-scores-for-residuals",
    shows=TARGETS_NOT_SUBTRACTED,
)
wrong(
    """
    guess_residuals = (eight_A @ guess - eight_t) ** 2
    guess_error = np.sum(guess_residuals)
    """,
    name="guess-residuals-squared",
    shows=RESIDUALS_SQUARED,
)
wrong(
    """
    guess_residuals = eight_A @ guess - eight_t
    guess_error = np.linalg.norm(guess_residuals)
    """,
    name="guess-error-is-norm",
    shows=SQUARE_ROOT_TAKEN,
)
wrong(
    """
    guess_residuals = eight_A @ guess - eight_t
    guess_error = np.sum(guess_residuals**2) / 2
    """,
    name="guess-error-halved",
    shows=FACTOR_OF_TWO,
)
wrong(
    """
    guess_residuals = eight_A @ guess - eight_t
    guess_error = np.sum(abs(guess_residuals))
    """,
    name="guess-error-absolute",
    shows=RESIDUALS_NOT_SQUARED,
)

mutant("guess_residuals = guess_scores + eight_t", shows=A_RESIDUAL_IS_WRONG)
