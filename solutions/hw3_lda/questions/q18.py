"""Find the error."""

import itertools

import numpy as np
from checks import (
    Mistake,
    hidden,
    mutant,
    public,
    right,
    same_direction,
    wrong,
)

WEIGHTS_DO_NOT_FIT = Mistake(
    "The weights do not match the listed values",
    "No single c turns these weights into the first five listed values. Find the weights of B and "
    "A from pairs of points that differ in one feature. Then find the weight of C.",
)
MISCLASSIFIED_FOR_MISCALCULATED = Mistake(
    "Chose a misclassified point",
    "That value puts its point on the wrong side, but it is calculated correctly from the listed "
    "weights. Calculate each of the last three values yourself, and compare.",
)
SIGN_CHANGED = Mistake(
    "A weight has another sign than the one listed",
    "The sizes fit the listed values, but the signs do not. Give the weights that the solution "
    "used, including the wrong sign.",
)
WEIGHTS_IN_ANOTHER_ORDER = Mistake(
    "Gave the weights in another order",
    "These numbers fit the listed values in another order. Give them in the order A, B, C.",
)
WEIGHTS_RESCALED = Mistake(
    "Rescaled the weights",
    "They are a multiple of the weights that fit the listed values. Find their size from the "
    "differences between those values.",
)
NOT_AMONG_THE_LAST_THREE = Mistake(
    "Chose one of the first five points",
    "The value that does not fit is one of the last three. Give its `Point` number, which starts "
    "at 1, not its position in an array.",
)


@public
def test_weights_fit_the_first_five(listed_w, odd_point, X_8):
    steps, rises = np.diff(X_8.array(8, 3)[:5], axis=0), np.diff([-0.1, 1.5, -0.7, -3.5, 2.1])

    def any_fits(*choices):
        return any(np.allclose(steps @ weights, rises, atol=1e-4) for weights in choices)

    w = listed_w.array(3)
    if not any_fits(w):
        listed_w.require(
            not any_fits(*w * list(itertools.product([1, -1], repeat=3))), SIGN_CHANGED
        )
        listed_w.require(not any_fits(*itertools.permutations(w)), WEIGHTS_IN_ANOTHER_ORDER)
        listed_w.require(not same_direction(steps @ w, rises), WEIGHTS_RESCALED)
        listed_w.fail(WEIGHTS_DO_NOT_FIT)
    odd_point.whole_number(1, 8)


@hidden
def test_weights(listed_w):
    listed_w.equals([1.4, 0.6, -0.8])


@hidden
def test_odd_point(odd_point):
    point = odd_point.whole_number(1, 8)
    odd_point.require(point > 5, NOT_AMONG_THE_LAST_THREE)
    odd_point.require(point == 6, MISCLASSIFIED_FOR_MISCALCULATED)


right(
    """
    values = np.array([-0.1, 1.5, -0.7, -3.5, 2.1])
    listed_w = np.linalg.lstsq(X_8[1:5] - X_8[0], values[1:] - values[0])[0]
    odd_point = 6
    """,
    name="listed-weights-by-solving",
)
wrong(
    """
    listed_w = w_8
    odd_point = 6
    """,
    name="listed-weights-assumed-a-multiple",
    shows=WEIGHTS_DO_NOT_FIT,
)
wrong(
    """
    listed_w = [1.4, 0.6, -0.8]
    odd_point = 8
    """,
    name="odd-point-by-its-sign",
    shows=MISCLASSIFIED_FOR_MISCALCULATED,
)
wrong(
    """
    listed_w = np.array([1.4, 0.6, 0.8])
    odd_point = 6
    """,
    name="blind-listed-sign-put-right",
    shows=SIGN_CHANGED,
)
wrong(
    """
    listed_w = [1.4, 0.6, -0.8]
    odd_point = 2
    """,
    name="odd-point-among-the-first-five",
    shows=NOT_AMONG_THE_LAST_THREE,
)
wrong(
    """
    listed_w = [0.6, 1.4, -0.8]
    odd_point = 6
    """,
    name="listed-weights-as-found",
    shows=WEIGHTS_IN_ANOTHER_ORDER,
)
wrong(
    """
    listed_w = [0.7, 0.3, -0.4]
    odd_point = 6
    """,
    name="listed-weights-halved",
    shows=WEIGHTS_RESCALED,
)

mutant("odd_point = 7", shows=MISCLASSIFIED_FOR_MISCALCULATED)
mutant("listed_w = np.array [1.4, 0.6, 0.8]", shows=SIGN_CHANGED)
