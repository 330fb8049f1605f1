"""Find the error."""

import numpy as np
from checks import Mistake, hidden, public, right, wrong
from mistakes import COUNTED_FROM_ZERO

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


@public
def test_weights_fit_the_first_five(listed_w, odd_point, X_8):
    thresholds = X_8.array(8, 3)[:5] @ listed_w.array(3) - [-0.1, 1.5, -0.7, -3.5, 2.1]
    listed_w.require(np.ptp(thresholds) < 1e-4, WEIGHTS_DO_NOT_FIT)
    odd_point.choices(8)


@hidden
def test_weights(listed_w):
    listed_w.equals([1.4, 0.6, -0.8])


@hidden
def test_odd_point(odd_point):
    wrong_side = dict.fromkeys([2, 7, 8], MISCLASSIFIED_FOR_MISCALCULATED)
    odd_point.picks(6, 8, {5: COUNTED_FROM_ZERO, **wrong_side})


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
    listed_w = 2 * w_8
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
    shows=WEIGHTS_DO_NOT_FIT,
)
