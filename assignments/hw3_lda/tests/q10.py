from otter.test_files import test_case

OK_FORMAT = False

name = 'q10'
points = 3


from checks import Answer, Mistake, same_direction
import numpy as np

TOTAL_COVARIANCE = Mistake(
    "Used the total covariance",
    "The rows were measured from the mean of all the data, so it includes the gap between the "
    "classes. Which mean should each row be measured from?",
).named("total-covariance")
ROWS_AS_FEATURES = Mistake(
    "Treated the rows as features",
    "It has a row and a column for each individual, not for each feature. Check which factor you "
    "transpose. Note that `np.cov` expects the features in rows.",
).named("rows-as-features")
CLASSES_WEIGHTED_EQUALLY = Mistake(
    "Gave the two classes equal weight",
    "It gives the two classes' covariances equal weight, although one class has more rows. Every "
    "row should count equally.",
).named("classes-weighted-equally")
DIVISORS_MIXED = Mistake(
    "Mixed two different divisors",
    "It weights each class's `np.cov` by the size of the class, but `np.cov` divides by that size "
    "minus 1. Add up the scatter first, and divide once.",
).named("divisors-mixed")
NOT_CENTRED = Mistake(
    "Did not subtract the means",
    "It is computed from the values themselves. Subtract the correct mean from each row first.",
).named("not-centred")
VARIANCES_ONLY = Mistake(
    "Computed only the variances",
    "The entries off the diagonal are 0, so it misses how the features vary together.",
).named("variances-only")
SCATTER_NOT_DIVIDED = Mistake(
    "Did not divide the scatter", "It is the scatter, a sum over the rows. One step remains."
).named("scatter-not-divided")
WRONG_DIVISOR = Mistake(
    "Divided by n - 1",
    "It was divided by n - 1, as `np.cov` does for a single group. See which divisors the "
    "question allows.",
).named("wrong-divisor")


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


@test_case(points=0, hidden=False)
def run_test_example(pooled_covariance):
    test_example(Answer(pooled_covariance=pooled_covariance))
