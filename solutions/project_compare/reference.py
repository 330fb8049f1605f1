"""Expected values and hidden inputs."""

import functools
import itertools
import math
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import numpy as np
from checks import Answer, same_value, usable
from linear import (
    Array,
    class_means,
    lda_rule,
    least_squares_weights,
    mean_rule,
    midpoint_rule,
    pooled_covariance,
    random_groups,
    read_columns,
    read_data,
    standard_units,
    with_ones,
)

TERM_SEED = 0

Function = Callable[..., Any]
Problem = tuple[Array, Array, Array]  # X_known, y_known, X_new
Case = TypeVar("Case")

TRAINING_ROWS = 300
K_VALUES = [1, 3, 7, 15, 45, 135]
THRESHOLDS = np.arange(-8, 8.5, 0.5)
MISS_COST = 10
FEATURES_KEPT = 10
SMALLEST_GAP = 1e-4  # between values whose order decides a hidden case

# Nearest neighbours


def squared_distances(X_known: Array, X_new: Array) -> Array:
    return ((X_new[:, None] - X_known) ** 2).sum(axis=2)


def shares(distances: Array, y: Array, k: int, skip: int = 0) -> Array:
    return y[np.argsort(distances, axis=1)[:, skip : skip + k]].mean(axis=1)


def vote(distances: Array, y: Array, k: int, skip: int = 0) -> Array:
    return (shares(distances, y, k, skip) > 0.5).astype(int)


def knn(X_known: Array, y_known: Array, X_new: Array, k: int) -> Array:
    # Not `squared_distances`, which is ten times slower on the tumours. The lengths of the new
    # rows are left out, since they change no order.
    return vote((X_known**2).sum(axis=1) - 2 * X_new @ X_known.T, y_known, k)


def scaled_knn(
    X_known: Array, y_known: Array, X_new: Array, k: int, predict: Function = knn
) -> Array:
    return predict(standard_units(X_known, X_known), y_known, standard_units(X_new, X_known), k)


def scaled_apart(X_known: Array, y_known: Array, X_new: Array, k: int) -> Array:
    return knn(standard_units(X_known, X_known), y_known, standard_units(X_new, X_new), k)


def scaled_together(X_known: Array, y_known: Array, X_new: Array, k: int) -> Array:
    rows = np.vstack([X_known, X_new])
    return knn(standard_units(X_known, rows), y_known, standard_units(X_new, rows), k)


def half_scaled(X_known: Array, y_known: Array, X_new: Array, k: int) -> Array:
    return knn(standard_units(X_known, X_known), y_known, X_new, k)


# Linear scores


def mean_scores(X_known: Array, y_known: Array, X_new: Array) -> Array:
    w, c = mean_rule(X_known, y_known)
    return X_new @ w - c


def lda_scores(X_known: Array, y_known: Array, X_new: Array) -> Array:
    w, c = lda_rule(X_known, y_known)
    return X_new @ w - c


def lda_scores_from(covariance: Array, X_known: Array, y_known: Array, X_new: Array) -> Array:
    means = class_means(X_known, y_known)
    w, c = midpoint_rule(np.linalg.solve(covariance, means[1] - means[0]), means)
    return X_new @ w - c


def unbiased_covariance(X: Array, y: Array) -> Array:
    return pooled_covariance(X, y) * len(X) / (len(X) - y.max() - 1)


def unbiased_lda_scores(X_known: Array, y_known: Array, X_new: Array) -> Array:
    return lda_scores_from(unbiased_covariance(X_known, y_known), X_known, y_known, X_new)


def least_squares_scores(X_known: Array, y_known: Array, X_new: Array) -> Array:
    return with_ones(X_new) @ least_squares_weights(X_known, y_known)


def class_scores(
    X_known: Array, y_known: Array, X_new: Array, covariance: Function = pooled_covariance
) -> Array:
    means = class_means(X_known, y_known)
    weights = np.linalg.solve(covariance(X_known, y_known), means.T)
    offsets = np.diag(means @ weights) / 2 - np.log(np.bincount(y_known) / len(y_known))
    return X_new @ weights - offsets


