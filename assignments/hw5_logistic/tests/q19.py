from otter.test_files import test_case

OK_FORMAT = False

name = 'q19'
points = 2


from checks import Answer, Mistake
import numpy as np

LOW_END_INCLUDED = Mistake(
    "Included the low end", "It includes a probability that equals `low`. Read the tie rule."
).named("low-end-included")
HIGH_END_LEFT_OUT = Mistake(
    "Left out the high end", "It leaves out a probability that equals `high`. Read the tie rule."
).named("high-end-left-out")
ONE_END_IGNORED = Mistake(
    "Used only one end of the range",
    "It matches a group that has only one of the two limits. A row must pass both comparisons.",
).named("one-end-ignored")
ALL_ROWS_USED = Mistake(
    "Used every row",
    "It describes all the rows. A row is in the group only if it passes both comparisons.",
).named("all-rows-used")
OUT_OF_ALL_ROWS = Mistake(
    "Divided by the number of all rows",
    "It divides by the number of all the rows. Divide by the size of the group.",
).named("out-of-all-rows")
MIDPOINT_FOR_MEAN = Mistake(
    "Gave a middle value instead of the mean",
    "Its first number is the middle of the range, or the group's median. Take the mean of the "
    "group's probabilities.",
).named("midpoint-for-mean")
ORDER_SWAPPED = Mistake(
    "Swapped the two numbers", "The two numbers are swapped. The mean probability comes first."
).named("order-swapped")
COMPARISONS_NOT_COMBINED = Mistake(
    "Used `and` on arrays",
    "`and`, `if` and `low < p <= high` need one `True` or `False`, not an array of them. Write "
    "`(...) & (...)`, with the parentheses.",
).named("comparisons-not-combined")


def test_example(calibration):
    p = np.array([0.9, 0.25, 0.4, 0.1, 0.75, 0.3, 0.6, 0.5, 0.05])
    y = np.array([1, 1, 0, 0, 1, 1, 0, 1, 0])
    raises = {"ValueError: truth value": COMPARISONS_NOT_COMBINED}
    result = calibration.example(p, y, 0.25, 0.75, raises=raises, unchanged=True)
    result.avoids({ONE_END_IGNORED: (0.36875, 0.5)})
    result.equals(
        (0.51, 0.6),
        mistakes={
            LOW_END_INCLUDED: (0.4666667, 0.6666667),
            HIGH_END_LEFT_OUT: (0.45, 0.5),
            ONE_END_IGNORED: (0.575, 0.6666667),
            ALL_ROWS_USED: (0.4277778, 0.5555556),
            OUT_OF_ALL_ROWS: (0.2833333, 0.3333333),
            MIDPOINT_FOR_MEAN: (0.5, 0.6),
            ORDER_SWAPPED: (0.6, 0.51),
        },
    )


@test_case(points=0, hidden=False)
def run_test_example(calibration):
    test_example(Answer(calibration=calibration))
