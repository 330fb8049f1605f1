from otter.test_files import test_case

OK_FORMAT = False

name = 'q14'
points = 2


from checks import Answer, Mistake
import numpy as np

A_FEATURE_IS_MISSING = Mistake(
    "One weight is 0", "One weight is 0, but each of the two features appears in one of the scores."
).named("a-feature-is-missing")
POINTS_TO_BENIGN = Mistake(
    "The vector points to the benign side",
    "It is positive on the benign side. Check the direction of the inequality.",
).named("points-to-benign")
STILL_MIRRORED = Mistake(
    "The weight on x is negative",
    "With this rule, a larger perimeter counts as more benign, as it does in the mirrored plot. "
    "Write the benign score in terms of the original x.",
).named("still-mirrored")
MALIGNANT_SCORE_UNDERWEIGHTED = Mistake(
    "The weight on y is too low",
    "With this rule, (-1, 5) is not malignant. Calculate that point's two scores, and check the "
    "sign and the size of the weight on y.",
).named("malignant-score-underweighted")
BENIGN_SCORE_UNDERWEIGHTED = Mistake(
    "The weight on y is too high",
    "With this rule, (3, -4) is not malignant. Calculate that point's two scores. Which feature "
    "does the shorter vector multiply?",
).named("benign-score-underweighted")
SLOPE_OF_W = Mistake(
    "Gave the slope of the vector",
    "It is the slope of the arrow `mirror_w`. The boundary is perpendicular to that arrow.",
).named("slope-of-w")
SOLVED_FOR_X = Mistake("Solved for x instead of y", "It gives x in terms of y. Solve for y.").named("solved-for-x")
SLOPE_SIGN = Mistake(
    "The slope has the wrong sign",
    "It has the wrong sign for your `mirror_w`. Check the sign as you solve for y.",
).named("slope-sign")
LINE_AND_RULE_DISAGREE = Mistake(
    "The line does not match the rule",
    "It is not the boundary of your `mirror_w`. Replace `>` with `=` in your rule, and solve for "
    "y.",
).named("line-and-rule-disagree")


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


@test_case(points=0, hidden=False)
def run_test_a_few_points(mirror_w, mirror_slope):
    test_a_few_points(Answer(mirror_w=mirror_w), Answer(mirror_slope=mirror_slope))
