from otter.test_files import test_case

OK_FORMAT = False

name = 'q10'
points = 2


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
    "It matches a calculation in which class 0 has a target of 0. `y` holds 0 and 1, but a margin "
    "needs targets of -1 and +1.",
).named("classes-for-targets")
CLOSE: dict[str, Any] = {"rtol": 1e-5, "atol": 2e-6}
DIVIDED_BY_569 = Mistake(
    "Divided by the number of tumors",
    "It divides by 569, the number of tumors. Count the rows of the function's own arguments.",
).named("divided-by-569")
SCORES_FOR_MARGINS = Mistake(
    "Used scores instead of margins",
    "It uses the scores where the margins belong, so it does not depend on the classes.",
).named("scores-for-margins")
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


NOT_AVERAGED = Mistake(
    "Gave a loss for each point", "These are the losses of the points. Return their mean."
).named("not-averaged")
MARGINS_AVERAGED = Mistake(
    "Averaged before taking the loss",
    "It is the loss of the mean margin. Find each point's loss first.",
).named("margins-averaged")
FAR_SCORES_FAIL = Mistake(
    "Fails for very large scores",
    "It is correct for small scores, but not for these. A probability that is rounded to 0 or 1, "
    "or kept away from them, has lost the size of its score. Which form of the loss needs no `p`?",
).named("far-scores-fail")


def test_examples(log_loss):
    raises = dict.fromkeys(SHAPE_ERRORS, SHAPES_CLASH)
    with example_of(log_loss, W, A, Y, usual=(-W, *made_up(569)), raises=raises) as result:
        result.equals(
            1.374129,
            mistakes={
                SUM_FOR_MEAN: 6.870647,
                WRONG_COUNT_AVERAGED: 2.290216,
                DIVIDED_BY_569: 0.01207495,
                NOT_AVERAGED: [2.350207, 2.017675, 1.701413, 0.2254127, 0.5759394],
                MARGINS_AVERAGED: 1.171101,
                CLASSES_FOR_TARGETS: 0.9075706,
                SCORES_FOR_MARGINS: 0.6991294,
            },
            **CLOSE,
        )
    check_one_feature(log_loss, WHOLE, 2.854288)
    with failing_as(FAR_SCORES_FAIL):
        log_loss.example(400 * W, A, Y).equals(450, **CLOSE)


@test_case(points=0, hidden=False)
def run_test_examples(log_loss):
    test_examples(Answer(log_loss=log_loss))
