from otter.test_files import test_case

OK_FORMAT = False

name = 'q05'
points = 2


from checks import Answer, Mistake
import numpy as np

FAILS_ON_INTEGERS = Mistake(
    "Works for floats but not for integers",
    "It is correct when the arrays hold floats, but not when they hold the same numbers as "
    "integers. A copy of an array of integers drops the decimals of whatever you store in it. If "
    "you store nothing in one, look for a list or total made outside the function.",
).named("fails-on-integers")
K_IGNORED = Mistake(
    "Did not use `k`",
    "It gives the same predictions for values of `k` that should give different ones. Use "
    "the argument `k`, both to choose the neighbors and to count their votes.",
).named("k-ignored")
NOTEBOOK_SIZE = Mistake(
    "Used the notebook's data instead of the arguments",
    "The error mentions a size from the notebook's data, which this small example does not have. "
    "Use only the function's arguments, and take every size from them.",
).named("notebook-size")


def check_examples(results, right, mistakes):
    """One short result can match a mistake by chance, so a mistake must explain all of them."""

    def agrees(result, value):
        given = result.array()
        return given.shape == np.shape(value) and np.allclose(given, value)

    def is_opposite(result, value):
        return agrees(result, np.negative(value)) or agrees(result, np.subtract(1, value))

    pairs = list(zip(results, right, strict=True))
    failed = [pair for pair in pairs if not agrees(*pair)]
    for mistake, wrong in mistakes.items():
        if failed and all(map(agrees, results, wrong)):
            failed[0][0].fail(mistake)
    # `equals` would blame a sign or swapped classes, so those must also explain every result.
    failed.sort(key=lambda pair: is_opposite(*pair))
    if 0 < len(failed) < len(pairs) and is_opposite(*failed[0]):
        failed[0][0].fail("It is correct for some inputs, but not for this one.")
    for result, value in failed + pairs:
        result.equals(value)


def try_example(function, *arguments, raises=None):
    """Later cells go wrong if a function changes its arguments, so that is never allowed."""
    errors = [f"{name}: {rows}" for name in ("ValueError", "IndexError") for rows in (300, 269)]
    if not any(10 in np.shape(argument) for argument in arguments):
        # The tumors have 10 features.
        errors += [f"ValueError: {words}" for words in ("(10,)", "size 10 is", "from 10)")]
    known = dict.fromkeys(errors, NOTEBOOK_SIZE)
    return function.example(*arguments, raises=known | (raises or {}), unchanged=True)


STILL_RAW_UNITS = Mistake(
    "Used raw units",
    "These are the predictions in raw units. Does each column get its own mean and SD, and does "
    "`knn_predict` get the converted arrays?",
).named("still-raw-units")
SCALED_APART = Mistake(
    "Used the new rows' own means and SDs",
    "The new rows were converted with their own means and SDs, so the two sets are in different "
    "units. Which rows should the means and SDs come from?",
).named("scaled-apart")
SCALED_TOGETHER = Mistake(
    "Included the new rows in the means and SDs",
    "The new rows were used to compute the means and SDs, which is a leak. Compute them from only "
    "the known rows.",
).named("scaled-together")
ONE_CLASS_THROUGHOUT = Mistake(
    "Every row gets the same class",
    "Every new row got the same class. Check that the known rows and the new rows are converted "
    "in the same way, and that `knn_predict` gets both converted arrays.",
).named("one-class-throughout")
DIVIDED_BY_VARIANCE = Mistake(
    "Divided by the variance", "Each column was divided by its variance. Use its SD."
).named("divided-by-variance")
NEW_ROWS_OWN_MEANS = Mistake(
    "Used the new rows' own means",
    "The new rows were measured from their own means. Use the known rows' means for both sets.",
).named("new-rows-own-means")
NEW_ROWS_OWN_SDS = Mistake(
    "Used the new rows' own SDs",
    "The new rows were divided by their own SDs. Use the known rows' SDs for both sets.",
).named("new-rows-own-sds")


def test_examples(scaled_knn):
    X = np.array([[18, 30], [4, 120], [10, 50], [13, 30], [3, 110], [11, 170], [14, 80]])
    y = np.array([1, 0, 1, 0, 0, 1, 0])
    X_new = np.array(
        [
            [20, 110],
            [11, 115],
            [18, 40],
            [5, 25],
            [19, 105],
            [29, 145],
            [10, 85],
            [6, 135],
            [22, 65],
        ]
    )
    right = [[0, 0, 1, 1, 0, 1, 1, 0, 1], [0, 1, 0, 0, 0, 1, 0, 0, 0]]
    results = [try_example(scaled_knn, X * 1.0, y, X_new * 1.0, k) for k in (1, 3)]
    check_examples(
        results,
        right,
        {
            STILL_RAW_UNITS: [[0, 0, 1, 0, 0, 1, 0, 0, 0], [0, 0, 1, 1, 0, 0, 0, 0, 1]],
            SCALED_APART: [[0, 0, 0, 1, 0, 1, 1, 0, 0], [1, 0, 1, 0, 0, 1, 0, 0, 0]],
            SCALED_TOGETHER: [[0, 0, 1, 1, 0, 0, 0, 0, 1], [1, 0, 0, 0, 1, 1, 0, 0, 0]],
            DIVIDED_BY_VARIANCE: [[1, 1, 1, 0, 1, 1, 1, 0, 1], [0, 1, 0, 0, 0, 0, 1, 0, 0]],
            NEW_ROWS_OWN_MEANS: [[0, 0, 0, 0, 0, 0, 0, 0, 1], [0, 0, 0, 0, 0, 1, 0, 0, 0]],
            NEW_ROWS_OWN_SDS: [[0, 1, 0, 1, 0, 1, 1, 1, 1], [1, 0, 0, 0, 1, 1, 0, 0, 0]],
            K_IGNORED: [right[1]] * 2,
            ONE_CLASS_THROUGHOUT: [[1] * 9, [0] * 9],
        },
    )
    result = try_example(scaled_knn, X, y, X_new, 3)
    result.require(np.array_equal(result.array(), right[1]), FAILS_ON_INTEGERS)


@test_case(points=0, hidden=False)
def run_test_examples(scaled_knn):
    test_examples(Answer(scaled_knn=scaled_knn))
