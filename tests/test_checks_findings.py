"""What a message says about a wrong answer is true of it, and right answers are not blamed."""

import re

import numpy as np
import pandas as pd
import pytest
from datascience import Table
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from linclass.checks import Answer, Failure, Mistake, ladder, same_direction

ONE, OTHER = Mistake("One", "The first hint."), Mistake("Other", "The second hint.")
ROW = np.array([1.5, -2.25, 7.75, 4.5])
GRID = np.array([[1.0, 2, 4], [8, 3, 5], [7, 9, 6]])
PETS = {"kind": ["cat", "cat", "dog"], "weight": [4, 5, 20]}


def failure_of(value, expected, **options):
    with pytest.raises(Failure) as raised:
        Answer(x=value).equals(expected, **options)
    return raised.value


@pytest.mark.parametrize(
    ("value", "expected", "finding"),
    [
        (9, 4, "is too high."),
        (0.5, 0.503, "is slightly too low."),
        (ROW[::-1], ROW, "has the correct values in reverse order."),
        (np.sort(ROW), ROW, "has the correct values in another order."),
        (ROW - 3, ROW, "is too low by the same amount in every value."),
        (ROW / 3, ROW, "is too small by the same factor in every value."),
        (abs(ROW), ROW, "is correct except for signs."),
        (ROW.astype(int), ROW, "has the correct values without their decimals"),
        (np.ones(3), np.array([3, 3 + 1e-12, 3]), "is too low in every value"),
        ([2, 2, 2, 2], ROW, "has the same value everywhere"),
        (
            ROW + np.array([0, 1, 0, 2]),
            ROW,
            "is too high in 2 of its 4 values, at positions 1 and 3",
        ),
        ([1, 1, 0, 1], [0, 1, 0, 1], "is too high in 1 of its 4 values."),
        (GRID[::-1], GRID, "has the correct rows in another order."),
        (GRID[:, ::-1], GRID, "has the correct columns in another order."),
        (GRID + np.eye(3), GRID, "is too high in 3 of its 9 values, all on the diagonal."),
        (GRID * [1, 1, 2], GRID, "is too high in 3 of its 9 values, only in column 2"),
        (GRID * [2, 3, 4], GRID, "is off by one factor for each column."),
        ((ROW, 1), (ROW, 2), "is correct except for the second value, which is too low."),
        (["b", "A"], ["a", "b"], "has the correct values in reverse order."),
        (pd.DataFrame(PETS)[::-1], PETS, "has the correct rows in another order."),
        (pd.DataFrame(PETS).iloc[[1, 0, 2]], PETS, "among rows that are tied in column `kind`."),
        (
            pd.DataFrame(PETS).assign(weight=[4, 5, 2]),
            PETS,
            "column `weight`, which is too low in 1",
        ),
    ],
)
def test_a_message_says_what_differs(value, expected, finding):
    failure = failure_of(value, expected)
    assert finding in str(failure) and not failure.mistake


def test_a_direction_is_judged_at_the_answers_own_scale():
    failure = failure_of((ROW * 10, 5), (ROW, 2), same=same_direction)
    assert str(failure).endswith("correct except for the second value, which is too low.")
    assert "another direction" in str(failure_of([1, 5], [1, 2], same=same_direction))


def test_nothing_is_claimed_that_another_right_answer_would_make_false():
    assert "too low, compared with the nearest correct" in str(failure_of(8, 1, also=[9]))
    assert "compared with" not in str(failure_of(8, 1, also=[1]))
    assert "too" not in str(failure_of([5, 1], [1, 2], same=lambda a, b: set(a) == set(b)))


def test_a_comparison_that_ignores_order_still_names_the_column():
    def same_rows(value, expected):
        return {*zip(*value.values(), strict=True)} == {*zip(*expected.values(), strict=True)}

    value = pd.DataFrame(PETS).assign(weight=[4, 5, 2])[::-1]
    assert str(failure_of(value, PETS, same=same_rows)).endswith("values in column `weight`.")


def test_a_test_can_say_which_entries_are_ties():
    cases = {"the scores are tied": [False, True, False]}
    assert failure_of([0, 1, 1], [0, 0, 1], cases=cases).plain.endswith(
        "where the scores are tied."
    )
    assert "tied" not in str(failure_of([1, 1, 1], [0, 0, 1], cases=cases))


@given(st.data(), array_shapes(min_dims=0, max_dims=3, max_side=3), st.booleans())
def test_every_finding_is_true_and_gives_no_value_away(data, shape, is_direction):
    value, expected = (data.draw(arrays(int, shape, elements=st.integers(-2, 3))) for _ in "ab")
    value, expected = value * 731.0, expected * 731.0
    try:
        Answer(x=value).equals(expected, **{"same": same_direction} if is_direction else {})
    except Failure as failure:
        message, error = str(failure), (value - expected)[value != expected]
        assert not re.search(r"\d{3}", message) and not re.search(r"\d", failure.plain)
        if "some are too high, and some too low" in message:
            assert error.min() < 0 < error.max()
            message = message.partition(":")[0]
        claims = {
            "too high": (error > 0).all(),
            "too low": (error < 0).all(),
            " order.": sorted(value.flat) == sorted(expected.flat) or failure.mistake,
            "same amount": len({*(value - expected).flat}) == 1,
            "same factor": np.linalg.matrix_rank([value.ravel(), expected.ravel()]) == 1,
            " of its ": f" {error.size} of its {value.size} " in message,
            "for signs": (abs(value) == abs(expected)).all(),
        }
        assert is_direction or all(holds for words, holds in claims.items() if words in message)
    else:
        assert is_direction or (value == expected).all()