def fisher_eigenpairs(
    X: Array, y: Array, covariance: Function = pooled_covariance, weighted: bool = True
) -> tuple[Array, Array]:
    gaps = class_means(X, y) - X.mean(axis=0)
    between = gaps.T * (np.bincount(y) / len(y) if weighted else 1) @ gaps
    ratios, vectors = np.linalg.eig(np.linalg.solve(covariance(X, y), between))
    return ratios.real, vectors.real


def fisher_directions(X: Array, y: Array, **options: Any) -> Array:
    ratios, vectors = fisher_eigenpairs(X, y, **options)
    return vectors[:, np.argsort(-ratios)[:2]]


# Evaluation


def cross_validate(classifier: Function, X: Array, y: Array, folds: Array) -> Array:
    results = np.zeros(len(X))
    for fold in np.unique(folds):
        inside = folds == fold
        results[inside] = classifier(X[~inside], y[~inside], X[inside])
    return results


def fit_on_all(classifier: Function, X: Array, y: Array, folds: Array) -> Array:
    return classifier(X, y, X)


def choose_k(table: dict[str, Any]) -> int:
    return max(zip(table["Accuracy"], table["k"], strict=True))[1]


def correlations(X: Array, y: Array) -> Array:
    return standard_units(y, y) @ standard_units(X, X) / len(y)


def strongest(strengths: Array, count: int) -> Array:
    return np.argsort(-strengths)[:count]


def top_features(X: Array, y: Array, count: int) -> Array:
    return strongest(np.abs(correlations(X, y)), count)


def flagged(scores: Array, y: Array, thresholds: Array) -> tuple[Array, Array]:
    """How many benign rows, and how many malignant ones, lie above each threshold."""
    above = scores > thresholds[:, None]
    return above[:, y == 0].sum(axis=1), above[:, y == 1].sum(axis=1)


def roc_points(scores: Array, y: Array, thresholds: Array) -> tuple[Array, Array]:
    false_alarms, found = flagged(scores, y, thresholds)
    return false_alarms / np.sum(y == 0), found / np.sum(y == 1)


def costs(scores: Array, y: Array, thresholds: Array, miss_cost: float) -> Array:
    false_alarms, found = flagged(scores, y, thresholds)
    return miss_cost * (y.sum() - found) + false_alarms


def cheapest_threshold(scores: Array, y: Array, thresholds: Array, miss_cost: float) -> float:
    return thresholds[np.argmin(costs(scores, y, thresholds, miss_cost))]


def tail(tosses: int, most_heads: int) -> float:
    return sum(math.comb(tosses, heads) for heads in range(most_heads + 1)) / 2**tosses


def sign_test(y: Array, predicted_a: Array, predicted_b: Array) -> float:
    wins = np.bincount((predicted_a == y)[predicted_a != predicted_b], minlength=2).tolist()
    return min(1, 2 * tail(sum(wins), min(wins)))


# The notebook's own experiments. Each takes the student's functions, for follow-through.


def theirs(function: Answer) -> Function:
    """A student's function, as one that returns a finite array or fails the check."""
    return lambda *arguments: function(*arguments).array()


def their_covariance(function: Answer) -> Function:
    return lambda X, y: usable(theirs(function)(X, y), like=pooled_covariance(X, y))


def their_k(best_k: Answer) -> int:
    return best_k.whole_number(1, TRAINING_ROWS)


@functools.cache
def split() -> tuple[Array, Array, Array, Array]:
    """X_train, y_train, X_holdout, y_holdout."""
    features = [label for label in read_columns("wdbc.csv") if label.startswith("worst")]
    X, y = read_data("wdbc.csv", *features)
    train, holdout = np.split(np.random.RandomState(TERM_SEED).permutation(len(y)), [TRAINING_ROWS])
    return X[train], y[train], X[holdout], y[holdout]


def five_folds(y: Array) -> Array:
    return np.arange(len(y)) % 5


def above(scorer: Function, threshold: float = 0) -> Function:
    return lambda *problem: (scorer(*problem) > threshold).astype(int)


def with_k(neighbours: Function, k: int) -> Function:
    return lambda *problem: neighbours(*problem, k)


