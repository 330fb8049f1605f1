"""A score for every class."""

import numpy as np
import reference
from checks import Mistake, hidden, public, right, wrong
from mistakes import CLASSES_FOR_SCORES

PRIOR_LEFT_OUT = Mistake(
    "Left out the prior",
    "The scores ignore how common each class is. Add the last term of the formula.",
)
PRIOR_NOT_LOGGED = Mistake(
    "Did not take the logarithm of the prior",
    "The prior itself was added. The formula adds its logarithm.",
)
HALF_LEFT_OUT = Mistake(
    "Did not divide the middle term by 2", "The middle term is twice as large as it should be."
)
THREE_CLASSES_ASSUMED = Mistake(
    "Assumed three classes",
    "With four classes, it gave only three columns. Take the classes from `y_known`.",
)


@public
def test_example(class_scores):
    def same_gaps(scores, expected):
        return np.allclose(np.diff(scores), np.diff(expected), rtol=1e-5, atol=1e-5)

    X = np.array([[0.0, 1], [4, -1], [6, -1], [10, 1], [14, 1], [18, 1], [14, -1], [18, -1]])
    y = np.array([0, 0, 1, 1, 2, 2, 2, 2])
    result = class_scores.example(X, y, np.array([[4.0, 0], [12, 1]]))
    result.avoids({CLASSES_FOR_SCORES: [0, 2]})
    result.equals(
        np.array([[0.113706, -1.386294, -16.693147], [4.113706, 14.613706, 15.306853]]),
        also=[[[-0.448794, -1.386294, -10.693147], [2.051206, 8.613706, 9.306853]]],
        same=same_gaps,
        mistakes={
            PRIOR_LEFT_OUT: [[1.5, 0, -16], [5.5, 16, 16]],
            PRIOR_NOT_LOGGED: [[1.75, 0.25, -15.5], [5.75, 16.25, 16.5]],
            HALF_LEFT_OUT: [[-0.386294, -9.386294, -48.693147], [3.613706, 6.613706, -16.693147]],
        },
    )


@hidden
def test_four_classes(class_scores, pooled_covariance):
    case = reference.problem(12, 6, 9, 5, width=3)
    right, theirs = reference.class_scores(*case), reference.their_covariance(pooled_covariance)
    class_scores(*case).equals(
        right,
        same=reference.same_gaps,
        also=[lambda: reference.class_scores(*case, reference.unbiased_covariance)],
        follow={"pooled_covariance": lambda: reference.class_scores(*case, theirs)},
        mistakes={THREE_CLASSES_ASSUMED: right[:, :3]},
    )


right(
    """
    inverse = np.linalg.inv(pooled_covariance(X_known, y_known))
    gaps = [X_new - X_known[y_known == code].mean(axis=0) for code in range(max(y_known) + 1)]
    distances = np.array([np.sum(gap @ inverse * gap, axis=1) for gap in gaps]).T
    return np.log(np.bincount(y_known)) - distances / 2
    """,
    name="scores-by-log-likelihood",
)
right(
    """
    sigma = pooled_covariance(X_known, y_known)
    columns = []
    for c in np.unique(y_known):
        mu = np.mean(X_known[y_known == c], axis=0)
        w = np.linalg.solve(sigma, mu)
        columns.append(X_new @ w - 0.5 * w @ mu + np.log(np.sum(y_known == c)))
    return np.column_stack(columns)
    """,
    name="blind-scores-shifted-by-log-count",
)
wrong(
    """
    covariance = pooled_covariance(X_known, y_known)
    columns = []
    for code in np.unique(y_known):
        mean = X_known[y_known == code].mean(axis=0)
        w = np.linalg.solve(covariance, mean)
        columns.append(X_new @ w - w @ mean / 2)
    return np.column_stack(columns)
    """,
    name="class-scores-without-priors",
    shows=PRIOR_LEFT_OUT,
)
wrong(
    """
    covariance = pooled_covariance(X_known, y_known)
    columns = []
    for code in np.unique(y_known):
        mean = X_known[y_known == code].mean(axis=0)
        w = np.linalg.solve(covariance, mean)
        columns.append(X_new @ w - w @ mean / 2 + np.mean(y_known == code))
    return np.column_stack(columns)
    """,
    name="class-scores-prior-not-logged",
    shows=PRIOR_NOT_LOGGED,
)
wrong(
    """
    covariance = pooled_covariance(X_known, y_known)
    columns = []
    for code in np.unique(y_known):
        mean = X_known[y_known == code].mean(axis=0)
        w = np.linalg.solve(covariance, mean)
        columns.append(X_new @ w - w @ mean + np.log(np.mean(y_known == code)))
    return np.column_stack(columns)
    """,
    name="class-scores-without-half",
    shows=HALF_LEFT_OUT,
)
wrong(
    """
    covariance = pooled_covariance(X_known, y_known)
    columns = []
    for code in range(3):
        mean = X_known[y_known == code].mean(axis=0)
        w = np.linalg.solve(covariance, mean)
        columns.append(X_new @ w - w @ mean / 2 + np.log(np.mean(y_known == code)))
    return np.column_stack(columns)
    """,
    name="class-scores-for-wine-only",
    shows=THREE_CLASSES_ASSUMED,
)
