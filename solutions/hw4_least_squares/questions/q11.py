"""Add a far point."""

from checks import Mistake, hidden, public, right, usable, wrong
from reference import RIGHT, follow

CLASS_FOR_SCORE = Mistake(
    "Used a class instead of a score",
    "It is 0, as if the score were equal to the target. `predict` gives a class, not a score. "
    "Compute the score itself.",
)
FAR_ERROR_TOO_SMALL = Mistake(
    "The squared residual is too small",
    "It is too small for a point so far away. Check that the score comes from `cluster_weights`, "
    "the fit without the far point, and that you squared the residual.",
)
TARGET_NOT_SUBTRACTED = Mistake(
    "Did not subtract the target",
    "It is the square of the score. A residual is the difference between the score and the target.",
)
FAR_POINT_LEFT_OUT = Mistake(
    "Left out the far point", "They equal `cluster_weights`. Fit to all 41 points."
)
FAR_POINT_IN_WRONG_CLASS = Mistake(
    "Put the far point in class 0", "They fit the far point as class 0. It belongs to class 1."
)
WEIGHTS_FROM_BEFORE = Mistake(
    "Found no misclassified points",
    "It is 0, as it was before the far point was added. Predict with `dragged_weights`.",
)
SHARE_FOR_COUNT = Mistake(
    "Gave a proportion instead of a count", "It is a proportion. The question asks how many points."
)
RIGHT_ONES_COUNTED = Mistake(
    "The count is too high",
    "That is most of the points. Count those whose prediction differs from their class.",
)


@public
def test_far_error_is_large(far_error, cluster_weights):
    far_error.require(far_error.number() != 0, CLASS_FOR_SCORE)
    far_error.require(far_error.number() > 50, FAR_ERROR_TOO_SMALL)
    far_error.avoids({TARGET_NOT_SUBTRACTED: lambda: cluster_weights.array(3).dot([1, 40, 8]) ** 2})


@public
def test_fit_has_moved(dragged_weights, dragged_mistakes, cluster_weights, cluster_X):
    values = dragged_weights.array(3)
    dragged_weights.avoids({FAR_POINT_LEFT_OUT: lambda: usable(cluster_weights, like=values)})
    # A fit's scores add up to the sum of its targets.
    totals = cluster_X.array(None, 2)[:40].sum(axis=0) + [40, 8]
    dragged_weights.require(abs(values.dot([41, *totals]) + 1) > 1e-6, FAR_POINT_IN_WRONG_CLASS)
    dragged_mistakes.require(dragged_mistakes.number() != 0, WEIGHTS_FROM_BEFORE)
    dragged_mistakes.require(not 0 < dragged_mistakes.number() < 1, SHARE_FOR_COUNT)
    dragged_mistakes.require(dragged_mistakes.whole_number(0, 40) <= 20, RIGHT_ONES_COUNTED)


@hidden
def test_far_error(far_error, cluster_weights, add_ones):
    far_error.equals(
        RIGHT.far_error,
        follow=follow("far_error", cluster_weights=cluster_weights, add_ones=add_ones),
        mistakes={TARGET_NOT_SUBTRACTED: RIGHT.far_score**2},
    )


@hidden
def test_weights(dragged_weights, fit_least_squares):
    dragged_weights.equals(
        RIGHT.dragged_weights,
        follow=follow("dragged_weights", fit_least_squares=fit_least_squares),
        mistakes={FAR_POINT_IN_WRONG_CLASS: lambda: RIGHT.weights_with_far_point(0)},
    )


@hidden
def test_count(dragged_mistakes, dragged_weights, predict, cluster_y):
    # A small count is easy to guess, so it needs weights behind it.
    usable(dragged_weights, like=RIGHT.dragged_weights)
    earlier = {
        "dragged_weights": dragged_weights,
        "predict": predict,
        "cluster_y": cluster_y,
    }
    dragged_mistakes.equals(
        RIGHT.dragged_mistakes,
        follow=follow("dragged_mistakes", **earlier),
        mistakes={WEIGHTS_FROM_BEFORE: 0},
    )


