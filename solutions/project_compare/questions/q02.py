"""Nearest neighbors with a loop."""

import numpy as np
from checks import (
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


@public
def test_examples(knn_loop):
    X = np.array([[2.0, 9], [8, 5], [8, 8], [0, 0], [4, 4], [9, 5], [2, 7]])
    y, X_new = np.array([0, 0, 1, 0, 0, 1, 1]), np.array([[2.0, 0], [9, 6], [7, 3], [3, 6]])
    knn_loop.example(X, y, X_new, 3, raises={"IndexError": BAD_POSITIONS}).equals(
        [0, 1, 0, 0],
        mistakes={
            ONE_NEIGHBOUR: [0, 1, 0, 1],
            NEAREST_SKIPPED: [0, 0, 1, 0],
            FARTHEST_ROWS: [1, 0, 0, 1],
            SHARE_FOR_CLASS: [1 / 3, 2 / 3, 1 / 3, 1 / 3],
            ONE_PREDICTION: 0,
        },
    )
    X, y = np.array([[0.0, 0], [3, 0], [7, 0]]), np.array([0, 1, 1])
    knn_loop.example(X, y, np.array([[2.0, 0], [6, 0]]), 2).equals(
        [0, 1], mistakes={TIED_VOTE: [1, 1]}
    )


@hidden
def test_unseen_rows(knn_loop, distances_to):
    for k in (4, 5):
        X, y, X_new = voting_problem(k)
        right = knn(X, y, X_new, k)

        def carried():
            distances = [theirs(distances_to)(x, X) for x in X_new]
            return usable(vote(usable(distances, like=X_new @ X.T), y, k), like=right)

        result = knn_loop(X, y, X_new, k)
        result.equals(right, follow={"distances_to": carried})


right(
    """
    predictions = np.array([])
    for x in X_new:
        nearest = np.argsort(distances_to(x, X_known))[:k]
        predictions = np.append(predictions, np.argmax(np.bincount(y_known[nearest])))
    return predictions
    """,
    name="vote-by-bincount",
)
right(
    """
    def classify(x):
        rows = Table().with_columns("Distance", distances_to(x, X_known), "Class", y_known)
        return rows.sort("Distance").take(np.arange(k)).where("Class", 1).num_rows > k // 2
    return [classify(x) for x in X_new]
    """,
    name="vote-with-a-table",
)
wrong(
    """
    predictions = []
    for x in X_new:
        nearest = np.argsort(distances_to(x, X_known))[:k]
        winner = int(np.sum(y_known[nearest]) >= k / 2)
        predictions.append(winner)
    return np.array(predictions)
    """,
    name="loop-tie-to-malignant",
    shows=TIED_VOTE,
)
wrong(
    """
    predictions = []
    for x in X_new:
        nearest = np.argsort(distances_to(x, X_known))[1 : k + 1]
        winner = int(np.sum(y_known[nearest]) > k / 2)
        predictions.append(winner)
    return np.array(predictions)
    """,
    name="loop-skips-nearest",
    shows=NEAREST_SKIPPED,
)
wrong(
    """
    predictions = []
    for x in X_new:
        nearest = np.argsort(distances_to(x, X_known))[-k:]
        winner = int(np.sum(y_known[nearest]) > k / 2)
        predictions.append(winner)
    return np.array(predictions)
    """,
    name="loop-farthest",
    shows=FARTHEST_ROWS,
)
wrong(
    """
    predictions = []
    for x in X_new:
        nearest = np.sort(distances_to(x, X_known))[:k]
        winner = int(np.sum(y_known[nearest]) > k / 2)
        predictions.append(winner)
    return np.array(predictions)
    """,
    name="loop-sorts-distances",
    shows=BAD_POSITIONS,
)
wrong(
    """
    predictions = []
    for x in X_new:
        nearest = np.argsort(distances_to(x, X_known))[:k]
        winner = int(np.sum(y_known[nearest]) > k / 2)
        predictions.append(winner)
        return np.array(predictions)
    """,
    name="loop-returns-early",
    shows=ONE_PREDICTION,
)
wrong(
    """
    predictions = []
    for x in X_new:
        nearest = np.argsort(distances_to(x, X_known))[:k]
        winner = y_known[nearest[0]]
        predictions.append(winner)
    return np.array(predictions)
    """,
    name="loop-first-neighbour",
    shows=ONE_NEIGHBOUR,
)
