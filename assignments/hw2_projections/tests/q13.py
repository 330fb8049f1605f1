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
    "The second column counts the wrong way",
    "In these predictions, a larger second column counts as more benign. Check that you change "
    "the sign of only the first column, and check the two vectors.",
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
Z_CHANGED = Mistake(
    "Changed `Z`",
    "The question asks you to leave `Z` as it is. After `mirrored = Z`, both names refer to the "
    "same array, so change a copy instead.",
).named("z-changed")
HALF_ON_BENIGN = Mistake(
    "Gave the shorter vector to the benign class",
    "It treats the benign vector as the shorter one. Which class has the 0.5?",
).named("half-on-benign")
SECOND_COLUMN_IGNORED = Mistake(
    "The second column has no effect",
    "These predictions depend only on the first column. Check the malignant vector: an array of "
    "integers stores 0.5 as 0.",
).named("second-column-ignored")


def test_examples(mirror_classify):
    Z = np.array([[2.0, 1], [-2, -1], [-1, 5], [1, -5], [-3, 4], [3, -4], [-3, 2], [1, 5], [-3, 1]])
    mirror_classify.example(Z, unchanged=Z_CHANGED).equals(
        [1, 0, 1, 0, 0, 1, 0, 1, 0],
        mistakes={
            NOT_MIRRORED: [0, 1, 1, 0, 1, 0, 1, 1, 1],
            BOTH_COLUMNS_NEGATED: [1, 0, 0, 1, 0, 1, 0, 0, 0],
            HALF_LOST: [1, 0, 1, 0, 1, 0, 0, 1, 0],
            HALF_ON_BENIGN: [1, 0, 1, 0, 1, 0, 1, 1, 0],
            SECOND_COLUMN_IGNORED: [1, 0, 0, 1, 0, 1, 0, 1, 0],
            CLASSES_REVERSED: [0, 1, 0, 1, 1, 0, 1, 0, 1],
        },
    )
    # The first point is a tie, and the others are just beside it.
    result = mirror_classify.example(np.array([[-1.5, 3], [-1.5, 3.25], [-1.5, 2.75]]))
    result.equals([0, 1, 0], mistakes={MIRROR_TIE: [1, 1, 0]})


@test_case(points=0, hidden=False)
def run_test_examples(mirror_classify):
    test_examples(Answer(mirror_classify=mirror_classify))
