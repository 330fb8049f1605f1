from otter.test_files import test_case

OK_FORMAT = False

name = 'q12'
points = 3


from checks import Answer, Mistake
import numpy as np

POSITION_NOT_THRESHOLD = Mistake(
    "Returned a position instead of the threshold",
    "It is too low by 1, so it equals the best threshold's position in the list. Positions start "
    "at 0. Use that position to look up the threshold.",
).named("position-not-threshold")
THRESHOLD_ONE_TOO_HIGH = Mistake(
    "The threshold is too high by 1",
    "It is too high by 1. Check that q08 passes, because a rating equal to the threshold is "
    "predicted benign.",
).named("threshold-one-too-high")
SCORE_NOT_THRESHOLD = Mistake(
    "Returned the score instead of the threshold",
    "It is the number of patients that the best threshold classifies correctly. Return the "
    "threshold that has that score.",
).named("score-not-threshold")
ACCURACY_NOT_THRESHOLD = Mistake(
    "Returned the accuracy instead of the threshold",
    "It is the best accuracy. Return the threshold that has that accuracy.",
).named("accuracy-not-threshold")
FIRST_OR_WORST_THRESHOLD = Mistake(
    "Returned the first or worst threshold",
    "It is the first threshold, which is the worst one here. Check that q08 and q09 pass, that "
    "you look for the largest score, and that `return` comes after the loop.",
).named("first-or-worst-threshold")
LAST_THRESHOLD = Mistake(
    "Returned the last threshold",
    "It is the last threshold that the loop tried. After the loop, use the scores to pick one.",
).named("last-threshold")


def test_examples(best_threshold):
    ratings, classes = np.array([1, 2, 4, 4, 5, 5, 7, 10]), np.array([0, 0, 0, 0, 1, 1, 0, 1])
    best_threshold.example(ratings, classes).equals(
        4,
        mistakes={
            POSITION_NOT_THRESHOLD: 3,
            THRESHOLD_ONE_TOO_HIGH: 5,
            SCORE_NOT_THRESHOLD: 7,
            ACCURACY_NOT_THRESHOLD: 0.875,
            FIRST_OR_WORST_THRESHOLD: 1,
            LAST_THRESHOLD: 9,
        },
    )
    best_threshold.example(np.array([9, 10, 8]), np.array([0, 1, 0])).equals(9)
    best_threshold.example(np.array([2, 1, 6]), np.array([1, 0, 1])).equals(1)


@test_case(points=0, hidden=False)
def run_test_examples(best_threshold):
    test_examples(Answer(best_threshold=best_threshold))
