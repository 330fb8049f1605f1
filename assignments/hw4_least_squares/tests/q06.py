from otter.test_files import test_case

OK_FORMAT = False

name = 'q06'
points = 3


from checks import Answer, Mistake
import numpy as np

CLASSES_FOR_TARGETS = Mistake(
    "Used classes instead of targets",
    "It matches a calculation in which the controls (class 0) have a target of 0. Where should "
    "you use the targets?",
).named("classes-for-targets")
ENTRY_BY_ENTRY = Mistake(
    "Gave a matrix instead of a flat array",
    "It is a matrix, but it should have one number for each column of A. `*` and `/` work entry by "
    "entry, unlike `@` and `np.linalg.solve`.",
).named("entry-by-entry")
PRODUCT_REVERSED = Mistake(
    "Multiplied in the wrong order",
    "It has a row and a column for each point. Swap the two factors of the product.",
).named("product-reversed")
EQUATIONS_NOT_MET = Mistake(
    "The weights do not solve the equations",
    "Multiplying `left_side` by these weights does not give `right_side`. Solve the equations, "
    "and do not round or rescale the result.",
).named("equations-not-met")
ONES_MISSING = Mistake(
    "Left out the column of ones",
    "It has only three rows and columns, so the bias is missing. Use the array that has the column "
    "of ones.",
).named("ones-missing")
CORNER_IS_NOT_N = Mistake(
    "The top left entry is wrong",
    "Its top left entry should be the dot product of the column of ones with itself, which is the "
    "number of points. Compare your product with the formula, and do not scale or invert it.",
).named("corner-is-not-n")
FIRST_ENTRY_WRONG = Mistake(
    "The first entry is wrong",
    "Its first entry should be the dot product of the column of ones with the targets, which is "
    "their sum.",
).named("first-entry-wrong")
SECOND_ENTRY_WRONG = Mistake(
    "The entry for `x1` is wrong",
    "Its second entry should be the dot product of the column `x1` with the targets. Calculate "
    "that on paper, and compare.",
).named("second-entry-wrong")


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


@test_case(points=0, hidden=False)
def run_test_equations_hold(left_side, right_side, eight_weights):
    test_equations_hold(Answer(left_side=left_side), Answer(right_side=right_side), Answer(eight_weights=eight_weights))
