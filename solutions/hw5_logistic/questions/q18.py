"""Holdout probabilities."""

import reference
from checks import Mistake, hidden, public, right, wrong

NOT_PROBABILITIES = Mistake(
    "Gave values outside 0 to 1",
    "It has values below 0 or above 1, as scores do. Turn each score into a probability.",
)
CLASSES_FOR_PROBABILITIES = Mistake(
    "Gave classes instead of probabilities",
    "It holds at most two different values. Keep the probabilities.",
)
HIGHER_FOR_BENIGN = Mistake(
    "The benign tumors have the higher probabilities",
    "On average, the benign tumors have the higher values. Give the probability of class 1.",
)
FITTED_TO_THE_HOLDOUT = Mistake(
    "Fitted to the holdout rows",
    "It matches weights that were fitted to the holdout rows. Fit only to the training rows.",
)
HOLDOUT_IN_OWN_UNITS = Mistake(
    "Used the holdout rows' own means and SDs",
    "It matches holdout rows in their own standard units. The weights were fitted in the units of "
    "the training rows, which `holdout_A` already has.",
)


@public
def test_form(holdout_p, holdout_y):
    p, y = holdout_p.array(369), holdout_y.labels(369)
    holdout_p.require(p.min() >= 0 and p.max() <= 1, NOT_PROBABILITIES)
    holdout_p.require(len(set(p)) > 2, CLASSES_FOR_PROBABILITIES)
    holdout_p.require(p @ (y - y.mean()) >= 0, HIGHER_FOR_BENIGN)


@hidden
def test_probabilities(holdout_p, fit_logistic):
    """Near those of the best weights, or else those of their own fit, if it is right."""

    def from_their_fit():
        reference.check_fit(fit_logistic)
        w = fit_logistic(*reference.split()["train"], reference.FINAL_PENALTY).array(31)
        return reference.sigmoid(reference.split()["holdout"][0] @ w)

    holdout_p.equals(
        reference.holdout_p(),
        also=[from_their_fit],
        mistakes={
            FITTED_TO_THE_HOLDOUT: lambda: reference.holdout_p("holdout"),
            HOLDOUT_IN_OWN_UNITS: reference.holdout_p_in_own_units,
        },
        atol=0.01,
    )


right(
    """
    w = fit_logistic(train_A, train_y, penalty=0.01)
    holdout_p = [1 / (1 + np.exp(-np.dot(w, a))) for a in holdout_A]
    """,
    name="probabilities-in-a-loop",
)
wrong(
    """
    final_weights = fit_logistic(holdout_A, holdout_y, 0.01)
    holdout_p = sigmoid(holdout_A @ final_weights)
    """,
    name="fitted-to-the-holdout",
    shows=FITTED_TO_THE_HOLDOUT,
)
wrong(
    """
    final_weights = fit_logistic(train_A, train_y, 0.1)
    holdout_p = sigmoid(holdout_A @ final_weights)
    """,
    name="fitted-with-another-penalty",
)
wrong(
    """
    final_weights = fit_logistic(train_A, train_y, 0.01)
    holdout_p = holdout_A @ final_weights
    """,
    name="scores-for-probabilities",
    shows=NOT_PROBABILITIES,
)
wrong(
    """
    final_weights = fit_logistic(train_A, train_y, 0.01)
    holdout_p = holdout_A @ final_weights > 0
    """,
    name="classes-for-probabilities",
    shows=CLASSES_FOR_PROBABILITIES,
)
wrong(
    """
    final_weights = fit_logistic(train_A, train_y, 0.01)
    holdout_p = sigmoid(-holdout_A @ final_weights)
    """,
    name="probabilities-of-benign",
    shows=HIGHER_FOR_BENIGN,
)
wrong(
    """
    final_weights = fit_logistic(train_A, train_y, 0.01)
    holdout_p = sigmoid(train_A @ final_weights)
    """,
    name="training-probabilities",
    shows="wrong-shape",
)
wrong(
    """
    final_weights = fit_logistic(train_A, train_y, 0.01)
    holdout_p = sigmoid(prepared(holdout, holdout) @ final_weights)
    """,
    name="blind-holdout-in-its-own-units",
    shows=HOLDOUT_IN_OWN_UNITS,
)
