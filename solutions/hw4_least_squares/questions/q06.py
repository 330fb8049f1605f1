"""The normal equations."""

import numpy as np
from checks import Mistake, hidden, public, right, wrong
from mistakes import CLASSES_FOR_TARGETS, ENTRY_BY_ENTRY
from reference import RIGHT, follow

PRODUCT_REVERSED = Mistake(
    "Multiplied in the wrong order",
    "It has a row and a column for each point. Swap the two factors of the product.",
)
CORNER_IS_NOT_N = Mistake(
    "The top left entry is wrong",
    "Its top left entry is the dot product of the first column of `eight_A` with itself, so it "
    "should equal the number of points. Is the first column of `eight_A` all ones?",
)
EQUATIONS_NOT_MET = Mistake(
    "The weights do not solve the equations",
    "Multiplying `left_side` by these weights does not give `right_side`. Solve the equations, "
    "and do not round or rescale the result.",
)


@public
def test_sides(left_side, right_side):
    left_side.require(left_side.array().shape != (8, 8), PRODUCT_REVERSED)
    left_side.require(abs(left_side.array(4, 4)[0, 0] - 8) < 1e-6, CORNER_IS_NOT_N)
    right_side.require(abs(right_side.array(4)[0]) < 1e-6, CLASSES_FOR_TARGETS)


@public
def test_equations_hold(left_side, right_side, eight_weights):
    eight_weights.require(eight_weights.array().shape != (4, 4), ENTRY_BY_ENTRY)
    reached = left_side.array(4, 4).dot(eight_weights.array(4))
    wanted = right_side.array(4)
    eight_weights.require(np.allclose(reached, wanted, atol=1e-4), EQUATIONS_NOT_MET)


@hidden
def test_left_and_right(left_side, right_side, eight_A, eight_t):
    left_side.equals(RIGHT.left_side, follow=follow("left_side", eight_A=eight_A))
    right_side.equals(
        RIGHT.right_side, follow=follow("right_side", eight_A=eight_A, eight_t=eight_t)
    )


@hidden
def test_weights(eight_weights, left_side, right_side):
    eight_weights.equals(
        RIGHT.eight_weights,
        follow=follow("eight_weights", left_side=left_side, right_side=right_side),
    )


right(
    """
    left_side = eight_A.T @ eight_A
    right_side = eight_A.T @ eight_t
    eight_weights = np.linalg.inv(left_side) @ right_side
    """,
    name="equations-by-inverse",
)
right(
    """
    left_side = [[8, 12, 8, 8], [12, 32, 12, 9], [8, 12, 12, 9], [8, 9, 9, 12]]
    right_side = [0, 4, 0, 0]
    eight_weights = np.array([-21, 10, -2, 8]) / 29
    """,
    name="equations-on-paper",
)
wrong(
    """
    left_side = eight_A.T @ eight_A
    right_side = eight_A.T @ eight_y
    eight_weights = np.linalg.solve(left_side, right_side)
    """,
    name="equations-with-classes",
    shows=CLASSES_FOR_TARGETS,
)
wrong(
    """
    left_side = eight_A @ eight_A.T
    right_side = eight_A.T @ eight_t
    eight_weights = np.linalg.solve(left_side, right_side)
    """,
    name="equations-product-reversed",
    shows=PRODUCT_REVERSED,
)
wrong(
    """
    left_side = eight_A.T @ eight_A
    right_side = eight_A.T @ eight_t
    eight_weights = right_side / left_side
    """,
    name="equations-divided",
    shows=ENTRY_BY_ENTRY,
)
wrong(
    """
    left_side = eight_A.T @ eight_A
    right_side = eight_A.T @ eight_t
    eight_weights = [-21, 10, -2, 8]
    """,
    name="equations-times-29",
    shows=EQUATIONS_NOT_MET,
)
