from otter.test_files import test_case

OK_FORMAT = False

name = 'q03'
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
NOT_ONE_DISTANCE_PER_POINT = Mistake(
    "Does not give one class for each point",
    "It does not have one class for each point. Check the `axis` of your norm or sum. If you use a "
    "loop, add a class inside it and return after it.",
).named("not-one-distance-per-point")
CITY_BLOCK_DISTANCE = Mistake(
    "Added absolute differences",
    "These are the classes that you get by adding up absolute differences. Straight-line distance "
    "squares them first.",
).named("city-block-distance")
FARTHER_MEAN = Mistake(
    "Chose the farther mean",
    "Apart from ties, each point got the class of the mean that is farther away. Check the "
    "direction of your comparison.",
).named("farther-mean")
DIFFERENCES_ADDED_FIRST = Mistake(
    "Added before squaring",
    "These are the classes that you get by adding the differences before squaring them. Square "
    "each difference first.",
).named("differences-added-first")
ONE_FEATURE_USED = Mistake(
    "Used only one feature",
    "These are the classes that you get from only one of the features. A distance adds a term for "
    "every feature.",
).named("one-feature-used")
DOT_PRODUCT_FOR_DISTANCE = Mistake(
    "Compared dot products",
    "These are the classes that you get by comparing dot products with the means. Compare the "
    "distances to them.",
).named("dot-product-for-distance")
DISTANCES_ROUNDED = Mistake(
    "Treated a close call as a tie",
    "A point that is only a little nearer to mean 1 got class 0. Compare the exact distances, "
    "without rounding them or storing them as integers.",
).named("distances-rounded")


def test_examples(nearest_mean):
    points = np.array(
        [[8, 5], [6, 7], [-3, 1], [5, 6], [2, 5], [3, 2], [3, 7], [2, -3], [3, -2], [6, 1]],
        dtype=float,
    )
    means = np.array([[1, 4], [7, 2]], dtype=float)
    with example_of(nearest_mean, points, means, usual=(X_30, means)) as result:
        result.require(result.array().size > 2, NOT_ONE_DISTANCE_PER_POINT)
        result.require(len(set(result.labels(10))) > 1, ONE_CLASS_FOR_ALL)
        result.avoids({FARTHER_MEAN: [0, 0, 1, 1, 1, 1, 1, 1, 0, 0]})
        result.avoids({ONE_FEATURE_USED: [0, 0, 1, 0, 0, 1, 0, 1, 1, 1]})
        result.equals(
            [1, 1, 0, 0, 0, 0, 0, 0, 1, 1],
            mistakes={
                TIE_TO_CLASS_1: [1, 1, 0, 1, 0, 0, 0, 1, 1, 1],
                CITY_BLOCK_DISTANCE: [1, 1, 0, 0, 0, 0, 0, 0, 0, 1],
                FARTHER_MEAN: [0, 0, 1, 0, 1, 1, 1, 0, 0, 0],
                DIFFERENCES_ADDED_FIRST: [1, 1, 0, 1, 0, 0, 1, 0, 0, 0],
                COLUMNS_FOR_MEANS: [1, 0, 1, 0, 0, 1, 0, 1, 1, 1],
                ONE_FEATURE_USED: [1, 1, 0, 1, 0, 0, 0, 0, 0, 1],
                DOT_PRODUCT_FOR_DISTANCE: [1, 1, 0, 1, 1, 1, 1, 1, 1, 1],
                DISTANCES_ROUNDED: [1, 0, 0, 0, 0, 0, 0, 0, 1, 1],
            },
        )
    points, means = (
        np.column_stack([points, [9, -7, 8, 6, -8, 2, -9, -5, 7, -6]]),
        np.column_stack([means, [-2, 3]]),
    )
    with failing_as(TWO_FEATURES_ASSUMED):
        nearest_mean.example(points, means).equals([1, 0, 0, 1, 0, 1, 0, 0, 1, 0])


@test_case(points=0, hidden=False)
def run_test_examples(nearest_mean):
    test_examples(Answer(nearest_mean=nearest_mean))
