from otter.test_files import test_case

OK_FORMAT = False

name = 'q12'
points = 2


from checks import Answer, Mistake, Failure
import numpy as np
from collections.abc import Iterator
from contextlib import contextmanager

TWO_FEATURES_ASSUMED = Mistake(
    "Correct with two features, but not here",
    "It is correct on an example with two features, but not on this one. Look for a size or a "
    "position that is correct only when d is 2, or for a list or total made outside the function.",
).named("two-features-assumed")


def with_hint(failure: Failure, mistake: Mistake) -> Failure:
    """The same failure, as a case of `mistake`. A blank answer gets no hint."""
    if failure.rung == "attempted":
        return failure
    message, plain = (f"{text}\n{mistake.hint}" for text in (failure, failure.plain))
    return Failure(failure.rung, message, mistake, plain)


@contextmanager
def failing_as(mistake: Mistake) -> Iterator[None]:
    try:
        yield
    except Failure as failure:
        raise with_hint(failure, mistake) from None


COVARIANCE_NOT_INVERTED = Mistake(
    "Did not invert the covariance",
    "It multiplies by the covariance, not by its inverse. That gives more weight to the directions "
    "of wide spread, and they should get less.",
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
DENSITY_FOR_LOGARITHM = Mistake(
    "Returned the density instead of its logarithm",
    "It is the density itself. The question asks for its logarithm.",
).named("density-for-logarithm")
DIMENSION_FIXED = Mistake(
    "Assumed a fixed number of features",
    "The last term is correct for only one number of features. Take d from the length of `x`, and "
    "divide it with `/`, not `//`.",
).named("dimension-fixed")
MEAN_NOT_SUBTRACTED = Mistake(
    "Did not subtract the mean", "It measures `x` from the origin. The distance is from `mean`."
).named("mean-not-subtracted")
COVARIANCE_LEFT_OUT = Mistake(
    "Used the ordinary distance",
    "The first term uses the ordinary squared distance. The inverse of the covariance belongs "
    "between the two factors.",
).named("covariance-left-out")
OTHER_LOGARITHM = Mistake(
    "Used another logarithm", "It uses logarithms to base 10. The natural logarithm is `np.log`."
).named("other-logarithm")
DISTANCE_TERM_WRONG = Mistake(
    "The first term is wrong",
    "The last two terms are correct, so the mistake is in the first one, with the distance. "
    "Compare its signs and factors with the formula.",
).named("distance-term-wrong")
DETERMINANT_TERM_WRONG = Mistake(
    "The second term is wrong",
    "Even at a distance of 0, it does not change with the covariance as it should. Check the "
    "second term: its sign, its factor, the logarithm and the determinant.",
).named("determinant-term-wrong")
LAST_TERM_WRONG = Mistake(
    "The last term is wrong",
    "It is wrong even at a distance of 0, with the identity matrix as the covariance. Only the "
    "last term should remain then, so compare that one with the formula.",
).named("last-term-wrong")


def wrong_term(log_density, covariance):
    """At the origin the distance is 0, and the identity matrix also removes the second term."""
    origin = np.zeros(2)
    last, both = (
        log_density(origin, origin, matrix).number() for matrix in (np.eye(2), covariance)
    )
    if not np.isclose(both - last, -1.1989476):
        return DETERMINANT_TERM_WRONG
    return DISTANCE_TERM_WRONG if np.isclose(last, -1.8378771) else LAST_TERM_WRONG


def test_examples(log_density):
    x, mean, covariance = np.array([7.0, -1]), np.array([4.0, 3]), np.array([[5.0, 2], [2, 3]])
    result = log_density.example(x, mean, covariance, unchanged=True)
    result.avoids(
        {
            COVARIANCE_NOT_INVERTED: -25.536825,
            INVERTED_ENTRY_BY_ENTRY: -0.60349137,
            COVARIANCE_LEFT_OUT: -15.536825,
            MEAN_NOT_SUBTRACTED: -11.218643,
            DISTANCE_NOT_HALVED: -17.127734,
            CONSTANTS_DROPPED: -7.0454545,
            DETERMINANT_DROPPED: -8.8833316,
            OTHER_LOGARITHM: -8.3643308,
            DENSITY_FOR_LOGARITHM: 4.1814004e-05,
        }
    )
    if abs(result.number() - -10.082279) > 0.01:
        result.avoids({"wrong-sign": 10.082279})
        result.fail(wrong_term(log_density, covariance))
    result.equals(-10.082279)

    covariance = np.array([[5.0, 2, -1], [2, 3, 1], [-1, 1, 6]])
    result = log_density.example(np.append(x, 2), np.append(mean, -3), covariance)
    result.avoids({DIMENSION_FIXED: -18.961999})
    with failing_as(TWO_FEATURES_ASSUMED):
        result.equals(-19.880937)


@test_case(points=0, hidden=False)
def run_test_examples(log_density):
    test_examples(Answer(log_density=log_density))
