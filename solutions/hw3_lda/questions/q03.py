"""The nearer mean."""

import numpy as np
from checks import (
    Mistake,
    hidden,
    mutant,
    public,
    right,
    wrong,
)
from common_mistakes import TWO_FEATURES_ASSUMED, example_of, failing_as
from linear import classify
from mistakes import COLUMNS_FOR_MEANS, ONE_CLASS_FOR_ALL, TIE_TO_CLASS_1, X_30
from reference import bells, close_calls, near_ties

NOT_ONE_DISTANCE_PER_POINT = Mistake(
    "Does not give one class for each point",
    "It does not have one class for each point. Check the `axis` of your norm or sum. If you use a "
    "loop, add a class inside it and return after it.",
)
CITY_BLOCK_DISTANCE = Mistake(
    "Added absolute differences",
    "These are the classes that you get by adding up absolute differences. Straight-line distance "
    "squares them first.",
)
FARTHER_MEAN = Mistake(
    "Chose the farther mean",
    "Apart from ties, each point got the class of the mean that is farther away. Check the "
    "direction of your comparison.",
)
DIFFERENCES_ADDED_FIRST = Mistake(
    "Added before squaring",
    "These are the classes that you get by adding the differences before squaring them. Square "
    "each difference first.",
)
ONE_FEATURE_USED = Mistake(
    "Used only one feature",
    "These are the classes that you get from only one of the features. A distance adds a term for "
    "every feature.",
)
DOT_PRODUCT_FOR_DISTANCE = Mistake(
    "Compared dot products",
    "These are the classes that you get by comparing dot products with the means. Compare the "
    "distances to them.",
)
DISTANCES_ROUNDED = Mistake(
    "Treated a close call as a tie",
    "A point that is only a little nearer to mean 1 got class 0. Compare the exact distances, "
    "without rounding them or storing them as integers.",
)


@public
def test_examples(nearest_mean):
    points = np.array(
        [[8, 5], [6, 7], [-3, 1], [5, 6], [2, 5], [3, 2], [3, 7], [2, -3], [3, -2], [6, 1]],
        dtype=float,
    )
    means = np.array([[1, 4], [7, 2]], dtype=float)
    with example_of(nearest_mean, points, means, usual=(X_30, means)) as result:
        result.require(result.array().size > 2, NOT_ONE_DISTANCE_PER_POINT)
        result.require(len(set(result.labels(10))) > 1, ONE_CLASS_FOR_ALL)
        result.avoids({FARTHER_MEAN: [0, 0, 1, 1, 1, 1, 1, 1, 0, 0]})
        result.avoids({ONE_FEATURE_USED: [0, 0, 1, 0, 0, 1, 0, 1, 1, 1]})
        result.equals(
            [1, 1, 0, 0, 0, 0, 0, 0, 1, 1],
            mistakes={
                TIE_TO_CLASS_1: [1, 1, 0, 1, 0, 0, 0, 1, 1, 1],
                CITY_BLOCK_DISTANCE: [1, 1, 0, 0, 0, 0, 0, 0, 0, 1],
                FARTHER_MEAN: [0, 0, 1, 0, 1, 1, 1, 0, 0, 0],
                DIFFERENCES_ADDED_FIRST: [1, 1, 0, 1, 0, 0, 1, 0, 0, 0],
                COLUMNS_FOR_MEANS: [1, 0, 1, 0, 0, 1, 0, 1, 1, 1],
                ONE_FEATURE_USED: [1, 1, 0, 1, 0, 0, 0, 0, 0, 1],
                DOT_PRODUCT_FOR_DISTANCE: [1, 1, 0, 1, 1, 1, 1, 1, 1, 1],
                DISTANCES_ROUNDED: [1, 0, 0, 0, 0, 0, 0, 0, 1, 1],
            },
        )
    points, means = (
        np.column_stack([points, [9, -7, 8, 6, -8, 2, -9, -5, 7, -6]]),
        np.column_stack([means, [-2, 3]]),
    )
    with failing_as(TWO_FEATURES_ASSUMED):
        nearest_mean.example(points, means).equals([1, 0, 0, 1, 0, 1, 0, 0, 1, 0])


