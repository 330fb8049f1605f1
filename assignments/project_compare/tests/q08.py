from otter.test_files import test_case

OK_FORMAT = False

name = 'q08'
points = 3


from checks import Answer, Mistake
import numpy as np

FOLD_NOT_SET_ASIDE = Mistake(
    "Did not set the fold aside",
    "The classifier learned from every row, including those that it predicted. Leave the fold out "
    "of the known rows.",
).named("fold-not-set-aside")
LEARNS_FROM_THE_FOLD = Mistake(
    "Learned from the fold itself",
    "The classifier learned from the fold itself. It should learn from all the other rows.",
).named("learns-from-the-fold")
RESULTS_IN_FOLD_ORDER = Mistake(
    "Grouped the results by fold",
    "The results are correct, but they are grouped by fold. Put each result in the position of "
    "its own row.",
).named("results-in-fold-order")
RESULTS_CUT_TO_INTEGERS = Mistake(
    "Lost the decimals",
    "The results lost their decimals. Store them in an array of floats, and do not convert them.",
).named("results-cut-to-integers")
FIRST_FOLD_ONLY = Mistake(
    "Used only the first fold", "Only the first fold has results. Is `return` inside the loop?"
).named("first-fold-only")


def test_example(cross_validate):
    def toy_classifier(X_known, y_known, X_new):
        return np.ravel(X_new) + np.sum(X_known) / 100

    X, y = np.array([[1.0], [2], [4], [8], [16]]), np.array([0, 1, 0, 1, 1])
    result = cross_validate.example(toy_classifier, X, y, np.array([0, 1, 2, 0, 1]))
    result.equals(
        [1.22, 2.13, 4.27, 8.22, 16.13],
        mistakes={
            FOLD_NOT_SET_ASIDE: [1.31, 2.31, 4.31, 8.31, 16.31],
            LEARNS_FROM_THE_FOLD: [1.09, 2.18, 4.04, 8.09, 16.18],
            RESULTS_IN_FOLD_ORDER: [1.22, 8.22, 2.13, 16.13, 4.27],
            RESULTS_CUT_TO_INTEGERS: [1, 2, 4, 8, 16],
            FIRST_FOLD_ONLY: [1.22, 0, 0, 8.22, 0],
        },
    )


@test_case(points=0, hidden=False)
def run_test_example(cross_validate):
    test_example(Answer(cross_validate=cross_validate))
