from otter.test_files import test_case

OK_FORMAT = False

name = 'q10'
points = 3


from checks import Answer, Mistake, Failure
import numpy as np
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

INTEGERS_MISHANDLED = Mistake(
    "Fails on an array of integers",
    "It is correct for floats, but not for the same numbers as integers. An array of integers, or "
    "a copy of one, cannot store fractions. If you store nothing in one, look for a list or total "
    "made outside the function.",
).named("integers-mishandled")
SHAPE_ERRORS = (
    "ValueError: mismatch in its core dimension",
    "ValueError: not have enough dimensions",
    "ValueError: not aligned",
    "ValueError: could not be broadcast",
    "ValueError: must match exactly",
    "ValueError: same number of dimensions",
    "LinAlgError: dimension",
)
TIED_TO_THE_NOTEBOOK = Mistake(
    "Works only on data of the notebook's size",
    "It runs on data of the same size as the notebook's, but not on this example. Look inside it "
    "for a fixed size, or for a variable of the notebook in place of an argument.",
).named("tied-to-the-notebook")
TWO_FEATURES_ASSUMED = Mistake(
    "Correct with two features, but not here",
    "It is correct on an example with two features, but not on this one. Look for a size or a "
    "position that is correct only when d is 2, or for a list or total made outside the function.",
).named("two-features-assumed")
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


X_EIGHT = np.random.RandomState(0).normal(size=(8, 3))
Y_EIGHT = np.repeat([0, 1], 4)
TOTAL_COVARIANCE = Mistake(
    "Used the total covariance",
    "It matches the covariance of all rows around one mean, which includes the gap between the "
    "classes. Which mean should each row be centered on?",
).named("total-covariance")
RATIO_UPSIDE_DOWN = Mistake(
    "Divided in the wrong order",
    "It divides LDA's weights by the least-squares weights. Swap the numerator and the "
    "denominator.",
).named("ratio-upside-down")
COVARIANCES_AVERAGED = Mistake(
    "Gave the two classes equal weight",
    "It matches a simple average of the two classes' covariances. When the classes differ in "
    "size, every row should still count equally.",
).named("covariances-averaged")
SCATTER_NOT_DIVIDED = Mistake(
    "Did not divide the scatter",
    "The ratios are too large by a factor equal to the number of rows. The pooled covariance is "
    "an average, not a sum.",
).named("scatter-not-divided")
COVARIANCE_IGNORED = Mistake(
    "Ignored the covariance",
    "It divides by only the gap between the means. LDA also uses the covariance.",
).named("covariance-ignored")
STEPS_MISSHAPEN = Mistake(
    "One step has the wrong shape",
    "One of the steps has the wrong shape. It may be several lines before the line that caused the "
    "error. Print the `.shape` of each step. Each class mean and `v` should have d numbers, and "
    "the pooled covariance should be d by d. The least-squares weights have one more number, the "
    "bias.",
).named("steps-misshapen")
BIAS_KEPT = Mistake(
    "Left out the last weight instead of the bias",
    "It uses the bias and leaves out the last weight. The bias is the first weight.",
).named("bias-kept")
COVARIANCE_NOT_INVERTED = Mistake(
    "Did not invert the covariance",
    "It multiplies the gap between the means by the covariance, not by its inverse. Solve the "
    "equations for `v`.",
).named("covariance-not-inverted")
OTHER_SCALE = Mistake(
    "The ratios have the wrong size",
    "The ratios are equal to each other, as they should be, but they have the wrong size. Check "
    "that the deviations are from each class's own mean, that you divide by the number of rows of "
    "`X`, and that you rescale no weights.",
).named("other-scale")


def check_ratios(result, ratio, rows, features):
    """Any of the three divisors. The fit may be a search, which stops a little short."""
    ratios = result.array(features)
    tolerance = None if np.array_equal(ratios, ratios.round(5)) else 0.02
    is_level = np.allclose(ratios, abs(ratios[0])) and not np.isclose(ratios[0], ratio, rtol=0.02)
    result.equals(
        [ratio] * features,
        also=[[ratio * rows / (rows - lost)] * features for lost in (1, 2)],
        mistakes={OTHER_SCALE: ratios} if is_level else {},
        rtol=tolerance,
    )


def test_examples(weight_ratios):
    X = np.array([[3, -2], [-2, 4], [2, 3], [-1, -3], [5, 2], [2, -1], [-1, 4]], dtype=float)
    y = np.array([1, 0, 1, 0, 1, 0, 1])
    raises = dict.fromkeys(SHAPE_ERRORS, STEPS_MISSHAPEN)
    ratio = 0.25282253
    with example_of(weight_ratios, X, y, usual=(X_EIGHT, Y_EIGHT), raises=raises) as result:
        result.avoids(
            {
                TOTAL_COVARIANCE: [0.57142857, 0.57142857],
                COVARIANCES_AVERAGED: [0.34643556, 0.37057764],
            }
        )
        result.avoids(
            {
                TOTAL_COVARIANCE: [0.48979592, 0.48979592],
                RATIO_UPSIDE_DOWN: [1 / ratio] * 2,
                COVARIANCES_AVERAGED: [0.24704717, 0.25914603],
                SCATTER_NOT_DIVIDED: [7 * ratio] * 2,
                COVARIANCE_IGNORED: [0.1026974, 0.092172687],
                COVARIANCE_NOT_INVERTED: [0.044734698, 0.029295968],
                BIAS_KEPT: [-0.30651748, 0.41582956],
            }
        )
        check_ratios(result, ratio, 7, 2)
    with failing_as(INTEGERS_MISHANDLED):
        check_ratios(weight_ratios.example(X.astype(int), y), ratio, 7, 2)
    with failing_as(TWO_FEATURES_ASSUMED):
        result = weight_ratios.example(np.column_stack([X, [2, 3, -3, -2, 4, -1, -2]]), y)
        check_ratios(result, 0.22561641, 7, 3)


@test_case(points=0, hidden=False)
def run_test_examples(weight_ratios):
    test_examples(Answer(weight_ratios=weight_ratios))
