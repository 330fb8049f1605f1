from otter.test_files import test_case

OK_FORMAT = False

name = 'q17'
points = 3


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


SHAPES_CLASH = Mistake(
    "The shapes do not match",
    "Two arrays have shapes that do not match. Print their `.shape`, use `@` for a matrix "
    "product, and check whether the argument already has its column of ones.",
).named("shapes-clash")


def made_up(rows: int) -> tuple[np.ndarray, np.ndarray]:
    """A and y with two features, in one of the notebook's sizes. They are separable."""
    y = np.arange(rows) % 2
    return np.transpose([np.ones(rows), y - 0.5, np.cos(np.arange(rows))]), y


PENALTY_HALVED = Mistake(
    "The penalty has half its effect",
    "These are the best weights for half the penalty. What is the slope of the square of a weight?",
).named("penalty-halved")
BIAS_PENALIZED = Mistake(
    "Penalized the bias", "These are the best weights if the bias is penalized too. Leave it out."
).named("bias-penalized")
PENALTY_OVER_ROWS = Mistake(
    "The penalty is too weak by a factor of n",
    "These are the best weights for the penalty divided by the number of rows. Only the loss is a "
    "mean.",
).named("penalty-over-rows")
PENALTY_IGNORED = Mistake(
    "Ignored the penalty", "These are the weights after 200 steps with no penalty. Add its slopes."
).named("penalty-ignored")
NOT_THE_LOWEST = Mistake(
    "Close, but not the lowest cost",
    "They are near the best weights, but their cost is more than 0.0001 above the lowest. Check "
    "your slopes, take more steps if they are not yet near 0, and do not round.",
).named("not-the-lowest")
SLOW_OR_TWO_FEATURES = Mistake(
    "Fails with one feature and a smaller penalty",
    "It is correct on an example with two features and a penalty of 0.1, but not on this one. Look "
    "for a fixed size or penalty. A smaller penalty also needs more steps.",
).named("slow-or-two-features")


def check_cost(result, best, curvature, mistakes):
    """Near its lowest point, the cost is a bowl with this curvature."""
    miss = result.array(len(best)) - best
    if not miss @ curvature @ miss / 2 <= 1.2e-4:
        result.avoids(mistakes, atol=0.01)
        result.require(abs(miss).max() > 0.1, NOT_THE_LOWEST)
        result.equals(best)


def test_examples(fit_logistic):
    rows, y = (
        np.array(
            [
                [1, 1.5, -1],
                [1, -1, 0.5],
                [1, 0.5, 1.5],
                [1, -1.5, -1.5],
                [1, 1, 1],
                [1, 0, 0],
                [1, -0.5, -0.5],
                [1, 0, 0.5],
            ]
        ),
        np.array([1, 0, 1, 1, 1, 1, 0, 1]),
    )
    raises, usual = dict.fromkeys(SHAPE_ERRORS, SHAPES_CLASH), (*made_up(30), 0.1)
    with example_of(fit_logistic, rows, y, 0.1, usual=usual, raises=raises) as result:
        mistakes = {
            PENALTY_HALVED: [1.2288, 0.7907, -0.145],
            BIAS_PENALIZED: [0.5786, 0.4783, -0.0284],
            PENALTY_OVER_ROWS: [1.4888, 1.4577, -0.5214],
            PENALTY_IGNORED: [2.1002, 2.7432, -1.3791],
        }
        check_cost(
            result,
            [1.160159, 0.5344356, -0.05063253],
            [[0.18, -0.0394, 0.0029], [-0.0394, 0.3534, 0.0719], [0.0029, 0.0719, 0.3623]],
            mistakes,
        )
    with failing_as(SLOW_OR_TWO_FEATURES):
        result = fit_logistic.example(rows[:, :2], y, 0.01)
        check_cost(result, [1.37818, 1.183493], [[0.1547, -0.0671], [-0.0671, 0.148]], {})


@test_case(points=0, hidden=False)
def run_test_examples(fit_logistic):
    test_examples(Answer(fit_logistic=fit_logistic))
