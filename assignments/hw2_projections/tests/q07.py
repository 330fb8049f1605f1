from otter.test_files import test_case

OK_FORMAT = False

name = 'q07'
points = 1


from checks import Answer, Mistake

COUNT_FOR_PROPORTION = Mistake(
    "Gave a count instead of a proportion",
    "It looks like a number of rows. Give a proportion, between 0 and 1.",
).named("count-for-proportion")
ERROR_RATE = Mistake(
    "Gave the error rate instead of the accuracy",
    "It is the proportion of rows that are classified incorrectly. Accuracy counts the other rows.",
).named("error-rate")
HOLDOUT_TOO_EARLY = Mistake(
    "Used the holdout rows too early",
    "It comes from the holdout rows, which we save for Part 6. Use the training rows.",
).named("holdout-too-early")


def test_form(raw_predictions, raw_accuracy, y_train):
    raw_predictions.require(len(raw_predictions.array(None)) != 190, HOLDOUT_TOO_EARLY)
    wrong = raw_predictions.labels(379) != y_train.array(379)
    raw_accuracy.avoids({ERROR_RATE: wrong.mean(), COUNT_FOR_PROPORTION: 379 - wrong.sum()})
    raw_accuracy.number(0, 1)


@test_case(points=0, hidden=False)
def run_test_form(raw_predictions, raw_accuracy, y_train):
    test_form(Answer(raw_predictions=raw_predictions), Answer(raw_accuracy=raw_accuracy), Answer(y_train=y_train))
