from otter.test_files import test_case

OK_FORMAT = False

name = 'q01'
points = 1


from checks import Answer, Mistake, Failure
import numpy as np
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

ARGUMENTS_IGNORED = Mistake(
    "Gave the same result for different data",
    "It gives the same result for completely different data. Check that the function uses its "
    "arguments, not the notebook's variables.",
).named("arguments-ignored")
TIED_TO_THE_NOTEBOOK = Mistake(
    "Works only on data of the notebook's size",
    "It runs on data of the same size as the notebook's, but not on this example. Look inside it "
    "for a fixed size, or for a variable of the notebook in place of an argument.",
).named("tied-to-the-notebook")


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


Y_EIGHT = np.repeat([0, 1], 4)
TARGETS_SWAPPED = Mistake(
    "Swapped the targets", "The targets are swapped. Class 1 gets the positive one."
).named("targets-swapped")
ZERO_LEFT_AS_ZERO = Mistake(
    "Left class 0 as 0", "Class 0 is still 0 in the result. Which target should it get?"
).named("zero-left-as-zero")
CLASS_1_NOT_ONE = Mistake(
    "Gave class 1 a target of 0",
    "Class 0 has the correct target, but class 1 became 0. Which target should it get?",
).named("class-1-not-one")
ROWS_TAKEN_IN_ORDER = Mistake(
    "Assumed that class 0 comes first",
    "All the negative targets come first. Keep each target in the position of its class.",
).named("rows-taken-in-order")


def test_example(to_targets):
    with example_of(to_targets, np.array([0, 1, 1, 0, 1]), usual=(Y_EIGHT,)) as result:
        result.equals(
            [-1, 1, 1, -1, 1],
            mistakes={
                ZERO_LEFT_AS_ZERO: [0, 1, 1, 0, 1],
                TARGETS_SWAPPED: [1, -1, -1, 1, -1],
                CLASS_1_NOT_ONE: [-1, 0, 0, -1, 0],
                ROWS_TAKEN_IN_ORDER: [-1, -1, 1, 1, 1],
            },
        )
    to_targets.example(np.array([1, 1])).equals([1, 1])
    to_targets.leaves_unchanged(np.array([1.0, 0]))


@test_case(points=0, hidden=False)
def run_test_example(to_targets):
    test_example(Answer(to_targets=to_targets))
