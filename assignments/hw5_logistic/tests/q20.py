from otter.test_files import test_case

OK_FORMAT = False

name = 'q20'
points = 2


from checks import Answer, Mistake
import numpy as np

TIE_FLAGGED = Mistake(
    "Flagged a tie", "It flags a probability that equals the threshold. Read the tie rule."
).named("tie-flagged")
ORDER_SWAPPED = Mistake(
    "Swapped precision and recall",
    "The two numbers are swapped. Check their order, and the denominator of each.",
).named("order-swapped")
THRESHOLD_IGNORED = Mistake(
    "Ignored the threshold", "These are the results for a threshold of 0.5."
).named("threshold-ignored")
LOW_ROWS_FLAGGED = Mistake(
    "Both numbers are 0",
    "Both are 0, as they would be for the rows below the threshold. Flag the rows above it.",
).named("low-rows-flagged")
TRUE_NEGATIVES_COUNTED = Mistake(
    "Counted every correct prediction",
    "Its numerator also counts the rows of class 0 that are not flagged. Count only the rows that "
    "are both flagged and in class 1.",
).named("true-negatives-counted")
SPECIFICITY_GIVEN = Mistake(
    "Gave specificity instead of precision",
    "The first number is the proportion of class 0 that is not flagged. Precision is about the "
    "flagged rows.",
).named("specificity-given")


def test_example(precision_recall):
    p = np.array([0.9, 0.25, 0.4, 0.1, 0.7, 0.3, 0.6, 0.2, 0.12, 0.05, 0.15])
    y = np.array([1, 1, 0, 0, 1, 1, 0, 0, 0, 0, 0])
    precision_recall.example(p, y, 0.25, unchanged=True).equals(
        (3 / 5, 3 / 4),
        mistakes={
            TIE_FLAGGED: (4 / 6, 1),
            ORDER_SWAPPED: (3 / 4, 3 / 5),
            THRESHOLD_IGNORED: (2 / 3, 2 / 4),
            LOW_ROWS_FLAGGED: (0, 0),
            TRUE_NEGATIVES_COUNTED: (8 / 5, 8 / 4),
            SPECIFICITY_GIVEN: (5 / 7, 3 / 4),
        },
    )


@test_case(points=0, hidden=False)
def run_test_example(precision_recall):
    test_example(Answer(precision_recall=precision_recall))
