"""LDA scores."""

import numpy as np
import reference
from checks import Mistake, hidden, public, right, wrong
from mistakes import CLASSES_FOR_SCORES, OFFSET_LEFT_OUT, OVERALL_MEAN_FOR_MIDPOINT

TOTAL_COVARIANCE = Mistake(
    "Used the total covariance",
    "It is the covariance of all rows together, which includes the gaps between the classes. "
    "Which mean should each row be measured from?",
)
CLASS_COVARIANCES_AVERAGED = Mistake(
    "Gave the classes equal weight",
    "It is the simple average of the classes' covariances, so a small class counts as much as a "
    "large one. Add up the terms of all the rows, and divide once.",
)
TWO_CLASSES_ONLY = Mistake(
    "Handles only two classes", "Rows of class 2 were left out. Go through every class in `y`."
)
SCATTER_NOT_DIVIDED = Mistake(
    "Did not divide the scatter", "It is the sum over the rows. The formula also has a divisor."
)
DIVISOR_OF_NP_COV = Mistake(
    "Mixed two different divisors",
    "Each class's part is a little too large. `np.cov` divides by the number of rows minus 1, so "
    "multiplying by the number of rows does not give the original sum.",
)
COVARIANCE_IGNORED = Mistake(
    "Ignored the covariance",
    "These are the mean classifier's scores. LDA's weights also depend on the pooled covariance.",
)


@public
def test_three_classes(pooled_covariance):
    X = np.array([[0.0, 0], [2, 2], [4, 1], [6, 1], [8, 4], [1, 5], [1, 7], [1, 9]])
    y = np.array([0, 0, 1, 1, 1, 2, 2, 2])
    result = pooled_covariance.example(X, y)
    result.avoids({TOTAL_COVARIANCE: np.cov(X.T)})
    result.avoids({CLASS_COVARIANCES_AVERAGED: [[2, 5 / 3], [5 / 3, 3]]})
    result.equals(
        [[1.25, 1], [1, 2]],
        also=[[[2, 1.6], [1.6, 3.2]]],
        mistakes={
            TOTAL_COVARIANCE: np.cov(X.T, bias=True),
            TWO_CLASSES_ONLY: [[1.25, 1], [1, 1]],
            SCATTER_NOT_DIVIDED: [[10, 8], [8, 16]],
            DIVISOR_OF_NP_COV: [[2, 1.625], [1.625, 3.125]],
            CLASS_COVARIANCES_AVERAGED: [[11 / 9, 1], [1, 17 / 9]],
        },
    )


@public
def test_example_scores(lda_scores):
    X, y = np.array([[0.0, 0], [2, 2], [4, 1], [6, 1], [8, 4]]), np.array([0, 0, 1, 1, 1])
    result = lda_scores.example(X, y, np.array([[3.0, 1], [4, 3], [6, 2]]))
    result.proportional_to(
        [-0.3125, -9.0625, 20.3125],
        mistakes={
            CLASSES_FOR_SCORES: [0, 0, 1],
            OFFSET_LEFT_OUT: [20.625, 11.875, 41.25],
            OVERALL_MEAN_FOR_MIDPOINT: [-4.375, -13.125, 16.25],
            COVARIANCE_IGNORED: [-3, 4, 13],
        },
    )


@hidden
def test_unseen_covariance(pooled_covariance):
    X, y, _ = reference.problem(12, 6, 9, 5, width=3)
    pooled_covariance(X, y).equals(
        reference.pooled_covariance(X, y), also=[reference.unbiased_covariance(X, y)]
    )


@hidden
def test_unseen_scores(lda_scores, pooled_covariance):
    case = X, y, _ = reference.problem(14, 9, width=4)

    def carried():
        return reference.lda_scores_from(reference.their_covariance(pooled_covariance)(X, y), *case)

    lda_scores(*case).proportional_to(
        reference.lda_scores(*case), follow={"pooled_covariance": carried}
    )


