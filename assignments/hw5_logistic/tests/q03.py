from otter.test_files import test_case

OK_FORMAT = False

name = 'q03'
points = 1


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


BIAS_LEFT_OUT = Mistake(
    "Left out the bias", "It matches scores without the bias. The first weight multiplies the 1."
).named("bias-left-out")
CLASSES_FOR_TARGETS = Mistake(
    "Used classes instead of targets",
    "It matches a calculation in which class 0 has a target of 0. `y` holds 0 and 1, but a margin "
    "needs targets of -1 and +1.",
).named("classes-for-targets")
SCORES_FOR_MARGINS = Mistake(
    "Used scores instead of margins",
    "It uses the scores where the margins belong, so it does not depend on the classes.",
).named("scores-for-margins")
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


CLOSE: dict[str, Any] = {"rtol": 1e-5, "atol": 2e-6}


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


ONE_TOTAL = Mistake(
    "Added up the margins",
    "It is the sum of the margins. Between two flat arrays, `@` adds up the products, while `*` "
    "keeps one for each point.",
).named("one-total")
MARGIN_SIGNS_LOST = Mistake(
    "Lost the signs of the margins",
    "These are the absolute values of the margins. A point on the wrong side has a negative one.",
).named("margin-signs-lost")
ONLY_SIGNS = Mistake(
    "Kept only the signs", "These are the signs of the margins. Keep their sizes too."
).named("only-signs")


def test_examples(margins):
    raises = dict.fromkeys(SHAPE_ERRORS, SHAPES_CLASH)
    with example_of(margins, W, A, Y, usual=(W, *made_up(4)), raises=raises) as result:
        result.equals(
            [-2.25, -1.875, -1.5, 1.375, 0.25],
            mistakes={
                SCORES_FOR_MARGINS: [-2.25, 1.875, 1.5, 1.375, 0.25],
                CLASSES_FOR_TARGETS: [-2.25, 0, 0, 1.375, 0.25],
                BIAS_LEFT_OUT: [-2.75, -1.375, -1, 0.875, -0.25],
                MARGIN_SIGNS_LOST: [2.25, 1.875, 1.5, 1.375, 0.25],
                ONE_TOTAL: -4,
                ONLY_SIGNS: [-1, -1, -1, 1, 1],
            },
        )
    check_one_feature(margins, WHOLE, [-3, -3, 1, -5])


@test_case(points=0, hidden=False)
def run_test_examples(margins):
    test_examples(Answer(margins=margins))
