"""The figures of the least-squares homework, and its soundness on any seed."""

import itertools

import numpy as np
import pytest
from datascience import minimize
from numpy.testing import assert_allclose, assert_array_equal
from scipy.optimize import approx_fprime
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.linear_model import LinearRegression, RidgeClassifier
from sklearn.preprocessing import StandardScaler

from course_support import load_reference

NAME = "hw4_least_squares"
SEEDS = range(300)
SIZE_COLUMNS = [0, 2, 3, 20, 22, 23]  # radius, perimeter and area: mean, then worst


@pytest.fixture(scope="module")
def terms():
    return [load_reference(NAME, seed) for seed in SEEDS]


@pytest.fixture(params=["notebook", "reference"])
def solution(request, notebook, reference):
    return notebook if request.param == "notebook" else reference.RIGHT


def bias_first(model):
    return np.append(model.intercept_, model.coef_)


def scores(w, X):
    return w[0] + X @ w[1:]


def test_eight_point_weights(solution):
    assert_allclose(solution.eight_weights, np.array([-21, 10, -2, 8]) / 29)
    assert_allclose(solution.old_weights, np.array([-35, 14, 6, 8]) / 47)


def test_only_the_last_two_points_are_misclassified(notebook):
    predicted = [0, 0, 0, 0, 1, 1, 0, 0]
    assert_array_equal(notebook.predict(notebook.eight_weights, notebook.eight_X), predicted)
    assert_array_equal(notebook.old_report.column("Predicted"), predicted)


def test_equal_classes_give_the_boundary_of_lda(notebook, reference):
    v, c = reference.lda_rule(notebook.eight_X, notebook.eight_y)
    assert_allclose([*v, c], [5 / 6, -1 / 6, 2 / 3, 1.75])
    ratios = notebook.weight_ratios(notebook.eight_X, notebook.eight_y)
    assert_allclose(ratios, [12 / 29] * 3)
    assert_allclose(notebook.eight_weights, ratios[0] * np.append(-c, v))


def test_ratios_agree_with_scikit_learn_and_are_one_positive_number(notebook, reference):
    for X, y in reference.unseen_groups():
        lda = LinearDiscriminantAnalysis(solver="lsqr").fit(X, y)
        ratios = LinearRegression().fit(X, 2 * y - 1).coef_ / lda.coef_[0]
        assert_allclose(notebook.weight_ratios(X, y), ratios)
        assert_allclose(reference.RIGHT.weight_ratios(X, y), ratios)
        assert_allclose(ratios, abs(ratios[0]))


def test_each_step_that_links_least_squares_to_lda(reference):
    for X, y in reference.unseen_groups():
        lda = LinearDiscriminantAnalysis(solver="lsqr").fit(X, y)
        w, sizes, n = reference.RIGHT.fit_least_squares(X, y), np.bincount(y), len(y)
        residuals, a = scores(w, X) - (2 * y - 1), scores(w, lda.means_) - [-1, 1]
        assert_allclose(np.bincount(y, residuals), sizes * a)
        assert_allclose(sizes @ a, 0, atol=1e-8)
        assert_allclose(sizes * a @ lda.means_ + n * lda.covariance_ @ w[1:], 0, atol=1e-7)
        assert_allclose(w[1:], -sizes[1] * a[1] / n * lda.coef_[0])
        assert_allclose(scores(w, lda.means_.mean(axis=0)), a.mean(), atol=1e-9)


def test_least_squares_agrees_with_scikit_learn(solution, reference):
    for X, y in reference.unseen_groups():
        model, w = LinearRegression().fit(X, 2 * y - 1), solution.fit_least_squares(X, y)
        assert_allclose(w, bias_first(model))
        assert_array_equal(solution.predict(w, X), model.predict(X) > 0)


