"""A far point, right and wrong."""

import numpy as np
import reference
from checks import Mistake, hidden, mutant, public, right, wrong
from mistakes import CLOSE

FAR_POINT_LEFT_OUT = Mistake(
    "Left out the far point", "They are the weights of the first 40 rows. Fit to all 41."
)
SAME_WEIGHTS_TWICE = Mistake(
    "Gave the same weights twice",
    "It equals `far_weights`. The two fits should differ in the class of the far point.",
)
OTHER_CLASS = Mistake(
    "Gave the far point the other class",
    "These weights fit the far point in the other class. Check which fit has the typo.",
)
CLASS_AT_THE_START = Mistake(
    "Put the far point's class first",
    "They fit rows and classes that are out of step. The far point is the last row.",
)
OTHER_WALK = Mistake(
    "Not the weights after these steps",
    "They are not what `descend` gives for these 41 rows. Check the classes, the step size and the "
    "number of steps, and the order of the arguments.",
)


@public
def test_form(far_weights, typo_weights):
    weights = far_weights.array(3)
    typo_weights.array(3)
    typo_weights.avoids({SAME_WEIGHTS_TWICE: weights})
    far_weights.require(1.5 < weights[1] < 3.5, OTHER_WALK)
    typo_weights.require(-1.5 < typo_weights.array(3)[2] < -0.5, OTHER_WALK)


def check_weights(answer, its_class):
    rows, y = reference.far_rows()
    answer.equals(
        reference.far_weights(its_class),
        mistakes={
            FAR_POINT_LEFT_OUT: lambda: reference.descend(rows[:40], y, 1, 30),
            OTHER_CLASS: lambda: reference.far_weights(1 - its_class),
            CLASS_AT_THE_START: lambda: reference.descend(rows, np.append(its_class, y), 1, 30),
        },
        **CLOSE,
    )


@hidden
def test_far_point_in_class_1(far_weights):
    check_weights(far_weights, 1)


@hidden
def test_far_point_in_class_0(typo_weights):
    check_weights(typo_weights, 0)


right(
    """
    all_y = np.array(list(cluster_y) + [1])
    far_weights = descend(far_A, all_y, step_size=1.0, steps=30)
    all_y[40] = 0
    typo_weights = list(descend(far_A, all_y, step_size=1.0, steps=30))
    """,
    name="far-class-changed-in-place",
)
wrong(
    """
    far_weights = descend(far_A[:40], cluster_y, 1, 30)
    typo_weights = descend(far_A, np.append(cluster_y, 0), 1, 30)
    """,
    name="far-point-left-out",
    shows=FAR_POINT_LEFT_OUT,
)
wrong(
    """
    far_weights = descend(far_A, np.append(cluster_y, 1), 1, 30)
    typo_weights = descend(far_A, np.append(cluster_y, 1), 1, 30)
    """,
    name="far-typo-not-made",
    shows=[SAME_WEIGHTS_TWICE, OTHER_CLASS],
)
wrong(
    """
    far_weights = descend(far_A, np.append(cluster_y, 0), 1, 30)
    typo_weights = descend(far_A, np.append(cluster_y, 1), 1, 30)
    """,
    name="far-fits-swapped",
    shows=[OTHER_WALK, OTHER_CLASS],
)
wrong(
    """
    far_weights = descend(far_A, np.append(1, cluster_y), 1, 30)
    typo_weights = descend(far_A, np.append(cluster_y, 0), 1, 30)
    """,
    name="far-class-first",
    shows=CLASS_AT_THE_START,
)
wrong(
    """
    far_weights = descend(far_A, np.append(cluster_y, 1), 30, 1)
    typo_weights = descend(far_A, np.append(cluster_y, 0), 1, 30)
    """,
    name="far-arguments-swapped",
    shows=OTHER_WALK,
)
wrong(
    """
    far_weights = descend(far_A, np.append(cluster_y, 1), 1, 30)
    typo_weights = descend(far_A, np.append(cluster_y, -1), 1, 30)
    """,
    name="far-typo-as-a-target",
    shows=OTHER_WALK,
)

mutant(
    "far_weights = descend far_A, np.append cluster_y, 0 , 1, 30",
    shows=[SAME_WEIGHTS_TWICE, OTHER_CLASS],
)
mutant("far_weights = descend far_A, np.append cluster_y, 1 , 0, 30", shows=OTHER_WALK)
mutant("typo_weights = descend far_A, np.append cluster_y, 0 , 0, 30", shows=OTHER_WALK)
mutant(
    "typo_weights = descend far_A, np.append cluster_y, 1 , 1, 30",
    shows=[SAME_WEIGHTS_TWICE, OTHER_CLASS],
)
