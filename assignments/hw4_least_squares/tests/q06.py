from otter.test_files import test_case

OK_FORMAT = False

name = "q06"
points = 3

@test_case(points=0, hidden=False)
def test_sides(left_side, right_side):
    from checks import Answer

    left, right = Answer(left_side=left_side), Answer(right_side=right_side)
    left.require(left.array().shape != (8, 8), "product-reversed")
    left.require(abs(left.array(4, 4)[0, 0] - 8) < 1e-6, "corner-is-not-n")
    right.require(abs(right.array(4)[0]) < 1e-6, "classes-for-targets")

@test_case(points=0, hidden=False)
def test_equations_hold(left_side, right_side, eight_weights):
    import numpy as np
    from checks import Answer

    answer = Answer(eight_weights=eight_weights)
    answer.require(answer.array().shape != (4, 4), "entry-by-entry")
    reached = Answer(left_side=left_side).array(4, 4).dot(answer.array(4))
    wanted = Answer(right_side=right_side).array(4)
    answer.require(np.allclose(reached, wanted, atol=1e-4), "equations-not-met")

