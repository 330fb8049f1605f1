from otter.test_files import test_case

OK_FORMAT = False

name = 'q07'
points = 2


from checks import Answer, Mistake, Failure
import numpy as np
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

ARGUMENTS_IGNORED = Mistake(
    "Gave the same result for different data",
    "It gives the same result for completely different data. Check that the function uses its "
    "arguments, not the notebook's variables.",
).named("arguments-ignored")
INTEGERS_MISHANDLED = Mistake(
    "Fails on an array of integers",
    "It is correct for floats, but not for the same numbers as integers. An array of integers, or "
    "a copy of one, cannot store fractions. If you store nothing in one, look for a list or total "
    "made outside the function.",
).named("integers-mishandled")
SHAPE_ERRORS = (
    "ValueError: mismatch in its core dimension",
    "ValueError: not have enough dimensions",
    "ValueError: not aligned",
    "ValueError: could not be broadcast",
    "ValueError: must match exactly",
    "ValueError: same number of dimensions",
    "LinAlgError: dimension",
)
TIED_TO_THE_NOTEBOOK = Mistake(
    "Works only on data of the notebook's size",
    "It runs on data of the same size as the notebook's, but not on this example. Look inside it "
    "for a fixed size, or for a variable of the notebook in place of an argument.",
).named("tied-to-the-notebook")
TWO_FEATURES_ASSUMED = Mistake(
    "Correct with two features, but not here",
    "It is correct on an example with two features, but not on this one. Look for a size or a "
    "position that is correct only when d is 2, or for a list or total made outside the function.",
).named("two-features-assumed")


@contextmanager
def example_of(function: Answer, *arguments: Any, usual: tuple, **options: Any) -> Iterator[Answer]:
    """`function.example`. To explain a failure, it tries `usual`: data of the notebook's size."""
    try:
        result = function.example(*arguments, unchanged=True, **options)
    except Failure as failure:
        if failure.rung == "ran" and result_of(function, usual):
            errors = ("IndexError", "ValueError")
            function.example(*arguments, raises=dict.fromkeys(errors, TIED_TO_THE_NOTEBOOK))
        raise
    try:
        yield result
    except Failure as failure:
        is_unexplained = failure.mistake in ("", "wrong-shape")
        if is_unexplained and result_of(function, usual) == repr(result.value):
            result.fail(ARGUMENTS_IGNORED)
        raise


def result_of(function: Answer, arguments: tuple) -> str:
    """The result as text, which is empty if there is none."""
    try:
        return repr(function(*arguments).value)
    except Failure:
        return ""


def with_hint(failure: Failure, mistake: Mistake) -> Failure:
    """The same failure, as a case of `mistake`. A blank answer gets no hint."""
    if failure.rung == "attempted":
        return failure
    message, plain = (f"{text}\n{mistake.hint}" for text in (failure, failure.plain))
    return Failure(failure.rung, message, mistake, plain)


@contextmanager
def failing_as(mistake: Mistake) -> Iterator[None]:
    try:
        yield
    except Failure as failure:
        raise with_hint(failure, mistake) from None


CLASSES_FOR_TARGETS = Mistake(
    "Used classes instead of targets",
    "It matches a calculation in which the controls (class 0) have a target of 0. Where should "
    "you use the targets?",
).named("classes-for-targets")
ENTRY_BY_ENTRY = Mistake(
    "Gave a matrix instead of a flat array",
    "It is a matrix, but it should have one number for each column of A. `*` and `/` work entry by "
    "entry, unlike `@` and `np.linalg.solve`.",
).named("entry-by-entry")
SHAPES_CLASH = Mistake(
    "The shapes do not match",
    "Two arrays have shapes that do not match. Print their `.shape`, use `@` for a matrix "
    "product, and check whether the argument already has its column of ones.",
).named("shapes-clash")
X_EIGHT = np.random.RandomState(0).normal(size=(8, 3))
Y_EIGHT = np.repeat([0, 1], 4)


def check_weights(result: Answer, expected: list, mistakes: dict) -> None:
    """A search such as `minimize` may stop a little short, but rounding is a mistake."""
    result.avoids(mistakes)
    weights = result.array(len(expected))
    is_rounded = np.array_equal(weights, weights.round(5))
    result.equals(expected, atol=None if is_rounded else 0.01)


ALL_OF_LSTSQ = Mistake(
    "Returned all the results of `lstsq`",
    "`np.linalg.lstsq` returns four things. The weights are only the first of them.",
).named("all-of-lstsq")
BIAS_LAST = Mistake("Put the bias last", "The bias is the last weight. It should be the first.").named("bias-last")
WEIGHTS_RESCALED = Mistake(
    "Rescaled the weights",
    "The weights have been scaled to length 1. Leave them as the equations give them.",
).named("weights-rescaled")
ONES_MISSING = Mistake(
    "Left out the column of ones",
    "These are the weights of a fit with no bias. Add the column of ones first.",
).named("ones-missing")
BIAS_DROPPED = Mistake("Did not return the bias", "The bias is missing. Return all the weights.").named("bias-dropped")
INVERTED_ENTRY_BY_ENTRY = Mistake(
    "Inverted each entry instead of the matrix",
    "`1 / M` and `M ** -1` invert each entry, which is not the inverse of the matrix. Try "
    "`np.linalg.solve`.",
).named("inverted-entry-by-entry")
NOT_INVERTED = Mistake(
    "Multiplied instead of solving",
    "It is the product of the two sides of the normal equations. Solve the equations instead.",
).named("not-inverted")
FEATURES_CHANGED = Mistake(
    "Standardized the features",
    "These are the weights for features in standard units. Use `X` as it is given.",
).named("features-changed")


def test_examples(fit_least_squares):
    X = np.array([[3, -2], [-2, 4], [2, 3], [-1, -3], [5, 2], [2, -1], [-1, 4]], dtype=float)
    y = np.array([1, 0, 1, 0, 1, 0, 1])
    raises = dict.fromkeys(SHAPE_ERRORS, SHAPES_CLASH)
    with example_of(fit_least_squares, X, y, usual=(X_EIGHT, Y_EIGHT), raises=raises) as result:
        result.require(
            not (isinstance(result.value, tuple) and len(result.value) == 4), ALL_OF_LSTSQ
        )
        result.require(result.array().shape not in ((3, 3), (3, 7)), ENTRY_BY_ENTRY)
        expected = np.array([-0.3216469, 0.26530161, 0.1613022])
        mistakes = {
            CLASSES_FOR_TARGETS: [0.33917655, 0.13265081, 0.080651101],
            ONES_MISSING: [0.21087955, 0.1222183],
            BIAS_DROPPED: expected[1:],
            BIAS_LAST: np.roll(expected, -1),
            WEIGHTS_RESCALED: expected / np.linalg.norm(expected),
            INVERTED_ENTRY_BY_ENTRY: [2.3928571, -6.6666667, -9.7384988],
            NOT_INVERTED: [136, 481, 410],
            FEATURES_CHANGED: [0.14285714, 0.62506661, 0.4396357],
        }
        check_weights(result, expected, mistakes)
    with failing_as(INTEGERS_MISHANDLED):
        check_weights(fit_least_squares.example(X.astype(int), y), expected, {})
    with failing_as(TWO_FEATURES_ASSUMED):
        result = fit_least_squares.example(np.column_stack([X, [2, 3, -3, -2, 4, -1, -2]]), y)
        check_weights(result, [-0.37137372, 0.30656399, 0.17785618, -0.097889088], {})


@test_case(points=0, hidden=False)
def run_test_examples(fit_least_squares):
    test_examples(Answer(fit_least_squares=fit_least_squares))