def test_ridge_agrees_with_scikit_learn(solution, reference):
    for X, y, penalty in reference.unseen_ridge_problems():
        model = RidgeClassifier(alpha=penalty).fit(X, y)
        assert_allclose(solution.fit_ridge(X, y, penalty), bias_first(model))


def test_gradient_is_the_slope_of_the_error(solution, reference):
    for w, A, t in reference.unseen_errors():
        slopes = approx_fprime(w, solution.squared_error, 1e-7, A, t)
        assert_allclose(solution.gradient(w, A, t), slopes, rtol=1e-4)


def test_accuracies_agree_with_scikit_learn(solution, notebook):
    def arrays(table):
        return table.drop("Class").to_df().to_numpy(), table.column("Class")

    X, y = arrays(notebook.train)
    scaler = StandardScaler().fit(X)

    def accuracy(penalty, table):
        other_X, other_y = arrays(table)
        model = RidgeClassifier(alpha=penalty).fit(scaler.transform(X), y)
        return model.score(scaler.transform(other_X), other_y)

    for label, table in (("Training", notebook.train), ("Validation", notebook.validation)):
        expected = [accuracy(penalty, table) for penalty in notebook.penalties]
        assert_allclose(solution.ridge_table[f"{label} accuracy"], expected)
    assert solution.plain_holdout == accuracy(0, notebook.holdout)
    assert solution.ridge_holdout == accuracy(solution.best_penalty, notebook.holdout)


def test_quoted_sizes_and_correlation(notebook):
    parts = notebook.train, notebook.validation, notebook.holdout
    assert [part.num_rows for part in parts] == [60, 150, 359]
    tumours = notebook.tumours
    assert round(np.corrcoef(tumours["mean radius"], tumours["mean perimeter"])[0, 1], 3) == 0.998
    assert tumours["mean area"].max() > 2000 and tumours["worst smoothness"].max() < 1


@pytest.mark.parametrize(("rows", "quoted"), [(60, [0.89, 0.94]), (400, [0.96, 0.96])])
def test_quoted_accuracies_over_300_splits(reference, rows, quoted):
    X, y = reference.read_data("wdbc.csv")
    right, accuracies = reference.RIGHT, []
    for seed in SEEDS:
        train, unseen = np.split(np.random.RandomState(seed).permutation(len(y)), [rows])
        Z = reference.standard_units(X, X[train])
        fits = [right.fit_ridge(Z[train], y[train], penalty) for penalty in (0, 10)]
        accuracies.append([np.mean(right.predict(w, Z[unseen]) == y[unseen]) for w in fits])
    assert_allclose(np.mean(accuracies, axis=0), quoted, atol=0.005)


def test_a_guess_tells_the_squared_error_from_its_lookalikes(reference):
    guesses = np.array(list(itertools.product(range(1, 10), repeat=4))) / 10 - [1, 0, 0, 0]
    residuals = guesses @ reference.RIGHT.eight_A.T - reference.RIGHT.eight_t
    squares = residuals**2
    assert np.abs(squares.sum(axis=1) - residuals.sum(axis=1) ** 2).min() > 1e-3
    assert (np.abs(squares.sum(axis=1) - np.abs(residuals).sum(axis=1)) > 1e-3).mean() > 0.99


def test_the_far_point_drags_the_boundary_on_every_seed(terms):
    for term in terms:
        right, (X, y) = term.RIGHT, term.clusters()
        residuals = scores(right.cluster_weights, X) - right.to_targets(y)
        assert_array_equal(right.predict(right.cluster_weights, X), y)
        assert 1.5 < residuals @ residuals < 4.5
        assert right.far_score - 1 < 25 and right.far_error > 200
        assert 3 <= right.dragged_mistakes <= 15


