from otter.test_files import test_case

OK_FORMAT = False

name = 'q03'
points = 2


from checks import Answer, Mistake

ONE_ROW_LEFT_OUT = Mistake(
    "Left out one row",
    "It has 341 rows and should have 342, so one patient is in neither set. Which is the last row "
    "that `train` takes, and which is the last row of `shuffled`?",
).named("one-row-left-out")
HALVES_OVERLAP = Mistake(
    "Repeated some patients and left out others",
    "Together with `train`, it should hold every patient exactly once, but some are repeated and "
    "others are missing. Take both from `shuffled`, and start `holdout` at the row where `train` "
    "stops.",
).named("halves-overlap")
SPLIT_NOT_SHUFFLED = Mistake(
    "Split the rows without shuffling",
    "It holds the first or last rows of the file, without shuffling. Take the rows from "
    "`shuffled`.",
).named("split-not-shuffled")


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


@test_case(points=0, hidden=False)
def run_test_sizes_and_overlap(train, holdout):
    test_sizes_and_overlap(Answer(train=train), Answer(holdout=holdout))
