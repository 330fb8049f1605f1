"""The project's figures, its agreement with scikit-learn and SciPy, and its margins on any seed."""

import re

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from scipy.stats import binomtest
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.feature_selection import SelectKBest
from sklearn.linear_model import LinearRegression
from sklearn.metrics import confusion_matrix, roc_curve
from sklearn.model_selection import LeaveOneOut, PredefinedSplit, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier, NearestCentroid
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from course_support import imported, load_reference, load_tests
from linclass.authoring.course import own_course

NAME = "project_compare"
SEEDS = range(200)


@pytest.fixture(scope="module")
def terms():
    return [load_reference(NAME, seed) for seed in SEEDS]


@pytest.fixture(params=["notebook", "reference"])
def code(request):
    """The functions that the notebook and the reference both define."""
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="module")
def tumors(notebook):
    return notebook.X_train, notebook.y_train, notebook.X_holdout


def sklearn_knn(k):
    return make_pipeline(StandardScaler(), KNeighborsClassifier(k))


def sklearn_lda():
    return LinearDiscriminantAnalysis(solver="lsqr")


def sklearn_midpoint_scores(X, y, X_new):
    return sklearn_lda().fit(X, y).decision_function(X_new) - np.log(y.mean() / (1 - y.mean()))


def test_five_neighbors_get_about_665_of_683(notebook):
    rows = np.loadtxt(own_course().root / "data" / "breast-cancer.csv", delimiter=",", skiprows=1)
    X, y = rows[:, 1:-1], rows[:, -1].astype(int)
    # Ratings tie often, so bound the count over every way of breaking the ties.
    distances = cdist(X, X, "sqeuclidean") + np.diag(np.full(683, np.inf))
    agrees = y[:, None] == y
    fewest, most = (
        np.sum(np.take_along_axis(agrees, np.argsort(nudged)[:, :5], 1).sum(axis=1) >= 3)
        for nudged in (distances + agrees / 2, distances - agrees / 2)
    )
    assert 660 <= fewest <= 665 <= most <= 670
    for knn in (notebook.knn_loop, notebook.knn_predict):
        predicted = notebook.cross_validate(lambda *p, knn=knn: knn(*p, 5), X, y, np.arange(683))
        assert fewest <= np.sum(predicted == y) <= most


def test_lda_gets_176_of_178_wines(code, notebook):
    X, y = notebook.X_wine, notebook.y_wine
    predicted = code.cross_validate(
        lambda *problem: code.class_scores(*problem).argmax(axis=1), X, y, np.arange(178)
    )
    assert X.shape == (178, 13)
    assert np.sum(predicted == y) == 176
    assert np.array_equal(predicted, cross_val_predict(sklearn_lda(), X, y, cv=LeaveOneOut()))


def test_distances_agree_with_scipy(code, notebook, tumors):
    X, _, X_new = tumors
    assert np.allclose(code.squared_distances(X, X_new), cdist(X_new, X, "sqeuclidean"))
    assert np.allclose(notebook.distances_to(X_new[0], X), cdist(X_new, X)[0])


@pytest.mark.parametrize("k", [1, 4, 15])
def test_neighbors_agree_with_sklearn(notebook, reference, tumors, k):
    X, y, X_new = tumors
    raw = KNeighborsClassifier(k).fit(X, y).predict(X_new)
    for knn in (notebook.knn_loop, notebook.knn_predict, reference.knn):
        assert np.array_equal(knn(*tumors, k), raw)
    for knn in (notebook.scaled_knn, reference.scaled_knn):
        assert np.array_equal(knn(*tumors, k), sklearn_knn(k).fit(X, y).predict(X_new))


def test_linear_scores_agree_with_sklearn(code, tumors):
    X, y, X_new = tumors
    centroids = NearestCentroid().fit(X, y).predict(X_new)
    regression = LinearRegression().fit(X, 2 * y - 1).predict(X_new)
    assert np.array_equal(code.mean_scores(*tumors) > 0, centroids)
    assert np.allclose(code.lda_scores(*tumors), sklearn_midpoint_scores(*tumors), atol=1e-5)
    assert np.allclose(code.least_squares_scores(*tumors), regression)


def test_k_table_agrees_with_sklearn(notebook, reference, tumors):
    X, y, _ = tumors
    folds = PredefinedSplit(notebook.folds)
    expected = [
        np.mean(cross_val_predict(sklearn_knn(k), X, y, cv=folds) == y) for k in notebook.k_values
    ]
    assert np.allclose(notebook.k_table.column("Accuracy"), expected)
    assert np.allclose(reference.k_accuracies(), expected)


