"""The more likely class."""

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
from mistakes import (
    COLUMNS_FOR_MEANS,
    CORRELATION_IGNORED,
    COVARIANCE_IGNORED,
    COVARIANCE_NOT_INVERTED,
    NOTEBOOK_COVARIANCE,
    ONE_CLASS_FOR_ALL,
    TIE_TO_CLASS_1,
    X_30,
)
from reference import bells, close_calls, near_ties

LESS_LIKELY_CLASS = Mistake(
    "Chose the less likely class",
    "Apart from ties, each point got the less likely class. Log densities are often negative, and "
    "the greater one still wins.",
)
NOT_ONE_CLASS_PER_POINT = Mistake(
    "Does not give one class for each point",
    "It has only one class. Call `log_density` on one point at a time, add a class for each point, "
    "and return after the loop ends.",
)


@public
def test_examples(likelier_class):
    points = np.array(
        [[-9, 8], [9, 4], [-8, 7], [-9, 10], [3, 3], [-9, 2], [11, 2], [-7, -5], [5, -4], [15, -1]],
        dtype=float,
    )
    means, covariance = (
        np.array([[1, -2], [5, 8]], dtype=float),
        np.array([[4, 2], [2, 5]], dtype=float),
    )
    with example_of(
        likelier_class, points, means, covariance, usual=(X_30, means, covariance)
    ) as result:
        result.require(result.array().size != 1, NOT_ONE_CLASS_PER_POINT)
        result.require(len(set(result.labels(10))) > 1, ONE_CLASS_FOR_ALL)
        result.avoids({LESS_LIKELY_CLASS: [0, 0, 0, 0, 1, 1, 1, 1, 1, 1]})
        result.equals(
            [1, 1, 1, 1, 0, 0, 0, 0, 0, 0],
            mistakes={
                TIE_TO_CLASS_1: [1, 1, 1, 1, 1, 0, 0, 0, 0, 0],
                COVARIANCE_IGNORED: [1, 1, 0, 1, 0, 0, 1, 0, 0, 1],
                LESS_LIKELY_CLASS: [0, 0, 0, 0, 0, 1, 1, 1, 1, 1],
                NOTEBOOK_COVARIANCE: [1, 0, 1, 1, 0, 1, 0, 1, 0, 0],
                COLUMNS_FOR_MEANS: [1, 0, 1, 1, 0, 1, 0, 0, 0, 0],
                CORRELATION_IGNORED: [0, 1, 0, 1, 0, 0, 1, 0, 0, 1],
                COVARIANCE_NOT_INVERTED: [0, 1, 0, 0, 0, 0, 1, 0, 0, 1],
            },
        )
    points, means = (
        np.column_stack([points, [9, -7, 8, 6, -8, 2, -9, -5, 7, -6]]),
        np.column_stack([means, [-2, 3]]),
    )
    with failing_as(TWO_FEATURES_ASSUMED):
        likelier_class.example(
            points, means, np.array([[4, 2, 1], [2, 5, -1], [1, -1, 3]], dtype=float)
        ).equals([1, 0, 1, 1, 0, 1, 0, 0, 0, 0])


@hidden
def test_unseen_points(likelier_class):
    case = near_ties()
    rule = case.points, *case.likelier_rule
    likelier_class(*case, unchanged=True).equals(classify(*rule), cases=close_calls(*rule))


@hidden
def test_with_a_tie(likelier_class):
    case = bells(tie=True)
    w, c = case.likelier_rule
    likelier_class(*case, unchanged=True).equals(
        case.points @ w > c, mistakes={TIE_TO_CLASS_1: case.points @ w >= c}
    )


right(
    "return [np.argmax([log_density(x, mean, covariance) for mean in means]) for x in points]",
    name="likelier-by-argmax",
)
right(
    """
    w = np.linalg.inv(covariance) @ (means[1] - means[0])
    return classify(points, w, w @ (means[0] + means[1]) / 2)
    """,
    name="likelier-by-weights",
)
right(
    """
    classes = []
    for p in points:
        if log_density(p, means[1], covariance) > log_density(p, means[0], covariance):
            classes.append(1)
        else:
            classes.append(0)
    return np.array(classes)
    """,
    name="blind-likelier-with-if",
)
wrong(
    "return nearest_mean(points, means)",
    name="likelier-by-plain-distance",
    shows=COVARIANCE_IGNORED,
)
wrong(
    "return [np.argmin([log_density(x, mean, covariance) for mean in means]) for x in points]",
    name="likelier-by-argmin",
    shows=[LESS_LIKELY_CLASS, "flipped-classes"],
)
wrong(
    """
    return [log_density(x, means[1], covariance) >= log_density(x, means[0], covariance)
            for x in points]
    """,
    name="likelier-tie-to-1",
    shows=TIE_TO_CLASS_1,
)
wrong(
    """
    covariance = pooled_covariance(X_sim, y_sim)
    classes = []
    for x in points:
        classes.append(log_density(x, means[1], covariance) > log_density(x, means[0], covariance))
    return np.array(classes, dtype=int)
    """,
    name="likelier-with-the-covariance-of-x-sim",
    shows=[NOTEBOOK_COVARIANCE, "raised-error"],
)
wrong(
    """
    covariance = np.diag(np.diag(covariance))
    classes = []
    for x in points:
        classes.append(log_density(x, means[1], covariance) > log_density(x, means[0], covariance))
    return np.array(classes, dtype=int)
    """,
    name="likelier-by-variances",
    shows=CORRELATION_IGNORED,
)
wrong(
    """
    covariance = np.linalg.inv(covariance)
    classes = []
    for x in points:
        classes.append(log_density(x, means[1], covariance) > log_density(x, means[0], covariance))
    return np.array(classes, dtype=int)
    """,
    name="likelier-inverts-twice",
    shows=COVARIANCE_NOT_INVERTED,
)
wrong(
    """
    means = means.T
    classes = []
    for x in points:
        classes.append(log_density(x, means[1], covariance) > log_density(x, means[0], covariance))
    return np.array(classes, dtype=int)
    """,
    name="likelier-with-columns-of-means",
    shows=[COLUMNS_FOR_MEANS, "raised-error"],
)
wrong(
    """
    p = points[0]
    classes = []
    for x in points:
        classes.append(log_density(p, means[1], covariance) > log_density(p, means[0], covariance))
    return np.array(classes, dtype=int)
    """,
    name="likelier-first-point-always",
    shows=ONE_CLASS_FOR_ALL,
)
wrong(
    """
    classes = []
    for x in points:
        classes.append(log_density(x, means[1], covariance) <= log_density(x, means[0], covariance))
    return np.array(classes, dtype=int)
    """,
    name="likelier-at-most",
    shows=[LESS_LIKELY_CLASS, "flipped-classes"],
)
wrong(
    """
    classes = []
    for x in points:
        classes.append(log_density(x, means[1], covariance) > log_density(x, means[0], covariance))
        return np.array(classes, dtype=int)
    """,
    name="likelier-returns-in-the-loop",
    shows=[NOT_ONE_CLASS_PER_POINT, "wrong-shape"],
)

mutant("return under_1 >= under_0 .astype int", shows=TIE_TO_CLASS_1)
mutant("return under_1 < under_0 .astype int", shows=[LESS_LIKELY_CLASS, "flipped-classes"])
mutant(
    "under_0 = np.array [log_density x, means[1], covariance for x in points]",
    shows=ONE_CLASS_FOR_ALL,
)
mutant(
    "under_1 = np.array [log_density x, means[0], covariance for x in points]",
    shows=ONE_CLASS_FOR_ALL,
)
