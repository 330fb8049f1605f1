from otter.test_files import test_case

OK_FORMAT = False

name = "q14"
points = 2

@test_case(points=0, hidden=False)
def test_a_few_points(mirror_w, mirror_slope):
    import numpy as np
    from checks import Answer

    answer = Answer(mirror_w=mirror_w)
    w = answer.array(2)
    answer.require(w.all(), "a-feature-is-missing")
    # Points that the check of `mirror_classify` calls malignant.
    positive = np.array([[2, 1], [-1, 5], [3, -4]]) @ w > 0
    answer.require(positive.any(), "points-to-benign")
    answer.require(w[0] > 0, "still-mirrored")
    answer.require(positive[1], "malignant-score-underweighted")
    answer.require(positive[2], "benign-score-underweighted")
    slope = Answer(mirror_slope=mirror_slope)
    slope.avoids(
        {"slope-of-w": w[1] / w[0], "solved-for-x": -w[1] / w[0], "slope-sign": w[0] / w[1]}
    )
    slope.require(abs(w @ [1, slope.number()]) < 1e-4 * abs(w).max(), "line-and-rule-disagree")

