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
    "The weights are a matrix",
    "It is a matrix, but it should have one weight for each column. `*` and `/` work entry by "
    "entry. Use `@` or `np.linalg.solve`.",
).named("entry-by-entry")
PRODUCT_REVERSED = Mistake(
    "Multiplied in the wrong order",
    "It has a row and a column for each point. Swap the two factors of the product.",
).named("product-reversed")
CORNER_IS_NOT_N = Mistake(
    "The top left entry is wrong",
    "Its top left entry is the dot product of the first column of `eight_A` with itself, so it "
    "should equal the number of points. Is the first column of `eight_A` all ones?",
).named("corner-is-not-n")
EQUATIONS_NOT_MET = Mistake(
    "The weights do not solve the equations",
    "Multiplying `left_side` by these weights does not give `right_side`. Solve the equations, "
    "and do not round or rescale the result.",
).named("equations-not-met")


def test_sides(left_side, right_side):
    left_side.require(left_side.array().shape != (8, 8), PRODUCT_REVERSED)
    left_side.require(abs(left_side.array(4, 4)[0, 0] - 8) < 1e-6, CORNER_IS_NOT_N)
    right_side.require(abs(right_side.array(4)[0]) < 1e-6, CLASSES_FOR_TARGETS)


def test_equations_hold(left_side, right_side, eight_weights):
    eight_weights.require(eight_weights.array().shape != (4, 4), ENTRY_BY_ENTRY)
    reached = left_side.array(4, 4).dot(eight_weights.array(4))
    wanted = right_side.array(4)
    eight_weights.require(np.allclose(reached, wanted, atol=1e-4), EQUATIONS_NOT_MET)


@test_case(points=0, hidden=False)
def run_test_sides(left_side, right_side):
    test_sides(Answer(left_side=left_side), Answer(right_side=right_side))


@test_case(points=0, hidden=False)
def run_test_equations_hold(left_side, right_side, eight_weights):
    test_equations_hold(Answer(left_side=left_side), Answer(right_side=right_side), Answer(eight_weights=eight_weights))
