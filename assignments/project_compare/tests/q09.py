from otter.test_files import test_case

OK_FORMAT = False

name = "q09"
points = 2

@test_case(points=0, hidden=False)
def test_properties(k_table):
    import numpy as np
    from checks import Answer

    table = Answer(k_table=k_table)
    table.table(["k", "Accuracy"], rows=6)
    table.require(sorted(table.column("k").array(6)) == [1, 3, 7, 15, 45, 135], "other-k-values")
    column = table.column("Accuracy")
    accuracies = column.array(6)
    column.require(accuracies.max() <= 100, "counts-for-proportions")
    column.require(accuracies.max() <= 1, "percentage")
    column.require(accuracies.max() < 1, "tested-on-known-rows")
    column.require(accuracies.max() > 0.25, "error-rate")
    column.require(np.ptp(accuracies) > 0, "same-k-throughout")
    column.require(np.allclose(accuracies * 300, np.round(accuracies * 300)), "not-out-of-300")

