"""Homework 3: its figures, its agreement with scikit-learn and SciPy, and its hidden inputs."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.optimize import linprog
from scipy.stats import multivariate_normal
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.model_selection import LeaveOneOut, cross_val_predict
from sklearn.neighbors import NearestCentroid

from course_support import load_reference, prose_of, solved_namespace

NAME = "hw3_lda"
SEEDS = range(300)


@pytest.fixture(scope="module")
def every_term():
    return [load_reference(NAME, seed) for seed in SEEDS]


@pytest.fixture(scope="module")
def prose():
    return prose_of(NAME)


class MidpointLDA(LinearDiscriminantAnalysis):
    """scikit-learn's LDA, with the log odds of the class sizes taken out of the intercept."""

    def fit(self, X, y):
        super().fit(X, y)
        self.intercept_ -= np.log(self.priors_[1] / self.priors_[0])
        return self


def pooled_covariance(reference, X, y):
    return reference.scatter_about(X, y, reference.class_means(X, y)) / len(X)


def unit(w, c):
    return np.append(w, c) / np.linalg.norm(w)


def is_separable(X, y):
    sides = (2 * y - 1)[:, None] * np.column_stack([X, np.ones(len(X))])
    return linprog(np.zeros(X.shape[1] + 1), -sides, -np.ones(len(X)), bounds=(None, None)).success


def tumors(notebook, features):
    return notebook.wdbc.select(getattr(notebook, features)).values, notebook.wdbc["Class"]


@pytest.mark.parametrize("source", ["notebook", "reference"])
def test_rules_agree_with_scikit_learn(source, request, reference, notebook):
    ours = request.getfixturevalue(source)
    for X, y in reference.unequal_groups():
        centroids, lda = NearestCentroid().fit(X, y), MidpointLDA(solver="lsqr").fit(X, y)
        points = np.random.RandomState(0).normal(X.mean(axis=0), 2, (200, X.shape[1]))
        assert_allclose(ours.class_means(X, y), centroids.centroids_)
        assert_array_equal(ours.classify(points, *ours.mean_rule(X, y)), centroids.predict(points))
        assert_allclose(notebook.pooled_covariance(X, y), lda.covariance_)
        assert_allclose(pooled_covariance(reference, X, y), lda.covariance_)
        assert_allclose(np.append(*ours.lda_rule(X, y)), np.append(lda.coef_, -lda.intercept_))


@pytest.mark.parametrize("source", ["notebook", "reference"])
def test_log_density_agrees_with_scipy(source, request, reference):
    points, means, covariance = reference.bells(tie=False)
    ours = [request.getfixturevalue(source).log_density(x, means[0], covariance) for x in points]
    assert_allclose(ours, multivariate_normal(means[0], covariance).logpdf(points))


def test_likelihoods_and_weights_are_one_classifier(notebook, reference):
    for X, y in reference.unequal_groups():
        means, covariance = notebook.class_means(X, y), notebook.pooled_covariance(X, y)
        w, c = notebook.lda_rule(X, y)
        under_0, under_1 = (multivariate_normal(mean, covariance).logpdf(X) for mean in means)
        assert_allclose(X @ w - c, under_1 - under_0)
        assert_array_equal(notebook.likelier_class(X, means, covariance), X @ w > c)


@pytest.mark.parametrize("variance", [1, 25])
def test_round_bells_of_any_width_give_the_mean_classifier(notebook, variance):
    X, y = notebook.X_sim, notebook.y_sim
    means = notebook.class_means(X, y)
    nearest = NearestCentroid().fit(X, y).predict(X)
    assert_array_equal(notebook.nearest_mean(X, means), nearest)
    assert_array_equal(notebook.likelier_class(X, means, variance * np.eye(2)), nearest)


def test_total_covariance_gives_the_same_rule_so_the_matrix_itself_is_graded(reference):
    for X, y in reference.unequal_groups():
        total = np.cov(X.T, ddof=0)
        rule = reference.rule_from(reference.class_means(X, y), total)
        assert_allclose(unit(*rule), unit(*reference.lda_rule(X, y)))
        assert not np.allclose(total, pooled_covariance(reference, X, y))


