"""Nearest neighbors with a loop."""

from checks import hidden, mutant, public, right, wrong
from mistakes import (
    BAD_POSITIONS,
    EXTRA_NEIGHBOR,
    FARTHEST_ROWS,
    HALF_ROUNDED_DOWN,
    K_IGNORED,
    KNOWN_ROWS_SCORED,
    NEAREST_SKIPPED,
    ONE_NEIGHBOUR,
    ONE_PREDICTION,
    TIE_TO_THE_NEAREST,
    TIED_VOTE,
    TRAINING_CLASSES_USED,
    check_examples,
    check_votes,
)
from reference import knn, split, voting_cases


@public
def test_examples(knn_loop):
    check_votes(knn_loop)


@hidden
def test_unseen_rows(knn_loop):
    cases = voting_cases()
    check_examples(
        [knn_loop(*case, unchanged=True) for case in cases],
        [knn(*case) for case in cases],
        {TRAINING_CLASSES_USED: [knn(X, split()[1], X_new, k) for X, _, X_new, k in cases]},
    )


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
    shows=[BAD_POSITIONS, "raised-error"],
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
    shows=[ONE_PREDICTION, "wrong-shape"],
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
    name="loop-first-neighbor",
    shows=ONE_NEIGHBOUR,
)

ANSWER = """
predictions = []
for x in X_new:
    nearest = np.argsort(distances_to(x, X_known))[:k]
    votes = np.sum(y_known[nearest])
    predictions.append(int(votes > k / 2))
return np.array(predictions)
"""
right(ANSWER.replace("int(votes > k / 2)", "round(votes / k)"), name="loop-rounds-the-share")
wrong(ANSWER.replace("[:k]", "[: k + 1]"), name="loop-takes-one-more", shows=EXTRA_NEIGHBOR)
wrong(
    ANSWER.replace("> k / 2", ">= k // 2"), name="loop-half-rounded-down", shows=HALF_ROUNDED_DOWN
)
wrong(ANSWER.replace("> k / 2", "> 2"), name="loop-needs-three-votes")
wrong(
    ANSWER.replace("[:k]", "[:3]").replace("k / 2", "1"), name="loop-always-three", shows=K_IGNORED
)
wrong(
    ANSWER.replace("votes >", "votes + y_known[nearest[0]] / 4 >"),
    name="loop-tie-to-the-nearest",
    shows=TIE_TO_THE_NEAREST,
)
wrong(
    ANSWER.replace("y_known", "y_train"), name="loop-training-classes", shows=TRAINING_CLASSES_USED
)
wrong(
    ANSWER.replace("in X_new", "in X_known"),
    name="loop-over-known-rows",
    shows=[KNOWN_ROWS_SCORED, "wrong-shape"],
)
wrong(
    ANSWER.replace("    predictions.append", "predictions.append"),
    name="loop-appends-once",
    shows=[ONE_PREDICTION, "wrong-shape"],
)
wrong(
    ANSWER.replace("distances_to(x, X_known)", "abs(X_known - x).sum(axis=1)"),
    name="loop-by-city-blocks",
)
mutant("winner = int np.sum y_known[nearest] < k / 2", shows="flipped-classes")
