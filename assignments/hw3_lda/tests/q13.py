from otter.test_files import test_case

OK_FORMAT = False

name = 'q13'
points = 2


from checks import Answer, Mistake, Failure
import numpy as np
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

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


COLUMNS_FOR_MEANS = Mistake(
    "Used the columns of `means`",
    "These are the classes that you get from the columns of `means`. Each mean is a row.",
).named("columns-for-means")
CORRELATION_IGNORED = Mistake(
    "Used only the variances",
    "It uses only the diagonal of the covariance, so it misses how the features vary together.",
).named("correlation-ignored")
COVARIANCE_IGNORED = Mistake(
    "Ignored the covariance",
    "It is what you get with the identity matrix in place of the covariance, so it does not use "
    "the shape of the classes.",
).named("covariance-ignored")
COVARIANCE_NOT_INVERTED = Mistake(
    "Did not invert the covariance",
    "It multiplies by the covariance, not by its inverse. That gives more weight to the directions "
    "of wide spread, and they should get less.",
).named("covariance-not-inverted")
NOTEBOOK_COVARIANCE = Mistake(
    "Used the covariance of `X_sim`",
    "It uses the pooled covariance of `X_sim`, whatever it is given. Use the function's arguments.",
).named("notebook-covariance")
ONE_CLASS_FOR_ALL = Mistake(
    "Gave every point the same class",
    "Every point got the same class. Check that each comparison uses its own point, and that the "
    "two sides use different rows of the argument `means`.",
).named("one-class-for-all")
TIE_TO_CLASS_1 = Mistake(
    "Gave class 1 to a tie",
    "A point exactly on the boundary got class 1. Which class should a tie get?",
).named("tie-to-class-1")
X_30 = np.random.RandomState(0).normal(size=(30, 2))
LESS_LIKELY_CLASS = Mistake(
    "Chose the less likely class",
    "Apart from ties, each point got the less likely class. Log densities are often negative, and "
    "the greater one still wins.",
).named("less-likely-class")
NOT_ONE_CLASS_PER_POINT = Mistake(
    "Does not give one class for each point",
    "It has only one class. Call `log_density` on one point at a time, add a class for each point, "
    "and return after the loop ends.",
).named("not-one-class-per-point")


def test_examples(likelier_class):
    points = np.array(
        [[-9, 8], [9, 4], [-8, 7], [-9, 10], [3, 3], [-9, 2], [11, 2], [-7, -5], [5, -4], [15, -1]],
        dtype=float,
    )
    means, covariance = (
        np.array([[1, -2], [5, 8]], dtype=float),
        np.array([[4, 2], [2, 5]], dtype=float),
    )
    with example_of(
        likelier_class, points, means, covariance, usual=(X_30, means, covariance)
    ) as result:
        result.require(result.array().size != 1, NOT_ONE_CLASS_PER_POINT)
        result.require(len(set(result.labels(10))) > 1, ONE_CLASS_FOR_ALL)
        result.avoids({LESS_LIKELY_CLASS: [0, 0, 0, 0, 1, 1, 1, 1, 1, 1]})
        result.equals(
            [1, 1, 1, 1, 0, 0, 0, 0, 0, 0],
            mistakes={
                TIE_TO_CLASS_1: [1, 1, 1, 1, 1, 0, 0, 0, 0, 0],
                COVARIANCE_IGNORED: [1, 1, 0, 1, 0, 0, 1, 0, 0, 1],
                LESS_LIKELY_CLASS: [0, 0, 0, 0, 0, 1, 1, 1, 1, 1],
                NOTEBOOK_COVARIANCE: [1, 0, 1, 1, 0, 1, 0, 1, 0, 0],
                COLUMNS_FOR_MEANS: [1, 0, 1, 1, 0, 1, 0, 0, 0, 0],
                CORRELATION_IGNORED: [0, 1, 0, 1, 0, 0, 1, 0, 0, 1],
                COVARIANCE_NOT_INVERTED: [0, 1, 0, 0, 0, 0, 1, 0, 0, 1],
            },
        )
    points, means = (
        np.column_stack([points, [9, -7, 8, 6, -8, 2, -9, -5, 7, -6]]),
        np.column_stack([means, [-2, 3]]),
    )
    with failing_as(TWO_FEATURES_ASSUMED):
        likelier_class.example(
            points, means, np.array([[4, 2, 1], [2, 5, -1], [1, -1, 3]], dtype=float)
        ).equals([1, 0, 1, 1, 0, 1, 0, 0, 0, 0])


@test_case(points=0, hidden=False)
def run_test_examples(likelier_class):
    test_examples(Answer(likelier_class=likelier_class))
