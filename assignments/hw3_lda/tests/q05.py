from otter.test_files import test_case

OK_FORMAT = False

name = 'q05'
points = 1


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


TIE_TO_CLASS_1 = Mistake(
    "Gave class 1 to a tie",
    "A point exactly on the boundary got class 1. Which class should a tie get?",
).named("tie-to-class-1")
X_30 = np.random.RandomState(0).normal(size=(30, 2))
NOT_ONE_SCORE_PER_ROW = Mistake(
    "Does not give one score for each row",
    "Each row of `X` needs exactly one score, its dot product with `w`, and one class. Check the "
    "operator and the order of the two arrays, or where your loop ends.",
).named("not-one-score-per-row")
THRESHOLD_IGNORED = Mistake(
    "Ignored the threshold",
    "These are the classes that you get by comparing the scores with 0. Where should you use `c`?",
).named("threshold-ignored")
COMPARISON_REVERSED = Mistake(
    "Reversed the comparison",
    "The scores below `c` got class 1. Check the direction of your comparison.",
).named("comparison-reversed")
THRESHOLD_ADDED = Mistake(
    "Added the threshold",
    "These are the classes that you get by comparing the scores with `-c`. Check the sign of `c`.",
).named("threshold-added")
SCORES_RESCALED = Mistake(
    "Divided the scores by the length of `w`",
    "These are the classes that you get by comparing the scalar projections with `c`. Use `w` as "
    "it is given.",
).named("scores-rescaled")
SIGN_OF_SCORE_LOST = Mistake(
    "Lost the sign of the score",
    "Rows with very negative scores got class 1. Compare the score itself, not its size.",
).named("sign-of-score-lost")
SCORES_ROUNDED = Mistake(
    "Missed a score just above the threshold",
    "A score that is only a little above `c` got class 0. Compare the exact score with `c` itself.",
).named("scores-rounded")
SCORES_FOR_CLASSES = Mistake(
    "Returned scores instead of classes",
    "It gives numbers that have not been compared with anything yet. Turn each one into a class.",
).named("scores-for-classes")
WHOLE_ARRAY_IN_IF = Mistake(
    "Gave `if` a whole array",
    "`if`, `and` and `or` need one `True` or `False`, not an array of them. Use the array of "
    "comparisons itself, or loop over the rows.",
).named("whole-array-in-if")


def test_examples(classify):
    X, w = (
        np.array(
            [[3, -2], [-5, 3], [5, 2], [4, -5], [3.75, 1], [-4, 5], [-1, -2], [-2, -2], [6, 5]]
        ),
        np.array([2.0, -3]),
    )
    raises = dict.fromkeys(SHAPE_ERRORS, NOT_ONE_SCORE_PER_ROW)
    raises["ValueError: truth value"] = WHOLE_ARRAY_IN_IF
    with example_of(classify, X, w, 4, usual=(X_30, w, 4), raises=raises) as result:
        result.require(result.array().size not in (1, 2, 18), NOT_ONE_SCORE_PER_ROW)
        scores = np.array([12, -19, 4, 23, 4.5, -23, 4, 2, -3])
        result.avoids({SCORES_FOR_CLASSES: scores})
        result.avoids({SCORES_FOR_CLASSES: scores - 4})
        result.labels(9)
        result.equals(
            [1, 0, 0, 1, 1, 0, 0, 0, 0],
            mistakes={
                TIE_TO_CLASS_1: [1, 0, 1, 1, 1, 0, 1, 0, 0],
                THRESHOLD_IGNORED: [1, 0, 1, 1, 1, 0, 1, 1, 0],
                COMPARISON_REVERSED: [0, 1, 0, 0, 0, 1, 0, 1, 1],
                THRESHOLD_ADDED: [1, 0, 1, 1, 1, 0, 1, 1, 1],
                SCORES_RESCALED: [0, 0, 0, 1, 0, 0, 0, 0, 0],
                SIGN_OF_SCORE_LOST: [1, 1, 0, 1, 1, 1, 0, 0, 0],
                SCORES_ROUNDED: [1, 0, 0, 1, 0, 0, 0, 0, 0],
            },
        )
    X = np.column_stack([X, [3, -4, 2, 5, -2, 4, -1, -5, 6]])
    with failing_as(TWO_FEATURES_ASSUMED):
        classify.example(X, np.append(w, 4), 4).equals([1, 0, 1, 1, 0, 0, 0, 0, 1])


@test_case(points=0, hidden=False)
def run_test_examples(classify):
    test_examples(Answer(classify=classify))
