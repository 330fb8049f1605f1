"""Choose features by correlation."""

import numpy as np
import reference
from checks import Mistake, equivalent_mutant, hidden, public, right, wrong
from mistakes import check_examples, try_example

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
POSITIONS_SORTED = Mistake(
    "Sorted the positions",
    "These are the correct columns, in order of position. Put the strongest first.",
)
DIVIDED_BY_VARIANCE = Mistake(
    "Divided by the variance", "Each column was divided by its variance. Standard units use its SD."
)
MEANS_NOT_SUBTRACTED = Mistake(
    "Did not subtract the means",
    "The columns were multiplied by the classes without subtracting any mean. Put both into "
    "standard units.",
)
COUNT_IGNORED = Mistake(
    "Did not use `count`",
    "It has the same length for two different values of `count`. Keep `count` positions.",
)


@public
def test_examples(top_features):
    X = np.array(
        [
            [40, 27, 3, 20, 13, 12],
            [60, 23, 2, 45, 12, 14],
            [60, 21, 9, 15, 11, 6],
            [20, 24, 8, 5, 6, 6],
            [60, 25, 5, 40, 8, 2],
            [10, 24, 5, 35, 9, 18],
            [20, 22, 3, 30, 8, 2],
        ]
    )
    y = np.array([0, 1, 0, 0, 1, 0, 1])
    results = [try_example(top_features, X, y, count) for count in (3, 5)]
    few, many = (result.array(None) for result in results)
    results[len(few) == 3].require(len(few) != len(many), COUNT_IGNORED)
    strongest = [0.7273067, 0.5892557, 0.3887408]
    results[0].require(
        len(few) != 3 or not np.allclose(abs(few), strongest), CORRELATIONS_FOR_POSITIONS
    )
    check_examples(
        results,
        [[3, 2, 5], [3, 2, 5, 0, 1]],
        {
            SIGN_KEPT: [[3, 0, 4], [3, 0, 4, 1, 5]],
            WEAKEST_FEATURES: [[4, 1, 0], [4, 1, 0, 5, 2]],
            STRONGEST_LAST: [[5, 2, 3], [1, 0, 5, 2, 3]],
            POSITIONS_SORTED: [[2, 3, 5], [0, 1, 2, 3, 5]],
            COVARIANCE_FOR_CORRELATION: [[3, 0, 5], [3, 0, 5, 2, 1]],
            DIVIDED_BY_VARIANCE: [[2, 1, 5], [2, 1, 5, 3, 4]],
            MEANS_NOT_SUBTRACTED: [[1, 4, 3], [1, 4, 3, 0, 2]],
        },
    )


@hidden
def test_unseen_columns(top_features):
    for case in reference.feature_cases():
        top_features(*case, unchanged=True).equals(reference.top_features(*case))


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
    because="Each centered column sums to zero, so a constant added to y changes no product.",
)
equivalent_mutant(
    "r = y - y.mean @ X + X.mean axis=0 / len y * X.std axis=0 * y.std",
    because="Centered y sums to zero, so a constant added to a column changes no product.",
)

ANSWER = """
r = (y - y.mean()) @ (X - X.mean(axis=0)) / (len(y) * X.std(axis=0) * y.std())
return np.argsort(-np.abs(r))[:count]
"""
wrong(
    ANSWER.replace("np.argsort(-np.abs(r))[:count]", "np.sort(np.argsort(-np.abs(r))[:count])"),
    name="features-in-column-order",
    shows=POSITIONS_SORTED,
)
wrong(ANSWER.replace("X.std", "X.var"), name="features-by-slope", shows=DIVIDED_BY_VARIANCE)
wrong(
    ANSWER.replace("(y - y.mean()) @ (X - X.mean(axis=0))", "y @ X"),
    name="features-not-centered",
    shows=MEANS_NOT_SUBTRACTED,
)
wrong(
    ANSWER.replace(":count", ":10"),
    name="features-always-ten",
    shows=[COUNT_IGNORED, "wrong-shape"],
)
wrong(
    ANSWER.replace("np.argsort", "-np.sort"),
    name="features-as-correlations",
    shows=CORRELATIONS_FOR_POSITIONS,
)
wrong(
    ANSWER.replace("np.argsort(-np.abs(r))", "np.argsort(np.argsort(-np.abs(r)))"),
    name="features-by-rank",
)
wrong(
    ANSWER.replace("X.std(axis=0)", "X.std()"),
    name="features-by-one-sd",
    shows=COVARIANCE_FOR_CORRELATION,
)
