"""The line that it draws."""

import numpy as np
from checks import Mistake, hidden, mutant, public, right, same_direction, wrong

A_FEATURE_IS_MISSING = Mistake(
    "One weight is 0", "One weight is 0, but each of the two features appears in one of the scores."
)
POINTS_TO_BENIGN = Mistake(
    "The vector points to the benign side",
    "It is positive on the benign side. Check the direction of the inequality.",
)
STILL_MIRRORED = Mistake(
    "The weight on x is negative",
    "With this rule, a larger perimeter counts as more benign, as it does in the mirrored plot. "
    "Write the benign score in terms of the original x.",
)
MALIGNANT_SCORE_UNDERWEIGHTED = Mistake(
    "The weight on y is too low",
    "With this rule, (-1, 5) is not malignant. Calculate that point's two scores, and check the "
    "sign and the size of the weight on y.",
)
BENIGN_SCORE_UNDERWEIGHTED = Mistake(
    "The weight on y is too high",
    "With this rule, (3, -4) is not malignant. Calculate that point's two scores. Which feature "
    "does the shorter vector multiply?",
)
SLOPE_OF_W = Mistake(
    "Gave the slope of the vector",
    "It is the slope of the arrow `mirror_w`. The boundary is perpendicular to that arrow.",
)
SOLVED_FOR_X = Mistake("Solved for x instead of y", "It gives x in terms of y. Solve for y.")
SLOPE_SIGN = Mistake(
    "The slope has the wrong sign",
    "It has the wrong sign for your `mirror_w`. Check the sign as you solve for y.",
)
LINE_AND_RULE_DISAGREE = Mistake(
    "The line does not match the rule",
    "It is not the boundary of your `mirror_w`. Replace `>` with `=` in your rule, and solve for "
    "y.",
)


@public
def test_a_few_points(mirror_w, mirror_slope):
    w = mirror_w.array(2)
    mirror_w.require(w.all(), A_FEATURE_IS_MISSING)
    # Points that the check of `mirror_classify` calls malignant.
    positive = np.array([[2, 1], [-1, 5], [3, -4]]) @ w > 0
    mirror_w.require(positive.any(), POINTS_TO_BENIGN)
    mirror_w.require(w[0] > 0, STILL_MIRRORED)
    mirror_w.require(positive[1], MALIGNANT_SCORE_UNDERWEIGHTED)
    mirror_w.require(positive[2], BENIGN_SCORE_UNDERWEIGHTED)
    mirror_slope.avoids(
        {SLOPE_OF_W: w[1] / w[0], SOLVED_FOR_X: -w[1] / w[0], SLOPE_SIGN: w[0] / w[1]}
    )
    mirror_slope.require(
        abs(w @ [1, mirror_slope.number()]) < 1e-4 * abs(w).max(), LINE_AND_RULE_DISAGREE
    )


@hidden
def test_vector(mirror_w):
    mirror_w.proportional_to([2, 1])


@hidden
def test_slope(mirror_slope, mirror_w):
    def after_a_known_slip():
        w = mirror_w.array(2)
        # The rule is still mirrored, or the sign of y was lost.
        is_known = any(same_direction(w, slip) for slip in ([-2, 1], [2, -1]))
        return -w[0] / w[1] if is_known else -2

    mirror_slope.equals(-2, follow={"mirror_w": after_a_known_slip})


right(
    """
    mirror_w = [2, 1]
    mirror_slope = -2
    """,
    name="line-in-whole-numbers",
)
right(
    """
    mirror_w = np.array([2, 1]) / np.sqrt(5)
    mirror_slope = -1 / 0.5
    """,
    name="line-with-unit-normal",
)
right(
    """
    mirror_w = np.array([1, 0.5])
    mirror_slope = -2
    """,
    name="blind-line-with-typed-slope",
)
wrong(
    """
    mirror_w = np.array([0.5, 1])
    mirror_slope = -0.5
    """,
    name="line-weights-exchanged",
    shows=BENIGN_SCORE_UNDERWEIGHTED,
)
wrong(
    """
    mirror_w = np.array([-1, -0.5])
    mirror_slope = -2
    """,
    name="line-facing-benign",
    shows=[POINTS_TO_BENIGN, "wrong-sign"],
)
wrong(
    """
    mirror_w = np.array([1, 0.5])
    mirror_slope = 0.5
    """,
    name="line-along-w",
    shows=SLOPE_OF_W,
)
wrong(
    """
    mirror_w = np.array([0, 0.5])
    mirror_slope = 0
    """,
    name="line-is-the-malignant-vector",
    shows=A_FEATURE_IS_MISSING,
)
wrong(
    """
    mirror_w = np.array([-1, 0.5])
    mirror_slope = 2
    """,
    name="blind-line-in-the-mirror",
    shows=STILL_MIRRORED,
)
wrong(
    """
    mirror_w = np.array([1, 1])
    mirror_slope = -1
    """,
    name="line-without-the-half",
    shows=BENIGN_SCORE_UNDERWEIGHTED,
)
wrong(
    """
    mirror_w = np.array([1, -0.5])
    mirror_slope = 2
    """,
    name="line-with-scores-subtracted",
    shows=MALIGNANT_SCORE_UNDERWEIGHTED,
)
wrong(
    """
    mirror_w = np.array([1, 0.5])
    mirror_slope = 2
    """,
    name="line-slope-sign-lost",
    shows=[SLOPE_SIGN, "wrong-sign"],
)
wrong(
    """
    mirror_w = np.array([1, 0.5])
    mirror_slope = -0.5
    """,
    name="line-solved-for-x",
    shows=SOLVED_FOR_X,
)
wrong(
    """
    mirror_w = np.array([1, 0.5])
    mirror_slope = -1
    """,
    name="line-slope-of-fix-one",
    shows=LINE_AND_RULE_DISAGREE,
)
mutant("mirror_slope = -mirror_w[0] / mirror_w[0]", shows=LINE_AND_RULE_DISAGREE)
mutant("mirror_slope = -mirror_w[1] / mirror_w[1]", shows=LINE_AND_RULE_DISAGREE)
mutant("mirror_slope = mirror_w[0] / mirror_w[1]", shows=[SLOPE_SIGN, "wrong-sign"])
mutant("mirror_w = np.array [0, 0.5]", shows=A_FEATURE_IS_MISSING)
