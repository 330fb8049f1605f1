from otter.test_files import test_case

OK_FORMAT = False

name = 'q12'
points = 2


from checks import Answer, Mistake, Failure
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
import numpy as np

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


CLOSE: dict[str, Any] = {"rtol": 1e-5, "atol": 2e-6}
SHAPES_CLASH = Mistake(
    "The shapes do not match",
    "Two arrays have shapes that do not match. Print their `.shape`, use `@` for a matrix "
    "product, and check whether the argument already has its column of ones.",
).named("shapes-clash")
WHOLE_W = np.array([1, -2])
WHOLE_A = np.array([[1, 2], [1, -1], [1, 0], [1, 3]])
WHOLE_Y = np.array([1, 0, 1, 1])
WHOLE = (WHOLE_W, WHOLE_A, WHOLE_Y)
A = np.array([[1, 2, -1], [1, -1, 0.5], [1, 0.5, 2], [1, -2, -1.5], [1, 1, 1]])
W = np.array([0.5, -1, 0.75])
Y = np.array([1, 0, 0, 1, 1])
TWO_FEATURES_ASSUMED = Mistake(
    "Correct with two features, but not here",
    "It is correct on an example with two features, but not on this one. Look for a size or a "
    "position that is correct only when d is 2, or for a list or total made outside the function.",
).named("two-features-assumed")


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


def check_one_feature(function: Answer, arguments: tuple, expected: Any) -> None:
    """An example of integers. To explain a failure, it tries the same numbers as floats."""
    try:
        function.example(*arguments).equals(expected, **CLOSE)
    except Failure as failure:
        floats = [x * 1.0 if np.ndim(x) and x is not WHOLE_Y else x for x in arguments]
        with failing_as(TWO_FEATURES_ASSUMED):
            function.example(*floats).equals(expected, **CLOSE)
        raise with_hint(failure, INTEGERS_MISHANDLED) from None


def made_up(rows: int) -> tuple[np.ndarray, np.ndarray]:
    """A and y with two features, in one of the notebook's sizes. They are separable."""
    y = np.arange(rows) % 2
    return np.transpose([np.ones(rows), y - 0.5, np.cos(np.arange(rows))]), y


NOT_MEASURED = Mistake(
    "Gave the exact gradient",
    "It is the exact gradient, as if `h` were tiny. With a large `h`, a finite difference is a "
    "little different. Use `log_loss` and the given `h`.",
).named("not-measured")
ONE_SIDED = Mistake(
    "Moved the weight only one way",
    "It compares the loss after moving up with the loss at `w`. Move the weight down too.",
).named("one-sided")
DIVIDED_BY_H = Mistake(
    "Divided by h", "It is twice the slope. How far apart are the two values of the weight?"
).named("divided-by-h")
MULTIPLIED_BY_H = Mistake(
    "Multiplied by h",
    "It divides by 2 and then multiplies by `h`. Put the whole denominator in parentheses.",
).named("multiplied-by-h")
ALL_WEIGHTS_MOVED = Mistake(
    "Moved all the weights together",
    "It matches adding `h` to every weight at once. Move one weight for each slope.",
).named("all-weights-moved")
SAME_WEIGHTS_TWICE = Mistake(
    "Found no change in the loss",
    "Every slope is 0. Check that the two losses use different weights. After `b = a`, both names "
    "refer to one array.",
).named("same-weights-twice")


def test_examples(measured_slopes):
    raises, usual = dict.fromkeys(SHAPE_ERRORS, SHAPES_CLASH), (-W, *made_up(569), 0.75)
    with example_of(measured_slopes, W, A, Y, 0.75, usual=usual, raises=raises) as result:
        result.avoids(
            {ONE_SIDED: [0.04026574, -0.165212, 0.3287914], ALL_WEIGHTS_MOVED: 0.1013734}, **CLOSE
        )
        result.equals(
            [0.02376718, -0.4362312, 0.5583523],
            mistakes={
                NOT_MEASURED: [0.0280646, -0.4603493, 0.5676427],
                ONE_SIDED: [0.08053148, -0.330424, 0.6575828],
                DIVIDED_BY_H: [0.04753436, -0.8724624, 1.116705],
                MULTIPLIED_BY_H: [0.01336904, -0.2453801, 0.3140731],
                ALL_WEIGHTS_MOVED: [0.1013734] * 3,
                SAME_WEIGHTS_TWICE: [0, 0, 0],
            },
            **CLOSE,
        )
    check_one_feature(measured_slopes, (*WHOLE, 0.75), [-0.3174549, -1.445236])


@test_case(points=0, hidden=False)
def run_test_examples(measured_slopes):
    test_examples(Answer(measured_slopes=measured_slopes))
