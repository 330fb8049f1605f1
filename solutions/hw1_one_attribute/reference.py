"""Expected values and hidden inputs.

No test knows the split in advance: each works from the student's own `train` and `holdout`.
"""

import functools
import itertools
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np
from checks import FOLLOWED, Answer, Failure, usable
from linear import Array, read_columns
from mistakes import (
    NOT_AN_ATTRIBUTE,
    NOT_ONE_ROW_A_RATING,
    ONE_ATTRIBUTE_THROUGHOUT,
    UNUSABLE_TABLE,
)

TERM_SEED = 0

SIZE = "Uniformity of Cell Size"
SHORT_LABEL = "Uniformity"
TRAIN_ROWS = 341
RATINGS = np.arange(1, 11)
THRESHOLDS = np.arange(1, 10)

Function = Callable[..., Any]
Rule = tuple[str, float]  # an attribute and its threshold


# The student's tables


@dataclass(frozen=True)
class Rows:
    """A table of patients. `columns` has those of the data, under their full labels."""

    name: str
    labels: tuple[str, ...]
    columns: dict[str, Array]

    def __getitem__(self, label: str) -> Array:
        if label not in self.columns:
            raise Failure("shape", f"`{self.name}` has no column `{label}`.", "wrong-columns")
        return self.columns[label]

    def tally(self, *labels: str) -> Counter[bytes]:
        """The rows as a multiset, since different patients often have the same ratings."""
        cells = np.column_stack([self[label] for label in sorted(labels or self.columns)])
        return Counter(cells.view(f"V{cells.itemsize * cells.shape[1]}").ravel().tolist())

    def looks_shuffled(self) -> bool:
        """Neither the file's order, nor its reverse, nor sorted by a column."""
        for label, column in self.columns.items():
            orderly = whole_file()[label], np.sort(column)
            if any(np.array_equal(column, known[::way]) for known in orderly for way in (1, -1)):
                return False
        return True

    def is_an_end_of_the_file(self) -> bool:
        count = len(self["Class"])
        return any(
            all(
                np.array_equal(np.sort(column), np.sort(whole_file()[label][end]))
                for label, column in self.columns.items()
            )
            for end in (slice(count), slice(-count, None))
        )


@functools.cache
def whole_file() -> Rows:
    columns = dict(read_columns("breast-cancer.csv"))
    del columns["ID"]
    return Rows("patients", tuple(columns), columns)


@functools.cache
def _file_tally() -> Counter[bytes]:
    return whole_file().tally()


def attributes() -> list[str]:
    return [label for label in whole_file().labels if label != "Class"]


def read_rows(answer: Answer) -> Rows:
    table = answer.table()
    full_labels = {label: label for label in whole_file().labels} | {SHORT_LABEL: SIZE}
    columns = {
        full_labels[label]: answer.column(label).array(table.num_rows)
        for label in table.labels
        if label in full_labels
    }
    return Rows(answer.name, table.labels, columns)


def usable_rows(answer: Answer) -> Rows:
    """An earlier table, however flawed, if it has enough variety for later work to mean much."""
    rows = read_rows(answer)
    ratings = set(rows[SIZE].tolist())
    is_varied = len(rows[SIZE]) >= 50 and len(ratings) >= 5 and ratings <= set(RATINGS.tolist())
    answer.require(is_varied and set(rows["Class"].tolist()) == {0, 1}, UNUSABLE_TABLE)
    return rows


def from_file_or_own(claim: Callable[[Rows], None], earlier: Answer) -> None:
    """The claim must hold of the right rows or, as follow-through, of the student's own."""
    try:
        claim(whole_file())
    except Failure as failure:
        try:
            own = usable_rows(earlier)
        except Failure:
            raise failure from None
        claim(own)
        FOLLOWED.append(earlier.name)


def _is_a_random_half(rows: Rows, size: int) -> bool:
    has_form = set(rows.labels) == set(whole_file().labels) and len(rows[SIZE]) == size
    return has_form and not rows.is_an_end_of_the_file()


