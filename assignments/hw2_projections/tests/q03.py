from otter.test_files import test_case

OK_FORMAT = False

name = 'q03'
points = 2


from checks import Answer, Mistake
import numpy as np

DECIMALS_CUT_OFF = Mistake(
    "Lost the decimals",
    "The decimals were lost. `//` and rounding remove them, and so does an array of integers. If "
    "`X` holds integers, so does `X.copy()` or an array made like `X`. Use `np.zeros` to start an "
    "array instead.",
).named("decimals-cut-off")
SIGN_DROPPED = Mistake(
    "Lost the negative sign",
    "A point whose foot is behind the origin was treated as if it were ahead. Keep the sign of "
    "the scalar projection.",
).named("sign-dropped")
SHAPES_DO_NOT_FIT = Mistake(
    "Combined arrays whose shapes do not match",
    "`*`, `/` and the like pair matching entries, so they cannot combine one number for each row "
    "with one number for each column. Each row needs its own multiple of a whole vector.",
).named("shapes-do-not-fit")
NOT_A_UNIT_VECTOR = Mistake(
    "The feet are too far from the origin",
    "The projections are on the correct line, but too far from the origin. Both the scalar "
    "projection and the unit vector need a division by the length of `v`.",
).named("not-a-unit-vector")
LEFTOVER_RETURNED = Mistake(
    "Returned the perpendicular part",
    "It is the part of each point that is perpendicular to `v`. Return the part along `v`.",
).named("leftover-returned")
DOT_PRODUCT_DOES_NOT_FIT = Mistake(
    "A dot product of arrays whose shapes do not match",
    "A dot product needs matching sizes, and it adds its products together. Here each row needs "
    "its own multiple of a whole vector, as `np.outer` gives.",
).named("dot-product-does-not-fit")
DIVIDED_TOO_OFTEN = Mistake(
    "The feet are too near the origin",
    "The projections are on the correct line, but too near the origin. The length of `v` was "
    "divided out once too often.",
).named("divided-too-often")
ALONG_DIRECTION = Mistake(
    "The feet are on the line of `direction`",
    "Its points lie on the line of `direction`, the vector of q01. Use the argument `v` in every "
    "step.",
).named("along-direction")
ENTRIES_MULTIPLIED = Mistake(
    "Multiplied each point by the unit vector",
    "It multiplies each entry of a point by the matching entry of the unit vector. Multiply the "
    "whole unit vector by one number, the scalar projection.",
).named("entries-multiplied")


def test_examples(vector_projection):
    X, v = np.array([[2, 5], [12, -5], [-7, -8]]), np.array([3, 4])
    raises = {
        "ValueError: operands could not be broadcast": SHAPES_DO_NOT_FIT,
        "ValueError: matmul": DOT_PRODUCT_DOES_NOT_FIT,
        "ValueError: not aligned": DOT_PRODUCT_DOES_NOT_FIT,
    }
    feet = np.array([[3.12, 4.16], [1.92, 2.56], [-6.36, -8.48]])
    result = vector_projection.example(X, v, raises=raises, unchanged=True)
    result.avoids({NOT_A_UNIT_VECTOR: 25 * feet})
    result.equals(
        feet,
        mistakes={
            NOT_A_UNIT_VECTOR: 5 * feet,
            DIVIDED_TOO_OFTEN: feet / 5,
            LEFTOVER_RETURNED: X - feet,
            DECIMALS_CUT_OFF: feet.astype(int),
            ALONG_DIRECTION: feet[:, ::-1],
            ENTRIES_MULTIPLIED: X * [0.6, 0.8],
            SIGN_DROPPED: abs(feet),
            "transposed": feet.T,
        },
    )
    X, v = np.array([[3.5, 2, 3], [-2, 3, 7]]), np.array([2.0, -3, 6])
    feet = np.array([[38, -57, 114], [58, -87, 174]]) / 49
    vector_projection.example(X, v, unchanged=True).equals(feet)


@test_case(points=0, hidden=False)
def run_test_examples(vector_projection):
    test_examples(Answer(vector_projection=vector_projection))
