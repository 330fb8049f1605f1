from otter.test_files import test_case

OK_FORMAT = False

name = 'q10'
points = 3


from checks import Answer, Mistake, same_direction, Failure
import numpy as np
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

TWO_FEATURES_ASSUMED = Mistake(
    "Correct with two features, but not here",
    "It is correct on an example with two features, but not on this one. Look for a size or a "
    "position that is correct only when d is 2, or for a list or total made outside the function.",
).named("two-features-assumed")
TIED_TO_THE_NOTEBOOK = Mistake(
    "Works only on data of the notebook's size",
    "It runs on data of the same size as the notebook's, but not on this example. Look inside it "
    "for a fixed size, or for a variable of the notebook in place of an argument.",
).named("tied-to-the-notebook")
ARGUMENTS_IGNORED = Mistake(
    "Gave the same result for different data",
    "It gives the same result for completely different data. Check that the function uses its "
    "arguments, not the notebook's variables.",
).named("arguments-ignored")


@contextmanager
def example_of(function: Answer, *arguments: Any, usual: tuple, **options: Any) -> Iterator[Answer]:
    """`function.example`. To explain a failure, it tries `usual`: data of the notebook's size."""
    try:
        result = function.example(*arguments, unchanged=True, **options)
    except Failure as failure:
        if failure.rung == "ran" and result_of(function, usual):
            errors = ("IndexError", "ValueError")
            function.example(*arguments, raises=dict.fromkeys(errors, TIED_TO_THE_NOTEBOOK))
        raise
    try:
        yield result
    except Failure as failure:
        is_unexplained = failure.mistake in ("", "wrong-shape")
        if is_unexplained and result_of(function, usual) == repr(result.value):
            result.fail(ARGUMENTS_IGNORED)
        raise


def result_of(function: Answer, arguments: tuple) -> str:
    """The result as text, which is empty if there is none."""
    try:
        return repr(function(*arguments).value)
    except Failure:
        return ""


def with_hint(failure: Failure, mistake: Mistake) -> Failure:
    """The same failure, as a case of `mistake`. A blank answer gets no hint."""
    if failure.rung == "attempted":
        return failure
    message, plain = (f"{text}\n{mistake.hint}" for text in (failure, failure.plain))
    return Failure(failure.rung, message, mistake, plain)


@contextmanager
def failing_as(mistake: Mistake) -> Iterator[None]:
    try:
        yield
    except Failure as failure:
        raise with_hint(failure, mistake) from None


TOTAL_COVARIANCE = Mistake(
    "Used the total covariance",
    "The rows were measured from the mean of all the data, so it includes the gap between the "
    "classes. Which mean should each row be measured from?",
).named("total-covariance")
X_30 = np.random.RandomState(0).normal(size=(30, 2))
Y_30 = np.repeat([0, 1], 15)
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
OTHER_DIVISOR = Mistake(
    "Used the wrong divisor",
    "Its entries are in the correct proportions, but the scatter was divided by the wrong number. "
    "Count the rows of the argument `X`.",
).named("other-divisor")
SUBTRACTED_AFTER_DIVIDING = Mistake(
    "Subtracted 2 after dividing",
    "Every entry is too small by 2. To divide by n - 2, put it in parentheses.",
).named("subtracted-after-dividing")
ONE_CLASS_MEAN_FOR_ALL = Mistake(
    "Used one class's mean for every row",
    "The rows of both classes were measured from the mean of one class. Each row needs the mean of "
    "its own class.",
).named("one-class-mean-for-all")
MIDPOINT_FOR_MEANS = Mistake(
    "Measured from the midpoint",
    "The rows were measured from the midpoint of the two means. Each row needs the mean of its own "
    "class.",
).named("midpoint-for-means")
ROWS_TAKEN_IN_ORDER = Mistake(
    "Assumed that class 0 comes first",
    "The first rows were measured from mean 0, and the rest from mean 1. The classes may come in "
    "any order.",
).named("rows-taken-in-order")
ONE_SCATTER_DIVIDED = Mistake(
    "Divided only one class's scatter",
    "Only the scatter of class 1 was divided. Put the sum of the two in parentheses.",
).named("one-scatter-divided")
OTHER_CLASS_MEAN = Mistake(
    "Used the mean of the other class",
    "Each row was measured from the mean of the other class. It needs the mean of its own class.",
).named("other-class-mean")
ONE_CLASS_USED = Mistake(
    "Used the rows of only one class",
    "It describes the rows of only one class. The deviations of both classes should count.",
).named("one-class-used")
SIGNS_OF_DEVIATIONS_LOST = Mistake(
    "Lost the signs of the deviations",
    "It uses the absolute values of the deviations. Their signs show whether two features increase "
    "together.",
).named("signs-of-deviations-lost")
NOTEBOOK_MEANS = Mistake(
    "Used the means of `X_sim`",
    "The rows were measured from the class means of `X_sim`. Use the function's arguments.",
).named("notebook-means")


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


@test_case(points=0, hidden=False)
def run_test_examples(pooled_covariance):
    test_examples(Answer(pooled_covariance=pooled_covariance))
