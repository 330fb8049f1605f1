"""Split the rows."""

import numpy as np
from checks import Mistake, hidden, public, right, wrong
from reference import from_file_or_own, usable_rows, whole_file

ONE_ROW_LEFT_OUT = Mistake(
    "Left out one row",
    "It has 341 rows and should have 342, so one patient is in neither set. Which is the last row "
    "that `train` takes, and which is the last row of `shuffled`?",
)
ROWS_REPEATED = Mistake(
    "Repeated the same rows",
    "It repeats the same one or two rows many times. `take` needs row numbers, and it treats "
    "`False` and `True` as rows 0 and 1.",
)
HALVES_OVERLAP = Mistake(
    "Repeated some patients and left out others",
    "Together with `train`, it should hold every patient exactly once, but some are repeated and "
    "others are missing. Check that q02 passes, then start `holdout` at the row of `shuffled` "
    "where `train` stops.",
)
SPLIT_NOT_SHUFFLED = Mistake(
    "Split the rows without shuffling",
    "It holds the first or last rows of the file, without shuffling. Check that q02 passes, and "
    "take the rows from `shuffled`.",
)


@public
def test_sizes_and_overlap(train, holdout):
    train.table(rows=341)
    holdout.require(holdout.table().num_rows != 341, ONE_ROW_LEFT_OUT)
    holdout.table(rows=342)
    for half in (train, holdout):
        half.require(len(np.unique(half.column("Clump Thickness").array())) > 2, ROWS_REPEATED)
    # These are the totals of three columns over all 683 patients.
    for label, total in {"Class": 239, "Clump Thickness": 3034, "Bare Nuclei": 2421}.items():
        together = train.column(label).array().sum() + holdout.column(label).array().sum()
        holdout.require(together == total, HALVES_OVERLAP)
    top_of_the_file = [5, 5, 3, 6, 4, 8, 1, 2, 2, 4, 1, 2]
    first_rows = train.column("Clump Thickness").array()[:12]
    train.require(list(first_rows) != top_of_the_file, SPLIT_NOT_SHUFFLED)


@hidden
def test_any_split(train, holdout, shuffled):

    def is_a_split_of(source):
        train.table(source.labels, rows=341)
        holdout.table(source.labels, rows=342)
        ours, theirs = usable_rows(train), usable_rows(holdout)
        holdout.require(ours.tally() + theirs.tally() == source.tally(), HALVES_OVERLAP)
        # If `shuffled` is in the file's order, q02 has already taken off points for that.
        excused = source is not whole_file() and not source.looks_shuffled()
        train.require(excused or not ours.is_an_end_of_the_file(), SPLIT_NOT_SHUFFLED)

    from_file_or_own(is_a_split_of, shuffled)


right(
    """
    train = shuffled.take[:341]
    holdout = shuffled.take[341:]
    """,
    name="split-by-slices",
)
right(
    """
    train = shuffled.take(range(341))
    holdout = shuffled.exclude(range(341))
    """,
    name="split-by-exclude",
)
right("train, holdout = shuffled.split(341)", name="split-method")
right(
    """
    holdout = shuffled.take(np.arange(342))
    train = shuffled.take(np.arange(342, 683))
    """,
    name="split-from-the-other-end",
)
wrong(
    """
    train = shuffled.take(np.arange(341))
    holdout = shuffled.take(np.arange(342))
    """,
    name="both-halves-from-the-top",
    shows=HALVES_OVERLAP,
)
wrong(
    """
    train = shuffled.sample(341, with_replacement=False)
    holdout = shuffled.sample(342, with_replacement=False)
    """,
    name="halves-sampled-separately",
    shows=HALVES_OVERLAP,
)
wrong(
    """
    train = patients.take(np.arange(341))
    holdout = patients.take(np.arange(341, 683))
    """,
    name="split-of-the-unshuffled-table",
    shows=SPLIT_NOT_SHUFFLED,
)
wrong(
    """
    train = shuffled.take(np.arange(341))
    holdout = shuffled.take(np.arange(342, 683))
    """,
    name="one-row-skipped",
    shows=ONE_ROW_LEFT_OUT,
)
wrong(
    """
    in_train = np.arange(683) < 341
    train = shuffled.take(in_train)
    holdout = shuffled.take(~in_train)
    """,
    name="take-with-booleans",
    shows="wrong-shape",
    also_loses=["q04", "q05", "q07", "q10", "q11", "q13", "q14", "q16"],
)
wrong(
    """
    train = shuffled.take(np.arange(341))
    holdout = shuffled.take(np.arange(342, 683))
    """,
    name="blind-baseline-on-train-of-equal-size",
    shows=ONE_ROW_LEFT_OUT,
    may_lose=["q11"],
    others={"q11": 'baseline_accuracy = train.where("Class", 0).num_rows / train.num_rows'},
)
