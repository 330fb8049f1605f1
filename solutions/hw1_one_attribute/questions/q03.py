"""Split the rows."""

from checks import Mistake, hidden, public, right, wrong
from mistakes import FIXED_SHUFFLE
from reference import file_tally, read_rows

ONE_ROW_LEFT_OUT = Mistake(
    "Left out one row",
    "It has 341 rows and should have 342, so one patient is in neither set. Which is the last row "
    "that `train` takes, and which is the last row of `shuffled`?",
)
HALVES_OVERLAP = Mistake(
    "Repeated some patients and left out others",
    "Together with `train`, it should hold every patient exactly once, but some are repeated and "
    "others are missing. Take both from `shuffled`, and start `holdout` at the row where `train` "
    "stops.",
)
SPLIT_NOT_SHUFFLED = Mistake(
    "Split the rows without shuffling",
    "It holds the first or last rows of the file, without shuffling. Take the rows from "
    "`shuffled`.",
)
SPLIT_NOT_RANDOM = Mistake(
    "The two sets are too different",
    "Its patients differ from those in `holdout` far more than a random split would allow. Do not "
    "sort or filter the rows before you split them.",
)


@public
def test_sizes_and_overlap(train, holdout):
    train.table(rows=341)
    holdout.require(holdout.table().num_rows != 341, ONE_ROW_LEFT_OUT)
    holdout.table(rows=342)
    # These are the totals of three columns over all 683 patients.
    for label, total in {"Class": 239, "Clump Thickness": 3034, "Bare Nuclei": 2421}.items():
        together = train.column(label).array().sum() + holdout.column(label).array().sum()
        holdout.require(together == total, HALVES_OVERLAP)
    top_of_the_file = [5, 5, 3, 6, 4, 8, 1, 2, 2, 4, 1, 2]
    first_rows = train.column("Clump Thickness").array()[:12]
    train.require(list(first_rows) != top_of_the_file, SPLIT_NOT_SHUFFLED)


@hidden
def test_any_split(train, holdout):
    seen, unseen = read_rows(train, 341), read_rows(holdout, 342)
    holdout.require(seen.tally() + unseen.tally() == file_tally(), HALVES_OVERLAP)
    train.require(not seen.is_an_end_of_the_file(), SPLIT_NOT_SHUFFLED)
    train.require(seen.is_a_typical_half(), SPLIT_NOT_RANDOM)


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
    shows=[ONE_ROW_LEFT_OUT, "wrong-shape"],
)
wrong(
    """
    in_train = np.arange(683) < 341
    train = shuffled.take(in_train)
    holdout = shuffled.take(~in_train)
    """,
    name="take-with-booleans",
    shows="wrong-shape",
)
wrong(
    """
    train = shuffled.take(np.arange(341))
    holdout = shuffled.take(np.arange(340, 682))
    """,
    name="one-row-in-both",
    shows=HALVES_OVERLAP,
    others=FIXED_SHUFFLE,
)
wrong(
    """
    train = shuffled.take(np.arange(341))
    holdout = patients.take(np.arange(341, 683))
    """,
    name="holdout-from-the-unshuffled-table",
    shows=HALVES_OVERLAP,
)
wrong(
    """
    train = shuffled.sort("Class").take(np.arange(341))
    holdout = shuffled.sort("Class").take(np.arange(341, 683))
    """,
    name="split-after-sorting",
    shows=SPLIT_NOT_RANDOM,
)
