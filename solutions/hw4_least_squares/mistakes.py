"""Mistakes that several questions name, and the code that public tests share to find them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from checks import Answer, Failure, Mistake

RESIDUAL_REVERSED = Mistake(
    "Subtracted in the wrong order",
    "Every sign is reversed. A residual is the score minus the target.",
)
CLASSES_FOR_TARGETS = Mistake(
    "Used classes instead of targets",
    "It matches a calculation in which the controls (class 0) have a target of 0. Where should "
    "you use the targets?",
)
SUMMED_BEFORE_SQUARING = Mistake(
    "Added before squaring",
    "The residuals were added and then squared, so positive and negative ones canceled. Which "
    "step should come first?",
)
MEAN_FOR_SUM = Mistake(
    "Used a mean instead of a sum",
    "It matches an error that is averaged over the points. In this homework it is a sum.",
)
FACTOR_OF_TWO = Mistake(
    "A factor of 2 is missing or extra",
    "A factor of 2 is missing or extra. Compare each term with the formula in the text.",
)
SHAPES_CLASH = Mistake(
    "The shapes do not match",
    "Two arrays have shapes that do not match. Print their `.shape`, use `@` for a matrix "
    "product, and check whether the argument already has its column of ones.",
)
ENTRY_BY_ENTRY = Mistake(
    "Gave a matrix instead of a flat array",
    "It is a matrix, but it should have one number for each column of A. `*` and `/` work entry by "
    "entry, unlike `@` and `np.linalg.solve`.",
)
BELOW_CHANCE = Mistake(
    "The accuracy is one half or less",
    "It is no better than tossing a coin. Check that you count the predictions that equal the "
    "classes, which are 0 and 1, and divide by the number of those rows.",
)
OTHER_ROWS_SCORED = Mistake(
    "Rounded, or used other rows",
    "It is not a whole number of rows out of the set that it should describe. Check which rows "
    "you measured accuracy on, and do not round.",
)
REFITTED_ON_TEST_ROWS = Mistake(
    "Fitted to the rows used for testing",
    "It matches weights that were fitted to the same rows that test them. Fit only to the "
    "training rows.",
)
TARGETS_CONVERTED_AGAIN = Mistake(
    "Converted the targets again",
    "It matches a calculation in which the controls have a target of -3. `t` already holds the "
    "targets, so do not convert it.",
)
TARGETS_NOT_SUBTRACTED = Mistake(
    "Did not subtract the targets",
    "It uses the scores where the residuals belong. A residual is the score minus the target.",
)
TARGETS_ADDED = Mistake(
    "Added the targets", "The targets were added. A residual is the score minus the target."
)
RESIDUALS_NOT_SQUARED = Mistake(
    "Did not square the residuals",
    "It adds up the residuals, or their absolute values. Square each one first.",
)
SQUARE_ROOT_TAKEN = Mistake(
    "Took a square root",
    "It is the length of the vector of residuals. The error has no square root.",
)
TIED_TO_THE_NOTEBOOK = Mistake(
    "Works only on data of the notebook's size",
    "It runs on data of the same size as the notebook's, but not on this example. Look inside it "
    "for a fixed size, or for a variable of the notebook in place of an argument.",
)
ARGUMENTS_IGNORED = Mistake(
    "Gave the same result for different data",
    "It gives the same result for completely different data. Check that the function uses its "
    "arguments, not the notebook's variables.",
)
TWO_FEATURES_ASSUMED = Mistake(
    "Works only with two features",
    "It is correct on an example with two features, but not on this one. Look for a size or a "
    "position that is correct only when d is 2.",
)
INTEGERS_MISHANDLED = Mistake(
    "Fails on an array of integers",
    "It is correct for floats, but not for the same numbers as integers. An array of integers, or "
    "a copy of one, cannot store fractions.",
)

X_EIGHT = np.random.RandomState(0).normal(size=(8, 3))
Y_EIGHT = np.repeat([0, 1], 4)
SHAPE_ERRORS = (
    "ValueError: mismatch in its core dimension",
    "ValueError: not have enough dimensions",
    "ValueError: not aligned",
    "ValueError: could not be broadcast",
    "ValueError: must match exactly",
    "ValueError: same number of dimensions",
    "LinAlgError: dimension",
)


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


def check_weights(result: Answer, expected: list, mistakes: dict) -> None:
    """A search such as `minimize` may stop a little short, but rounding is a mistake."""
    result.avoids(mistakes)
    weights = result.array(len(expected))
    is_rounded = np.array_equal(weights, weights.round(5))
    result.equals(expected, atol=None if is_rounded else 0.01)
