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
NOTEBOOK_SIZE = Mistake(
    "Used the notebook's data instead of the arguments",
    "The error mentions a size from the notebook's data, which this small example does not have. "
    "Use only the function's arguments, and take every size from them.",
).named("notebook-size")
TIE_FLAGGED = Mistake(
    "Flagged a score equal to the threshold",
    "A score equal to the threshold was flagged. Flag only the scores that are strictly above it.",
).named("tie-flagged")


def try_example(function, *arguments, raises=None):
    """Later cells go wrong if a function changes its arguments, so that is never allowed."""
    errors = [f"{name}: {rows}" for name in ("ValueError", "IndexError") for rows in (300, 269)]
    if not any(10 in np.shape(argument) for argument in arguments):
        # The tumors have 10 features.
        errors += [f"ValueError: {words}" for words in ("(10,)", "size 10 is", "from 10)")]
    known = dict.fromkeys(errors, NOTEBOOK_SIZE)
    return function.example(*arguments, raises=known | (raises or {}), unchanged=True)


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
DIVIDED_BY_THE_OTHER_CLASS = Mistake(
    "Divided by the size of the other class",
    "Each count was divided by the number of rows in the other class. Divide by its own class's.",
).named("divided-by-the-other-class")
THRESHOLDS_SORTED = Mistake(
    "Sorted the thresholds",
    "The rates are in increasing order of threshold. Keep the thresholds in the order given.",
).named("thresholds-sorted")
LOW_SCORES_FLAGGED = Mistake(
    "Counted the rows that were not flagged",
    "Both rates count the rows that are not above the threshold. Count those above it.",
).named("low-scores-flagged")
THRESHOLD_IGNORED = Mistake(
    "Used one threshold throughout",
    "The rates do not change with the threshold. Compare the scores with each threshold in turn.",
).named("threshold-ignored")


def test_example(roc_points):
    scores, y = np.array([4, -2, 0, 7, -1, 1, 3, 5]), np.array([0, 0, 1, 1, 0, 0, 1, 0])
    result = try_example(roc_points, scores, y, np.array([3, -1, 6, 0]))
    alarms, found = np.array([2, 3, 0, 3]), np.array([1, 3, 1, 2])
    false, true = alarms / 5, found / 3
    result.avoids(
        {
            RATES_SWAPPED: (true, false),
            TIE_FLAGGED: ([0.4, 0.8, 0, 0.6], [2 / 3, 1, 1 / 3, 1]),
            DIVIDED_BY_ALL_ROWS: (alarms / 8, found / 8),
            DIVIDED_BY_FLAGGED_ROWS: (alarms / (alarms + found), found / (alarms + found)),
            DIVIDED_BY_THE_OTHER_CLASS: (alarms / 3, found / 5),
            COUNTS_FOR_PROPORTIONS: (alarms, found),
            SPECIFICITY_RETURNED: (1 - false, true),
            LOW_SCORES_FLAGGED: (1 - false, 1 - true),
            THRESHOLDS_SORTED: (false[[1, 3, 0, 2]], true[[1, 3, 0, 2]]),
            THRESHOLD_IGNORED: ([0.6] * 4, [2 / 3] * 4),
        }
    )
    result.equals((false, true))


@test_case(points=0, hidden=False)
def run_test_example(roc_points):
    test_example(Answer(roc_points=roc_points))