@hidden
def test_unseen_points(nearest_mean):
    case = near_ties()
    classes = classify(case.points, *case.nearest_rule)
    result = nearest_mean(case.points, case.means, unchanged=True)
    result.equals(classes, cases=close_calls(case.points, *case.nearest_rule))


@hidden
def test_with_a_tie(nearest_mean):
    case = bells(tie=True)
    w, c = case.nearest_rule
    result = nearest_mean(case.points, case.means, unchanged=True)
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
    shows=[FARTHER_MEAN, "flipped-classes"],
)
wrong(
    "return int(np.linalg.norm(points - means[1]) < np.linalg.norm(points - means[0]))",
    name="norm-without-axis",
    shows=[NOT_ONE_DISTANCE_PER_POINT, "wrong-shape"],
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
wrong(
    "return (points - means[1]).sum(axis=1) ** 2 < (points - means[0]).sum(axis=1) ** 2",
    name="nearest-adds-before-squaring",
    shows=DIFFERENCES_ADDED_FIRST,
)
wrong(
    """
    distances = [np.linalg.norm(points - means[:, k], axis=1) for k in (0, 1)]
    return distances[1] < distances[0]
    """,
    name="nearest-to-columns-of-means",
    shows=[COLUMNS_FOR_MEANS, "raised-error"],
)
wrong(
    "return abs(points[:, 0] - means[1, 0]) < abs(points[:, 0] - means[0, 0])",
    name="nearest-by-first-feature",
    shows=ONE_FEATURE_USED,
)
wrong(
    """
    classes = []
    for x in points:
        for j in range(len(x)):
            to_0, to_1 = (x[j] - means[0, j]) ** 2, (x[j] - means[1, j]) ** 2
        classes.append(int(to_1 < to_0))
    return np.array(classes)
    """,
    name="nearest-total-overwritten",
    shows=ONE_FEATURE_USED,
)
wrong(
    "return points @ means[1] > points @ means[0]",
    name="nearest-by-dot-product",
    shows=DOT_PRODUCT_FOR_DISTANCE,
)
wrong(
    """
    distances = [np.linalg.norm(points - mean, axis=1) for mean in means]
    return distances[1] >= distances[0]
    """,
    name="nearest-at-least-as-far",
    shows=[FARTHER_MEAN, "flipped-classes"],
)
wrong(
    """
    distances = [np.hypot(points[:, 0] - m[0], points[:, 1] - m[1]) for m in means]
    return distances[1] < distances[0]
    """,
    name="nearest-in-the-plane",
    shows=TWO_FEATURES_ASSUMED,
)
wrong(
    """
    distances = [np.linalg.norm(points - mean, axis=1).astype(int) for mean in means]
    return distances[1] < distances[0]
    """,
    name="nearest-by-whole-distances",
    shows=DISTANCES_ROUNDED,
)
wrong(
    """
    distances = [np.linalg.norm(points - means[0], axis=1) for k in (0, 1)]
    return distances[1] < distances[0]
    """,
    name="nearest-same-mean-twice",
    shows=ONE_CLASS_FOR_ALL,
)

mutant("distances_1 = np.linalg.norm points + means[1], axis=1", shows=ONE_CLASS_FOR_ALL)
mutant("return distances_1 <= distances_0 .astype int", shows=TIE_TO_CLASS_1)
mutant("return distances_1 > distances_0 .astype int", shows=[FARTHER_MEAN, "flipped-classes"])
mutant("distances_0 = np.linalg.norm points - means[1], axis=1", shows=ONE_CLASS_FOR_ALL)
mutant("distances_1 = np.linalg.norm points - means[0], axis=1", shows=ONE_CLASS_FOR_ALL)
