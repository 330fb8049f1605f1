from otter.test_files import test_case

OK_FORMAT = False

name = 'q12'
points = 2


from checks import Answer, Mistake
import numpy as np

COVARIANCE_NOT_INVERTED = Mistake(
    "Did not invert the covariance",
    "It multiplies by the covariance, which gives more weight to the directions of wide spread. "
    "They should get less.",
).named("covariance-not-inverted")
INVERTED_ENTRY_BY_ENTRY = Mistake(
    "Inverted each entry instead of the matrix",
    "`1 / covariance` and `covariance ** -1` invert each entry, which is not the inverse of the "
    "matrix. Try `np.linalg.solve`.",
).named("inverted-entry-by-entry")
DISTANCE_NOT_HALVED = Mistake(
    "Did not divide the squared distance by 2",
    "The squared distance counts twice as much as it should. Check the factor in front of each "
    "term.",
).named("distance-not-halved")
CONSTANTS_DROPPED = Mistake(
    "Left out two terms", "It has only the term with the distance. The question asks for all three."
).named("constants-dropped")
DETERMINANT_DROPPED = Mistake(
    "Left out the determinant", "The term with the determinant is missing."
).named("determinant-dropped")
DIMENSION_FIXED = Mistake(
    "Assumed a fixed number of features",
    "The last term is correct for only one number of features. Take d from the length of `x`.",
).named("dimension-fixed")
DENSITY_FOR_LOGARITHM = Mistake(
    "Returned the density instead of its logarithm",
    "It is the density itself. The question asks for its logarithm.",
).named("density-for-logarithm")


def test_example(log_density):
    result = log_density.example(
        np.array([3.0, 1]), np.array([1.0, 0]), np.array([[2.0, 1], [1, 2]])
    )
    result.equals(
        -3.3871832,
        mistakes={
            COVARIANCE_NOT_INVERTED: -9.3871832,
            INVERTED_ENTRY_BY_ENTRY: -5.6371832,
            DISTANCE_NOT_HALVED: -4.3871832,
            CONSTANTS_DROPPED: -1,
            DETERMINANT_DROPPED: -2.8378771,
            DIMENSION_FIXED: -2.4682447,
            DENSITY_FOR_LOGARITHM: 0.03380376,
        },
    )


def test_example_with_three_features(log_density):
    result = log_density.example(np.array([1.0, 0, 2]), np.zeros(3), np.diag([1.0, 2, 4]))
    result.equals(-4.7965364, mistakes={DIMENSION_FIXED: -3.8775978})


@test_case(points=0, hidden=False)
def run_test_example(log_density):
    test_example(Answer(log_density=log_density))


@test_case(points=0, hidden=False)
def run_test_example_with_three_features(log_density):
    test_example_with_three_features(Answer(log_density=log_density))
