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
NOT_THRESHOLDS = Mistake(
    "The thresholds are not whole numbers from 1 to 9",
    "Its `Threshold` column should hold whole numbers from 1 to 9. Check what you set `threshold` "
    "to, and which list went into which column.",
).named("not-thresholds")
ONE_THRESHOLD_THROUGHOUT = Mistake(
    "Every attribute has the same threshold",
    "Every attribute has the same threshold. Find a threshold for each attribute's own ratings, "
    "and make the column from the whole list `chosen_thresholds`.",
).named("one-threshold-throughout")
NOT_OUT_OF_TRAIN = Mistake(
    "Not whole numbers of patients out of 341",
    "Its accuracies are not whole numbers of patients divided by the size of `train`. Use `train` "
    "in every step, divide by its number of rows, and do not round.",
).named("not-out-of-train")
ONE_ATTRIBUTE_THROUGHOUT = Mistake(
    "Every attribute has the same accuracy",
    "Every attribute has the same accuracy. Inside the loop, use the column whose label is "
    "`attribute`, and make the column from the whole list `training_accuracies`.",
).named("one-attribute-throughout")
ACCURACIES_TOO_LOW = Mistake(
    "The accuracies are below one half",
    "It says that most of the rules are wrong more often than they are right. Check that you "
    "count the predictions that equal the class, and the order of the arguments of `predict`.",
).named("accuracies-too-low")


def test_form(contest):
    contest.table(["Attribute", "Threshold", "Training accuracy"], rows=9)
    thresholds = contest.column("Threshold").array()
    accuracies = contest.column("Training accuracy").array()
    contest.require(np.isin(thresholds, range(1, 10)).all(), NOT_THRESHOLDS)
    contest.require(accuracies.max() <= 100, COUNT_NOT_PROPORTION)
    contest.require(accuracies.max() <= 1, "percentage")
    contest.require(np.ptp(accuracies) > 0, ONE_ATTRIBUTE_THROUGHOUT)
    contest.require(np.ptp(thresholds) > 0, ONE_THRESHOLD_THROUGHOUT)
    right = accuracies * 341
    contest.require(np.abs(right - right.round()).max() < 0.001, NOT_OUT_OF_TRAIN)
    contest.require(np.median(accuracies) > 0.5, ACCURACIES_TOO_LOW)


@test_case(points=0, hidden=False)
def run_test_form(contest):
    test_form(Answer(contest=contest))
