"""Add a far point."""

import numpy as np
from checks import (
    Mistake,
    hidden,
    mutant,
    public,
    right,
    wrong,
)
from reference import FAR_POINT, RIGHT, clusters, with_their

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
SHARE_FOR_COUNT = Mistake(
    "Gave a proportion instead of a count", "It is a proportion. The question asks how many points."
)
CLASS_FOR_SCORE = Mistake(
    "Found no error for the far point",
    "It is 0, as if the score were equal to the target. Compute the score itself. `predict` gives "
    "a class, not a score.",
)
FAR_ERROR_TOO_SMALL = Mistake(
    "The squared residual is too small",
    "It is too small for a point so far away. Check that the score uses all three of "
    "`cluster_weights`, in order, and that you squared the residual.",
)
NOT_SQUARED = Mistake(
    "Did not square the residual", "It is the residual itself. The question asks for its square."
)
BIAS_LEFT_OUT = Mistake("Left out the bias", "The score of the far point leaves out the bias.")
WEIGHTS_MISMATCHED = Mistake(
    "Swapped the two coordinates",
    "Each feature weight multiplies the other coordinate of the far point.",
)
TARGET_OF_CLASS_0 = Mistake(
    "Used the target of class 0", "It uses a target of -1, but the far point is in class 1."
)
SCORED_AFTER_DRAGGING = Mistake(
    "Used `dragged_weights`",
    "It uses `dragged_weights`. The question asks about `cluster_weights`, the fit without the far "
    "point.",
)
CLASSES_OUT_OF_STEP = Mistake(
    "The classes do not match the rows",
    "They fit rows and classes that are out of step. Add the far point and its class at the same "
    "end.",
)
TARGETS_FOR_CLASSES = Mistake(
    "Gave targets instead of classes",
    "They fit targets of -3 and +1, so the classes were converted twice. `fit_least_squares` takes "
    "classes, which are 0 and 1.",
)
CLUSTER_CHANGED = Mistake(
    "Changed the original points",
    "It no longer holds the original 40 points. Give the 41 points new names, and run the notebook "
    "again from the top.",
)
WEIGHTS_FROM_BEFORE = Mistake(
    "Found no misclassified points",
    "It is 0, as it was before the far point was added. Check that you predict with "
    "`dragged_weights`, and count every prediction that differs from `cluster_y`.",
)
RIGHT_ONES_COUNTED = Mistake(
    "The count is too high",
    "That is at least half of the points. Count those whose prediction differs from their class, "
    "which is 0 or 1.",
)
ONE_CLASS_COUNTED = Mistake(
    "The count is that of only one class",
    "It equals the number of mistakes in only one of the classes. Count the mistakes in both.",
)


def check_cluster(cluster_X, cluster_y):
    for answer in (cluster_X, cluster_y):
        answer.require(answer.array().shape[:1] == (40,), CLUSTER_CHANGED)


@public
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


@public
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


@hidden
def test_far_error(far_error, fit_least_squares):
    own = with_their(fit_least_squares=fit_least_squares)
    far_error.equals(RIGHT.far_error, also=[lambda: own().far_error])


def check_dragged_weights(dragged_weights, own):
    X, y = clusters()
    dragged_weights.equals(
        RIGHT.dragged_weights,
        also=[lambda: own().dragged_weights],
        mistakes={
            FAR_POINT_IN_WRONG_CLASS: lambda: RIGHT.weights_with_far_point(0),
            TARGETS_FOR_CLASSES: lambda: 2 * RIGHT.dragged_weights - [1, 0, 0],
            CLASSES_OUT_OF_STEP: lambda: RIGHT.fit_least_squares(
                np.vstack([FAR_POINT, X]), np.append(y, 1)
            ),
        },
    )


@hidden
def test_weights(dragged_weights, fit_least_squares, cluster_X, cluster_y):
    check_cluster(cluster_X, cluster_y)
    check_dragged_weights(dragged_weights, with_their(fit_least_squares=fit_least_squares))


