"""The nearer mean."""

import numpy as np
from checks import Mistake, hidden, public, right, wrong
from linear import classify
from mistakes import TIE_TO_CLASS_1
from reference import bells

NOT_ONE_DISTANCE_PER_POINT = Mistake(
    "Does not give one class for each point",
    "It does not have one class for each point. Each row of `points` needs its own distance, so "
    "check the `axis` of your norm or sum.",
)
CITY_BLOCK_DISTANCE = Mistake(
    "Added absolute differences",
    "It seems to add up absolute differences. Straight-line distance squares them first.",
)
FARTHER_MEAN = Mistake(
    "Chose the farther mean",
    "Each point got the class of the mean that is farther away. Check the direction of your "
    "comparison.",
)


@public
def test_example(nearest_mean):
    points = np.array([[1.0, 0], [5, 3], [0, 6], [2, 1], [-1, 2]])
    result = nearest_mean.example(points, np.array([[0.0, 0], [4, 2]]))
    result.require(result.array().size > 2, NOT_ONE_DISTANCE_PER_POINT)
    result.equals(
        [0, 1, 1, 0, 0],
        mistakes={
            TIE_TO_CLASS_1: [0, 1, 1, 1, 0],
            CITY_BLOCK_DISTANCE: [0, 1, 0, 0, 0],
            FARTHER_MEAN: [1, 0, 0, 0, 1],
        },
    )


@hidden
def test_unseen_points(nearest_mean):
    case = bells(tie=False)
    result = nearest_mean(case.points, case.means)
    result.equals(classify(case.points, *case.nearest_rule))


@hidden
def test_with_a_tie(nearest_mean):
    case = bells(tie=True)
    w, c = case.nearest_rule
    result = nearest_mean(case.points, case.means)
    result.equals(case.points @ w > c, mistakes={TIE_TO_CLASS_1: case.points @ w >= c})


right(
    "return ((points[:, None] - means) ** 2).sum(axis=2).argmin(axis=1)", name="nearest-by-argmin"
)
right(
    """
    classes = np.array([])
    for x in points:
        nearer = np.sqrt(sum((x - means[1]) ** 2)) < np.sqrt(sum((x - means[0]) ** 2))
        classes = np.append(classes, 1 if nearer else 0)
    return classes
    """,
    name="nearest-by-loop",
)
right(
    """
    distances_0 = np.sqrt(np.sum((points - means[0]) ** 2, axis=1))
    distances_1 = np.sqrt(np.sum((points - means[1]) ** 2, axis=1))
    classes = []
    for i in range(len(points)):
        if distances_1[i] < distances_0[i]:
            classes.append(1)
        else:
            classes.append(0)
    return np.array(classes)
    """,
    name="blind-nearest-with-if",
)
wrong(
    "return ((points - means[1]) ** 2).sum(axis=1) <= ((points - means[0]) ** 2).sum(axis=1)",
    name="nearest-tie-to-1",
    shows=TIE_TO_CLASS_1,
)
wrong(
    "return abs(points - means[1]).sum(axis=1) < abs(points - means[0]).sum(axis=1)",
    name="nearest-by-absolute-differences",
    shows=CITY_BLOCK_DISTANCE,
)
wrong(
    "return np.argmax([np.linalg.norm(points - mean, axis=1) for mean in means], axis=0)",
    name="nearest-by-argmax",
    shows=FARTHER_MEAN,
)
wrong(
    "return int(np.linalg.norm(points - means[1]) < np.linalg.norm(points - means[0]))",
    name="norm-without-axis",
    shows=NOT_ONE_DISTANCE_PER_POINT,
)
wrong(
    """
    distances_0 = np.sqrt(np.sum((points - means[0]) ** 2, axis=1))
    distances_1 = np.sqrt(np.sum((points - means[1]) ** 2, axis=1))
    classes = []
    for i in range(len(points)):
        if distances_1[i] <= distances_0[i]:
            classes.append(1)
        else:
            classes.append(0)
    return np.array(classes)
    """,
    name="blind-nearest-tie-to-1",
    shows=TIE_TO_CLASS_1,
)