def cv_accuracy(classifier: Function, validate: Function = cross_validate) -> float:
    X, y, _, _ = split()
    return np.mean(validate(classifier, X, y, five_folds(y)) == y)


def varied(accuracies: list[float]) -> Array:
    """One accuracy for every classifier means that the functions behind it do nothing."""
    return usable(accuracies, like=np.arange(len(accuracies)))


def on_holdout(classifier: Function) -> Array:
    X, y, X_holdout, y_holdout = split()
    return usable(classifier(X, y, X_holdout), like=y_holdout)


def k_table(neighbours: Function = scaled_knn, accuracy: Function = cv_accuracy) -> dict[str, Any]:
    accuracies = [accuracy(with_k(neighbours, k)) for k in K_VALUES]
    return {"k": K_VALUES, "Accuracy": varied(accuracies)}


right_k_table = functools.cache(k_table)


def k_table_scaled_first() -> dict[str, Any]:
    X = split()[0]
    return k_table(
        lambda X_known, y, X_new, k: knn(standard_units(X_known, X), y, standard_units(X_new, X), k)
    )


def contenders(
    k: int | None = None,
    neighbours: Function = scaled_knn,
    scorers: Iterable[Function] = (mean_scores, lda_scores, least_squares_scores),
) -> dict[str, Function]:
    linear = dict(zip(["Means", "LDA", "Least squares"], map(above, scorers), strict=True))
    return {**linear, "k-NN": with_k(neighbours, k or choose_k(right_k_table()))}


def their_contenders(best_k: Answer, neighbours: Answer, *scorers: Answer) -> dict[str, Function]:
    return contenders(their_k(best_k), theirs(neighbours), map(theirs, scorers))


def validated_by(validate: Function) -> Function:
    return lambda classifier: cv_accuracy(classifier, validate)


def comparison(
    classifiers: dict[str, Function], accuracy: Function = cv_accuracy
) -> dict[str, Any]:
    accuracies = [accuracy(classifier) for classifier in classifiers.values()]
    return {"Classifier": list(classifiers), "Accuracy": varied(accuracies)}


@functools.cache
def right_comparison() -> dict[str, Any]:
    return comparison(contenders())


@functools.cache
def noise() -> tuple[Array, Array]:
    return np.random.RandomState(TERM_SEED).normal(size=(55, 400)), np.arange(55) % 2


def noise_predictions(
    choose: Function = top_features,
    scorer: Function = mean_scores,
    validate: Function = cross_validate,
) -> tuple[Array, Array]:
    """With the features chosen once, and with the features chosen inside each fold."""

    def kept(X: Array, y: Array) -> Array:
        return usable(choose(X, y, FEATURES_KEPT), like=np.arange(FEATURES_KEPT)).astype(int)

    def careful(X_known: Array, y_known: Array, X_new: Array) -> Array:
        columns = kept(X_known, y_known)
        return above(scorer)(X_known[:, columns], y_known, X_new[:, columns])

    X, y = noise()
    leaky = validate(above(scorer), X[:, kept(X, y)], y, five_folds(y))
    return usable((leaky, validate(careful, X, y, five_folds(y))), like=(y, y))


right_noise_predictions = functools.cache(noise_predictions)


def noise_predictions_from_every_feature() -> Array:
    X, y = noise()
    return cross_validate(above(mean_scores), X, y, five_folds(y))


def cautious_threshold(scorer: Function) -> float:
    X, y, _, _ = split()
    return cheapest_threshold(cross_validate(scorer, X, y, five_folds(y)), y, THRESHOLDS, MISS_COST)


@functools.cache
def finalists(lda: Function = lda_scores) -> dict[str, Function]:
    return {**contenders(), "Cautious LDA": above(lda, cautious_threshold(lda))}


def peeking_finalists() -> dict[str, Function]:
    def peeking(classifier: Function) -> Function:
        return lambda X_known, y_known, X_new: classifier(*split()[2:], X_new)

    return {name: peeking(classifier) for name, classifier in finalists().items()}


def their_finalists(
    threshold: Answer,
    best_k: Answer,
    neighbours: Answer,
    means: Answer,
    lda: Answer,
    least_squares: Answer,
) -> dict[str, Function]:
    cautious = above(theirs(lda), threshold.number())
    others = their_contenders(best_k, neighbours, means, lda, least_squares)
    return {**others, "Cautious LDA": cautious}


