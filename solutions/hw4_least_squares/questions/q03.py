"""How good is a guess?"""

from checks import Mistake, hidden, public, right, wrong
from mistakes import CLASSES_FOR_TARGETS, RESIDUAL_REVERSED, SUMMED_BEFORE_SQUARING
from reference import RIGHT, follow

THIRD_RESIDUAL_WRONG = Mistake(
    "The residual of point 3 is wrong",
    "The residual of point 3 is wrong. Calculate its score on paper, including the bias, and "
    "compare.",
)
SMALLER_THAN_ONE_TERM = Mistake(
    "The error is too small",
    "It is not larger than the largest single squared residual. Square every residual, and take "
    "the sum, not the mean.",
)


@public
def test_third_point(guess_residuals, guess):
    third, score = guess_residuals.array(8)[2], guess.array(4).sum()
    guess_residuals.require(abs(third + score + 1) > 1e-6, RESIDUAL_REVERSED)
    guess_residuals.require(abs(third - score) > 1e-6, CLASSES_FOR_TARGETS)
    guess_residuals.require(abs(third - score - 1) < 1e-6, THIRD_RESIDUAL_WRONG)


@public
def test_size_of_error(guess_error, guess_residuals):
    residuals = guess_residuals.array(8)
    guess_error.require(guess_error.number() > abs(residuals).max() ** 2, SMALLER_THAN_ONE_TERM)
    guess_error.avoids({SUMMED_BEFORE_SQUARING: residuals.sum() ** 2})


@hidden
def test_residuals(guess_residuals, eight_A, eight_t):
    guess_residuals.equals(
        RIGHT.guess_residuals,
        follow=follow("guess_residuals", eight_A=eight_A, eight_t=eight_t),
    )


@hidden
def test_error(guess_error, guess_residuals):
    guess_error.equals(
        RIGHT.guess_error,
        follow=follow("guess_error", guess_residuals=guess_residuals),
        mistakes={SUMMED_BEFORE_SQUARING: RIGHT.guess_residuals.sum() ** 2},
    )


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
    shows=RESIDUAL_REVERSED,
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
    shows=THIRD_RESIDUAL_WRONG,
)
wrong(
    """
    guess_residuals = eight_A @ guess - eight_t
    guess_error = np.mean(guess_residuals**2)
    """,
    name="guess-mean-error",
    shows=SMALLER_THAN_ONE_TERM,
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
