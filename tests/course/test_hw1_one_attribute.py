"""Homework 1: its figures, its solutions against scikit-learn, and its grading on any split."""

import numpy as np
import pytest
from sklearn import metrics
from sklearn.dummy import DummyClassifier
from sklearn.preprocessing import binarize

from course_support import load_reference, load_tests, prose_of, release_of, solved_namespace

NAME = "hw1_one_attribute"
SIZE = "Uniformity of Cell Size"
NEED_THE_SPLIT = {"q04", "q05", "q07", "q10", "q11", "q13", "q14", "q16"}


@pytest.fixture(scope="module")
def solved():
    return solved_namespace(NAME)


@pytest.fixture(scope="module")
def many_splits(solved):
    """Training and holdout accuracy on 5,000 splits, by split, attribute and threshold."""
    X = np.column_stack([solved.patients[label] for label in solved.attributes])
    is_right = (X[:, :, None] > np.arange(1, 10)) == solved.patients["Class"][:, None, None]
    random = np.random.RandomState(0)
    in_train = np.array([random.permutation(683) < 341 for _ in range(5000)], dtype=float)
    right_in_train = np.tensordot(in_train, is_right, 1)
    return right_in_train / 341, (is_right.sum(axis=0) - right_in_train) / 342


def answered(solved, **cells):
    """The notebook's names, when some answer cells are replaced."""
    names = dict(vars(solved))
    for question in release_of(NAME).master.autograded[1:]:  # the first only reads the file
        exec(cells.get(question.name, question.answer), names)
    return names


def shuffled_with(seed):
    return f"shuffled = patients.take(np.random.RandomState({seed}).permutation(683))"


def first_mistake(tests, names, checks, hidden):
    for test, function in tests:
        try:
            if test.hidden == hidden:
                function(*(names[name] for name in test.parameters))
        except checks.Failure as failure:
            return failure.mistake
    return None


@pytest.fixture(scope="module")
def loaded():
    return load_tests(NAME)


@pytest.fixture
def grade(loaded):
    """Runs the tests on some names, with no stand-ins. Gives the questions that fail."""
    checks, tests = loaded

    def run(names, hidden=True):
        return {q for q in tests if first_mistake(tests[q], names, checks, hidden) is not None}

    return run


@pytest.fixture
def public_mistake(loaded):
    """The first mistake that one question's public checks name, or None if they pass."""
    checks, tests = loaded
    return lambda question, names: first_mistake(tests[question], names, checks, hidden=False)


def test_ratings_by_class(reference):
    benign, malignant = reference.class_counts(reference.whole_file()).T
    assert benign.tolist() == [369, 37, 27, 8, 0, 0, 1, 1, 1, 0]
    assert malignant.tolist() == [4, 8, 25, 30, 30, 25, 18, 27, 5, 67]


def test_figures_of_the_rule_on_all_rows(solved):
    ratings, classes = solved.patients[SIZE], solved.patients["Class"]
    assert solved.count_equal(solved.predict(ratings, 3), classes) == 635
    assert len(classes) == 683
    assert np.mean(classes == 0) == pytest.approx(0.65, abs=0.005)
    assert metrics.recall_score(classes, ratings > 3) == pytest.approx(0.85, abs=0.005)
    assert metrics.recall_score(classes, ratings > 3, pos_label=0) > 0.97
    for threshold, alarms_and_missed in {3: [5.5, 18], 2: [19, 6]}.items():
        in_half = metrics.confusion_matrix(classes, ratings > threshold) * 341 / 683
        assert [in_half[0, 1], in_half[1, 0]] == pytest.approx(alarms_and_missed, abs=0.5)


def test_holdout_accuracy_over_many_splits(many_splits):
    accuracies = many_splits[1][:, 1, 2]
    assert accuracies.mean() == pytest.approx(0.930, abs=0.0005)
    assert accuracies.std() == pytest.approx(0.010, abs=0.0005)
    # The textbook's 320/342, from one split, is an ordinary value.
    assert 0.1 < np.mean(accuracies > 319.5 / 342) < 0.5


def test_new_patients_vary_more_than_splits_of_the_same_ones(many_splits):
    error = np.sqrt(0.93 * 0.07 / 342)
    assert rf"\approx {error:.4f}" in prose_of(NAME)
    assert f"plus or minus {196 * error:.1f} percentage points" in prose_of(NAME)
    new_groups = np.random.RandomState(0).binomial(342, 635 / 683, 20_000) / 342
    assert new_groups.std() == pytest.approx(error, abs=0.0002)
    assert np.mean(abs(new_groups - 635 / 683) < 1.96 * error) == pytest.approx(0.95, abs=0.01)
    assert many_splits[1][:, 1, 2].std() == pytest.approx(error / np.sqrt(2), abs=0.0003)


