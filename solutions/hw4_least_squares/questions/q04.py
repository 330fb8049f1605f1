"""The squared error."""

import numpy as np
from checks import (
    Mistake,
    hidden,
    mutant,
    public,
    right,
    wrong,
)
from common_mistakes import (
    ARGUMENTS_IGNORED,
    SHAPE_ERRORS,
    TIED_TO_THE_NOTEBOOK,
    TWO_FEATURES_ASSUMED,
    example_of,
    failing_as,
)
from mistakes import (
    FACTOR_OF_TWO,
    MEAN_FOR_SUM,
    SHAPES_CLASH,
    SUMMED_BEFORE_SQUARING,
    TARGETS_ADDED,
    TARGETS_CONVERTED_AGAIN,
    TARGETS_NOT_SUBTRACTED,
    X_EIGHT,
    Y_EIGHT,
)
from reference import RIGHT, unseen_errors

RESIDUALS_NOT_SQUARED = Mistake(
    "Did not square the residuals",
    "It adds up the absolute values of the residuals. Square each one.",
)
SQUARE_ROOT_TAKEN = Mistake(
    "Took a square root",
    "It is the length of the vector of residuals. The error has no square root.",
)
TERMS_NOT_ADDED = Mistake(
    "Did not add the terms",
    "It gives one squared residual for each point. The error is a single number.",
)
SQUARED_SEPARATELY = Mistake(
    "Squared before subtracting",
    "The square is applied before the subtraction. Put each whole residual in parentheses.",
)
BIAS_LEFT_OUT = Mistake(
    "Left out the bias", "The scores leave out the bias. Use every column of `A` and every weight."
)
EVERY_PAIR_COMPARED = Mistake(
    "Subtracted every target from every score",
    "Every target was subtracted from every score, which happens when one array is a column and "
    "the other is flat. Keep both flat.",
)
SIGNS_FOR_SCORES = Mistake(
    "Used the signs of the scores",
    "It equals the error that you get from the signs of the scores. Use the scores themselves.",
)
LAST_TERM_ONLY = Mistake(
    "Kept only one term",
    "It is the squared residual of only the first or the last point. Add every term to the total, "
    "and return after the loop.",
)


@public
def test_examples(squared_error):
    w, t = np.array([-1.5, 2, 0.5]), np.array([-1, 1, 1, -1, -1], dtype=float)
    A = np.array([[1, -2, 3], [1, 2, -4], [1, 3, 5], [1, -1, 2], [1, 4, -3]], dtype=float)
    usual = np.ones(4), np.column_stack([np.ones(8), X_EIGHT]), 2 * Y_EIGHT - 1
    raises = dict.fromkeys(SHAPE_ERRORS, SHAPES_CLASH)
    with example_of(squared_error, w, A, t, usual=usual, raises=raises) as result:
        result.avoids({SQUARED_SEPARATELY: 1, RESIDUALS_NOT_SQUARED: 7, LAST_TERM_ONLY: 9})
        result.equals(
            83.5,
            mistakes={
                MEAN_FOR_SUM: 16.7,
                FACTOR_OF_TWO: 41.75,
                SUMMED_BEFORE_SQUARING: 49,
                RESIDUALS_NOT_SQUARED: 17,
                SQUARE_ROOT_TAKEN: 9.1378334,
                TERMS_NOT_ADDED: [9, 0.25, 36, 2.25, 36],
                TARGETS_CONVERTED_AGAIN: 101.5,
                TARGETS_NOT_SUBTRACTED: 96.5,
                TARGETS_ADDED: 119.5,
                SQUARED_SEPARATELY: 91.5,
                BIAS_LEFT_OUT: 115.75,
                EVERY_PAIR_COMPARED: 519.5,
                SIGNS_FOR_SCORES: 4,
                LAST_TERM_ONLY: 36,
            },
        )
    with failing_as(TWO_FEATURES_ASSUMED):
        squared_error.example(w[:2], A[:, :2], t).equals(97.25)


@hidden
def test_unseen_weights(squared_error):
    for w, A, t in unseen_errors():
        squared_error(w, A, t, unchanged=True).equals(RIGHT.squared_error(w, A, t))


right("return np.linalg.norm(t - A.dot(w)) ** 2", name="error-by-norm")
right("return w @ A.T @ A @ w - 2 * w @ A.T @ t + np.dot(t, t)", name="error-expanded")
wrong("return np.mean((A @ w - t) ** 2)", name="error-mean", shows=MEAN_FOR_SUM)
wrong("return 0.5 * np.sum((A @ w - t) ** 2)", name="error-halved", shows=FACTOR_OF_TWO)
wrong("return np.sum(A @ w - t) ** 2", name="error-bracket-misplaced", shows=SUMMED_BEFORE_SQUARING)
wrong("return np.linalg.norm(A @ w - t)", name="error-is-norm", shows=SQUARE_ROOT_TAKEN)
wrong("return (A @ w - t) ** 2", name="error-not-summed", shows=[TERMS_NOT_ADDED, "wrong-shape"])
wrong("return np.sum(np.abs(A @ w - t))", name="error-absolute", shows=RESIDUALS_NOT_SQUARED)
wrong(
    "return np.sum((add_ones(A) @ w - t) ** 2)",
    name="error-adds-ones-again",
    shows=[SHAPES_CLASH, "raised-error"],
)
wrong(
    """
    def squared_error(w, A, t):
        print(np.sum((A @ w - t) ** 2))
    """,
    name="error-printed",
    shows="no-return",
)
wrong(
    "return np.sum((A @ w - to_targets(t)) ** 2)",
    name="error-converts-targets-again",
    shows=TARGETS_CONVERTED_AGAIN,
)
wrong("return np.sum(A @ w - t**2)", name="error-squares-only-targets", shows=SQUARED_SEPARATELY)
wrong(
    "return np.sum((A @ w) ** 2 - t**2)",
    name="error-difference-of-squares",
    shows=SQUARED_SEPARATELY,
)
wrong(
    "return np.sum((A @ guess - t) ** 2)",
    name="error-of-guess",
    shows=[TIED_TO_THE_NOTEBOOK, "raised-error"],
)
wrong(
    "return np.sum((A @ w - eight_t) ** 2)",
    name="error-against-eight-t",
    shows=[TIED_TO_THE_NOTEBOOK, "raised-error"],
)
wrong(
    """
    residuals = A @ w - t
    return np.sum((eight_A @ guess - eight_t) ** 2)
    """,
    name="error-of-leftover-residuals",
    shows=ARGUMENTS_IGNORED,
)
wrong(
    "return np.sum((A[:, 1:] @ w[1:] - t) ** 2)", name="error-without-the-bias", shows=BIAS_LEFT_OUT
)
wrong(
    "return np.sum((A @ w - t.reshape(-1, 1)) ** 2)",
    name="error-with-a-column-of-targets",
    shows=EVERY_PAIR_COMPARED,
)
wrong("return np.sum((np.sign(A @ w) - t) ** 2)", name="error-of-signs", shows=SIGNS_FOR_SCORES)
wrong(
    """
    for row, target in zip(A, t):
        total = (row @ w - target) ** 2
    return total
    """,
    name="error-total-overwritten",
    shows=LAST_TERM_ONLY,
)
wrong(
    """
    t -= A @ w
    return t @ t
    """,
    name="error-overwrites-targets",
    shows="changed-argument",
)

mutant("residuals = A @ w + t", shows=TARGETS_ADDED)
