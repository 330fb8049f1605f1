from otter.test_files import test_case

OK_FORMAT = False

name = 'q13'
points = 2


from checks import Answer, Mistake
import numpy as np

NOT_MIRRORED = Mistake(
    "Did not mirror the points",
    "These are the predictions for the unmirrored points. Classify the mirrored ones.",
).named("not-mirrored")
BOTH_COLUMNS_NEGATED = Mistake(
    "Changed the sign of both columns",
    "It changes the sign of both columns, which turns the plot upside down. A mirror changes only "
    "one column.",
).named("both-columns-negated")
HALF_LOST = Mistake(
    "Used vectors of equal length",
    "It treats the two vectors as equally long. Look again at the malignant one.",
).named("half-lost")
CLASSES_REVERSED = Mistake(
    "Reversed every prediction",
    "Every prediction is reversed. Check that row 0 of `V` is the benign vector, and that you "
    "change the sign of the first column.",
).named("classes-reversed")
MIRROR_TIE = Mistake(
    "Predicted malignant for a tie",
    "A point whose two scores are equal was predicted malignant. Which class should a tie get?",
).named("mirror-tie")


def test_example(mirror_classify):
    Z = np.array([[2.0, 1], [-2, -1], [-1, 5], [1, -5], [-3, 4], [3, -4], [-3, 2], [1, 5]])
    mirror_classify.example(Z).equals(
        [1, 0, 1, 0, 0, 1, 0, 1],
        mistakes={
            NOT_MIRRORED: [0, 1, 1, 0, 1, 0, 1, 1],
            BOTH_COLUMNS_NEGATED: [1, 0, 0, 1, 0, 1, 0, 0],
            HALF_LOST: [1, 0, 1, 0, 1, 0, 0, 1],
            CLASSES_REVERSED: [0, 1, 0, 1, 1, 0, 1, 0],
        },
    )


def test_tie(mirror_classify):
    result = mirror_classify.example(np.array([[0.0, 0.0], [1.0, 1.0]]))
    result.equals([0, 1], mistakes={MIRROR_TIE: [1, 1]})


@test_case(points=0, hidden=False)
def run_test_example(mirror_classify):
    test_example(Answer(mirror_classify=mirror_classify))


@test_case(points=0, hidden=False)
def run_test_tie(mirror_classify):
    test_tie(Answer(mirror_classify=mirror_classify))
