"""Quicker ways to the same results in `datascience`, which works item by item."""

import contextlib
import functools
import itertools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from datascience import Table

Method = Callable[..., Any]

_MAX_READ_AHEAD = 2**22
_SCALARS = frozenset({bool, int, float, str, np.bool_, np.int64, np.float64, np.str_})


def quick_append_column(append_column: Method) -> Method:
    @functools.wraps(append_column)
    def append_quickly(self: Any, label: Any, values: Any, formatter: Any = None) -> Any:
        kind = type(values)
        if kind is pd.Series and len(values) and str(values.dtype) in ("int64", "float64"):
            values = values.to_numpy(copy=True)
        elif kind in (list, tuple) and _SCALARS.issuperset(map(type, values)):
            values = np.array(values)
        return append_column(self, label, values, formatter)

    return append_quickly


def quick_index_by(index_by: Method) -> Method:
    """`group`, `pivot` and `join` all rest on it."""

    @functools.wraps(index_by)
    def index_quickly(self: Any, column_or_label: Any) -> Any:
        keys = self._get_column(column_or_label)
        if not (type(self) is Table and type(keys) in (list, np.ndarray) and _are_plain(keys)):
            return index_by(self, column_or_label)
        items = zip(*self.columns, strict=False) if self.labels else itertools.repeat(())
        index: dict[Any, list[Any]] = {}
        for key, row in zip(keys, map(type(self.rows[0]), items), strict=False):
            index.setdefault(key, []).append(row)
        return index

    return index_quickly


def _are_plain(keys: Any) -> bool:
    """Whether there are some, and each is a scalar or several, with none missing."""
    are_several = all(type(key) is tuple and len(key) > 1 for key in keys)
    parts = [*itertools.chain.from_iterable(keys)] if are_several else [*keys]
    return bool(parts) and _SCALARS.issuperset(map(type, parts)) and all(p == p for p in parts)


def hasten_tables() -> None:
    Table.append_column = quick_append_column(Table.append_column)
    Table.index_by = quick_index_by(Table.index_by)


def read_tables_ahead(folder: str) -> None:
    """Each student reads the same files. While one is unchanged, they get a copy of our table."""
    read_table, ahead = Table.read_table.__func__, {}
    for path in Path(folder).glob("*.csv"):
        if path.stat().st_size <= _MAX_READ_AHEAD:
            with contextlib.suppress(Exception):
                ahead[path.name] = path.read_bytes(), read_table(Table, str(path))

    @functools.wraps(read_table)
    def read_or_copy(kind: Any, filepath_or_buffer: Any, *arguments: Any, **options: Any) -> Any:
        name = filepath_or_buffer
        if kind is Table and type(name) is str and name in ahead and not (arguments or options):
            content, table = ahead[name]
            with contextlib.suppress(OSError), open(name, "rb") as file:
                if file.read() == content:
                    return _copy_of(table)
        return read_table(kind, name, *arguments, **options)

    Table.read_table = classmethod(read_or_copy)


def _copy_of(table: Any) -> Any:
    copy = type(table)()
    for label, column in zip(table.labels, table.columns, strict=True):
        copy.append_column(label, column.copy())
    return copy