def test_noise_predictions_agree_with_sklearn(notebook, reference):
    X, y, folds = notebook.X_noise, notebook.y_noise, PredefinedSplit(notebook.noise_folds)
    chosen = SelectKBest(k=10).fit_transform(X, y)
    expected = [
        cross_val_predict(NearestCentroid(), chosen, y, cv=folds),
        cross_val_predict(make_pipeline(SelectKBest(k=10), NearestCentroid()), X, y, cv=folds),
    ]
    assert np.array_equal([notebook.leaky_predictions, notebook.honest_predictions], expected)
    assert np.array_equal(reference.right_noise_predictions(), expected)


def test_roc_and_costs_agree_with_sklearn(code, notebook):
    scores, y = notebook.cv_scores, notebook.y_train
    false, true, at_least = roc_curve(y, scores)
    assert np.allclose(code.roc_points(scores, y, np.nextafter(at_least, -np.inf)), [false, true])
    costs = [
        np.sum(confusion_matrix(y, scores > t) * [[0, 1], [10, 0]]) for t in notebook.thresholds
    ]
    cheapest = code.cheapest_threshold(scores, y, notebook.thresholds, 10)
    assert cheapest == notebook.thresholds[np.argmin(costs)]


@pytest.mark.parametrize(("a", "b"), [(9, 3), (0, 6), (4, 4), (4, 5), (30, 52)])
def test_sign_test_agrees_with_scipy(code, reference, a, b):
    assert code.sign_test(*reference.contest(a, b)) == pytest.approx(binomtest(a, a + b).pvalue)


def test_report_agrees_with_sklearn(notebook, tumors):
    X, y, X_new = tumors
    lda = sklearn_midpoint_scores(*tumors)
    predictions = [
        NearestCentroid().fit(X, y).predict(X_new),
        lda > 0,
        LinearRegression().fit(X, y).predict(X_new) > 0.5,
        sklearn_knn(notebook.best_k).fit(X, y).predict(X_new),
        lda > notebook.threshold,
    ]
    counts = np.array([confusion_matrix(notebook.y_holdout, p) for p in predictions])
    assert np.array_equal(notebook.report.column("Missed"), counts[:, 1, 0])
    assert np.array_equal(notebook.report.column("False alarms"), counts[:, 0, 1])


def test_wine_scores_and_directions_agree_with_sklearn(code, notebook, reference):
    X, y = notebook.X_wine, notebook.y_wine
    model = LinearDiscriminantAnalysis(solver="eigen").fit(X, y)
    assert np.allclose(code.class_scores(X, y, X), model.decision_function(X))
    assert reference.same_lines(code.fisher_directions(X, y), model.scalings_[:, :2])


def test_two_directions_hold_all_that_lda_uses(notebook):
    X, y = notebook.X_wine, notebook.y_wine
    projected = X @ notebook.fisher_directions(X, y)
    scores = notebook.class_scores(projected, y, projected), notebook.class_scores(X, y, X)
    assert np.allclose(*map(np.diff, scores))


def test_eigenvalues_are_fishers_ratios(notebook, reference):
    X, y = notebook.X_wine, notebook.y_wine
    projected = X @ notebook.fisher_directions(X, y)
    within = np.diag(notebook.pooled_covariance(projected, y))
    eigenvalues = np.sort(reference.fisher_eigenpairs(X, y)[0])[::-1]
    assert np.allclose(eigenvalues[:2], (projected.var(axis=0) - within) / within)
    assert np.allclose(eigenvalues[2:], 0)


def test_figures_in_the_prose(notebook, reference):
    table = notebook.tumours
    assert (notebook.X_train.shape, notebook.X_holdout.shape) == ((300, 10), (269, 10))
    assert 100 < table.column("worst area").std() < 1000
    assert 0.01 < table.column("worst smoothness").std() < 0.1
    assert table.column("Class").mean() > 1 / 3
    assert round(notebook.sign_test(*reference.contest(9, 3)), 2) == 0.15


def test_claims_in_the_prose_hold_in_every_term(terms):
    for term in terms:
        accuracies = term.k_accuracies()
        _, lda, _, knn = term.comparison()["Accuracy"]
        assert 0.9 < accuracies.max() < 1
        assert abs(lda - knn) < 0.05
        threshold = term.cheapest_thresholds(term.lda_scores)[0]
        assert term.THRESHOLDS[0] < threshold < term.THRESHOLDS[-1]


