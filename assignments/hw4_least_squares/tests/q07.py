from otter.test_files import test_case

OK_FORMAT = False

name = 'q07'
points = 2


from checks import Answer, Mistake
import numpy as np

CLASSES_FOR_TARGETS = Mistake(
    "Used classes instead of targets",
    "It matches a calculation in which the controls (class 0) have a target of 0. Where should "
    "you use the targets?",
).named("classes-for-targets")
ENTRY_BY_ENTRY = Mistake(
    "The weights are a matrix",
    "It is a matrix, but it should have one weight for each column. `*` and `/` work entry by "
    "entry. Use `@` or `np.linalg.solve`.",
).named("entry-by-entry")
SHAPES_CLASH = Mistake(
    "The shapes do not match",
    "Two arrays have shapes that do not match. Print their `.shape`, use `@` for a matrix "
    "product, and check whether the argument already has its column of ones.",
).named("shapes-clash")
ALL_OF_LSTSQ = Mistake(
    "Returned all the results of `lstsq`",
    "`np.linalg.lstsq` returns four things. The weights are only the first of them.",
).named("all-of-lstsq")
ONES_MISSING = Mistake(
    "Left out the column of ones",
    "One weight is missing, so there is no bias. Add the column of ones first.",
).named("ones-missing")
BIAS_LAST = Mistake("Put the bias last", "The bias is the last weight. It should be the first.").named("bias-last")
WEIGHTS_RESCALED = Mistake(
    "Rescaled the weights",
    "The weights have been scaled to length 1. Leave them as the equations give them.",
).named("weights-rescaled")


def test_example(fit_least_squares):
    X, y = np.array([[0.0, 1], [1, 0], [2, 2], [3, 1], [1, 2]]), np.array([0, 0, 1, 1, 1])
    result = fit_least_squares.example(X, y, raises={"ValueError": SHAPES_CLASH})
    result.require(not (isinstance(result.value, tuple) and len(result.value) == 4), ALL_OF_LSTSQ)
    result.require(result.array().shape != (3, 3), ENTRY_BY_ENTRY)
    expected = np.array([-119, 42, 62]) / 71
    result.equals(
        expected,
        mistakes={
            CLASSES_FOR_TARGETS: np.array([-24, 21, 31]) / 71,
            ONES_MISSING: [14 / 69, 5 / 23],
            BIAS_LAST: np.array([42, 62, -119]) / 71,
            WEIGHTS_RESCALED: expected / np.linalg.norm(expected),
        },
    )


@test_case(points=0, hidden=False)
def run_test_example(fit_least_squares):
    test_example(Answer(fit_least_squares=fit_least_squares))
