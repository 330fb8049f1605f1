from otter.test_files import test_case

OK_FORMAT = False

name = 'q16'
points = 2


from checks import Answer, Mistake
import numpy as np

POSITION_FOR_VALUE = Mistake(
    "Returned a position instead of a value",
    "It is the position of the best value. Return the value at that position.",
).named("position-for-value")
TIE_FLAGGED = Mistake(
    "Flagged a score equal to the threshold",
    "A score equal to the threshold was flagged. Flag only the scores that are strictly above it.",
).named("tie-flagged")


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


COST_FOR_THRESHOLD = Mistake(
    "Returned the cost instead of the threshold",
    "It is the smallest cost. Return the threshold that has that cost.",
).named("cost-for-threshold")
MISS_COST_IGNORED = Mistake(
    "Ignored `miss_cost`",
    "It is the threshold with the fewest errors. Each miss should count `miss_cost` times.",
).named("miss-cost-ignored")
COSTS_SWAPPED = Mistake(
    "Swapped the two costs",
    "It avoids false alarms by accepting more misses. A miss is a malignant row that is not "
    "flagged. Multiply the number of misses by `miss_cost`.",
).named("costs-swapped")
HIGHEST_TIED_THRESHOLD = Mistake(
    "Chose the highest of the tied thresholds",
    "When costs tied, it chose the highest threshold. Return the lowest.",
).named("highest-tied-threshold")
MISS_COST_OF_TEN = Mistake(
    "Used a fixed cost for a miss",
    "It is the cheapest threshold for a miss cost near 10, whatever cost is given. Use the "
    "argument `miss_cost`.",
).named("miss-cost-of-ten")
MOST_COSTLY = Mistake(
    "Chose the largest cost", "It is the threshold with the largest cost. Choose the smallest."
).named("most-costly")
EQUAL_SCORE_NOT_MISSED = Mistake(
    "Did not count a score equal to the threshold",
    "A malignant row whose score equals the threshold is not flagged, so it counts as a miss.",
).named("equal-score-not-missed")
LAST_THRESHOLD = Mistake(
    "Always chose the last threshold",
    "It is the last threshold, whatever the costs are. Keep track of the smallest cost so far, "
    "and return its threshold, which may not be the loop's last value.",
).named("last-threshold")


def test_examples(cheapest_threshold):
    # Only the first example has a tie. Its rates are exact in binary, so rounding cannot break it.
    examples = [
        ([1, 5, 5, 6, 8, 9, 9, 9], [0, 1, 0, 1, 0, 1, 1, 0], [2, 3, 5, 9, 10], 2),
        ([3, 4, 4, 6, 7, 7, 8, 8, 8, 9], [0, 0, 0, 1, 0, 1, 1, 0, 0, 0], [0, 4, 8, 9, 10], 1.5),
        ([1, 3, 3, 5, 5, 7, 9, 9, 9], [0, 0, 1, 0, 1, 0, 0, 1, 0], [1, 3, 4, 6, 8], 3),
        ([3, 3, 5, 6, 6, 6, 6, 7, 9], [0, 0, 0, 0, 0, 0, 1, 0, 1], [1, 2, 5, 6, 9], 0.5),
    ]
    results = [
        try_example(
            cheapest_threshold, np.add(scores, 0.5), np.array(y), np.add(thresholds, 0.5), cost
        )
        for scores, y, thresholds, cost in examples
    ]
    check_examples(
        results,
        [2.5, 4.5, 1.5, 9.5],
        {
            POSITION_FOR_VALUE: [0, 1, 0, 4],
            COST_FOR_THRESHOLD: [3, 4, 5, 1],
            MISS_COST_IGNORED: [2.5, 9.5, 8.5, 6.5],
            MISS_COST_OF_TEN: [2.5, 4.5, 1.5, 5.5],
            COSTS_SWAPPED: [9.5, 9.5, 8.5, 6.5],
            HIGHEST_TIED_THRESHOLD: [3.5, 4.5, 1.5, 9.5],
            TIE_FLAGGED: [2.5, 10.5, 3.5, 9.5],
            EQUAL_SCORE_NOT_MISSED: [5.5, 4.5, 3.5, 9.5],
            MOST_COSTLY: [9.5, 0.5, 6.5, 1.5],
            LAST_THRESHOLD: [10.5, 10.5, 8.5, 9.5],
        },
    )


@test_case(points=0, hidden=False)
def run_test_examples(cheapest_threshold):
    test_examples(Answer(cheapest_threshold=cheapest_threshold))