def test_public_checks_of_variety_suit_every_term(terms):
    for term in terms:
        predicted = term.right_predictions()
        assert np.ptp(term.comparison()["Accuracy"]) > 0
        assert np.ptp(term.report(predicted)["Missed"]) > 0
        assert np.ptp(term.p_values(predicted)) > 0


def test_only_valid_choices_carry_over_to_the_holdout(terms):
    term = next(
        term
        for term in terms
        if len(term.best_ks()) > 1 and len(term.cheapest_thresholds(term.lda_scores)) > 1
    )
    ks, thresholds = term.best_ks(), term.cheapest_thresholds(term.lda_scores)
    rows = term.split()[:3]

    def chosen(k, lda, threshold):
        answers = (term.Answer(value=value) for value in (k, lda, threshold))
        k, lda, threshold = term.valid_choices(*answers)
        return k, round(np.mean(lda(*rows) / term.lda_scores(*rows)), 6), threshold

    assert chosen(ks[0], term.lda_scores, thresholds[-1]) == (ks[0], 1, thresholds[-1])
    assert chosen(135, term.mean_scores, 8) == (ks[-1], 1, thresholds[0])
    assert chosen(..., ..., ...) == (ks[-1], 1, thresholds[0])
    assert chosen(ks[-1], lambda *problem: term.lda_scores(*problem) / 2, 0)[1] == 0.5


def test_mistakes_that_change_nothing_in_some_terms_are_named(notebook):
    """They cannot be in the catalog, whose entries must lose points on every seed."""
    checks, tests = load_tests(NAME)

    def named(question, **changed):
        names = vars(notebook) | changed
        test, run = next(pair for pair in tests[question] if pair[0].hidden)
        with pytest.raises(checks.Failure) as failure:
            run(*(names[name] for name in test.parameters))
        return failure.value.mistake

    rounded = notebook.comparison.column("Accuracy").round(2)
    comparison = notebook.comparison.with_column("Accuracy", rounded)
    assert named("q11", comparison=comparison) == "accuracies-rounded"

    y = notebook.y_holdout
    scores = notebook.lda_scores(notebook.X_train, notebook.y_train, notebook.X_holdout)
    refitted = notebook.cheapest_threshold(scores, y, notebook.thresholds, 10)
    wrong = (scores > refitted) != y
    row = ["Cautious LDA", 1 - wrong.mean(), wrong @ y, wrong @ (1 - y)]
    report = notebook.report.exclude(4).with_row(row)
    assert named("q18", report=report, threshold=refitted) == "threshold-refitted"


def noise_accuracies(term):
    return np.equal(term.right_noise_predictions(), term.noise()[1]).mean(axis=1)


def test_the_leak_is_plain_in_every_term(terms):
    for term in terms:
        assert noise_accuracies(term).round(2).tolist() == [0.84, 0.51]


def test_the_study_of_noise_is_typical(reference):
    y, folds, right = np.arange(55) % 2, np.arange(55) % 5, []
    for seed in range(1000):
        X = np.random.RandomState(seed).normal(size=(55, 400))
        right.append(np.equal(reference.noise_predictions((X, y, folds)), y))
    leaky, honest = np.mean(right, axis=2).T
    assert noise_accuracies(reference) == pytest.approx([leaky.mean(), honest.mean()], abs=0.015)
    low, high = 0.32, 0.68  # the gray band in plots.leak
    assert 0.95 < np.mean((low < honest) & (honest < high)) < 0.99


def test_the_study_of_version_0_1_is_graded_on_its_own_data(notebook, reference):
    checks, tests = load_tests(NAME)
    run = next(run for test, run in tests["q13"] if test.hidden)
    X, y = np.random.RandomState(0).normal(size=(55, 400)), np.arange(55) % 2
    once, folds = notebook.top_features(X, y, 10), np.arange(55) % 5
    leaky = notebook.cross_validate(notebook.mean_classifier, X[:, once], y, folds)
    honest = notebook.cross_validate(notebook.choose_then_classify, X, y, folds)
    run(leaky, honest, y)
    for mixed in (leaky, honest, notebook.y_noise), (*reference.right_noise_predictions(), y):
        with pytest.raises(checks.Failure):
            run(*mixed)