def report(classifiers: dict[str, Function], swapped: bool = False) -> dict[str, Any]:
    y = split()[3]
    wrong = np.array([on_holdout(classifier) != y for classifier in classifiers.values()])
    return {
        "Classifier": list(classifiers),
        "Accuracy": 1 - wrong.mean(axis=1),
        "Missed": wrong[:, y != swapped].sum(axis=1),
        "False alarms": wrong[:, y == swapped].sum(axis=1),
    }


def p_values(classifiers: dict[str, Function], test: Function = sign_test) -> Array:
    predicted = {name: on_holdout(classifier) for name, classifier in classifiers.items()}
    values = [test(split()[3], own, predicted["k-NN"]) for own in predicted.values()]
    return np.array(values, dtype=float)


@functools.cache
def right_report() -> dict[str, Any]:
    return report(finalists())


@functools.cache
def right_p_values() -> Array:
    return p_values(finalists())


# The freedom that answers are allowed


def same_rows(table: dict[str, Any], expected: dict[str, Any]) -> bool:
    """Equal tables, with their rows in any order."""

    def in_order(columns: dict[str, Any]) -> dict[str, Array]:
        order = np.argsort(next(iter(columns.values())))
        return {label: np.asarray(column)[order] for label, column in columns.items()}

    return same_value(in_order(table), in_order(expected))


def same_gaps(scores: Array, expected: Array) -> bool:
    """Equal, up to an amount added to the whole of a row."""
    return same_value(scores - scores[:, :1], expected - expected[:, :1])


def same_lines(directions: Array, expected: Array) -> bool:
    """Equal, up to a factor other than zero for each column."""
    largest = np.abs(expected).argmax(axis=0), np.arange(expected.shape[1])
    return same_value(directions / directions[largest], expected / expected[largest])


# Hidden inputs


def first_good(draw: Callable[[np.random.RandomState], Case], is_good: Function) -> Case:
    """Draw until a case tells right from wrong by a clear margin, whatever the seed."""
    random = np.random.RandomState(TERM_SEED)
    return next(case for case in (draw(random) for _ in itertools.count()) if is_good(case))


def all_differ(*results: Array) -> bool:
    return len({tuple(result) for result in results}) == len(results)


def well_apart(values: Array) -> bool:
    return bool(np.diff(np.sort(values)).min() > SMALLEST_GAP)


def draw_problem(random: np.random.RandomState, sizes: list[int], width: int, new: int) -> Problem:
    X, y = random_groups(random, sizes, width)
    return X, y, random.normal(X.mean(axis=0), X.std(axis=0), (new, width))


@functools.cache
def problem(*sizes: int, width: int) -> Problem:
    return draw_problem(np.random.RandomState(TERM_SEED), list(sizes), width, new=7)


@functools.cache
def voting_problem(k: int) -> Problem:
    """With an even k, some vote is tied."""

    def draw(random: np.random.RandomState) -> Problem:
        X, y, X_new = draw_problem(random, [13, 11], width=k - 1, new=22)
        # Far from the origin, a slip in the distances can give every row one class, and that
        # would earn no follow-through.
        return X - X.mean(axis=0), y, X_new - X.mean(axis=0)

    def is_good(case: Problem) -> bool:
        X, y, X_new = case
        distances = squared_distances(X, X_new)
        right = vote(distances, y, k)
        wrong = [vote(distances, y, 1), vote(distances, y, k, skip=1), vote(-distances, y, k)]
        wrong += [vote(distances, y, k + 1), 1 - right, 0 * right, 0 * right + 1]
        has_tie = 0.5 in shares(distances, y, k)
        return well_apart(distances) and all_differ(right, *wrong) and (k % 2 == 1 or has_tie)

    return first_good(draw, is_good)