def own_train(train: Answer) -> Rows:
    rows = usable_rows(train)
    if not (_is_a_random_half(rows, TRAIN_ROWS) and rows.tally() <= _file_tally()):
        FOLLOWED.append("train")
    return rows


def own_holdout(holdout: Answer, train: Answer) -> Rows:
    rows = usable_rows(holdout)
    with suppress(Failure):
        both = rows.tally() + usable_rows(train).tally()
        if _is_a_random_half(rows, TRAIN_ROWS + 1) and both == _file_tally():
            return rows
    FOLLOWED.append("holdout")
    return rows


# The student's functions

_PROBE_CLASSES = np.array([0, 0, 0, 1, 1, 1, 1, 1, 1, 1])
_PROBE_PAIRS = [((cut < RATINGS).astype(int), _PROBE_CLASSES) for cut in (2, 6)]
# Each function's right results differ between its two probes.
_PROBES: dict[str, Sequence[tuple[Any, ...]]] = {
    "proportions": [(RATINGS,), (RATINGS[::-1],)],
    "predict": [(RATINGS, 3), (RATINGS[::-1], 6)],
    "count_equal": _PROBE_PAIRS,
    "confusion": _PROBE_PAIRS,
    "best_threshold": [(RATINGS, _PROBE_CLASSES), (RATINGS, np.isin(RATINGS, (2, 7, 8, 9, 10)))],
}


def own_function(name: str, function: Answer) -> Function:
    """The student's function, unless it gives one result whatever it is asked."""

    def call(*arguments: Array | float) -> Array:
        # The notebook's columns and thresholds are integers, and a function may rely on that.
        whole = [np.asarray(item).astype(int)[()] for item in arguments]
        result = function(*whole).array()
        return result.reshape(()) if result.size == 1 else result

    first, second = (call(*probe) for probe in _PROBES[name])
    if np.array_equal(first, second):
        raise Failure("value", f"`{name}` gives the same result for every input.")
    return call


def with_own(step: Function, *arguments: Any, **functions: Answer) -> dict[str, Callable[[], Any]]:
    """Follow-through values: the right step, done with one or more of the student's functions."""

    def carried(names: tuple[str, ...]) -> Any:
        return step(*arguments, **{name: own_function(name, functions[name]) for name in names})

    return {
        " and ".join(names): functools.partial(carried, names)
        for count in range(1, len(functions) + 1)
        for names in itertools.combinations(functions, count)
    }


# Counts and shares


def class_counts(rows: Rows) -> Array:
    """One row for each rating from 1 to 10, and one column for each class."""
    cells = (2 * (rows[SIZE] - 1) + rows["Class"]).astype(int)
    return np.bincount(cells, minlength=20).reshape(10, 2)


def _spread_over_ratings(ratings: Array, benign: Array, malignant: Array) -> Array:
    spread = np.zeros((len(RATINGS), 2))
    spread[ratings.astype(int) - 1] = np.column_stack([benign, malignant])
    return spread


def _rating_label(answer: Answer) -> str:
    with suppress(Failure):
        if SIZE in answer.table().labels:
            return SIZE
    return SHORT_LABEL


def _read_ratings(answer: Answer) -> Array:
    ratings = answer.column(_rating_label(answer)).array(None)
    is_each_once = len(set(ratings.tolist()) & set(RATINGS.tolist())) == len(ratings)
    answer.require(is_each_once, NOT_ONE_ROW_A_RATING)
    return ratings


def by_rating(answer: Answer, benign: str, malignant: str, earlier: Answer) -> Answer:
    """A table in the form of `class_counts`. A rare rating may be absent from a training set."""
    label = SHORT_LABEL
    if _rating_label(answer) == _rating_label(earlier) == SIZE:
        label = SIZE
        FOLLOWED.append(earlier.name)
    rows = answer.table([label, benign, malignant]).num_rows
    columns = [answer.column(name).array(rows) for name in (benign, malignant)]
    return Answer(**{answer.name: _spread_over_ratings(_read_ratings(answer), *columns)})


def own_shares(counts: Answer, proportions: Answer | None = None) -> Array:
    ratings = _read_ratings(counts)
    columns = [usable(counts.column(label), like=ratings) for label in ("0", "1")]
    if proportions is None:
        return _spread_over_ratings(ratings, *(column / column.sum() for column in columns))
    return _spread_over_ratings(ratings, *map(own_function("proportions", proportions), columns))


