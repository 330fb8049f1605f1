from otter.test_files import test_case

OK_FORMAT = False

name = 'q03'
points = 2


from checks import Answer, Mistake
import numpy as np

NOTEBOOK_SIZE = Mistake(
    "Used the notebook's data instead of the arguments",
    "The error mentions a size from the notebook's data, which this small example does not have. "
    "Use only the function's arguments, and take every size from them.",
).named("notebook-size")


def try_example(function, *arguments, raises=None):
    """Later cells go wrong if a function changes its arguments, so that is never allowed."""
    errors = [f"{name}: {rows}" for name in ("ValueError", "IndexError") for rows in (300, 269)]
    if not any(10 in np.shape(argument) for argument in arguments):
        # The tumors have 10 features.
        errors += [f"ValueError: {words}" for words in ("(10,)", "size 10 is", "from 10)")]
    known = dict.fromkeys(errors, NOTEBOOK_SIZE)
    return function.example(*arguments, raises=known | (raises or {}), unchanged=True)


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
SHAPES_DO_NOT_FIT = Mistake(
    "The shapes do not match",
    "Two arrays have shapes that do not fit together. Print the shape of each one. The products "
    "should be m by n, and the m values for the new rows must be a column before you add them.",
).named("shapes-do-not-fit")
PRODUCTS_ADDED = Mistake(
    "Added the middle term", "The term with the dot products was added. The formula subtracts it."
).named("products-added")
SQUARES_WITHOUT_AXIS = Mistake(
    "Added the squares of all rows together",
    "The squared lengths are totals for the whole matrix. Give each sum an `axis`, so that each "
    "row gets its own.",
).named("squares-without-axis")
SUMS_SQUARED = Mistake(
    "Added before squaring",
    "Each row was added up and then squared. For `u . u`, square each value first.",
).named("sums-squared")


def test_example(squared_distances):
    X_known, X_new = (
        np.array([[2, 5], [-1, 3], [6, 4], [3, -2]]),
        np.array([[4, 7], [5, 2], [-3, 1]]),
    )
    expected = np.array([[8, 41, 13, 82], [18, 37, 5, 20], [41, 8, 90, 45]])
    result = try_example(
        squared_distances,
        X_known,
        X_new,
        raises={"ValueError: could not be broadcast": SHAPES_DO_NOT_FIT},
    )
    result.equals(
        expected,
        mistakes={
            ROOT_TAKEN: expected**0.5,
            KNOWN_ROWS_FIRST: expected.T,
            MIDDLE_TERM: [[51, 58, 65, 80], [38, 38, 43, 31], [40, 14, 76, 34]],
            PRODUCTS_ADDED: [[180, 109, 221, 74], [98, 41, 157, 64], [37, 32, 34, 1]],
            SQUARES_WITHOUT_AXIS: [
                [122, 174, 104, 212],
                [168, 206, 132, 186],
                [210, 196, 236, 230],
            ],
            SUMS_SQUARED: [[84, 91, 117, 126], [58, 51, 73, 28], [55, -4, 132, 27]],
        },
    )


@test_case(points=0, hidden=False)
def run_test_example(squared_distances):
    test_example(Answer(squared_distances=squared_distances))
