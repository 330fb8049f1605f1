"""The sign test."""

import numpy as np
import reference
from checks import Mistake, hidden, mutant, public, right, wrong
from mistakes import NOTEBOOK_SIZE, check_examples, try_example

ONE_TAIL = Mistake(
    "Counted only one direction",
    "The sum was not doubled. An equally uneven split in the other direction also counts.",
)
OBSERVED_SPLIT_LEFT_OUT = Mistake(
    "Left out the observed split",
    "The sum stops one term early, so it leaves out the split that was observed. `range` does not "
    "include its end.",
)
OBSERVED_SPLIT_ALONE = Mistake(
    "Counted only the observed split",
    "It is the chance of exactly this split. Add the splits that are even more uneven.",
)
SHARED_ERRORS_COUNTED = Mistake(
    "Counted rows that both get wrong",
    "Rows that both classifiers get wrong were counted. Count only those on which one is right "
    "and the other is wrong.",
)
SHARED_SUCCESSES_COUNTED = Mistake(
    "Counted rows that both get right",
    "Rows that both classifiers get right were counted. Count only those on which one is right "
    "and the other is wrong.",
)
LARGER_COUNT_SUMMED = Mistake(
    "Summed up to the larger count",
    "It is 1 although the split is uneven. The sum should stop at the smaller of the two counts, "
    "which could be either one.",
)
NOT_CAPPED = Mistake(
    "The P-value is above 1",
    "It is above 1, but a chance is never above 1. See what the text says about equal counts.",
)
PREDICTIONS_COUNTED = Mistake(
    "Did not use the true classes",
    "It counts the rows on which each classifier alone predicts 1. Count the rows that each one "
    "alone gets right, which depends on `y`.",
)
ALWAYS_ONE = Mistake(
    "Gave 1 for an uneven split",
    "It is 1 even when one classifier is right much more often. Check the counts `a` and `b`, and "
    "that you return the smaller of 1 and the doubled sum.",
)
ALL_ROWS_TOSSED = Mistake(
    "Counted every row as a toss",
    "The number of tosses is the number of all rows. It should be `a + b`.",
)
ZERO_HEADS_LEFT_OUT = Mistake(
    "Left out the most uneven split", "The sum leaves out its first term. It starts at `i = 0`."
)


@public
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


@hidden
def test_unseen_predictions(sign_test):
    for only_a, only_b in [(11, 4), (2, 7), (0, 6), (5, 5), (0, 0)]:
        case = reference.contest(only_a, only_b)
        sign_test(*case, unchanged=True).equals(reference.sign_test(*case))
    sign_test.leaves_unchanged(*np.array(reference.contest(3, 1), dtype=float))


