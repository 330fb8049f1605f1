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
    "Handles only two classes",
    "These are the winners among only the first two classes. `V` may have any number of rows.",
).named("two-classes-only")
V_IGNORED = Mistake(
    "Ignored `V`",
    "These are the classes that `axis_vectors` would give. Use the argument `V`.",
).named("v-ignored")
SCORE_SIGN_DROPPED = Mistake(
    "Compared the sizes of the scores",
    "Each point got the class whose score is largest in absolute value. Keep the signs of the "
    "scores.",
).named("score-sign-dropped")
NEGATIVE_WINNER_MISSED = Mistake(
    "Missed a winner whose score is negative",
    "A point whose scores are all negative got class 0. If you keep the best score so far, do not "
    "start it at 0.",
).named("negative-winner-missed")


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


@test_case(points=0, hidden=False)
def run_test_examples(argmax_classify):
    test_examples(Answer(argmax_classify=argmax_classify))
