from otter.test_files import test_case

OK_FORMAT = False

name = 'q17'
points = 3


from checks import Answer, Mistake
import numpy as np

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


ONE_TAIL = Mistake(
    "Counted only one direction",
    "The sum was not doubled. An equally uneven split in the other direction also counts.",
).named("one-tail")
OBSERVED_SPLIT_LEFT_OUT = Mistake(
    "Left out the observed split",
    "The sum stops one term early, so it leaves out the split that was observed. `range` does not "
    "include its end.",
).named("observed-split-left-out")
OBSERVED_SPLIT_ALONE = Mistake(
    "Counted only the observed split",
    "It is the chance of exactly this split. Add the splits that are even more uneven.",
).named("observed-split-alone")
SHARED_ERRORS_COUNTED = Mistake(
    "Counted rows that both get wrong",
    "Rows that both classifiers get wrong were counted. Count only those on which one is right "
    "and the other is wrong.",
).named("shared-errors-counted")
SHARED_SUCCESSES_COUNTED = Mistake(
    "Counted rows that both get right",
    "Rows that both classifiers get right were counted. Count only those on which one is right "
    "and the other is wrong.",
).named("shared-successes-counted")
LARGER_COUNT_SUMMED = Mistake(
    "Summed up to the larger count",
    "It is 1 although the split is uneven. The sum should stop at the smaller of the two counts, "
    "which could be either one.",
).named("larger-count-summed")
NOT_CAPPED = Mistake(
    "The P-value is above 1",
    "It is above 1, but a chance is never above 1. See what the text says about equal counts.",
).named("not-capped")
PREDICTIONS_COUNTED = Mistake(
    "Did not use the true classes",
    "It counts the rows on which each classifier alone predicts 1. Count the rows that each one "
    "alone gets right, which depends on `y`.",
).named("predictions-counted")
ALWAYS_ONE = Mistake(
    "Gave 1 for an uneven split",
    "It is 1 even when one classifier is right much more often. Check the counts `a` and `b`, and "
    "that you return the smaller of 1 and the doubled sum.",
).named("always-one")
ALL_ROWS_TOSSED = Mistake(
    "Counted every row as a toss",
    "The number of tosses is the number of all rows. It should be `a + b`.",
).named("all-rows-tossed")
ZERO_HEADS_LEFT_OUT = Mistake(
    "Left out the most uneven split", "The sum leaves out its first term. It starts at `i = 0`."
).named("zero-heads-left-out")


def test_examples(sign_test):
    y, first = np.array([1, 1, 0, 0, 1, 0, 1, 0, 1]), np.array([1, 1, 0, 0, 0, 1, 1, 0, 1])
    second, third = np.array([0, 0, 1, 1, 1, 1, 1, 0, 1]), np.array([0, 1, 1, 0, 0, 1, 1, 0, 0])
    pairs = [(first, second), (second, first), (first, third), (first, first)]
    results = [try_example(sign_test, y, *pair) for pair in pairs]
    if all(result.number() == 1 for result in results):
        # Only a count of the predictions finds this pair uneven.
        opposites = try_example(sign_test, y, np.ones_like(y), np.zeros_like(y))
        results[0].require(np.isclose(opposites.number(), 2 / 2**9), ALWAYS_ONE)
    check_examples(
        results,
        [0.375, 0.375, 0.25, 1],
        {
            ONE_TAIL: [0.1875, 0.1875, 0.125, 1],
            OBSERVED_SPLIT_LEFT_OUT: [0.0625, 0.0625, 0, 0],
            ZERO_HEADS_LEFT_OUT: [0.3125, 0.3125, 0, 0],
            OBSERVED_SPLIT_ALONE: [0.3125, 0.3125, 0.25, 1],
            SHARED_ERRORS_COUNTED: [0.453125, 0.453125, 0.453125, 1],
            SHARED_SUCCESSES_COUNTED: [0.54882812, 0.54882812, 0.54882812, 1],
            PREDICTIONS_COUNTED: [1, 1, 1, 1],
            ALL_ROWS_TOSSED: [0.0390625, 0.0390625, 0.00390625, 0.00390625],
            LARGER_COUNT_SUMMED: [0.375, 1, 0.25, 1],
            NOT_CAPPED: [0.375, 0.375, 0.25, 2],
        },
    )


@test_case(points=0, hidden=False)
def run_test_examples(sign_test):
    test_examples(Answer(sign_test=sign_test))
