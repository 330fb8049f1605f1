"""Mistakes that several questions name, and the examples that public tests share."""

from typing import Any

import numpy as np
from checks import Answer, Failure, Mistake
from common_mistakes import INTEGERS_MISHANDLED, TWO_FEATURES_ASSUMED, failing_as, with_hint

CLASSES_FOR_TARGETS = Mistake(
    "Used classes instead of targets",
    "It matches a calculation in which class 0 has a target of 0. `y` holds 0 and 1, but a margin "
    "needs targets of -1 and +1.",
)
SCORES_FOR_MARGINS = Mistake(
    "Used scores instead of margins",
    "It uses the scores where the margins belong, so it does not depend on the classes.",
)
BIAS_LEFT_OUT = Mistake(
    "Left out the bias", "It matches scores without the bias. The first weight multiplies the 1."
)
SUM_FOR_MEAN = Mistake(
    "Used a sum instead of a mean",
    "It matches a loss that is added up over the points. In this homework it is their mean.",
)
WRONG_COUNT_AVERAGED = Mistake(
    "Divided by the number of weights",
    "It divides by the number of weights. The mean is over the points.",
)
DIVIDED_BY_569 = Mistake(
    "Divided by the number of tumors",
    "It divides by 569, the number of tumors. Count the rows of the function's own arguments.",
)
SHAPES_CLASH = Mistake(
    "The shapes do not match",
    "Two arrays have shapes that do not match. Print their `.shape`, use `@` for a matrix "
    "product, and check whether the argument already has its column of ones.",
)
NEVER_UPDATED = Mistake(
    "The weights never moved",
    "Every weight is still 0. At the start every margin is exactly 0. What should happen then?",
)
LATER_TIE_SKIPPED = Mistake(
    "Skipped a margin of exactly 0",
    "It matches a run in which a later margin of exactly 0 caused no update. Read the tie rule.",
)
UPDATED_AT_EVERY_ROW = Mistake(
    "Updated at every row",
    "It matches an update at every row, with no row left alone. Find each margin with the current "
    "weights, and update only if it is 0 or less.",
)
BIAS_NEVER_UPDATED = Mistake(
    "Did not update the bias",
    "It matches a run in which the bias stays at 0. An update uses the whole row, including its 1.",
)
ONE_NUMBER_AT_A_TIME = Mistake(
    "Works only on one number",
    "It gives a whole array to something that takes one number, such as `if` or a function of "
    "`math`. Use numpy's functions, or loop over the array.",
)
ONE_NUMBER_ERRORS = ("TypeError: converted to Python scalars", "ValueError: truth value")

# Wide enough for a function that calls an earlier one which works in float32.
CLOSE: dict[str, Any] = {"rtol": 1e-5, "atol": 2e-6}

W = np.array([0.5, -1, 0.75])
A = np.array([[1, 2, -1], [1, -1, 0.5], [1, 0.5, 2], [1, -2, -1.5], [1, 1, 1]])
Y = np.array([1, 0, 0, 1, 1])
WHOLE_W = np.array([1, -2])
WHOLE_A = np.array([[1, 2], [1, -1], [1, 0], [1, 3]])
WHOLE_Y = np.array([1, 0, 1, 1])
WHOLE = (WHOLE_W, WHOLE_A, WHOLE_Y)


def made_up(rows: int) -> tuple[np.ndarray, np.ndarray]:
    """A and y with two features, in one of the notebook's sizes. They are separable."""
    y = np.arange(rows) % 2
    return np.transpose([np.ones(rows), y - 0.5, np.cos(np.arange(rows))]), y


def check_one_feature(function: Answer, arguments: tuple, expected: Any) -> None:
    """An example of integers. To explain a failure, it tries the same numbers as floats."""
    try:
        function.example(*arguments).equals(expected, **CLOSE)
    except Failure as failure:
        floats = [x * 1.0 if np.ndim(x) and x is not WHOLE_Y else x for x in arguments]
        with failing_as(TWO_FEATURES_ASSUMED):
            function.example(*floats).equals(expected, **CLOSE)
        raise with_hint(failure, INTEGERS_MISHANDLED) from None
