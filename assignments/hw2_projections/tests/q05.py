from otter.test_files import test_case

OK_FORMAT = False

name = 'q05'
points = 2


from checks import Answer, Mistake

COUNT_FOR_PROPORTION = Mistake(
    "Gave a count instead of a proportion",
    "It looks like a number of rows. Give a proportion, between 0 and 1.",
).named("count-for-proportion")
CLUSTERS_LOOK_MIXED = Mistake(
    "Too few points are classified correctly",
    "Most points should be classified correctly. Compare the predictions with the plot, and check "
    "that you count the rows where `Predicted` equals `Class`.",
).named("clusters-look-mixed")


def test_form(labelled, cluster_accuracy):
    labelled.table(["x", "y", "Class", "Predicted"], rows=81)
    predicted = labelled.column("Predicted").labels(81)
    cluster_accuracy.require(cluster_accuracy.number() not in range(2, 82), COUNT_FOR_PROPORTION)
    cluster_accuracy.require(cluster_accuracy.number(0, 1) > 0.6, CLUSTERS_LOOK_MIXED)
    labelled.require(predicted.any(), CLUSTERS_LOOK_MIXED)


@test_case(points=0, hidden=False)
def run_test_form(labelled, cluster_accuracy):
    test_form(Answer(labelled=labelled), Answer(cluster_accuracy=cluster_accuracy))
