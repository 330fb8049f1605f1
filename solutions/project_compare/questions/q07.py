"""The other two scores."""

import numpy as np
import reference
from checks import Mistake, hidden, mutant, public, right, wrong
from mistakes import (
    CLASSES_FOR_SCORES,
    HALF_GAP_FOR_MIDPOINT,
    KNOWN_ROWS_SCORED,
    MIDPOINT_NOT_HALVED,
    NOTEBOOK_SIZE,
    OFFSET_ADDED,
    OFFSET_LEFT_OUT,
    ONE_MEAN_HALVED,
    OVERALL_MEAN_FOR_MIDPOINT,
    TWO_CLASSES,
    try_example,
)

TARGETS_ZERO_ONE = Mistake(
    "Used classes instead of targets",
    "The fit used 0 and 1 as its targets, so a score of 0 is not the boundary. Change the classes "
    "into targets first.",
)
ONES_LEFT_OUT = Mistake(
    "Left out the column of ones",
    "The fit has no bias, so its boundary must pass through the origin. Add the column of ones.",
)
BIAS_LEFT_OUT = Mistake(
    "Left the bias out of the scores",
    "The fit is correct, but the scores do not include the weight of the column of ones.",
)
BIAS_SUBTRACTED = Mistake(
    "Subtracted the bias", "The weight of the column of ones was subtracted. The formula adds it."
)
ONES_AT_DIFFERENT_ENDS = Mistake(
    "Used the weights in the wrong order",
    "The weights do not line up with the columns. The column of ones must be in the same place "
    "for the known rows and for the new rows.",
)
HALF_TARGETS = Mistake(
    "The scores are half as large",
    "Each score is half of what it should be, as it would be with targets of -0.5 and 0.5.",
)


@public
def test_example_means(mean_scores):
    result = try_example(mean_scores, *TWO_CLASSES)
    result.require(result.array().shape != (5,), KNOWN_ROWS_SCORED)
    result.proportional_to(
        [-6.1944444, -2.8611111, 14.472222],
        mistakes={
            CLASSES_FOR_SCORES: [0, 0, 1],
            OFFSET_LEFT_OUT: [12.166667, 15.5, 32.833333],
            OFFSET_ADDED: [30.527778, 33.861111, 51.194444],
            OVERALL_MEAN_FOR_MIDPOINT: [-7.9333333, -4.6, 12.733333],
            MIDPOINT_NOT_HALVED: [-24.555556, -21.222222, -3.8888889],
            ONE_MEAN_HALVED: [-11.027778, -7.6944444, 9.6388889],
            HALF_GAP_FOR_MIDPOINT: [3.4722222, 6.8055556, 24.138889],
        },
    )


@public
def test_example_least_squares(least_squares_scores):
    expected = np.array([0.34228188, -1.1655481, 1.8769575])
    result = try_example(least_squares_scores, *TWO_CLASSES)
    result.require(result.array().shape != (5,), KNOWN_ROWS_SCORED)
    result.equals(
        expected,
        mistakes={
            CLASSES_FOR_SCORES: expected > 0,
            TARGETS_ZERO_ONE: (expected + 1) / 2,
            HALF_TARGETS: expected / 2,
            ONES_LEFT_OUT: [0.37097833, -1.1812213, 1.8916612],
            BIAS_LEFT_OUT: [0.39149888, -1.1163311, 1.9261745],
            BIAS_SUBTRACTED: [0.44071588, -1.0671141, 1.9753915],
            ONES_AT_DIFFERENT_ENDS: [0.2393736, 2.1029083, 0.37583893],
        },
    )


@hidden
def test_unseen_means(mean_scores):
    for case in reference.linear_problems():
        mean_scores(*case, unchanged=True).proportional_to(reference.mean_scores(*case))


@hidden
def test_unseen_least_squares(least_squares_scores):
    for case in reference.linear_problems():
        least_squares_scores(*case, unchanged=True).equals(reference.least_squares_scores(*case))
    least_squares_scores.leaves_unchanged(*(array.astype(float) for array in case))