def test_simulated_two_back_figures(notebook, reference):
    X, y = notebook.X_sim, notebook.y_sim
    assert_array_equal(np.bincount(y), [15, 15])
    memory_gap, task_gap = notebook.mean_rule(X, y)[0]
    assert abs(memory_gap) < 0.2 and 8.5 < task_gap < 9
    covariance = notebook.pooled_covariance(X, y)
    assert covariance.min() > 60 and covariance.max() * 30 / 28 < 100
    assert_array_equal(X @ [-0.9, 1] > 1.2, y)  # the dashed line of `plots.missed_rows`

    nearest = cross_val_predict(NearestCentroid(), X, y, cv=LeaveOneOut())
    assert_array_equal(reference.two_back_predictions(), nearest)
    assert_array_equal(notebook.mean_predictions, nearest)
    assert notebook.mean_accuracy == pytest.approx(2 / 3)
    assert_array_equal(notebook.leave_one_out(notebook.lda_rule, X, y), y)


def test_along_lda_the_simulated_means_are_closer(notebook):
    gap = notebook.mean_rule(notebook.X_sim, notebook.y_sim)[0]
    normal, _ = notebook.unit_rule(*notebook.lda_rule(notebook.X_sim, notebook.y_sim))
    assert 0 < gap @ normal < 0.8 * np.linalg.norm(gap)


def test_eight_points(notebook, reference):
    X, y = notebook.X_8, notebook.y_8
    assert_array_equal(X, reference.X_8)
    assert_array_equal(y, reference.Y_8)
    for means in (notebook.means_8, notebook.class_means(X, y)):
        assert_allclose(means, [[1, 1, 1], [2, 1, 1]])
    for scatter in (notebook.scatter_8, 8 * notebook.pooled_covariance(X, y)):
        assert_allclose(scatter, [[12, 0, -1], [0, 4, -3], [-1, -3, 4]])
    for rule in ((notebook.w_8, notebook.c_8), notebook.lda_rule(X, y)):
        assert_allclose(np.append(*rule), [0.7, 0.3, 0.4, 1.75])
    assert_allclose(notebook.scores_8, [1.7, 1.7, 1.4, 0.8, 2.8, 3.5, 0.6, 1.5])
    assert_array_equal(notebook.misclassified_8, [7, 8])


def test_a_line_separates_the_simulated_groups_but_no_plane_the_eight_points(notebook):
    assert is_separable(notebook.X_sim, notebook.y_sim)
    assert not is_separable(notebook.X_8, notebook.y_8)


def test_the_worked_solution_holds_exactly_two_slips(notebook, prose):
    listed = np.array([-0.1, 1.5, -0.7, -3.5, 2.1, 5.4, -0.7, -2.1])
    assert " | ".join(map(str, listed.tolist())).replace("-", "\N{MINUS SIGN}") in prose
    first_five = np.column_stack([notebook.X_8[:5], -np.ones(5)])
    solution, _, rank, _ = np.linalg.lstsq(first_five, listed[:5])
    assert rank == 4
    assert_allclose(solution, [*notebook.listed_w, 1.9])
    assert_allclose(notebook.listed_w / notebook.w_8, [2, 2, -2])
    thresholds = notebook.X_8 @ notebook.listed_w - listed
    assert_allclose(thresholds, 1.9 * (np.arange(1, 9) != notebook.odd_point), atol=1e-12)


@pytest.mark.parametrize(
    ("features", "mean_right", "lda_right"), [("top_two", 520, 532), ("all_thirty", 507, 547)]
)
def test_leave_one_out_on_all_tumors(notebook, prose, features, mean_right, lda_right):
    X, y = tumors(notebook, features)
    for fit, right in ((notebook.mean_rule, mean_right), (notebook.lda_rule, lda_right)):
        assert np.count_nonzero(notebook.leave_one_out(fit, X, y) == y) == right
    cells = [f"{right} right ({right / 569:.1%})" for right in (mean_right, lda_right)]
    assert " | ".join(cells) in prose


def test_top_two_features_and_their_weights(notebook):
    X, y = tumors(notebook, "all_thirty")
    assert X.shape == (569, 30)
    strongest = np.argsort(-np.abs(np.corrcoef(X.T, y)[-1, :-1]))[:2]
    assert [notebook.all_thirty[index] for index in strongest[::-1]] == notebook.top_two
    rule = notebook.lda_rule(*tumors(notebook, "top_two"))
    assert_allclose(np.append(*rule), [0.0790685, 46.20808, 14.95907], rtol=1e-6)


