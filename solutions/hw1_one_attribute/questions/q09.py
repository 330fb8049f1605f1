"""Count the matches."""

import numpy as np
from checks import Mistake, hidden, public, right, wrong
from mistakes import PROPORTION_NOT_COUNT
from reference import number_equal, unseen_pairs, unseen_rating_pair

DIFFERENCES_COUNTED = Mistake(
    "Counted the differences",
    "It counts the positions where the arrays differ. Count the positions where they are equal.",
)
ONLY_ONES_COUNTED = Mistake(
    "Counted only the matching 1s",
    "It misses some matches. Two 0s are a match, and two 1s are also a match.",
)
EVERY_POSITION_COUNTED = Mistake(
    "Counted every position",
    "It is the length of the arrays. Count only the comparisons that are `True`.",
)


@public
def test_examples(count_equal):
    count_equal.example(np.array([0, 0, 1, 1, 0]), np.array([0, 1, 1, 1, 0])).equals(
        4,
        mistakes={
            PROPORTION_NOT_COUNT: 0.8,
            DIFFERENCES_COUNTED: 1,
            ONLY_ONES_COUNTED: 2,
            EVERY_POSITION_COUNTED: 5,
        },
    )
    count_equal.example(np.array([7, 2, 5]), np.array([7, 5, 2])).equals(1)


@hidden
def test_unseen_arrays(count_equal):
    for first, second in (*unseen_pairs(), unseen_rating_pair()):
        count_equal(first, second).equals(number_equal(first, second))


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
    may_lose=["q13", "q14"],
)
wrong(
    "return np.sum(first * second)",
    name="both-are-one",
    shows=ONLY_ONES_COUNTED,
    may_lose=["q12", "q13"],
)
wrong(
    "return len(first == second)",
    name="len-of-comparison",
    shows=EVERY_POSITION_COUNTED,
    also_loses=["q10", "q12", "q13", "q14", "q17"],
)