right(
    """
    def mean_scores(X_known, y_known, X_new):
        mu0, mu1 = (X_known[y_known == code].mean(axis=0) for code in (0, 1))
        return ((X_new - mu0) ** 2).sum(axis=1) - ((X_new - mu1) ** 2).sum(axis=1)

    def least_squares_scores(X_known, y_known, X_new):
        def design(X):
            return np.hstack([X, np.ones((len(X), 1))])
        return design(X_new) @ np.linalg.lstsq(design(X_known), np.where(y_known, 1, -1))[0]
    """,
    name="nearer-mean-and-lstsq",
)
wrong(
    """
    def mean_scores(X_known, y_known, X_new):
        mean_0 = X_known[y_known == 0].mean(axis=0)
        mean_1 = X_known[y_known == 1].mean(axis=0)
        return (X_new - X_known.mean(axis=0)) @ (mean_1 - mean_0)

    def least_squares_scores(X_known, y_known, X_new):
        A = np.column_stack([np.ones(len(X_known)), X_known])
        beta = np.linalg.solve(A.T @ A, A.T @ (2 * y_known - 1))
        return beta[0] + X_new @ beta[1:]
    """,
    name="means-threshold-at-overall-mean",
    shows=OVERALL_MEAN_FOR_MIDPOINT,
)
wrong(
    """
    def mean_scores(X_known, y_known, X_new):
        mean_0 = X_known[y_known == 0].mean(axis=0)
        mean_1 = X_known[y_known == 1].mean(axis=0)
        return (X_new - (mean_0 + mean_1) / 2) @ (mean_1 - mean_0)

    def least_squares_scores(X_known, y_known, X_new):
        A = np.column_stack([np.ones(len(X_known)), X_known])
        beta = np.linalg.solve(A.T @ A, A.T @ y_known)
        return beta[0] + X_new @ beta[1:]
    """,
    name="least-squares-on-classes",
    shows=TARGETS_ZERO_ONE,
)
wrong(
    """
    def mean_scores(X_known, y_known, X_new):
        mean_0 = X_known[y_known == 0].mean(axis=0)
        mean_1 = X_known[y_known == 1].mean(axis=0)
        return (X_new - (mean_0 + mean_1) / 2) @ (mean_1 - mean_0)

    def least_squares_scores(X_known, y_known, X_new):
        A = X_known
        beta = np.linalg.solve(A.T @ A, A.T @ (2 * y_known - 1))
        return X_new @ beta
    """,
    name="least-squares-without-bias",
    shows=ONES_LEFT_OUT,
)

ANSWER = """
def mean_scores(X_known, y_known, X_new):
    mean_0, mean_1 = (X_known[y_known == code].mean(axis=0) for code in (0, 1))
    w = mean_1 - mean_0
    return X_new @ w - w @ (mean_0 + mean_1) / 2

def least_squares_scores(X_known, y_known, X_new):
    A = np.column_stack([np.ones(len(X_known)), X_known])
    t = 2 * y_known - 1
    beta = np.linalg.solve(A.T @ A, A.T @ t)
    return beta[0] + X_new @ beta[1:]
"""
wrong(
    ANSWER.replace(" - w @ (mean_0 + mean_1) / 2", ""),
    name="means-without-offset",
    shows=OFFSET_LEFT_OUT,
)
wrong(ANSWER.replace("w - w", "w + w"), name="means-offset-added", shows=OFFSET_ADDED)
wrong(ANSWER.replace(" / 2", ""), name="means-midpoint-not-halved", shows=MIDPOINT_NOT_HALVED)
wrong(
    ANSWER.replace("mean_1) / 2", "mean_1 / 2)"),
    name="means-one-mean-halved",
    shows=ONE_MEAN_HALVED,
)
wrong(
    ANSWER.replace("mean_0 + mean_1", "mean_1 - mean_0"),
    name="means-half-gap",
    shows=HALF_GAP_FOR_MIDPOINT,
)
wrong(ANSWER.replace("beta[0] + ", ""), name="least-squares-bias-dropped", shows=BIAS_LEFT_OUT)
wrong(
    ANSWER.replace("beta[0] + ", "-beta[0] + "),
    name="least-squares-bias-subtracted",
    shows=BIAS_SUBTRACTED,
)
wrong(
    ANSWER.replace("beta[0]", "beta[-1]").replace("beta[1:]", "beta[:-1]"),
    name="least-squares-bias-from-the-end",
    shows=ONES_AT_DIFFERENT_ENDS,
)
wrong(
    ANSWER.replace("2 * y_known - 1", "y_known - 0.5"),
    name="least-squares-half-targets",
    shows=HALF_TARGETS,
)
wrong(
    ANSWER.replace("beta[0] + X_new @ beta[1:]", "A @ beta"),
    name="least-squares-scores-known-rows",
    shows=[KNOWN_ROWS_SCORED, "wrong-shape"],
)
wrong(
    ANSWER.replace("len(X_known)", "300"),
    name="least-squares-300-ones",
    shows=[NOTEBOOK_SIZE, "raised-error"],
)
wrong(
    ANSWER.replace("t = 2 * y_known - 1", "t = y_known\n    t[t == 0] = -1"),
    name="least-squares-changes-the-classes",
    shows="changed-argument",
)
mutant("return X_new + mean_0 + mean_1 / 2 @ mean_1 - mean_0", shows=OFFSET_ADDED)
