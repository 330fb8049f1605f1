from otter.test_files import test_case

OK_FORMAT = False

name = 'q14'
points = 3


from checks import Answer, Mistake
import numpy as np

CLASSES_FOR_TARGETS = Mistake(
    "Used classes instead of targets",
    "It matches a calculation in which the controls (class 0) have a target of 0. Where should "
    "you use the targets?",
).named("classes-for-targets")
FACTOR_OF_TWO = Mistake(
    "A factor of 2 is missing or extra",
    "A factor of 2 is missing or extra. Compare each term with the formula in the text.",
).named("factor-of-two")
MEAN_FOR_SUM = Mistake(
    "Used a mean instead of a sum",
    "It matches an error that is averaged over the points. In this homework it is a sum.",
).named("mean-for-sum")
IDENTITY_WRONG_SIZE = Mistake(
    "The shapes do not match",
    "Two arrays have shapes that do not match. The penalty's matrix needs a row and a column for "
    "each weight, including the bias.",
).named("identity-wrong-size")
BIAS_PENALISED = Mistake(
    "Penalized the bias",
    "The penalty was applied to the bias as well as the other weights. The bias should not be "
    "penalized.",
).named("bias-penalised")
PENALTY_ON_EVERY_ENTRY = Mistake(
    "Added the penalty to every entry",
    "The penalty was added to every entry of the matrix. It belongs on part of the diagonal only.",
).named("penalty-on-every-entry")
PENALTY_SQUARED = Mistake(
    "Squared the penalty",
    "It matches a fit with the square of the penalty. Use the penalty as it is given.",
).named("penalty-squared")
PENALTY_IGNORED = Mistake(
    "Ignored the penalty",
    "These are the plain least-squares weights. The penalty has had no effect.",
).named("penalty-ignored")


def test_example(fit_ridge):
    X, y = np.array([[0.0, 1], [1, 0], [2, 2], [3, 1], [1, 2]]), np.array([0, 0, 1, 1, 1])
    fit_ridge.example(X, y, 3, raises={"ValueError": IDENTITY_WRONG_SIZE}).equals(
        np.array([-53, 24, 26]) / 59,
        mistakes={
            BIAS_PENALISED: np.array([-212, 183, 185]) / 695,
            PENALTY_ON_EVERY_ENTRY: np.array([-188, 69, 104]) / 122,
            MEAN_FOR_SUM: np.array([-101, 78, 68]) / 449,
            PENALTY_SQUARED: np.array([-86, 51, 47]) / 209,
            PENALTY_IGNORED: np.array([-119, 42, 62]) / 71,
            FACTOR_OF_TWO: np.array([-287, 150, 146]) / 491,
            CLASSES_FOR_TARGETS: np.array([3, 12, 13]) / 59,
        },
    )


@test_case(points=0, hidden=False)
def run_test_example(fit_ridge):
    test_example(Answer(fit_ridge=fit_ridge))
