"""Normal, offset and signed distance."""

import numpy as np
import reference
from checks import (
    Mistake,
    hidden,
    mutant,
    public,
    right,
    same_direction,
    wrong,
)
from common_mistakes import INTEGERS_MISHANDLED, TWO_FEATURES_ASSUMED, example_of, failing_as
from mistakes import X_30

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
OFFSET_NOT_SCALED = Mistake(
    "Did not divide `c` by the length",
    "`w` was divided by its length but `c` was not, which moves the boundary.",
)
NOT_THE_LENGTH = Mistake(
    "Divided by the wrong length",
    "`w` and `c` were divided by the same number, but it is not the length of `w`. The normal "
    "should have length 1.",
)
OFFSET_ADDED = Mistake(
    "Added the offset",
    "The offset was added to each projection. A point on the boundary should have a distance of 0.",
)
OFFSET_LEFT_OUT = Mistake(
    "Left out the offset",
    "These are the projections, which are measured from the origin. Measure from the boundary.",
)
SCORE_NOT_SCALED = Mistake(
    "Did not divide `w` by the length",
    "`c` was divided by the length of `w`, but the scores were not. Project on the unit normal.",
)


@public
def test_unit_rule_examples(unit_rule):
    result = unit_rule.example(np.array([3.0, -4]), -12, unchanged=True)
    normal, offset = result.parts("normal", "offset")
    expected = ([0.6, -0.8], -2.4)
    result.avoids({SIGN_DROPPED: ([0.6, 0.8], -2.4)})
    result.avoids(
        {
            OFFSET_NOT_SCALED: ([0.6, -0.8], -12),
            SIGN_DROPPED: ([0.6, -0.8], 2.4),
            LENGTH_SQUARED: ([0.12, -0.16], -0.48),
        },
    )
    given = normal.array(2), offset.number()
    result.equals(
        expected, mistakes={NOT_THE_LENGTH: given} if same_direction(given, expected) else {}
    )
    with failing_as(INTEGERS_MISHANDLED):
        unit_rule.example(np.array([3, -4]), -12).equals(expected)
    with failing_as(TWO_FEATURES_ASSUMED):
        unit_rule.example(np.array([3.0, -4, 12]), -12).equals(
            (np.array([3, -4, 12]) / 13, -12 / 13)
        )


@public
def test_signed_distance_examples(signed_distance):
    X, w = np.array([[5, 2], [-3, 4], [2, -6]], dtype=float), np.array([3.0, -4])
    with example_of(signed_distance, X, w, 12, usual=(X_30, w, 12)) as result:
        result.equals(
            [-1, -7.4, 3.6],
            mistakes={
                SIGN_DROPPED: [1, 7.4, 3.6],
                LENGTH_OF_W_IGNORED: [-5, -37, 18],
                OFFSET_NOT_SCALED: [-10.6, -17, -6],
                LENGTH_SQUARED: [-0.2, -1.48, 0.72],
                OFFSET_ADDED: [3.8, -2.6, 8.4],
                OFFSET_LEFT_OUT: [1.4, -5, 6],
                SCORE_NOT_SCALED: [4.6, -27.4, 27.6],
            },
        )
    with failing_as(TWO_FEATURES_ASSUMED):
        result = signed_distance.example(np.column_stack([X, [2, -1, 3]]), np.append(w, 12), 12)
        result.equals(np.array([19, -49, 54]) / 13)


@hidden
def test_unseen_rules(unit_rule):
    w, c = reference.bells(tie=False).likelier_rule
    for rule in ((w, c), (np.array([2, -7, 3]), -c)):
        unit_rule(*rule, unchanged=True).equals(reference.unit_rule(*rule))


@hidden
def test_unseen_points(signed_distance):
    case = reference.bells(tie=False)
    X, (w, c) = case.points, case.likelier_rule
    for threshold in (c, -c):
        signed_distance(X, w, threshold, unchanged=True).equals(
            reference.signed_distance(X, w, threshold)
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
wrong(
    """
    def unit_rule(w, c):
        length = np.abs(w).sum()
        return w / length, c / length

    def signed_distance(X, w, c):
        normal, offset = unit_rule(w, c)
        return X @ normal - offset
    """,
    name="length-by-absolute-values",
    shows=NOT_THE_LENGTH,
)
wrong(
    """
    def unit_rule(w, c):
        length = np.linalg.norm(w)
        return w / length, c / length

    def signed_distance(X, w, c):
        normal, offset = unit_rule(w, c)
        return X @ normal + offset
    """,
    name="distance-adds-the-offset",
    shows=OFFSET_ADDED,
)
wrong(
    """
    def unit_rule(w, c):
        length = np.linalg.norm(w)
        return w / length, c / length

    def signed_distance(X, w, c):
        normal, offset = unit_rule(w, c)
        return X @ normal
    """,
    name="distance-without-the-offset",
    shows=OFFSET_LEFT_OUT,
)
wrong(
    """
    def unit_rule(w, c):
        length = np.linalg.norm(w)
        return w / length, c / length

    def signed_distance(X, w, c):
        normal, offset = unit_rule(w, c)
        return X @ w - offset
    """,
    name="distance-with-w-for-normal",
    shows=SCORE_NOT_SCALED,
)
wrong(
    """
    def unit_rule(w, c):
        length = np.linalg.norm(w)
        return w / length, c / length

    def signed_distance(X, w, c):
        normal, offset = unit_rule(w, c)
        return offset - X @ normal
    """,
    name="distance-reversed",
    shows="wrong-sign",
)
wrong(
    """
    def unit_rule(w, c):
        length = np.hypot(w[0], w[1])
        return w / length, c / length

    def signed_distance(X, w, c):
        normal, offset = unit_rule(w, c)
        return X @ normal - offset
    """,
    name="length-of-two-weights",
    shows=TWO_FEATURES_ASSUMED,
)
wrong(
    """
    def unit_rule(w, c):
        normal = w.copy()
        normal[:] = w / np.linalg.norm(w)
        return normal, c / np.linalg.norm(w)

    def signed_distance(X, w, c):
        return (X @ w - c) / np.linalg.norm(w)
    """,
    name="normal-in-a-copy-of-w",
    shows=INTEGERS_MISHANDLED,
)

mutant("return X @ normal + offset", shows=OFFSET_ADDED)
wrong(
    """
    def unit_rule(w, c):
        length = np.linalg.norm(w)
        w /= length
        return w, c / length

    def signed_distance(X, w, c):
        return (X @ w - c) / np.linalg.norm(w)
    """,
    name="blind-weights-divided-in-place",
    shows="changed-argument",
)
