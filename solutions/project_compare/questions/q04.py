"""Nearest neighbors without a loop."""

from checks import Mistake, hidden, mutant, public, right, wrong
from mistakes import (
    COUNT_FOR_CLASS,
    FARTHEST_ROWS,
    K_IGNORED,
    MISSING_NEIGHBOR,
    NEAREST_SKIPPED,
    ONE_PREDICTION,
    SHARE_FOR_CLASS,
    TIED_VOTE,
    TRAINING_CLASSES_USED,
    check_examples,
    check_votes,
)
from reference import knn, split, voting_cases

ROWS_SLICED = Mistake(
    "Returned `k` predictions",
    "It has `k` predictions, and should have one for each row of `X_new`. The matrix of "
    "neighbors should be m by `k`, so keep its first columns, and then add within each row.",
)


@public
def test_examples(knn_predict):
    check_votes(knn_predict, slicing=ROWS_SLICED)


@hidden
def test_unseen_rows(knn_predict):
    cases = voting_cases()
    check_examples(
        [knn_predict(*case, unchanged=True) for case in cases],
        [knn(*case) for case in cases],
        {TRAINING_CLASSES_USED: [knn(X, split()[1], X_new, k) for X, _, X_new, k in cases]},
    )


right(
    """
    nearest = np.argpartition(squared_distances(X_known, X_new), k - 1, axis=1)[:, :k]
    return y_known[nearest].mean(axis=1) > 0.5
    """,
    name="neighbors-by-partition",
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
    shows=[ROWS_SLICED, "wrong-shape"],
)

ANSWER = """
nearest = np.argsort(squared_distances(X_known, X_new), axis=1)[:, :k]
votes = np.sum(y_known[nearest], axis=1)
return votes > k / 2
"""
wrong(ANSWER.replace(":k]", ": k - 1]"), name="vectorized-one-fewer", shows=MISSING_NEIGHBOR)
wrong(ANSWER.replace(" > k / 2", ""), name="vectorized-counts", shows=COUNT_FOR_CLASS)
wrong(ANSWER.replace("> k / 2", "/ k"), name="vectorized-shares", shows=SHARE_FOR_CLASS)
wrong(
    ANSWER.replace("], axis=1)", "])"),
    name="vectorized-sum-without-axis",
    shows=[ONE_PREDICTION, "wrong-shape"],
)
wrong(
    ANSWER.replace("], axis=1)", "], axis=0)"),
    name="vectorized-sum-down-columns",
    shows=[ROWS_SLICED, "wrong-shape"],
)
wrong(
    ANSWER.replace("y_known", "y_train"),
    name="vectorized-training-classes",
    shows=TRAINING_CLASSES_USED,
)
wrong(
    ANSWER.replace(":k]", ":5]").replace("k / 2", "2"),
    name="vectorized-always-five",
    shows=K_IGNORED,
)
wrong(
    ANSWER.replace("X_new), axis=1", "X_new), axis=0"),
    name="vectorized-sorts-columns",
    shows="raised-error",
)
mutant("votes = np.sum y_known[nearest], axis=0", shows=ROWS_SLICED)
mutant("predictions = votes < k / 2 .astype int", shows="flipped-classes")
