from otter.test_files import test_case

OK_FORMAT = False

name = 'q15'
points = 2


from checks import Answer, Mistake
import numpy as np

NOTEBOOK_ARRAY_USED = Mistake(
    "Used an array from the notebook",
    "It uses an array with one value for each patient in `train` or `holdout`. Use only the "
    "function's arguments.",
).named("notebook-array-used")
NOTEBOOK_SIZES = {f"ValueError: ({size},)": NOTEBOOK_ARRAY_USED for size in (341, 342)}
PROPORTION_NOT_COUNT = Mistake(
    "Gave a proportion instead of a count",
    "It is given as a proportion, but the question asks how many. Do not divide yet.",
).named("proportion-not-count")
AND_ON_ARRAYS = Mistake(
    "Used an array as one condition",
    "Python needed one `True` or `False`, and got a whole array. Join conditions on arrays with "
    "`&`, not `and` or `if`, and put each condition in its own parentheses.",
).named("and-on-arrays")
ERRORS_SWAPPED = Mistake(
    "Swapped false positives and false negatives",
    "False positives and false negatives are swapped. Rows are the actual class, and columns are "
    "the prediction.",
).named("errors-swapped")
POSITIVES_FIRST = Mistake(
    "Put the malignant class first",
    "The malignant class comes first in it. Row 0 and column 0 are for the benign class.",
).named("positives-first")
OR_FOR_AND = Mistake(
    "Used `or` instead of `and`",
    "Some patients are counted in several cells. A patient belongs in a cell only if both "
    "conditions are true.",
).named("or-for-and")
DIAGONAL_SWAPPED = Mistake(
    "Swapped true negatives and true positives",
    "True negatives and true positives are swapped. The top left cell is for the benign patients "
    "who are predicted benign.",
).named("diagonal-swapped")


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


@test_case(points=0, hidden=False)
def run_test_examples(confusion):
    test_examples(Answer(confusion=confusion))
