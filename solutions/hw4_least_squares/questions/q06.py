"""The normal equations."""

import numpy as np
from checks import (
    Mistake,
    hidden,
    public,
    right,
    wrong,
)
from mistakes import CLASSES_FOR_TARGETS, ENTRY_BY_ENTRY
from reference import RIGHT

PRODUCT_REVERSED = Mistake(
    "Multiplied in the wrong order",
    "It has a row and a column for each point. Swap the two factors of the product.",
)
EQUATIONS_NOT_MET = Mistake(
    "The weights do not solve the equations",
    "Multiplying `left_side` by these weights does not give `right_side`. Solve the equations, "
    "and do not round or rescale the result.",
)
ONES_MISSING = Mistake(
    "Left out the column of ones",
    "It has only three rows and columns, so the bias is missing. Use the array that has the column "
    "of ones.",
)
CORNER_IS_NOT_N = Mistake(
    "The top left entry is wrong",
    "Its top left entry should be the dot product of the column of ones with itself, which is the "
    "number of points. Compare your product with the formula, and do not scale or invert it.",
)
FIRST_ENTRY_WRONG = Mistake(
    "The first entry is wrong",
    "Its first entry should be the dot product of the column of ones with the targets, which is "
    "their sum.",
)
SECOND_ENTRY_WRONG = Mistake(
    "The entry for `x1` is wrong",
    "Its second entry should be the dot product of the column `x1` with the targets. Calculate "
    "that on paper, and compare.",
)


@public
def test_equations_hold(left_side, right_side, eight_weights):
    left_side.require(left_side.array().shape != (8, 8), PRODUCT_REVERSED)
    left_side.require(left_side.array().shape != (3, 3), ONES_MISSING)
    left = left_side.array(4, 4)
    left_side.require(abs(left[0, 0] - 8) < 1e-5, CORNER_IS_NOT_N)
    wanted = right_side.array(4)
    right_side.require(not np.allclose(wanted[:2], [4, 8]), CLASSES_FOR_TARGETS)
    right_side.require(abs(wanted[0]) < 1e-5, FIRST_ENTRY_WRONG)
    right_side.require(abs(wanted[1] - 4) < 1e-5, SECOND_ENTRY_WRONG)
    eight_weights.require(eight_weights.array().shape != (4, 4), ENTRY_BY_ENTRY)
    reached = left.dot(eight_weights.array(4))
    eight_weights.label = "`eight_weights`, or one side of the equations,"
    eight_weights.require(np.allclose(reached, wanted, atol=1e-4), EQUATIONS_NOT_MET)


@hidden
def test_left_and_right(left_side, right_side):
    left_side.equals(RIGHT.left_side)
    right_side.equals(RIGHT.right_side)


@hidden
def test_weights(eight_weights):
    eight_weights.equals(RIGHT.eight_weights)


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
    shows=[PRODUCT_REVERSED, "wrong-shape", "raised-error"],
)
wrong(
    """
    left_side = eight_A.T @ eight_A
    right_side = eight_A.T @ eight_t
    eight_weights = right_side / left_side
    """,
    name="equations-divided",
    shows=[ENTRY_BY_ENTRY, "wrong-shape"],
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
wrong(
    """
    left_side = eight_X.T @ eight_X
    right_side = eight_X.T @ eight_t
    eight_weights = np.linalg.solve(left_side, right_side)
    """,
    name="equations-without-ones",
    shows=[ONES_MISSING, "wrong-shape"],
)
wrong(
    """
    left_side = 2 * eight_A.T @ eight_A
    right_side = 2 * eight_A.T @ eight_t
    eight_weights = np.linalg.solve(left_side, right_side)
    """,
    name="equations-doubled",
    shows=CORNER_IS_NOT_N,
)
wrong(
    """
    left_side = eight_A.T @ eight_A
    right_side = 2 * eight_A.T @ eight_t
    eight_weights = np.linalg.solve(left_side, right_side)
    """,
    name="equations-right-side-doubled",
    shows=SECOND_ENTRY_WRONG,
)
wrong(
    """
    left_side = eight_A.T @ eight_A
    right_side = eight_A.T @ eight_t
    eight_weights = np.linalg.solve(left_side, right_side).round(2)
    """,
    name="equations-rounded",
    shows=[EQUATIONS_NOT_MET, "rounded"],
)
wrong(
    """
    left_side = np.eye(4)
    right_side = eight_weights = np.array([1, 0, 0, 0])
    """,
    name="equations-invented",
    shows=CORNER_IS_NOT_N,
)
