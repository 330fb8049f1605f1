"""Expected values and hidden inputs.

No test knows the split in advance: each works from the student's own `train` and `holdout`, if
they are a random split of the file.
"""

import functools
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

import numpy as np
from causes import with_detail
from checks import Answer, Failure, Mistake
from linear import Array, read_columns
from mistakes import NOT_AN_ATTRIBUTE, NOT_ONE_ROW_A_RATING, ONE_ROW_AN_ATTRIBUTE

TERM_SEED = 0

SIZE = "Uniformity of Cell Size"
SHAPE = "Uniformity of Cell Shape"
SHORT_LABEL = "Uniformity"
TRAIN_ROWS = 341
RATINGS = np.arange(1, 11)
THRESHOLDS = np.arange(1, 10)

Rule = tuple[str, float]  # an attribute and its threshold


# The student's tables


@dataclass(frozen=True)
class Rows:
    """A table of patients, under the labels of the data file."""

    columns: dict[str, Array]

    def __getitem__(self, label: str) -> Array:
        return self.columns[label]

    def take(self, rows: Array | slice) -> "Rows":
        return Rows({label: column[rows] for label, column in self.columns.items()})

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
        ends = slice(count), slice(-count, None)
        return any(self.tally() == whole_file().take(end).tally() for end in ends)

    def is_a_typical_half(self) -> bool:
        """A random half misses a column's mean by 7 standard errors less than once in 10**10."""
        return all(
            abs(self[label].mean() - column.mean()) < 7 * column.std() / np.sqrt(len(column))
            for label, column in whole_file().columns.items()
        )


@functools.cache
def whole_file() -> Rows:
    columns = dict(read_columns("breast-cancer.csv"))
    del columns["ID"]
    return Rows(columns)


@functools.cache
def file_tally() -> Counter[bytes]:
    return whole_file().tally()


def attributes() -> list[str]:
    return [label for label in whole_file().columns if label != "Class"]


def read_rows(answer: Answer, count: int) -> Rows:
    labels = list(whole_file().columns)
    answer.table(labels, rows=count)
    return _read_columns(answer, labels, count)


def _not_a_split(answer: Answer) -> Failure:
    message = (
        f"`{answer.name}` is not half of a random split of the patients. Check q03, and then look "
        f"for a later cell that changes `{answer.name}`."
    )
    return Failure("value", message, plain=message)


def _read_columns(answer: Answer, labels: Iterable[str], count: int) -> Rows:
    """A later cell may have added a column to the table, or shortened a label."""
    own = {SIZE if label == SHORT_LABEL else label: label for label in answer.table().labels}
    return Rows({label: answer.column(own.get(label, label)).array(count) for label in labels})


def own_train(train: Answer) -> Rows:
    with suppress(Failure):
        rows = _read_columns(train, whole_file().columns, TRAIN_ROWS)
        is_random = rows.is_a_typical_half() and not rows.is_an_end_of_the_file()
        if is_random and rows.tally() <= file_tally():
            return rows
    raise _not_a_split(train)


def other_half(rows: Rows) -> Rows:
    labels = sorted(rows.columns)
    cells = np.frombuffer(b"".join((file_tally() - rows.tally()).elements()))
    return Rows(dict(zip(labels, cells.reshape(-1, len(labels)).T, strict=True)))


def own_split(train: Answer, holdout: Answer) -> tuple[Rows, Rows]:
    seen = own_train(train)
    unseen = other_half(seen)
    with suppress(Failure):
        given = _read_columns(holdout, (SIZE, "Class"), TRAIN_ROWS + 1)
        if given.tally() == unseen.tally(SIZE, "Class"):
            return seen, unseen
    raise _not_a_split(holdout)


# Counts and shares


def class_counts(rows: Rows, attribute: str = SIZE) -> Array:
    """One row for each rating from 1 to 10, and one column for each class."""
    cells = (2 * (rows[attribute] - 1) + rows["Class"]).astype(int)
    return np.bincount(cells, minlength=20).reshape(10, 2)


def class_shares(rows: Rows, attribute: str = SIZE) -> Array:
    counts = class_counts(rows, attribute)
    return counts / counts.sum(axis=0)


