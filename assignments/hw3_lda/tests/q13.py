from otter.test_files import test_case

OK_FORMAT = False

name = 'q13'
points = 2


from checks import Answer, Mistake
import numpy as np

COVARIANCE_IGNORED = Mistake(
    "Ignored the covariance",
    "It is what the mean classifier gives. It does not use the shape of the classes, including "
    "the correlation between the features.",
).named("covariance-ignored")
TIE_TO_CLASS_1 = Mistake(
    "Gave class 1 to a tie",
    "A point exactly on the boundary got class 1. Which class should a tie get?",
).named("tie-to-class-1")
LESS_LIKELY_CLASS = Mistake(
    "Chose the less likely class",
    "Each point got the less likely class. Log densities are often negative, and the greater one "
    "still wins.",
).named("less-likely-class")


def test_example(likelier_class):
    points = np.array([[0.0, 0], [0, 3], [-4, 0], [4, 2], [0, 1]])
    result = likelier_class.example(
        points, np.array([[0.0, 0], [0, 2]]), np.array([[4.0, 2], [2, 2]])
    )
    result.equals(
        [0, 1, 1, 0, 0],
        mistakes={
            TIE_TO_CLASS_1: [0, 1, 1, 0, 1],
            COVARIANCE_IGNORED: [0, 1, 0, 1, 0],
            LESS_LIKELY_CLASS: [1, 0, 0, 1, 0],
        },
    )


@test_case(points=0, hidden=False)
def run_test_example(likelier_class):
    test_example(Answer(likelier_class=likelier_class))
