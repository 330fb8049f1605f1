"""The log density."""

import numpy as np
import reference
from checks import (
    Mistake,
    hidden,
    mutant,
    public,
    right,
    wrong,
)
from common_mistakes import TWO_FEATURES_ASSUMED, failing_as
from mistakes import COVARIANCE_NOT_INVERTED, INVERTED_ENTRY_BY_ENTRY

DISTANCE_NOT_HALVED = Mistake(
    "Did not divide the squared distance by 2",
    "The squared distance counts twice as much as it should. Check the factor in front of each "
    "term.",
)
CONSTANTS_DROPPED = Mistake(
    "Left out two terms", "It has only the term with the distance. The question asks for all three."
)
DETERMINANT_DROPPED = Mistake(
    "Left out the determinant", "The term with the determinant is missing."
)
DENSITY_FOR_LOGARITHM = Mistake(
    "Returned the density instead of its logarithm",
    "It is the density itself. The question asks for its logarithm.",
)
DIMENSION_FIXED = Mistake(
    "Assumed a fixed number of features",
    "The last term is correct for only one number of features. Take d from the length of `x`, and "
    "divide it with `/`, not `//`.",
)
MEAN_NOT_SUBTRACTED = Mistake(
    "Did not subtract the mean", "It measures `x` from the origin. The distance is from `mean`."
)
COVARIANCE_LEFT_OUT = Mistake(
    "Used the ordinary distance",
    "The first term uses the ordinary squared distance. The inverse of the covariance belongs "
    "between the two factors.",
)
OTHER_LOGARITHM = Mistake(
    "Used another logarithm", "It uses logarithms to base 10. The natural logarithm is `np.log`."
)
DISTANCE_TERM_WRONG = Mistake(
    "The first term is wrong",
    "The last two terms are correct, so the mistake is in the first one, with the distance. "
    "Compare its signs and factors with the formula.",
)
DETERMINANT_TERM_WRONG = Mistake(
    "The second term is wrong",
    "Even at a distance of 0, it does not change with the covariance as it should. Check the "
    "second term: its sign, its factor, the logarithm and the determinant.",
)
LAST_TERM_WRONG = Mistake(
    "The last term is wrong",
    "It is wrong even at a distance of 0, with the identity matrix as the covariance. Only the "
    "last term should remain then, so compare that one with the formula.",
)


def wrong_term(log_density, covariance):
    """At the origin the distance is 0, and the identity matrix also removes the second term."""
    origin = np.zeros(2)
    last, both = (
        log_density(origin, origin, matrix).number() for matrix in (np.eye(2), covariance)
    )
    if not np.isclose(both - last, -1.1989476):
        return DETERMINANT_TERM_WRONG
    return DISTANCE_TERM_WRONG if np.isclose(last, -1.8378771) else LAST_TERM_WRONG


@public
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


@hidden
def test_unseen_bells(log_density):
    for points, means, covariance in (reference.bells(tie=False), reference.bells(tie=True)):
        expected = reference.log_density(points[0], means[1], covariance)
        log_density(points[0], means[1], covariance, unchanged=True).equals(expected)