right(
    """
    def pooled_covariance(X, y):
        classes = np.unique(y)
        scatter = sum((np.sum(y == code) - 1) * np.cov(X[y == code].T) for code in classes)
        return scatter / (len(y) - len(classes))

    def lda_scores(X_known, y_known, X_new):
        mu0, mu1 = (X_known[y_known == code].mean(axis=0) for code in (0, 1))
        w = np.linalg.inv(pooled_covariance(X_known, y_known)) @ (mu1 - mu0)
        return np.array([np.dot(w, x - (mu0 + mu1) / 2) for x in X_new])
    """,
    name="unbiased-covariance-and-inverse",
)
wrong(
    """
    def pooled_covariance(X, y):
        centred = X.astype(float)
        for code in np.unique(y):
            centred[y == code] -= X.mean(axis=0)
        return centred.T @ centred / len(X)

    def lda_scores(X_known, y_known, X_new):
        mean_0 = X_known[y_known == 0].mean(axis=0)
        mean_1 = X_known[y_known == 1].mean(axis=0)
        w = np.linalg.solve(pooled_covariance(X_known, y_known), mean_1 - mean_0)
        return X_new @ w - w @ (mean_0 + mean_1) / 2
    """,
    name="covariance-of-all-rows",
    shows=TOTAL_COVARIANCE,
)
wrong(
    """
    def pooled_covariance(X, y):
        centred = X.astype(float)
        for code in np.unique(y):
            centred[y == code] -= X[y == code].mean(axis=0)
        return centred.T @ centred

    def lda_scores(X_known, y_known, X_new):
        mean_0 = X_known[y_known == 0].mean(axis=0)
        mean_1 = X_known[y_known == 1].mean(axis=0)
        w = np.linalg.solve(pooled_covariance(X_known, y_known), mean_1 - mean_0)
        return X_new @ w - w @ (mean_0 + mean_1) / 2
    """,
    name="covariance-not-divided",
    shows=SCATTER_NOT_DIVIDED,
)
wrong(
    """
    def pooled_covariance(X, y):
        centred = np.zeros(X.shape)
        for code in (0, 1):
            centred[y == code] = X[y == code] - X[y == code].mean(axis=0)
        return centred.T @ centred / len(X)

    def lda_scores(X_known, y_known, X_new):
        mean_0 = X_known[y_known == 0].mean(axis=0)
        mean_1 = X_known[y_known == 1].mean(axis=0)
        w = np.linalg.solve(pooled_covariance(X_known, y_known), mean_1 - mean_0)
        return X_new @ w - w @ (mean_0 + mean_1) / 2
    """,
    name="covariance-from-the-homework",
    shows=TWO_CLASSES_ONLY,
)
wrong(
    """
    def pooled_covariance(X, y):
        centred = X.astype(float)
        for code in np.unique(y):
            centred[y == code] -= X[y == code].mean(axis=0)
        return centred.T @ centred / len(X)

    def lda_scores(X_known, y_known, X_new):
        mean_0 = X_known[y_known == 0].mean(axis=0)
        mean_1 = X_known[y_known == 1].mean(axis=0)
        w = np.linalg.solve(pooled_covariance(X_known, y_known), mean_1 - mean_0)
        return X_new @ w - w @ X_known.mean(axis=0)
    """,
    name="lda-threshold-at-overall-mean",
    shows=OVERALL_MEAN_FOR_MIDPOINT,
)
wrong(
    """
    def pooled_covariance(X, y):
        centred = X.astype(float)
        for code in np.unique(y):
            centred[y == code] -= X[y == code].mean(axis=0)
        return centred.T @ centred / len(X)

    def lda_scores(X_known, y_known, X_new):
        mean_0 = X_known[y_known == 0].mean(axis=0)
        mean_1 = X_known[y_known == 1].mean(axis=0)
        w = np.linalg.solve(pooled_covariance(X_known, y_known), mean_0 - mean_1)
        return X_new @ w - w @ (mean_0 + mean_1) / 2
    """,
    name="lda-means-swapped",
    shows="wrong-sign",
)
wrong(
    """
    def pooled_covariance(X, y):
        centred = X.astype(float)
        for code in np.unique(y):
            centred[y == code] -= X[y == code].mean(axis=0)
        return centred.T @ centred / len(X)

    def lda_scores(X_known, y_known, X_new):
        mean_0 = X_known[y_known == 0].mean(axis=0)
        mean_1 = X_known[y_known == 1].mean(axis=0)
        w = np.linalg.solve(pooled_covariance(X_known, y_known), mean_1 - mean_0)
        return (X_new @ w > w @ (mean_0 + mean_1) / 2).astype(int)
    """,
    name="lda-returns-classes",
    shows=CLASSES_FOR_SCORES,
)
wrong(
    """
    def pooled_covariance(X, y):
        total = np.zeros((X.shape[1], X.shape[1]))
        for c in np.unique(y):
            rows = X[y == c]
            total = total + np.cov(rows.T) * len(rows)
        return total / len(X)

    def lda_scores(X_known, y_known, X_new):
        mu0 = np.mean(X_known[y_known == 0], axis=0)
        mu1 = np.mean(X_known[y_known == 1], axis=0)
        w = np.linalg.solve(pooled_covariance(X_known, y_known), mu1 - mu0)
        return X_new @ w - w @ (mu0 + mu1) / 2
    """,
    name="blind-covariance-from-np-cov",
    shows=DIVISOR_OF_NP_COV,
)
wrong(
    """
    def pooled_covariance(X, y):
        total = np.zeros((X.shape[1], X.shape[1]))
        for c in np.unique(y):
            rows = X[y == c]
            total = total + np.cov(rows.T)
        return total / len(np.unique(y))

    def lda_scores(X_known, y_known, X_new):
        mu0 = np.mean(X_known[y_known == 0], axis=0)
        mu1 = np.mean(X_known[y_known == 1], axis=0)
        w = np.linalg.solve(pooled_covariance(X_known, y_known), mu1 - mu0)
        return X_new @ w - w @ (mu0 + mu1) / 2
    """,
    name="covariances-averaged",
    shows=CLASS_COVARIANCES_AVERAGED,
)
