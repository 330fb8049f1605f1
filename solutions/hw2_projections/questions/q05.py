"""Classify the clusters."""

from checks import Mistake, hidden, public, right, usable, wrong
from mistakes import COUNT_FOR_PROPORTION
from reference import AXES, accuracy, argmax_rule, cluster_columns, clusters, own

CLUSTERS_LOOK_MIXED = Mistake(
    "Too few points are classified correctly",
    "Most points should be classified correctly. Compare the predictions with the plot, and check "
    "that you count the rows where `Predicted` equals `Class`.",
)


@public
def test_form(labelled, cluster_accuracy):
    labelled.table(["x", "y", "Class", "Predicted"], rows=81)
    predicted = labelled.column("Predicted").labels(81)
    cluster_accuracy.require(cluster_accuracy.number() not in range(2, 82), COUNT_FOR_PROPORTION)
    cluster_accuracy.require(cluster_accuracy.number(0, 1) > 0.6, CLUSTERS_LOOK_MIXED)
    labelled.require(predicted.any(), CLUSTERS_LOOK_MIXED)


@hidden
def test_table(labelled, argmax_classify):
    X, _ = clusters()
    labelled.equals(
        cluster_columns(argmax_rule(X, AXES)),
        follow={
            "argmax_classify": lambda: cluster_columns(own(argmax_classify, argmax_rule, X, AXES))
        },
    )


@hidden
def test_accuracy(cluster_accuracy, labelled):
    X, y = clusters()

    def own_predictions():
        return usable(labelled.column("Predicted"), like=y)

    cluster_accuracy.equals(
        accuracy(argmax_rule(X, AXES), y),
        follow={"labelled": lambda: accuracy(own_predictions(), y)},
    )


right(
    """
    labelled = clusters.with_column("Predicted", clusters.apply(lambda x, y: y > x, "x", "y"))
    hits = labelled.column("Predicted") == labelled.column("Class")
    cluster_accuracy = np.count_nonzero(hits) / labelled.num_rows
    """,
    name="clusters-by-apply",
)
right(
    """
    labelled = clusters.with_column("Predicted", argmax_classify(points, axis_vectors))
    cluster_accuracy = (
        np.count_nonzero(labelled.column("Predicted") == labelled.column("Class"))
        / labelled.num_rows
    )
    cluster_accuracy
    """,
    name="blind-clusters-by-counting",
)
wrong(
    """
    labelled = clusters.with_column("Predicted", argmax_classify(points, axis_vectors))
    cluster_accuracy = np.count_nonzero(labelled["Predicted"] == labelled["Class"])
    """,
    name="clusters-count",
    shows=COUNT_FOR_PROPORTION,
)
wrong(
    """
    labelled = clusters.with_column("Predicted", argmax_classify(points, axis_vectors))
    cluster_accuracy = 100 * np.mean(labelled["Predicted"] == labelled["Class"])
    """,
    name="clusters-percentage",
    shows="percentage",
)
wrong(
    """
    labelled = clusters.with_column("Predicted", argmax_classify(points, axis_vectors))
    cluster_accuracy = np.mean(labelled.column("Predicted"))
    """,
    name="clusters-share-of-ones",
    shows=CLUSTERS_LOOK_MIXED,
)
wrong(
    """
    predicted = argmax_classify(points, axis_vectors)
    labelled = clusters.with_column("Class", predicted)
    cluster_accuracy = np.mean(predicted == clusters.column("Class"))
    """,
    name="clusters-class-overwritten",
    shows="wrong-columns",
)
