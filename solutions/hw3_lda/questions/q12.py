"""The log density."""

import numpy as np
import reference
from checks import Mistake, hidden, public, right, wrong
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
DIMENSION_FIXED = Mistake(
    "Assumed a fixed number of features",
    "The last term is correct for only one number of features. Take d from the length of `x`.",
)
DENSITY_FOR_LOGARITHM = Mistake(
    "Returned the density instead of its logarithm",
    "It is the density itself. The question asks for its logarithm.",
)


@public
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


@public
def test_example_with_three_features(log_density):
    result = log_density.example(np.array([1.0, 0, 2]), np.zeros(3), np.diag([1.0, 2, 4]))
    result.equals(-4.7965364, mistakes={DIMENSION_FIXED: -3.8775978})


@hidden
def test_unseen_bells(log_density):
    for points, means, covariance in (reference.bells(tie=False), reference.bells(tie=True)):
        expected = reference.log_density(points[0], means[1], covariance)
        as_if_two = expected + (len(covariance) - 2) / 2 * np.log(2 * np.pi)
        result = log_density(points[0], means[1], covariance)
        result.equals(expected, mistakes={DIMENSION_FIXED: as_if_two})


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
