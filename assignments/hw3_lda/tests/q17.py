from otter.test_files import test_case

OK_FORMAT = False

name = 'q17'
points = 2


from checks import Answer, Mistake
import numpy as np

COUNTED_FROM_ZERO = Mistake(
    "Counted from 0 instead of 1",
    "It looks like a position in an array, which starts at 0. The `Point` column starts at 1.",
).named("counted-from-zero")
RIGHT_ONES_LISTED = Mistake(
    "Listed the correctly classified rows",
    "It holds the ones that are classified correctly. Keep those whose prediction differs from "
    "their class.",
).named("right-ones-listed")
CLASSES_FOR_SCORES = Mistake(
    "Gave classes instead of scores",
    "It holds classes. A score is the number that is compared with the threshold.",
).named("classes-for-scores")
THRESHOLD_SUBTRACTED = Mistake(
    "Subtracted the threshold",
    "These values are centered on 0, as if the threshold had been subtracted. Give the scores "
    "themselves.",
).named("threshold-subtracted")
ERRORS_DO_NOT_FIT_SCORES = Mistake(
    "The errors do not match the scores",
    "It does not agree with your `scores_8`. Compare each score with the threshold to get a "
    "class. Then compare that class with the true class.",
).named("errors-do-not-fit-scores")


def test_errors_fit_the_scores(scores_8, misclassified_8):
    scores = scores_8.array(8)
    scores_8.require(not set(scores) <= {0, 1}, CLASSES_FOR_SCORES)
    scores_8.require(abs(scores.sum()) > 1e-6 * abs(scores).sum(), THRESHOLD_SUBTRACTED)
    points = misclassified_8.choices(8, several=True)
    # With classes of one size, the threshold is the average score.
    astray = np.sign(scores - scores.mean()) == np.repeat([1, -1], 4)
    listed = np.array([point in points for point in range(1, 9)])
    misclassified_8.require(points != set(np.flatnonzero(astray)), COUNTED_FROM_ZERO)
    misclassified_8.require((listed == astray).any(), RIGHT_ONES_LISTED)
    misclassified_8.require((listed == astray).all(), ERRORS_DO_NOT_FIT_SCORES)


@test_case(points=0, hidden=False)
def run_test_errors_fit_the_scores(scores_8, misclassified_8):
    test_errors_fit_the_scores(Answer(scores_8=scores_8), Answer(misclassified_8=misclassified_8))
