from otter.test_files import test_case

OK_FORMAT = False

name = 'q09'
points = 2


from checks import Answer, Mistake, Failure
import numpy as np
from typing import Any
from collections.abc import Iterator
from contextlib import contextmanager

SHAPE_ERRORS = (
    "ValueError: mismatch in its core dimension",
    "ValueError: not have enough dimensions",
    "ValueError: not aligned",
    "ValueError: could not be broadcast",
    "ValueError: must match exactly",
    "ValueError: same number of dimensions",
    "LinAlgError: dimension",
)
CLOSE: dict[str, Any] = {"rtol": 1e-5, "atol": 2e-6}
SHAPES_CLASH = Mistake(
    "The shapes do not match",
    "Two arrays have shapes that do not match. Print their `.shape`, use `@` for a matrix "
    "product, and check whether the argument already has its column of ones.",
).named("shapes-clash")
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


WHOLE_Y = np.array([1, 0, 1, 1])


def check_one_feature(function: Answer, arguments: tuple, expected: Any) -> None:
    """An example of integers. To explain a failure, it tries the same numbers as floats."""
    try:
        function.example(*arguments).equals(expected, **CLOSE)
    except Failure as failure:
        floats = [x * 1.0 if np.ndim(x) and x is not WHOLE_Y else x for x in arguments]
        with failing_as(TWO_FEATURES_ASSUMED):
            function.example(*floats).equals(expected, **CLOSE)
        raise with_hint(failure, INTEGERS_MISHANDLED) from None


PRIOR_IGNORED = Mistake(
    "Ignored the prior", "It is the posterior for a prior of 0.5, but this example has another."
).named("prior-ignored")
PRIOR_OF_CLASS_0 = Mistake(
    "Used the prior of the other class",
    "It treats `prior` as the probability of class 0. A larger prior should raise the posterior.",
).named("prior-of-class-0")
PRIOR_NOT_AS_ODDS = Mistake(
    "Used the log of the prior",
    "It adds the log of the prior itself. Bayes' rule has the prior's odds.",
).named("prior-not-as-odds")
ODDS_NOT_LOGGED = Mistake(
    "Did not take the log of the prior odds",
    "It adds the prior odds to a logarithm. Take the log of every factor in Bayes' rule.",
).named("odds-not-logged")
LOGS_MULTIPLIED = Mistake(
    "Multiplied the logs", "It multiplies two logarithms. What is the log of a product?"
).named("logs-multiplied")
THRESHOLD_ADDED = Mistake("Added the threshold", "It adds `c`. Compare with the formula for LDA.").named("threshold-added")
LOG_ODDS_RETURNED = Mistake(
    "Returned the log odds", "These are the log odds. Turn each one into a probability."
).named("log-odds-returned")


def test_examples(lda_posterior):
    X, v = np.array([[2, -1], [-1, 0.5], [0.5, 2]]), np.array([1, 0.5])
    raises = dict.fromkeys(SHAPE_ERRORS, SHAPES_CLASH)
    lda_posterior.example(X, v, 1.5, 0.2, raises=raises, unchanged=True).equals(
        [0.2, 0.02567332, 0.2],
        mistakes={
            PRIOR_IGNORED: [0.5, 0.09534946, 0.5],
            PRIOR_OF_CLASS_0: [0.8, 0.2965657, 0.8],
            PRIOR_NOT_AS_ODDS: [0.1666667, 0.02064466, 0.1666667],
            ODDS_NOT_LOGGED: [0.5621765, 0.1192029, 0.5621765],
            LOGS_MULTIPLIED: [0.5, 0.9576763, 0.5],
            THRESHOLD_ADDED: [0.8339252, 0.3460847, 0.8339252],
            LOG_ODDS_RETURNED: [-1.386294, -3.636294, -1.386294],
        },
        **CLOSE,
    )
    check_one_feature(
        lda_posterior, (np.array([[1], [3]]), np.array([2]), 3, 0.2), [0.08422381, 0.8339252]
    )


@test_case(points=0, hidden=False)
def run_test_examples(lda_posterior):
    test_examples(Answer(lda_posterior=lda_posterior))
