from otter.test_files import test_case

OK_FORMAT = False

name = 'q14'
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


CLASSES_FOR_TARGETS = Mistake(
    "Used classes instead of targets",
    "It matches a calculation in which the controls (class 0) have a target of 0. Where should "
    "you use the targets?",
).named("classes-for-targets")
FACTOR_OF_TWO = Mistake(
    "A factor of 2 is missing or extra",
    "A factor of 2 is missing or extra. Compare each term with the formula in the text.",
).named("factor-of-two")
MEAN_FOR_SUM = Mistake(
    "Used a mean instead of a sum",
    "It matches an error that is averaged over the points. In this homework it is a sum.",
).named("mean-for-sum")


def check_weights(result: Answer, expected: list, mistakes: dict) -> None:
    """A search such as `minimize` may stop a little short, but rounding is a mistake."""
    result.avoids(mistakes)
    weights = result.array(len(expected))
    is_rounded = np.array_equal(weights, weights.round(5))
    result.equals(expected, atol=None if is_rounded else 0.01)


BIAS_PENALISED = Mistake(
    "Penalized the bias",
    "The penalty was applied to the bias as well as the other weights. The bias should not be "
    "penalized.",
).named("bias-penalised")
PENALTY_SQUARED = Mistake(
    "Squared the penalty",
    "It matches a fit with the square of the penalty. Use the penalty as it is given.",
).named("penalty-squared")
PENALTY_IGNORED = Mistake(
    "Ignored the penalty",
    "These are the plain least-squares weights. The penalty has had no effect.",
).named("penalty-ignored")
IDENTITY_WRONG_SIZE = Mistake(
    "The shapes do not match",
    "Two arrays have shapes that do not match. Print their `.shape`. Each matrix in the equations, "
    "including P, needs a row and a column for each weight, and the bias is a weight.",
).named("identity-wrong-size")
PENALTY_ON_EVERY_ENTRY = Mistake(
    "Added the penalty outside the diagonal",
    "The penalty was also added to entries outside the diagonal. It belongs on part of the "
    "diagonal only.",
).named("penalty-on-every-entry")
OTHER_WEIGHT_SPARED = Mistake(
    "Left the wrong weight unpenalized",
    "The bias is penalized, and one feature's weight is not. The bias is at position 0.",
).named("other-weight-spared")
PENALTY_SUBTRACTED = Mistake(
    "Subtracted the penalty", "The penalty was subtracted, which rewards large weights. Add it."
).named("penalty-subtracted")
PENALTY_NOT_USED = Mistake(
    "Used a penalty of 1",
    "These are the weights for a penalty of 1. Multiply P by the argument `penalty`.",
).named("penalty-not-used")
PENALTY_CUT = Mistake(
    "Lost the fraction of the penalty",
    "The penalty was cut to a whole number. An array of integers cannot store fractions.",
).named("penalty-cut")
FEATURES_CHANGED = Mistake(
    "Standardized the features",
    "These are the weights for features in standard units. Use `X` as it is given.",
).named("features-changed")


def test_examples(fit_ridge):
    X = np.array([[3, -2], [-2, 4], [2, 3], [-1, -3], [5, 2], [2, -1], [-1, 4]], dtype=float)
    y = np.array([1, 0, 1, 0, 1, 0, 1])
    usual = np.random.RandomState(0).normal(size=(60, 2)), np.arange(60) % 2, 1
    raises = dict.fromkeys(SHAPE_ERRORS, IDENTITY_WRONG_SIZE)
    expected = [-0.19830244, 0.19349491, 0.12002255]
    with example_of(fit_ridge, X, y, 12.5, usual=usual, raises=raises) as result:
        result.avoids(
            {
                PENALTY_ON_EVERY_ENTRY: [1.0224245, -0.15138666, -0.15659203],
                OTHER_WEIGHT_SPARED: [-0.079629831, 0.22387224, 0.10882911],
                FACTOR_OF_TWO: [-0.25050928, 0.22380937, 0.13758428],
            }
        )
        mistakes = {
            BIAS_PENALISED: [-0.058499513, 0.17477801, 0.10607377],
            OTHER_WEIGHT_SPARED: [-0.067619643, 0.17637377, 0.12965612],
            PENALTY_ON_EVERY_ENTRY: [-0.39113004, 0.26710098, 0.16161363],
            MEAN_FOR_SUM: [0.011107651, 0.073497353, 0.047752517],
            PENALTY_SQUARED: [0.058515191, 0.04681867, 0.030834901],
            PENALTY_IGNORED: [-0.3216469, 0.26530161, 0.1613022],
            PENALTY_NOT_USED: [-0.30857947, 0.25766526, 0.15696203],
            PENALTY_SUBTRACTED: [-0.58561172, 0.42063758, 0.24774021],
            PENALTY_CUT: [-0.20196246, 0.19561597, 0.1212585],
            FACTOR_OF_TWO: [-0.12678719, 0.15219189, 0.095710741],
            CLASSES_FOR_TARGETS: [0.40084878, 0.096747455, 0.060011273],
            FEATURES_CHANGED: [0.14285714, 0.20194188, 0.12740648],
        }
        check_weights(result, expected, mistakes)
    with failing_as(INTEGERS_MISHANDLED):
        result = fit_ridge.example(X.astype(int), y, 12.5)
        result.avoids({PENALTY_CUT: mistakes[PENALTY_CUT]})
        check_weights(result, expected, {})
    with failing_as(TWO_FEATURES_ASSUMED):
        result = fit_ridge.example(np.column_stack([X, [2, 3, -3, -2, 4, -1, -2]]), y, 12.5)
        check_weights(result, [-0.21439388, 0.20850639, 0.12586533, -0.048351267], {})


@test_case(points=0, hidden=False)
def run_test_examples(fit_ridge):
    test_examples(Answer(fit_ridge=fit_ridge))
