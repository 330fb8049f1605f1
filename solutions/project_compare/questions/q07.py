"""The other two scores."""

import numpy as np
import reference
from checks import Mistake, hidden, public, right, wrong
from mistakes import CLASSES_FOR_SCORES, OFFSET_LEFT_OUT, OVERALL_MEAN_FOR_MIDPOINT

TARGETS_ZERO_ONE = Mistake(
    "Used classes instead of targets",
    "The fit used 0 and 1 as its targets, so a score of 0 is not the boundary. Change the classes "
    "into targets first.",
)
ONES_LEFT_OUT = Mistake(
    "Left out the column of ones",
    "The fit has no bias, so its boundary must pass through the origin. Add the column of ones.",
)


@public
def test_example_means(mean_scores):
    X, y = np.array([[0.0, 0], [2, 2], [4, 1], [6, 1], [8, 4]]), np.array([0, 0, 1, 1, 1])
    result = mean_scores.example(X, y, np.array([[3.0, 1], [4, 3], [6, 2]]))
    result.proportional_to(
        [-3, 4, 13],
        mistakes={
            CLASSES_FOR_SCORES: [0, 1, 1],
            OFFSET_LEFT_OUT: [16, 23, 32],
            OVERALL_MEAN_FOR_MIDPOINT: [-5.6, 1.4, 10.4],
        },
    )


@public
def test_example_least_squares(least_squares_scores):
    X, y = np.array([[0.0, 0], [2, 2], [4, 1], [6, 1], [8, 4]]), np.array([0, 0, 1, 1, 1])
    least_squares_scores.example(X, y, np.array([[3.0, 1], [4, 3], [6, 2]])).equals(
        np.array([1, -83, 199]) / 215,
        mistakes={
            CLASSES_FOR_SCORES: [1, 0, 1],
            TARGETS_ZERO_ONE: np.array([108, 66, 207]) / 215,
            ONES_LEFT_OUT: np.array([62, -24, 124]) / 131,
        },
    )


@hidden
def test_unseen_means(mean_scores):
    case = reference.problem(14, 9, width=4)
    mean_scores(*case).proportional_to(reference.mean_scores(*case))


@hidden
def test_unseen_least_squares(least_squares_scores):
    case = reference.problem(14, 9, width=4)
    result = least_squares_scores(*case)
    result.equals(reference.least_squares_scores(*case))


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
