"""The check library with pandas objects and stated tolerances, in process and across the codec."""

import numpy as np
import pandas as pd
import pytest
from datascience import Table
from hypothesis import given
from hypothesis import strategies as st

from linclass.checks import Answer, Failure, usable
from linclass.checks.showing import as_argument
from linclass.executor.wire.codec import decode, encode

FRAME = pd.DataFrame({"kind": ["b", "a", "b"], "size": [1, 2, 4], "day": [1, 1, 2]})
MEANS = {"kind": ["a", "b"], "size": [2, 2.5]}
GROUPED = FRAME.groupby("kind")["size"].mean()
DATES = pd.to_datetime(pd.Series(["2024-01-31", "2024-03-01", None]))
COLUMNS = [
    *(pd.Series([1, None, 3], dtype=dtype) for dtype in ("Int64", "Float64", "category", float)),
    *(pd.Series(["x", None, "z"], dtype=dtype) for dtype in ("string", "category", object)),
    *(pd.Series([True, None, False], dtype="boolean"), pd.Series([1, 2, 3], dtype="UInt8")),
    *(DATES, DATES.dt.to_period("M"), DATES.dt.tz_localize("UTC"), DATES - DATES[0]),
    pd.cut(pd.Series([1, 5, 9]), [0, 3, 6, 9]),
]
FRAMES = [
    *(FRAME.assign(extra=column) for column in COLUMNS),
    *(FRAME.set_index("kind", drop=False), FRAME.set_index(["kind", "day"]), FRAME.iloc[::-1]),
    FRAME.pivot(index="kind", columns="day", values="size").rename_axis(columns=None),
    FRAME.groupby("kind").agg({"size": ["min", "max"]}),
    FRAME.astype({"kind": "category"}).groupby("kind", observed=True).sum(),
    FRAME[["size", "day"]].describe(),
]


def across(value):
    return decode(encode(value))


def message_of(check, *arguments, **options):
    with pytest.raises(Failure) as raised:
        check(*arguments, **options)
    return str(raised.value)


@pytest.mark.parametrize(
    "expected", [MEANS, Table.from_df(pd.DataFrame(MEANS)), GROUPED.to_frame()]
)
@pytest.mark.parametrize(
    "value",
    [
        *(GROUPED, GROUPED.rename(None), GROUPED.to_frame(), GROUPED.reset_index()),
        pd.DataFrame(MEANS, index=[7, 3])[["size", "kind"]],
        pd.DataFrame(MEANS).convert_dtypes(),
        pd.DataFrame(MEANS).astype("category"),
        Table().with_columns(MEANS.items()),
    ],
)
def test_every_form_of_a_right_table_passes(value, expected):
    answer = Answer(means=across(value))
    answer.equals(expected)
    answer.equals(GROUPED)
    assert answer.table(["kind", "size"], rows=2).num_rows == 2
    answer.column("kind").equals(["a", "b"])
    assert usable(answer, like=expected)["size"].tolist() == [2, 2.5]


@pytest.mark.parametrize("frame", FRAMES)
def test_a_frame_equals_itself_across_the_codec_and_not_its_reverse(frame):
    pd.testing.assert_frame_equal(across(frame), frame, check_index_type=False)
    Answer(result=across(frame)).equals(frame)
    assert " order" in message_of(Answer(result=across(frame.iloc[::-1])).equals, frame)


@pytest.mark.parametrize("column", COLUMNS)
def test_a_series_equals_itself_and_not_its_reverse(column):
    Answer(result=across(column)).equals(column)
    Answer(result=across((column, 2))).equals((column, 2))
    message_of(Answer(result=across(column[::-1])).equals, column)


def test_the_labels_of_a_series_count_if_both_sides_have_them():
    for value in ([2, 2.5], GROUPED.reset_index(drop=True), GROUPED.rename_axis(None)):
        Answer(means=value).equals(GROUPED)
    message_of(Answer(means=GROUPED.set_axis(["b", "a"])).equals, GROUPED)
    Answer(means=GROUPED).equals([2, 2.5])
    Answer(kinds=FRAME["kind"].astype("category").unique()).equals(["b", "a"])
    Answer(days=GROUPED.reset_index().index).equals([0, 1])