def test_the_winner_does_worse_on_the_holdout_set(many_splits):
    training, held_out = (scores.reshape(5000, 81) for scores in many_splits)
    winners = np.arange(5000), training.argmax(axis=1)
    assert training[winners].mean() == pytest.approx(0.93, abs=0.005)
    assert held_out[winners].mean() == pytest.approx(0.92, abs=0.005)
    patients_gained = 342 * (held_out[winners] - many_splits[1][:, 1, 2])
    assert np.mean(patients_gained <= 0) > 0.5
    assert -5 < patients_gained.mean() < 0


def test_what_the_public_checks_assume_of_any_contest(many_splits):
    training = many_splits[0]
    mitoses, winner = training[:, -1].max(axis=1), training.max(axis=(1, 2))
    assert (winner - mitoses > 0.05).all()
    is_best = training == training.max(axis=2, keepdims=True)
    assert not is_best.all(axis=1).any()


def test_the_five_patients_worked_by_hand(solved):
    predicted, actual = solved.predict(np.array([1, 3, 4, 8, 2]), 3), np.array([0, 1, 1, 1, 0])
    assert predicted.tolist() == [0, 0, 1, 1, 0]
    assert solved.count_equal(predicted, actual) == 4
    assert solved.confusion(predicted, actual).tolist() == [[2, 0], [1, 2]]


def test_holdout_figures_agree_with_scikit_learn(solved, reference):
    halves = reference.Answer(train=solved.train), reference.Answer(holdout=solved.holdout)
    actual, (_, rows) = solved.holdout["Class"], reference.own_split(*halves)
    predicted = binarize([solved.holdout[SIZE]], threshold=3)[0]
    accuracy = pytest.approx(metrics.accuracy_score(actual, predicted))
    assert solved.holdout_accuracy == accuracy
    assert reference.accuracy(rows, SIZE, 3) == accuracy
    for matrix in (solved.matrix, reference.rule_matrix(rows)):
        assert np.array_equal(matrix, metrics.confusion_matrix(actual, predicted))
    recalls = pytest.approx(metrics.recall_score(actual, predicted, average=None))
    assert [solved.specificity, solved.sensitivity] == recalls
    assert reference.class_accuracies(solved.matrix) == recalls
    majority = DummyClassifier().fit(solved.train[SIZE], solved.train["Class"])
    assert solved.baseline_accuracy == pytest.approx(majority.score(predicted, actual))


def test_contest_agrees_with_scikit_learns_roc_curve(solved, reference):
    classes, rows = solved.train["Class"], reference.own_train(reference.Answer(train=solved.train))
    for attribute, threshold, accuracy in solved.contest.rows:
        alarms, caught, _ = metrics.roc_curve(classes, solved.train[attribute])
        best = np.max(caught * classes.mean() + (1 - alarms) * (1 - classes.mean()))
        assert accuracy == pytest.approx(best)
        assert reference.threshold_scores(rows[attribute], classes)[threshold - 1] == round(
            341 * best
        )


def test_hidden_inputs_and_quoted_figures_hold_for_any_seed():
    for seed in range(200):
        reference = load_reference(NAME, seed)
        best = []
        for ratings, classes in reference.unseen_patients():
            scores = np.array([np.sum((ratings > cut) == classes) for cut in range(11)])
            best.append(np.flatnonzero(scores == scores.max()).tolist())
        assert best[:2] == [[1], [9]]
        assert best[2] in ([6], [7], [8])
        assert best[3] in ([2, 3], [3, 4])
        assert best[4:6] == [[10], [0]]
        assert best[6] in ([4], [5])
        for ratings, threshold in reference.unseen_ratings()[:2]:
            assert threshold != 3
            assert threshold in ratings
        for pair in reference.unseen_pairs()[:2]:
            assert len(np.unique(reference.confusion_matrix(*pair))) == 4
        accuracies = reference.split_accuracies(reference.whole_file())
        assert accuracies.mean() == pytest.approx(0.93, abs=0.003)
        assert accuracies.std() == pytest.approx(0.01, abs=0.003)


