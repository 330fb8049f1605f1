"""The gradient."""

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
    SHAPE_ERRORS,
    TIED_TO_THE_NOTEBOOK,
    TWO_FEATURES_ASSUMED,
    example_of,
    failing_as,
)
from mistakes import (
    ENTRY_BY_ENTRY,
    FACTOR_OF_TWO,
    MEAN_FOR_SUM,
    RESIDUAL_REVERSED,
    SHAPES_CLASH,
    TARGETS_ADDED,
    TARGETS_CONVERTED_AGAIN,
    TARGETS_NOT_SUBTRACTED,
    X_EIGHT,
    Y_EIGHT,
)
from reference import RIGHT, unseen_errors

TWO_ON_ONE_TERM = Mistake(
    "Doubled only the scores",
    "The factor of 2 multiplies the scores but not the targets. Check your parentheses.",
)
RESIDUALS_SQUARED = Mistake(
    "Squared the residuals",
    "It uses the squared residuals. The gradient uses the residuals themselves.",
)
ESTIMATED_BY_STEPS = Mistake(
    "Estimated the slopes from small steps",
    "These are estimates from steps of 0.001. Use the formula, which is exact.",
)
FRACTIONS_LOST = Mistake(
    "Lost the fractions",
    "The slopes were cut to whole numbers. An array of integers cannot store fractions.",
)


@public
def test_examples(gradient):
    w, t = np.array([-1.3, 2, 0.55]), np.array([-1, 1, 1, -1, -1], dtype=float)
    A = np.array([[1, -2, 3], [1, 2, -4], [1, 3, 5], [1, -1, 2], [1, 4, -3]], dtype=float)
    usual = np.ones(4), np.column_stack([np.ones(8), X_EIGHT]), 2 * Y_EIGHT - 1
    raises = dict.fromkeys(SHAPE_ERRORS, SHAPES_CLASH)
    with example_of(gradient, w, A, t, usual=usual, raises=raises) as result:
        result.require(result.array().shape not in (A.shape, A.T.shape), ENTRY_BY_ENTRY)
        slopes = np.array([16.3, 98.1, 11.5])
        result.equals(
            slopes,
            mistakes={
                FACTOR_OF_TWO: slopes / 2,
                MEAN_FOR_SUM: slopes / 5,
                RESIDUAL_REVERSED: -slopes,
                TWO_ON_ONE_TERM: [15.3, 102.1, 10.5],
                TARGETS_CONVERTED_AGAIN: [28.3, 102.1, 19.5],
                TARGETS_NOT_SUBTRACTED: [14.3, 106.1, 9.5],
                TARGETS_ADDED: [12.3, 114.1, 7.5],
                RESIDUALS_SQUARED: [173.835, 512.465, 242.305],
                ESTIMATED_BY_STEPS: [16.305, 98.134, 11.563],
                FRACTIONS_LOST: np.trunc(slopes),
            },
        )
    with failing_as(TWO_FEATURES_ASSUMED):
        gradient.example(w[:2], A[:, :2], t).equals([13, 112.4])


@hidden
def test_unseen_weights(gradient):
    for w, A, t in unseen_errors():
        gradient(w, A, t, unchanged=True).equals(RIGHT.gradient(w, A, t))


right("return [2 * np.dot(column, A @ w - t) for column in A.T]", name="gradient-by-column")
wrong("return A.T @ (A @ w - t)", name="gradient-without-two", shows=FACTOR_OF_TWO)
wrong(
    "return 2 * A.T @ (t - A @ w)",
    name="gradient-downhill",
    shows=[RESIDUAL_REVERSED, "wrong-sign"],
)
wrong("return 2 * A.T @ (A @ w - t) / len(t)", name="gradient-of-mean", shows=MEAN_FOR_SUM)
wrong(
    "return 2 * A @ (A @ w - t)",
    name="gradient-not-transposed",
    shows=[SHAPES_CLASH, "raised-error"],
)
wrong("return A.T @ (2 * A @ w - t)", name="gradient-doubles-only-scores", shows=TWO_ON_ONE_TERM)
wrong(
    "return 2 * A.T @ (A @ w - to_targets(t))",
    name="gradient-converts-targets-again",
    shows=TARGETS_CONVERTED_AGAIN,
)
wrong("return 2 * A.T @ A @ w", name="gradient-of-scores", shows=TARGETS_NOT_SUBTRACTED)
wrong("return 2 * A.T @ (A @ w + t)", name="gradient-adds-the-targets", shows=TARGETS_ADDED)
wrong(
    "return 2 * A.T @ (A @ w - t) ** 2",
    name="gradient-of-squared-residuals",
    shows=RESIDUALS_SQUARED,
)
wrong(
    "return 2 * A.T * (A @ w - t)", name="gradient-with-star", shows=[ENTRY_BY_ENTRY, "wrong-shape"]
)
wrong(
    "return 2 * eight_A.T @ (A @ w - t)",
    name="gradient-with-eight-a",
    shows=[TIED_TO_THE_NOTEBOOK, "raised-error"],
)
wrong(
    """
    steps = 0.001 * np.eye(len(w))
    return [(squared_error(w + s, A, t) - squared_error(w, A, t)) / 0.001 for s in steps]
    """,
    name="gradient-by-small-steps",
    shows=ESTIMATED_BY_STEPS,
)
wrong(
    "return (2 * A.T @ (A @ w - t)).astype(int)",
    name="gradient-stored-as-integers",
    shows=FRACTIONS_LOST,
)

mutant("return 2 * A.T @ A @ w + t", shows=TARGETS_ADDED)
mutant("return 2 * A @ A @ w - t", shows=SHAPES_CLASH)