right(
    """
    gap = x - mean
    height = np.exp(-0.5 * gap.T @ np.linalg.inv(covariance) @ gap)
    return np.log(height / np.sqrt(np.linalg.det(2 * np.pi * covariance)))
    """,
    name="log-of-the-density",
)
right(
    """
    gap = x - mean
    squared_distance = np.dot(gap, np.linalg.solve(covariance, gap))
    return (
        -0.5 * squared_distance
        - 0.5 * np.log(np.linalg.det(covariance))
        - len(x) / 2 * np.log(2 * np.pi)
    )
    """,
    name="blind-density-term-by-term",
)
wrong(
    """
    gap = x - mean
    return -(gap @ covariance @ gap + np.log(np.linalg.det(2 * np.pi * covariance))) / 2
    """,
    name="density-without-inverse",
    shows=COVARIANCE_NOT_INVERTED,
)
wrong(
    """
    gap = x - mean
    return -0.5 * gap @ np.linalg.solve(covariance, gap)
    """,
    name="density-without-constants",
    shows=CONSTANTS_DROPPED,
)
wrong(
    """
    gap = x - mean
    distance = gap @ np.linalg.solve(covariance, gap)
    return -distance / 2 - np.log(np.linalg.det(covariance)) / 2 - np.log(2 * np.pi)
    """,
    name="density-for-two-features",
    shows=DIMENSION_FIXED,
)
wrong(
    """
    gap = x - mean
    height = np.exp(-0.5 * gap @ np.linalg.solve(covariance, gap))
    return height / np.sqrt(np.linalg.det(2 * np.pi * covariance))
    """,
    name="density-not-logged",
    shows=DENSITY_FOR_LOGARITHM,
)
wrong(
    """
    gap = x - mean
    squared_distance = np.dot(gap, np.linalg.solve(covariance, gap))
    return (
        -0.5 * squared_distance
        - 0.5 * np.log(np.linalg.det(covariance))
        - 2 / 2 * np.log(2 * np.pi)
    )
    """,
    name="blind-two-features-in-last-term",
    shows=DIMENSION_FIXED,
)
wrong(
    """
    gap = x - mean
    first = gap @ (1 / covariance) @ gap / 2
    second = np.log(np.linalg.det(covariance)) / 2
    return -first - second - len(x) / 2 * np.log(2 * np.pi)
    """,
    name="density-with-reciprocals",
    shows=INVERTED_ENTRY_BY_ENTRY,
)
wrong(
    """
    gap = x - mean
    first = gap @ np.linalg.solve(covariance, gap)
    second = np.log(np.linalg.det(covariance)) / 2
    return -first - second - len(x) / 2 * np.log(2 * np.pi)
    """,
    name="density-distance-not-halved",
    shows=DISTANCE_NOT_HALVED,
)
wrong(
    """
    gap = x
    first = gap @ np.linalg.solve(covariance, gap) / 2
    second = np.log(np.linalg.det(covariance)) / 2
    return -first - second - len(x) / 2 * np.log(2 * np.pi)
    """,
    name="density-about-the-origin",
    shows=MEAN_NOT_SUBTRACTED,
)
wrong(
    """
    gap = x - mean
    first = (gap @ np.linalg.solve(covariance, gap)) ** 2 / 2
    second = np.log(np.linalg.det(covariance)) / 2
    return -first - second - len(x) / 2 * np.log(2 * np.pi)
    """,
    name="density-distance-squared-again",
    shows=DISTANCE_TERM_WRONG,
)
wrong(
    """
    gap = x - mean
    first = gap @ gap / 2
    second = np.log(np.linalg.det(covariance)) / 2
    return -first - second - len(x) / 2 * np.log(2 * np.pi)
    """,
    name="density-plain-distance",
    shows=COVARIANCE_LEFT_OUT,
)
wrong(
    """
    x -= mean
    gap = x
    first = gap @ np.linalg.solve(covariance, gap) / 2
    second = np.log(np.linalg.det(covariance)) / 2
    return -first - second - len(x) / 2 * np.log(2 * np.pi)
    """,
    name="density-moves-the-callers-point",
    shows="changed-argument",
)
wrong(
    """
    gap = x - mean
    first = gap @ np.linalg.solve(covariance, gap) / 2
    second = 0
    return -first - second - len(x) / 2 * np.log(2 * np.pi)
    """,
    name="density-without-determinant",
    shows=DETERMINANT_DROPPED,
)
wrong(
    """
    gap = x - mean
    first = gap @ np.linalg.solve(covariance, gap) / 2
    second = np.linalg.det(covariance) / 2
    return -first - second - len(x) / 2 * np.log(2 * np.pi)
    """,
    name="density-determinant-not-logged",
    shows=DETERMINANT_TERM_WRONG,
)
wrong(
    """
    gap = x - mean
    first = gap @ np.linalg.solve(covariance, gap) / 2
    second = np.log(np.diag(covariance)).sum() / 2
    return -first - second - len(x) / 2 * np.log(2 * np.pi)
    """,
    name="density-logs-the-variances",
    shows=DETERMINANT_TERM_WRONG,
)
wrong(
    """
    gap = x - mean
    first = gap @ np.linalg.solve(covariance, gap) / 2
    second = np.log(np.linalg.det(covariance)) / 2
    return -first - second - len(x) / 2 * np.log(2) * np.pi
    """,
    name="density-pi-outside-the-log",
    shows=LAST_TERM_WRONG,
)
wrong(
    """
    gap = x - mean
    first = gap @ np.linalg.solve(covariance, gap) / 2
    second = np.log(np.linalg.det(covariance)) / 2
    return -first - second - len(x) // 2 * np.log(2 * np.pi)
    """,
    name="density-half-d-floored",
    shows=DIMENSION_FIXED,
)
wrong(
    """
    gap = x - mean
    first = gap @ np.linalg.solve(covariance, gap) / 2
    second = np.log10(np.linalg.det(covariance)) / 2
    return -first - second - len(x) / 2 * np.log10(2 * np.pi)
    """,
    name="density-base-ten",
    shows=OTHER_LOGARITHM,
)

mutant("gap = x + mean", shows=DISTANCE_TERM_WRONG)
mutant(
    "constant = np.log np.linalg.det covariance - len x * np.log 2 * np.pi", shows=LAST_TERM_WRONG
)
mutant("return squared_distance + constant / 2", shows="wrong-sign")
mutant("return - squared_distance + constant / 3", shows=DETERMINANT_TERM_WRONG)
mutant("return - squared_distance - constant / 2", shows=DETERMINANT_TERM_WRONG)
mutant(
    "constant = np.log np.linalg.det covariance + len x * np.log 3 * np.pi", shows=LAST_TERM_WRONG
)
