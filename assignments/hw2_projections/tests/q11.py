from otter.test_files import test_case

OK_FORMAT = False

name = 'q11'
points = 3


from checks import Answer, Mistake
import numpy as np

SCORE_AS_THRESHOLD = Mistake(
    "Returned a score instead of a midpoint",
    "It is one of the scores. Every candidate lies halfway between two different scores, so "
    "remove the repeats first.",
).named("score-as-threshold")
POSITION_OR_ACCURACY = Mistake(
    "Returned a position or an accuracy",
    "It looks like the winner's position or its accuracy. Return the threshold itself.",
).named("position-or-accuracy")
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
    "Skipped the last candidate",
    "The best candidate is between the two highest scores, and it was skipped. Is it in your list?",
).named("last-gap-missed")


def test_example(best_threshold):
    scores, y = np.array([30, 10, 60, 20, 20, 50]), np.array([1, 0, 1, 0, 0, 1])
    best_threshold.example(scores, y).equals(
        25,
        mistakes={
            SCORE_AS_THRESHOLD: 20,
            POSITION_OR_ACCURACY: 1,
            WORST_THRESHOLD: 15,
        },
    )


def test_equally_good(best_threshold):
    scores, y = np.array([8, 2, 6, 4]), np.array([1, 0, 0, 1])
    best_threshold.example(scores, y).equals(3, mistakes={LARGEST_OF_THE_BEST: 7})


def test_last_gap(best_threshold):
    scores, y = np.array([1, 2, 4, 8]), np.array([0, 0, 0, 1])
    best_threshold.example(scores, y).equals(6, mistakes={LAST_GAP_MISSED: 3})


@test_case(points=0, hidden=False)
def run_test_example(best_threshold):
    test_example(Answer(best_threshold=best_threshold))


@test_case(points=0, hidden=False)
def run_test_equally_good(best_threshold):
    test_equally_good(Answer(best_threshold=best_threshold))


@test_case(points=0, hidden=False)
def run_test_last_gap(best_threshold):
    test_last_gap(Answer(best_threshold=best_threshold))
