"""Shuffle the rows."""

import numpy as np
from checks import Mistake, hidden, public, right, wrong
from reference import file_tally, read_rows

WITH_REPLACEMENT = Mistake(
    "Sampled with replacement",
    "Some patients appear more than once and others are missing. By default, `sample` puts each "
    "row back before it draws the next one.",
)
NOT_SHUFFLED = Mistake(
    "Did not shuffle the rows",
    "Its rows are not in a random order. Sorting is not shuffling. `sample` returns a new table, "
    "so assign its result to `shuffled`.",
)
ROWS_BROKEN_UP = Mistake(
    "Did not keep each row together",
    "Some of its rows are not in `patients`. Shuffle whole rows, so that each patient's ratings "
    "and class stay together.",
)
HALF_SHUFFLED = Mistake(
    "Shuffled only within each half",
    "Its first 341 rows are the first or last 341 rows of the file, so a split would not be "
    "random. Shuffle all the rows together.",
)


@public
def test_same_rows_in_a_new_order(shuffled, patients):
    after, before = shuffled.table(rows=683), patients.table()
    labels = [label for label in after.labels if label in before.labels]
    pairs = [
        (shuffled.column(label).array(683), patients.column(label).array()) for label in labels
    ]
    same_values = all(np.array_equal(np.sort(new), np.sort(old)) for new, old in pairs)
    shuffled.require(same_values, WITH_REPLACEMENT)
    for new, old in pairs:
        orderly = old, old[::-1], np.sort(old), np.sort(old)[::-1]
        in_order = any(np.array_equal(new, known) for known in orderly)
        shuffled.require(not in_order, NOT_SHUFFLED)


@hidden
def test_any_shuffle(shuffled):
    rows = read_rows(shuffled, 683)
    shuffled.require(rows.tally().keys() <= file_tally().keys(), ROWS_BROKEN_UP)
    shuffled.require(rows.tally() == file_tally(), WITH_REPLACEMENT)
    shuffled.require(rows.looks_shuffled(), NOT_SHUFFLED)
    shuffled.require(not rows.take(slice(341)).is_an_end_of_the_file(), HALF_SHUFFLED)


right(
    """
    np.random.seed(TERM_SEED)
    shuffled = patients.shuffle()
    """,
    name="shuffle-method",
)
right("shuffled = patients.sample(683, with_replacement=False)", name="shuffle-with-no-seed")
right(
    "shuffled = patients.take(np.random.RandomState(2718).permutation(patients.num_rows))",
    name="shuffle-with-own-seed",
)
right(
    """
    keys = np.random.default_rng().random(683)
    shuffled = patients.with_column("Key", keys).sort("Key").drop("Key")
    """,
    name="shuffle-by-random-key",
)
wrong(
    """
    np.random.seed(TERM_SEED)
    shuffled = patients.sample()
    """,
    name="sample-with-replacement",
    shows=WITH_REPLACEMENT,
)
wrong(
    """
    np.random.seed(TERM_SEED)
    shuffled = patients.take(np.random.choice(683, 683))
    """,
    name="choice-with-replacement",
    shows=WITH_REPLACEMENT,
)
wrong(
    """
    patients.sample(with_replacement=False)
    shuffled = patients
    """,
    name="sample-not-assigned",
    shows=NOT_SHUFFLED,
)
wrong('shuffled = patients.sort("Mitoses")', name="sorted-for-shuffled", shows=NOT_SHUFFLED)
wrong(
    """
    np.random.seed(TERM_SEED)
    shuffled = patients.shuffle().with_column("Mitoses", patients.shuffle().column("Mitoses"))
    """,
    name="columns-shuffled-apart",
    shows=ROWS_BROKEN_UP,
)
wrong(
    "shuffled = patients.take(np.arange(682, -1, -1))",
    name="reversed-for-shuffled",
    shows=NOT_SHUFFLED,
)
wrong(
    "shuffled = patients.take(np.append(np.random.permutation(341), np.arange(341, 683)))",
    name="first-half-shuffled",
    shows=HALF_SHUFFLED,
)
wrong(
    "shuffled = patients.take(np.random.permutation(682))",
    name="last-row-never-drawn",
    shows="wrong-shape",
)