def test_the_story_of_the_tumors_holds_on_every_seed(terms):
    for right in (term.RIGHT for term in terms):
        assert right.radius_sd(unbiased=False) > 5 * right.sum_sd(unbiased=False)
        _, radius, perimeter = right.twin_weights.T
        assert np.mean(radius * perimeter < 0) > 0.5
        size_weights = right.fit_least_squares(right.train_X, right.train_y)[1:][SIZE_COLUMNS]
        assert size_weights.min() < -0.2 and size_weights.max() > 0.2
        assert right.ridge_table["Training accuracy"][0] > max(0.95, right.plain_holdout)
        assert min(right.plain_holdout, right.ridge_holdout) > 0.7
        assert np.ptp(right.ridge_table["Validation accuracy"]) > 0
    gains = [term.RIGHT.ridge_holdout - term.RIGHT.plain_holdout for term in terms]
    assert np.median(gains) > 0.03


def test_no_prediction_rests_on_rounding(terms):
    for term in terms:
        right = term.RIGHT
        all_X = np.vstack([X for X, _ in term.split().values()])
        for penalty in term.PENALTIES:
            w = right.fit_ridge(right.train_X, right.train_y, penalty)
            assert np.abs(scores(w, all_X)).min() > 1e-8
        plain = right.fit_least_squares(right.train_X, right.train_y)
        by_equations = right.fit_ridge(right.train_X, right.train_y, 0)
        assert np.abs(scores(plain - by_equations, all_X)).max() < 1e-8
        assert np.abs(scores(right.dragged_weights, term.clusters()[0])).min() > 1e-8


def test_planted_ties_are_exact(terms):
    for term in terms:
        for w, X in term.unseen_scores():
            assert set(scores(w, X)) >= {0, 0.25, -0.25, 3, -3, 0.75}
            assert_array_equal(X * 4, np.round(X * 4))


def search(X, y, penalty=0):
    def error(w):
        return np.sum((scores(w, X) - (2 * y - 1)) ** 2) + penalty * w[1:] @ w[1:]

    return minimize(error, start=np.zeros(X.shape[1] + 1), array=True)


def test_a_search_passes_for_a_fit(terms):
    for term in terms[:10]:
        term.check_least_squares(term.Answer(fit=search))
        term.check_ridge(term.Answer(fit=search))


NEAR_MISSES = {
    "a small penalty": lambda fit: lambda X, y, penalty=0: fit(X, y, penalty + 0.05),
    "rounded": lambda fit: lambda X, y, penalty=0: fit(X, y, penalty).round(4),
    "a little long": lambda fit: lambda X, y, penalty=0: fit(X, y, penalty) * 1.1,
    "one row short": lambda fit: lambda X, y, penalty=0: fit(X[1:], y[1:], penalty),
}


@pytest.mark.parametrize("miss", NEAR_MISSES)
def test_the_room_for_a_search_lets_no_near_miss_through(terms, miss):
    for term in terms[:50]:
        answer = term.Answer(fit=NEAR_MISSES[miss](term.RIGHT.fit_ridge))
        for check in (term.check_least_squares, term.check_ridge):
            with pytest.raises(AssertionError):
                check(answer)


def test_every_sound_solver_is_well_inside_the_tolerance(terms):
    for term in terms:
        right = term.RIGHT
        twins = [(right.twin_X[rows], right.train_y[rows]) for rows in term.resamples()]
        problems = [(X, y, 0) for X, y in (*term.unseen_groups(), *twins)]
        for X, y, penalty in (*problems, *term.unseen_ridge_problems()):
            A, t = right.add_ones(X), right.to_targets(y)
            extra = np.sqrt(penalty) * np.eye(A.shape[1])[1:]
            left = A.T @ A + extra.T @ extra
            routes = [
                np.linalg.inv(left) @ A.T @ t,
                np.linalg.pinv(left) @ A.T @ t,
                np.linalg.lstsq(np.vstack([A, extra]), np.append(t, np.zeros(len(extra))))[0],
            ]
            expected = right.fit_ridge(X, y, penalty)
            assert (np.abs(routes - expected) < 1e-10 + 1e-7 * np.abs(expected)).all()