def test_the_top_two_have_the_axes_of_homework_2(notebook):
    assert notebook.top_two == solved_namespace("hw2_projections").features
    across, up = notebook.mean_rule(*tumors(notebook, "top_two"))[0]
    assert abs(up / across) < 0.01  # "almost horizontal"


def test_unequal_priors_add_their_log_odds_to_the_threshold(notebook, prose):
    X, y = tumors(notebook, "top_two")
    (w, c), with_priors = notebook.lda_rule(X, y), LinearDiscriminantAnalysis("lsqr").fit(X, y)
    assert_allclose(with_priors.coef_[0], w)
    benign, malignant = np.bincount(y)
    assert rf"\log({benign}/{malignant}) = {-with_priors.intercept_[0] - c:.2f}$" in prose


@pytest.mark.parametrize("seed", [0, 1])
def test_holdout_accuracies_agree_with_scikit_learn(seed):
    notebook, expected = solved_namespace(NAME, seed), load_reference(NAME, seed).holdout_results()
    train, holdout = notebook.train, notebook.holdout
    assert (train.num_rows, holdout.num_rows) == (380, 189)
    for column, model in (("Mean classifier", NearestCentroid()), ("LDA", MidpointLDA())):
        accuracies = [
            model.fit(train.select(labels).values, train["Class"]).score(
                holdout.select(labels).values, holdout["Class"]
            )
            for labels in (notebook.top_two, notebook.all_thirty)
        ]
        assert_allclose(notebook.results[column], accuracies)
        assert_allclose(expected[column], accuracies)


def test_signed_distance_reaches_the_boundary(notebook, reference):
    points, (w, c) = reference.bells(tie=False).points, reference.bells(tie=False).likelier_rule
    normal, offset = notebook.unit_rule(w, c)
    feet = points - np.outer(notebook.signed_distance(points, w, c), normal)
    assert_allclose(feet @ w, c)
    assert_allclose([normal @ normal, offset * normal @ w], [1, c])
    assert notebook.signed_distance(np.zeros((1, 2)), np.array([5, 12]), 26) == pytest.approx(-2)


def test_leaving_out_one_row_of_five_turns_a_distance_of_6_into_7_and_a_half(reference):
    for seed in range(5):
        X, y = reference.random_groups(np.random.RandomState(seed), [3, 5], 3)
        rows = X[y == 1]
        before, after = (np.linalg.norm(rows[0] - kept.mean(axis=0)) for kept in (rows, rows[1:]))
        assert 6 * after / before == pytest.approx(7.5)


def test_training_accuracy_flatters_on_noise_but_not_on_the_two_back_data(notebook):
    fit, y = notebook.mean_rule, notebook.y_sim
    samples = np.random.RandomState(0).normal(size=(20, 30, 300))
    assert np.mean([notebook.classify(X, *fit(X, y)) == y for X in samples]) > 0.99
    assert 0.4 < np.mean([notebook.leave_one_out(fit, X, y) == y for X in samples]) < 0.55
    training = notebook.classify(notebook.X_sim, *fit(notebook.X_sim, y))
    assert_array_equal(training, notebook.mean_predictions)


def test_what_changes_when_one_group_moves(notebook):
    X, y = notebook.X_sim, notebook.y_sim
    options = [
        lambda X: notebook.class_means(X, y)[1],
        lambda X: notebook.pooled_covariance(X, y),
        lambda X: np.cov(X.T),
        lambda X: np.cov(X[y == 1].T),
        lambda X: notebook.mean_rule(X, y)[0],
    ]
    changed = [not np.allclose(of(X), of(X + np.outer(y, [0, 50]))) for of in options]
    assert_array_equal(np.flatnonzero(changed) + 1, notebook.what_changes)


def test_units_matter_to_the_mean_classifier_alone(notebook):
    X, y = tumors(notebook, "top_two")
    for fit, changes in ((notebook.mean_rule, True), (notebook.lda_rule, False)):
        before, after = (notebook.classify(data, *fit(data, y)) for data in (X, X * [1, 1000]))
        assert (before != after).any() == changes


