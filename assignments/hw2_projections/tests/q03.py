from otter.test_files import test_case

OK_FORMAT = False

name = 'q03'
points = 2


from checks import Answer, Mistake
import numpy as np

SHAPES_DO_NOT_FIT = Mistake(
    "The shapes do not match",
    "`*` multiplies matching entries, so it cannot combine one number for each row with one "
    "number for each column. Each row needs its own multiple of a whole vector.",
).named("shapes-do-not-fit")
NOT_A_UNIT_VECTOR = Mistake(
    "Did not use a unit vector",
    "The projections are on the correct line, but too far from the origin. How long is the vector "
    "that you multiply?",
).named("not-a-unit-vector")
LEFTOVER_RETURNED = Mistake(
    "Returned the perpendicular part",
    "It is the part of each point that is perpendicular to `v`. Return the part along `v`.",
).named("leftover-returned")
DECIMALS_CUT_OFF = Mistake(
    "Lost the decimals",
    "The decimals were lost. If `X` holds integers, an array made like `X` can hold only "
    "integers. Start from `np.zeros(X.shape)` instead.",
).named("decimals-cut-off")


def test_example(vector_projection):
    X, v = np.array([[3, 4], [5, 0], [0, -10]]), np.array([3, 4])
    vector_projection.example(X, v, raises={"ValueError": SHAPES_DO_NOT_FIT}).equals(
        [[3, 4], [1.8, 2.4], [-4.8, -6.4]],
        mistakes={
            NOT_A_UNIT_VECTOR: [[15, 20], [9, 12], [-24, -32]],
            LEFTOVER_RETURNED: [[0, 0], [3.2, -2.4], [4.8, -3.6]],
            DECIMALS_CUT_OFF: [[3, 4], [1, 2], [-4, -6]],
            "transposed": [[3, 1.8, -4.8], [4, 2.4, -6.4]],
        },
    )


@test_case(points=0, hidden=False)
def run_test_example(vector_projection):
    test_example(Answer(vector_projection=vector_projection))
