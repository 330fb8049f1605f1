from otter.test_files import test_case

OK_FORMAT = False

name = 'q12'
points = 2


from checks import Answer, Mistake, Failure
import numpy as np
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from datascience import Table

INTEGERS_MISHANDLED = Mistake(
    "Fails on an array of integers",
    "It is correct for floats, but not for the same numbers as integers. An array of integers, or "
    "a copy of one, cannot store fractions. If you store nothing in one, look for a list or total "
    "made outside the function.",
).named("integers-mishandled")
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


OWN_MEAN_AND_SD = Mistake(
    "Used the mean and SD of the wrong table",
    "It uses the mean and SD of `table`. Both should come from `train`.",
).named("own-mean-and-sd")
CLASS_LEFT_IN = Mistake(
    "Kept the `Class` column",
    "It has one column too many. `Class` is what we predict, so it is not a feature.",
).named("class-left-in")
VARIANCE_FOR_SD = Mistake(
    "Divided by the variance instead of the SD",
    "It divides by the variance. Standard units divide by the SD.",
).named("variance-for-sd")
FEATURES_IN_ROWS = Mistake(
    "Swapped the rows and columns",
    "It has a row for each feature. It should have a row for each row of `table`.",
).named("features-in-rows")
NOT_A_PLAIN_ARRAY = Mistake(
    "Did not convert the table to an array of numbers",
    "A table, or the array of records that `to_array()` makes, cannot do this arithmetic. Turn the "
    "table's `.columns` into an array, as the question shows.",
).named("not-a-plain-array")
SD_WITH_N_LESS_ONE = Mistake(
    "Used the SD that divides by n - 1",
    "Every value is a little too close to 0, because the SD divides by n - 1. That is the default "
    "in pandas, but `np.std` divides by n.",
).named("sd-with-n-less-one")
OWN_MEAN = Mistake(
    "Used the mean of the wrong table",
    "The SD comes from `train`, but the mean comes from `table`. Both should come from `train`.",
).named("own-mean")
OWN_SD = Mistake(
    "Used the SD of the wrong table",
    "The mean comes from `train`, but the SD comes from `table`. Both should come from `train`.",
).named("own-sd")
ONLY_MEAN_DIVIDED = Mistake(
    "Divided only the mean",
    "Only the mean was divided by the SD. Put the subtraction in parentheses.",
).named("only-mean-divided")
ONE_SD_FOR_ALL = Mistake(
    "Used one SD for all the columns",
    "It uses one SD for the whole array. Each column needs its own, so use the `axis` argument.",
).named("one-sd-for-all")
ONE_MEAN_FOR_ALL = Mistake(
    "Used one mean for all the columns",
    "It uses one mean for the whole array. Each column needs its own mean and SD, so use the "
    "`axis` argument.",
).named("one-mean-for-all")
BOTH_TABLES_USED = Mistake(
    "Used the mean and SD of both tables",
    "It uses the mean and SD of the two tables together. They should come only from `train`.",
).named("both-tables-used")
TRAIN_CONVERTED = Mistake(
    "Converted the training rows",
    "These are the rows of `train`. Convert the rows of `table`, with the mean and SD of `train`.",
).named("train-converted")


def test_examples(standardised, train):
    def tables(kind):
        return [
            Table().with_columns(
                "size", np.array(size, kind), "age", np.array(age, kind), "Class", classes
            )
            for size, age, classes in [
                ([3, 9, 13], [15, 40, 72], [0, 1, 1]),
                ([3, 3, 3, 3, 8], [20, 20, 70, 20, 20], [0, 1, 0, 0, 1]),
            ]
        ]

    errors = [
        "TypeError: 'Table'",
        "TypeError: 'str'",
        "TypeError: flexible type",
        "TypeError: Cannot cast",
        "UFuncTypeError: Void",
        "UFuncTypeError: dtype([",
    ]
    raises = dict.fromkeys(errors, NOT_A_PLAIN_ARRAY)
    with example_of(standardised, *tables(float), usual=(train, train), raises=raises) as result:
        result.avoids({ONE_MEAN_FOR_ALL: [[-7, -0.1], [-4, 1.15], [-2, 2.75]]})
    expected = np.array([[-0.5, -0.75], [2.5, 0.5], [4.5, 2.1]])
    result.require(result.array().shape != (3, 3), CLASS_LEFT_IN)
    result.equals(
        expected,
        mistakes={
            OWN_MEAN_AND_SD: [
                [-1.2977714, -1.1716677],
                [0.16222142, -0.10002041],
                [1.1355499, 1.2716881],
            ],
            OWN_MEAN: [[-2.6666667, -1.3666667], [0.33333333, -0.11666667], [2.3333333, 1.4833333]],
            OWN_SD: [[-0.24333213, -0.64298838], [1.2166607, 0.42865892], [2.1899892, 1.8003675]],
            SD_WITH_N_LESS_ONE: expected * 0.8**0.5,
            VARIANCE_FOR_SD: expected / [2, 20],
            ONLY_MEAN_DIVIDED: [[1, 13.5], [7, 38.5], [11, 70.5]],
            ONE_MEAN_FOR_ALL: [
                [-0.72684378, -0.10383483],
                [-0.41533931, 1.1941005],
                [-0.20766965, 2.8554577],
            ],
            ONE_SD_FOR_ALL: [
                [-0.051917413, -0.7787612],
                [0.25958707, 0.51917413],
                [0.46725672, 2.1805314],
            ],
            BOTH_TABLES_USED: [
                [-0.72156854, -0.88680753],
                [0.92773098, 0.24288359],
                [2.027264, 1.6888882],
            ],
            TRAIN_CONVERTED: [[-0.5, -0.5], [-0.5, -0.5], [-0.5, 2], [-0.5, -0.5], [2, -0.5]],
            FEATURES_IN_ROWS: expected.T,
        },
    )
    with failing_as(INTEGERS_MISHANDLED):
        standardised.example(*tables(int)).equals(expected)


@test_case(points=0, hidden=False)
def run_test_examples(standardised, train):
    test_examples(Answer(standardised=standardised), Answer(train=train))
