from otter.test_files import test_case

OK_FORMAT = False

name = 'q11'
points = 3


from checks import Answer, Mistake
import numpy as np

SCORE_AS_THRESHOLD = Mistake(
    "Returned a score instead of a midpoint",
    "It is one of the scores. Every candidate lies halfway between two neighboring scores that "
    "are different, so remove the repeats before you find the midpoints.",
).named("score-as-threshold")
WORST_THRESHOLD = Mistake(
    "Chose the worst threshold",
    "It is the candidate with the fewest correct rows. Check what you count, and which side of "
    "the threshold is class 1.",
).named("worst-threshold")
LARGEST_OF_THE_BEST = Mistake(
    "Chose the largest of the tied thresholds",
    "Several candidates are equally good, and it is the largest of them. Which one does the "
    "question ask for?",
).named("largest-of-the-best")
LAST_GAP_MISSED = Mistake(
    "Missed the last candidate",
    "The best candidate is between the two highest scores. Is it in your list?",
).named("last-gap-missed")
POSITION_OR_ACCURACY = Mistake(
    "Returned a position, a count or an accuracy",
    "It is the winner's position, its number of correct rows or its accuracy. Return the "
    "threshold itself.",
).named("position-or-accuracy")
MIDPOINT_CUT_OFF = Mistake(
    "Lost the decimals",
    "It is the best midpoint without its decimals. `//` removes them, and so does storing a "
    "midpoint in an array of integers.",
).named("midpoint-cut-off")
FIRST_CANDIDATE = Mistake(
    "Returned the first candidate",
    "It is the first candidate, which is not the best one. Check that each candidate gets its own "
    "count, and that `return` comes after any loop.",
).named("first-candidate")
LAST_CANDIDATE = Mistake(
    "Returned the last candidate",
    "It is the last candidate, which is not the best one. After any loop, use the counts to pick "
    "one.",
).named("last-candidate")
OUTSIDE_THE_SCORES = Mistake(
    "Returned a value that is not between two scores",
    "It is not between the lowest score and the highest. Try only the midpoints between "
    "neighboring scores.",
).named("outside-the-scores")
FIRST_GAP_MISSED = Mistake(
    "Missed the first candidate",
    "The best candidate is between the two lowest scores. Is it in your list?",
).named("first-gap-missed")
NOTEBOOK_ARRAY_USED = Mistake(
    "Used an array from the notebook",
    "It uses an array with one value for each training row, such as `y_train`. Use only the "
    "arguments `scores` and `y`.",
).named("notebook-array-used")


def test_examples(best_threshold):
    scores, y = np.array([31, 10, 52, 20, 45, 13, 20, 40]), np.array([1, 0, 1, 0, 0, 1, 0, 1])
    raises = {"ValueError: (379,)": NOTEBOOK_ARRAY_USED}
    result = best_threshold.example(scores, y, raises=raises, unchanged=True)
    result.require(result.number() not in scores, SCORE_AS_THRESHOLD)
    result.require(result.number() not in (2, 6, 0.75), POSITION_OR_ACCURACY)
    result.equals(
        25.5,
        mistakes={
            MIDPOINT_CUT_OFF: 25,
            WORST_THRESHOLD: 16.5,
            FIRST_CANDIDATE: 11.5,
            LAST_CANDIDATE: 48.5,
        },
    )
    scores, y = np.array([7, 3, 12, 4]), np.array([1, 0, 1, 1])
    best_threshold.example(scores, y).equals(3.5, mistakes={FIRST_GAP_MISSED: 5.5})
    scores, y = np.array([8, 2, 6, 4, 11]), np.array([1, 0, 0, 1, 1])
    best_threshold.example(scores, y).equals(3, mistakes={LARGEST_OF_THE_BEST: 7})
    scores, y = np.array([0.5, -2.25, 4, -1]), np.array([0, 0, 1, 0])
    best_threshold.example(scores, y).equals(2.25, mistakes={LAST_GAP_MISSED: -0.25})
    for y, best in [([1, 1, 0, 1, 1], 3), ([0, 0, 1, 0, 0], 5)]:
        result = best_threshold.example(np.array([2, 4, 6, 10, 12]), np.array(y))
        result.require(2 < result.number() < 12, OUTSIDE_THE_SCORES)
        result.equals(best)


@test_case(points=0, hidden=False)
def run_test_examples(best_threshold):
    test_examples(Answer(best_threshold=best_threshold))
