from otter.test_files import test_case

OK_FORMAT = False

name = 'q12'
points = 2


from checks import Answer, Mistake
import numpy as np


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


SIGN_KEPT = Mistake(
    "Missed a negative correlation",
    "It skipped a strong negative correlation. That is as useful as a positive one.",
).named("sign-kept")
WEAKEST_FEATURES = Mistake(
    "Chose the weakest features",
    "These are the weakest columns. `np.argsort` puts the smallest values first.",
).named("weakest-features")
STRONGEST_LAST = Mistake(
    "Put the strongest feature last",
    "These are the correct columns in the wrong order. Put the strongest first.",
).named("strongest-last")
COVARIANCE_FOR_CORRELATION = Mistake(
    "Used covariance instead of correlation",
    "It favors a column just because its values are large. A correlation does not depend on the "
    "units.",
).named("covariance-for-correlation")
CORRELATIONS_FOR_POSITIONS = Mistake(
    "Returned correlations instead of positions",
    "It holds the correlations. Return the positions of their columns.",
).named("correlations-for-positions")
POSITIONS_SORTED = Mistake(
    "Sorted the positions",
    "These are the correct columns, in order of position. Put the strongest first.",
).named("positions-sorted")
DIVIDED_BY_VARIANCE = Mistake(
    "Divided by the variance", "Each column was divided by its variance. Standard units use its SD."
).named("divided-by-variance")
MEANS_NOT_SUBTRACTED = Mistake(
    "Did not subtract the means",
    "The columns were multiplied by the classes without subtracting any mean. Put both into "
    "standard units.",
).named("means-not-subtracted")
COUNT_IGNORED = Mistake(
    "Did not use `count`",
    "It has the same length for two different values of `count`. Keep `count` positions.",
).named("count-ignored")


def test_examples(top_features):
    X = np.array(
        [
            [40, 27, 3, 20, 13, 12],
            [60, 23, 2, 45, 12, 14],
            [60, 21, 9, 15, 11, 6],
            [20, 24, 8, 5, 6, 6],
            [60, 25, 5, 40, 8, 2],
            [10, 24, 5, 35, 9, 18],
            [20, 22, 3, 30, 8, 2],
        ]
    )
    y = np.array([0, 1, 0, 0, 1, 0, 1])
    results = [try_example(top_features, X, y, count) for count in (3, 5)]
    few, many = (result.array(None) for result in results)
    results[len(few) == 3].require(len(few) != len(many), COUNT_IGNORED)
    strongest = [0.7273067, 0.5892557, 0.3887408]
    results[0].require(
        len(few) != 3 or not np.allclose(abs(few), strongest), CORRELATIONS_FOR_POSITIONS
    )
    check_examples(
        results,
        [[3, 2, 5], [3, 2, 5, 0, 1]],
        {
            SIGN_KEPT: [[3, 0, 4], [3, 0, 4, 1, 5]],
            WEAKEST_FEATURES: [[4, 1, 0], [4, 1, 0, 5, 2]],
            STRONGEST_LAST: [[5, 2, 3], [1, 0, 5, 2, 3]],
            POSITIONS_SORTED: [[2, 3, 5], [0, 1, 2, 3, 5]],
            COVARIANCE_FOR_CORRELATION: [[3, 0, 5], [3, 0, 5, 2, 1]],
            DIVIDED_BY_VARIANCE: [[2, 1, 5], [2, 1, 5, 3, 4]],
            MEANS_NOT_SUBTRACTED: [[1, 4, 3], [1, 4, 3, 0, 2]],
        },
    )


@test_case(points=0, hidden=False)
def run_test_examples(top_features):
    test_examples(Answer(top_features=top_features))
