"""The highest score wins."""

import numpy as np
from checks import Mistake, hidden, public, right, wrong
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
    "Handles only two classes", "It never predicts class 2. `V` may have any number of rows."
)


@public
def test_example(argmax_classify):
    X, V = np.array([[4, 1], [1, 2], [-3, 1], [2, -5]]), np.array([[1, 0], [0, 1]])
    argmax_classify.example(X, V).equals(
        [0, 1, 1, 0],
        mistakes={
            LOWEST_SCORE_WINS: [1, 0, 0, 1],
            SCORE_FOR_CLASS: [4, 2, 1, 2],
            BEST_POINT_FOR_EACH_CLASS: [0, 1],
            AXIS_MISSING: 0,
        },
    )


@public
def test_uneven_vectors(argmax_classify):
    X, V = np.array([[2, 0], [0, 2], [-1, -1], [4, 3]]), np.array([[1, 0], [3, 4]])
    argmax_classify.example(X, V).equals(
        [1, 1, 0, 1], mistakes={SCORES_RESCALED: [0, 1, 0, 1], VECTORS_AS_COLUMNS: [0, 1, 0, 0]}
    )


@public
def test_three_classes_and_a_tie(argmax_classify):
    X, V = np.array([[2, 2], [-1, -2], [0, 3]]), np.array([[1, 0], [0, 1], [-1, 0]])
    argmax_classify.example(X, V, raises={"ValueError": VECTORS_AS_COLUMNS}).equals(
        [0, 2, 1], mistakes={TIE_TO_THE_LAST: [1, 2, 1], TWO_CLASSES_ONLY: [0, 0, 1]}
    )


@hidden
def test_unseen_points(argmax_classify):
    for width, classes in [(2, 2), (3, 3), (5, 4)]:
        X, V = points_and_class_vectors(width, classes)
        argmax_classify(X, V).equals(argmax_rule(X, V))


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
wrong("return np.argmin(X @ V.T, axis=1)", name="argmin", shows=LOWEST_SCORE_WINS)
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
    shows=BEST_POINT_FOR_EACH_CLASS,
    also_loses=["q05", "q07", "q09", "q13", "q15"],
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
