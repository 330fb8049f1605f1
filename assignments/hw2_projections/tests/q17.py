from otter.test_files import test_case

OK_FORMAT = False

name = 'q17'
points = 3


from checks import Answer, Mistake
import numpy as np

DECIMALS_CUT_OFF = Mistake(
    "Lost the decimals",
    "The decimals were lost. `//` and rounding remove them, and so does an array of integers. If "
    "`X` holds integers, so does `X.copy()` or an array made like `X`. Use `np.zeros` to start an "
    "array instead.",
).named("decimals-cut-off")
MATRICES_DO_NOT_FIT = Mistake(
    "The shapes do not match",
    "The shapes of two matrices do not match. Write down the shape of each one. Is `B` on the "
    "left or on the right of `C`?",
).named("matrices-do-not-fit")
PERPENDICULARS_DROPPED = Mistake(
    "Gave dot products instead of coordinates",
    "It holds dot products with the basis vectors, which are coordinates only for perpendicular "
    "unit vectors. Multiply your result by `B`, and see whether you get `X`.",
).named("perpendiculars-dropped")
BASIS_AS_COLUMNS = Mistake(
    "Used the columns of `B` instead of its rows",
    "It treats the columns of `B` as the basis vectors, but they are its rows.",
).named("basis-as-columns")
WRONG_WAY_ROUND = Mistake(
    "Converted in the wrong direction",
    "It treats `X` as coordinates and builds points from them. The question asks for the reverse.",
).named("wrong-way-round")
STAR_FOR_PRODUCT = Mistake(
    "Combined two matrices entry by entry",
    "`*` and `/` work entry by entry, so they need matching shapes. The matrix product is `@`.",
).named("star-for-product")
ENTRIES_INVERTED = Mistake(
    "Inverted each entry",
    "It uses 1 divided by each entry of `B`, which is not the inverse of the matrix.",
).named("entries-inverted")
SCALAR_PROJECTIONS = Mistake(
    "Gave scalar projections instead of coordinates",
    "It holds the scalar projections on the basis vectors, which are coordinates only for "
    "perpendicular unit vectors. Multiply your result by `B`, and see whether you get `X`.",
).named("scalar-projections")


def test_examples(coordinates):
    X, B = np.array([[6, -1], [5, 5], [-1, 6]]), np.array([[4, 1], [2, 3]])
    raises = {
        "ValueError: core dimension": MATRICES_DO_NOT_FIT,
        "ValueError: not aligned": MATRICES_DO_NOT_FIT,
        "ValueError: operands could not be broadcast": STAR_FOR_PRODUCT,
    }
    dots = np.array([[23, 9], [25, 25], [2, 16]])
    result = coordinates.example(X, B, raises=raises, unchanged=True)
    expected, found = np.array([[2, -1], [0.5, 1.5], [-1.5, 2.5]]), result.array()
    # A 2 that was computed as 1.999... is cut to 1, so several results have this one cause.
    if found.shape == expected.shape and (found == found.round()).all():
        result.require(abs(found - expected).max() > 1, DECIMALS_CUT_OFF)
    result.equals(
        expected,
        mistakes={
            PERPENDICULARS_DROPPED: dots,
            SCALAR_PROJECTIONS: dots / np.sqrt([17, 13]),
            BASIS_AS_COLUMNS: [[1.9, -1.6], [1, 1], [-0.9, 2.6]],
            WRONG_WAY_ROUND: [[22, 3], [30, 20], [8, 17]],
            ENTRIES_INVERTED: [[1, 17 / 3], [3.75, 20 / 3], [2.75, 1]],
            "transposed": [[2, 0.5, -1.5], [-1, 1.5, 2.5]],
        },
    )
    X, B = np.array([[3.5, 5.5, 1.5]]), np.array([[2.0, 1, -1], [1, 3, 2], [-1, 2, 4]])
    coordinates.example(X, B, unchanged=True).equals([[0.5, 2, -0.5]])


@test_case(points=0, hidden=False)
def run_test_examples(coordinates):
    test_examples(Answer(coordinates=coordinates))