right(
    """
    differ = predicted_a != predicted_b
    n, a = int(differ.sum()), int(np.sum(predicted_a[differ] == y[differ]))
    return sum(math.comb(n, i) for i in range(n + 1) if abs(2 * i - n) >= abs(2 * a - n)) / 2**n
    """,
    name="sign-test-by-distance-from-even",
)
right(
    """
    a = np.count_nonzero((predicted_a == y) & (predicted_b != y))
    b = np.count_nonzero((predicted_b == y) & (predicted_a != y))
    total = 0
    for i in np.arange(min(a, b) + 1):
        total = total + math.comb(a + b, i) * 0.5 ** (a + b)
    return min(1, 2 * total)
    """,
    name="blind-report-with-row",
    others={
        "q18": """
        report = Table(["Classifier", "Accuracy", "Missed", "False alarms"])
        p_values = np.array([])
        knn = finalists["k-NN"](X_train, y_train, X_holdout)
        for name in finalists:
            p = finalists[name](X_train, y_train, X_holdout)
            report = report.with_row(
                [
                    name,
                    np.mean(p == y_holdout),
                    sum((p == 0) & (y_holdout == 1)),
                    sum((p == 1) & (y_holdout == 0)),
                ]
            )
            p_values = np.append(p_values, sign_test(y_holdout, p, knn))
        report
        """
    },
)
wrong(
    """
    a = np.count_nonzero((predicted_a == y) & (predicted_b != y))
    b = np.count_nonzero((predicted_a != y) & (predicted_b == y))
    ways = sum(math.comb(a + b, i) for i in range(min(a, b) + 1))
    return min(1, ways * 0.5 ** (a + b))
    """,
    name="sign-test-one-sided",
    shows=ONE_TAIL,
)
wrong(
    """
    a = np.count_nonzero((predicted_a == y) & (predicted_b != y))
    b = np.count_nonzero((predicted_a != y) & (predicted_b == y))
    ways = sum(math.comb(a + b, i) for i in range(min(a, b)))
    return min(1, 2 * ways * 0.5 ** (a + b))
    """,
    name="sign-test-range-too-short",
    shows=OBSERVED_SPLIT_LEFT_OUT,
)
wrong(
    """
    a = np.count_nonzero((predicted_a == y) & (predicted_b != y))
    b = np.count_nonzero((predicted_a != y) & (predicted_b == y))
    ways = sum(math.comb(a + b, i) for i in range(min(a, b) + 1))
    return 2 * ways * 0.5 ** (a + b)
    """,
    name="sign-test-not-capped",
    shows=NOT_CAPPED,
)
wrong(
    """
    a = np.count_nonzero(predicted_b != y)
    b = np.count_nonzero(predicted_a != y)
    ways = sum(math.comb(a + b, i) for i in range(min(a, b) + 1))
    return min(1, 2 * ways * 0.5 ** (a + b))
    """,
    name="sign-test-on-all-errors",
    shows=SHARED_ERRORS_COUNTED,
)
wrong(
    """
    a = np.count_nonzero((predicted_a == y) & (predicted_b != y))
    b = np.count_nonzero((predicted_a != y) & (predicted_b == y))
    ways = sum(math.comb(a + b, i) for i in range(b + 1))
    return min(1, 2 * ways * 0.5 ** (a + b))
    """,
    name="sign-test-sums-to-b",
    shows=LARGER_COUNT_SUMMED,
)

ANSWER = """
a = np.count_nonzero((predicted_a == y) & (predicted_b != y))
b = np.count_nonzero((predicted_a != y) & (predicted_b == y))
n = a + b
ways = sum(math.comb(n, i) for i in range(min(a, b) + 1))
return min(1, 2 * ways * 0.5**n)
"""
wrong(
    ANSWER.replace("range(", "range(1, "),
    name="sign-test-range-from-one",
    shows=ZERO_HEADS_LEFT_OUT,
)
wrong(
    ANSWER.replace("range(min(a, b) + 1)", "[min(a, b)]"),
    name="sign-test-one-term",
    shows=OBSERVED_SPLIT_ALONE,
)
wrong(
    ANSWER.replace(" & (predicted_b != y)", "").replace("(predicted_a != y) & ", ""),
    name="sign-test-on-all-successes",
    shows=SHARED_SUCCESSES_COUNTED,
)
wrong(ANSWER.replace("= y)", "= 1)"), name="sign-test-without-classes", shows=PREDICTIONS_COUNTED)
wrong(
    ANSWER.replace("n = a + b", "n = len(y)"),
    name="sign-test-tosses-every-row",
    shows=ALL_ROWS_TOSSED,
)
wrong(
    ANSWER.replace("return min", "return 1 if min(a, b) == 0 else min"),
    name="sign-test-one-for-a-zero-count",
)
wrong(
    ANSWER.replace("= y)", "= y_holdout)"),
    name="sign-test-on-the-holdout-classes",
    shows=[NOTEBOOK_SIZE, "raised-error"],
)
mutant("ways = sum math.comb a + b, i for i in range min a, b + 0", shows=OBSERVED_SPLIT_LEFT_OUT)
wrong("return 1", name="blind-always-one", shows=ALWAYS_ONE)
