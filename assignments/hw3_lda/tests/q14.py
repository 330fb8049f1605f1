from otter.test_files import test_case

OK_FORMAT = False

name = 'q14'
points = 3


from checks import Answer, Mistake, Failure, same_direction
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
HALF_THE_GAP_FOR_MIDPOINT = Mistake(
    "Used half the difference instead of the midpoint",
    "`c` is the score of half the difference between the means. That is not the same as the point "
    "halfway between them.",
).named("half-the-gap-for-midpoint")
INVERTED_ENTRY_BY_ENTRY = Mistake(
    "Inverted each entry instead of the matrix",
    "`1 / covariance` and `covariance ** -1` invert each entry, which is not the inverse of the "
    "matrix. Try `np.linalg.solve`.",
).named("inverted-entry-by-entry")
MIDPOINT_NOT_HALVED = Mistake(
    "The threshold is twice as large as it should be",
    "`w` is correct, but `c` is twice what it should be. Which point should be on the boundary?",
).named("midpoint-not-halved")
NOTEBOOK_COVARIANCE = Mistake(
    "Used the covariance of `X_sim`",
    "It uses the pooled covariance of `X_sim`, whatever it is given. Use the function's arguments.",
).named("notebook-covariance")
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
THRESHOLD_IS_AN_ARRAY = Mistake(
    "The threshold is an array",
    "It holds several numbers, but a threshold is the score of one point. A dot product gives one "
    "number, while `*` and `+` work entry by entry.",
).named("threshold-is-an-array")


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


WEIGHTS_ARE_A_MATRIX = Mistake(
    "The weights are a matrix",
    "It is a matrix. `*` and `/` work entry by entry, and you need a matrix applied to a vector.",
).named("weights-are-a-matrix")
NOT_THE_POOLED_COVARIANCE = Mistake(
    "Gave the two classes equal weight",
    "It gives the two classes' covariances equal weight, although one class has more rows. Use the "
    "pooled covariance.",
).named("not-the-pooled-covariance")
ONE_CLASS_USED = Mistake(
    "Used the covariance of one class",
    "It uses the covariance of class 0 alone. Use the pooled covariance.",
).named("one-class-used")
ONE_MEAN_SOLVED = Mistake(
    "Applied the inverse to only one mean",
    "The inverse of the covariance multiplies only the mean of class 1. Subtract the means first.",
).named("one-mean-solved")
MEANS_ADDED = Mistake(
    "Added the means", "`w` comes from the sum of the means. It should come from their difference."
).named("means-added")


def test_examples(lda_rule):
    X = np.array([[7, 4], [1, 8], [4, 1], [2, 4], [8, 3], [6, 9], [3, 6]], dtype=float)
    y = np.array([1, 0, 1, 0, 1, 0, 1])
    with example_of(lda_rule, X, y, usual=(X_30, Y_30)) as result:
        w, _ = result.parts("w", "c")
        w.require(w.array().shape != (2, 2), WEIGHTS_ARE_A_MATRIX)
        mistakes = {
            COVARIANCE_IGNORED: ([2.5, -3.5], -7.75),
            COVARIANCE_NOT_INVERTED: ([9.0714286, -12.071429], -24.821429),
            INVERTED_ENTRY_BY_ENTRY: ([-5.5604839, 3.4675926], -5.4271953),
            CORRELATION_IGNORED: ([0.56451613, -0.90740741], -2.3646953),
            NOTEBOOK_COVARIANCE: ([2.3499876, -2.6262542], -3.8003874),
            NOT_THE_POOLED_COVARIANCE: ([0.2700789, -0.36839976], -0.7862634),
            ONE_CLASS_USED: ([0.80952381, -0.9047619], -1.3095238),
            ONE_MEAN_SOLVED: ([-1.8532278, -6.2624848], -40.754263),
            MEANS_ADDED: ([1.5986602, 2.4853837], 19.84257),
            MIDPOINT_NOT_HALVED: ([0.69488429, -1.0103532], -4.7021924),
            HALF_THE_GAP_FOR_MIDPOINT: ([0.69488429, -1.0103532], 2.6367235),
            THRESHOLD_AT_OVERALL_MEAN: ([0.69488429, -1.0103532], -1.9744214),
            THRESHOLD_FOR_OTHER_WEIGHTS: ([0.69488429, -1.0103532], -7.75),
        }
        check_rule(result, [0.69488429, -1.0103532], -2.3510962, mistakes)
    with failing_as(TWO_FEATURES_ASSUMED):
        result = lda_rule.example(np.column_stack([X, [2, 6, 5, 3, 9, 3, 2]]), y)
        result.proportional_to(([0.76875177, -1.102604, -0.27441268], -3.68773))


@test_case(points=0, hidden=False)
def run_test_examples(lda_rule):
    test_examples(Answer(lda_rule=lda_rule))
