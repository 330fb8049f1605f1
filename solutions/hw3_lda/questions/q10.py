"""Pooled covariance."""

import linear
import numpy as np
from checks import (
    Mistake,
    hidden,
    mutant,
    public,
    right,
    same_direction,
    wrong,
)
from common_mistakes import TWO_FEATURES_ASSUMED, example_of, failing_as
from mistakes import TOTAL_COVARIANCE, X_30, Y_30
from reference import unequal_groups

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
OTHER_DIVISOR = Mistake(
    "Used the wrong divisor",
    "Its entries are in the correct proportions, but the scatter was divided by the wrong number. "
    "Count the rows of the argument `X`.",
)
SUBTRACTED_AFTER_DIVIDING = Mistake(
    "Subtracted 2 after dividing",
    "Every entry is too small by 2. To divide by n - 2, put it in parentheses.",
)
ONE_CLASS_MEAN_FOR_ALL = Mistake(
    "Used one class's mean for every row",
    "The rows of both classes were measured from the mean of one class. Each row needs the mean of "
    "its own class.",
)
MIDPOINT_FOR_MEANS = Mistake(
    "Measured from the midpoint",
    "The rows were measured from the midpoint of the two means. Each row needs the mean of its own "
    "class.",
)
ROWS_TAKEN_IN_ORDER = Mistake(
    "Assumed that class 0 comes first",
    "The first rows were measured from mean 0, and the rest from mean 1. The classes may come in "
    "any order.",
)
ONE_SCATTER_DIVIDED = Mistake(
    "Divided only one class's scatter",
    "Only the scatter of class 1 was divided. Put the sum of the two in parentheses.",
)
OTHER_CLASS_MEAN = Mistake(
    "Used the mean of the other class",
    "Each row was measured from the mean of the other class. It needs the mean of its own class.",
)
ONE_CLASS_USED = Mistake(
    "Used the rows of only one class",
    "It describes the rows of only one class. The deviations of both classes should count.",
)
SIGNS_OF_DEVIATIONS_LOST = Mistake(
    "Lost the signs of the deviations",
    "It uses the absolute values of the deviations. Their signs show whether two features increase "
    "together.",
)
NOTEBOOK_MEANS = Mistake(
    "Used the means of `X_sim`",
    "The rows were measured from the class means of `X_sim`. Use the function's arguments.",
)


@public
def test_examples(pooled_covariance):
    X = np.array([[7, 4], [1, 8], [4, 1], [2, 4], [8, 3], [6, 9], [3, 6]], dtype=float)
    y = np.array([1, 0, 1, 0, 1, 0, 1])
    scatter = np.array([[31, 4], [4, 27]])
    with example_of(pooled_covariance, X, y, usual=(X_30, Y_30)) as result:
        result.require(result.array().shape != (7, 7), ROWS_AS_FEATURES)
        # These are wrong whatever they are divided by.
        for mistake, matrix in [
            (TOTAL_COVARIANCE, [[5.9591837, -1.5714286], [-1.5714286, 6.8571429]]),
            (CLASSES_WEIGHTED_EQUALLY, [[6.3333333, 1.25], [1.25, 5.6666667]]),
            (CLASSES_WEIGHTED_EQUALLY, [[4.4583333, 0.79166667], [0.79166667, 3.9583333]]),
            (DIVISORS_MIXED, [[6.2380952, 0.92857143], [0.92857143, 5.4761905]]),
            (NOT_CENTRED, [[25.571429, 20.571429], [20.571429, 31.857143]]),
            (VARIANCES_ONLY, scatter * np.eye(2)),
            (ONE_CLASS_MEAN_FOR_ALL, [[8, -4.4285714], [-4.4285714, 10.857143]]),
            (ONE_CLASS_MEAN_FOR_ALL, [[7.1071429, -3.1785714], [-3.1785714, 9.1071429]]),
            (MIDPOINT_FOR_MEANS, [[5.9910714, -1.6160714], [-1.6160714, 6.9196429]]),
            (ROWS_TAKEN_IN_ORDER, [[6.5714286, -3.7857143], [-3.7857143, 11.857143]]),
            (ONE_SCATTER_DIVIDED, [[16.428571, 6.5714286], [6.5714286, 15.857143]]),
            (OTHER_CLASS_MEAN, [[10.678571, -8.1785714], [-8.1785714, 16.107143]]),
            (ONE_CLASS_USED, [[2.4285714, -0.42857143], [-0.42857143, 1.8571429]]),
            (ONE_CLASS_USED, [[7, 3.5], [3.5, 7]]),
            (SIGNS_OF_DEVIATIONS_LOST, [[4.4285714, 3.2857143], [3.2857143, 3.8571429]]),
            (NOTEBOOK_MEANS, [[3047.64, 2751.9583], [2751.9583, 2544.4328]]),
        ]:
            result.avoids({mistake: matrix}, same=same_direction)
        result.avoids(
            {
                SCATTER_NOT_DIVIDED: scatter,
                SUBTRACTED_AFTER_DIVIDING: scatter / 7 - 2,
            }
        )
        matrix = result.array(2, 2)
        is_a_multiple = same_direction(matrix, scatter)
        result.equals(
            scatter / 7,
            also=[scatter / 6, scatter / 5],
            mistakes={OTHER_DIVISOR: matrix} if is_a_multiple else {},
        )
    scatter = np.array([[31, 4, 7], [4, 27, -8], [7, -8, 39]])
    with failing_as(TWO_FEATURES_ASSUMED):
        result = pooled_covariance.example(np.column_stack([X, [2, 6, 5, 3, 9, 3, 2]]), y)
        result.equals(scatter / 7, also=[scatter / 6, scatter / 5])


