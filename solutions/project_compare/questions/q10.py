"""Choose k."""

from checks import Mistake, hidden, public, right, wrong
from datascience import Table
from mistakes import POSITION_FOR_VALUE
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
    "Did not choose a most accurate row",
    "It is not one of the most accurate rows. If you gave `take` an array of `True` and `False`, "
    "it read them as rows 1 and 0. Use `where` for a condition.",
)


@public
def test_examples(choose_k):
    table = Table().with_column("k", [5, 11, 21, 41])
    choose_k.example(table.with_column("Accuracy", [0.75, 0.875, 0.5, 0.625])).equals(
        11, mistakes={POSITION_FOR_VALUE: 1, ACCURACY_FOR_K: 0.875, LOWEST_ACCURACY: 21}
    )
    choose_k.example(table.with_column("Accuracy", [0.875, 0.5, 0.875, 0.75])).equals(
        21, mistakes={SMALLEST_TIED_K: 5, TAKE_WITH_BOOLEANS: 11}
    )


@hidden
def test_unseen_tables(choose_k):
    for tied in [(1, 2, 5), (0,), (3, 6)]:
        columns = tied_k_table(tied)
        result = choose_k(Table().with_columns(columns.items()))
        result.equals(columns["k"][tied[-1]], mistakes={SMALLEST_TIED_K: columns["k"][tied[0]]})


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
    may_lose=["q11", "q18"],
)
wrong(
    """
    accuracies = table.column("Accuracy")
    return table.take(accuracies == accuracies.max()).column("k").max()
    """,
    name="choose-k-take-with-booleans",
    shows=TAKE_WITH_BOOLEANS,
)
