from otter.test_files import test_case

OK_FORMAT = False

name = 'q17'
points = 2


from checks import Answer, Mistake, same_direction, same_value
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
    "The threshold has been subtracted from each score. Give the scores themselves.",
).named("threshold-subtracted")
SCORES_RESCALED = Mistake(
    "Rescaled the scores",
    "They are the scores multiplied by one number. Use `w_8` as it is, without changing its "
    "length.",
).named("scores-rescaled")
NOT_THE_SCORES_OF_W_8 = Mistake(
    "The scores or their weights are wrong",
    "Each score should be the dot product of `w_8` with a row of `X_8`, in the order of the table. "
    "Check one on paper. If it agrees, check `w_8` itself.",
).named("not-the-scores-of-w-8")
MASK_FOR_POINTS = Mistake(
    "Gave `True` and `False` instead of point numbers",
    "It has a `True` or `False`, or a 1 or 0, for every point. Give the `Point` numbers of only "
    "the misclassified ones.",
).named("mask-for-points")
ERRORS_DO_NOT_FIT_SCORES = Mistake(
    "The errors do not match the scores",
    "Compare each score with `c_8` to get a class. Then compare that class with the true class. If "
    "that gives your list, check `c_8` itself.",
).named("errors-do-not-fit-scores")


def points_in(answer):
    """The numbers in order, however they were collected."""
    if isinstance(answer.value, set):
        answer.value = list(answer.value)
    answer.value = np.sort(answer.array().ravel())
    return answer.value


def test_errors_fit_the_scores(scores_8, misclassified_8, w_8, c_8, X_8):
    scores, c = scores_8.array(8), c_8.number()
    theirs = (X_8.array(8, 3) * w_8.array(3)).sum(axis=1)
    scores_8.require(not set(scores) <= {0, 1}, CLASSES_FOR_SCORES)
    if not same_value(scores, theirs):
        scores_8.avoids({THRESHOLD_SUBTRACTED: theirs - c})
        scores_8.avoids({SCORES_RESCALED: theirs}, same=same_direction)
        scores_8.fail(NOT_THE_SCORES_OF_W_8)

    points = points_in(misclassified_8)
    misclassified_8.require(len(points) != 8 or not set(points) <= {0, 1}, MASK_FOR_POINTS)
    is_astray = (scores > c) != np.repeat([0, 1], 4)
    numbers = np.arange(1, 9)
    if list(points) != list(numbers[is_astray]):
        misclassified_8.avoids(
            {COUNTED_FROM_ZERO: numbers[is_astray] - 1, RIGHT_ONES_LISTED: numbers[~is_astray]}
        )
        misclassified_8.fail(ERRORS_DO_NOT_FIT_SCORES)


@test_case(points=0, hidden=False)
def run_test_errors_fit_the_scores(scores_8, misclassified_8, w_8, c_8, X_8):
    test_errors_fit_the_scores(Answer(scores_8=scores_8), Answer(misclassified_8=misclassified_8), Answer(w_8=w_8), Answer(c_8=c_8), Answer(X_8=X_8))
