from otter.test_files import test_case

OK_FORMAT = False

name = 'q07'
points = 1


from checks import Answer, Mistake
import numpy as np

ERROR_RATE = Mistake(
    "Gave the error rate instead of the accuracy",
    "It equals the proportion of rows that are classified incorrectly. Accuracy is the proportion "
    "of rows whose prediction equals their class.",
).named("error-rate")
HOLDOUT_TOO_EARLY = Mistake(
    "Used the holdout rows too early",
    "It has one value for each of the 190 holdout rows, which we save for Part 6. Use the "
    "training rows.",
).named("holdout-too-early")
NOT_THE_ACCURACY = Mistake(
    "Not the accuracy of the predictions",
    "It is not the proportion of your predictions that equal the true class. Compare the two for "
    "the same rows, divide by the number of those rows, and do not round.",
).named("not-the-accuracy")
COUNT_FOR_PROPORTION = Mistake(
    "Gave a count instead of a proportion",
    "It looks like a number of rows. Give a proportion, between 0 and 1.",
).named("count-for-proportion")


def check_accuracy(answer: Answer, mistakes: int, rows: int) -> None:
    """The student's own predictions make this many mistakes."""
    share = 1 - mistakes / rows
    if not np.isclose(answer.number(), share):
        answer.avoids({COUNT_FOR_PROPORTION: rows - mistakes, ERROR_RATE: mistakes / rows})
        answer.avoids({"percentage": 100 * share})
        answer.fail(NOT_THE_ACCURACY)


def test_form(raw_predictions, raw_accuracy, y_train):
    raw_predictions.require(len(raw_predictions.array(None)) != 190, HOLDOUT_TOO_EARLY)
    mistakes = sum(raw_predictions.labels(379) != y_train.array(379))
    check_accuracy(raw_accuracy, mistakes, rows=379)


@test_case(points=0, hidden=False)
def run_test_form(raw_predictions, raw_accuracy, y_train):
    test_form(Answer(raw_predictions=raw_predictions), Answer(raw_accuracy=raw_accuracy), Answer(y_train=y_train))