def by_rating(answer: Answer, benign: str, malignant: str) -> Answer:
    """A table in the form of `class_counts`. A rare rating may be absent from a training set."""
    rows = answer.table([SHORT_LABEL, benign, malignant]).num_rows
    ratings = answer.column(SHORT_LABEL).array(rows)
    answer.require(len(set(ratings.tolist()) & set(RATINGS.tolist())) == rows, NOT_ONE_ROW_A_RATING)
    spread = np.zeros((len(RATINGS), 2))
    for code, label in enumerate((benign, malignant)):
        spread[ratings.astype(int) - 1, code] = answer.column(label).array(rows)
    return Answer(**{answer.name: spread})


def equals_by_rating(
    answer: Answer, expected: Array, mistakes: dict[str, Array], otherwise: Mistake
) -> None:
    """Names a rating and a class, since a position in `by_rating` is not one in the table."""
    try:
        answer.equals(expected, mistakes=mistakes)
    except Failure as failure:
        if failure.mistake:
            raise
        gaps = answer.value - expected
        row, code = np.unravel_index(np.abs(gaps).argmax(), gaps.shape)
        group, way = ("benign", "malignant")[code], "high" if gaps[row, code] > 0 else "low"
        detail = f"Its number for the {group} patients rated {RATINGS[row]} is too {way}."
        answer.fail(with_detail(otherwise, detail))


# Rules and their scores


def number_equal(first: Array, second: Array) -> int:
    return int(np.count_nonzero(first == second))


def accuracy(rows: Rows, attribute: str, threshold: float) -> float:
    return float(np.mean((rows[attribute] > threshold) == rows["Class"]))


def threshold_scores(ratings: Array, classes: Array) -> Array:
    return np.count_nonzero((ratings > THRESHOLDS[:, None]) == classes, axis=1)


def best_thresholds(ratings: Array, classes: Array) -> Array:
    scores = threshold_scores(ratings, classes)
    return THRESHOLDS[scores == scores.max()]


def fitted(rows: Rows, attribute: str) -> Array:
    return best_thresholds(rows[attribute], rows["Class"])


def nearby_rules(attribute: str, threshold: float) -> dict[str, Rule]:
    """The rules that differ from this one in one way, under the slip that leads to each."""
    rules = {f"using the column `{label}`": (label, threshold) for label in attributes()}
    rules |= {f"using {cut} as the threshold": (attribute, cut) for cut in range(1, 10)}
    rules["predicting malignant at the threshold itself, as `>=` does"] = attribute, threshold - 1
    return rules


def accuracy_slips(train: Rows, holdout: Rows, rule: Rule) -> dict[str, float]:
    slips = {slip: accuracy(holdout, *other) for slip, other in nearby_rules(*rule).items()}
    refit = fitted(holdout, rule[0])[0]
    slips["choosing the threshold again on `holdout`"] = accuracy(holdout, rule[0], refit)
    slips["counting the correct predictions in `train`"] = accuracy(train, *rule) * 341 / 342
    return slips


def read_attribute(answer: Answer) -> str:
    known = {label.casefold(): label for label in attributes()} | {SHORT_LABEL.casefold(): SIZE}
    name = answer.text().strip().casefold()
    answer.require(name in known, NOT_AN_ATTRIBUTE)
    return known[name]


def by_attribute(contest: Answer) -> list[Array]:
    """The thresholds and accuracies of a contest, in the order of the file's columns."""
    table = contest.table(["Attribute", "Threshold", "Training accuracy"], rows=9)
    names = [read_attribute(Answer(Attribute=name)) for name in table.column("Attribute")]
    contest.require(len(set(names)) == len(names), ONE_ROW_AN_ATTRIBUTE)
    order = [names.index(label) for label in attributes()]
    return [contest.column(label).array(9)[order] for label in ("Threshold", "Training accuracy")]


def contest_accuracies(rows: Rows, thresholds: Array) -> Array:
    rules = zip(attributes(), thresholds, strict=True)
    return np.array([accuracy(rows, label, cut) for label, cut in rules])


def badly_fitted(rows: Rows, thresholds: Array) -> list[str]:
    """The attributes whose threshold is not one of the best for these rows."""
    rules = zip(attributes(), thresholds, strict=True)
    return [label for label, cut in rules if cut not in fitted(rows, label)]


def best_rules(rows: Rows) -> list[Rule]:
    names = attributes()
    scores = np.array([threshold_scores(rows[label], rows["Class"]) for label in names])
    return [(names[row], THRESHOLDS[column]) for row, column in np.argwhere(scores == scores.max())]


def confusion_matrix(predicted: Array, actual: Array) -> Array:
    return np.bincount((2 * actual + predicted).astype(int), minlength=4).reshape(2, 2)


