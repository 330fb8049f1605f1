from otter.test_files import test_case

OK_FORMAT = False

name = 'q11'
points = 3


from checks import Answer, Mistake, usable

CLASS_FOR_SCORE = Mistake(
    "Used a class instead of a score",
    "It is 0, as if the score were equal to the target. `predict` gives a class, not a score. "
    "Compute the score itself.",
).named("class-for-score")
FAR_ERROR_TOO_SMALL = Mistake(
    "The squared residual is too small",
    "It is too small for a point so far away. Check that the score comes from `cluster_weights`, "
    "the fit without the far point, and that you squared the residual.",
).named("far-error-too-small")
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
WEIGHTS_FROM_BEFORE = Mistake(
    "Found no misclassified points",
    "It is 0, as it was before the far point was added. Predict with `dragged_weights`.",
).named("weights-from-before")
SHARE_FOR_COUNT = Mistake(
    "Gave a proportion instead of a count", "It is a proportion. The question asks how many points."
).named("share-for-count")
RIGHT_ONES_COUNTED = Mistake(
    "The count is too high",
    "That is most of the points. Count those whose prediction differs from their class.",
).named("right-ones-counted")


def test_far_error_is_large(far_error, cluster_weights):
    far_error.require(far_error.number() != 0, CLASS_FOR_SCORE)
    far_error.require(far_error.number() > 50, FAR_ERROR_TOO_SMALL)
    far_error.avoids({TARGET_NOT_SUBTRACTED: lambda: cluster_weights.array(3).dot([1, 40, 8]) ** 2})


def test_fit_has_moved(dragged_weights, dragged_mistakes, cluster_weights, cluster_X):
    values = dragged_weights.array(3)
    dragged_weights.avoids({FAR_POINT_LEFT_OUT: lambda: usable(cluster_weights, like=values)})
    # A fit's scores add up to the sum of its targets.
    totals = cluster_X.array(None, 2)[:40].sum(axis=0) + [40, 8]
    dragged_weights.require(abs(values.dot([41, *totals]) + 1) > 1e-6, FAR_POINT_IN_WRONG_CLASS)
    dragged_mistakes.require(dragged_mistakes.number() != 0, WEIGHTS_FROM_BEFORE)
    dragged_mistakes.require(not 0 < dragged_mistakes.number() < 1, SHARE_FOR_COUNT)
    dragged_mistakes.require(dragged_mistakes.whole_number(0, 40) <= 20, RIGHT_ONES_COUNTED)


@test_case(points=0, hidden=False)
def run_test_far_error_is_large(far_error, cluster_weights):
    test_far_error_is_large(Answer(far_error=far_error), Answer(cluster_weights=cluster_weights))


@test_case(points=0, hidden=False)
def run_test_fit_has_moved(dragged_weights, dragged_mistakes, cluster_weights, cluster_X):
    test_fit_has_moved(Answer(dragged_weights=dragged_weights), Answer(dragged_mistakes=dragged_mistakes), Answer(cluster_weights=cluster_weights), Answer(cluster_X=cluster_X))
