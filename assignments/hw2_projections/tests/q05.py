from otter.test_files import test_case

OK_FORMAT = False

name = 'q05'
points = 2


from checks import Answer, Mistake
import numpy as np

COUNT_FOR_PROPORTION = Mistake(
    "Gave a count instead of a proportion",
    "It looks like a number of rows. Give a proportion, between 0 and 1.",
).named("count-for-proportion")
ERROR_RATE = Mistake(
    "Gave the error rate instead of the accuracy",
    "It equals the proportion of rows that are classified incorrectly. Accuracy is the proportion "
    "of rows whose prediction equals their class.",
).named("error-rate")
NOT_THE_ACCURACY = Mistake(
    "Not the accuracy of the predictions",
    "It is not the proportion of your predictions that equal the true class. Compare the two for "
    "the same rows, divide by the number of those rows, and do not round.",
).named("not-the-accuracy")


def check_accuracy(answer: Answer, mistakes: int, rows: int) -> None:
    """The student's own predictions make this many mistakes."""
    share = 1 - mistakes / rows
    if not np.isclose(answer.number(), share):
        answer.avoids({COUNT_FOR_PROPORTION: rows - mistakes, ERROR_RATE: mistakes / rows})
        answer.avoids({"percentage": 100 * share})
        answer.fail(NOT_THE_ACCURACY)


CLUSTERS_LOOK_MIXED = Mistake(
    "Too few points are classified correctly",
    "Its column `Predicted` differs from `Class` for too many points. Give `argmax_classify` the "
    "matrix `points` first and `axis_vectors` second, and keep the order of the rows.",
).named("clusters-look-mixed")


def test_form(labelled, cluster_accuracy):
    labelled.table(["x", "y", "Class", "Predicted"], rows=81)
    mistakes = sum(labelled.column("Predicted").labels(81) != labelled.column("Class").labels(81))
    labelled.require(mistakes < 25, CLUSTERS_LOOK_MIXED)
    check_accuracy(cluster_accuracy, mistakes, rows=81)


@test_case(points=0, hidden=False)
def run_test_form(labelled, cluster_accuracy):
    test_form(Answer(labelled=labelled), Answer(cluster_accuracy=cluster_accuracy))
