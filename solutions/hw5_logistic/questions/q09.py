"""LDA's probabilities."""

import numpy as np
import reference
from checks import Mistake, hidden, mutant, public, right, wrong
from common_mistakes import SHAPE_ERRORS
from mistakes import CLOSE, SHAPES_CLASH, check_one_feature

PRIOR_IGNORED = Mistake(
    "Ignored the prior", "It is the posterior for a prior of 0.5, but this example has another."
)
PRIOR_OF_CLASS_0 = Mistake(
    "Used the prior of the other class",
    "It treats `prior` as the probability of class 0. A larger prior should raise the posterior.",
)
PRIOR_NOT_AS_ODDS = Mistake(
    "Used the log of the prior",
    "It adds the log of the prior itself. Bayes' rule has the prior's odds.",
)
ODDS_NOT_LOGGED = Mistake(
    "Did not take the log of the prior odds",
    "It adds the prior odds to a logarithm. Take the log of every factor in Bayes' rule.",
)
LOGS_MULTIPLIED = Mistake(
    "Multiplied the logs", "It multiplies two logarithms. What is the log of a product?"
)
THRESHOLD_ADDED = Mistake("Added the threshold", "It adds `c`. Compare with the formula for LDA.")
LOG_ODDS_RETURNED = Mistake(
    "Returned the log odds", "These are the log odds. Turn each one into a probability."
)


@public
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


@hidden
def test_unseen_points(lda_posterior):
    for (w, rows, _), prior in zip(reference.unseen_problems(), (0.37, 0.9), strict=True):
        problem = (rows[:, 1:], w[1:], float(w[0]), prior)
        lda_posterior(*problem, unchanged=True).equals(reference.lda_posterior(*problem), **CLOSE)


right(
    "return sigmoid(np.dot(X, v) - c + np.log(prior) - np.log(1 - prior))",
    name="posterior-with-two-logs",
)
right(
    """
    odds = np.exp(X @ v - c) * prior / (1 - prior)
    return odds / (1 + odds)
    """,
    name="posterior-from-the-odds",
)
wrong("return sigmoid(X @ v - c)", name="posterior-without-prior", shows=PRIOR_IGNORED)
wrong(
    "return sigmoid(X @ v - c + np.log((1 - prior) / prior))",
    name="posterior-odds-upside-down",
    shows=PRIOR_OF_CLASS_0,
)
wrong(
    "return sigmoid(X @ v - c + np.log(prior))", name="posterior-log-prior", shows=PRIOR_NOT_AS_ODDS
)
wrong(
    "return sigmoid(X @ v - c + prior / (1 - prior))",
    name="posterior-plain-odds",
    shows=ODDS_NOT_LOGGED,
)
wrong(
    "return sigmoid((X @ v - c) * np.log(prior / (1 - prior)))",
    name="posterior-product-of-logs",
    shows=LOGS_MULTIPLIED,
)
wrong(
    "return sigmoid(X @ v + c + np.log(prior / (1 - prior)))",
    name="posterior-threshold-as-bias",
    shows=THRESHOLD_ADDED,
)
wrong(
    "return X @ v - c + np.log(prior / (1 - prior))",
    name="posterior-left-as-log-odds",
    shows=LOG_ODDS_RETURNED,
)
wrong(
    "return sigmoid(v @ X - c + np.log(prior / (1 - prior)))",
    name="posterior-product-reversed",
    shows=[SHAPES_CLASH, "raised-error"],
)
wrong("return sigmoid(X @ v - c) * prior", name="posterior-times-prior")

mutant("log_odds = X @ v + c + np.log prior / 1 - prior", shows=THRESHOLD_ADDED)
mutant("log_odds = X @ v - c - np.log prior / 1 - prior", shows=PRIOR_OF_CLASS_0)
