from otter.test_files import test_case

OK_FORMAT = False

name = 'q03'
points = 2


from checks import Answer, Mistake
import numpy as np

SHAPES_DO_NOT_FIT = Mistake(
    "The shapes do not match",
    "Print the shape of each array. The products should be m by n, and the m values for the new "
    "rows must be a column before you add them.",
).named("shapes-do-not-fit")
ROOT_TAKEN = Mistake(
    "Took a square root", "These are the distances themselves. This function returns their squares."
).named("root-taken")
KNOWN_ROWS_FIRST = Mistake(
    "Swapped the rows and columns",
    "It has a row for each known row. It should have a row for each new row, and a column for "
    "each known one.",
).named("known-rows-first")
MIDDLE_TERM = Mistake(
    "The middle term is too small",
    "The squared lengths are correct, but the term with the dot products is too small. Look at "
    "the middle term of the formula again.",
).named("middle-term")


def test_example(squared_distances):
    X_known, X_new = np.array([[1.0, 0], [0, 2], [3, 4]]), np.array([[1.0, 1], [3, 0]])
    expected = np.array([[1, 2, 13], [4, 13, 16]])
    result = squared_distances.example(X_known, X_new, raises={"ValueError": SHAPES_DO_NOT_FIT})
    result.equals(
        expected,
        mistakes={
            ROOT_TAKEN: expected**0.5,
            KNOWN_ROWS_FIRST: expected.T,
            MIDDLE_TERM: [[2, 4, 20], [7, 13, 25]],
        },
    )


@test_case(points=0, hidden=False)
def run_test_example(squared_distances):
    test_example(Answer(squared_distances=squared_distances))
