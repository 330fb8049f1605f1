from otter.test_files import test_case

OK_FORMAT = False

name = 'q08'
points = 2


from checks import Answer, Mistake
import numpy as np

TIE_CALLED_MALIGNANT = Mistake(
    "Predicted malignant for a tie",
    "A rating equal to the threshold was predicted malignant. The rule predicts malignant only "
    "above the threshold.",
).named("tie-called-malignant")
IF_ON_AN_ARRAY = Mistake(
    "Used an array as one condition",
    "An `if` needs one `True` or `False`, but comparing an array gives a whole array of them. "
    "Could that array be your answer?",
).named("if-on-an-array")
THRESHOLD_IGNORED = Mistake(
    "Ignored the threshold",
    "These are the predictions for a threshold of 3, but it was given another threshold. Use the "
    "argument `threshold`.",
).named("threshold-ignored")
WHOLE_THRESHOLD_ASSUMED = Mistake(
    "Works only for a whole threshold",
    "A rating just above the threshold got 0. The threshold can be any number, so do not round it "
    "or add to it.",
).named("whole-threshold-assumed")
NOTEBOOK_TABLE_USED = Mistake(
    "Used a table instead of the argument",
    "It has one value for each patient in one of the notebook's tables. Use the argument "
    "`ratings` instead.",
).named("notebook-table-used")


def test_examples(predict):
    raises = {"ValueError: truth value of an array": IF_ON_AN_ARRAY}
    result = predict.example(np.array([1, 3, 4, 8, 2]), 3, raises=raises, unchanged=True)
    result.require(result.array().size not in (341, 342, 683), NOTEBOOK_TABLE_USED)
    result.equals([0, 0, 1, 1, 0], mistakes={TIE_CALLED_MALIGNANT: [0, 1, 1, 1, 0]})
    predict.example(np.array([7, 2, 6, 10, 4, 5, 9]), 6).equals(
        [1, 0, 0, 1, 0, 0, 1], mistakes={THRESHOLD_IGNORED: [1, 0, 1, 1, 1, 1, 1]}
    )
    predict.example(np.array([2, 1, 5]), 1.5).equals(
        [1, 0, 1], mistakes={WHOLE_THRESHOLD_ASSUMED: [0, 0, 1]}
    )


@test_case(points=0, hidden=False)
def run_test_examples(predict):
    test_examples(Answer(predict=predict))