@hidden
def test_unequal_groups(pooled_covariance):
    for X, y in unequal_groups():
        n, pooled = len(X), linear.pooled_covariance(X, y)
        others = [pooled * n / (n - 1), pooled * n / (n - 2)]
        pooled_covariance(X, y, unchanged=True).equals(pooled, also=others)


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
right("return np.cov((X - class_means(X, y)[y]).T)", name="np-cov-of-deviations")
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
    shows=[ROWS_AS_FEATURES, "wrong-shape"],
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
wrong(
    """
    D = X - class_means(X, y)[y]
    return D.T @ D / 30
    """,
    name="pooled-divided-by-thirty",
    shows=OTHER_DIVISOR,
)
wrong(
    """
    D = X - class_means(X, y)[y]
    return D.T @ D / X.size
    """,
    name="pooled-divided-by-size",
    shows=OTHER_DIVISOR,
)
wrong(
    """
    D = X - class_means(X, y)[y]
    return D.T @ D / len(X) - 2
    """,
    name="pooled-parentheses-missing",
    shows=SUBTRACTED_AFTER_DIVIDING,
)
wrong(
    """
    D = X - class_means(X, y)[0]
    return D.T @ D / len(X)
    """,
    name="pooled-about-the-first-mean",
    shows=ONE_CLASS_MEAN_FOR_ALL,
)
wrong(
    """
    D = X - class_means(X, y)[1]
    return D.T @ D / len(X)
    """,
    name="pooled-about-the-second-mean",
    shows=ONE_CLASS_MEAN_FOR_ALL,
)
wrong(
    """
    D = X - class_means(X, y).mean(axis=0)
    return D.T @ D / len(X)
    """,
    name="pooled-about-the-midpoint",
    shows=MIDPOINT_FOR_MEANS,
)
wrong(
    """
    D = X - class_means(X, y)[np.sort(y)]
    return D.T @ D / len(X)
    """,
    name="pooled-assumes-class-0-first",
    shows=ROWS_TAKEN_IN_ORDER,
)
wrong(
    """
    a, b = (X[y == k] - class_means(X, y)[k] for k in (0, 1))
    return a.T @ a + b.T @ b / len(X)
    """,
    name="pooled-divides-one-scatter",
    shows=ONE_SCATTER_DIVIDED,
)
wrong(
    """
    D = X - class_means(X, y)[1 - y]
    return D.T @ D / len(X)
    """,
    name="pooled-about-the-other-mean",
    shows=OTHER_CLASS_MEAN,
)
wrong(
    """
    for k in (0, 1):
        D = X[y == k] - X[y == k].mean(axis=0)
        scatter = D.T @ D
    return scatter / len(X)
    """,
    name="pooled-scatter-overwritten",
    shows=ONE_CLASS_USED,
)
wrong("return np.cov(X[y == 0].T)", name="covariance-of-class-0", shows=ONE_CLASS_USED)
wrong(
    """
    means = class_means(X, y)
    X -= means[y]
    return X.T @ X / len(X)
    """,
    name="pooled-centers-the-callers-rows",
    shows="changed-argument",
)
wrong("return X.T @ X / len(X)", name="pooled-not-centered", shows=NOT_CENTRED)
wrong(
    """
    D = abs(X - class_means(X, y)[y])
    return D.T @ D / len(X)
    """,
    name="pooled-absolute-deviations",
    shows=SIGNS_OF_DEVIATIONS_LOST,
)
wrong(
    """
    D = X - class_means(X_sim, y_sim)[y]
    return D.T @ D / len(X)
    """,
    name="pooled-about-the-means-of-x-sim",
    shows=[NOTEBOOK_MEANS, "raised-error"],
)
wrong(
    """
    scatter = np.zeros((2, 2))
    for gap in X - class_means(X, y)[y]:
        scatter += np.outer(gap, gap)
    return scatter / len(X)
    """,
    name="pooled-starts-two-by-two",
    shows=[TWO_FEATURES_ASSUMED, "raised-error"],
)

mutant(
    "deviations = np.vstack [X[y == 0] - means[1], X[y == 1] - means[1]]",
    shows=ONE_CLASS_MEAN_FOR_ALL,
)
mutant(
    "deviations = np.vstack [X[y == 0] - means[0], X[y == 1] - means[0]]",
    shows=ONE_CLASS_MEAN_FOR_ALL,
)
