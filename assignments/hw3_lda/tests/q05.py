from otter.test_files import test_case

OK_FORMAT = False

name = 'q05'
points = 1


from checks import Answer, Mistake
import numpy as np

TIE_TO_CLASS_1 = Mistake(
    "Gave class 1 to a tie",
    "A point exactly on the boundary got class 1. Which class should a tie get?",
).named("tie-to-class-1")
NOT_ONE_SCORE_PER_ROW = Mistake(
    "Does not give one score for each row",
    "Each row of `X` needs one score, its dot product with `w`. Check the operator, and the order "
    "of the two arrays.",
).named("not-one-score-per-row")
THRESHOLD_IGNORED = Mistake(
    "Ignored the threshold", "The scores were compared with 0. Where should you use `c`?"
).named("threshold-ignored")


def test_example(classify):
    X = np.array([[4.0, 1], [1, 1], [2, 1], [0, 3], [5, 5]])
    result = classify.example(
        X, np.array([2.0, -1]), 3, raises={"ValueError": NOT_ONE_SCORE_PER_ROW}
    )
    result.require(result.array().shape != (5, 2), NOT_ONE_SCORE_PER_ROW)
    result.equals(
        [1, 0, 0, 0, 1],
        mistakes={TIE_TO_CLASS_1: [1, 0, 1, 0, 1], THRESHOLD_IGNORED: [1, 1, 1, 0, 1]},
    )


@test_case(points=0, hidden=False)
def run_test_example(classify):
    test_example(Answer(classify=classify))