def rule_matrix(rows: Rows, attribute: str = SIZE, threshold: float = 3) -> Array:
    return confusion_matrix(rows[attribute] > threshold, rows["Class"])


def class_accuracies(matrix: Array) -> Array:
    """Specificity, then sensitivity."""
    return matrix.diagonal() / matrix.sum(axis=1)


@functools.cache
def _orders() -> Array:
    shuffler = np.random.RandomState(TERM_SEED)
    return np.array([shuffler.permutation(683) for _ in range(200)])


def split_accuracies(rows: Rows, rule: Rule = (SIZE, 3), start: int = TRAIN_ROWS) -> Array:
    is_right = (rows[rule[0]] > rule[1]) == rows["Class"]
    return is_right[_orders()[:, start:]].mean(axis=1)


def own_shuffle(shuffled: Answer) -> Rows:
    rows = read_rows(shuffled, 683)
    shuffled.require(rows.tally() == file_tally(), "It does not hold every patient once.")
    return rows


def split_slips() -> dict[str, Array]:
    rows = whole_file()
    slips = {slip: split_accuracies(rows, rule) for slip, rule in nearby_rules(SIZE, 3).items()}
    by_threshold = np.array([split_accuracies(rows, (SIZE, cut)) for cut in THRESHOLDS])
    held_out = np.rint(by_threshold * 342)
    in_training = threshold_scores(rows[SIZE], rows["Class"])[:, None] - held_out
    for part, scores in {"training": in_training, "holdout": held_out}.items():
        slip = f"choosing a new threshold on the {part} rows of each split"
        slips[slip] = by_threshold[scores.argmax(axis=0), np.arange(200)]
    for start in (340, 342):
        slip = f"starting the holdout rows at position {start}"
        slips[slip] = split_accuracies(rows, start=start) * (683 - start) / 342
    slips["sorting the accuracies"] = np.sort(split_accuracies(rows))
    slips["putting each new accuracy first"] = split_accuracies(rows)[::-1]
    return slips


# Hidden inputs


@functools.cache
def unseen_counts() -> list[Array]:
    random = np.random.RandomState(TERM_SEED)
    return [random.permutation([0, 6, 6, *random.randint(1, 200, size)]) for size in (3, 9)]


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
    """Predicted and actual classes. One has no prediction of 1, and the last no benign patient."""
    random = np.random.RandomState(TERM_SEED)
    matrices = [
        np.array([[13, 1], [5, 9]]) + random.randint(0, 4, (2, 2)),
        np.array([[1, 13], [9, 5]]) + random.randint(0, 4, (2, 2)),
        np.array([[random.randint(5, 9), 0], [random.randint(1, 5), 0]]),
        np.array([[0, 0], [random.randint(1, 5), random.randint(5, 9)]]),
    ]
    return [_rows_from_counts(random, matrix)[::-1] for matrix in matrices]


@functools.cache
def unseen_rating_pair() -> tuple[Array, Array]:
    """Two arrays that agree at both ends, and hold more than zeros and ones."""
    first = np.random.RandomState(TERM_SEED).randint(1, 11, 19)
    return first, np.where(np.arange(19) % 3 == 0, first, first % 10 + 1)


@functools.cache
def unseen_patients() -> list[tuple[Array, Array]]:
    """Ratings and classes. The best threshold is each end in turn, a second peak, and a tie.

    In the next two, a threshold of 10 or 0 would do better than any that the question allows.
    In the last, the best threshold wins by one patient in 400.
    """
    random = np.random.RandomState(TERM_SEED)
    peak, tie = random.randint(6, 9), random.randint(2, 4)
    tables = []
    for best in (1, 9, peak, tie):
        table = np.column_stack([random.randint(3, 5, 10), random.randint(0, 2, 10)])
        table[best:] = table[best:, ::-1]  # above the threshold, malignant is the more common class
        tables.append(table)
    tables[2][2] = 1, 2  # the score dips at 3 before it climbs again
    tables[3][tie] = 2, 2
    mostly_benign = np.column_stack([random.randint(2, 4, 10), random.randint(0, 2, 10)])
    close = np.roll(np.pad([[150, 20], [31, 30], [29, 140]], ((0, 7), (0, 0))), tie, axis=0)
    tables += [mostly_benign, mostly_benign[:, ::-1], close]
    cases = [_rows_from_counts(random, table) for table in tables]
    return [(positions + 1, classes) for positions, classes in cases]