right(
    """
    far_error = squared_error(cluster_weights, add_ones(np.array([far_point])), np.array([1]))
    all_X, all_y = np.vstack([cluster_X, far_point]), np.append(cluster_y, 1)
    dragged_weights = fit_least_squares(all_X, all_y)
    dragged_mistakes = np.abs(predict(dragged_weights, cluster_X) - cluster_y).sum()
    """,
    name="far-error-by-function",
)
right(
    """
    far_score = (
        cluster_weights[0] + cluster_weights[1] * far_point[0] + cluster_weights[2] * far_point[1]
    )
    far_error = (far_score - 1) ** 2
    all_X = np.vstack([cluster_X, far_point])
    all_y = np.append(cluster_y, 1)
    dragged_weights = fit_least_squares(all_X, all_y)
    dragged_mistakes = np.count_nonzero(predict(dragged_weights, cluster_X) != cluster_y)
    """,
    name="blind-far-score-written-out",
)
wrong(
    """
    far_error = np.append(1, far_point) @ cluster_weights - 1
    all_X, all_y = np.vstack([cluster_X, far_point]), np.append(cluster_y, 1)
    dragged_weights = fit_least_squares(all_X, all_y)
    dragged_mistakes = sum(predict(dragged_weights, cluster_X) != cluster_y)
    """,
    name="far-residual-not-squared",
    shows=FAR_ERROR_TOO_SMALL,
)
wrong(
    """
    far_error = (np.append(1, far_point) @ cluster_weights) ** 2
    all_X, all_y = np.vstack([cluster_X, far_point]), np.append(cluster_y, 1)
    dragged_weights = fit_least_squares(all_X, all_y)
    dragged_mistakes = sum(predict(dragged_weights, cluster_X) != cluster_y)
    """,
    name="far-score-squared",
    shows=TARGET_NOT_SUBTRACTED,
)
wrong(
    """
    far_error = (np.append(1, far_point) @ cluster_weights - 1) ** 2
    all_X, all_y = np.vstack([cluster_X, far_point]), np.append(cluster_y, 0)
    dragged_weights = fit_least_squares(all_X, all_y)
    dragged_mistakes = sum(predict(dragged_weights, cluster_X) != cluster_y)
    """,
    name="far-point-as-class-0",
    shows=FAR_POINT_IN_WRONG_CLASS,
)
wrong(
    """
    far_error = (np.append(1, far_point) @ cluster_weights - 1) ** 2
    all_X, all_y = np.vstack([cluster_X, far_point]), np.append(cluster_y, 1)
    dragged_weights = fit_least_squares(cluster_X, cluster_y)
    dragged_mistakes = sum(predict(dragged_weights, cluster_X) != cluster_y)
    """,
    name="far-point-not-used",
    shows=FAR_POINT_LEFT_OUT,
)
wrong(
    """
    far_error = (np.append(1, far_point) @ cluster_weights - 1) ** 2
    all_X, all_y = np.vstack([cluster_X, far_point]), np.append(cluster_y, 1)
    dragged_weights = fit_least_squares(all_X, all_y)
    dragged_mistakes = np.mean(predict(dragged_weights, cluster_X) != cluster_y)
    """,
    name="far-share",
    shows=SHARE_FOR_COUNT,
)
wrong(
    """
    far_error = (np.append(1, far_point) @ cluster_weights - 1) ** 2
    all_X, all_y = np.vstack([cluster_X, far_point]), np.append(cluster_y, 1)
    dragged_weights = fit_least_squares(all_X, all_y)
    dragged_mistakes = sum(predict(dragged_weights, cluster_X) == cluster_y)
    """,
    name="far-counts-right-ones",
    shows=RIGHT_ONES_COUNTED,
)
wrong(
    """
    far_error = (np.append(1, far_point) @ cluster_weights - 1) ** 2
    all_X, all_y = np.vstack([cluster_X, far_point]), np.append(cluster_y, 1)
    dragged_weights = fit_least_squares(all_X, all_y)
    dragged_mistakes = sum(predict(cluster_weights, cluster_X) != cluster_y)
    """,
    name="far-counts-with-old-weights",
    shows=WEIGHTS_FROM_BEFORE,
)
wrong(
    """
    far_score = predict(cluster_weights, np.array([far_point]))[0]
    far_error = (far_score - 1) ** 2
    all_X = np.vstack([cluster_X, far_point])
    all_y = np.append(cluster_y, 1)
    dragged_weights = fit_least_squares(all_X, all_y)
    dragged_mistakes = np.count_nonzero(predict(dragged_weights, cluster_X) != cluster_y)
    """,
    name="blind-far-class-for-score",
    shows=CLASS_FOR_SCORE,
)
