from otter.test_files import test_case

OK_FORMAT = False

name = "q14"
points = 2

@test_case(points=0, hidden=False)
def test_top_of_the_contest(winner, winner_threshold, contest, train):
    from checks import Answer

    name, threshold, entries = Answer(winner=winner), Answer(winner_threshold=winner_threshold), Answer(contest=contest)
    name.text()
    name.avoids({"loser-chosen": "Mitoses"})
    threshold.whole_number(1, 9)
    attributes = [str(label) for label in entries.table(["Attribute", "Threshold", "Training accuracy"]).column("Attribute")]
    if name.text() in attributes:
        row, scores = attributes.index(name.text()), entries.column("Training accuracy").array(None)
        name.require(scores[row] > scores.max() - 1e-9, "not-the-winner")
        # Two thresholds tie if the patients between them are half benign and half malignant.
        low, high = sorted([threshold.number(), entries.column("Threshold").array(None)[row]])
        ratings, classes = (Answer(train=train).column(label).array() for label in (name.text(), "Class"))
        between = classes[(low < ratings) & (ratings <= high)]
        threshold.require(2 * between.sum() == len(between), "not-the-winning-threshold")

@test_case(points=0, hidden=False)
def test_could_be_an_accuracy(winner_accuracy, holdout):
    from checks import Answer

    accuracy = Answer(winner_accuracy=winner_accuracy)
    accuracy.require(accuracy.number() <= 100, "count-not-proportion")
    right = accuracy.number(0, 1) * Answer(holdout=holdout).table().num_rows
    accuracy.require(abs(right - round(right)) < 0.001, "not-out-of-holdout")

