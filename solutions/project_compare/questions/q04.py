"""Nearest neighbors without a loop."""

import numpy as np
from checks import (
    Mistake,
    hidden,
    public,
    right,
    usable,
    wrong,
)
from mistakes import (
    BAD_POSITIONS,
    FARTHEST_ROWS,
    NEAREST_SKIPPED,
    ONE_NEIGHBOUR,
    ONE_PREDICTION,
    SHARE_FOR_CLASS,
    TIED_VOTE,
)
from reference import knn, theirs, vote, voting_problem

ROWS_SLICED = Mistake(
    "Sliced rows instead of columns",
    "It has `k` predictions, and should have one for each row of `X_new`. A slice like `[:k]` "
    "keeps the first rows of a matrix. You want the first columns.",
)


@public
def test_examples(knn_predict):
    X = np.array([[2.0, 9], [8, 5], [8, 8], [0, 0], [4, 4], [9, 5], [2, 7]])
    y, X_new = np.array([0, 0, 1, 0, 0, 1, 1]), np.array([[2.0, 0], [9, 6], [7, 3], [3, 6]])
    knn_predict.example(X, y, X_new, 3, raises={"IndexError": BAD_POSITIONS}).equals(
        [0, 1, 0, 0],
        mistakes={
            ONE_NEIGHBOUR: [0, 1, 0, 1],
            NEAREST_SKIPPED: [0, 0, 1, 0],
            FARTHEST_ROWS: [1, 0, 0, 1],
            SHARE_FOR_CLASS: [1 / 3, 2 / 3, 1 / 3, 1 / 3],
            ROWS_SLICED: [1, 1, 1],
            ONE_PREDICTION: 0,
        },
    )
    X, y = np.array([[0.0, 0], [3, 0], [7, 0]]), np.array([0, 1, 1])
    knn_predict.example(X, y, np.array([[2.0, 0], [6, 0]]), 2).equals(
        [0, 1], mistakes={TIED_VOTE: [1, 1]}
    )


@hidden
def test_unseen_rows(knn_predict, squared_distances):
    for k in (4, 5):
        X, y, X_new = voting_problem(k)
        right = knn(X, y, X_new, k)

        def carried():
            distances = usable(theirs(squared_distances)(X, X_new), like=X_new @ X.T)
            return usable(vote(distances, y, k), like=right)

        result = knn_predict(X, y, X_new, k)
        result.equals(right, follow={"squared_distances": carried})


right(
    """
    nearest = np.argpartition(squared_distances(X_known, X_new), k - 1, axis=1)[:, :k]
    return y_known[nearest].mean(axis=1) > 0.5
    """,
    name="neighbours-by-partition",
)
right("return knn_loop(X_known, y_known, X_new, k)", name="loop-used-throughout")
right(
    """
    nearest = np.argsort(squared_distances(X_known, X_new), axis=1)[:, :k]
    votes = np.sum(y_known[nearest], axis=1)
    predictions = votes > k / 2
    return predictions
    """,
    name="blind-booleans-and-inverses",
    others={
        "q07": """
        def mean_scores(X_known, y_known, X_new):
            mu0 = np.mean(X_known[y_known == 0], axis=0)
            mu1 = np.mean(X_known[y_known == 1], axis=0)
            w = mu1 - mu0
            return X_new @ w - w @ (mu0 + mu1) / 2

        def least_squares_scores(X_known, y_known, X_new):
            A = np.column_stack([np.ones(len(X_known)), X_known])
            t = 2 * y_known - 1
            beta = np.linalg.inv(A.T @ A) @ A.T @ t
            return beta[0] + X_new @ beta[1:]
        """,
        "q20": """
        def fisher_directions(X, y):
            mu = np.mean(X, axis=0)
            B = 0
            for c in np.unique(y):
                u = np.mean(X[y == c], axis=0) - mu
                B = B + np.mean(y == c) * np.outer(u, u)
            values, vectors = np.linalg.eig(np.linalg.inv(pooled_covariance(X, y)) @ B)
            order = np.argsort(-values.real)
            return vectors.real[:, order[:2]]
        """,
    },
)
wrong(
    """
    nearest = np.argsort(squared_distances(X_known, X_new), axis=1)[:, :k]
    votes = np.sum(y_known[nearest], axis=1)
    predictions = (votes >= k / 2).astype(int)
    return predictions
    """,
    name="vectorised-tie-to-malignant",
    shows=TIED_VOTE,
)
wrong(
    """
    nearest = np.argsort(squared_distances(X_known, X_new), axis=1)[:, -k:]
    votes = np.sum(y_known[nearest], axis=1)
    predictions = (votes > k / 2).astype(int)
    return predictions
    """,
    name="vectorised-farthest",
    shows=FARTHEST_ROWS,
)
wrong(
    """
    nearest = np.argsort(squared_distances(X_known, X_new), axis=1)[:, 1 : k + 1]
    votes = np.sum(y_known[nearest], axis=1)
    predictions = (votes > k / 2).astype(int)
    return predictions
    """,
    name="vectorised-skips-nearest",
    shows=NEAREST_SKIPPED,
)
wrong(
    """
    nearest = np.argsort(squared_distances(X_known, X_new), axis=1)[:k]
    votes = np.sum(y_known[nearest], axis=1)
    predictions = votes > k / 2
    return predictions
    """,
    name="blind-slice-of-rows",
    shows=ROWS_SLICED,
    also_loses=["q05", "q09", "q11", "q18"],
)
