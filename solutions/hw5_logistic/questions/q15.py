"""The best weights."""

import numpy as np
import reference
from checks import Mistake, equivalent_mutant, hidden, mutant, public, right, wrong

LOSS_TOO_HIGH = Mistake(
    "The loss is not low enough",
    "Its log loss on `tumor_A` and `tumor_y` is not below 0.1315. Print that loss as you try other "
    "step sizes and more steps.",
)
PROPORTION_FOR_COUNT = Mistake(
    "Gave a proportion instead of a count", "It is a proportion. The question asks how many tumors."
)
COUNT_TOO_LOW = Mistake(
    "The count is too low",
    "It should be more than 500. Count the tumors of both classes whose prediction equals their "
    "class.",
)
SCORES_CUT_AT_HALF = Mistake(
    "Equals the count for scores above 0.5",
    "It equals the count that you get by comparing the scores with 0.5. Which score has a "
    "probability of 0.5?",
)


@public
def test_loss_and_count(best_weights, number_right, log_loss, tumor_A, tumor_y):
    loss = log_loss(best_weights.array(3), tumor_A.array(569, 3), tumor_y.labels(569))
    best_weights.require(loss.number() < 0.1315, LOSS_TOO_HIGH)
    number_right.require(not 0 < number_right.number() < 1, PROPORTION_FOR_COUNT)
    number_right.require(number_right.whole_number(0, 569) > 500, COUNT_TOO_LOW)


def is_low_enough(w):
    return reference.log_loss(w, *reference.top_two()) < reference.LOW_ENOUGH_LOSS


@hidden
def test_weights(best_weights):
    best_weights.require(is_low_enough(best_weights.array(3)), LOSS_TOO_HIGH)


@hidden
def test_count(number_right, best_weights):
    """Weights that are low enough may still differ on a tumor next to the boundary."""
    rows, y = reference.top_two()

    def count(cut):
        w = best_weights.array(3)
        best_weights.require(is_low_enough(w), LOSS_TOO_HIGH)
        return np.sum((rows @ w > cut) == y)

    number_right.equals(
        535, also=[lambda: count(0)], mistakes={SCORES_CUT_AT_HALF: lambda: count(0.5)}
    )


right(
    """
    best_weights = np.zeros(3)
    for _ in range(10):
        p = sigmoid(tumor_A @ best_weights)
        bend = tumor_A.T * (p * (1 - p)) @ tumor_A / 569
        best_weights -= np.linalg.solve(bend, log_loss_gradient(best_weights, tumor_A, tumor_y))
    number_right = sum((sigmoid(tumor_A @ best_weights) > 0.5) == tumor_y)
    """,
    name="best-by-newton",
)
right(
    """
    from scipy.optimize import minimize
    best_weights = minimize(log_loss, guess, (tumor_A, tumor_y), jac=log_loss_gradient).x
    number_right = np.sum((tumor_A @ best_weights > 0) == tumor_y)
    """,
    name="best-by-scipy",
)
right(
    """
    best_weights = descend(tumor_A, tumor_y, 2, 350)
    number_right = np.sum((sigmoid(tumor_A @ best_weights) > 0.5) == tumor_y)
    """,
    name="best-only-just",
)
right(
    """
    best_weights = descend(tumor_A, tumor_y, 25, 80).astype(np.float32)
    number_right = np.sum((sigmoid(tumor_A @ best_weights) > 0.5) == tumor_y)
    """,
    name="best-with-long-steps",
)
wrong(
    """
    best_weights = descend(tumor_A, tumor_y, 1, 200)
    number_right = np.sum((sigmoid(tumor_A @ best_weights) > 0.5) == tumor_y)
    """,
    name="best-stopped-too-soon",
    shows=LOSS_TOO_HIGH,
)
wrong(
    """
    best_weights = descend(tumor_A, tumor_y, 300, 30)
    number_right = np.sum((sigmoid(tumor_A @ best_weights) > 0.5) == tumor_y)
    """,
    name="best-overshoots",
    shows=LOSS_TOO_HIGH,
)
wrong(
    """
    best_weights = descend(tumor_A, tumor_y, 10, 100)
    number_right = np.mean((tumor_A @ best_weights > 0) == tumor_y)
    """,
    name="best-accuracy",
    shows=PROPORTION_FOR_COUNT,
)
wrong(
    """
    best_weights = descend(tumor_A, tumor_y, 10, 100)
    number_right = np.sum((tumor_A @ best_weights > 0) != tumor_y)
    """,
    name="best-counts-mistakes",
    shows=COUNT_TOO_LOW,
)
wrong(
    """
    best_weights = descend(tumor_A, tumor_y, 10, 100)
    number_right = np.sum(sigmoid(tumor_A @ best_weights) > 0.5)
    """,
    name="best-counts-malignant",
    shows=COUNT_TOO_LOW,
)
wrong(
    """
    best_weights = descend(tumor_A, tumor_y, 10, 100)
    number_right = np.sum((tumor_A @ best_weights > 0.5) == tumor_y)
    """,
    name="best-scores-above-half",
    shows=SCORES_CUT_AT_HALF,
)

equivalent_mutant(
    "best_weights = descend tumor_A, tumor_y, 10.0, 101",
    because="Any weights with a low enough loss are right.",
)
equivalent_mutant(
    "number_right = np.count_nonzero margins best_weights, tumor_A, tumor_y >= 0",
    because="No tumor is exactly on the boundary.",
)

mutant(
    "number_right = np.count_nonzero margins best_weights, tumor_A, tumor_y < 0",
    shows=COUNT_TOO_LOW,
)