def test_labels_that_are_not_text_can_be_named_either_way():
    counts = Answer(counts=pd.crosstab(FRAME["kind"], FRAME["day"]))
    counts.equals({"kind": ["a", "b"], 1: [1, 1], "2": [0, 1]})
    counts.column(2).equals([0, 1])
    spread = Answer(spread=FRAME.groupby("kind").agg({"size": ["min", "max"]}))
    spread.table(["kind", ("size", "min"), "size max"])


def test_a_missing_number_passes_only_where_pandas_expects_one():
    gap = pd.Series([1, np.nan, 3])
    Answer(x=[1, np.nan, 3]).equals(gap)
    for wrong in ([1, 0, 3], [np.nan] * 3, [1, np.inf, 3]):
        message_of(Answer(x=wrong).equals, gap)
    message_of(Answer(x=gap).equals, gap.to_numpy())


@pytest.mark.parametrize(
    ("value", "expected", "words"),
    [
        ([1], MEANS, "should be a `Table` or a `DataFrame`, but it is a `list`"),
        ([1], FRAME, "should be a `DataFrame`, but it is a `list`"),
        (FRAME, "a", "but it is a `DataFrame`"),
        (FRAME.columns, MEANS, "but it is an `Index`"),
        (FRAME.set_index("day"), MEANS, "an extra column `day`"),
        (FRAME[["kind", "kind"]], MEANS, "two columns named `kind`"),
        (FRAME[["kind", "size"]].iloc[:0], MEANS, "should have 2 rows, but it has 0"),
        (pd.DataFrame(), MEANS, "no column `kind`"),
        (pd.DataFrame({**MEANS, "size": pd.array([1, None])}), MEANS, "`nan` or `inf`"),
        (pd.DataFrame({**MEANS, "size": [[1], [2, 3]]}), MEANS, "not all numbers"),
        (pd.DataFrame({**MEANS, "size": ...}), MEANS, "is still `...`"),
    ],
)
def test_a_wrong_table_is_described(value, expected, words):
    assert words in message_of(Answer(t=across(value)).equals, expected)


@pytest.mark.parametrize("frame", [frame for frame in FRAMES if "(0, 3]" not in str(frame)])
def test_an_example_can_be_pasted(frame):
    pasted = eval(as_argument(frame), {"pd": pd})
    pd.testing.assert_frame_equal(pasted, frame, check_index_type=False, check_column_type=False)


def test_a_function_gets_a_copy_of_a_frame_and_its_result_is_shown():
    def zeroed(series):
        series[:] = 0
        return series

    result = Answer(f=zeroed).example(GROUPED)
    assert GROUPED.tolist() == [2, 2.5]
    assert message_of(result.fail, "rounded").startswith(
        "The result of `f(pd.Series([2.0, 2.5], index=pd.Index(['a', 'b'], name='kind'), "
        "name='size'))` is a Series with values [0, 0] and index ['a', 'b'], which"
    )


@given(st.floats(1, 1e6), st.floats(1e-3, 0.1), st.sampled_from([-1, 1]))
def test_a_stated_tolerance_is_the_limit(right, size, side):
    for allowed, stated in ((size, {"atol": size, "rtol": 0}), (size * right, {"rtol": size})):
        near, far = (right + side * factor * allowed for factor in (0.99, 1.01))
        Answer(x=(near, pd.DataFrame({"a": [near]}))).equals((right, {"a": [right]}), **stated)
        message_of(Answer(x=far).equals, right, **stated)


def test_a_tolerance_covers_every_candidate_and_comparison():
    answer = Answer(x=0.33)
    assert "rounded" in message_of(answer.equals, 1 / 3)
    answer.equals(1, also=[1 / 3], atol=0.005)
    answer.equals(1, follow={"y": 1 / 3}, atol=0.005)
    assert "swapped" in message_of(answer.equals, 1, mistakes={"transposed": 1 / 3}, atol=0.005)
    assert "swapped" in message_of(answer.avoids, {"transposed": 1 / 3}, atol=0.005)
    assert "percentage" in message_of(Answer(x=33).equals, 1 / 3, atol=0.005)
    Answer(w=[10, 3.3]).proportional_to([3, 1], rtol=0.02)
    message_of(Answer(x=np.nan).equals, 1, atol=1e9)


@pytest.mark.parametrize("size", [-1, np.nan, np.inf])
def test_a_senseless_tolerance_is_the_fault_of_the_test(size):
    with pytest.raises(ValueError, match="`atol` should be"):
        Answer(x=1).equals(1, atol=size)
