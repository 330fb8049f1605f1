"""The figures, reference code and hidden inputs of hw2_projections."""

import contextlib

import numpy as np
import pytest
from scipy import linalg, stats
from sklearn.feature_selection import r_regression
from sklearn.metrics import accuracy_score, pairwise_distances_argmin, roc_curve
from sklearn.preprocessing import StandardScaler

from course_support import load_reference, load_tests, solved_namespace

NAME = "hw2_projections"
SEEDS = range(300)


@pytest.fixture(scope="module")
def solved():
    return solved_namespace(NAME)


@pytest.fixture(scope="module")
def all_rows(solved):
    X = np.column_stack([solved.tumours.column(label) for label in solved.features])
    return X, solved.standard_units(X, X), solved.tumours.column("Class")


@pytest.fixture
def every_term():
    """reference.py under each seed in turn."""
    module = load_reference(NAME)

    def reseeded():
        for seed in SEEDS:
            module.TERM_SEED = seed
            for value in vars(module).values():
                if hasattr(value, "cache_clear") and value.__module__ == "reference":
                    value.cache_clear()
            yield module

    return reseeded()


def correct(predicted, y):
    return np.count_nonzero(predicted == y)


def nearest_after_lifting(X, V):
    """With the vectors lifted to one length, the highest score is the nearest vector."""
    squares = (V**2).sum(axis=1)
    lifted = np.column_stack([V, np.sqrt(squares.max() - squares)])
    return pairwise_distances_argmin(np.column_stack([X, np.zeros(len(X))]), lifted)


def best_by_roc(scores, y):
    false_rate, true_rate, cuts = roc_curve(y, scores, drop_intermediate=False)
    right = np.rint(true_rate * y.sum() + (1 - false_rate) * (1 - y).sum())[1:-1]
    return ((cuts[1:-1] + cuts[2:]) / 2)[right == right.max()].min()


def test_the_data_are_as_the_prose_says(solved, all_rows):
    X, _, y = all_rows
    assert (solved.tumours.num_rows, solved.tumours.num_columns) == (569, 31)
    assert np.bincount(y).tolist() == [357, 212]
    assert (len(solved.y_train), len(solved.y_holdout)) == (379, 190)
    assert X[:, 0].min() > 50 and X[:, 1].max() < 0.3


def test_the_top_two_features(solved, all_rows):
    X, _, y = all_rows
    assert solved.top_features(solved.tumours, 2) == ["worst concave points", "worst perimeter"]
    assert r_regression(X, y) == pytest.approx([0.7829, 0.7936], abs=5e-5)


def test_the_plain_argmax_fails_on_all_rows(solved, all_rows):
    X, Z, y = all_rows
    assert not solved.argmax_classify(X, solved.axis_vectors).any()
    assert correct(solved.argmax_classify(Z, solved.axis_vectors), y) == 293
    assert correct(solved.argmax_classify(Z, solved.axis_vectors[::-1]), y) == 276


def test_fix_one_on_all_rows(solved, all_rows):
    _, Z, y = all_rows
    best = solved.best_threshold(solved.scalar_projection(Z, solved.diagonal), y)
    assert correct(solved.projection_classify(Z, solved.diagonal, 0), y) == 532
    assert correct(solved.projection_classify(Z, solved.diagonal, best), y) == 539


def test_fix_two_on_all_rows(solved, all_rows):
    _, Z, y = all_rows
    assert correct(solved.mirror_classify(Z), y) == 535
    assert correct(solved.mirror_classify(Z[:, ::-1]), y) == 523


def test_fix_two_is_a_projection_with_threshold_zero(solved, all_rows):
    _, Z, _ = all_rows
    predicted = solved.mirror_classify(Z)
    assert (predicted == solved.projection_classify(Z, solved.mirror_w, 0)).all()
    assert (predicted == (Z[:, 1] > solved.mirror_slope * Z[:, 0])).all()


def test_the_bases_are_the_pairs_of_full_rank(solved):
    pairs = [
        [[2, 1], [-4, -2]],
        [[1, 0], [1, 1]],
        [[0, 0], [1, 2]],
        [[0, 3], [-2, 0]],
        [[5, 4], [4, 3]],
        [[1, 3], [2, 6]],
    ]
    assert solved.bases == [
        n for n, pair in enumerate(pairs, 1) if not linalg.null_space(pair).size
    ]
    with pytest.raises(np.linalg.LinAlgError):
        solved.coordinates(np.array([[0, 1]]), np.array([[-1, 0], [1, 0]]))


