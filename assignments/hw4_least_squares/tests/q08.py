from otter.test_files import test_case

OK_FORMAT = False

name = 'q08'
points = 2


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


SHAPES_CLASH = Mistake(
    "The shapes do not match",
    "Two arrays have shapes that do not match. Print their `.shape`, use `@` for a matrix "
    "product, and check whether the argument already has its column of ones.",
).named("shapes-clash")
X_EIGHT = np.random.RandomState(0).normal(size=(8, 3))
TIE_COUNTED = Mistake(
    "Gave class 1 to a tie", "A score of exactly 0 got class 1. Which class should a tie get?"
).named("tie-counted")
BIAS_IGNORED = Mistake(
    "Ignored the bias",
    "It classifies as if the first weight were not there. The score includes the bias.",
).named("bias-ignored")
SIGNS_FOR_CLASSES = Mistake(
    "Returned signs instead of classes",
    "It gives the signs of the scores, -1, 0 and 1. The classes are 0 and 1.",
).named("signs-for-classes")
TARGETS_FOR_CLASSES = Mistake(
    "Returned targets instead of classes",
    "It gives -1 and +1, which are the targets for fitting. The classes are 0 and 1.",
).named("targets-for-classes")
SCORES_FOR_CLASSES = Mistake(
    "Returned scores instead of classes",
    "It gives the scores themselves. Turn each one into a class.",
).named("scores-for-classes")
CUT_AT_HALF = Mistake(
    "Missed a score just above 0",
    "A small positive score got class 0. Compare the exact score with the number that is halfway "
    "between the two targets.",
).named("cut-at-half")
COMPARISON_REVERSED = Mistake(
    "Reversed the comparison",
    "The negative scores got class 1. Check the direction of your comparison.",
).named("comparison-reversed")
CUT_AT_THE_MEAN = Mistake(
    "Compared with the mean score",
    "These are the classes that you get by comparing each score with the mean score. Compare it "
    "with 0.",
).named("cut-at-the-mean")
BIAS_TAKEN_LAST = Mistake(
    "Took the last weight as the bias",
    "It classifies as if the last weight were the bias. The bias comes first.",
).named("bias-taken-last")
BIAS_SUBTRACTED = Mistake(
    "Subtracted the bias",
    "It classifies as if the bias had the opposite sign. The bias is added to the score. It is not "
    "a threshold.",
).named("bias-subtracted")
WHOLE_ARRAY_IN_IF = Mistake(
    "Gave `if` a whole array",
    "`if`, `and` and `or` need one `True` or `False`, not an array of them. Use the array of "
    "comparisons itself, or loop over the scores.",
).named("whole-array-in-if")


def test_examples(predict):
    w, X = (
        np.array([-5.0, 2, -3]),
        np.array(
            [[5, -5], [-1, -2], [-2, -3], [2, -1], [5.625, 2], [-1, 3], [7, 3], [6, -5], [-2, -1]]
        ),
    )
    raises = dict.fromkeys(SHAPE_ERRORS, SHAPES_CLASH)
    raises["ValueError: truth value"] = WHOLE_ARRAY_IN_IF
    with example_of(predict, w, X, usual=(np.ones(4), X_EIGHT), raises=raises) as result:
        result.equals(
            [1, 0, 0, 1, 1, 0, 0, 1, 0],
            mistakes={
                TIE_COUNTED: [1, 0, 1, 1, 1, 0, 1, 1, 0],
                CUT_AT_HALF: [1, 0, 0, 1, 0, 0, 0, 1, 0],
                BIAS_IGNORED: [1, 1, 1, 1, 1, 0, 1, 1, 0],
                COMPARISON_REVERSED: [0, 1, 0, 0, 0, 1, 0, 0, 1],
                CUT_AT_THE_MEAN: [1, 0, 0, 0, 0, 0, 0, 1, 0],
                BIAS_TAKEN_LAST: [0, 0, 1, 0, 0, 1, 0, 0, 1],
                BIAS_SUBTRACTED: [1, 1, 1, 1, 1, 0, 1, 1, 1],
                SIGNS_FOR_CLASSES: [1, -1, 0, 1, 1, -1, 0, 1, -1],
                TARGETS_FOR_CLASSES: [1, -1, -1, 1, 1, -1, -1, 1, -1],
                SCORES_FOR_CLASSES: [20, -1, 0, 2, 0.25, -16, 0, 22, -6],
            },
        )
    X = np.column_stack([X, [3, -4, 2, 5, -2, 4, -1, -5, 6]])
    with failing_as(TWO_FEATURES_ASSUMED):
        predict.example(np.append(w, 4), X).equals([1, 0, 1, 1, 0, 0, 0, 1, 1])
    close_to_a_tie = predict.example(np.array([0.0, 1, 1]), np.array([[0.001, 0], [0, -0.001]]))
    close_to_a_tie.equals([1, 0], mistakes={CUT_AT_HALF: [0, 0]})


@test_case(points=0, hidden=False)
def run_test_examples(predict):
    test_examples(Answer(predict=predict))
