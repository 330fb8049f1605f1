from otter.test_files import test_case

OK_FORMAT = False

name = 'q12'
points = 3


from checks import Answer, Mistake
import numpy as np

NOTEBOOK_ARRAY_USED = Mistake(
    "Used an array from the notebook",
    "It uses an array with one value for each patient in `train` or `holdout`. Use only the "
    "function's arguments.",
).named("notebook-array-used")
NOTEBOOK_SIZES = {f"ValueError: ({size},)": NOTEBOOK_ARRAY_USED for size in (341, 342)}
POSITION_NOT_THRESHOLD = Mistake(
    "Returned a position instead of the threshold",
    "It is too low by 1, so it equals the best threshold's position in the list. Positions start "
    "at 0. Use that position to look up the threshold.",
).named("position-not-threshold")
THRESHOLD_ONE_TOO_HIGH = Mistake(
    "The threshold is too high by 1",
    "It is too high by 1. Check that a rating equal to the threshold is predicted benign, and how "
    "you turn a position into a threshold.",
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
LAST_THRESHOLD = Mistake(
    "Always returns the last threshold",
    "It returns 9, the last threshold, for every example. After the loop, use the scores to pick "
    "one.",
).named("last-threshold")
FIRST_THRESHOLD = Mistake(
    "Always returns the first threshold",
    "It returns 1, the first threshold, for every example. Check that each threshold gets its own "
    "score, and that `return` comes after the loop.",
).named("first-threshold")
SAME_THRESHOLD = Mistake(
    "Always returns the same threshold",
    "It returns the same number for every example. Use the arguments `ratings` and `classes`, not "
    "the notebook's tables, and start any list of scores inside the function, so that each call "
    "gets a new one.",
).named("same-threshold")
WORST_THRESHOLD = Mistake(
    "Returned the worst threshold",
    "It is the threshold that classifies the fewest patients correctly. Check that each score is "
    "the number of correct predictions, and that you look for the largest one.",
).named("worst-threshold")
END_MISSED = Mistake(
    "Missed the first or last threshold",
    "Here the best threshold is 1 or 9. Check that you try both of them. `np.arange` stops just "
    "before its end.",
).named("end-missed")
OUTSIDE_1_TO_9 = Mistake(
    "Tried a threshold outside 1 to 9",
    "It is not one of the thresholds in the question. Try only the whole numbers from 1 to 9.",
).named("outside-1-to-9")


def test_examples(best_threshold):
    examples = [
        ([7, 2, 4, 10, 3, 6, 5, 2, 8, 2], [1, 0, 0, 1, 1, 0, 0, 0, 1, 0]),
        ([5, 3, 9, 2, 4, 8, 4, 5], [1, 0, 0, 0, 0, 1, 0, 1]),
        ([9, 10, 8], [0, 1, 0]),
        ([2, 1, 6], [1, 0, 1]),
        ([10, 9, 10, 3, 10], [0, 0, 1, 0, 0]),
        ([1, 2, 1, 7, 1], [1, 1, 0, 1, 1]),
    ]
    results = [
        best_threshold.example(*map(np.array, pair), raises=NOTEBOOK_SIZES, unchanged=True)
        for pair in examples
    ]
    found = [result.number() for result in results]
    # One wrong number can have many causes, so each hint rests on several examples.
    if len(set(found)) == 1:
        missed = results[1] if found[0] == 6 else results[0]
        missed.fail({1: FIRST_THRESHOLD, 9: LAST_THRESHOLD}.get(found[0], SAME_THRESHOLD))
    for mistake, pair in {
        POSITION_NOT_THRESHOLD: [5, 3],
        THRESHOLD_ONE_TOO_HIGH: [7, 5],
        SCORE_NOT_THRESHOLD: [9, 7],
        ACCURACY_NOT_THRESHOLD: [9 / 10, 7 / 8],
        WORST_THRESHOLD: [1, 1],
    }.items():
        results[0].require(not np.allclose(found[:2], pair), mistake)
    results[0].equals(6)
    results[1].equals(4)
    for result, best in zip(results[2:], [9, 1, 9, 1], strict=True):
        result.require(result.number() in range(1, 10), OUTSIDE_1_TO_9)
        result.require(result.number() == best, END_MISSED)


@test_case(points=0, hidden=False)
def run_test_examples(best_threshold):
    test_examples(Answer(best_threshold=best_threshold))
