"""Classify the clusters."""

from checks import Mistake, hidden, mutant, public, right, wrong
from mistakes import COUNT_FOR_PROPORTION, ERROR_RATE, NOT_THE_ACCURACY, check_accuracy
from reference import AXES, accuracy, argmax_rule, cluster_columns, clusters

CLUSTERS_LOOK_MIXED = Mistake(
    "Too few points are classified correctly",
    "Its column `Predicted` differs from `Class` for too many points. Give `argmax_classify` the "
    "matrix `points` first and `axis_vectors` second, and keep the order of the rows.",
)
CLASS_COPIED = Mistake(
    "The predictions are the true classes",
    "Its column `Predicted` is a copy of `Class`. The classifier gets a few points wrong, so use "
    "its predictions.",
)


@public
def test_form(labelled, cluster_accuracy):
    labelled.table(["x", "y", "Class", "Predicted"], rows=81)
    mistakes = sum(labelled.column("Predicted").labels(81) != labelled.column("Class").labels(81))
    labelled.require(mistakes < 25, CLUSTERS_LOOK_MIXED)
    check_accuracy(cluster_accuracy, mistakes, rows=81)


@hidden
def test_table(labelled):
    X, y = clusters()
    expected = cluster_columns(argmax_rule(X, AXES))
    labelled.equals(expected, mistakes={CLASS_COPIED: cluster_columns(y)})


@hidden
def test_accuracy(cluster_accuracy):
    X, y = clusters()
    cluster_accuracy.equals(accuracy(argmax_rule(X, AXES), y))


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
    shows=NOT_THE_ACCURACY,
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
wrong(
    """
    labelled = clusters.with_column("Predicted", argmax_classify(points, axis_vectors))
    cluster_accuracy = np.mean(labelled["Predicted"] != labelled["Class"])
    """,
    name="clusters-error-rate",
    shows=ERROR_RATE,
)
wrong(
    """
    labelled = clusters.with_column("Predicted", argmax_classify(points, axis_vectors[::-1]))
    cluster_accuracy = np.mean(labelled["Predicted"] == labelled["Class"])
    """,
    name="clusters-with-vectors-swapped",
    shows=CLUSTERS_LOOK_MIXED,
)
wrong(
    """
    labelled = clusters.with_column("Predicted", argmax_classify(points, axis_vectors)).sort("x")
    cluster_accuracy = np.mean(labelled["Predicted"] == labelled["Class"])
    """,
    name="clusters-sorted",
)
mutant(
    "cluster_accuracy = np.mean labelled.column 'Predicted' != labelled.column 'Class'",
    shows=ERROR_RATE,
)