@hidden
def test_count(dragged_mistakes, dragged_weights, fit_least_squares):
    # A small count is easy to guess, so it needs the weights behind it.
    check_dragged_weights(dragged_weights, with_their(fit_least_squares=fit_least_squares))
    X, y = clusters()
    is_wrong = RIGHT.predict(dragged_weights.array(3), X) != y
    count = dragged_mistakes.number()
    is_of_one_class = count in (is_wrong[y == 0].sum(), is_wrong[y == 1].sum())
    dragged_mistakes.equals(
        is_wrong.sum(), mistakes={ONE_CLASS_COUNTED: count} if is_of_one_class else {}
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
    shows=NOT_SQUARED,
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
wrong(
    """
    all_X, all_y = np.vstack([cluster_X, far_point]), np.append(cluster_y, 1)
    dragged_weights = fit_least_squares(all_X, all_y)
    far_error = (far_point @ cluster_weights[1:] - 1) ** 2
    dragged_mistakes = sum(predict(dragged_weights, cluster_X) != cluster_y)
    """,
    name="far-score-without-bias",
    shows=BIAS_LEFT_OUT,
)
wrong(
    """
    all_X, all_y = np.vstack([cluster_X, far_point]), np.append(cluster_y, 1)
    dragged_weights = fit_least_squares(all_X, all_y)
    far_error = (np.append(1, far_point) @ cluster_weights + 1) ** 2
    dragged_mistakes = sum(predict(dragged_weights, cluster_X) != cluster_y)
    """,
    name="far-target-minus-one",
    shows=TARGET_OF_CLASS_0,
)
wrong(
    """
    all_X, all_y = np.vstack([cluster_X, far_point]), np.append(cluster_y, 1)
    dragged_weights = fit_least_squares(all_X, all_y)
    far_error = (np.append(1, far_point) @ dragged_weights - 1) ** 2
    dragged_mistakes = sum(predict(dragged_weights, cluster_X) != cluster_y)
    """,
    name="far-error-with-dragged-weights",
    shows=SCORED_AFTER_DRAGGING,
)
wrong(
    """
    all_X, all_y = np.vstack([far_point, cluster_X]), np.append(cluster_y, 1)
    dragged_weights = fit_least_squares(all_X, all_y)
    far_error = (np.append(1, far_point) @ cluster_weights - 1) ** 2
    dragged_mistakes = sum(predict(dragged_weights, cluster_X) != cluster_y)
    """,
    name="far-point-first-and-its-class-last",
    shows=CLASSES_OUT_OF_STEP,
)
wrong(
    """
    far_error = (np.append(1, far_point) @ cluster_weights - 1) ** 2
    cluster_X, cluster_y = np.vstack([cluster_X, far_point]), np.append(cluster_y, 1)
    dragged_weights = fit_least_squares(cluster_X, cluster_y)
    dragged_mistakes = sum(predict(dragged_weights, cluster_X) != cluster_y)
    """,
    name="far-point-added-to-the-cluster",
    shows=CLUSTER_CHANGED,
)
wrong(
    """
    all_X, all_y = np.vstack([cluster_X, far_point]), np.append(cluster_y, 1)
    dragged_weights = fit_least_squares(all_X, all_y)
    far_error = (np.append(1, far_point[::-1]) @ cluster_weights - 1) ** 2
    dragged_mistakes = sum(predict(dragged_weights, cluster_X) != cluster_y)
    """,
    name="far-score-coordinates-swapped",
    shows=WEIGHTS_MISMATCHED,
)
wrong(
    """
    all_X, all_y = np.vstack([cluster_X, far_point]), np.append(to_targets(cluster_y), 1)
    dragged_weights = fit_least_squares(all_X, all_y)
    far_error = (np.append(1, far_point) @ cluster_weights - 1) ** 2
    dragged_mistakes = sum(predict(dragged_weights, cluster_X) != cluster_y)
    """,
    name="far-fit-given-targets",
    shows=TARGETS_FOR_CLASSES,
)
wrong(
    """
    all_X, all_y = np.vstack([cluster_X, far_point]), np.append(cluster_y, 1)
    dragged_weights = fit_least_squares(all_X, all_y)
    far_error = (np.append(1, far_point) @ cluster_weights - 1) ** 2
    dragged_mistakes = sum(predict(dragged_weights, cluster_X) > cluster_y)
    """,
    name="far-counts-one-kind-of-error",
    shows=ONE_CLASS_COUNTED,
)

mutant("far_error = far_score + 1 ** 2", shows=TARGET_OF_CLASS_0)
mutant("all_y = np.append cluster_y, 0", shows=FAR_POINT_IN_WRONG_CLASS)
mutant(
    "dragged_mistakes = np.count_nonzero predict dragged_weights, cluster_X == cluster_y",
    shows=RIGHT_ONES_COUNTED,
)
mutant("far_error = far_score - 0 ** 2", shows=TARGET_NOT_SUBTRACTED)
