from otter.test_files import test_case

OK_FORMAT = False

name = "q13"
points = 3

@test_case(points=0, hidden=False)
def test_form(contest, train):
    import numpy as np
    from checks import Answer

    answer = Answer(contest=contest)
    answer.table(["Attribute", "Threshold", "Training accuracy"], rows=9)
    thresholds = answer.column("Threshold").array()
    accuracies = answer.column("Training accuracy").array()
    answer.require(np.isin(thresholds, range(1, 10)).all(), "not-thresholds")
    answer.require(accuracies.max() <= 100, "count-not-proportion")
    answer.require(accuracies.max() <= 1, "percentage")
    answer.require(np.ptp(accuracies) > 0, "one-attribute-throughout")
    answer.require(np.ptp(thresholds) > 0, "one-threshold-throughout")
    right = accuracies * Answer(train=train).table().num_rows
    answer.require(np.abs(right - right.round()).max() < 0.001, "not-out-of-train")

