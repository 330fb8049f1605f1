from otter.test_files import test_case

OK_FORMAT = False

name = 'q06'
points = 1


from checks import Answer, Mistake
import numpy as np

DIVIDED_BY_LENGTH = Mistake(
    "Divided by the number of counts",
    "The counts were divided by the length of the array. What should the proportions add up to?",
).named("divided-by-length")
DIVIDED_BY_LARGEST = Mistake(
    "Divided by the largest count",
    "The largest count became 1, so the results add up to more than 1. What is each count a part "
    "of?",
).named("divided-by-largest")
WHOLE_NUMBER_DIVISION = Mistake(
    "Used integer division",
    "Every result is 0. `//` and arrays of integers both remove the fractional part, so use `/` "
    "on the whole array.",
).named("whole-number-division")


def test_examples(proportions):
    proportions.example(np.array([1, 3, 4])).equals(
        [0.125, 0.375, 0.5],
        mistakes={
            DIVIDED_BY_LENGTH: [1 / 3, 1, 4 / 3],
            DIVIDED_BY_LARGEST: [0.25, 0.75, 1],
            WHOLE_NUMBER_DIVISION: [0, 0, 0],
        },
    )
    proportions.example(np.array([2, 0, 1, 0])).equals([2 / 3, 0, 1 / 3, 0])


@test_case(points=0, hidden=False)
def run_test_examples(proportions):
    test_examples(Answer(proportions=proportions))
