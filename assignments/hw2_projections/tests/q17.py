from otter.test_files import test_case

OK_FORMAT = False

name = 'q17'
points = 3


from checks import Answer, Mistake
import numpy as np

MATRICES_DO_NOT_FIT = Mistake(
    "The shapes do not match",
    "The shapes do not match. Write down the shape of each matrix in your product. Is `B` on the "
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


def test_example(coordinates):
    X, B = np.array([[5, 1], [3, 3], [0, -2]]), np.array([[2, 0], [1, 1]])
    coordinates.example(X, B, raises={"ValueError": MATRICES_DO_NOT_FIT}).equals(
        [[2, 1], [0, 3], [1, -2]],
        mistakes={
            PERPENDICULARS_DROPPED: [[10, 6], [6, 6], [0, -2]],
            BASIS_AS_COLUMNS: [[2.5, -1.5], [1.5, 1.5], [0, -2]],
            WRONG_WAY_ROUND: [[11, 1], [9, 3], [-2, -2]],
            "transposed": [[2, 0, 1], [1, 3, -2]],
        },
    )


@test_case(points=0, hidden=False)
def run_test_example(coordinates):
    test_example(Answer(coordinates=coordinates))