def test_the_first_turned_coordinate_is_the_score_of_fix_one(solved):
    turned = solved.coordinates(solved.Z_train, solved.turned_basis)
    assert turned[:, 0] == pytest.approx(solved.train_scores)


def test_projections_agree_with_scipy(solved, reference):
    X, v = reference.points_and_vector(6, 5)
    steps = linalg.lstsq(v[:, None], X.T)[0][0]
    assert solved.vector_projection(X, v) == pytest.approx(np.outer(steps, v))
    for project in (solved.scalar_projection, reference.scalar):
        assert project(X, v) == pytest.approx(steps * linalg.norm(v))
    for classify in (solved.projection_classify, reference.projection_rule):
        assert (classify(X, v, 0.3) == (steps * linalg.norm(v) > 0.3)).all()


def test_argmax_agrees_with_scikit_learn(solved, reference):
    X, V = reference.points_and_class_vectors(5, 4)
    for classify in (solved.argmax_classify, reference.argmax_rule):
        assert (classify(X, V) == nearest_after_lifting(X, V)).all()


def test_coordinates_agree_with_scipy(solved, reference):
    X, B = reference.coordinates_and_basis(5, 4)
    assert solved.coordinates(X, B) == pytest.approx(X @ linalg.pinv(B))


def test_the_ranking_of_all_features_agrees_with_scipy(solved):
    table = solved.tumours
    strength = {
        label: abs(stats.pearsonr(table[label], table["Class"])[0]) for label in table.labels[:-1]
    }
    assert solved.top_features(table, 30) == sorted(strength, key=strength.get, reverse=True)


@pytest.mark.parametrize("seed", [0, 1])
def test_the_holdout_table_agrees_with_scikit_learn(seed):
    solved, reference = solved_namespace(NAME, seed), load_reference(NAME, seed)
    scaler = StandardScaler().fit(solved.X_train)
    Z = scaler.transform(solved.X_holdout)
    t = best_by_roc(scaler.transform(solved.X_train).sum(axis=1) / 2**0.5, solved.y_train)
    predictions = [
        nearest_after_lifting(solved.X_holdout, np.eye(2)),
        nearest_after_lifting(Z, np.eye(2)),
        Z.sum(axis=1) > 0,
        Z.sum(axis=1) > t * 2**0.5,
        nearest_after_lifting(Z, np.diag([-1, 0.5])),
    ]
    expected = [accuracy_score(solved.y_holdout, predicted) for predicted in predictions]
    assert solved.results.column("Accuracy") == pytest.approx(expected)
    assert [solved.threshold, reference.fitted_threshold()] == pytest.approx([t, t])
    assert reference.split().Z_holdout == pytest.approx(Z)
    assert (reference.mirror_rule(Z) == predictions[-1]).all()


def test_rough_figures_hold_in_every_term(every_term):
    fixes, thresholds = [], set()
    for term in every_term:
        data, t = term.split(), term.fitted_threshold()
        points, classes = term.clusters()
        assert term.accuracy(term.argmax_rule(points, term.AXES), classes) > 0.8
        assert 0.4 < term.accuracy(term.argmax_rule(data.Z_train, term.AXES), data.y_train) < 0.6
        assert -0.5 < t < 1
        thresholds.add(t)
        rules = [term.projection_rule(data.Z_holdout, term.DIAGONAL, cut) for cut in (0, t)]
        fixes.append([*map(term.holdout_accuracy, [*rules, term.mirror_rule(data.Z_holdout)])])
    assert len(thresholds) == len(SEEDS)
    assert np.min(fixes) > 0.85 and np.median(fixes, axis=0).min() > 0.9
    _, fitted, mirror = 190 * np.transpose(fixes)
    assert round(np.std(fitted - mirror)) == 2
    assert round(np.median(abs(fitted - mirror))) in (1, 2)
    assert len(set(np.argmax(fixes, axis=1))) == 3  # each of them wins on some split


