from otter.test_files import test_case

OK_FORMAT = False

name = 'q04'
points = 2


from checks import Answer, Mistake, Failure, same_direction
import numpy as np
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

ARGUMENTS_IGNORED = Mistake(
    "Gave the same result for different data",
    "It gives the same result for completely different data. Check that the function uses its "
    "arguments, not the notebook's variables.",
).named("arguments-ignored")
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


MIDPOINT_NOT_HALVED = Mistake(
    "The threshold is twice as large as it should be",
    "`w` is correct, but `c` is twice what it should be. Which point should be on the boundary?",
).named("midpoint-not-halved")
THRESHOLD_AT_OVERALL_MEAN = Mistake(
    "Used the overall mean instead of the midpoint",
    "The boundary passes through the mean of all the rows, which is nearer to the larger class. "
    "It should be halfway between the class means.",
).named("threshold-at-overall-mean")
THRESHOLD_FOR_OTHER_WEIGHTS = Mistake(
    "The threshold does not match the weights",
    "`w` has the correct direction, but `c` belongs to other weights. Compute `c` last, from the "
    "same `w` that you return.",
).named("threshold-for-other-weights")
THRESHOLD_IS_AN_ARRAY = Mistake(
    "The threshold is an array",
    "It holds several numbers, but a threshold is the score of one point. A dot product gives one "
    "number, while `*` and `+` work entry by entry.",
).named("threshold-is-an-array")
THRESHOLD_OFF_THE_MIDPOINT = Mistake(
    "The boundary misses the midpoint",
    "`w` has the correct direction, but with this `c` the boundary does not pass halfway between "
    "the class means. `c` should be the score of their midpoint, with every feature counted and "
    "nothing added.",
).named("threshold-off-the-midpoint")
WEIGHTS_ALL_ZERO = Mistake(
    "The weights are all zero",
    "Every weight is 0. Check that you subtract the means of two different classes.",
).named("weights-all-zero")
WEIGHTS_REVERSED = Mistake(
    "The weights point toward class 0",
    "`w` points the opposite way, so class 0 gets the higher scores. Check the order in which you "
    "subtract the means.",
).named("weights-reversed")
X_30 = np.random.RandomState(0).normal(size=(30, 2))
Y_30 = np.repeat([0, 1], 15)


def check_rule(result: Answer, w: list, c: float, mistakes: dict) -> None:
    """A pair `w, c`, up to one positive factor."""
    given_w, given_c = result.parts("w", "c")
    given_w.require(given_w.array(len(w)).any(), WEIGHTS_ALL_ZERO)
    given_c.require(given_c.array().size == 1, THRESHOLD_IS_AN_ARRAY)
    result.avoids(mistakes, same=same_direction)
    threshold, scale = given_c.number(), np.abs(given_w.array()).max() / np.abs(w).max()
    others = {
        WEIGHTS_REVERSED: (-scale * np.array(w), threshold),
        THRESHOLD_OFF_THE_MIDPOINT: (scale * np.array(w), threshold),
    }
    result.proportional_to((w, c), mistakes=others)


HALF_THE_GAP_FOR_MIDPOINT = Mistake(
    "Used half the difference instead of the midpoint",
    "`c` is the score of half the difference between the means. That is not the same as the point "
    "halfway between them.",
).named("half-the-gap-for-midpoint")
SIGNS_OF_WEIGHTS_LOST = Mistake(
    "Lost the signs of the weights",
    "A weight that should be negative is positive. Keep the sign of each difference.",
).named("signs-of-weights-lost")


def test_examples(mean_rule):
    X = np.array([[7, 4], [1, 8], [4, 1], [2, 4], [8, 3], [6, 9], [3, 6]], dtype=float)
    y = np.array([1, 0, 1, 0, 1, 0, 1])
    with example_of(mean_rule, X, y, usual=(X_30, Y_30)) as result:
        mistakes = {
            MIDPOINT_NOT_HALVED: ([2.5, -3.5], -15.5),
            THRESHOLD_AT_OVERALL_MEAN: ([2.5, -3.5], -6.4285714),
            HALF_THE_GAP_FOR_MIDPOINT: ([2.5, -3.5], 9.25),
            THRESHOLD_FOR_OTHER_WEIGHTS: ([0.58123819, -0.81373347], -7.75),
            SIGNS_OF_WEIGHTS_LOST: ([2.5, 3.5], 29),
        }
        check_rule(result, [2.5, -3.5], -7.75, mistakes)
    with failing_as(TWO_FEATURES_ASSUMED):
        result = mean_rule.example(np.column_stack([X, [2, 6, 5, 3, 9, 3, 2]]), y)
        result.proportional_to(([2.5, -3.5, 0.5], -5.625))


@test_case(points=0, hidden=False)
def run_test_examples(mean_rule):
    test_examples(Answer(mean_rule=mean_rule))
