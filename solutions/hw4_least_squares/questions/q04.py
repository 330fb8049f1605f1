"""The squared error."""

import numpy as np
from checks import Mistake, hidden, public, right, wrong
from mistakes import FACTOR_OF_TWO, MEAN_FOR_SUM, SHAPES_CLASH, SUMMED_BEFORE_SQUARING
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


@public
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


@hidden
def test_unseen_weights(squared_error):
    for w, A, t in unseen_errors():
        squared_error(w, A, t).equals(RIGHT.squared_error(w, A, t))


right("return np.linalg.norm(t - A.dot(w)) ** 2", name="error-by-norm")
right("return w @ A.T @ A @ w - 2 * w @ A.T @ t + np.dot(t, t)", name="error-expanded")
wrong("return np.mean((A @ w - t) ** 2)", name="error-mean", shows=MEAN_FOR_SUM)
wrong("return 0.5 * np.sum((A @ w - t) ** 2)", name="error-halved", shows=FACTOR_OF_TWO)
wrong("return np.sum(A @ w - t) ** 2", name="error-bracket-misplaced", shows=SUMMED_BEFORE_SQUARING)
wrong("return np.linalg.norm(A @ w - t)", name="error-is-norm", shows=SQUARE_ROOT_TAKEN)
wrong("return (A @ w - t) ** 2", name="error-not-summed", shows=TERMS_NOT_ADDED)
wrong("return np.sum(np.abs(A @ w - t))", name="error-absolute", shows=RESIDUALS_NOT_SQUARED)
wrong("return np.sum((add_ones(A) @ w - t) ** 2)", name="error-adds-ones-again", shows=SHAPES_CLASH)
wrong(
    """
    def squared_error(w, A, t):
        print(np.sum((A @ w - t) ** 2))
    """,
    name="error-printed",
    shows="no-return",
)
