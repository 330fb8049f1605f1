import collections
import contextlib
import json
import struct
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from datascience import Table
from hypothesis import example, given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from linclass.executor.wire.codec import WireError, decode, encode

SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.binary()
KEYS = st.integers() | st.text()
VALUES = st.recursive(
    SCALARS
    | st.just(...)
    | st.fractions()
    | st.complex_numbers()
    | st.frozensets(KEYS, max_size=1),
    lambda inner: st.lists(inner) | st.lists(inner).map(tuple) | st.dictionaries(KEYS, inner),
    max_leaves=15,
)
TAGS = "list tuple set dict array objects scalar table row index series frame range bytes"
TAGS += " number float text complex"
WORDS = st.sampled_from([*TAGS.split(), "reference", "fraction", "<f8", "<U2", "|O8", "|b1"])
TREES = st.recursive(
    WORDS | st.integers(-2, 5) | st.integers() | st.none(),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.builds(lambda t, r: [t, *r], WORDS, st.lists(inner, max_size=3))
    ),
    max_leaves=12,
)


def across(value):
    return decode(encode(value))


def message(tree, arrays=b""):
    text = json.dumps(tree).encode()
    return struct.pack("!I", len(text)) + text + arrays


@given(VALUES)
@example(["\ud800é", "\ud83d\ude00", float("nan"), -0.0, 1e22, -(2**64), complex("nan+infj")])
def test_a_plain_value_arrives_unchanged(value):
    assert repr(across(value)) == repr(value)


@given(arrays.arrays(arrays.scalar_dtypes(), arrays.array_shapes(min_dims=0, min_side=0)))
def test_an_array_arrives_unchanged(array):
    arrived = across(array.T)
    assert (arrived.shape, arrived.dtype.kind) == (array.T.shape, array.dtype.kind)
    np.testing.assert_array_equal(arrived, array.T)


@pytest.mark.parametrize(
    "value",
    [np.int32(3), np.int64(-(2**63)), np.float64(0.1), np.float64("inf"), np.bool_(True)]
    + [np.str_("a"), np.str_("")],
)
def test_a_numpy_scalar_keeps_its_type(value):
    assert (type(across(value)), across(value)) == (type(value), value)


def test_a_table_and_its_rows_arrive_unchanged():
    table = Table().with_columns("né", [1, 2], "text", ["é", "b"], "lists", [[1], [2, 3]])
    assert str(across(table)) == str(table)
    assert across(table.row(1)).item("text") == "b"
    assert across(Table(["a", "b"])).labels == ("a", "b")
    assert across(np.array(["", ""])).tolist() == ["", ""]


def test_pandas_objects_arrive_unchanged():
    frame = pd.DataFrame({"a": [1, 2], "b": ["x", None], 3: [0.5, np.nan]}, index=["p", "q"])
    grouped = frame.groupby(["a", "b"]).sum()
    for value in (frame, frame.T, grouped, frame[[]], frame.iloc[:0]):
        pd.testing.assert_frame_equal(across(value), value, check_index_type=False)
    pd.testing.assert_series_equal(across(frame["a"]), frame["a"])


def test_a_subclass_arrives_as_its_base():
    class Agreeable(int):
        def __eq__(self, other):
            return True

    arrived = decode(encode([Agreeable(3), collections.Counter("aa")]))
    assert [type(item) for item in arrived] == [int, dict]
    assert arrived == [3, {"a": 2}]


def test_what_cannot_be_sent_is_refused():
    loop = []
    loop.append(loop)
    for value in (
        object(),
        loop,
        np.zeros(10**7),
        list(range(10**6 + 1)),
        -(10**4299),
        "x" * 10**7,
    ):
        with pytest.raises(WireError):
            encode(value)
    assert across(Fraction(1, 3)) == Fraction(1, 3)


@pytest.mark.parametrize(
    "data",
    [
        message(["array", "|O8", [1]], bytes(8)),
        message(["array", "<f8", [10**9, 0]]),
        message(["array", "<f8", [10**9]], bytes(8)),
        message(["array", "<U1", [1]], b"\xff" * 4),
        message(["range", 0, 10**12, 1]),
        message(["__class__"]),
        message(["list", "x" * 10]),
        message(["series", ["array", "<f8", []], ["range", 0, 5, 1], None], bytes(8)),
        struct.pack("!I", 200_000) + b"[" * 200_000,
        b"\x80\x04cos\nsystem\n",
    ],
)
def test_a_hostile_message_is_refused(data):
    with pytest.raises(WireError):
        decode(data)


@settings(max_examples=500)
@given(st.binary() | st.builds(message, TREES, st.binary()))
def test_any_bytes_give_a_value_that_can_be_sent_again_or_a_refusal(data):
    with contextlib.suppress(WireError):
        value = decode(data)
        assert repr(type(across(value))) == repr(type(value))  # each row has a class of its own