def test_any_shuffle_passes_every_test(solved, grade):
    for seed in range(40):
        names = answered(solved, q02=shuffled_with(seed))
        assert grade(names) == grade(names, hidden=False) == set()


def first_split_with(solved, reference, wanted):
    for seed in range(500):
        train = solved.patients.take(np.random.RandomState(seed).permutation(683)[:341])
        rows = reference.own_train(reference.Answer(train=train))
        if wanted(rows):
            return answered(solved, q02=shuffled_with(seed)), rows
    raise AssertionError("no such split")


@pytest.mark.parametrize("tied_attributes", [1, 2])
def test_every_tied_winner_is_right_and_no_other(solved, reference, grade, tied_attributes):
    def has_the_tie(rows):
        rules = reference.best_rules(rows)
        return len(rules) == 2 and len(dict(rules)) == tied_attributes

    names, rows = first_split_with(solved, reference, has_the_tie)
    tied, holdout = reference.best_rules(rows), names["holdout"]
    for winner, threshold in [*tied, (tied[0][0], 7), ("Clump Thickness", 5)]:
        accuracy = np.mean((holdout[winner] > threshold) == holdout["Class"])
        names.update(winner=winner, winner_threshold=threshold, winner_accuracy=accuracy)
        verdict = set() if (winner, threshold) in tied else {"q14"}
        assert grade(names) == grade(names, hidden=False) == verdict


def test_a_rating_absent_from_the_training_set_may_be_left_out_or_zero(solved, reference, grade):
    names, _ = first_split_with(solved, reference, lambda rows: 9 not in rows[SIZE])
    assert names["counts"].num_rows == 9
    assert grade(names) == set()
    names["counts"] = names["counts"].with_row([9, 0, 0])
    assert grade(names) == set()


@pytest.mark.parametrize(
    "split",
    [
        "train = holdout = patients.take(np.arange(20))",
        "train, holdout = patients.take[:341], patients.take[341:]",
        "train, holdout = patients.sample(341), patients.sample(342)",
        "train, holdout = shuffled.with_column('Class', np.arange(683) % 2).split(341)",
    ],
)
def test_values_that_agree_with_an_invalid_split_earn_nothing(solved, grade, split):
    assert grade(answered(solved, q03=split)) == {"q03", *NEED_THE_SPLIT}


def test_invented_counts_and_an_invented_matrix_earn_nothing(solved, grade):
    invented = {
        "q05": "counts = Table(['Uniformity', '0', '1']).with_rows([[1, 200, 9], [9, 21, 111]])",
        "q16": "matrix = np.array([[3, 1], [1, 4]]); sensitivity, specificity = 0.8, 0.75",
    }
    assert grade(answered(solved, **invented)) == {"q05", "q07", "q16"}


def test_a_wrong_accuracy_is_told_the_slip_that_was_made_on_any_split(solved, loaded):
    checks, tests = loaded
    test, function = tests["q10"][-1]
    slips = {"Cell Shape`": ("Uniformity of Cell Shape", 3), "`>=`": (SIZE, 2), "4 as": (SIZE, 4)}
    told = 0
    for seed in range(10):
        names = answered(solved, q02=shuffled_with(seed))
        holdout, right = names["holdout"], names["holdout_accuracy"]
        for words, (label, threshold) in slips.items():
            names["holdout_accuracy"] = np.mean((holdout[label] > threshold) == holdout["Class"])
            if names["holdout_accuracy"] != right:
                with pytest.raises(checks.Failure, match=words):
                    function(*(names[name] for name in test.parameters))
                told += 1
    assert told > 20


def test_the_public_check_tells_the_given_splits_from_others_on_any_seed(solved, public_mistake):
    def accuracies(table, seed, threshold=3, rows=slice(341, None)):
        is_right = (table[SIZE] > threshold) == table["Class"]
        shuffler = np.random.RandomState(seed)
        return [is_right[shuffler.permutation(683)[rows]].mean() for _ in range(200)]

    for seed in range(50):
        for values, mistake in [
            (accuracies(solved.patients, seed), None),
            (accuracies(solved.shuffled, seed), None),
            (accuracies(solved.patients, seed + 1), ""),
            (accuracies(solved.patients, seed, threshold=2), ""),
            (accuracies(solved.patients, seed, rows=slice(341)), "training-rows-tested"),
        ]:
            names = {**vars(solved), "TERM_SEED": seed, "accuracies": values}
            assert public_mistake("q17", names) == mistake, seed
