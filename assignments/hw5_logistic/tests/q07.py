from otter.test_files import test_case

OK_FORMAT = False

name = 'q07'
points = 2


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
LOSS_MIRRORED = Mistake(
    "The sign of the margin is reversed",
    "It gives the large losses to the positive margins. Check the sign in the exponent.",
).named("loss-mirrored")
ONE_FOR_ITS_LOG = Mistake(
    "Added e instead of 1",
    "It is log(e + e^-m). `np.logaddexp` takes exponents. Which power of e equals 1?",
).named("one-for-its-log")
OTHER_BASE = Mistake("Used another logarithm", "It uses base 2 or base 10. Use the natural log.").named("other-base")
EXPONENTIAL_TWICE = Mistake(
    "Took the exponential twice",
    "It matches giving e^-m to `np.logaddexp`, which takes the exponentials itself.",
).named("exponential-twice")
LOSSES_COMBINED = Mistake(
    "Gave one number for all the margins",
    "It is the mean of the losses. Return one for each margin.",
).named("losses-combined")
FAR_MARGINS_FAIL = Mistake(
    "Fails far from the boundary",
    "It is correct for small margins, but not for these. Computing e^1000 overflows, and limiting "
    "the margins changes the loss. Read the paragraph above the question.",
).named("far-margins-fail")


def test_examples(logistic_loss):
    m = np.array([-2, 0, 0.5, 3])
    raises = dict.fromkeys(ONE_NUMBER_ERRORS, ONE_NUMBER_AT_A_TIME)
    result = logistic_loss.example(m, raises=raises, unchanged=True)
    result.avoids(
        {
            OTHER_BASE: [3.068508, 1, 0.6839485, 0.07009673],
            EXPONENTIAL_TWICE: [7.390735, 1.693147, 1.515641, 1.326897],
        },
        **CLOSE,
    )
    result.equals(
        [2.126928, 0.6931472, 0.474077, 0.04858735],
        mistakes={
            LOSS_MIRRORED: [0.126928, 0.6931472, 0.974077, 3.048587],
            ONE_FOR_ITS_LOG: [2.313262, 1.313262, 1.201413, 1.01815],
            OTHER_BASE: [0.9237131, 0.30103, 0.205889, 0.02110122],
            EXPONENTIAL_TWICE: [7.389674, 1.313262, 1.041709, 0.7183505],
            LOSSES_COMBINED: 0.8356849,
        },
        **CLOSE,
    )
    with failing_as(INTEGERS_MISHANDLED):
        logistic_loss.example(np.array([-2, 0, 3])).equals(
            [2.126928, 0.6931472, 0.04858735], **CLOSE
        )
    with failing_as(FAR_MARGINS_FAIL):
        logistic_loss.example(np.array([-1000.0, 1000])).equals([1000, 0], **CLOSE)


@test_case(points=0, hidden=False)
def run_test_examples(logistic_loss):
    test_examples(Answer(logistic_loss=logistic_loss))