def test_what_new_units_do_to_a_weight(notebook):
    X, y = tumors(notebook, "top_two")
    for fit, factor in ((notebook.mean_rule, 1000), (notebook.lda_rule, 1 / 1000)):
        assert_allclose(fit(X * [1000, 1], y)[0] / fit(X, y)[0], [factor, 1])


def test_two_areas_rule_the_mean_classifier_until_units_are_standard(notebook, prose):
    X, y = tumors(notebook, "all_thirty")
    squares = dict(zip(notebook.all_thirty, notebook.mean_rule(X, y)[0] ** 2, strict=True))
    share = (squares["worst area"] + squares["mean area"]) / sum(squares.values())
    assert f"make up {share:.0%} of the squared distance" in prose

    def in_standard_units(X, y):
        w, c = notebook.mean_rule(X / X.std(axis=0), y)
        return w / X.std(axis=0), c

    right = np.count_nonzero(notebook.leave_one_out(in_standard_units, X, y) == y)
    assert f"the mean classifier gets {right} right" in prose


def test_hidden_points_are_clear_of_the_boundary_but_for_one_exact_tie(every_term):
    for term in every_term:
        for tie in (False, True):
            case = term.bells(tie)
            for w, c in (case.nearest_rule, case.likelier_rule):
                gaps = np.abs(case.points @ w - c)
                assert np.count_nonzero(gaps == 0) == np.count_nonzero(gaps < 1e-5) == tie
        case = term.near_ties()
        for rule in (case.nearest_rule, case.likelier_rule):
            below, above = term.signed_distance(case.points[-2:], *rule)
            assert -0.01 < below < -1e-7 and 1e-7 < above < 0.01


def test_hidden_trials_hold_an_exact_tie_and_agree_with_the_notebook(every_term, notebook):
    for term in every_term[:30]:
        for fit, X, y, margins in term.trials():
            assert 0 in margins
            assert_array_equal(margins, margins.round())
            assert_array_equal(notebook.leave_one_out(fit, X, y), margins > 0)


def test_the_fit_that_hidden_trials_hand_over_solves_no_question(reference):
    for X, y in [(reference.X_8, reference.Y_8), *reference.unequal_groups()]:
        for fit, *_ in reference.trials():
            for rule in (reference.mean_rule, reference.lda_rule):
                assert not np.allclose(unit(*fit(X, y)), unit(*rule(X, y)), atol=0.1)


def test_the_planted_tie_is_exact_by_distance_and_by_likelihood(every_term, notebook):
    for term in every_term:
        points, means, covariance = case = term.bells(tie=True)
        by_distance = notebook.nearest_mean(points, means)
        assert_array_equal(by_distance, term.classify(points, *case.nearest_rule))
        by_likelihood = notebook.likelier_class(points, means, covariance)
        assert_array_equal(by_likelihood, term.classify(points, *case.likelier_rule))


def test_hidden_groups_tell_the_pooled_covariance_from_its_lookalikes(every_term):
    for term in every_term:
        for X, y in term.unequal_groups():
            pooled = pooled_covariance(term, X, y)
            assert np.linalg.cond(pooled) < 1e5
            for lookalike in (np.cov(X.T), np.cov(X[y == 0].T) + np.cov(X[y == 1].T)):
                assert np.abs(lookalike / lookalike.max() - pooled / pooled.max()).max() > 1e-3


def test_every_split_is_clear_of_ties_and_fits_the_prose(every_term, notebook):
    y = notebook.wdbc["Class"]
    data = [tumors(notebook, features)[0] for features in ("top_two", "all_thirty")]
    accuracies = []
    for term in every_term:
        training, held_out = term.split()
        for X in data:
            for fit in (term.mean_rule, term.lda_rule):
                w, c = fit(X[training], y[training])
                gaps = X[held_out] @ w - c
                assert np.abs(gaps).min() > 1e-7 * gaps.std()
        # The last `gaps` are LDA's on all 30 features, which the written answer describes.
        assert gaps[y[held_out] == 1].std() > gaps[y[held_out] == 0].std()
        results = term.holdout_results()
        accuracies.append([*results["Mean classifier"], *results["LDA"]])
    assert np.min(accuracies) > 0.8
    assert_allclose(np.std(accuracies, axis=0), 0.015, atol=0.006)
    assert len(set(map(tuple, accuracies))) > 0.9 * len(SEEDS)