# Rules and their scores


def above(ratings: Array, threshold: float) -> Array:
    return (ratings > threshold).astype(int)


def number_equal(first: Array, second: Array) -> int:
    return int(np.count_nonzero(first == second))


def accuracy(
    rows: Rows,
    attribute: str,
    threshold: float,
    predict: Function = above,
    count_equal: Function = number_equal,
) -> float:
    return count_equal(predict(rows[attribute], threshold), rows["Class"]) / len(rows["Class"])


def majority_classes(rows: Rows) -> Array:
    sizes = np.bincount(rows["Class"].astype(int))
    return np.flatnonzero(sizes == sizes.max())


def baseline(rows: Rows, majority: int, count_equal: Function = number_equal) -> float:
    classes = rows["Class"]
    return count_equal(np.full(len(classes), majority), classes) / len(classes)


def threshold_scores(ratings: Array, classes: Array) -> Array:
    return np.count_nonzero((ratings > THRESHOLDS[:, None]) == classes, axis=1)


def _nearest_top(scores: Array, given: float) -> int:
    tied = THRESHOLDS[scores == scores.max()]
    return int(tied[np.abs(tied - given).argmin()])


def nearest_best_threshold(
    ratings: Array,
    classes: Array,
    given: float,
    predict: Function = above,
    count_equal: Function = number_equal,
) -> int:
    """Of the thresholds that tie for best, the one nearest to the student's."""
    scores = [count_equal(predict(ratings, threshold), classes) for threshold in THRESHOLDS]
    # If all nine tied, any constant would pass.
    return _nearest_top(usable(scores, like=THRESHOLDS), given)


def read_attribute(answer: Answer) -> str:
    known = {label.casefold(): label for label in attributes()} | {SHORT_LABEL.casefold(): SIZE}
    name = answer.text().strip().casefold()
    answer.require(name in known, NOT_AN_ATTRIBUTE)
    return known[name]


def by_attribute(contest: Answer) -> list[Answer]:
    """The thresholds and accuracies of a contest, in the order of the file's columns."""
    table = contest.table(["Attribute", "Threshold", "Training accuracy"], rows=9)
    names = [read_attribute(Answer(Attribute=name)) for name in table.column("Attribute")]
    contest.require(len(set(names)) == len(names), ONE_ATTRIBUTE_THROUGHOUT)
    order = [names.index(label) for label in attributes()]
    columns = [contest.column(label) for label in ("Threshold", "Training accuracy")]
    for column in columns:
        column.value = column.array(9)[order]
    return columns


def contest_thresholds(rows: Rows, given: Array, best_threshold: Function | None = None) -> Array:
    cases = [(rows[label], rows["Class"]) for label in attributes()]
    if best_threshold:
        return usable([best_threshold(*case) for case in cases], like=THRESHOLDS)
    pairs = zip(cases, given, strict=True)
    return np.array([_nearest_top(threshold_scores(*case), near) for case, near in pairs])


def contest_accuracies(rows: Rows, thresholds: Array, **functions: Function) -> Array:
    rules = zip(attributes(), thresholds, strict=True)
    return np.array([accuracy(rows, label, cut, **functions) for label, cut in rules])


def best_rules(rows: Rows) -> list[Rule]:
    names = [label for label in attributes() if label in rows.columns]
    scores = np.array([threshold_scores(rows[label], rows["Class"]) for label in names])
    return [(names[row], THRESHOLDS[column]) for row, column in np.argwhere(scores == scores.max())]


def winning_rules(rows: Rows, contest: Answer, given: Rule) -> list[Rule]:
    """Every rule that ties for best, and every one that tops the student's own contest."""
    winners = best_rules(rows)
    if given not in winners:
        with suppress(Failure):
            thresholds, accuracies = by_attribute(contest)
            scores = usable(accuracies, like=THRESHOLDS)
            tops = np.flatnonzero(scores == scores.max())
            winners += [(attributes()[row], thresholds.value[row]) for row in tops]
            FOLLOWED.append("contest")
    return winners


