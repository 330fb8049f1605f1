from otter.test_files import test_case

OK_FORMAT = False

name = 'q08'
points = 1


from checks import Answer, Mistake, Failure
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
ONE_NUMBER_AT_A_TIME = Mistake(
    "Works only on one number",
    "It gives a whole array to something that takes one number, such as `if` or a function of "
    "`math`. Use numpy's functions, or loop over the array.",
).named("one-number-at-a-time")
ONE_NUMBER_ERRORS = ("TypeError: converted to Python scalars", "ValueError: truth value")
SIGMOID_MIRRORED = Mistake(
    "Gave the probability of class 0",
    "It falls as the score rises, so it is the probability of class 0. Check the sign in the "
    "exponent.",
).named("sigmoid-mirrored")
PARENTHESES_MISSING = Mistake(
    "Divided only by 1", "It is 1 + e^-s. Put the whole denominator in parentheses."
).named("parentheses-missing")
FAR_SCORES_FAIL = Mistake(
    "Fails for very large scores",
    "It is correct for small scores, but not for these. `inf / inf` is `nan`, and `math.exp` stops "
    "when it overflows. Use `np.exp`, in a form that has only one exponential.",
).named("far-scores-fail")


def test_examples(sigmoid):
    s = np.array([-2, 0, 0.5, 3])
    raises = dict.fromkeys(ONE_NUMBER_ERRORS, ONE_NUMBER_AT_A_TIME)
    sigmoid.example(s, raises=raises, unchanged=True).equals(
        [0.1192029, 0.5, 0.6224593, 0.9525741],
        mistakes={
            SIGMOID_MIRRORED: [0.8807971, 0.5, 0.3775407, 0.04742587],
            PARENTHESES_MISSING: [8.389056, 2, 1.606531, 1.049787],
        },
        **CLOSE,
    )
    with failing_as(INTEGERS_MISHANDLED):
        sigmoid.example(np.array([-2, 0, 3])).equals([0.1192029, 0.5, 0.9525741], **CLOSE)
    with failing_as(FAR_SCORES_FAIL):
        sigmoid.example(np.array([-1000.0, 1000])).equals([0, 1], **CLOSE)


@test_case(points=0, hidden=False)
def run_test_examples(sigmoid):
    test_examples(Answer(sigmoid=sigmoid))
