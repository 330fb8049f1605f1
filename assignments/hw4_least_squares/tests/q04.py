from otter.test_files import test_case

OK_FORMAT = False

name = 'q04'
points = 1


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


FACTOR_OF_TWO = Mistake(
    "A factor of 2 is missing or extra",
    "A factor of 2 is missing or extra. Compare each term with the formula in the text.",
).named("factor-of-two")
MEAN_FOR_SUM = Mistake(
    "Used a mean instead of a sum",
    "It matches an error that is averaged over the points. In this homework it is a sum.",
).named("mean-for-sum")
SHAPES_CLASH = Mistake(
    "The shapes do not match",
    "Two arrays have shapes that do not match. Print their `.shape`, use `@` for a matrix "
    "product, and check whether the argument already has its column of ones.",
).named("shapes-clash")
SUMMED_BEFORE_SQUARING = Mistake(
    "Added before squaring",
    "The residuals were added and then squared, so positive and negative ones canceled. Which "
    "step should come first?",
).named("summed-before-squaring")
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
RESIDUALS_NOT_SQUARED = Mistake(
    "Did not square the residuals",
    "It adds up the absolute values of the residuals. Square each one.",
).named("residuals-not-squared")
SQUARE_ROOT_TAKEN = Mistake(
    "Took a square root",
    "It is the length of the vector of residuals. The error has no square root.",
).named("square-root-taken")
TERMS_NOT_ADDED = Mistake(
    "Did not add the terms",
    "It gives one squared residual for each point. The error is a single number.",
).named("terms-not-added")
SQUARED_SEPARATELY = Mistake(
    "Squared before subtracting",
    "The square is applied before the subtraction. Put each whole residual in parentheses.",
).named("squared-separately")
BIAS_LEFT_OUT = Mistake(
    "Left out the bias", "The scores leave out the bias. Use every column of `A` and every weight."
).named("bias-left-out")
EVERY_PAIR_COMPARED = Mistake(
    "Subtracted every target from every score",
    "Every target was subtracted from every score, which happens when one array is a column and "
    "the other is flat. Keep both flat.",
).named("every-pair-compared")
SIGNS_FOR_SCORES = Mistake(
    "Used the signs of the scores",
    "It equals the error that you get from the signs of the scores. Use the scores themselves.",
).named("signs-for-scores")
LAST_TERM_ONLY = Mistake(
    "Kept only one term",
    "It is the squared residual of only the first or the last point. Add every term to the total, "
    "and return after the loop.",
).named("last-term-only")


def test_examples(squared_error):
    w, t = np.array([-1.5, 2, 0.5]), np.array([-1, 1, 1, -1, -1], dtype=float)
    A = np.array([[1, -2, 3], [1, 2, -4], [1, 3, 5], [1, -1, 2], [1, 4, -3]], dtype=float)
    usual = np.ones(4), np.column_stack([np.ones(8), X_EIGHT]), 2 * Y_EIGHT - 1
    raises = dict.fromkeys(SHAPE_ERRORS, SHAPES_CLASH)
    with example_of(squared_error, w, A, t, usual=usual, raises=raises) as result:
        result.avoids({SQUARED_SEPARATELY: 1, RESIDUALS_NOT_SQUARED: 7, LAST_TERM_ONLY: 9})
        result.equals(
            83.5,
            mistakes={
                MEAN_FOR_SUM: 16.7,
                FACTOR_OF_TWO: 41.75,
                SUMMED_BEFORE_SQUARING: 49,
                RESIDUALS_NOT_SQUARED: 17,
                SQUARE_ROOT_TAKEN: 9.1378334,
                TERMS_NOT_ADDED: [9, 0.25, 36, 2.25, 36],
                TARGETS_CONVERTED_AGAIN: 101.5,
                TARGETS_NOT_SUBTRACTED: 96.5,
                TARGETS_ADDED: 119.5,
                SQUARED_SEPARATELY: 91.5,
                BIAS_LEFT_OUT: 115.75,
                EVERY_PAIR_COMPARED: 519.5,
                SIGNS_FOR_SCORES: 4,
                LAST_TERM_ONLY: 36,
            },
        )
    with failing_as(TWO_FEATURES_ASSUMED):
        squared_error.example(w[:2], A[:, :2], t).equals(97.25)


@test_case(points=0, hidden=False)
def run_test_examples(squared_error):
    test_examples(Answer(squared_error=squared_error))
