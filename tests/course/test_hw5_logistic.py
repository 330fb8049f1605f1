"""The figures of the logistic regression homework, and its soundness on any seed."""

import re

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.optimize import approx_fprime, linprog, minimize
from scipy.special import expit, log_expit
from sklearn.calibration import calibration_curve
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.linear_model import LogisticRegression, Perceptron
from sklearn.metrics import log_loss, precision_score, recall_score
from sklearn.preprocessing import StandardScaler

from course_support import load_reference, release_of, solved_namespace

NAME = "hw5_logistic"
SEEDS = range(200)

pytestmark = pytest.mark.filterwarnings("ignore:overflow encountered in exp")


@pytest.fixture(scope="module")
def terms():
    return [load_reference(NAME, seed) for seed in SEEDS]


@pytest.fixture(params=["notebook", "reference"])
def solution(request, notebook, reference):
    return notebook if request.param == "notebook" else reference


def is_separable(A, y):
    signed_rows = (2 * y - 1)[:, None] * A
    program = linprog(np.zeros(A.shape[1]), -signed_rows, -np.ones(len(y)), bounds=(None, None))
    assert program.status in (0, 2)  # solved, or proved to have no solution
    return program.status == 0


def scikit_weights(A, y, penalty):
    strength = 1 / (2 * penalty * len(y)) if penalty else np.inf
    model = LogisticRegression(C=strength, solver="newton-cg", tol=1e-10).fit(A[:, 1:], y)
    return np.append(model.intercept_, model.coef_)


def angle(w, other):
    cosine = w[1:] @ other[1:] / np.linalg.norm(w[1:]) / np.linalg.norm(other[1:])
    return np.degrees(np.arccos(min(cosine, 1)))


def test_which_data_are_separable(notebook):
    assert is_separable(notebook.two_back_A, notebook.two_back_y)
    assert not is_separable(notebook.eight_A, notebook.eight_y)
    assert not is_separable(notebook.tumor_A, notebook.tumor_y)
    assert is_separable(notebook.prepared(notebook.tumors, notebook.tumors), notebook.tumor_y)


def test_standard_units_agree_with_scikit_learn(notebook, reference):
    train, holdout = (t.drop("Class").to_df() for t in (notebook.train, notebook.holdout))
    expected = np.insert(StandardScaler().fit(train).transform(holdout), 0, 1, axis=1)
    assert_allclose(notebook.holdout_A, expected)
    assert_allclose(reference.split()["holdout"][0], expected)


def test_the_answers_by_hand(notebook, solution):
    A, y = notebook.four_A, notebook.four_y
    assert_array_equal(solution.margins(np.array([-1, 2, -1]), A, y), notebook.hand_margins)
    assert_array_equal(solution.perceptron(A[:2], y[:2], 1), [0, 1, -3])
    assert_array_equal(solution.perceptron(A, y, 1), notebook.hand_weights)


def test_the_perceptron_agrees_with_scikit_learn(solution, reference):
    for A, y, passes in reference.unseen_passes():
        model = Perceptron(fit_intercept=False, shuffle=False, max_iter=passes, tol=None)
        assert_allclose(solution.perceptron(A, y, passes), model.fit(A, y).coef_[0])


def test_the_perceptron_finishes_on_two_back_and_cycles_on_the_eight_points(notebook):
    def mistakes(A, y, w):
        return np.sum(notebook.margins(w, A, y) <= 0)

    A, y = notebook.two_back_A, notebook.two_back_y
    assert [mistakes(A, y, notebook.perceptron(A, y, passes)) for passes in (1, 2)] == [14, 0]
    A, y = notebook.eight_A, notebook.eight_y
    assert_array_equal(notebook.perceptron(A, y, 1), notebook.perceptron(A, y, 2))
    rows = np.arange(9) % 8
    midway = notebook.perceptron(A[rows], y[rows], 1)
    assert mistakes(A, y, midway) < mistakes(A, y, notebook.perceptron(A, y, 1))


def test_the_sigmoid_and_the_loss_agree_with_scipy_without_overflow(solution):
    s = np.array([-1000, -40, -2, 0, 0.5, 40, 1000])
    assert_allclose(solution.sigmoid(s), expit(s), atol=1e-15)
    assert_allclose(solution.logistic_loss(s), -log_expit(s))


def test_the_posterior_is_that_of_scikit_learn(notebook, solution):
    X, y = notebook.tumor_A[:, 1:], notebook.tumor_y
    model = LinearDiscriminantAnalysis(solver="lsqr").fit(X, y)
    v = model.coef_[0]
    posterior = solution.lda_posterior(X, v, v @ model.means_.mean(axis=0), y.mean())
    assert_allclose(posterior, model.predict_proba(X)[:, 1], atol=1e-12)


def test_the_log_loss_and_its_gradient(notebook, reference):
    for w, A, y in reference.unseen_problems():
        slopes = approx_fprime(w, lambda w, A=A, y=y: log_loss(y, expit(A @ w)), 1e-6)
        for solution, gradient in (
            (notebook, notebook.log_loss_gradient),
            (reference, reference.gradient),
        ):
            assert_allclose(solution.log_loss(w, A, y), log_loss(y, expit(A @ w)))
            assert_allclose(gradient(w, A, y), slopes, atol=1e-5)
            assert_allclose(solution.measured_slopes(w, A, y, 0.001), slopes, atol=1e-5)


