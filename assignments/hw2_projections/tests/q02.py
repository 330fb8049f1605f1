from otter.test_files import test_case

OK_FORMAT = False

name = 'q02'
points = 2


from checks import Answer, Mistake
import numpy as np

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
DIVIDED_BY_ROW_LENGTH = Mistake(
    "Divided by the length of each point",
    "It divides by the length of each point. Which vector's length should not affect the result?",
).named("divided-by-row-length")
SIGN_DROPPED = Mistake(
    "Lost the negative sign",
    "A point whose foot is behind the origin got a positive value. Keep the sign.",
).named("sign-dropped")
TWO_FEATURES_ONLY = Mistake(
    "Used only two columns",
    "It uses only the first two columns. Make it work for any number of columns.",
).named("two-features-only")


def test_example(scalar_projection):
    X, v = np.array([[3, 4], [5, 0], [0, -10]]), np.array([3, 4])
    result = scalar_projection.example(X, v)
    result.equals(
        [5, 3, -8],
        mistakes={
            LENGTH_IGNORED: [25, 15, -40],
            DIVIDED_BY_SQUARED_LENGTH: [1, 0.6, -1.6],
            DIVIDED_BY_ROW_LENGTH: [5, 3, -4],
            ENTRIES_ADDED: [25 / 7, 15 / 7, -40 / 7],
            SIGN_DROPPED: [5, 3, 8],
            PRODUCTS_NOT_ADDED: [[1.8, 3.2], [3, 0], [0, -8]],
        },
    )


def test_three_features(scalar_projection):
    X, v = np.array([[3, 0, 3], [0, 3, 6]]), np.array([1, -2, 2])
    result = scalar_projection.example(X, v)
    result.equals([3, 2], mistakes={TWO_FEATURES_ONLY: [3 / 5**0.5, -6 / 5**0.5]})


@test_case(points=0, hidden=False)
def run_test_example(scalar_projection):
    test_example(Answer(scalar_projection=scalar_projection))


@test_case(points=0, hidden=False)
def run_test_three_features(scalar_projection):
    test_three_features(Answer(scalar_projection=scalar_projection))