@functools.cache
def scaling_problem(k: int) -> Problem:
    """Features on unlike scales, and new rows with a mean and a spread of their own."""

    def draw(random: np.random.RandomState) -> Problem:
        X, y, X_new = draw_problem(random, [14, 12], width=3, new=24)
        X_new[:4, 0] += 8 * X[:, 0].std()
        scales = np.array([0.01, 1, 100])
        return X * scales, y, X_new * scales

    def is_good(case: Problem) -> bool:
        X, _, X_new = case
        rules = [scaled_knn, knn, scaled_apart, scaled_together, half_scaled]
        right, *wrong = (rule(*case, k) for rule in rules)
        distances = squared_distances(standard_units(X, X), standard_units(X_new, X))
        return well_apart(distances) and all_differ(right, *wrong) and np.ptp(right) > 0

    return first_good(draw, is_good)


def telltale(X_known: Any, y_known: Any, X_new: Any) -> Array:
    """A stand-in classifier whose results show which rows it was given."""
    return np.asarray(X_new)[:, 0] + np.asarray(X_known)[:, 1] @ (np.asarray(y_known) + 1)


@functools.cache
def folded_rows(count: int) -> Problem:
    """X, y and shuffled folds of unequal sizes."""
    random = np.random.RandomState(TERM_SEED)
    return *random_groups(random, [8, 5], 2), random.permutation(np.arange(13) % count)


@functools.cache
def tied_k_table(tied: tuple[int, ...]) -> dict[str, Any]:
    """The rows numbered in `tied` share the best accuracy. No k is also a row's number."""
    random = np.random.RandomState(TERM_SEED)
    accuracies = random.permutation(np.arange(48, 55)) / 64
    accuracies[list(tied)] = 60 / 64
    return {"k": 9 + 2 * np.cumsum(random.randint(1, 5, 7)), "Accuracy": accuracies}


@functools.cache
def feature_problem(count: int) -> tuple[Array, Array]:
    def draw(random: np.random.RandomState) -> tuple[Array, Array]:
        X, y = random_groups(random, [14, 9], 9)
        return X * 10 ** random.uniform(-2, 2, 9), y

    def is_good(case: tuple[Array, Array]) -> bool:
        r = correlations(*case)
        orders = [np.abs(r), r, -np.abs(r), np.abs(r) * case[0].std(axis=0)]
        return well_apart(np.abs(r)) and all_differ(*(strongest(o, count) for o in orders))

    return first_good(draw, is_good)


@functools.cache
def scored_rows(shift: int) -> Problem:
    """Scores, classes and thresholds, exact in binary. Every score equals a threshold.

    At a miss cost of 3, two thresholds tie, and each known mistake picks a different one.
    """
    benign, malignant = [4, 1, 3, 4, 2, 4, 3, 2, 0], [1, 0, 2, 0, 2, 0, 2, 2, 1]  # rows per score
    random = np.random.RandomState(TERM_SEED)
    levels = shift - 0.25 + np.cumsum(random.randint(1, 4, len(benign))) / 2
    scores = np.concatenate([np.repeat(levels, benign), np.repeat(levels, malignant)])
    order = random.permutation(len(scores))
    return scores[order], np.repeat([0, 1], [sum(benign), sum(malignant)])[order], levels


@functools.cache
def contest(only_a: int, only_b: int) -> Problem:
    """Classes and two sets of predictions, with these numbers right by one classifier alone."""
    random = np.random.RandomState(TERM_SEED)
    outcomes = np.repeat([[1, 0], [0, 1], [1, 1], [0, 0]], [only_a, only_b, 9, 3], axis=0)
    right_a, right_b = random.permutation(outcomes).T
    y = random.randint(0, 2, len(outcomes))
    return y, np.where(right_a, y, 1 - y), np.where(right_b, y, 1 - y)


@functools.cache
def fisher_problem() -> tuple[Array, Array]:
    """Classes for which `eig` does not happen to put the best two directions first.

    There are more classes than features, since rounding decides where a zero eigenvalue goes.
    """

    def is_good(case: tuple[Array, Array]) -> bool:
        ratios, _ = fisher_eigenpairs(*case)
        order = np.argsort(-ratios)
        return list(order[:2]) != [0, 1] and well_apart(np.append(ratios, 0) / 100)

    return first_good(lambda random: random_groups(random, [12, 7, 9, 16, 6], 4), is_good)
