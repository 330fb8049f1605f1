"""Our quicker table methods, against datascience's own."""

import numpy as np
from datascience import Table
from hypothesis import given
from hypothesis import strategies as st

from linclass.executor.worker.tables import quick_append_column, quick_index_by

KINDS = [
    st.integers(-2, 2),
    st.integers(),
    st.sampled_from([0.0, -0.0, 1.5, np.nan, np.inf]),
    st.sampled_from(["", "a", "bc"]),
    st.booleans(),
    st.sampled_from([np.int64(1), np.float64(2), np.str_("a"), np.float32(1), None, (1, 2), (3,)]),
]
ITEMS = st.sampled_from([*KINDS, st.one_of(KINDS)])


def columns(size):
    return ITEMS.flatmap(lambda items: st.lists(items, min_size=size, max_size=size))


def outcome(call, *arguments):
    try:
        return call(*arguments)
    except Exception as error:
        return type(error)


@given(st.integers(0, 4).flatmap(columns), st.sampled_from([list, tuple]))
def test_a_column_is_the_same(values, kind):
    def appended(method):
        column = method(Table(), "a", kind(values)).column("a")
        return column.dtype, repr(column.tolist())

    own = Table.append_column
    assert outcome(appended, quick_append_column(own)) == outcome(appended, own)


@given(st.integers(0, 5).flatmap(lambda size: st.lists(columns(size), min_size=2, max_size=2)))
def test_an_index_is_the_same(values):
    table = Table().with_columns("a", values[0], "b", values[1])
    pairs, singles = list(zip(*table.columns, strict=True)), [(item,) for item in table["a"]]

    def indexed(method, table, keys):
        index = method(table, keys)
        return [(type(key), repr(key), repr(rows)) for key, rows in index.items()]

    for one in (table, table.drop("a", "b")):
        for keys in ("a", 1, "c", pairs, singles, table["b"], values[0]):
            quick = outcome(indexed, quick_index_by(Table.index_by), one, keys)
            assert quick == outcome(indexed, Table.index_by, one, keys)
