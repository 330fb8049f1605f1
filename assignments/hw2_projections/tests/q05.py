from otter.test_files import test_case

OK_FORMAT = False

name = "q05"
points = 2

@test_case(points=0, hidden=False)
def test_form(labelled, cluster_accuracy):
    from checks import Answer

    table, accuracy = Answer(labelled=labelled), Answer(cluster_accuracy=cluster_accuracy)
    table.table(["x", "y", "Class", "Predicted"], rows=81)
    predicted = table.column("Predicted").labels(81)
    accuracy.require(accuracy.number() not in range(2, 82), "count-for-proportion")
    accuracy.require(accuracy.number(0, 1) > 0.6, "clusters-look-mixed")
    table.require(predicted.any(), "clusters-look-mixed")