def test_the_rough_figures_of_the_prompts(notebook):
    problem = (notebook.guess, notebook.tumor_A, notebook.tumor_y)
    assert round(notebook.log_loss(*problem), 2) == 0.65
    slopes = notebook.log_loss_gradient(*problem)
    assert round(slopes[0], 2) == 0.24
    assert_allclose(notebook.measured_slopes(*problem, 0.001), slopes, atol=1e-6, rtol=0)
    weights = notebook.fit_logistic(notebook.two_back_A, notebook.two_back_y, 0.01)
    assert_array_equal(weights[1:].round(1), [-2.2, 2.8])


def test_the_best_weights_for_the_top_two_features(notebook, reference):
    A, y = reference.top_two()
    assert_allclose(notebook.tumor_A, A)
    search = minimize(reference.log_loss, np.zeros(3), (A, y), jac=reference.gradient, tol=1e-10)
    for w in (reference.fit_logistic(A, y, 0), scikit_weights(A, y, 0), search.x):
        assert_allclose(w, [-0.981133, 4.655731, 2.586961], atol=1e-6)
        assert round(reference.log_loss(w, A, y), 6) == 0.131449
        assert np.sum((A @ w > 0) == y) == notebook.number_right == 535


def test_a_hundred_steps_of_size_one(solution, reference):
    A, y = reference.top_two()
    w = solution.descend(A, y, 1, 100)
    assert_allclose(w, [-0.888974, 3.058423, 2.420295], atol=1e-6)
    assert round(solution.log_loss(w, A, y), 3) == 0.138


def test_the_facts_about_step_sizes(reference):
    A, y = reference.top_two()
    assert reference.log_loss(reference.descend(A, y, 300, 1), A, y) > np.log(2)
    original = reference.with_ones(
        reference.read_data("wdbc.csv", "worst perimeter", "worst concave points")[0]
    )
    best, stuck = reference.fit_logistic(original, y, 0), reference.descend(original, y, 1e-4, 40)
    assert round(reference.log_loss(best, original, y), 6) == 0.131449
    assert 0.69 < reference.log_loss(stuck, original, y) < np.log(2)
    assert abs(stuck[2]) < best[2] / 1000


def test_weights_grow_without_end_on_separable_data(notebook):
    A, y = notebook.two_back_A, notebook.two_back_y
    lengths = [np.linalg.norm(notebook.descend(A, y, 1, steps)) for steps in (30, 300, 3000)]
    assert np.diff(lengths).min() > 6


def test_penalized_weights_agree_with_scikit_learn(reference):
    problems = [problem[:3] for problem in reference.unseen_fits()]
    for problem in [*problems, (*reference.split()["train"], reference.FINAL_PENALTY)]:
        assert_allclose(reference.fit_logistic(*problem), scikit_weights(*problem), atol=1e-6)


def test_the_closing_lines_of_scikit_learn_give_the_same_probabilities(notebook):
    (lines,) = re.findall(
        r"(?s)~~~python\n(.*?)~~~", release_of(NAME).master.path.read_text("utf-8")
    )
    exec(lines, names := dict(vars(notebook), holdout_p=None))
    assert_allclose(names["holdout_p"], notebook.holdout_p, atol=0.01)


def test_calibration_agrees_with_scikit_learn(notebook, solution):
    p, y = notebook.holdout_p, notebook.holdout_y
    observed, predicted = calibration_curve(y, p, n_bins=4)
    groups = [solution.calibration(p, y, low, low + 0.25) for low in (0, 0.25, 0.5, 0.75)]
    assert_allclose(groups, np.transpose([predicted, observed]))


def test_precision_and_recall_agree_with_scikit_learn(solution, reference):
    for p, y, threshold in reference.unseen_flags():
        expected = [score(y, p > threshold) for score in (precision_score, recall_score)]
        assert_allclose(solution.precision_recall(p, y, threshold), expected)


def test_the_notebook_and_the_reference_follow_the_same_seed(terms):
    notebook = solved_namespace(NAME, 7)
    assert_allclose(notebook.typo_weights, terms[7].far_weights(0))
    assert_allclose(notebook.holdout_p, terms[7].holdout_p(), atol=0.01)


def test_only_a_far_point_on_the_wrong_side_turns_the_boundary(terms):
    for term in terms:
        A, y = term.far_rows()
        without, far, typo = term.descend(A[:40], y, 1, 30), *map(term.far_weights, (1, 0))
        assert angle(without, far) < 1 and angle(without, typo) > 20
        # The ranges of the public check.
        assert 1.6 < far[1] < 3.4 and -1.45 < typo[2] < -0.55


def test_the_steps_that_the_prompt_suggests_are_enough(notebook, terms):
    for term in terms:
        for A, y, penalty, best in term.unseen_fits():
            excess = term.cost(notebook.fit_logistic(A, y, penalty), A, y, penalty)
            assert excess - term.cost(best, A, y, penalty) < term.COST_EXCESS / 10


def test_a_loop_that_waits_for_no_mistakes_ends_on_the_first_hidden_data(terms):
    for term in terms:
        A, y, passes = term.unseen_passes()[0]
        assert is_separable(A, y)
        assert (term.margins(term.perceptron(A, y, passes), A, y) <= 0).any()


def test_the_model_answer_holds_on_a_typical_split(terms):
    figures = []
    for term in terms:
        p, y = term.holdout_p(), term.split()["holdout"][1]
        assert np.histogram(p, [0, 0.1, 0.5, 0.9, 1])[0].min() > 5
        low, half = (term.precision_recall(p, y, threshold) for threshold in (0.1, 0.5))
        figures.append([*low, *half, *term.calibration(p, y, 0.5, 0.9)])
    assert_allclose(np.median(figures, axis=0), [0.8, 0.99, 0.99, 0.94, 0.73, 0.93], atol=0.02)
