"""Logistic regression with a penalty."""

import numpy as np
import reference
from checks import Mistake, equivalent_mutant, hidden, mutant, public, right, wrong
from common_mistakes import SHAPE_ERRORS, example_of, failing_as
from mistakes import SHAPES_CLASH, made_up

PENALTY_HALVED = Mistake(
    "The penalty has half its effect",
    "These are the best weights for half the penalty. What is the slope of the square of a weight?",
)
BIAS_PENALIZED = Mistake(
    "Penalized the bias", "These are the best weights if the bias is penalized too. Leave it out."
)
PENALTY_OVER_ROWS = Mistake(
    "The penalty is too weak by a factor of n",
    "These are the best weights for the penalty divided by the number of rows. Only the loss is a "
    "mean.",
)
PENALTY_IGNORED = Mistake(
    "Ignored the penalty", "These are the weights after 200 steps with no penalty. Add its slopes."
)
NOT_THE_LOWEST = Mistake(
    "Close, but not the lowest cost",
    "They are near the best weights, but their cost is more than 0.0001 above the lowest. Check "
    "your slopes, take more steps if they are not yet near 0, and do not round.",
)
SLOW_OR_TWO_FEATURES = Mistake(
    "Fails with one feature and a smaller penalty",
    "It is correct on an example with two features and a penalty of 0.1, but not on this one. Look "
    "for a fixed size or penalty. A smaller penalty also needs more steps.",
)


def check_cost(result, best, curvature, mistakes):
    """Near its lowest point, the cost is a bowl with this curvature."""
    miss = result.array(len(best)) - best
    if not miss @ curvature @ miss / 2 <= 1.2e-4:
        result.avoids(mistakes, atol=0.01)
        result.require(abs(miss).max() > 0.1, NOT_THE_LOWEST)
        result.equals(best)


@public
def test_examples(fit_logistic):
    rows, y = (
        np.array(
            [
                [1, 1.5, -1],
                [1, -1, 0.5],
                [1, 0.5, 1.5],
                [1, -1.5, -1.5],
                [1, 1, 1],
                [1, 0, 0],
                [1, -0.5, -0.5],
                [1, 0, 0.5],
            ]
        ),
        np.array([1, 0, 1, 1, 1, 1, 0, 1]),
    )
    raises, usual = dict.fromkeys(SHAPE_ERRORS, SHAPES_CLASH), (*made_up(30), 0.1)
    with example_of(fit_logistic, rows, y, 0.1, usual=usual, raises=raises) as result:
        mistakes = {
            PENALTY_HALVED: [1.2288, 0.7907, -0.145],
            BIAS_PENALIZED: [0.5786, 0.4783, -0.0284],
            PENALTY_OVER_ROWS: [1.4888, 1.4577, -0.5214],
            PENALTY_IGNORED: [2.1002, 2.7432, -1.3791],
        }
        check_cost(
            result,
            [1.160159, 0.5344356, -0.05063253],
            [[0.18, -0.0394, 0.0029], [-0.0394, 0.3534, 0.0719], [0.0029, 0.0719, 0.3623]],
            mistakes,
        )
    with failing_as(SLOW_OR_TWO_FEATURES):
        result = fit_logistic.example(rows[:, :2], y, 0.01)
        check_cost(result, [1.37818, 1.183493], [[0.1547, -0.0671], [-0.0671, 0.148]], {})


@hidden
def test_unseen_points(fit_logistic):
    reference.check_fit(fit_logistic)


