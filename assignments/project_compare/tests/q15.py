from otter.test_files import test_case

OK_FORMAT = False

name = 'q15'
points = 2


from checks import Answer, Mistake
import numpy as np

COUNTS_FOR_PROPORTIONS = Mistake(
    "Gave counts instead of proportions",
    "It holds numbers of rows. Divide, so that each is a proportion between 0 and 1.",
).named("counts-for-proportions")
TIE_FLAGGED = Mistake(
    "Flagged a score equal to the threshold",
    "A score equal to the threshold was flagged. Flag only the scores that are strictly above it.",
).named("tie-flagged")
RATES_SWAPPED = Mistake(
    "Swapped the two rates",
    "The two arrays are in the wrong order. The rates for the benign rows come first.",
).named("rates-swapped")
DIVIDED_BY_ALL_ROWS = Mistake(
    "Divided by the number of all rows",
    "The counts were divided by the number of all rows. Each rate is a proportion of one class.",
).named("divided-by-all-rows")
DIVIDED_BY_FLAGGED_ROWS = Mistake(
    "Divided by the number of flagged rows",
    "The counts were divided by the number of flagged rows. Each rate is a proportion of one true "
    "class.",
).named("divided-by-flagged-rows")
SPECIFICITY_RETURNED = Mistake(
    "Returned the specificity",
    "The first array is the proportion of benign rows that were not flagged. It should be the "
    "proportion that were flagged.",
).named("specificity-returned")


def test_example(roc_points):
    scores, y = np.array([-2.0, -1, 0, 1, 3]), np.array([0, 0, 1, 0, 1])
    roc_points.example(scores, y, np.array([-1, 0.5, 2])).equals(
        ([1 / 3, 1 / 3, 0], [1, 0.5, 0.5]),
        mistakes={
            RATES_SWAPPED: ([1, 0.5, 0.5], [1 / 3, 1 / 3, 0]),
            TIE_FLAGGED: ([2 / 3, 1 / 3, 0], [1, 0.5, 0.5]),
            DIVIDED_BY_ALL_ROWS: ([0.2, 0.2, 0], [0.4, 0.2, 0.2]),
            DIVIDED_BY_FLAGGED_ROWS: ([1 / 3, 0.5, 0], [2 / 3, 0.5, 1]),
            COUNTS_FOR_PROPORTIONS: ([1, 1, 0], [2, 1, 1]),
            SPECIFICITY_RETURNED: ([2 / 3, 2 / 3, 1], [1, 0.5, 0.5]),
        },
    )


@test_case(points=0, hidden=False)
def run_test_example(roc_points):
    test_example(Answer(roc_points=roc_points))
