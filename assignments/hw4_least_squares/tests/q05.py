from otter.test_files import test_case

OK_FORMAT = False

name = 'q05'
points = 2


from checks import Answer, Mistake, Failure
import numpy as np
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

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
ARGUMENTS_IGNORED = Mistake(
    "Gave the same result for different data",
    "It gives the same result for completely different data. Check that the function uses its "
    "arguments, not the notebook's variables.",
).named("arguments-ignored")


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


ENTRY_BY_ENTRY = Mistake(
    "Gave a matrix instead of a flat array",
    "It is a matrix, but it should have one number for each column of A. `*` and `/` work entry by "
    "entry, unlike `@` and `np.linalg.solve`.",
).named("entry-by-entry")
FACTOR_OF_TWO = Mistake(
    "A factor of 2 is missing or extra",
    "A factor of 2 is missing or extra. Compare each term with the formula in the text.",
).named("factor-of-two")
MEAN_FOR_SUM = Mistake(
    "Used a mean instead of a sum",
    "It matches an error that is averaged over the points. In this homework it is a sum.",
).named("mean-for-sum")
RESIDUAL_REVERSED = Mistake(
    "Subtracted in the wrong order",
    "Every sign is reversed. A residual is the score minus the target.",
).named("residual-reversed")
SHAPES_CLASH = Mistake(
    "The shapes do not match",
    "Two arrays have shapes that do not match. Print their `.shape`, use `@` for a matrix "
    "product, and check whether the argument already has its column of ones.",
).named("shapes-clash")
TARGETS_ADDED = Mistake(
    "Added the targets", "The targets were added. A residual is the score minus the target."
).named("targets-added")
TARGETS_CONVERTED_AGAIN = Mistake(
    "Converted the targets again",
    "It matches a calculation in which the controls have a target of -3. `t` already holds the "
    "targets, so do not convert it.",
).named("targets-converted-again")
TARGETS_NOT_SUBTRACTED = Mistake(
    "Did not subtract the targets",
    "It uses the scores where the residuals belong. A residual is the score minus the target.",
).named("targets-not-subtracted")
X_EIGHT = np.random.RandomState(0).normal(size=(8, 3))
Y_EIGHT = np.repeat([0, 1], 4)
TWO_ON_ONE_TERM = Mistake(
    "Doubled only the scores",
    "The factor of 2 multiplies the scores but not the targets. Check your parentheses.",
).named("two-on-one-term")
RESIDUALS_SQUARED = Mistake(
    "Squared the residuals",
    "It uses the squared residuals. The gradient uses the residuals themselves.",
).named("residuals-squared")
ESTIMATED_BY_STEPS = Mistake(
    "Estimated the slopes from small steps",
    "These are estimates from steps of 0.001. Use the formula, which is exact.",
).named("estimated-by-steps")
FRACTIONS_LOST = Mistake(
    "Lost the fractions",
    "The slopes were cut to whole numbers. An array of integers cannot store fractions.",
).named("fractions-lost")


def test_examples(gradient):
    w, t = np.array([-1.3, 2, 0.55]), np.array([-1, 1, 1, -1, -1], dtype=float)
    A = np.array([[1, -2, 3], [1, 2, -4], [1, 3, 5], [1, -1, 2], [1, 4, -3]], dtype=float)
    usual = np.ones(4), np.column_stack([np.ones(8), X_EIGHT]), 2 * Y_EIGHT - 1
    raises = dict.fromkeys(SHAPE_ERRORS, SHAPES_CLASH)
    with example_of(gradient, w, A, t, usual=usual, raises=raises) as result:
        result.require(result.array().shape not in (A.shape, A.T.shape), ENTRY_BY_ENTRY)
        slopes = np.array([16.3, 98.1, 11.5])
        result.equals(
            slopes,
            mistakes={
                FACTOR_OF_TWO: slopes / 2,
                MEAN_FOR_SUM: slopes / 5,
                RESIDUAL_REVERSED: -slopes,
                TWO_ON_ONE_TERM: [15.3, 102.1, 10.5],
                TARGETS_CONVERTED_AGAIN: [28.3, 102.1, 19.5],
                TARGETS_NOT_SUBTRACTED: [14.3, 106.1, 9.5],
                TARGETS_ADDED: [12.3, 114.1, 7.5],
                RESIDUALS_SQUARED: [173.835, 512.465, 242.305],
                ESTIMATED_BY_STEPS: [16.305, 98.134, 11.563],
                FRACTIONS_LOST: np.trunc(slopes),
            },
        )
    with failing_as(TWO_FEATURES_ASSUMED):
        gradient.example(w[:2], A[:, :2], t).equals([13, 112.4])


@test_case(points=0, hidden=False)
def run_test_examples(gradient):
    test_examples(Answer(gradient=gradient))
