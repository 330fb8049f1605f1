from otter.test_files import test_case

OK_FORMAT = False

name = 'q04'
points = 2


from checks import Answer, Mistake
import numpy as np

BAD_POSITIONS = Mistake(
    "Used invalid row positions",
    "Rows are selected by position. `np.sort` gives the distances themselves, and `np.argsort` "
    "gives their positions. Also check which axis you sort and slice.",
).named("bad-positions")
FARTHEST_ROWS = Mistake(
    "Used the farthest rows",
    "The rows that voted are the farthest ones. Which end of the sorted order holds the smallest "
    "distances?",
).named("farthest-rows")
NEAREST_SKIPPED = Mistake(
    "Skipped the nearest neighbor",
    "The nearest row was left out of the vote. Positions start at 0, and a new row is not one of "
    "the known rows.",
).named("nearest-skipped")
ONE_NEIGHBOUR = Mistake(
    "Used only one neighbor",
    "Each row got the class of its single nearest neighbor. Let all `k` neighbors vote.",
).named("one-neighbour")
ONE_PREDICTION = Mistake(
    "Returned a single prediction",
    "It is one prediction, and should be one for each row of `X_new`. Look for a `return` inside "
    "the loop, or a sum without an `axis`.",
).named("one-prediction")
SHARE_FOR_CLASS = Mistake(
    "Returned proportions instead of classes",
    "It holds the proportion of votes for class 1. Turn each proportion into a prediction, 0 or 1.",
).named("share-for-class")
TIED_VOTE = Mistake(
    "Gave class 1 to a tied vote",
    "A tied vote gave class 1. Class 1 needs more than half of the votes.",
).named("tied-vote")
ROWS_SLICED = Mistake(
    "Sliced rows instead of columns",
    "It has `k` predictions, and should have one for each row of `X_new`. A slice like `[:k]` "
    "keeps the first rows of a matrix. You want the first columns.",
).named("rows-sliced")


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


@test_case(points=0, hidden=False)
def run_test_examples(knn_predict):
    test_examples(Answer(knn_predict=knn_predict))
