"""LDA scores."""

import numpy as np
import reference
from checks import Mistake, hidden, mutant, public, right, wrong
from mistakes import (
    CLASSES_FOR_SCORES,
    FAILS_ON_INTEGERS,
    FOUR_CLASSES,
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
TWO_CLASSES_ONLY = Mistake(
    "Handles only two classes",
    "Only the rows of classes 0 and 1 were used. Go through every class in `y`.",
)
THREE_CLASSES_ONLY = Mistake(
    "Handles only three classes",
    "The rows of class 3 were left out. Go through every class in `y`.",
)
LAST_CLASS_ONLY = Mistake(
    "Kept only the last class",
    "It holds only the last class's terms. Add each class's terms to the total, inside the loop.",
)
FIRST_CLASS_ONLY = Mistake(
    "Used only the first class",
    "It holds only the first class's terms. Is `return` inside the loop?",
)
OTHER_DIVISOR = Mistake(
    "Used another divisor",
    "Every entry is off by the same factor. Divide the sum once, by the number of rows in `X`.",
)
COVARIANCE_MULTIPLIED = Mistake(
    "Multiplied by the covariance",
    "The difference between the means was multiplied by the covariance. The weights need its "
    "inverse, so use `np.linalg.solve`.",
)


@public
def test_four_classes(pooled_covariance):
    X, y = FOUR_CLASSES
    expected = np.array([[1.275, 0.625], [0.625, 1.625]])
    allowed = [expected, expected * 10 / 9, expected * 10 / 6]
    result = try_example(pooled_covariance, X * 1.0, y)
    result.avoids({TOTAL_COVARIANCE: np.cov(X.T)})
    result.avoids({CLASS_COVARIANCES_AVERAGED: [[2.0625, 0.6875], [0.6875, 1.6041667]]})
    result.avoids(
        {
            TOTAL_COVARIANCE: np.cov(X.T, bias=True),
            SCATTER_NOT_DIVIDED: expected * 10,
            TWO_CLASSES_ONLY: [[0.875, 0.625], [0.625, 1.525]],
            THREE_CLASSES_ONLY: [[1.075, 0.525], [0.525, 1.575]],
            LAST_CLASS_ONLY: [[0.2, 0.1], [0.1, 0.05]],
            FIRST_CLASS_ONLY: [[0.675, 0.525], [0.525, 1.475]],
            DIVISOR_OF_NP_COV: [[2.1, 0.9], [0.9, 2.2666667]],
            CLASS_COVARIANCES_AVERAGED: [[1.171875, 0.453125], [0.453125, 1.109375]],
        }
    )

    def is_allowed(answer):
        return any(np.allclose(answer.array(2, 2), value) for value in allowed)

    factors = result.array(2, 2) / expected
    if factors.min() > 0 and np.allclose(factors, factors.mean()):
        result.require(is_allowed(result), OTHER_DIVISOR)
    result.equals(expected, also=allowed)
    result = try_example(pooled_covariance, X, y)
    result.require(is_allowed(result), FAILS_ON_INTEGERS)


@public
def test_example_scores(lda_scores):
    result = try_example(lda_scores, *TWO_CLASSES)
    result.require(result.array().shape != (5,), KNOWN_ROWS_SCORED)
    result.proportional_to(
        [3.740942, -14.574275, 22.382246],
        mistakes={
            CLASSES_FOR_SCORES: [1, 0, 1],
            OFFSET_LEFT_OUT: [4.7554348, -13.559783, 23.396739],
            OFFSET_ADDED: [5.7699275, -12.54529, 24.411232],
            OVERALL_MEAN_FOR_MIDPOINT: [1.7282609, -16.586957, 20.369565],
            MIDPOINT_NOT_HALVED: [2.7264493, -15.588768, 21.367754],
            ONE_MEAN_HALVED: [8.2653986, -10.049819, 26.906703],
            HALF_GAP_FOR_MIDPOINT: [-5.307971, -23.623188, 13.333333],
            COVARIANCE_IGNORED: [-6.1944444, -2.8611111, 14.472222],
            COVARIANCE_MULTIPLIED: [-46.757407, 18.398148, 32.887037],
        },
    )


@hidden
def test_unseen_covariance(pooled_covariance):
    for X, y, _ in reference.class_problems():
        expected, *others = reference.accepted_covariances(X, y)
        pooled_covariance(X, y, unchanged=True).equals(expected, also=others)


@hidden
def test_unseen_scores(lda_scores):
    for case in reference.linear_problems():
        lda_scores(*case, unchanged=True).proportional_to(reference.lda_scores(*case))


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
        centered = X.astype(float)
        for code in np.unique(y):
            centered[y == code] -= X.mean(axis=0)
        return centered.T @ centered / len(X)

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
        centered = X.astype(float)
        for code in np.unique(y):
            centered[y == code] -= X[y == code].mean(axis=0)
        return centered.T @ centered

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
        centered = np.zeros(X.shape)
        for code in (0, 1):
            centered[y == code] = X[y == code] - X[y == code].mean(axis=0)
        return centered.T @ centered / len(X)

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
        centered = X.astype(float)
        for code in np.unique(y):
            centered[y == code] -= X[y == code].mean(axis=0)
        return centered.T @ centered / len(X)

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
        centered = X.astype(float)
        for code in np.unique(y):
            centered[y == code] -= X[y == code].mean(axis=0)
        return centered.T @ centered / len(X)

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
        centered = X.astype(float)
        for code in np.unique(y):
            centered[y == code] -= X[y == code].mean(axis=0)
        return centered.T @ centered / len(X)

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

ANSWER = """
def pooled_covariance(X, y):
    total = 0
    for code in np.unique(y):
        rows = X[y == code]
        centered = rows - rows.mean(axis=0)
        total = total + centered.T @ centered
    return total / len(X)

def lda_scores(X_known, y_known, X_new):
    mean_0, mean_1 = (X_known[y_known == code].mean(axis=0) for code in (0, 1))
    w = np.linalg.solve(pooled_covariance(X_known, y_known), mean_1 - mean_0)
    return X_new @ w - w @ (mean_0 + mean_1) / 2
"""
right(
    ANSWER.partition("def lda_scores")[0]
    + """
def class_means(X, y):
    return np.array([X[y == 0].mean(axis=0), X[y == 1].mean(axis=0)])

def lda_rule(X, y):
    means = class_means(X, y)
    w = np.linalg.solve(pooled_covariance(X, y), means[1] - means[0])
    return w, w @ (means[0] + means[1]) / 2

def lda_scores(X_known, y_known, X_new):
    w, c = lda_rule(X_known, y_known)
    return X_new @ w - c
""",
    name="lda-with-homework-3-pasted",
    others={
        "q07": """
        def mean_rule(X, y):
            means = class_means(X, y)
            w = means[1] - means[0]
            return w, w @ (means[0] + means[1]) / 2

        def mean_scores(X_known, y_known, X_new):
            w, c = mean_rule(X_known, y_known)
            return X_new @ w - c

        def add_ones(X):
            return np.column_stack([np.ones(len(X)), X])

        def fit_least_squares(X, y):
            A = add_ones(X)
            return np.linalg.solve(A.T @ A, A.T @ (2 * y - 1))

        def least_squares_scores(X_known, y_known, X_new):
            return add_ones(X_new) @ fit_least_squares(X_known, y_known)
        """
    },
)
right(
    ANSWER.replace("    return X_new", "    w = w / np.linalg.norm(w)\n    return X_new"),
    name="lda-with-unit-weights",
)
wrong(
    ANSWER.replace("np.unique(y)", "np.unique(y)[:3]"),
    name="covariance-for-wine-only",
    shows=THREE_CLASSES_ONLY,
)
wrong(ANSWER.replace("total + ", ""), name="covariance-total-replaced", shows=LAST_CLASS_ONLY)
wrong(
    ANSWER.replace("return total", "    return total"),
    name="covariance-returns-early",
    shows=[FIRST_CLASS_ONLY, "raised-error"],
)
wrong(
    ANSWER.replace("len(X)", "len(rows)"),
    name="covariance-over-the-last-class",
    shows=OTHER_DIVISOR,
)
right(ANSWER.replace("len(X)", "(len(X) - 1)"), name="covariance-over-n-minus-1")
wrong(
    ANSWER.replace("len(X)", "len(X_train)"),
    name="covariance-over-the-training-rows",
    shows=OTHER_DIVISOR,
)
wrong(
    ANSWER.replace("@ centered", "@ centered / len(rows)").replace("len(X)", "len(np.unique(y))"),
    name="covariances-averaged-with-divisor-n",
    shows=CLASS_COVARIANCES_AVERAGED,
)
wrong(
    ANSWER.replace("centered =", "centered = rows.copy()\n        centered[:] ="),
    name="covariance-fills-a-copy",
    shows=FAILS_ON_INTEGERS,
)
wrong(
    ANSWER.replace(" - w @ (mean_0 + mean_1) / 2", ""),
    name="lda-without-offset",
    shows=OFFSET_LEFT_OUT,
)
wrong(ANSWER.replace("w - w", "w + w"), name="lda-offset-added", shows=OFFSET_ADDED)
wrong(ANSWER.replace(" / 2", ""), name="lda-midpoint-not-halved", shows=MIDPOINT_NOT_HALVED)
wrong(
    ANSWER.replace("mean_1) / 2", "mean_1 / 2)"), name="lda-one-mean-halved", shows=ONE_MEAN_HALVED
)
wrong(
    ANSWER.replace("mean_0 + mean_1", "mean_1 - mean_0"),
    name="lda-half-gap",
    shows=HALF_GAP_FOR_MIDPOINT,
)
wrong(
    ANSWER.replace("pooled_covariance(X_known, y_known)", "np.eye(len(mean_0))"),
    name="lda-without-covariance",
    shows=COVARIANCE_IGNORED,
)
wrong(
    ANSWER.replace("np.linalg.solve", "np.dot"),
    name="lda-times-covariance",
    shows=COVARIANCE_MULTIPLIED,
)
wrong(
    ANSWER.replace("X_new @", "X_known @"),
    name="lda-scores-known-rows",
    shows=[KNOWN_ROWS_SCORED, "wrong-shape"],
)
wrong(
    ANSWER.replace("(X_known, y_known),", "(X_train, y_train),"),
    name="lda-training-covariance",
    shows=[NOTEBOOK_SIZE, "raised-error"],
)
mutant("scores = X_new @ w + w @ mean_0 + mean_1 / 2", shows=OFFSET_ADDED)
mutant("total = total - centered.T @ centered", shows="wrong-sign")
