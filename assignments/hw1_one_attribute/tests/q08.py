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
    "It always compares with 3, even when it is given another threshold. Use the argument "
    "`threshold`.",
).named("threshold-ignored")


def test_examples(predict):
    ratings = np.array([1, 3, 4, 8, 2])
    predict.example(ratings, 3, raises={"ValueError": IF_ON_AN_ARRAY}).equals(
        [0, 0, 1, 1, 0], mistakes={TIE_CALLED_MALIGNANT: [0, 1, 1, 1, 0]}
    )
    predict.example(ratings, 6).equals(
        [0, 0, 0, 1, 0], mistakes={THRESHOLD_IGNORED: [0, 0, 1, 1, 0]}
    )


@test_case(points=0, hidden=False)
def run_test_examples(predict):
    test_examples(Answer(predict=predict))
