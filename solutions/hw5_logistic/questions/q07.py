"""The logistic loss."""

import numpy as np
import reference
from checks import Mistake, hidden, mutant, public, right, wrong
from common_mistakes import INTEGERS_MISHANDLED, failing_as
from mistakes import CLOSE, ONE_NUMBER_AT_A_TIME, ONE_NUMBER_ERRORS

LOSS_MIRRORED = Mistake(
    "The sign of the margin is reversed",
    "It gives the large losses to the positive margins. Check the sign in the exponent.",
)
ONE_FOR_ITS_LOG = Mistake(
    "Added e instead of 1",
    "It is log(e + e^-m). `np.logaddexp` takes exponents. Which power of e equals 1?",
)
OTHER_BASE = Mistake("Used another logarithm", "It uses base 2 or base 10. Use the natural log.")
EXPONENTIAL_TWICE = Mistake(
    "Took the exponential twice",
    "It matches giving e^-m to `np.logaddexp`, which takes the exponentials itself.",
)
LOSSES_COMBINED = Mistake(
    "Gave one number for all the margins",
    "It is the mean of the losses. Return one for each margin.",
)
FAR_MARGINS_FAIL = Mistake(
    "Fails far from the boundary",
    "It is correct for small margins, but not for these. Computing e^1000 overflows, and limiting "
    "the margins changes the loss. Read the paragraph above the question.",
)


@public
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


@hidden
def test_unseen_margins(logistic_loss):
    for problem in (*reference.unseen_problems(), reference.extreme_problem()):
        m = reference.margins(*problem)
        logistic_loss(m, unchanged=True).equals(reference.logistic_loss(m), **CLOSE)


right("return np.maximum(0, -m) + np.log1p(np.exp(-np.abs(m)))", name="loss-split-at-zero")
right("return np.where(m < -40, -m, np.log(1 + np.exp(-m)))", name="loss-straight-when-far")
right("return [np.logaddexp(-margin, 0) for margin in m]", name="loss-as-a-list")
right("return np.logaddexp(0, -m).astype(np.float32)", name="loss-in-float32")
wrong(
    "return np.log(1 + np.exp(-m))", name="loss-overflows", shows=[FAR_MARGINS_FAIL, "not-finite"]
)
wrong(
    "return np.log(1 + np.exp(-np.clip(m, -500, 500)))",
    name="loss-of-clipped-margins",
    shows=FAR_MARGINS_FAIL,
)
wrong("return np.logaddexp(0, m)", name="loss-mirrored", shows=LOSS_MIRRORED)
wrong("return np.logaddexp(1, -m)", name="loss-with-e-for-one", shows=ONE_FOR_ITS_LOG)
wrong("return np.logaddexp(1, np.exp(-m))", name="loss-exponential-twice", shows=EXPONENTIAL_TWICE)
wrong("return np.logaddexp(0, -m) / np.log(2)", name="loss-in-bits", shows=OTHER_BASE)
wrong("return np.log10(1 + np.exp(-m))", name="loss-in-base-ten", shows=OTHER_BASE)
wrong(
    "return np.mean(np.logaddexp(0, -m))",
    name="loss-averaged",
    shows=[LOSSES_COMBINED, "wrong-shape"],
)
wrong(
    "return -m if m < -40 else np.log(1 + np.exp(-m))",
    name="loss-with-one-if",
    shows=[ONE_NUMBER_AT_A_TIME, "raised-error"],
)
wrong(
    """
    losses = np.zeros_like(m)
    for i in range(len(m)):
        losses[i] = np.logaddexp(0, -m[i])
    return losses
    """,
    name="loss-stored-like-the-margins",
    shows=INTEGERS_MISHANDLED,
)

mutant("return np.logaddexp 0, m", shows=LOSS_MIRRORED)
mutant("return np.logaddexp 1, -m", shows=ONE_FOR_ITS_LOG)