def confusion_matrix(predicted: Array, actual: Array) -> Array:
    return np.bincount((2 * actual + predicted).astype(int), minlength=4).reshape(2, 2)


def rule_matrix(
    rows: Rows, predict: Function = above, confusion: Function = confusion_matrix
) -> Array:
    return confusion(predict(rows[SIZE], 3), rows["Class"])


def class_accuracies(matrix: Array) -> Array:
    """Specificity, then sensitivity."""
    return matrix.diagonal() / matrix.sum(axis=1)


def own_matrix(matrix: Answer) -> Array:
    """Refuses a matrix such as the identity, whose two rates are one easy guess."""
    cells = matrix.array(2, 2)
    usable(class_accuracies(cells), like=np.arange(2))
    return cells


@functools.cache
def _holdout_rows() -> Array:
    shuffler = np.random.RandomState(TERM_SEED)
    return np.array([shuffler.permutation(683)[TRAIN_ROWS:] for _ in range(200)])


def split_accuracies(
    rows: Rows,
    splits: int,
    threshold: int = 3,
    predict: Function = above,
    count_equal: Function | None = None,
) -> Array:
    held = _holdout_rows()[:splits]
    predicted, actual = predict(rows[SIZE], threshold), rows["Class"]
    if count_equal is None:
        return (predicted == actual)[held].mean(axis=1)
    return np.array([count_equal(predicted[some], actual[some]) / len(some) for some in held])


# Hidden inputs


@functools.cache
def unseen_counts() -> list[Array]:
    random = np.random.RandomState(TERM_SEED)
    return [random.permutation([0, *random.randint(1, 200, size)]) for size in (5, 11)]


@functools.cache
def unseen_ratings() -> list[tuple[Array, float]]:
    """Every rating occurs, so each whole threshold meets a tie."""
    random = np.random.RandomState(TERM_SEED)
    thresholds = {23: random.randint(4, 10), 14: random.randint(1, 3), 31: 5.5}
    return [(random.permutation(np.resize(RATINGS, size)), t) for size, t in thresholds.items()]


def _rows_from_counts(random: np.random.RandomState, counts: Array) -> tuple[Array, Array]:
    """The row and column numbers of a table of counts, each repeated that often and shuffled."""
    cells = random.permutation(np.repeat(np.arange(counts.size), counts.ravel()))
    return cells // 2, cells % 2


@functools.cache
def unseen_pairs() -> list[tuple[Array, Array]]:
    """Predicted and actual classes. The last has no prediction of 1."""
    random = np.random.RandomState(TERM_SEED)
    matrices = [
        np.array([[13, 1], [5, 9]]) + random.randint(0, 4, (2, 2)),
        np.array([[1, 13], [9, 5]]) + random.randint(0, 4, (2, 2)),
        np.array([[random.randint(5, 9), 0], [random.randint(1, 5), 0]]),
    ]
    return [_rows_from_counts(random, matrix)[::-1] for matrix in matrices]


@functools.cache
def unseen_rating_pair() -> tuple[Array, Array]:
    """Two arrays that agree at both ends, and hold more than zeros and ones."""
    first = np.random.RandomState(TERM_SEED).randint(1, 11, 19)
    return first, np.where(np.arange(19) % 3 == 0, first, first % 10 + 1)


@functools.cache
def unseen_patients() -> list[tuple[Array, Array]]:
    """Ratings and classes. The best threshold is each end in turn, a second peak, and a tie."""
    random = np.random.RandomState(TERM_SEED)
    peak, tie = random.randint(6, 9), random.randint(2, 4)
    tables = []
    for best in (1, 9, peak, tie):
        table = np.column_stack([random.randint(3, 5, 10), random.randint(0, 2, 10)])
        table[best:] = table[best:, ::-1]  # above the threshold, malignant is the commoner class
        tables.append(table)
    tables[2][2] = 1, 2  # the score dips at 3 before it climbs again
    tables[3][tie] = 2, 2
    cases = [_rows_from_counts(random, table) for table in tables]
    return [(positions + 1, classes) for positions, classes in cases]
