from otter.test_files import test_case

OK_FORMAT = False

name = "q15"
points = 3

@test_case(points=0, hidden=False)
def test_form(results, classifier_names):
    import numpy as np
    from checks import Answer

    table = Answer(results=results)
    table.table(["Classifier", "Accuracy"], rows=5)
    table.column("Classifier").equals(classifier_names)
    column = table.column("Accuracy")
    accuracies = column.array(5)
    column.require(accuracies.max() <= 1, "not-proportions")
    counts = accuracies * 190
    column.require(np.allclose(counts, counts.round(), rtol=0, atol=1e-3), "not-out-of-190")
    column.require(accuracies[2:].min() > 0.8, "a-fix-does-badly")

