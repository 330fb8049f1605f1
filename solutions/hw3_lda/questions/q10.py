"""Pooled covariance."""

import linear
import numpy as np
from checks import (
    Mistake,
    hidden,
    public,
    right,
    same_direction,
    wrong,
)
from mistakes import TOTAL_COVARIANCE
from reference import scatter_about, their_means, unequal_groups

ROWS_AS_FEATURES = Mistake(
    "Treated the rows as features",
    "It has a row and a column for each individual, not for each feature. Check which factor you "
    "transpose. Note that `np.cov` expects the features in rows.",
)
CLASSES_WEIGHTED_EQUALLY = Mistake(
    "Gave the two classes equal weight",
    "It gives the two classes' covariances equal weight, although one class has more rows. Every "
    "row should count equally.",
)
DIVISORS_MIXED = Mistake(
    "Mixed two different divisors",
    "It weights each class's `np.cov` by the size of the class, but `np.cov` divides by that size "
    "minus 1. Add up the scatter first, and divide once.",
)
NOT_CENTRED = Mistake(
    "Did not subtract the means",
    "It is computed from the values themselves. Subtract the correct mean from each row first.",
)
VARIANCES_ONLY = Mistake(
    "Computed only the variances",
    "The entries off the diagonal are 0, so it misses how the features vary together.",
)
SCATTER_NOT_DIVIDED = Mistake(
    "Did not divide the scatter", "It is the scatter, a sum over the rows. One step remains."
)
WRONG_DIVISOR = Mistake(
    "Divided by n - 1",
    "It was divided by n - 1, as `np.cov` does for a single group. See which divisors the "
    "question allows.",
)


@public
def test_example(pooled_covariance):
    X = np.array([[4.0, 1], [0, 0], [6, 0], [2, 2], [8, 2]])
    result = pooled_covariance.example(X, np.array([1, 0, 1, 0, 1]))
    result.require(result.array().shape != (5, 5), ROWS_AS_FEATURES)
    # These are wrong whatever they are divided by.
    for mistake, matrix in [
        (TOTAL_COVARIANCE, [[10, 1], [1, 1]]),
        (CLASSES_WEIGHTED_EQUALLY, [[11, 5], [5, 5]]),
        (CLASSES_WEIGHTED_EQUALLY, [[2, 1], [1, 1]]),
        (DIVISORS_MIXED, [[16, 7], [7, 7]]),
        (NOT_CENTRED, [[40, 8], [8, 3]]),
        (VARIANCES_ONLY, [[5, 0], [0, 2]]),
    ]:
        result.avoids({mistake: matrix}, same=same_direction)
    result.equals(
        [[2, 0.8], [0.8, 0.8]],
        also=[[[3.333333, 1.333333], [1.333333, 1.333333]]],
        mistakes={SCATTER_NOT_DIVIDED: [[10, 4], [4, 4]], WRONG_DIVISOR: [[2.5, 1], [1, 1]]},
    )


@hidden
def test_unequal_groups(pooled_covariance, class_means):
    for X, y in unequal_groups():
        n, pooled = len(X), linear.pooled_covariance(X, y)
        result = pooled_covariance(X, y)

        def about_their_means():
            scatter = scatter_about(X, y, their_means(class_means, X, y))
            by_n = result.array(*scatter.shape).trace() < scatter.trace() / (n - 1)
            return scatter / (n if by_n else n - 2)

        result.equals(
            pooled, also=[pooled * n / (n - 2)], follow={"class_means": about_their_means}
        )


right(
    """
    scatters = [(sum(y == k) - 1) * np.cov(X[y == k], rowvar=False) for k in (0, 1)]
    return sum(scatters) / (len(y) - 2)
    """,
    name="divisor-n-minus-two",
)
right(
    """
    means = class_means(X, y)
    return sum(np.outer(x - means[k], x - means[k]) for x, k in zip(X, y)) / len(X)
    """,
    name="pooled-by-outer-products",
)
right(
    """
    X = X.copy()
    X -= class_means(X, y)[y]
    return np.cov(X.T, bias=True)
    """,
    name="pooled-by-centring-in-place",
)
right(
    """
    means = class_means(X, y)
    deviations = []
    for i in range(len(X)):
        deviations.append(X[i] - means[y[i]])
    D = np.array(deviations)
    return D.T @ D / len(X)
    """,
    name="blind-deviations-by-loop",
)
wrong("return np.cov(X.T)", name="total-covariance-by-np-cov", shows=TOTAL_COVARIANCE)
wrong(
    """
    D = X - X.mean(axis=0)
    return D.T @ D / len(X)
    """,
    name="total-covariance-by-hand",
    shows=TOTAL_COVARIANCE,
)
wrong(
    "return (np.cov(X[y == 0].T) + np.cov(X[y == 1].T)) / 2",
    name="average-of-covariances",
    shows=CLASSES_WEIGHTED_EQUALLY,
)
wrong(
    "return sum(np.mean(y == k) * np.cov(X[y == k].T) for k in (0, 1))",
    name="np-cov-weighted-by-size",
    shows=DIVISORS_MIXED,
)
wrong(
    "return np.cov((X - class_means(X, y)[y]).T)", name="np-cov-of-deviations", shows=WRONG_DIVISOR
)
wrong(
    """
    D = X - class_means(X, y)[y]
    return D.T @ D
    """,
    name="scatter-for-covariance",
    shows=SCATTER_NOT_DIVIDED,
)
wrong(
    "return np.diag(np.var(X - class_means(X, y)[y], axis=0))",
    name="pooled-variances-only",
    shows=VARIANCES_ONLY,
)
wrong(
    """
    D = X - class_means(X, y)[y]
    return D @ D.T / len(X)
    """,
    name="transpose-on-the-wrong-factor",
    shows=ROWS_AS_FEATURES,
    also_loses=["q14", "q21"],
)
wrong(
    """
    means = class_means(X, y)
    D0 = X[y==0]-means[0]; D1 = X[y==1]-means[1]
    return (D0.T @ D0/len(D0) + D1.T @ D1/len(D1))/2
    """,
    name="blind-class-covariances-averaged",
    shows=CLASSES_WEIGHTED_EQUALLY,
)
