from otter.test_files import test_case

OK_FORMAT = False

name = 'q11'
points = 3


from checks import Answer, Mistake
import numpy as np

TARGET_NOT_SUBTRACTED = Mistake(
    "Did not subtract the target",
    "It is the square of the score. A residual is the difference between the score and the target.",
).named("target-not-subtracted")
FAR_POINT_LEFT_OUT = Mistake(
    "Left out the far point", "They equal `cluster_weights`. Fit to all 41 points."
).named("far-point-left-out")
FAR_POINT_IN_WRONG_CLASS = Mistake(
    "Put the far point in class 0", "They fit the far point as class 0. It belongs to class 1."
).named("far-point-in-wrong-class")
SHARE_FOR_COUNT = Mistake(
    "Gave a proportion instead of a count", "It is a proportion. The question asks how many points."
).named("share-for-count")
CLASS_FOR_SCORE = Mistake(
    "Found no error for the far point",
    "It is 0, as if the score were equal to the target. Compute the score itself. `predict` gives "
    "a class, not a score.",
).named("class-for-score")
FAR_ERROR_TOO_SMALL = Mistake(
    "The squared residual is too small",
    "It is too small for a point so far away. Check that the score uses all three of "
    "`cluster_weights`, in order, and that you squared the residual.",
).named("far-error-too-small")
NOT_SQUARED = Mistake(
    "Did not square the residual", "It is the residual itself. The question asks for its square."
).named("not-squared")
BIAS_LEFT_OUT = Mistake("Left out the bias", "The score of the far point leaves out the bias.").named("bias-left-out")
WEIGHTS_MISMATCHED = Mistake(
    "Swapped the two coordinates",
    "Each feature weight multiplies the other coordinate of the far point.",
).named("weights-mismatched")
TARGET_OF_CLASS_0 = Mistake(
    "Used the target of class 0", "It uses a target of -1, but the far point is in class 1."
).named("target-of-class-0")
SCORED_AFTER_DRAGGING = Mistake(
    "Used `dragged_weights`",
    "It uses `dragged_weights`. The question asks about `cluster_weights`, the fit without the far "
    "point.",
).named("scored-after-dragging")
CLUSTER_CHANGED = Mistake(
    "Changed the original points",
    "It no longer holds the original 40 points. Give the 41 points new names, and run the notebook "
    "again from the top.",
).named("cluster-changed")
WEIGHTS_FROM_BEFORE = Mistake(
    "Found no misclassified points",
    "It is 0, as it was before the far point was added. Check that you predict with "
    "`dragged_weights`, and count every prediction that differs from `cluster_y`.",
).named("weights-from-before")
RIGHT_ONES_COUNTED = Mistake(
    "The count is too high",
    "That is at least half of the points. Count those whose prediction differs from their class, "
    "which is 0 or 1.",
).named("right-ones-counted")


def check_cluster(cluster_X, cluster_y):
    for answer in (cluster_X, cluster_y):
        answer.require(answer.array().shape[:1] == (40,), CLUSTER_CHANGED)


def test_far_error_is_large(far_error, cluster_weights, dragged_weights):
    weights = cluster_weights.array(3)
    score = weights.dot([1, 40, 8])
    far_error.require(far_error.number() != 0, CLASS_FOR_SCORE)
    far_error.avoids(
        {
            NOT_SQUARED: score - 1,
            TARGET_NOT_SUBTRACTED: score**2,
            TARGET_OF_CLASS_0: (score + 1) ** 2,
        }
    )
    if not np.isclose(abs(far_error.number()) ** 0.5, score - 1):
        far_error.avoids(
            {
                BIAS_LEFT_OUT: (score - weights[0] - 1) ** 2,
                WEIGHTS_MISMATCHED: (weights.dot([1, 8, 40]) - 1) ** 2,
                SCORED_AFTER_DRAGGING: lambda: (dragged_weights.array(3).dot([1, 40, 8]) - 1) ** 2,
            }
        )
    far_error.require(far_error.number() > 50, FAR_ERROR_TOO_SMALL)


def test_fit_has_moved(dragged_weights, dragged_mistakes, cluster_weights, cluster_X, cluster_y):
    check_cluster(cluster_X, cluster_y)
    values = dragged_weights.array(3)
    dragged_weights.avoids({FAR_POINT_LEFT_OUT: lambda: cluster_weights.array(3)})
    # A fit's scores add up to the sum of its targets.
    totals = cluster_X.array(40, 2).sum(axis=0) + [40, 8]
    dragged_weights.require(abs(values.dot([41, *totals]) + 1) > 1e-6, FAR_POINT_IN_WRONG_CLASS)
    dragged_mistakes.require(dragged_mistakes.number() != 0, WEIGHTS_FROM_BEFORE)
    dragged_mistakes.require(not 0 < dragged_mistakes.number() < 1, SHARE_FOR_COUNT)
    dragged_mistakes.require(dragged_mistakes.whole_number(0, 41) < 20, RIGHT_ONES_COUNTED)


@test_case(points=0, hidden=False)
def run_test_far_error_is_large(far_error, cluster_weights, dragged_weights):
    test_far_error_is_large(Answer(far_error=far_error), Answer(cluster_weights=cluster_weights), Answer(dragged_weights=dragged_weights))


@test_case(points=0, hidden=False)
def run_test_fit_has_moved(dragged_weights, dragged_mistakes, cluster_weights, cluster_X, cluster_y):
    test_fit_has_moved(Answer(dragged_weights=dragged_weights), Answer(dragged_mistakes=dragged_mistakes), Answer(cluster_weights=cluster_weights), Answer(cluster_X=cluster_X), Answer(cluster_y=cluster_y))
