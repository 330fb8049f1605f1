from otter.test_files import test_case

OK_FORMAT = False

name = 'q01'
points = 1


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


ROOT_LEFT_OUT = Mistake(
    "Left out the square root",
    "These are the squares of the distances. One step of the formula is missing.",
).named("root-left-out")
CITY_BLOCKS = Mistake(
    "Added absolute differences",
    "It adds up the absolute differences, like walking along a grid of streets. Use the "
    "straight-line distance.",
).named("city-blocks")
SUMMED_BEFORE_SQUARING = Mistake(
    "Added before squaring",
    "The differences were added before they were squared, so positive and negative ones cancel. "
    "Square each one first.",
).named("summed-before-squaring")
SUMMED_DOWN_COLUMNS = Mistake(
    "Added along the wrong axis",
    "It has one value for each column, and should have one for each row. Check the `axis` of your "
    "sum.",
).named("summed-down-columns")
ONE_DISTANCE = Mistake(
    "Returned a single distance",
    "It is a single number for the whole matrix. Give your sum an `axis`, so that each row gets "
    "its own.",
).named("one-distance")
SQUARES_AVERAGED = Mistake(
    "Averaged the squared differences",
    "The squared differences were averaged. The formula adds them.",
).named("squares-averaged")
TWO_FEATURES_ONLY = Mistake(
    "Used only two features", "Only the first two columns were used. There may be any number."
).named("two-features-only")
DISTANCES_SORTED = Mistake(
    "Sorted the distances", "The distances are sorted. Keep them in the order of the rows."
).named("distances-sorted")
DISTANCES_CUT_TO_INTEGERS = Mistake(
    "Lost the decimals",
    "The distances lost their decimals. An array of integers cannot hold them, so use floats.",
).named("distances-cut-to-integers")


def test_example(distances_to):
    X = np.array([[5, 7, 1], [2, 3, 4], [-4, 6, 6], [3, -2, 9]])
    squares = np.array([34, 0, 49, 51])
    result = try_example(distances_to, np.array([2, 3, 4]), X)
    result.equals(
        squares**0.5,
        mistakes={
            ROOT_LEFT_OUT: squares,
            CITY_BLOCKS: [10, 0, 11, 11],
            SUMMED_BEFORE_SQUARING: [4, 0, 1, 1],
            SUMMED_DOWN_COLUMNS: np.sqrt([46, 50, 38]),
            ONE_DISTANCE: 134**0.5,
            SQUARES_AVERAGED: np.sqrt(squares / 3),
            TWO_FEATURES_ONLY: np.sqrt([25, 0, 45, 26]),
            DISTANCES_SORTED: np.sqrt([0, 34, 49, 51]),
            DISTANCES_CUT_TO_INTEGERS: [5, 0, 7, 7],
        },
    )


@test_case(points=0, hidden=False)
def run_test_example(distances_to):
    test_example(Answer(distances_to=distances_to))
