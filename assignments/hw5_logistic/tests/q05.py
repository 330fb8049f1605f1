from otter.test_files import test_case

OK_FORMAT = False

name = 'q05'
points = 3


from checks import Answer, Mistake, Failure
import numpy as np
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

SHAPE_ERRORS = (
    "ValueError: mismatch in its core dimension",
    "ValueError: not have enough dimensions",
    "ValueError: not aligned",
    "ValueError: could not be broadcast",
    "ValueError: must match exactly",
    "ValueError: same number of dimensions",
    "LinAlgError: dimension",
)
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


BIAS_NEVER_UPDATED = Mistake(
    "Did not update the bias",
    "It matches a run in which the bias stays at 0. An update uses the whole row, including its 1.",
).named("bias-never-updated")
CLASSES_FOR_TARGETS = Mistake(
    "Used classes instead of targets",
    "It matches a calculation in which class 0 has a target of 0. `y` holds 0 and 1, but a margin "
    "needs targets of -1 and +1.",
).named("classes-for-targets")
LATER_TIE_SKIPPED = Mistake(
    "Skipped a margin of exactly 0",
    "It matches a run in which a later margin of exactly 0 caused no update. Read the tie rule.",
).named("later-tie-skipped")
SHAPES_CLASH = Mistake(
    "The shapes do not match",
    "Two arrays have shapes that do not match. Print their `.shape`, use `@` for a matrix "
    "product, and check whether the argument already has its column of ones.",
).named("shapes-clash")
UPDATED_AT_EVERY_ROW = Mistake(
    "Updated at every row",
    "It matches an update at every row, with no row left alone. Find each margin with the current "
    "weights, and update only if it is 0 or less.",
).named("updated-at-every-row")
WHOLE_A = np.array([[1, 2], [1, -1], [1, 0], [1, 3]])
WHOLE_Y = np.array([1, 0, 1, 1])
INTEGERS_MISHANDLED = Mistake(
    "Fails on an array of integers",
    "It is correct for floats, but not for the same numbers as integers. An array of integers, or "
    "a copy of one, cannot store fractions. If you store nothing in one, look for a list or total "
    "made outside the function.",
).named("integers-mishandled")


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


CLOSE: dict[str, Any] = {"rtol": 1e-5, "atol": 2e-6}


def check_one_feature(function: Answer, arguments: tuple, expected: Any) -> None:
    """An example of integers. To explain a failure, it tries the same numbers as floats."""
    try:
        function.example(*arguments).equals(expected, **CLOSE)
    except Failure as failure:
        floats = [x * 1.0 if np.ndim(x) and x is not WHOLE_Y else x for x in arguments]
        with failing_as(TWO_FEATURES_ASSUMED):
            function.example(*floats).equals(expected, **CLOSE)
        raise with_hint(failure, INTEGERS_MISHANDLED) from None


def made_up(rows: int) -> tuple[np.ndarray, np.ndarray]:
    """A and y with two features, in one of the notebook's sizes. They are separable."""
    y = np.arange(rows) % 2
    return np.transpose([np.ones(rows), y - 0.5, np.cos(np.arange(rows))]), y


PASSES_IGNORED = Mistake(
    "The number of passes has no effect",
    "It gives the same weights for 1 pass and for 2, although the second pass should change them. "
    "Make `passes` passes, carry the weights from each to the next, and return after both loops.",
).named("passes-ignored")
RAN_UNTIL_NO_MISTAKES = Mistake(
    "Kept going until there were no mistakes",
    "Asked for 1 pass or for 2, it goes on until every point is right. Count every pass, and stop "
    "after `passes` of them. A loop that waits for no mistakes never ends on some data.",
).named("ran-until-no-mistakes")
EXTRA_PASS = Mistake("Made one pass too many", "These are the weights after one more pass.").named("extra-pass")
PASS_MISSING = Mistake("Made one pass too few", "These are the weights after one pass fewer.").named("pass-missing")
MARGINS_OUT_OF_DATE = Mistake(
    "Judged a whole pass with the same weights",
    "It matches finding all the margins at the start of a pass. Find each one when you visit its "
    "row, because an update changes the later margins.",
).named("margins-out-of-date")
NO_PROGRESS = Mistake(
    "The weights end at 0",
    "Every weight is 0 at the end. Check that a margin of exactly 0 causes an update, and that the "
    "update is stored in the weights that you return.",
).named("no-progress")


def test_examples(perceptron):
    # Separable data come first, so that a loop that waits for no mistakes cannot hang the check.
    rows, classes = (
        np.array([[1, 0, 0.5], [1, 1, 1], [1, 0.5, -3], [1, 1, 0], [1, 1, 1.5]]),
        np.array([1, 0, 1, 0, 0]),
    )
    raises = dict.fromkeys(SHAPE_ERRORS, SHAPES_CLASH)
    with example_of(perceptron, rows, classes, 2, usual=(*made_up(30), 2), raises=raises) as result:
        weights = result.array(3)
        result.require(weights.any(), NO_PROGRESS)
        result.avoids({CLASSES_FOR_TARGETS: [2, 0.5, -2.5], UPDATED_AT_EVERY_ROW: [-2, -5, -10]})
        if np.array_equal(weights, perceptron(rows, classes, 1).array(3)):
            result.avoids({RAN_UNTIL_NO_MISTAKES: [1, -2, -0.5], PASSES_IGNORED: rows[0]})
            result.avoids({PASSES_IGNORED: [0, -1, -0.5]})
        result.equals(
            [0, -2, -1],
            mistakes={
                EXTRA_PASS: [1, -2, -0.5],
                PASS_MISSING: [0, -1, -0.5],
                LATER_TIE_SKIPPED: [1, -1, 0],
                BIAS_NEVER_UPDATED: [0, -0.5, -3],
                MARGINS_OUT_OF_DATE: [0, -2.5, -4.5],
            },
        )
    check_one_feature(perceptron, (WHOLE_A, WHOLE_Y, 3), [1, 2])


@test_case(points=0, hidden=False)
def run_test_examples(perceptron):
    test_examples(Answer(perceptron=perceptron))
