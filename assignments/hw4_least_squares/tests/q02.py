from otter.test_files import test_case

OK_FORMAT = False

name = 'q02'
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


X_EIGHT = np.random.RandomState(0).normal(size=(8, 3))
ONES_LAST = Mistake(
    "Put the ones in the last column",
    "The ones are in the last column. The bias comes first, so the ones must also come first.",
).named("ones-last")
ROW_OF_ONES = Mistake(
    "Added a row instead of a column",
    "It has a new row of ones, which is an extra point. Each point needs an extra feature instead.",
).named("row-of-ones")
ONE_ADDED_TO_FEATURES = Mistake(
    "Added 1 to every value",
    "It added 1 to every value. Keep the features as they are, and put a new column next to them.",
).named("one-added-to-features")
ONES_WRONG_LENGTH = Mistake(
    "The new column has the wrong shape",
    "The arrays that you join do not fit together. The new column needs one entry for each row of "
    "`X`. `np.column_stack` treats a flat array as a column, but `np.hstack` does not.",
).named("ones-wrong-length")
FRACTIONS_LOST = Mistake(
    "Lost the fractions",
    "The features were cut to whole numbers. An array of integers cannot store fractions.",
).named("fractions-lost")
FIRST_FEATURE_REPLACED = Mistake(
    "Replaced the first feature",
    "The ones replaced the first feature. Keep every feature, and add a new column.",
).named("first-feature-replaced")
ZEROS_FOR_ONES = Mistake(
    "Added zeros instead of ones", "The new column holds zeros, so the bias would have no effect."
).named("zeros-for-ones")


def test_examples(add_ones):
    X = np.array([[2.5, -3], [4, 5.25], [6, 7], [-8, 9]])
    raises = dict.fromkeys(SHAPE_ERRORS, ONES_WRONG_LENGTH)
    with example_of(add_ones, X, usual=(X_EIGHT,), raises=raises) as result:
        result.equals(
            [[1, 2.5, -3], [1, 4, 5.25], [1, 6, 7], [1, -8, 9]],
            mistakes={
                ONES_LAST: [[2.5, -3, 1], [4, 5.25, 1], [6, 7, 1], [-8, 9, 1]],
                ROW_OF_ONES: [[1, 1], *X],
                ONE_ADDED_TO_FEATURES: X + 1,
                FRACTIONS_LOST: [[1, 2, -3], [1, 4, 5], [1, 6, 7], [1, -8, 9]],
                FIRST_FEATURE_REPLACED: [[1, -3], [1, 5.25], [1, 7], [1, 9]],
                ZEROS_FOR_ONES: [[0, 2.5, -3], [0, 4, 5.25], [0, 6, 7], [0, -8, 9]],
            },
        )
    with failing_as(TWO_FEATURES_ASSUMED):
        add_ones.example(np.array([[2.5], [4], [6]])).equals([[1, 2.5], [1, 4], [1, 6]])


@test_case(points=0, hidden=False)
def run_test_examples(add_ones):
    test_examples(Answer(add_ones=add_ones))
