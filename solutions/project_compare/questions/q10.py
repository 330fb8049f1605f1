"""Choose k."""

from checks import Mistake, hidden, mutant, public, right, wrong
from datascience import Table
from mistakes import POSITION_FOR_VALUE, check_examples
from reference import tied_k_table

ACCURACY_FOR_K = Mistake(
    "Returned the accuracy instead of `k`",
    "It is the best accuracy. Return the `k` that has that accuracy.",
)
LOWEST_ACCURACY = Mistake(
    "Chose the lowest accuracy",
    "It is the `k` with the lowest accuracy. Check the direction of your sort.",
)
SMALLEST_TIED_K = Mistake(
    "Chose the smallest of the tied values",
    "When accuracies tied, it chose the smallest `k`. Sorting and `np.argmax` both give the first "
    "of the tied rows, so your code must handle the tie.",
)
TAKE_WITH_BOOLEANS = Mistake(
    "Always chose the second row",
    "It is the `k` of the second row, whatever the accuracies are. If you gave `take` an array of "
    "`True` and `False`, it read them as rows 1 and 0. Use `where` for a condition.",
)
LARGEST_K = Mistake(
    "Always chose the last row",
    "It is the largest `k`, whatever the accuracies are. Choose among only the most accurate rows.",
)
K_VALUES_USED = Mistake(
    "Used `k_values` instead of the table",
    "It found the correct row, but took that position from the notebook's `k_values`. Use the "
    "`k` column of the argument `table`.",
)
TABLE_IGNORED = Mistake(
    "Did not use the argument `table`",
    "It is the same for three different tables, and is not a `k` in any of them. Use the argument "
    "`table`, and not the notebook's `k_table` or `k`.",
)


@public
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


@hidden
def test_unseen_tables(choose_k):
    for tied in [(1, 2, 5), (0,), (3, 6), (4,)]:
        columns = tied_k_table(tied)
        choose_k(Table().with_columns(columns.items())).equals(columns["k"][tied[-1]])


right('return table.sort("k").sort("Accuracy").column("k").item(-1)', name="choose-k-by-two-sorts")
right('return max(zip(table.column("Accuracy"), table.column("k")))[1]', name="choose-k-by-pairs")
wrong(
    'return table.sort("Accuracy", descending=True).column("k").item(0)',
    name="choose-k-first-of-a-sort",
    shows=SMALLEST_TIED_K,
)
wrong(
    'return table.sort("Accuracy").column("k").item(0)',
    name="choose-k-ascending-sort",
    shows=LOWEST_ACCURACY,
)
wrong(
    'return np.argmax(table.column("Accuracy"))',
    name="choose-k-position",
    shows=POSITION_FOR_VALUE,
)
wrong(
    """
    accuracies = table.column("Accuracy")
    return table.take(accuracies == accuracies.max()).column("k").max()
    """,
    name="choose-k-take-with-booleans",
    shows=TAKE_WITH_BOOLEANS,
)

ANSWER = """
accuracies = table.column("Accuracy")
best = np.flatnonzero(accuracies == accuracies.max())[-1]
return table.column("k")[best]
"""
right(ANSWER.replace("[best]", "[best] * 1.0"), name="choose-k-as-a-float")
wrong(
    ANSWER.replace('table.column("k")', "accuracies"),
    name="choose-k-returns-accuracy",
    shows=ACCURACY_FOR_K,
)
wrong(
    ANSWER.replace('table.column("k")', "k_values"),
    name="choose-k-from-k-values",
    shows=K_VALUES_USED,
)
wrong(ANSWER.replace("table.", "k_table."), name="choose-k-from-k-table", shows=TABLE_IGNORED)
wrong(ANSWER.replace("[best]", ".max()"), name="choose-k-largest", shows=LARGEST_K)
wrong(ANSWER.replace('("Accuracy")', '("Accuracy").round(2)'), name="choose-k-after-rounding")
mutant("return best_rows.column 'k' .min", shows=SMALLEST_TIED_K)
mutant("best_rows = table.where 'Accuracy', table.column 'Accuracy' .min", shows=LOWEST_ACCURACY)
