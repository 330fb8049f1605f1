from otter.test_files import test_case

OK_FORMAT = False

name = 'q13'
points = 3


from checks import Answer, Mistake
import numpy as np

COUNT_NOT_PROPORTION = Mistake(
    "Gave a count instead of a proportion",
    "It looks like a number of patients. An accuracy is a proportion, so divide by how many were "
    "tested.",
).named("count-not-proportion")
ONE_ATTRIBUTE_THROUGHOUT = Mistake(
    "The rows do not show nine different attributes",
    "Its rows do not show the nine attributes separately. Inside the loop, use the column whose "
    "label is `attribute`.",
).named("one-attribute-throughout")
NOT_THRESHOLDS = Mistake(
    "The thresholds are not whole numbers from 1 to 9",
    "Its `Threshold` column should hold whole numbers from 1 to 9. Check that q12 passes, and "
    "which list went into which column.",
).named("not-thresholds")
ONE_THRESHOLD_THROUGHOUT = Mistake(
    "Every attribute has the same threshold",
    "Every attribute has the same threshold. Check that q12 passes, and use it to find a "
    "threshold for each attribute.",
).named("one-threshold-throughout")
NOT_OUT_OF_TRAIN = Mistake(
    "Rounded, or used another table",
    "Its accuracies look rounded, or computed from another table. Use `train` in every step, "
    "divide by its number of rows, and keep every digit.",
).named("not-out-of-train")


def test_form(contest, train):
    contest.table(["Attribute", "Threshold", "Training accuracy"], rows=9)
    thresholds = contest.column("Threshold").array()
    accuracies = contest.column("Training accuracy").array()
    contest.require(np.isin(thresholds, range(1, 10)).all(), NOT_THRESHOLDS)
    contest.require(accuracies.max() <= 100, COUNT_NOT_PROPORTION)
    contest.require(accuracies.max() <= 1, "percentage")
    contest.require(np.ptp(accuracies) > 0, ONE_ATTRIBUTE_THROUGHOUT)
    contest.require(np.ptp(thresholds) > 0, ONE_THRESHOLD_THROUGHOUT)
    right = accuracies * train.table().num_rows
    contest.require(np.abs(right - right.round()).max() < 0.001, NOT_OUT_OF_TRAIN)


@test_case(points=0, hidden=False)
def run_test_form(contest, train):
    test_form(Answer(contest=contest), Answer(train=train))