@pytest.mark.parametrize(
    ("value", "expected", "options", "mistake"),
    [
        (0.67, 2 / 3, {}, "rounded"),
        ([0.3, 0.7, 1.1], [0.31, 0.69, 1.12], {}, "rounded"),
        (0, 0.001, {}, ""),
        (1, 0.998, {}, ""),
        (50, 0.5, {}, "percentage"),
        (0.3, 0, {"atol": 0.005}, ""),
        (-50, -0.5, {}, ""),
        ([1, 0, 0], [0, 1, 1], {}, "flipped-classes"),
        ([0, 0, 0], [1, 1, 1], {}, ""),
        (1 - np.eye(2), np.eye(2), {}, ""),
        (GRID.T, GRID, {}, "transposed"),
        ((-ROW, -1), (ROW, 1), {}, "wrong-sign"),
        ([[0, 1], [-1, 0]], [[0, -1], [1, 0]], {}, ""),
        (3, 2, {"mistakes": {ONE: 3, OTHER: 4}}, "one"),
        (3, 2, {"mistakes": {ONE: 3, OTHER: 3}}, ""),
    ],
)
def test_a_mistake_is_named_only_if_it_alone_explains_the_answer(value, expected, options, mistake):
    assert failure_of(value, expected, **options).mistake == mistake


def test_a_count_is_not_called_a_percentage_and_two_mistakes_are_not_one():
    with pytest.raises(Failure) as raised:
        Answer(x=17).number(0, 1)
    assert raised.value.mistake == "out-of-range"
    with pytest.raises(Failure, match="as a percentage would be"):
        Answer(x=92.98).number(0, 1)
    with pytest.raises(Failure, match="More than one mistake") as raised:
        Answer(x=3).avoids({ONE: 3, OTHER: 3})
    assert not raised.value.mistake


@pytest.mark.parametrize(
    ("function", "mistake"),
    [
        (lambda x: x * [1, 2], "one"),
        (lambda x: x @ [1, 2], "raised-error"),
        (np.ndarray.item, "other"),
    ],
)
def test_an_error_is_matched_by_its_words(function, mistake):
    raises = {"ValueError: Not be broadcast": ONE, "ValueError: size 1": OTHER, "KeyError": OTHER}
    with pytest.raises(Failure) as raised:
        Answer(f=function).call(ROW, raises=raises)
    assert raised.value.mistake == mistake


@pytest.mark.parametrize(
    ("argument", "change"),
    [
        (np.array([2, np.nan, 1]), np.ndarray.sort),
        ([[2], [1]], lambda rows: rows[0].append(1)),
        ({"a": 1}, dict.clear),
        (Table().with_column("a", [1]), lambda table: table.relabel("a", "b")),
        (pd.DataFrame(PETS), lambda frame: frame.sort_index(ascending=False, inplace=True)),
    ],
)
def test_a_changed_argument_is_noticed_on_request(argument, change):
    def function(generator, data):
        change(data)
        return 1

    generator = np.random.default_rng(0)
    Answer(f=function).call(generator, argument).equals(1)
    Answer(f=lambda generator, _: generator.random()).call(generator, argument, unchanged=True)
    with pytest.raises(Failure, match="changes argument 2 of 2") as raised:
        Answer(f=function).call(generator, argument, unchanged=True)
    assert raised.value.mistake == "changed-argument"


@given(st.integers(0, 1000))
def test_float32_passes_when_it_is_right_and_only_then(seed):
    X = np.random.RandomState(seed).normal(20, 3, (300, 4))
    single, expected = X.astype(np.float32), (X - X.mean(0)) / X.std(0)
    units = (single - single.mean(0)) / single.std(0)
    Answer(x=units).equals(expected)
    Answer(x=units.tolist()).proportional_to(3 * expected)
    failure_of((single - single.mean(0)) / single.std(0, ddof=1), expected)
    failure_of(units, expected, rtol=1e-9)
    failure_of(expected * (1 + 1e-5), expected)
    failure_of(np.float32(100_001.5), 100_000)


def test_a_pattern_is_found_beside_the_nearest_right_value_under_any_comparison():
    failure = failure_of(GRID * 9 + [1, 2, 3], GRID, also=[GRID * 9], same=np.array_equal)
    assert "is off by one amount for each column" in str(failure)
    assert "some are too high, and some too low" in str(failure_of([9, 0, 7], [1, 2, 3]))


@pytest.mark.parametrize("blanks", [(..., ...), [1, ...], {"w": ...}, np.array([..., ...])])
def test_a_function_that_returns_blanks_is_unanswered(blanks):
    with pytest.raises(Failure, match="still returns") as raised:
        Answer(f=lambda: blanks).call()
    assert raised.value.rung == "attempted"


def test_only_an_answer_is_asked_for(monkeypatch):
    monkeypatch.setitem(ladder.QUESTIONS, "q01", ["x"])
    assert "Write your answer" in str(failure_of(None, 1))
    with pytest.raises(Failure, match="came with the notebook"):
        Answer(given=None).number()


def test_an_input_that_need_not_be_accepted_must_still_be_left_unchanged():
    Answer(f=np.bincount).leaves_unchanged(ROW)
    with pytest.raises(Failure, match="changes its argument"):
        Answer(f=lambda x: np.negative(x, out=x)).leaves_unchanged(ROW)


def test_an_example_shows_that_its_whole_numbers_are_floats():
    with pytest.raises(Failure, match=r"np.array\(\[3, 4\], dtype=float\)"):
        Answer(f=sum).example(np.array([3.0, 4])).equals(1)
