from otter.test_files import test_case

OK_FORMAT = False

name = 'q09'
points = 2


from checks import Answer, Mistake
import numpy as np

NOTEBOOK_ARRAY_USED = Mistake(
    "Used an array from the notebook",
    "It uses an array with one value for each patient in `train` or `holdout`. Use only the "
    "function's arguments.",
).named("notebook-array-used")
NOTEBOOK_SIZES = {f"ValueError: ({size},)": NOTEBOOK_ARRAY_USED for size in (341, 342)}
PROPORTION_NOT_COUNT = Mistake(
    "Gave a proportion instead of a count",
    "It is given as a proportion, but the question asks how many. Do not divide yet.",
).named("proportion-not-count")
DIFFERENCES_COUNTED = Mistake(
    "Counted the differences",
    "It counts the positions where the arrays differ. Count the positions where they are equal.",
).named("differences-counted")
ONLY_ONES_COUNTED = Mistake(
    "Counted only the matching 1s",
    "It is the number of positions where both arrays hold 1. Two 0s are also a match.",
).named("only-ones-counted")
EVERY_POSITION_COUNTED = Mistake(
    "Counted every position",
    "It is the length of the arrays. Count only the comparisons that are `True`.",
).named("every-position-counted")
ONE_MATCH_MISSED = Mistake(
    "Missed one match",
    "It is too low by 1. Check that you compare every position, including the first and the last, "
    "and that the count starts at 0.",
).named("one-match-missed")
ONLY_ZEROS_AND_ONES = Mistake(
    "Counts only matching 0s and 1s",
    "It found the matches in arrays of 0s and 1s, but none here. Any two equal values are a match.",
).named("only-zeros-and-ones")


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


@test_case(points=0, hidden=False)
def run_test_examples(count_equal):
    test_examples(Answer(count_equal=count_equal))
