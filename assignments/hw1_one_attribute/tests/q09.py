from otter.test_files import test_case

OK_FORMAT = False

name = 'q09'
points = 2


from checks import Answer, Mistake
import numpy as np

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
    "It misses some matches. Two 0s are a match, and two 1s are also a match.",
).named("only-ones-counted")
EVERY_POSITION_COUNTED = Mistake(
    "Counted every position",
    "It is the length of the arrays. Count only the comparisons that are `True`.",
).named("every-position-counted")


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


@test_case(points=0, hidden=False)
def run_test_examples(count_equal):
    test_examples(Answer(count_equal=count_equal))
