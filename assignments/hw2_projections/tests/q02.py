from otter.test_files import test_case

OK_FORMAT = False

name = 'q02'
points = 2


from checks import Answer, Mistake, same_direction
import numpy as np

DECIMALS_CUT_OFF = Mistake(
    "Lost the decimals",
    "The decimals were lost. `//` and rounding remove them, and so does an array of integers. If "
    "`X` holds integers, so does `X.copy()` or an array made like `X`. Use `np.zeros` to start an "
    "array instead.",
).named("decimals-cut-off")
DIVIDED_BY_SQUARED_LENGTH = Mistake(
    "Divided by the squared length",
    "It counts how many copies of the vector fit into the shadow. The question asks for the "
    "shadow's own length.",
).named("divided-by-squared-length")
ENTRIES_ADDED = Mistake(
    "Used the sum of the entries as the length",
    "It uses the sum of the vector's entries as its length. That is the distance along two sides "
    "of the triangle, but the arrow is the third side.",
).named("entries-added")
LENGTH_IGNORED = Mistake(
    "Did not divide by the length",
    "It would double if the vector doubled, but the shadows would stay where they are.",
).named("length-ignored")
PRODUCTS_NOT_ADDED = Mistake(
    "Did not add the products",
    "It holds the separate products. What does a dot product do with them next?",
).named("products-not-added")
SIGN_DROPPED = Mistake(
    "Lost the negative sign",
    "A point whose foot is behind the origin was treated as if it were ahead. Keep the sign of "
    "the scalar projection.",
).named("sign-dropped")
USED_DIRECTION = Mistake(
    "Projected on `direction`",
    "It uses `direction`, the vector of q01, instead of the vector that it should project on.",
).named("used-direction")
DIVIDED_BY_ROW_LENGTH = Mistake(
    "Divided by the length of each point",
    "It divides by the length of each point. Which vector's length should not affect the result?",
).named("divided-by-row-length")
TWO_FEATURES_ONLY = Mistake(
    "Used only two columns",
    "It uses only the first two columns. Make it work for any number of columns.",
).named("two-features-only")
DIVIDED_BY_ANOTHER_NUMBER = Mistake(
    "Every value is off by the same factor",
    "Every value is too large or too small by the same factor. Divide by the length of the "
    "argument `v`, computed from all its entries.",
).named("divided-by-another-number")
COSINES = Mistake(
    "Divided by both lengths",
    "It holds the cosines of the angles, which do not depend on how far away each point is. "
    "Divide by only one of the two lengths.",
).named("cosines")


def test_examples(scalar_projection):
    X, v = np.array([[2, 5], [12, -5], [-6, -8]]), np.array([3, 4])
    result = scalar_projection.example(X, v, unchanged=True)
    dots = np.array([26, 16, -50])
    result.avoids(
        {
            LENGTH_IGNORED: dots,
            DIVIDED_BY_SQUARED_LENGTH: dots / 25,
            DIVIDED_BY_ROW_LENGTH: dots / [29**0.5, 13, 10],
            COSINES: dots / [29**0.5, 13, 10] / 5,
            ENTRIES_ADDED: dots / 7,
            SIGN_DROPPED: [5.2, 3.2, 10],
            DECIMALS_CUT_OFF: [5, 3, -10],
            USED_DIRECTION: [4.6, 6.6, -9.6],
            PRODUCTS_NOT_ADDED: [[1.2, 4], [7.2, -4], [-3.6, -6.4]],
        }
    )
    check_values(result, [5.2, 3.2, -10])
    X, v = np.array([[3.5, 2, 3], [-2, 3, 7]]), np.array([2.0, -3, 6])
    result = scalar_projection.example(X, v, unchanged=True)
    result.avoids({TWO_FEATURES_ONLY: [1 / 13**0.5, -(13**0.5)]})
    check_values(result, [19 / 7, 29 / 7])


def check_values(result, expected):
    found = result.array(len(expected))
    if not np.allclose(found, expected, rtol=1e-4):
        result.require(not same_direction(found, expected), DIVIDED_BY_ANOTHER_NUMBER)
    result.equals(expected)


@test_case(points=0, hidden=False)
def run_test_examples(scalar_projection):
    test_examples(Answer(scalar_projection=scalar_projection))
