from otter.test_files import test_case

OK_FORMAT = False

name = "q17"
points = 2

@test_case(points=0, hidden=False)
def test_errors_fit_the_scores(scores_8, misclassified_8):
    import numpy as np
    from checks import Answer

    answer = Answer(scores_8=scores_8)
    scores = answer.array(8)
    answer.require(not set(scores) <= {0, 1}, "classes-for-scores")
    answer.require(abs(scores.sum()) > 1e-6 * abs(scores).sum(), "threshold-subtracted")
    errors = Answer(misclassified_8=misclassified_8)
    points = errors.choices(8, several=True)
    # With classes of one size, the threshold is the average score.
    astray = np.sign(scores - scores.mean()) == np.repeat([1, -1], 4)
    listed = np.array([point in points for point in range(1, 9)])
    errors.require(points != set(np.flatnonzero(astray)), "counted-from-zero")
    errors.require((listed == astray).any(), "right-ones-listed")
    errors.require((listed == astray).all(), "errors-do-not-fit-scores")

