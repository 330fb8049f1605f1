"""The confusion matrix."""

import numpy as np
from checks import Mistake, hidden, public, right, wrong
from mistakes import NOTEBOOK_SIZES, PROPORTION_NOT_COUNT
from reference import confusion_matrix, unseen_pairs

AND_ON_ARRAYS = Mistake(
    "Used an array as one condition",
    "Python needed one `True` or `False`, and got a whole array. Join conditions on arrays with "
    "`&`, not `and` or `if`, and put each condition in its own parentheses.",
)
ERRORS_SWAPPED = Mistake(
    "Swapped false positives and false negatives",
    "False positives and false negatives are swapped. Rows are the actual class, and columns are "
    "the prediction.",
)
POSITIVES_FIRST = Mistake(
    "Put the malignant class first",
    "The malignant class comes first in it. Row 0 and column 0 are for the benign class.",
)
OR_FOR_AND = Mistake(
    "Used `or` instead of `and`",
    "Some patients are counted in several cells. A patient belongs in a cell only if both "
    "conditions are true.",
)
DIAGONAL_SWAPPED = Mistake(
    "Swapped true negatives and true positives",
    "True negatives and true positives are swapped. The top left cell is for the benign patients "
    "who are predicted benign.",
)


@public
def test_examples(confusion):
    predicted = np.array([0, 0, 0, 0, 1, 0, 0, 1, 1, 1])
    actual = np.array([0, 0, 0, 0, 0, 1, 1, 1, 1, 1])
    raises = {"ValueError: truth value of an array": AND_ON_ARRAYS, **NOTEBOOK_SIZES}
    result = confusion.example(predicted, actual, raises=raises, unchanged=True)
    result.equals(
        [[4, 1], [2, 3]],
        mistakes={
            ERRORS_SWAPPED: [[4, 2], [1, 3]],
            POSITIVES_FIRST: [[3, 2], [1, 4]],
            DIAGONAL_SWAPPED: [[3, 1], [2, 4]],
            PROPORTION_NOT_COUNT: [[0.4, 0.1], [0.2, 0.3]],
            OR_FOR_AND: [[7, 8], [9, 6]],
        },
    )
    confusion.example(np.array([0, 0, 0]), np.array([0, 1, 1])).equals([[1, 0], [2, 0]])
    confusion.example(np.array([1, 0, 1]), np.array([1, 1, 1])).equals([[0, 0], [1, 2]])


@hidden
def test_unseen_predictions(confusion):
    for predicted, actual in unseen_pairs():
        result = confusion(predicted, actual, unchanged=True)
        result.equals(confusion_matrix(predicted, actual))
    confusion.leaves_unchanged(predicted.astype(float), actual.astype(float))


right(
    """
    cells = np.zeros((2, 2))
    for guess, truth in zip(predicted, actual):
        cells[int(truth), int(guess)] += 1
    return cells
    """,
    name="confusion-by-loop",
)
right(
    """
    predicted = np.array(predicted, dtype=int)
    return np.array([1 - actual, actual]) @ np.array([1 - predicted, predicted]).T
    """,
    name="confusion-by-products",
)
wrong(
    """
    predicted = np.array(predicted, dtype=int)
    tn = np.count_nonzero((actual == 0) & (predicted == 0))
    fp = np.count_nonzero((actual == 0) & (predicted == 1))
    fn = np.count_nonzero((actual == 1) & (predicted == 0))
    tp = np.count_nonzero((actual == 1) & (predicted == 1))
    return np.array([[tn, fn], [fp, tp]])
    """,
    name="confusion-transposed",
    shows=[ERRORS_SWAPPED, "transposed"],
)
wrong(
    """
    predicted = np.array(predicted, dtype=int)
    tn = np.count_nonzero((actual == 0) & (predicted == 0))
    fp = np.count_nonzero((actual == 0) & (predicted == 1))
    fn = np.count_nonzero((actual == 1) & (predicted == 0))
    tp = np.count_nonzero((actual == 1) & (predicted == 1))
    return np.array([[tp, fn], [fp, tn]])
    """,
    name="confusion-positives-first",
    shows=POSITIVES_FIRST,
)
wrong(
    """
    predicted = np.array(predicted, dtype=int)
    tn = np.count_nonzero((actual == 0) | (predicted == 0))
    fp = np.count_nonzero((actual == 0) | (predicted == 1))
    fn = np.count_nonzero((actual == 1) | (predicted == 0))
    tp = np.count_nonzero((actual == 1) | (predicted == 1))
    return np.array([[tn, fp], [fn, tp]])
    """,
    name="confusion-with-or",
    shows=OR_FOR_AND,
)
wrong(
    """
    predicted = np.array(predicted, dtype=int)
    tn = np.count_nonzero((actual == 0) and (predicted == 0))
    fp = np.count_nonzero((actual == 0) and (predicted == 1))
    fn = np.count_nonzero((actual == 1) and (predicted == 0))
    tp = np.count_nonzero((actual == 1) and (predicted == 1))
    return np.array([[tn, fp], [fn, tp]])
    """,
    name="confusion-with-and",
    shows=[AND_ON_ARRAYS, "raised-error"],
)
wrong(
    """
    table = Table().with_columns("Predicted", predicted, "Actual", actual)
    return np.column_stack(table.pivot("Predicted", "Actual").columns[1:])
    """,
    name="confusion-by-pivot",
    shows="wrong-shape",
)
wrong(
    """
    def confusion(predicted, actual):
        tn = np.count_nonzero((predicted == 0) & (actual == 0))
        fp = np.count_nonzero((predicted == 1) & (actual == 0))
        fn = np.count_nonzero((predicted == 0) & (actual == 1))
        tp = np.count_nonzero((predicted == 1) & (actual == 1))
        np.array([[tn, fp], [fn, tp]])
    """,
    name="blind-confusion-not-returned",
    shows="no-return",
)
wrong(
    """
    tn = np.count_nonzero((actual == 0) & (predicted == 0))
    fp = np.count_nonzero((actual == 0) & (predicted == 1))
    fn = np.count_nonzero((actual == 1) & (predicted == 0))
    tp = np.count_nonzero((actual == 1) & (predicted == 1))
    return np.array([[tp, fp], [fn, tn]])
    """,
    name="confusion-diagonal-swapped",
    shows=DIAGONAL_SWAPPED,
)
wrong(
    """
    tn = np.count_nonzero((actual == 0) & (predicted == 0))
    fp = np.count_nonzero((actual == 0) & (predicted == 1))
    fn = np.count_nonzero((actual == 1) & (predicted == 0))
    tp = count_equal(predicted, actual)
    return np.array([[tn, fp], [fn, tp]])
    """,
    name="every-match-a-true-positive",
)
wrong(
    """
    tn = np.count_nonzero((actual == 0) & (predicted == 0))
    fp = np.count_nonzero((actual == 0) & (predicted == 1))
    fn = np.count_nonzero((actual == 1) & (predicted == 0))
    tp = holdout.num_rows - tn - fp - fn
    return np.array([[tn, fp], [fn, tp]])
    """,
    name="confusion-of-342-patients",
)
