"""A plain message keeps the finding and the hint, and nothing that the student's code controls."""

import numpy as np
import pandas as pd
import pytest
from datascience import Table
from hypothesis import given, settings
from hypothesis import strategies as st

from linclass.checks import Answer, Failure, Mistake, usable

SLIP = Mistake("A slip", "Look at the last step.")


def raiser(error):
    def function(*_):
        raise error

    return function


def carriers(word, number):
    """Values that carry the canaries as a value, a size, a label, a type name or an error."""
    data = [
        *(word, [word], [word, word], number, -number, number + 0.5, {word: number}, {number}),
        *([number, 1], [number, np.nan], (number, [number, 2]), np.zeros(number), [1] * number),
        *(np.zeros((number, 2)), np.zeros((2, number)), np.zeros((1, 2, number))),
        *(type(word, (), {})(), pd.Series([number, 1], [word, "b"], name=word)),
        *(Table().with_column(word, [1, number]), Table().with_column("a", np.arange(number))),
        *(Table().with_column("a", [word, "b"]), pd.DataFrame([[1, 2]], columns=[word, word])),
    ]
    errors = [ValueError(word, number), type(word, (KeyError,), {"__module__": "builtins"})(word)]
    return [*data, *map(raiser, errors), *(lambda *_, value=value: value for value in data)]


def claims(word, number):
    """A test may also take sizes, labels and arguments from an earlier answer."""
    expected = [2, [1, 2], np.eye(2), "a", ["a", "b"], (1, [1, 2]), {"a": [1, 2]}, {word: [1, 2]}]
    return [
        *(lambda x, right=right: x.equals(right) for right in [*expected, np.ones(number)]),
        *(lambda x: x.number(0, 5), lambda x: x.number(number + 1), lambda x: x.whole_number()),
        *(lambda x: x.array(2, None), lambda x: x.labels(None, [0, number]), lambda x: x.text()),
        *(lambda x: x.table(["a"], 2), lambda x: x.table([word], number), lambda x: x.column(word)),
        *(lambda x: x.parts("w", "c")[1].equals(1), lambda x: x.picks(1, 4, {}), Answer.call),
        *(lambda x: x.fail(SLIP), lambda x: x.proportional_to([1, 2]), lambda x: usable(x, [1, 2])),
    ]


@settings(max_examples=3, deadline=None)
@given(st.text("qzx", min_size=5, max_size=8), st.integers(311, 999))
def test_a_canary_never_reaches_a_plain_message(word, number):
    quoted = 0
    for value in carriers(word, number):
        for claim in claims(word, number):
            with pytest.raises(Failure) as raised:
                answer = Answer(x=value)
                claim(answer.example(word, number) if callable(value) else answer)
                answer.fail(SLIP)
            quoted += word in str(raised.value) or str(number) in str(raised.value)
            assert word not in raised.value.plain and str(number) not in raised.value.plain
    assert quoted > 500


@pytest.mark.parametrize(
    ("value", "plain"),
    [
        (np.zeros((7, 1)), "The result of `f` has too many rows and too few columns."),
        (np.zeros(7), "The result of `f` should be a matrix, but it is a flat array."),
        (np.ones((2, 2)), "The result of `f` is not right yet. Look at the last step."),
    ],
)
def test_a_plain_message_keeps_the_finding(value, plain):
    with pytest.raises(Failure) as raised:
        Answer(f=lambda x: value).example(5).equals(np.eye(2), mistakes={SLIP: np.ones((2, 2))})
    assert raised.value.plain == plain


def test_a_tests_own_words_are_left_out():
    assert Failure("shape", "It has 731.", SLIP).plain.endswith("columns. Look at the last step.")
    assert Failure("value", "It has 731.", "no-hint").plain == "The answer is not right yet."
    answer = Answer(x=1)
    answer.label = "row 731"
    with pytest.raises(Failure) as raised:
        answer.text()
    assert "731" in str(raised.value) and "731" not in raised.value.plain
