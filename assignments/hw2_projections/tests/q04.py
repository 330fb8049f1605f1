from otter.test_files import test_case

OK_FORMAT = False

name = 'q04'
points = 3


from checks import Answer, Mistake
import numpy as np

LOWEST_SCORE_WINS = Mistake(
    "Chose the lowest score",
    "Each point got the class with the lower score. Which score should win?",
).named("lowest-score-wins")
SCORE_FOR_CLASS = Mistake(
    "Returned scores instead of classes",
    "It holds the winning scores. Return the position of each winner.",
).named("score-for-class")
BEST_POINT_FOR_EACH_CLASS = Mistake(
    "Gave one result for each class",
    "It has one entry for each class, and needs one for each point. Check `axis`.",
).named("best-point-for-each-class")
AXIS_MISSING = Mistake(
    "Left out `axis`",
    "It is a single position in the whole matrix of scores. Find a winner for each point.",
).named("axis-missing")
SCORES_RESCALED = Mistake(
    "Ignored the lengths of the vectors",
    "It ignores how long the vectors are. Here a longer vector should give a larger score.",
).named("scores-rescaled")
VECTORS_AS_COLUMNS = Mistake(
    "Used the columns of `V` instead of its rows",
    "It treats the columns of `V` as the vectors, but they are its rows.",
).named("vectors-as-columns")
TIE_TO_THE_LAST = Mistake(
    "Gave a tie to the higher class",
    "A tie went to the class with the higher number. Which class should get a tie, according to "
    "the question?",
).named("tie-to-the-last")
TWO_CLASSES_ONLY = Mistake(
    "Handles only two classes", "It never predicts class 2. `V` may have any number of rows."
).named("two-classes-only")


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


def test_uneven_vectors(argmax_classify):
    X, V = np.array([[2, 0], [0, 2], [-1, -1], [4, 3]]), np.array([[1, 0], [3, 4]])
    argmax_classify.example(X, V).equals(
        [1, 1, 0, 1], mistakes={SCORES_RESCALED: [0, 1, 0, 1], VECTORS_AS_COLUMNS: [0, 1, 0, 0]}
    )


def test_three_classes_and_a_tie(argmax_classify):
    X, V = np.array([[2, 2], [-1, -2], [0, 3]]), np.array([[1, 0], [0, 1], [-1, 0]])
    argmax_classify.example(X, V, raises={"ValueError": VECTORS_AS_COLUMNS}).equals(
        [0, 2, 1], mistakes={TIE_TO_THE_LAST: [1, 2, 1], TWO_CLASSES_ONLY: [0, 0, 1]}
    )


@test_case(points=0, hidden=False)
def run_test_example(argmax_classify):
    test_example(Answer(argmax_classify=argmax_classify))


@test_case(points=0, hidden=False)
def run_test_uneven_vectors(argmax_classify):
    test_uneven_vectors(Answer(argmax_classify=argmax_classify))


@test_case(points=0, hidden=False)
def run_test_three_classes_and_a_tie(argmax_classify):
    test_three_classes_and_a_tie(Answer(argmax_classify=argmax_classify))
