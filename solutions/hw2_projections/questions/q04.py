"""The highest score wins."""

import numpy as np
from checks import Mistake, hidden, mutant, public, right, wrong
from reference import argmax_rule, points_and_class_vectors, tied_points_and_class_vectors

LOWEST_SCORE_WINS = Mistake(
    "Chose the lowest score",
    "Each point got the class with the lower score. Which score should win?",
)
SCORE_FOR_CLASS = Mistake(
    "Returned scores instead of classes",
    "It holds the winning scores. Return the position of each winner.",
)
BEST_POINT_FOR_EACH_CLASS = Mistake(
    "Gave one result for each class",
    "It has one entry for each class, and needs one for each point. Check `axis`.",
)
AXIS_MISSING = Mistake(
    "Left out `axis`",
    "It is a single position in the whole matrix of scores. Find a winner for each point.",
)
SCORES_RESCALED = Mistake(
    "Ignored the lengths of the vectors",
    "It ignores how long the vectors are. Here a longer vector should give a larger score.",
)
VECTORS_AS_COLUMNS = Mistake(
    "Used the columns of `V` instead of its rows",
    "It treats the columns of `V` as the vectors, but they are its rows.",
)
TIE_TO_THE_LAST = Mistake(
    "Gave a tie to the higher class",
    "A tie went to the class with the higher number. Which class should get a tie, according to "
    "the question?",
)
TWO_CLASSES_ONLY = Mistake(
    "Handles only two classes",
    "These are the winners among only the first two classes. `V` may have any number of rows.",
)
V_IGNORED = Mistake(
    "Ignored `V`",
    "These are the classes that `axis_vectors` would give. Use the argument `V`.",
)
SCORE_SIGN_DROPPED = Mistake(
    "Compared the sizes of the scores",
    "Each point got the class whose score is largest in absolute value. Keep the signs of the "
    "scores.",
)
NEGATIVE_WINNER_MISSED = Mistake(
    "Missed a winner whose score is negative",
    "A point whose scores are all negative got class 0. If you keep the best score so far, do not "
    "start it at 0.",
)


@public
def test_examples(argmax_classify):
    X = np.array([[9, 2], [2, -3], [-5, 2], [3, 5], [-3, -4], [4, 1]])
    V = np.array([[2, -1], [3, 4]])
    argmax_classify.example(X, V, unchanged=True).equals(
        [1, 0, 1, 1, 0, 1],
        mistakes={
            LOWEST_SCORE_WINS: [0, 1, 0, 0, 1, 0],
            V_IGNORED: [0, 0, 1, 1, 0, 0],
            SCORES_RESCALED: [0, 0, 1, 1, 0, 1],
            VECTORS_AS_COLUMNS: [0, 0, 1, 0, 1, 0],
            SCORE_SIGN_DROPPED: [1, 0, 0, 1, 1, 1],
            NEGATIVE_WINNER_MISSED: [1, 0, 0, 1, 0, 1],
            SCORE_FOR_CLASS: [35, 7, -7, 29, -2, 16],
            BEST_POINT_FOR_EACH_CLASS: [0, 0],
            AXIS_MISSING: 1,
        },
    )
    # Three classes, and the first point ties between classes 0 and 1.
    X, V = np.array([[2, 2], [-1, -2], [1, 3], [4, -1]]), np.array([[2, 1], [1, 2], [-3, 1]])
    argmax_classify.example(X, V).equals(
        [0, 2, 1, 0], mistakes={TIE_TO_THE_LAST: [1, 2, 1, 0], TWO_CLASSES_ONLY: [0, 0, 1, 0]}
    )
    X, V = np.array([[0.5, 0.2, 0.9], [0.4, 0.1, -0.3]]), np.array([[1, 0.5, -1], [0.2, 1, 0.5]])
    argmax_classify.example(X, V, unchanged=True).equals([1, 0])


@hidden
def test_unseen_points(argmax_classify):
    for width, classes in [(2, 2), (3, 3), (5, 4)]:
        X, V = points_and_class_vectors(width, classes)
        argmax_classify(X, V, unchanged=True).equals(argmax_rule(X, V))


@hidden
def test_unseen_ties(argmax_classify):
    X, V = tied_points_and_class_vectors()
    argmax_classify(X, V).equals(
        argmax_rule(X, V), mistakes={TIE_TO_THE_LAST: lambda: 2 - argmax_rule(X, V[::-1])}
    )


right(
    """
    classes = []
    for row in X:
        scores = [row @ vector for vector in V]
        classes.append(scores.index(max(scores)))
    return classes
    """,
    name="argmax-by-loop",
)
right("return (V @ X.T).argmax(axis=0)", name="argmax-down-columns")
wrong(
    "return np.argmin(X @ V.T, axis=1)", name="argmin", shows=[LOWEST_SCORE_WINS, "flipped-classes"]
)
wrong(
    "return np.argmax([scalar_projection(X, v) for v in V], axis=0)",
    name="argmax-of-scalar-projections",
    shows=SCORES_RESCALED,
)
wrong(
    "return len(V) - 1 - np.argmax(X @ V[::-1].T, axis=1)",
    name="argmax-keeps-the-last",
    shows=TIE_TO_THE_LAST,
)
wrong(
    "return (X @ V[1] > X @ V[0]).astype(int)",
    name="argmax-for-two-classes",
    shows=TWO_CLASSES_ONLY,
)
wrong(
    "return np.argmax(X @ V.T, axis=0)",
    name="argmax-on-axis-0",
    shows=[BEST_POINT_FOR_EACH_CLASS, "wrong-shape"],
)
wrong(
    """
    # One row for each point, and one column for each class.
    scores = X @ V
    return np.argmax(scores, axis=1)
    """,
    name="blind-transpose-forgotten",
    shows=VECTORS_AS_COLUMNS,
)
wrong(
    "return np.argmax(X @ axis_vectors.T, axis=1)",
    name="argmax-with-axis-vectors",
    shows=[V_IGNORED, "raised-error"],
)
wrong(
    "return np.argmax(abs(X @ V.T), axis=1)",
    name="argmax-of-absolute-scores",
    shows=SCORE_SIGN_DROPPED,
)
wrong("return np.argmax(X @ V.T)", name="argmax-without-axis", shows=[AXIS_MISSING, "wrong-shape"])
wrong("return np.max(X @ V.T, axis=1)", name="max-for-argmax", shows=SCORE_FOR_CLASS)
wrong(
    """
    classes = []
    for row in X:
        winner, highest = 0, 0
        for k in range(len(V)):
            if row @ V[k] > highest:
                winner, highest = k, row @ V[k]
        classes.append(winner)
    return classes
    """,
    name="highest-starts-at-zero",
    shows=NEGATIVE_WINNER_MISSED,
)
wrong("return np.argmax((X @ V.T).astype(int), axis=1)", name="argmax-of-integer-scores")
wrong(
    "return np.argmax(points @ V.T, axis=1)",
    name="argmax-of-the-notebooks-points",
    shows=["wrong-shape", "raised-error"],
)
mutant("return np.argmax scores, axis=0", shows=BEST_POINT_FOR_EACH_CLASS)
mutant("return np.argmin scores, axis=1", shows=["flipped-classes", LOWEST_SCORE_WINS])
