from otter.test_files import test_case

OK_FORMAT = False

name = "q07"
points = 1

@test_case(points=0, hidden=False)
def test_form(raw_predictions, raw_accuracy, y_train):
    from checks import Answer

    predictions = Answer(raw_predictions=raw_predictions)
    predictions.require(len(predictions.array(None)) != 190, "holdout-too-early")
    wrong = predictions.labels(379) != Answer(y_train=y_train).array(379)
    accuracy = Answer(raw_accuracy=raw_accuracy)
    accuracy.avoids({"error-rate": wrong.mean(), "count-for-proportion": 379 - wrong.sum()})
    accuracy.number(0, 1)

