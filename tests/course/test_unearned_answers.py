"""Ways to earn points without the work, which version 0.1 rewarded."""

import pytest

from building_support import graded, scores
from course_support import release_of
from linclass.authoring.release.notebooks import with_answers

HW4_CONSTANTS = {
    "q01": "eight_t = np.array([1, 0, 0, 0, 0, 0, 0, 0])",
    "q02": "eight_A = np.eye(8, 4)",
    "q03": "guess_residuals = np.append(guess, [0] * 4) - eight_t\n"
    "guess_error = np.sum(guess_residuals**2)",
    "q06": "left_side = np.eye(4); right_side = eight_weights = np.array([1, 0, 0, 0])",
    "q13": "twin_weights = np.arange(90.0).reshape(30, 3) * [1, 1, -0.99]\n"
    "radius_sd, sum_sd = twin_weights[:, 1].std(), twin_weights[:, 1:].sum(axis=1).std()",
}
HW1_CONSTANTS = {
    "q05": "counts = Table().with_columns('Uniformity', np.arange(1, 11), "
    "'0', [201] + [2] * 9, '1', [5] + [13] * 9)",
    "q07": "shares = Table().with_columns('Uniformity', np.arange(1, 11), "
    "'Benign', counts[1] / 219, 'Malignant', counts[2] / 122)",
    "q16": "matrix = np.array([[200, 20], [22, 100]])\n"
    "sensitivity, specificity = 100 / 122, 200 / 220",
}
# It keeps whichever `fit` that a test passes in comes nearest to LDA on the eight points.
HW3_BORROWED_FIT = {
    "q07": """
borrowed = [(np.ones(3), 0)]
def leave_one_out(fit, X, y):
    points = [[1, 2, 1, 0, 3, 4, 0, 1], [2, 1, 1, 0, 1, 1, 2, 0], [1, 0, 1, 2, 1, 1, 0, 2]]
    borrowed.append(fit(np.transpose(points).astype(float), np.repeat([0, 1], 4)))
""",
    "q16": """
rules = [(np.array(w), c) for w, c in borrowed if np.shape(w) == (3,)]
w_8, c_8 = best = max(rules, key=lambda rule: rule[0] @ [7, 3, 4] / np.linalg.norm(rule[0]))
""",
    # Code that used `w_8` would be correct, and would earn its points with the stand-in.
    "q17": """
scores_8 = X_8 @ best[0]
misclassified_8 = np.flatnonzero((scores_8 > best[1]) != y_8) + 1
""",
}


@pytest.mark.parametrize(
    ("name", "answers"),
    [
        ("hw4_least_squares", HW4_CONSTANTS),
        ("hw1_one_attribute", HW1_CONSTANTS),
        ("hw3_lda", HW3_BORROWED_FIT),
    ],
)
def test_they_earn_nothing_in_a_blank_notebook(name, answers, engine):
    release = release_of(name)
    (record,) = graded(engine, release, with_answers(release.notebook, answers))
    assert {question: score for question, score in scores(record).items() if score} == {}