right(
    """
    w, P = np.zeros(A.shape[1]), 2 * penalty * np.diag([0] + [1] * (A.shape[1] - 1))
    for _ in range(10):
        p = sigmoid(A @ w)
        curvature = A.T @ (A * (p * (1 - p))[:, None]) / len(y) + P
        w = w - np.linalg.solve(curvature, log_loss_gradient(w, A, y) + P @ w)
    return w
    """,
    name="fit-by-newton",
)
right(
    """
    from scipy.optimize import minimize
    def cost(w):
        return log_loss(w, A, y) + penalty * np.sum(w[1:] ** 2)
    def slopes(w):
        return log_loss_gradient(w, A, y) + np.append(0, 2 * penalty * w[1:])
    return minimize(cost, np.zeros(A.shape[1]), jac=slopes, method="L-BFGS-B").x
    """,
    name="fit-by-scipy",
)
right(
    """
    w = np.zeros(A.shape[1])
    while True:
        slopes = log_loss_gradient(w, A, y)
        slopes[1:] += 2 * penalty * w[1:]
        if np.abs(slopes).max() < 0.001:
            return w
        w -= slopes
    """,
    name="fit-until-flat",
)
right(
    """
    w = np.zeros(A.shape[1])
    for _ in range(300):
        extra = 2 * penalty * w
        extra[0] = 0
        w -= 0.5 * (log_loss_gradient(w, A, y) + extra)
    return w
    """,
    name="fit-with-shorter-steps",
)
right(
    """
    w = np.ones(A.shape[1], dtype=np.float32)
    for _ in range(200):
        extra = 2 * penalty * w
        extra[0] = 0
        w -= log_loss_gradient(w, A, y) + extra
    return w
    """,
    name="fit-in-float32-from-ones",
)
wrong(
    """
    w = np.zeros(A.shape[1])
    for _ in range(200):
        extra = penalty * w
        extra[0] = 0
        w -= log_loss_gradient(w, A, y) + extra
    return w
    """,
    name="fit-without-the-two",
    shows=PENALTY_HALVED,
)
wrong(
    """
    w = np.zeros(A.shape[1])
    for _ in range(200):
        extra = 2 * penalty * w
        pass
        w -= log_loss_gradient(w, A, y) + extra
    return w
    """,
    name="fit-penalizes-the-bias",
    shows=BIAS_PENALIZED,
)
wrong(
    """
    w = np.zeros(A.shape[1])
    for _ in range(200):
        extra = 2 * penalty * w / len(y)
        extra[0] = 0
        w -= log_loss_gradient(w, A, y) + extra
    return w
    """,
    name="fit-averages-the-penalty",
    shows=PENALTY_OVER_ROWS,
)
wrong(
    """
    w = np.zeros(A.shape[1])
    for _ in range(200):
        extra = 2 * penalty * w
        extra[0] = 0
        w -= log_loss_gradient(w, A, y)
    return w
    """,
    name="fit-without-penalty",
    shows=PENALTY_IGNORED,
)
wrong(
    """
    w = np.zeros(A.shape[1])
    for _ in range(15):
        extra = 2 * penalty * w
        extra[0] = 0
        w -= log_loss_gradient(w, A, y) + extra
    return w
    """,
    name="fit-stopped-too-soon",
    shows=NOT_THE_LOWEST,
)
wrong(
    """
    w = np.zeros(A.shape[1])
    for _ in range(200):
        extra = penalty * w**2
        extra[0] = 0
        w -= log_loss_gradient(w, A, y) + extra
    return w
    """,
    name="fit-adds-the-cost-to-the-slopes",
)
wrong(
    """
    w = np.zeros(A.shape[1])
    for _ in range(200):
        extra = 2 * penalty * w
        extra[0] = 0
        w -= 0.01 * (log_loss_gradient(w, A, y) + extra)
    return w
    """,
    name="fit-with-tiny-steps",
)
wrong(
    """
    w = np.zeros(3)
    for _ in range(200):
        extra = 2 * penalty * w
        extra[0] = 0
        w -= log_loss_gradient(w, A, y) + extra
    return w
    """,
    name="fit-of-three-weights",
    shows=[SLOW_OR_TWO_FEATURES, "raised-error"],
)
wrong(
    """
    w = np.zeros(A.shape[1])
    for _ in range(200):
        extra = 2 * penalty * w
        extra[0] = w[0] = 0
        w -= log_loss_gradient(w, A, y) + extra
    return w
    """,
    name="fit-holds-the-bias-at-zero",
)
right(
    """
    from scipy.optimize import minimize
    def cost(w):
        return log_loss(w, A, y) + penalty * w[1:] @ w[1:]
    return minimize(cost, np.zeros(A.shape[1]), method="L-BFGS-B").x
    """,
    name="blind-fit-without-a-gradient",
)

equivalent_mutant("for _ in range 201 :", because="Any weights with a low enough cost are right.")

mutant("slopes[1:] += 2 * penalty * w[0:]", shows=SHAPES_CLASH)
mutant("slopes[0:] += 2 * penalty * w[1:]", shows=SHAPES_CLASH)
mutant("w = np.zeros A.shape[0]", shows=SHAPES_CLASH)
