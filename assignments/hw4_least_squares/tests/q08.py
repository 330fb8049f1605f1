from otter.test_files import test_case

OK_FORMAT = False

name = 'q08'
points = 2


from checks import Answer, Mistake
import numpy as np

SHAPES_CLASH = Mistake(
    "The shapes do not match",
    "Two arrays have shapes that do not match. Print their `.shape`, use `@` for a matrix "
    "product, and check whether the argument already has its column of ones.",
).named("shapes-clash")
TIE_COUNTED = Mistake(
    "Gave class 1 to a tie", "A score of exactly 0 got class 1. Which class should a tie get?"
).named("tie-counted")
CUT_AT_HALF = Mistake(
    "Used a threshold above 0",
    "A small positive score got class 0. Which number is halfway between the two targets?",
).named("cut-at-half")
BIAS_IGNORED = Mistake(
    "Ignored the bias",
    "It classifies as if the first weight were not there. The score includes the bias.",
).named("bias-ignored")
SIGNS_FOR_CLASSES = Mistake(
    "Returned signs instead of classes",
    "It gives the signs of the scores, -1, 0 and 1. The classes are 0 and 1.",
).named("signs-for-classes")
TARGETS_FOR_CLASSES = Mistake(
    "Returned targets instead of classes",
    "It gives -1 and +1, which are the targets for fitting. The classes are 0 and 1.",
).named("targets-for-classes")
SCORES_FOR_CLASSES = Mistake(
    "Returned scores instead of classes",
    "It gives the scores themselves. Turn each one into a class.",
).named("scores-for-classes")


def test_example(predict):
    w, X = np.array([-2.0, 1, -1]), np.array([[5, 1], [1, 0], [3, 1], [2.25, 0], [0, 4]])
    predict.example(w, X, raises={"ValueError": SHAPES_CLASH}).equals(
        [1, 0, 0, 1, 0],
        mistakes={
            TIE_COUNTED: [1, 0, 1, 1, 0],
            CUT_AT_HALF: [1, 0, 0, 0, 0],
            BIAS_IGNORED: [1, 1, 1, 1, 0],
            SIGNS_FOR_CLASSES: [1, -1, 0, 1, -1],
            TARGETS_FOR_CLASSES: [1, -1, -1, 1, -1],
            SCORES_FOR_CLASSES: [2, -1, 0, 0.25, -6],
        },
    )


@test_case(points=0, hidden=False)
def run_test_example(predict):
    test_example(Answer(predict=predict))
