"""The more likely class."""

import numpy as np
from checks import Mistake, hidden, public, right, wrong
from linear import classify
from mistakes import COVARIANCE_IGNORED, TIE_TO_CLASS_1
from reference import bells, their_likelier_class

LESS_LIKELY_CLASS = Mistake(
    "Chose the less likely class",
    "Each point got the less likely class. Log densities are often negative, and the greater one "
    "still wins.",
)


@public
def test_example(likelier_class):
    points = np.array([[0.0, 0], [0, 3], [-4, 0], [4, 2], [0, 1]])
    result = likelier_class.example(
        points, np.array([[0.0, 0], [0, 2]]), np.array([[4.0, 2], [2, 2]])
    )
    result.equals(
        [0, 1, 1, 0, 0],
        mistakes={
            TIE_TO_CLASS_1: [0, 1, 1, 0, 1],
            COVARIANCE_IGNORED: [0, 1, 0, 1, 0],
            LESS_LIKELY_CLASS: [1, 0, 0, 1, 0],
        },
    )


@hidden
def test_unseen_points(likelier_class, log_density):
    case = bells(tie=False)
    likelier_class(*case).equals(
        classify(case.points, *case.likelier_rule),
        follow={"log_density": lambda: their_likelier_class(log_density, *case)},
    )


@hidden
def test_with_a_tie(likelier_class, log_density):
    case = bells(tie=True)
    w, c = case.likelier_rule
    likelier_class(*case).equals(
        case.points @ w > c,
        follow={"log_density": lambda: their_likelier_class(log_density, *case)},
        mistakes={TIE_TO_CLASS_1: case.points @ w >= c},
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
    shows=LESS_LIKELY_CLASS,
)
wrong(
    """
    return [log_density(x, means[1], covariance) >= log_density(x, means[0], covariance)
            for x in points]
    """,
    name="likelier-tie-to-1",
    shows=TIE_TO_CLASS_1,
)
