"""Count the matches."""

import numpy as np
from checks import Mistake, hidden, mutant, public, right, wrong
from mistakes import NOTEBOOK_SIZES, PROPORTION_NOT_COUNT
from reference import number_equal, unseen_pairs, unseen_rating_pair

DIFFERENCES_COUNTED = Mistake(
    "Counted the differences",
    "It counts the positions where the arrays differ. Count the positions where they are equal.",
)
ONLY_ONES_COUNTED = Mistake(
    "Counted only the matching 1s",
    "It is the number of positions where both arrays hold 1. Two 0s are also a match.",
)
EVERY_POSITION_COUNTED = Mistake(
    "Counted every position",
    "It is the length of the arrays. Count only the comparisons that are `True`.",
)
ONE_MATCH_MISSED = Mistake(
    "Missed one match",
    "It is too low by 1. Check that you compare every position, including the first and the last, "
    "and that the count starts at 0.",
)
ONLY_ZEROS_AND_ONES = Mistake(
    "Counts only matching 0s and 1s",
    "It found the matches in arrays of 0s and 1s, but none here. Any two equal values are a match.",
)


@public
def test_examples(count_equal):
    examples = [
        ([0, 0, 1, 0, 0, 0, 0, 0, 0, 1], [0, 1, 1, 0, 1, 0, 0, 1, 0, 1]),
        ([1, 1, 0, 1, 1, 0, 1], [1, 0, 0, 1, 1, 1, 1]),
    ]
    results = [
        count_equal.example(*map(np.array, pair), raises=NOTEBOOK_SIZES, unchanged=True)
        for pair in examples
    ]
    found = [result.number() for result in results]
    # One wrong number can have many causes, so each hint rests on both examples.
    for mistake, pair in {
        PROPORTION_NOT_COUNT: [7 / 10, 5 / 7],
        DIFFERENCES_COUNTED: [3, 2],
        ONLY_ONES_COUNTED: [2, 4],
        EVERY_POSITION_COUNTED: [10, 7],
        ONE_MATCH_MISSED: [6, 4],
    }.items():
        results[0].require(not np.allclose(found, pair), mistake)
    results[0].equals(7)
    results[1].equals(5)
    count_equal.example(np.array([0, 0, 1, 1, 0]), np.array([0, 1, 1, 1, 0])).equals(4)
    count_equal.example(np.array([7, 2, 5, 9]), np.array([7, 6, 2, 9])).equals(
        2, mistakes={ONLY_ZEROS_AND_ONES: 0}
    )


@hidden
def test_unseen_arrays(count_equal):
    for first, second in (*unseen_pairs(), unseen_rating_pair()):
        count_equal(first, second, unchanged=True).equals(number_equal(first, second))
    count_equal.leaves_unchanged(first.astype(float), second.astype(float))


right(
    """
    def count_equal(a, b):
        return np.sum(a == b)
    """,
    name="count-with-sum",
)
right("return len(first) - np.count_nonzero(first - second)", name="count-the-differences")
right(
    """
    total = 0
    for i in range(len(first)):
        if first[i] == second[i]:
            total = total + 1
    return total
    """,
    name="count-with-loop",
)
wrong("return np.mean(first == second)", name="mean-for-count", shows=PROPORTION_NOT_COUNT)
wrong(
    "return np.count_nonzero(first - second)",
    name="count-nonzero-of-difference",
    shows=DIFFERENCES_COUNTED,
)
wrong(
    "return np.sum(first * second)",
    name="both-are-one",
    shows=ONLY_ONES_COUNTED,
)
wrong(
    "return len(first == second)",
    name="len-of-comparison",
    shows=EVERY_POSITION_COUNTED,
)
wrong(
    "return sum(first[i] == second[i] for i in range(1, len(first)))",
    name="count-from-position-one",
    shows=ONE_MATCH_MISSED,
)
wrong(
    "return sum((first == 1) & (second == 1)) + sum((first == 0) & (second == 0))",
    name="count-classes-only",
    shows=ONLY_ZEROS_AND_ONES,
)
wrong(
    "return sum(value in second for value in first)",
    name="count-in-any-position",
    shows=EVERY_POSITION_COUNTED,
)
wrong(
    """
    first -= second
    return len(first) - np.count_nonzero(first)
    """,
    name="differences-stored-in-first",
    shows="changed-argument",
)
mutant("return np.count_nonzero first != second", shows=DIFFERENCES_COUNTED)
wrong("return len(np.intersect1d(first, second))", name="count-shared-values")