def test_the_best_direction_is_not_the_one_that_spreads_the_means_most():
    with imported(NAME, "plots") as plots:
        titles = []
        for angle in (10, 138):
            plots.fisher_ratio.__wrapped__(angle)
            titles.append(plots.plt.gcf().axes[1].get_title())
            plots.plt.close()
    widest, best = (list(map(float, re.findall(r"\d+\.\d+", title))) for title in titles)
    assert best[0] < widest[0] / 2 and best[2] > 3 * widest[2]


def test_the_example_of_eigenvectors():
    values, vectors = np.linalg.eigh([[2, 1], [1, 2]])
    assert np.allclose(values, [1, 3]) and np.allclose(vectors / vectors[0], [[1, 1], [-1, 1]])


def test_each_term_has_its_own_answers(terms):
    for answer in (
        lambda term: term.right_noise_predictions()[1],
        lambda term: term.k_accuracies(),
        lambda term: np.concatenate(list(term.report(term.right_predictions()).values())[1:]),
    ):
        assert len({tuple(answer(term)) for term in terms}) == len(terms)


def test_the_stated_range_of_scores_shows_whether_they_were_rescaled(terms):
    for term in terms:
        X, y, _, _ = term.split()
        scores = term.cross_validate(term.lda_scores, X, y, term.five_folds(y))
        for scale in (1, 238 / 240):  # either divisor of the covariance
            assert 10 < -scale * scores.min() < 30
            assert 10 < scale * scores.max() < 30


def problems(X, y, folds):
    return [(X[folds != fold], y[folds != fold], X[folds == fold]) for fold in range(5)]


def test_no_graded_value_rests_on_a_tie_or_a_rounding_edge(terms):
    for term in terms:
        X, y, X_holdout, _ = term.split()
        for problem in [*problems(X, y, term.five_folds(y)), (X, y, X_holdout)]:
            scaler = StandardScaler().fit(problem[0])
            distances = np.sort(cdist(scaler.transform(problem[2]), scaler.transform(problem[0])))
            assert np.diff(distances)[:, np.array(term.K_VALUES) - 1].min() > 1e-10
            assert np.abs(term.mean_scores(*problem)).min() > 1e-4
            assert np.abs(term.least_squares_scores(*problem)).min() > 1e-8
            known = len(problem[0])
            for scale in (1, (known - 2) / known):  # either divisor of the covariance
                scores = scale * term.lda_scores(*problem)
                assert np.abs(scores[:, None] - term.THRESHOLDS).min() > 1e-8
    for term, is_shuffled in [(terms[0], True), *((term, False) for term in terms)]:
        X, y, folds = term.noise(is_shuffled)
        once = term.top_features(X, y, 10)
        for known, classes, new in [*problems(X, y, folds), (X, y, X)]:
            assert np.diff(np.sort(np.abs(term.correlations(known, classes))))[-10] > 1e-9
            for kept in (once, term.top_features(known, classes, 10)):
                assert np.abs(term.mean_scores(known[:, kept], classes, new[:, kept])).min() > 1e-9


def test_hidden_cases_suit_the_solution_in_every_term(terms, notebook):
    for term in terms:
        for name, cases in [
            ("scaled_knn", term.scaling_cases()),
            ("top_features", term.feature_cases()),
            ("cheapest_threshold", term.cost_cases()),
        ]:
            for case in cases:
                assert np.array_equal(getattr(notebook, name)(*case), getattr(term, name)(*case))
        for case in term.voting_cases():
            assert np.array_equal(notebook.knn_loop(*case), term.knn(*case))
        for case in term.linear_problems():
            assert term.same_direction(notebook.lda_scores(*case), term.lda_scores(*case))
            scores = notebook.least_squares_scores(*case)
            assert term.same_value(scores, term.least_squares_scores(*case))
        for case in term.class_problems():
            assert term.same_gaps(notebook.class_scores(*case), term.class_scores(*case))
        for case in term.fisher_problems():
            assert term.same_lines(notebook.fisher_directions(*case), term.fisher_directions(*case))
        X, y = term.fisher_problems()[0]
        _, unsorted = term.fisher_eigenpairs(X[::-1], y[::-1])  # the same rows, rounded otherwise
        assert not term.same_lines(unsorted[:, :2], term.fisher_directions(X, y))


def test_costs_tie_only_where_the_rates_are_exact(reference):
    for case in reference.cost_cases():
        costs = reference.costs(*case)
        assert (np.sum(costs == costs.min()) > 1) == (np.bincount(case[1]).tolist() == [8, 8])