def test_halving_the_malignant_vector_usually_helps_a_little(every_term):
    gains = []
    for term in every_term:
        Z, y = term.split().Z_train, term.split().y_train
        equal_lengths = term.argmax_rule(Z * term.MIRROR, term.AXES)
        gains.append(term.accuracy(term.mirror_rule(Z), y) - term.accuracy(equal_lengths, y))
    assert 0 < np.median(gains) < 0.01


def test_the_second_turned_coordinate_says_little_in_any_term(solved, every_term):
    for term in every_term:
        turned = solved.coordinates(term.split().Z_train, solved.turned_basis)
        assert abs(r_regression(turned, term.split().y_train)[1]) < 0.15


def test_the_worked_example_of_coordinates(solved):
    found = solved.coordinates(np.array([[5.5, 5]]), np.array([[2, 1], [1, 2]]))
    assert found[0] == pytest.approx([2, 1.5])


def test_no_tumour_lies_on_a_boundary_in_any_term(every_term):
    for term in every_term:
        Z = np.vstack([term.split().Z_train, term.split().Z_holdout])
        scores = term.scalar(Z, term.DIAGONAL)
        gaps = [Z @ [1, -1], Z @ [2, 1], scores, scores - term.fitted_threshold()]
        assert np.abs(gaps).min() > 1e-9
        assert np.abs(term.clusters()[0] @ [1, -1]).min() > 1e-9


def test_hidden_ties_are_exact_and_all_else_is_clear_in_every_term(every_term):
    for term in every_term:
        X, V = term.tied_points_and_class_vectors()
        winners = {tuple(row == row.max()) for row in X @ V.T}
        assert len(winners) == 7 and (X.round() == X).all()

        *plain, (X, v, t) = term.projection_cases()
        assert np.linalg.norm(v) == 4 and (X @ (v / 4) == t).any()
        for X, v, t in plain:
            assert np.abs(term.scalar(X, v) - t).min() > term.MARGIN

        Z = term.points_to_mirror()
        assert {-0.25, 0, 0.25} <= set(Z @ [2, 1]) and not (Z % 0.25).any()

        cases = term.threshold_cases()
        (tied, first, last) = (term.best_thresholds(*case) for case in cases[:3])
        assert len(tied) > 1 and tied[0] == pytest.approx(best_by_roc(*cases[0]))
        assert (cases[1][0] < first).sum() == (cases[2][0] > last).sum() == 1
        for scores, y in cases[3:]:
            best = term.best_thresholds(scores, y)[0]
            assert best % 1 == 0.5 and correct(scores > best, y) < np.bincount(y).max()


def test_hidden_features_and_bases_are_well_apart_in_every_term(every_term):
    for term in every_term:
        table, ranking = term.ranked_table(6)
        r = np.corrcoef([table[label] for label in ["Class", *ranking]])[0, 1:]
        assert r[0] < 0 and np.diff(np.abs(r)).max() < -0.1
        for rows, width in [(6, 2), (3, 3), (5, 4)]:
            assert np.linalg.cond(term.coordinates_and_basis(rows, width)[1]) < 100


def test_a_threshold_fitted_on_the_holdout_rows_is_named(solved):
    """The catalog cannot hold this, since in a few terms both thresholds are equally good."""
    checks, tests = load_tests(NAME)
    test = next(
        function for test, function in tests["q15"] if test.name == "run_test_projection_rows"
    )
    scores = solved.scalar_projection(solved.Z_holdout, solved.diagonal)
    accuracies = list(solved.accuracies)
    accuracies[3] = np.mean((scores > best_by_roc(scores, solved.y_holdout)) == solved.y_holdout)
    with pytest.raises(checks.Failure, match="fitting the threshold again on the holdout rows"):
        test(solved.results.with_column("Accuracy", accuracies))


@pytest.mark.parametrize(
    ("w", "slope", "is_followed"),
    [([-1, 0.5], 2, True), ([1, 1], -1, False), ([3, 7], -3 / 7, False)],
)
def test_the_slope_follows_only_a_recognized_slip(w, slope, is_followed):
    checks, tests = load_tests(NAME)
    test = next(function for test, function in tests["q14"] if test.name == "run_test_slope")
    with contextlib.nullcontext() if is_followed else pytest.raises(checks.Failure):
        test(slope, w)
