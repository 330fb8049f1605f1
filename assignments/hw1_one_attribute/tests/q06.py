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
    "Lost the decimals",
    "Every result is 0. `//` removes the decimals, and so does storing a result in an array of "
    "integers. Use `/` on the whole array.",
).named("whole-number-division")
ANOTHER_TOTAL = Mistake(
    "Divided by another total",
    "Its values are in the right ratios, but they do not add up to 1. Work out the total from "
    "`values`, so that the function works for any counts.",
).named("another-total")


def check_example(proportions, values, expected, mistakes):
    result = proportions.example(values, unchanged=True)
    result.avoids({**mistakes, "percentage": 100 * np.array(expected)})
    ratios = result.array(len(values)) / expected
    result.require(np.ptp(ratios) > 1e-6 or abs(ratios[0] - 1) < 1e-5, ANOTHER_TOTAL)
    result.equals(expected)


def test_examples(proportions):
    mistakes = {
        DIVIDED_BY_LENGTH: [1 / 3, 1, 4 / 3],
        DIVIDED_BY_LARGEST: [0.25, 0.75, 1],
        WHOLE_NUMBER_DIVISION: [0, 0, 0],
    }
    check_example(proportions, np.array([1, 3, 4]), [0.125, 0.375, 0.5], mistakes)
    check_example(proportions, np.array([7, 2, 10, 2]), [1 / 3, 2 / 21, 10 / 21, 2 / 21], {})
    proportions.example(np.array([5, 0, 15])).equals([0.25, 0, 0.75])
    proportions.example(np.array([1.0, 3]), unchanged=True).equals([0.25, 0.75])


@test_case(points=0, hidden=False)
def run_test_examples(proportions):
    test_examples(Answer(proportions=proportions))
