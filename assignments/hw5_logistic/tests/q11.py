from otter.test_files import test_case

OK_FORMAT = False

name = 'q11'
points = 2


from checks import Answer, Mistake, Failure
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
import numpy as np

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
DIVIDED_BY_569 = Mistake(
    "Divided by the number of tumors",
    "It divides by 569, the number of tumors. Count the rows of the function's own arguments.",
).named("divided-by-569")
SHAPES_CLASH = Mistake(
    "The shapes do not match",
    "Two arrays have shapes that do not match. Print their `.shape`, use `@` for a matrix "
    "product, and check whether the argument already has its column of ones.",
).named("shapes-clash")
SUM_FOR_MEAN = Mistake(
    "Used a sum instead of a mean",
    "It matches a loss that is added up over the points. In this homework it is their mean.",
).named("sum-for-mean")
WHOLE_W = np.array([1, -2])
WHOLE_A = np.array([[1, 2], [1, -1], [1, 0], [1, 3]])
WHOLE_Y = np.array([1, 0, 1, 1])
WHOLE = (WHOLE_W, WHOLE_A, WHOLE_Y)
WRONG_COUNT_AVERAGED = Mistake(
    "Divided by the number of weights",
    "It divides by the number of weights. The mean is over the points.",
).named("wrong-count-averaged")
A = np.array([[1, 2, -1], [1, -1, 0.5], [1, 0.5, 2], [1, -2, -1.5], [1, 1, 1]])
W = np.array([0.5, -1, 0.75])
Y = np.array([1, 0, 0, 1, 1])
INTEGERS_MISHANDLED = Mistake(
    "Fails on an array of integers",
    "It is correct for floats, but not for the same numbers as integers. An array of integers, or "
    "a copy of one, cannot store fractions. If you store nothing in one, look for a list or total "
    "made outside the function.",
).named("integers-mishandled")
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


TARGETS_FOR_CLASSES = Mistake(
    "Used targets instead of classes",
    "It subtracts targets of -1 and +1 from the probabilities. This formula uses the classes, 0 "
    "and 1.",
).named("targets-for-classes")
SIGMOID_LEFT_OUT = Mistake(
    "Used scores instead of probabilities",
    "It subtracts the classes from the scores. Turn the scores into probabilities first.",
).named("sigmoid-left-out")
SIGMOID_OF_MARGINS = Mistake(
    "Took the sigmoid of the margins",
    "It uses the probability of each point's true class. In this formula, p is the probability of "
    "class 1.",
).named("sigmoid-of-margins")
FACTOR_OF_TWO = Mistake(
    "Has an extra factor of 2",
    "It is twice the gradient. This loss has no square, so there is no 2.",
).named("factor-of-two")
ONE_SLOPE_FOR_ALL = Mistake(
    "Averaged over the weights too",
    "It is one number, the mean of all the slopes. Average over the points only.",
).named("one-slope-for-all")


def test_examples(log_loss_gradient):
    raises, usual = dict.fromkeys(SHAPE_ERRORS, SHAPES_CLASH), (-W, *made_up(569))
    with example_of(log_loss_gradient, W, A, Y, usual=usual, raises=raises) as result:
        result.equals(
            [0.0280646, -0.4603493, 0.5676427],
            mistakes={
                SUM_FOR_MEAN: [0.140323, -2.301747, 2.838214],
                WRONG_COUNT_AVERAGED: [0.04677433, -0.7672489, 0.9460712],
                DIVIDED_BY_569: [0.000246613, -0.00404525, 0.00498807],
                FACTOR_OF_TWO: [0.05612919, -0.9206987, 1.135285],
                ONE_SLOPE_FOR_ALL: 0.04511934,
                TARGETS_FOR_CLASSES: [0.4280646, -0.5603493, 1.067643],
                SIGMOID_LEFT_OUT: [-0.05, -1.825, 1.175],
                SIGMOID_OF_MARGINS: [-0.2457795, -0.3770499, 0.240176],
            },
            **CLOSE,
        )
    check_one_feature(log_loss_gradient, WHOLE, [-0.3155621, -1.459411])


@test_case(points=0, hidden=False)
def run_test_examples(log_loss_gradient):
    test_examples(Answer(log_loss_gradient=log_loss_gradient))
