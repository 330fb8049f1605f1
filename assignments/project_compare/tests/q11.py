from otter.test_files import test_case

OK_FORMAT = False

name = "q11"
points = 2

@test_case(points=0, hidden=False)
def test_properties(comparison):
    import numpy as np
    from checks import Answer

    table = Answer(comparison=comparison)
    names = table.table(["Classifier", "Accuracy"], rows=4).column("Classifier")
    named = {str(name).strip().lower() for name in names}
    wanted = {name.lower() for name in ("Means", "LDA", "Least squares", "k-NN")}
    table.require(named == wanted, "other-names")
    column = table.column("Accuracy")
    accuracies = column.array(4)
    column.require(accuracies.max() <= 100, "counts-for-proportions")
    column.require(accuracies.max() <= 1, "percentage")
    column.require(accuracies.max() > 0.25, "error-rate")
    column.require(np.allclose(accuracies * 300, np.round(accuracies * 300)), "not-out-of-300")

