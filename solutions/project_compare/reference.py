"""Expected values and hidden inputs."""

import contextlib
import functools
import itertools
import math
from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from checks import Answer, Failure, same_direction, same_value
from linear import (
    Array,
    class_means,
    lda_rule,
    least_squares_weights,
    mean_rule,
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
TYPICAL_STUDY = 6  # the seed of the notebook's noise
SMALLEST_GAP = 1e-4  # between values whose order decides a hidden case

# Nearest neighbors


def squared_distances(X_known: Array, X_new: Array) -> Array:
    return ((X_new[:, None] - X_known) ** 2).sum(axis=2)


def shares(distances: Array, y: Array, k: int, skip: int = 0) -> Array:
    return y[np.argsort(distances, axis=1)[:, skip : skip + k]].mean(axis=1)


def vote(distances: Array, y: Array, k: int, skip: int = 0) -> Array:
    return (shares(distances, y, k, skip) > 0.5).astype(int)


def knn(X_known: Array, y_known: Array, X_new: Array, k: int) -> Array:
    # Not `squared_distances`, which is ten times slower on the tumors. The lengths of the new
    # rows are left out, since they change no order.
    return vote((X_known**2).sum(axis=1) - 2 * X_new @ X_known.T, y_known, k)


def scaled_knn(X_known: Array, y_known: Array, X_new: Array, k: int) -> Array:
    return knn(standard_units(X_known, X_known), y_known, standard_units(X_new, X_known), k)


# Linear scores


def mean_scores(X_known: Array, y_known: Array, X_new: Array) -> Array:
    w, c = mean_rule(X_known, y_known)
    return X_new @ w - c


def lda_scores(X_known: Array, y_known: Array, X_new: Array) -> Array:
    w, c = lda_rule(X_known, y_known)
    return X_new @ w - c


def accepted_covariances(X: Array, y: Array) -> list[Array]:
    """Divided by n, by n - 1, and by n minus the number of classes."""
    pooled, n = pooled_covariance(X, y), len(X)
    return [pooled * n / (n - lost) for lost in (0, 1, y.max() + 1)]


def least_squares_scores(X_known: Array, y_known: Array, X_new: Array) -> Array:
    return with_ones(X_new) @ least_squares_weights(X_known, y_known)


def class_scores(
    X_known: Array, y_known: Array, X_new: Array, covariance: Array | None = None
) -> Array:
    if covariance is None:
        covariance = pooled_covariance(X_known, y_known)
    means = class_means(X_known, y_known)
    weights = np.linalg.solve(covariance, means.T)
    offsets = np.diag(means @ weights) / 2 - np.log(np.bincount(y_known) / len(y_known))
    return X_new @ weights - offsets


def fisher_eigenpairs(X: Array, y: Array) -> tuple[Array, Array]:
    gaps = class_means(X, y) - X.mean(axis=0)
    between = gaps.T * np.bincount(y) / len(y) @ gaps
    ratios, vectors = np.linalg.eig(np.linalg.solve(pooled_covariance(X, y), between))
    return ratios.real, vectors.real


def fisher_directions(X: Array, y: Array) -> Array:
    ratios, vectors = fisher_eigenpairs(X, y)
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


def in_blocks(classifier: Function, X: Array, y: Array, folds: Array) -> Array:
    return cross_validate(classifier, X, y, np.sort(folds))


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


def cheapest_by_rates(scores: Array, y: Array, thresholds: Array, miss_cost: float) -> float:
    return cheapest_threshold(scores, y, thresholds, miss_cost * np.sum(y == 0) / np.sum(y == 1))


def tail(tosses: int, most_heads: int) -> float:
    return sum(math.comb(tosses, heads) for heads in range(most_heads + 1)) / 2**tosses


def sign_test(y: Array, predicted_a: Array, predicted_b: Array) -> float:
    wins = np.bincount((predicted_a == y)[predicted_a != predicted_b], minlength=2).tolist()
    return min(1, 2 * tail(sum(wins), min(wins)))


# The notebook's own experiments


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


def with_k(neighbors: Function, k: int) -> Function:
    return lambda *problem: neighbors(*problem, k)


def cv_accuracy(classifier: Function, validate: Function = cross_validate) -> float:
    X, y, _, _ = split()
    return np.mean(validate(classifier, X, y, five_folds(y)) == y)


@functools.cache
def k_accuracies(neighbors: Function = scaled_knn, validate: Function = cross_validate) -> Array:
    return np.array([cv_accuracy(with_k(neighbors, k), validate) for k in K_VALUES])


def scaled_first(X_known: Array, y_known: Array, X_new: Array, k: int) -> Array:
    X = split()[0]
    return knn(standard_units(X_known, X), y_known, standard_units(X_new, X), k)


def best_ks() -> list[int]:
    accuracies = k_accuracies()
    return np.array(K_VALUES)[accuracies == accuracies.max()].tolist()


def contenders(k: int) -> dict[str, Function]:
    return {
        "Means": above(mean_scores),
        "LDA": above(lda_scores),
        "Least squares": above(least_squares_scores),
        "k-NN": with_k(scaled_knn, k),
    }


@functools.cache
def comparison(k: int | None = None, validate: Function = cross_validate) -> dict[str, Any]:
    classifiers = contenders(k or best_ks()[-1])
    accuracies = [cv_accuracy(classifier, validate) for classifier in classifiers.values()]
    return {"Classifier": list(classifiers), "Accuracy": np.array(accuracies)}


@functools.cache
def noise(is_shuffled: bool = True) -> Problem:
    """X, y and folds. The notebooks of version 0.1 drew a study for each term, unshuffled."""
    order = np.random.RandomState(TERM_SEED).permutation(55) if is_shuffled else np.arange(55)
    X = np.random.RandomState(TYPICAL_STUDY if is_shuffled else TERM_SEED).normal(size=(55, 400))
    return X[order], order % 2, order % 5


def noise_predictions(
    study: Problem,
    count: int = FEATURES_KEPT,
    scorer: Function = mean_scores,
    validate: Function = cross_validate,
) -> tuple[Array, Array]:
    """With the features chosen once, and with the features chosen inside each fold."""

    def careful(X_known: Array, y_known: Array, X_new: Array) -> Array:
        columns = top_features(X_known, y_known, count)
        return above(scorer)(X_known[:, columns], y_known, X_new[:, columns])

    X, y, folds = study
    leaky = validate(above(scorer), X[:, top_features(X, y, count)], y, folds)
    return leaky, validate(careful, X, y, folds)


@functools.cache
def right_noise_predictions(is_shuffled: bool = True) -> tuple[Array, Array]:
    return noise_predictions(noise(is_shuffled))


def first_columns_predictions(study: Problem) -> Array:
    def careless(X_known: Array, y_known: Array, X_new: Array) -> Array:
        columns = top_features(X_known, y_known, FEATURES_KEPT)
        return above(mean_scores)(X_known[:, columns], y_known, X_new[:, :FEATURES_KEPT])

    return cross_validate(careless, *study)


def cheapest_thresholds(lda: Function) -> list[float]:
    X, y, _, _ = split()
    totals = costs(cross_validate(lda, X, y, five_folds(y)), y, THRESHOLDS, MISS_COST)
    return THRESHOLDS[totals == totals.min()].tolist()


@functools.cache
def _problem(known: str, new: str) -> Problem:
    X, y, X_holdout, y_holdout = split()
    parts = {"train": (X, y), "holdout": (X_holdout, y_holdout)}
    parts["all"] = np.vstack([X, X_holdout]), np.append(y, y_holdout)
    return *parts[known], parts[new][0]


@functools.cache
def _contenders_predictions(k: int, known: str, new: str) -> dict[str, Array]:
    return {name: classifier(*_problem(known, new)) for name, classifier in contenders(k).items()}


def predictions(
    k: int, lda: Function, threshold: float, known: str = "train", new: str = "holdout"
) -> dict[str, Array]:
    """Each finalist's predictions. The rows that it learns from may also be "all"."""
    cautious = above(lda, threshold)(*_problem(known, new))
    return {**_contenders_predictions(k, known, new), "Cautious LDA": cautious}


@functools.cache
def right_predictions() -> dict[str, Array]:
    return predictions(best_ks()[-1], lda_scores, cheapest_thresholds(lda_scores)[0])


def report(predicted: dict[str, Array]) -> dict[str, Any]:
    y = split()[3]
    wrong = np.array(list(predicted.values())) != y
    return {
        "Classifier": list(predicted),
        "Missed": wrong[:, y == 1].sum(axis=1),
        "False alarms": wrong[:, y == 0].sum(axis=1),
        "Accuracy": 1 - wrong.mean(axis=1),
    }


def p_values(predicted: dict[str, Array], y: Array | None = None) -> Array:
    y = split()[3] if y is None else y
    return np.array([sign_test(y, own, predicted["k-NN"]) for own in predicted.values()], float)


# The freedom that answers are allowed


def valid_choices(best_k: Answer, lda: Answer, threshold: Answer) -> tuple[int, Function, float]:
    """The student's k, LDA scores and threshold where they are valid, and otherwise ours.

    LDA's scores may have any scale, which moves the threshold. Rounding may break a tie either way.
    """

    def in_their_scale(*problem: Array) -> Array:
        right = lda_scores(*problem)
        with contextlib.suppress(Failure):
            given = lda(*problem).array(len(right))
            if same_direction(given, right, atol=1e-3):
                return given
        return right

    def one_of(allowed: list[Any], answer: Answer, usual: Any) -> Any:
        with contextlib.suppress(Failure):
            return next((value for value in allowed if value == answer.number()), usual)
        return usual

    ks, thresholds = best_ks(), cheapest_thresholds(in_their_scale)
    return one_of(ks, best_k, ks[-1]), in_their_scale, one_of(thresholds, threshold, thresholds[0])


def first_difference(table: Answer, expected: dict[str, Any]) -> str:
    """A sentence, if a table of these classifiers, in any order, has a wrong value."""
    given = [str(name).strip().lower() for name in table.table().column("Classifier")]
    for label in list(expected)[1:]:
        values = table.column(label).array(len(given))
        for name, right in zip(expected["Classifier"], expected[label], strict=True):
            if not same_value(value := values[given.index(name.lower())], right):
                return f"For {name}, `{label}` is too {'high' if value > right else 'low'}."
    return ""


def same_rows(table: dict[str, Any], expected: dict[str, Any]) -> bool:
    """Equal tables, with their rows in any order."""

    def in_order(columns: dict[str, Any]) -> dict[str, Array]:
        order = np.argsort(next(iter(columns.values())))
        return {label: np.asarray(column)[order] for label, column in columns.items()}

    return same_value(in_order(table), in_order(expected))


def same_gaps(scores: Array, expected: Array) -> bool:
    """Equal, up to an amount added to the whole of a row."""
    gaps = expected - expected[:, :1]
    return same_value(scores - scores[:, :1], gaps, atol=1e-6 * np.abs(expected).max())


def same_lines(directions: Array, expected: Array) -> bool:
    """Equal, up to a factor other than zero for each column."""
    largest = np.abs(expected).argmax(axis=0), np.arange(expected.shape[1])
    with np.errstate(all="ignore"):
        return same_value(directions / directions[largest], expected / expected[largest], atol=1e-6)


# Hidden inputs


def first_good(draw: Callable[[np.random.RandomState], Case], is_good: Function) -> Case:
    """Draw until a case tells right from wrong by a clear margin, whatever the seed."""
    random = np.random.RandomState(TERM_SEED)
    return next(case for case in (draw(random) for _ in itertools.count()) if is_good(case))


def none_match(right: Array, *wrong: Array) -> bool:
    return not any(np.array_equal(right, other) for other in wrong)


def well_apart(values: Array) -> bool:
    return bool(np.diff(np.sort(values)).min() > SMALLEST_GAP)


def draw_problem(random: np.random.RandomState, sizes: list[int], width: int, new: int) -> Problem:
    X, y = random_groups(random, sizes, width)
    return X, y, random.normal(X.mean(axis=0), X.std(axis=0), (new, width))


@functools.cache
def problem(*sizes: int, width: int) -> Problem:
    return draw_problem(np.random.RandomState(TERM_SEED), list(sizes), width, new=7)


def in_integers(case: Problem, factor: int = 10) -> Problem:
    """An answer that stores its results in a copy of these rows loses their decimals."""
    X, y, X_new = case
    return np.round(X * factor).astype(int), y, np.round(X_new * factor).astype(int)


def linear_problems() -> list[Problem]:
    return [problem(14, 9, width=4), in_integers(problem(5, 8, width=3))]


def class_problems() -> list[Problem]:
    return [problem(12, 6, 9, 5, 4, width=3), in_integers(problem(5, 8, width=4))]


@functools.cache
def voting_cases() -> list[tuple[Array, Array, Array, int]]:
    """With the even k, some vote is tied. The first new rows are also known rows."""

    def draw(random: np.random.RandomState) -> Problem:
        X, y, X_new = draw_problem(random, [13, 11], width=3, new=30)
        return X, y, np.vstack([X[:4], X_new])

    def is_good(case: Problem) -> bool:
        X, y, X_new = case
        distances = squared_distances(X, X_new)
        tied = shares(distances, y, 4) == 0.5
        city_blocks = np.abs(X_new[:, None] - X).sum(axis=2)
        wrong = [vote(distances, y, k) for k in (1, 3, 5, 6, 8)]
        wrong += [vote(distances, y, 7, skip=1), vote(city_blocks, y, 7)]
        return (
            well_apart(distances)
            and vote(distances, y, 1)[tied].any()
            and none_match(vote(distances, y, 7), *wrong)
            and none_match(y[:4], vote(distances, y, 1, skip=1)[:4])
        )

    X, y, X_new = first_good(draw, is_good)
    return [(X, y, X_new, k) for k in (1, 4, 7)] + [(X, y, X_new[-1:], 3)]


@functools.cache
def scaling_cases() -> list[tuple[Array, Array, Array, int]]:
    """Features on unlike scales, and new rows with a mean and a spread of their own."""

    def draw(random: np.random.RandomState) -> Problem:
        X, y, X_new = draw_problem(random, [14, 12], width=3, new=30)
        X[0, 1] += 6 * X[:, 1].std()
        X_new[:4, 0] += 8 * X[:, 0].std()
        scales = np.array([1, 10, 100])
        return in_integers((X * scales, y, X_new * scales))

    def is_good(case: Problem) -> bool:
        X, y, X_new = case
        Z, Z_new = standard_units(X, X), standard_units(X_new, X)
        spreads = [1, X.var(0), np.ptp(X, axis=0), X_new.std(0), np.vstack([X, X_new]).std(0)]
        wrong = [(X / spread, X_new / spread) for spread in spreads]
        wrong += [(Z, X_new), (Z, standard_units(X_new, X_new)), (Z.astype(int), Z_new.astype(int))]
        wrong += [(Z, Z_new - Z_new.mean(axis=0)), (Z, Z_new / Z_new.std(axis=0))]
        right = knn(Z, y, Z_new, 1)
        return (
            well_apart(squared_distances(Z, Z_new))
            and none_match(right, *(knn(known, y, new, 1) for known, new in wrong))
            and none_match(right, *(knn(Z, y, Z_new, k) for k in (3, 4, 5)))
        )

    X, y, X_new = first_good(draw, is_good)
    return [(X * 1.0, y, X_new * 1.0, 4), (X, y, X_new, 1)]


def telltale(X_known: Any, y_known: Any, X_new: Any) -> Array:
    """No real classifier: its results show which rows and classes it was given."""
    if len(X_known) != len(y_known):
        raise ValueError("the classifier got different numbers of known rows and of classes")
    return np.asarray(X_new)[:, 0] + np.asarray(X_known)[:, 1] @ (np.asarray(y_known) + 1) / 7


@functools.cache
def folded_cases() -> list[Problem]:
    """X, y and shuffled folds of unequal sizes."""
    random = np.random.RandomState(TERM_SEED)
    X, y, _ = in_integers(problem(8, 5, width=2))
    return [(X, y, random.permutation(np.arange(13) % count)) for count in (2, 7)]


@functools.cache
def tied_k_table(tied: tuple[int, ...]) -> dict[str, Any]:
    """The rows numbered in `tied` share the best accuracy. No k is also a row's number.

    The last row, if it is not one of them, is so close that rounding would make it tie.
    """
    random = np.random.RandomState(TERM_SEED)
    rows_right = np.append(random.permutation(np.arange(280, 286)), 288)
    rows_right[list(tied)] = 289
    return {"k": 9 + 2 * np.cumsum(random.randint(1, 5, 7)), "Accuracy": rows_right / 300}


@functools.cache
def feature_cases() -> list[tuple[Array, Array, int]]:
    def draw(random: np.random.RandomState) -> tuple[Array, Array]:
        X, y = random_groups(random, [14, 9], 12)
        return np.round(X * 10 ** random.uniform(1, 4, 12)).astype(int), y

    def is_good(case: tuple[Array, Array]) -> bool:
        X, y = case
        r, sds = correlations(X, y), X.std(axis=0)
        wrong = [r, -r, np.abs(r) * sds, np.abs(r) / sds, np.abs(y @ X) / sds]
        right = strongest(np.abs(r), 3)
        return well_apart(np.abs(r)) and none_match(right, *(strongest(w, 3) for w in wrong))

    X, y = first_good(draw, is_good)
    return [(X / 100, y, 3), (X, y, 11)]


@functools.cache
def cost_cases() -> list[tuple[Array, Array, Array, float]]:
    """Scores, classes, thresholds and a miss cost, on which each known slip picks wrongly.

    Only the first case has a tie. Its rates are exact in binary, so rounding cannot break it.
    """
    # The levels of the benign rows, of the malignant rows and of the thresholds.
    patterns = [
        ([1, 1, 6, 6, 8, 9, 10, 11], [1, 1, 4, 4, 4, 5, 6, 8], [1, 3, 4, 5, 7, 10, 12], 3),
        ([1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 10, 10, 11], [2, 5, 6, 9, 10], [0, 1, 2, 6, 7, 9, 11], 2.5),
        ([1, 4, 5, 5, 7, 7, 8, 9, 10], [3, 6, 8, 10, 11], [1, 5, 6, 8, 10, 11, 12], 4),
        ([4, 4, 4, 5, 7, 7, 8, 8, 10, 11], [5, 9, 10, 11], [1, 2, 3, 4, 6, 10, 12], 0.5),
        ([0, 1, 2, 3, 4, 4, 5, 5, 6, 6, 6, 7], [3, 7, 9], [1, 2, 4, 6, 8], 2),
    ]
    random, cases = np.random.RandomState(TERM_SEED), []
    for benign, malignant, thresholds, miss_cost in patterns:
        levels = np.cumsum(random.randint(1, 4, 13)) / 2 - 4.25
        y = np.repeat([0, 1], [len(benign), len(malignant)])
        order = random.permutation(len(y))
        cases.append((levels[benign + malignant][order], y[order], levels[thresholds], miss_cost))
    return cases


def roc_cases() -> list[Problem]:
    """Thresholds out of order, some of which equal a score."""
    scores, y, thresholds, _ = cost_cases()[1]
    thresholds = thresholds[[3, 0, 6, 2, 5, 1, 4]]
    return [(scores, y, thresholds), ((scores * 4).astype(int), y, (thresholds * 4).astype(int))]


@functools.cache
def contest(only_a: int, only_b: int) -> Problem:
    """Classes and two sets of predictions, with these numbers right by one classifier alone."""
    random = np.random.RandomState(TERM_SEED)
    outcomes = np.repeat([[1, 0], [0, 1], [1, 1], [0, 0]], [only_a, only_b, 9, 3], axis=0)
    right_a, right_b = random.permutation(outcomes).T
    y = random.randint(0, 2, len(outcomes))
    return y, np.where(right_a, y, 1 - y), np.where(right_b, y, 1 - y)


@functools.cache
def fisher_problems() -> list[tuple[Array, Array]]:
    """Classes for which `eig` does not happen to put the best two directions first.

    The first has more classes than features, since rounding decides where a zero eigenvalue goes.
    """

    def is_good(case: tuple[Array, Array]) -> bool:
        ratios, _ = fisher_eigenpairs(*case)
        order = np.argsort(-ratios)
        return list(order[:2]) != [0, 1] and well_apart(np.append(ratios, 0) / 100)

    five_classes = first_good(lambda random: random_groups(random, [12, 7, 9, 16, 6], 4), is_good)
    return [five_classes, in_integers(problem(9, 5, 7, width=3))[:2]]
