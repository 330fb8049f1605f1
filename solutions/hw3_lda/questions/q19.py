"""Normal, offset and signed distance."""

import numpy as np
import reference
from checks import (
    Mistake,
    hidden,
    public,
    right,
    usable,
    wrong,
)

OFFSET_NOT_SCALED = Mistake(
    "Did not divide `c` by the length",
    "`w` was divided by its length but `c` was not, which moves the boundary.",
)
SIGN_DROPPED = Mistake(
    "Lost the negative sign",
    "A value that should be negative is positive. Keep the sign, because it shows which side is "
    "which.",
)
LENGTH_SQUARED = Mistake(
    "Divided by the squared length",
    "It was divided by the squared length of `w`. A square root is missing.",
)
LENGTH_OF_W_IGNORED = Mistake(
    "Did not divide by the length of `w`",
    "It would double if `w` and `c` both doubled, but the boundary would stay the same.",
)


@public
def test_unit_rule_example(unit_rule):
    unit_rule.example(np.array([3.0, 4]), -10).equals(
        ([0.6, 0.8], -2),
        mistakes={
            OFFSET_NOT_SCALED: ([0.6, 0.8], -10),
            SIGN_DROPPED: ([0.6, 0.8], 2),
            LENGTH_SQUARED: ([0.12, 0.16], -0.4),
        },
    )


@public
def test_signed_distance_example(signed_distance):
    X = np.array([[3.0, 4], [0, 0], [2, 1]])
    signed_distance.example(X, np.array([3.0, 4]), 10).equals(
        [3, -2, 0],
        mistakes={
            SIGN_DROPPED: [3, 2, 0],
            LENGTH_OF_W_IGNORED: [15, -10, 0],
            OFFSET_NOT_SCALED: [-5, -10, -8],
            LENGTH_SQUARED: [0.6, -0.4, 0],
        },
    )


@hidden
def test_unseen_rules(unit_rule):
    w, c = reference.bells(tie=False).likelier_rule
    for threshold in (c, -c):
        unit_rule(w, threshold).equals(reference.unit_rule(w, threshold))


@hidden
def test_unseen_points(signed_distance, unit_rule):
    case = reference.bells(tie=False)
    X, rule = case.points, case.likelier_rule

    def from_their_unit_rule():
        normal, offset = usable(unit_rule(*rule), like=rule)
        return X @ normal - offset

    signed_distance(X, *rule).equals(
        reference.signed_distance(X, *rule), follow={"unit_rule": from_their_unit_rule}
    )


right(
    """
    def unit_rule(w, c):
        return [w / np.sqrt(w @ w), c / np.sqrt(w @ w)]

    def signed_distance(X, w, c):
        return [(np.dot(x, w) - c) / sum(w ** 2) ** 0.5 for x in X]
    """,
    name="distance-without-unit-rule",
)
right(
    """
    def unit_rule(w, c):
        length = np.sqrt(sum(w ** 2))
        normal = w / length
        offset = c / length
        return normal, offset


    def signed_distance(X, w, c):
        u, b = unit_rule(w, c)
        return X @ u - b
    """,
    name="blind-length-by-sum",
)
wrong(
    """
    def unit_rule(w, c):
        return w / np.linalg.norm(w), c

    def signed_distance(X, w, c):
        normal, offset = unit_rule(w, c)
        return X @ normal - offset
    """,
    name="offset-left-alone",
    shows=OFFSET_NOT_SCALED,
)
wrong(
    """
    def unit_rule(w, c):
        return w / (w @ w), c / (w @ w)

    def signed_distance(X, w, c):
        normal, offset = unit_rule(w, c)
        return X @ normal - offset
    """,
    name="no-square-root",
    shows=LENGTH_SQUARED,
)
wrong(
    """
    def unit_rule(w, c):
        return w / np.linalg.norm(w), c / np.linalg.norm(w)

    def signed_distance(X, w, c):
        return abs(X @ w - c) / np.linalg.norm(w)
    """,
    name="unsigned-distance",
    shows=SIGN_DROPPED,
)
wrong(
    """
    def unit_rule(w, c):
        return w / np.linalg.norm(w), c / np.linalg.norm(w)

    def signed_distance(X, w, c):
        return X @ w - c
    """,
    name="score-for-distance",
    shows=LENGTH_OF_W_IGNORED,
)
wrong(
    """
    def unit_rule(w, c):
        length = np.sqrt(sum(w ** 2))
        normal = w / length
        offset = c / length
        return normal, offset


    def signed_distance(X, w, c):
        u, b = unit_rule(w, c)
        return X @ u - c
    """,
    name="blind-threshold-for-offset",
    shows=OFFSET_NOT_SCALED,
)
