from otter.test_files import test_case

OK_FORMAT = False

name = 'q19'
points = 2


from checks import Answer, Mistake, same_direction, Failure
import numpy as np
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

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


X_30 = np.random.RandomState(0).normal(size=(30, 2))
SIGN_DROPPED = Mistake(
    "Lost the negative sign",
    "A value that should be negative is positive. Keep the sign, because it shows which side is "
    "which.",
).named("sign-dropped")
LENGTH_SQUARED = Mistake(
    "Divided by the squared length",
    "It was divided by the squared length of `w`. A square root is missing.",
).named("length-squared")
LENGTH_OF_W_IGNORED = Mistake(
    "Did not divide by the length of `w`",
    "It would double if `w` and `c` both doubled, but the boundary would stay the same.",
).named("length-of-w-ignored")
OFFSET_NOT_SCALED = Mistake(
    "Did not divide `c` by the length",
    "`w` was divided by its length but `c` was not, which moves the boundary.",
).named("offset-not-scaled")
NOT_THE_LENGTH = Mistake(
    "Divided by the wrong length",
    "`w` and `c` were divided by the same number, but it is not the length of `w`. The normal "
    "should have length 1.",
).named("not-the-length")
OFFSET_ADDED = Mistake(
    "Added the offset",
    "The offset was added to each projection. A point on the boundary should have a distance of 0.",
).named("offset-added")
OFFSET_LEFT_OUT = Mistake(
    "Left out the offset",
    "These are the projections, which are measured from the origin. Measure from the boundary.",
).named("offset-left-out")
SCORE_NOT_SCALED = Mistake(
    "Did not divide `w` by the length",
    "`c` was divided by the length of `w`, but the scores were not. Project on the unit normal.",
).named("score-not-scaled")


def test_unit_rule_examples(unit_rule):
    result = unit_rule.example(np.array([3.0, -4]), -12, unchanged=True)
    normal, offset = result.parts("normal", "offset")
    expected = ([0.6, -0.8], -2.4)
    result.avoids({SIGN_DROPPED: ([0.6, 0.8], -2.4)})
    result.avoids(
        {
            OFFSET_NOT_SCALED: ([0.6, -0.8], -12),
            SIGN_DROPPED: ([0.6, -0.8], 2.4),
            LENGTH_SQUARED: ([0.12, -0.16], -0.48),
        },
    )
    given = normal.array(2), offset.number()
    result.equals(
        expected, mistakes={NOT_THE_LENGTH: given} if same_direction(given, expected) else {}
    )
    with failing_as(INTEGERS_MISHANDLED):
        unit_rule.example(np.array([3, -4]), -12).equals(expected)
    with failing_as(TWO_FEATURES_ASSUMED):
        unit_rule.example(np.array([3.0, -4, 12]), -12).equals(
            (np.array([3, -4, 12]) / 13, -12 / 13)
        )


def test_signed_distance_examples(signed_distance):
    X, w = np.array([[5, 2], [-3, 4], [2, -6]], dtype=float), np.array([3.0, -4])
    with example_of(signed_distance, X, w, 12, usual=(X_30, w, 12)) as result:
        result.equals(
            [-1, -7.4, 3.6],
            mistakes={
                SIGN_DROPPED: [1, 7.4, 3.6],
                LENGTH_OF_W_IGNORED: [-5, -37, 18],
                OFFSET_NOT_SCALED: [-10.6, -17, -6],
                LENGTH_SQUARED: [-0.2, -1.48, 0.72],
                OFFSET_ADDED: [3.8, -2.6, 8.4],
                OFFSET_LEFT_OUT: [1.4, -5, 6],
                SCORE_NOT_SCALED: [4.6, -27.4, 27.6],
            },
        )
    with failing_as(TWO_FEATURES_ASSUMED):
        result = signed_distance.example(np.column_stack([X, [2, -1, 3]]), np.append(w, 12), 12)
        result.equals(np.array([19, -49, 54]) / 13)


@test_case(points=0, hidden=False)
def run_test_unit_rule_examples(unit_rule):
    test_unit_rule_examples(Answer(unit_rule=unit_rule))


@test_case(points=0, hidden=False)
def run_test_signed_distance_examples(signed_distance):
    test_signed_distance_examples(Answer(signed_distance=signed_distance))
