"""The gradient."""

import reference
from checks import Mistake, hidden, mutant, public, right, wrong
from common_mistakes import SHAPE_ERRORS, TIED_TO_THE_NOTEBOOK, example_of
from mistakes import (
    CLOSE,
    DIVIDED_BY_569,
    SHAPES_CLASH,
    SUM_FOR_MEAN,
    WHOLE,
    WRONG_COUNT_AVERAGED,
    A,
    W,
    Y,
    check_one_feature,
    made_up,
)

TARGETS_FOR_CLASSES = Mistake(
    "Used targets instead of classes",
    "It subtracts targets of -1 and +1 from the probabilities. This formula uses the classes, 0 "
    "and 1.",
)
SIGMOID_LEFT_OUT = Mistake(
    "Used scores instead of probabilities",
    "It subtracts the classes from the scores. Turn the scores into probabilities first.",
)
SIGMOID_OF_MARGINS = Mistake(
    "Took the sigmoid of the margins",
    "It uses the probability of each point's true class. In this formula, p is the probability of "
    "class 1.",
)
FACTOR_OF_TWO = Mistake(
    "Has an extra factor of 2",
    "It is twice the gradient. This loss has no square, so there is no 2.",
)
ONE_SLOPE_FOR_ALL = Mistake(
    "Averaged over the weights too",
    "It is one number, the mean of all the slopes. Average over the points only.",
)


@public
def test_examples(log_loss_gradient):
    raises, usual = dict.fromkeys(SHAPE_ERRORS, SHAPES_CLASH), (-W, *made_up(569))
    with example_of(log_loss_gradient, W, A, Y, usual=usual, raises=raises) as result:
        result.equals(
            [0.0280646, -0.4603493, 0.5676427],
            mistakes={
                SUM_FOR_MEAN: [0.140323, -2.301747, 2.838214],
                WRONG_COUNT_AVERAGED: [0.04677433, -0.7672489, 0.9460712],
                DIVIDED_BY_569: [0.000246613, -0.00404525, 0.00498807],
                FACTOR_OF_TWO: [0.05612919, -0.9206987, 1.135285],
                ONE_SLOPE_FOR_ALL: 0.04511934,
                TARGETS_FOR_CLASSES: [0.4280646, -0.5603493, 1.067643],
                SIGMOID_LEFT_OUT: [-0.05, -1.825, 1.175],
                SIGMOID_OF_MARGINS: [-0.2457795, -0.3770499, 0.240176],
            },
            **CLOSE,
        )
    check_one_feature(log_loss_gradient, WHOLE, [-0.3155621, -1.459411])


@hidden
def test_unseen_points(log_loss_gradient):
    for problem in reference.unseen_problems():
        log_loss_gradient(*problem, unchanged=True).equals(reference.gradient(*problem), **CLOSE)


right("return np.mean((sigmoid(A @ w) - y)[:, None] * A, axis=0)", name="gradient-by-broadcasting")
right(
    "return -((2 * y - 1) * sigmoid(-margins(w, A, y))) @ A / len(A)", name="gradient-from-margins"
)
right(
    """
    errors = sigmoid(A @ w) - y
    return np.array([np.mean(errors * A[:, j]) for j in range(len(w))])
    """,
    name="gradient-slope-by-slope",
)
wrong("return A.T @ (sigmoid(A @ w) - y)", name="gradient-summed", shows=SUM_FOR_MEAN)
wrong(
    "return A.T @ (sigmoid(A @ w) - y) / len(w)",
    name="gradient-over-weights",
    shows=WRONG_COUNT_AVERAGED,
)
wrong(
    "return 2 * A.T @ (sigmoid(A @ w) - y) / len(y)", name="gradient-doubled", shows=FACTOR_OF_TWO
)
wrong(
    "return np.mean((sigmoid(A @ w) - y)[:, None] * A)",
    name="gradient-without-axis",
    shows=[ONE_SLOPE_FOR_ALL, "wrong-shape"],
)
wrong(
    "return A.T @ (sigmoid(A @ w) - (2 * y - 1)) / len(y)",
    name="gradient-with-targets",
    shows=TARGETS_FOR_CLASSES,
)
wrong("return A.T @ (A @ w - y) / len(y)", name="gradient-without-sigmoid", shows=SIGMOID_LEFT_OUT)
wrong(
    "return A.T @ (sigmoid(margins(w, A, y)) - y) / len(y)",
    name="gradient-sigmoid-of-margins",
    shows=SIGMOID_OF_MARGINS,
)
wrong("return A.T @ (y - sigmoid(A @ w)) / len(y)", name="gradient-reversed", shows="wrong-sign")
wrong(
    "return A @ (sigmoid(A @ w) - y) / len(y)",
    name="gradient-without-transpose",
    shows=[SHAPES_CLASH, "raised-error"],
)
wrong(
    "return A.T @ (sigmoid(A @ w) - tumor_y) / len(y)",
    name="gradient-of-tumor-y",
    shows=[TIED_TO_THE_NOTEBOOK, "raised-error"],
)
wrong("return A.T @ (sigmoid(A @ w) - y) / 569", name="gradient-over-569", shows=DIVIDED_BY_569)
right(
    """
    p = sigmoid(np.array([sum(w * a) for a in A]))
    slopes = []
    for j in range(len(w)):
        total = 0
        for i in range(len(A)):
            total += (p[i] - y[i]) * A[i][j]
        slopes.append(total / len(A))
    return np.array(slopes)
    """,
    name="blind-gradient-in-two-loops",
)

mutant("return A @ p - y / len y", shows=SHAPES_CLASH)
