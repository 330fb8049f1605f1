from otter.test_files import test_case

OK_FORMAT = False

name = 'q10'
points = 1


from checks import Answer, Mistake
from datascience import Table
import numpy as np

POSITION_FOR_VALUE = Mistake(
    "Returned a position instead of a value",
    "It is the position of the best value. Return the value at that position.",
).named("position-for-value")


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


ACCURACY_FOR_K = Mistake(
    "Returned the accuracy instead of `k`",
    "It is the best accuracy. Return the `k` that has that accuracy.",
).named("accuracy-for-k")
LOWEST_ACCURACY = Mistake(
    "Chose the lowest accuracy",
    "It is the `k` with the lowest accuracy. Check the direction of your sort.",
).named("lowest-accuracy")
SMALLEST_TIED_K = Mistake(
    "Chose the smallest of the tied values",
    "When accuracies tied, it chose the smallest `k`. Sorting and `np.argmax` both give the first "
    "of the tied rows, so your code must handle the tie.",
).named("smallest-tied-k")
TAKE_WITH_BOOLEANS = Mistake(
    "Always chose the second row",
    "It is the `k` of the second row, whatever the accuracies are. If you gave `take` an array of "
    "`True` and `False`, it read them as rows 1 and 0. Use `where` for a condition.",
).named("take-with-booleans")
LARGEST_K = Mistake(
    "Always chose the last row",
    "It is the largest `k`, whatever the accuracies are. Choose among only the most accurate rows.",
).named("largest-k")
K_VALUES_USED = Mistake(
    "Used `k_values` instead of the table",
    "It found the correct row, but took that position from the notebook's `k_values`. Use the "
    "`k` column of the argument `table`.",
).named("k-values-used")
TABLE_IGNORED = Mistake(
    "Did not use the argument `table`",
    "It is the same for three different tables, and is not a `k` in any of them. Use the argument "
    "`table`, and not the notebook's `k_table` or `k`.",
).named("table-ignored")


def test_examples(choose_k):
    table = Table().with_column("k", [5, 11, 21, 41, 61])
    examples = [
        [0.75, 0.5, 0.875, 0.625, 0.7],
        [0.9, 0.8, 0.6, 0.9, 0.85],
        [0.963, 0.94, 0.95, 0.92, 0.96],
    ]
    results = [choose_k.example(table.with_column("Accuracy", values)) for values in examples]
    chosen = {result.number() for result in results}
    results[0].require(len(chosen) > 1 or not chosen <= {1, 3, 7, 15, 45, 135}, TABLE_IGNORED)
    check_examples(
        results,
        [21, 41, 5],
        {
            POSITION_FOR_VALUE: [2, 0, 0],
            ACCURACY_FOR_K: [0.875, 0.9, 0.963],
            LOWEST_ACCURACY: [11, 21, 41],
            SMALLEST_TIED_K: [21, 5, 5],
            TAKE_WITH_BOOLEANS: [11, 11, 11],
            LARGEST_K: [61, 61, 61],
            K_VALUES_USED: [7, 15, 1],
        },
    )


@test_case(points=0, hidden=False)
def run_test_examples(choose_k):
    test_examples(Answer(choose_k=choose_k))
