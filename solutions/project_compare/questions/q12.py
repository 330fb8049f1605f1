"""Choose features by correlation."""

import numpy as np
import reference
from checks import Mistake, equivalent_mutant, hidden, public, right, wrong

SIGN_KEPT = Mistake(
    "Missed a negative correlation",
    "It skipped a strong negative correlation. That is as useful as a positive one.",
)
WEAKEST_FEATURES = Mistake(
    "Chose the weakest features",
    "These are the weakest columns. `np.argsort` puts the smallest values first.",
)
STRONGEST_LAST = Mistake(
    "Put the strongest feature last",
    "These are the correct columns in the wrong order. Put the strongest first.",
)
COVARIANCE_FOR_CORRELATION = Mistake(
    "Used covariance instead of correlation",
    "It favors a column just because its values are large. A correlation does not depend on the "
    "units.",
)
CORRELATIONS_FOR_POSITIONS = Mistake(
    "Returned correlations instead of positions",
    "It holds the correlations. Return the positions of their columns.",
)


@public
def test_example(top_features):
    X = np.array([[0.0, 1, 5, 1], [200, 2, 5, 2], [100, 3, 1, 2], [300, 4, 1, 1]])
    top_features.example(X, np.array([0, 0, 1, 1]), 2).equals(
        [2, 1],
        mistakes={
            SIGN_KEPT: [1, 0],
            WEAKEST_FEATURES: [3, 0],
            STRONGEST_LAST: [1, 2],
            COVARIANCE_FOR_CORRELATION: [0, 2],
            CORRELATIONS_FOR_POSITIONS: [1, 0.8**0.5],
        },
    )


@hidden
def test_unseen_columns(top_features):
    for count in (3, 7):
        X, y = reference.feature_problem(count)
        result = top_features(X, y, count)
        result.equals(reference.top_features(X, y, count))


right(
    """
    strengths = [abs(np.corrcoef(X[:, j], y)[0, 1]) for j in range(X.shape[1])]
    ranked = Table().with_columns("Position", np.arange(X.shape[1]), "Strength", strengths)
    return ranked.sort("Strength", descending=True).column("Position")[:count]
    """,
    name="correlations-in-a-loop",
)
right(
    "return list(np.argsort(np.corrcoef(X.T, y)[-1, :-1] ** 2)[::-1][:count])",
    name="correlation-matrix",
)
wrong(
    """
    r = (y - y.mean()) @ (X - X.mean(axis=0)) / (len(y) * X.std(axis=0) * y.std())
    return np.argsort(-r)[:count]
    """,
    name="features-by-signed-correlation",
    shows=SIGN_KEPT,
)
wrong(
    """
    r = (y - y.mean()) @ (X - X.mean(axis=0)) / (len(y) * X.std(axis=0) * y.std())
    return np.argsort(np.abs(r))[:count]
    """,
    name="features-weakest-first",
    shows=WEAKEST_FEATURES,
)
wrong(
    """
    r = (y - y.mean()) @ (X - X.mean(axis=0)) / (len(y) * X.std(axis=0) * y.std())
    return np.argsort(np.abs(r))[-count:]
    """,
    name="features-from-the-end",
    shows=STRONGEST_LAST,
)
wrong(
    """
    r = (y - y.mean()) @ (X - X.mean(axis=0)) / len(y)
    return np.argsort(-np.abs(r))[:count]
    """,
    name="features-by-covariance",
    shows=COVARIANCE_FOR_CORRELATION,
)
equivalent_mutant(
    "r = y + y.mean @ X - X.mean axis=0 / len y * X.std axis=0 * y.std",
    because="Each centred column sums to zero, so a constant added to y changes no product.",
)
equivalent_mutant(
    "r = y - y.mean @ X + X.mean axis=0 / len y * X.std axis=0 * y.std",
    because="Centred y sums to zero, so a constant added to a column changes no product.",
)
