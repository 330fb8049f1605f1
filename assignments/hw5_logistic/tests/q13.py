from otter.test_files import test_case

OK_FORMAT = False

name = 'q13'
points = 3


from checks import Answer, Mistake, Failure
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
import numpy as np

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
TWO_FEATURES_ASSUMED = Mistake(
    "Correct with two features, but not here",
    "It is correct on an example with two features, but not on this one. Look for a size or a "
    "position that is correct only when d is 2, or for a list or total made outside the function.",
).named("two-features-assumed")
TIED_TO_THE_NOTEBOOK = Mistake(
    "Works only on data of the notebook's size",
    "It runs on data of the same size as the notebook's, but not on this example. Look inside it "
    "for a fixed size, or for a variable of the notebook in place of an argument.",
).named("tied-to-the-notebook")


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
WHOLE_A = np.array([[1, 2], [1, -1], [1, 0], [1, 3]])
WHOLE_Y = np.array([1, 0, 1, 1])
A = np.array([[1, 2, -1], [1, -1, 0.5], [1, 0.5, 2], [1, -2, -1.5], [1, 1, 1]])
Y = np.array([1, 0, 0, 1, 1])
INTEGERS_MISHANDLED = Mistake(
    "Fails on an array of integers",
    "It is correct for floats, but not for the same numbers as integers. An array of integers, or "
    "a copy of one, cannot store fractions. If you store nothing in one, look for a list or total "
    "made outside the function.",
).named("integers-mishandled")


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


WALKED_UPHILL = Mistake(
    "Walked uphill", "It matches steps along the gradient, which points toward a higher loss."
).named("walked-uphill")
EXTRA_STEP = Mistake("Took one step too many", "These are the weights after one more step.").named("extra-step")
STEP_MISSING = Mistake("Took one step too few", "These are the weights after one step fewer.").named("step-missing")
ONE_STEP = Mistake(
    "Took only one step",
    "These are the weights after one step. Check that each step starts from the last one, and that "
    "`return` comes after the loop.",
).named("one-step")
GRADIENT_OUT_OF_DATE = Mistake(
    "Used the first gradient for every step",
    "Every step used the gradient at the start. Compute it again after the weights change.",
).named("gradient-out-of-date")
ONE_WEIGHT_AT_A_TIME = Mistake(
    "Moved one weight at a time",
    "It matches finding the gradient again after each single weight moves. A step finds the "
    "gradient once, and then moves all the weights.",
).named("one-weight-at-a-time")
STEP_SIZE_IGNORED = Mistake("Ignored the step size", "It matches a step size of 1.").named("step-size-ignored")
STARTED_FROM_ONES = Mistake(
    "Started from ones", "It matches a start with every weight at 1, not 0."
).named("started-from-ones")
STAYED_AT_ZERO = Mistake(
    "The weights never moved",
    "Every weight is still 0. Check that you store each step, in an array of floats.",
).named("stayed-at-zero")


def test_examples(descend):
    raises, usual = dict.fromkeys(SHAPE_ERRORS, SHAPES_CLASH), (*made_up(569), 0.5, 4)
    with example_of(descend, A, Y, 0.5, 4, usual=usual, raises=raises) as result:
        result.equals(
            [0.1869989, 0.2597233, -0.6139415],
            mistakes={
                WALKED_UPHILL: [-0.2077252, -0.3337289, 1.034955],
                EXTRA_STEP: [0.2286447, 0.3109279, -0.7120623],
                STEP_MISSING: [0.1435017, 0.2040625, -0.4994907],
                ONE_STEP: [0.05, 0.075, -0.2],
                GRADIENT_OUT_OF_DATE: [0.2, 0.3, -0.8],
                ONE_WEIGHT_AT_A_TIME: [0.187704, 0.2604301, -0.6299464],
                STEP_SIZE_IGNORED: [0.3553615, 0.4655431, -0.980798],
                STARTED_FROM_ONES: [0.8117177, 0.5747488, -0.2858226],
                STAYED_AT_ZERO: [0, 0, 0],
            },
            **CLOSE,
        )
    check_one_feature(descend, (WHOLE_A, WHOLE_Y, 0.5, 4), [0.2772864, 0.850116])


@test_case(points=0, hidden=False)
def run_test_examples(descend):
    test_examples(Answer(descend=descend))
