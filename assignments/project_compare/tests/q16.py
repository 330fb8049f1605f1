from otter.test_files import test_case

OK_FORMAT = False

name = 'q16'
points = 2


from checks import Answer, Mistake
import numpy as np

POSITION_FOR_VALUE = Mistake(
    "Returned a position instead of a value",
    "It is the position of the best value. Return the value at that position.",
).named("position-for-value")
TIE_FLAGGED = Mistake(
    "Flagged a score equal to the threshold",
    "A score equal to the threshold was flagged. Flag only the scores that are strictly above it.",
).named("tie-flagged")
COST_FOR_THRESHOLD = Mistake(
    "Returned the cost instead of the threshold",
    "It is the smallest cost. Return the threshold that has that cost.",
).named("cost-for-threshold")
MISS_COST_IGNORED = Mistake(
    "Ignored `miss_cost`",
    "It is the threshold with the fewest errors. Each miss should count `miss_cost` times.",
).named("miss-cost-ignored")
COSTS_SWAPPED = Mistake(
    "Swapped the two costs",
    "It avoids false alarms by accepting more misses. A miss is a malignant row that is not "
    "flagged. Multiply the number of misses by `miss_cost`.",
).named("costs-swapped")
HIGHEST_TIED_THRESHOLD = Mistake(
    "Chose the highest of the tied thresholds",
    "When costs tied, it chose the highest threshold. Return the lowest.",
).named("highest-tied-threshold")


def test_examples(cheapest_threshold):
    scores, y = np.array([1.0, 2, 3, 4, 5, 6]), np.array([0, 1, 0, 0, 1, 0])
    thresholds = np.array([0.5, 1.5, 4.5, 6.5])
    cheapest_threshold.example(scores, y, thresholds, 3).equals(
        1.5,
        mistakes={
            POSITION_FOR_VALUE: 1,
            COST_FOR_THRESHOLD: 3,
            MISS_COST_IGNORED: 4.5,
            COSTS_SWAPPED: 6.5,
        },
    )
    cheapest_threshold.example(scores, y, thresholds, 2).equals(
        1.5, mistakes={HIGHEST_TIED_THRESHOLD: 4.5}
    )
    cheapest_threshold.example(scores, y, np.array([1.0, 2]), 3).equals(
        1, mistakes={TIE_FLAGGED: 2}
    )


@test_case(points=0, hidden=False)
def run_test_examples(cheapest_threshold):
    test_examples(Answer(cheapest_threshold=cheapest_threshold))
