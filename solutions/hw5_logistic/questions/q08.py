"""The sigmoid."""

import numpy as np
import reference
from checks import Mistake, hidden, mutant, public, right, wrong
from common_mistakes import INTEGERS_MISHANDLED, failing_as
from mistakes import CLOSE, ONE_NUMBER_AT_A_TIME, ONE_NUMBER_ERRORS

SIGMOID_MIRRORED = Mistake(
    "Gave the probability of class 0",
    "It falls as the score rises, so it is the probability of class 0. Check the sign in the "
    "exponent.",
)
PARENTHESES_MISSING = Mistake(
    "Divided only by 1", "It is 1 + e^-s. Put the whole denominator in parentheses."
)
FAR_SCORES_FAIL = Mistake(
    "Fails for very large scores",
    "It is correct for small scores, but not for these. `inf / inf` is `nan`, and `math.exp` stops "
    "when it overflows. Use `np.exp`, in a form that has only one exponential.",
)


@public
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


@hidden
def test_unseen_scores(sigmoid):
    for w, rows, _ in (*reference.unseen_problems(), reference.extreme_problem()):
        sigmoid(rows @ w, unchanged=True).equals(reference.sigmoid(rows @ w), **CLOSE)


right("return np.exp(-np.logaddexp(0, -s))", name="sigmoid-by-logaddexp")
right("return 1 / (1 + np.e ** -np.clip(s, -30, 30))", name="sigmoid-of-clipped-scores")
right("return 0.5 * (1 + np.tanh(0.5 * s))", name="sigmoid-by-tanh")
right("return 1 / (1 + np.exp(-np.float32(s)))", name="sigmoid-in-float32")
wrong("return 1 / (1 + np.exp(s))", name="sigmoid-mirrored", shows=SIGMOID_MIRRORED)
wrong("return 1 / 1 + np.exp(-s)", name="sigmoid-without-parentheses", shows=PARENTHESES_MISSING)
wrong(
    "return np.exp(s) / (1 + np.exp(s))",
    name="sigmoid-divides-infinities",
    shows=[FAR_SCORES_FAIL, "not-finite"],
)
wrong(
    "return np.clip(1 / (1 + np.exp(-s)), 0.001, 0.999)",
    name="sigmoid-kept-from-the-ends",
    shows=FAR_SCORES_FAIL,
)
wrong("return np.round(1 / (1 + np.exp(-s)), 2)", name="sigmoid-rounded", shows="rounded")
wrong(
    """
    import math
    return 1 / (1 + math.exp(-s))
    """,
    name="sigmoid-by-math",
    shows=[ONE_NUMBER_AT_A_TIME, "raised-error"],
)
wrong(
    """
    import math
    return np.array([1 / (1 + math.exp(-score)) for score in s])
    """,
    name="sigmoid-by-math-in-a-loop",
    shows=[FAR_SCORES_FAIL, "raised-error"],
)
wrong(
    """
    p = np.zeros_like(s)
    for i in range(len(s)):
        p[i] = 1 / (1 + np.exp(-s[i]))
    return p
    """,
    name="blind-sigmoid-stored-like-the-scores",
    shows=INTEGERS_MISHANDLED,
)

mutant("return 1 / 1 + np.exp s", shows=SIGMOID_MIRRORED)
