from otter.test_files import test_case

OK_FORMAT = False

name = "q03"
points = 2

@test_case(points=0, hidden=False)
def test_sizes_and_overlap(train, holdout):
    import numpy as np
    from checks import Answer

    first, second = Answer(train=train), Answer(holdout=holdout)
    first.table(rows=341)
    second.require(second.table().num_rows != 341, "one-row-left-out")
    second.table(rows=342)
    for half in (first, second):
        half.require(len(np.unique(half.column("Clump Thickness").array())) > 2, "rows-repeated")
    # These are the totals of three columns over all 683 patients.
    for label, total in {"Class": 239, "Clump Thickness": 3034, "Bare Nuclei": 2421}.items():
        together = first.column(label).array().sum() + second.column(label).array().sum()
        second.require(together == total, "halves-overlap")
    top_of_the_file = [5, 5, 3, 6, 4, 8, 1, 2, 2, 4, 1, 2]
    first_rows = first.column("Clump Thickness").array()[:12]
    first.require(list(first_rows) != top_of_the_file, "split-not-shuffled")

