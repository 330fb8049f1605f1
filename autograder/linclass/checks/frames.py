"""Pandas objects as plain columns, so that the rest of the library knows one kind of table."""

import datetime
from collections.abc import Collection
from typing import Any
from unittest import mock

import numpy as np
import pandas as pd

# On its first import, datascience would turn off the notebook's plots.
with mock.patch("matplotlib.use"):
    from datascience import Table

_MISSING_TEXT = "(missing)"
_READ_AS_TEXT = (datetime.date, datetime.timedelta, pd.Period, pd.Interval)


class FrameColumns(dict[str, Any]):
    """Expected columns that came from pandas, which the answer may therefore use too."""


def column_label(label: Any) -> str:
    """The label as text: `0` is "0", and `("score", "mean")` is "score mean"."""
    return " ".join(map(str, label)).strip() if isinstance(label, tuple) else str(label)


def column_values(column: Any) -> np.ndarray:
    """A Series, Index or pandas array as numbers, with `nan` for a missing one, or as texts."""
    if isinstance(column.dtype, np.dtype) and column.dtype.kind not in "OmM":
        return column.to_numpy()
    items = np.fromiter(column, object, len(column))
    missing = pd.isna(items)
    for place in np.flatnonzero(~missing):
        if isinstance(items[place], _READ_AS_TEXT):
            items[place] = str(items[place]).removesuffix(" 00:00:00")
    kind = pd.api.types.infer_dtype(items[~missing])
    items[missing] = _MISSING_TEXT if kind == "string" else np.nan
    is_plain = kind in ("string", "boolean", "integer", "floating", "mixed-integer-float", "empty")
    return np.array(items.tolist()) if is_plain else items


def has_row_labels(value: pd.Series | pd.DataFrame) -> bool:
    """Unnamed whole numbers are only what sorting and filtering leave behind."""
    index = value.index
    return any(name is not None for name in index.names) or index.dtype.kind not in "iu"


def frame_columns(
    value: pd.Series | pd.DataFrame, wanted: Collection[str] | None
) -> list[tuple[str, np.ndarray]]:
    """A named index counts as columns. An unnamed one does only if its default label is wanted."""
    frame, index = pd.DataFrame(value), value.index
    columns = [(column_label(label), column_values(column)) for label, column in frame.items()]
    taken, levels = {label for label, _ in columns}, []
    for level, name in enumerate(index.names if has_row_labels(value) else ()):
        default = "index" if index.nlevels == 1 else f"level_{level}"
        label = default if name is None else column_label(name)
        is_wanted = name is not None or wanted is None or label in wanted
        if isinstance(value, pd.Series) or (is_wanted and label not in taken):
            levels.append((label, column_values(index.get_level_values(level))))
    columns = levels + columns
    # The names of a Series and its index depend on the method that made it, so any will do.
    is_renamed = isinstance(value, pd.Series) and levels and len(wanted or ()) == len(columns)
    if wanted and is_renamed and {label for label, _ in columns} != set(wanted):
        return [(label, values) for label, (_, values) in zip(wanted, columns, strict=True)]
    return columns


def _with_gaps(values: np.ndarray) -> np.ndarray:
    """Only an expected value from pandas can ask for a missing number, which this masks."""
    has_gaps = values.dtype.kind == "f" and np.isnan(values).any()
    return np.ma.masked_array(values, np.isnan(values)) if has_gaps else values


def plain_expected(expected: Any, answer: Any) -> Any:
    """An expected table as a dictionary of columns, and any other pandas object as an array."""
    if isinstance(expected, tuple):
        has_parts = isinstance(answer, (tuple, list)) and len(answer) == len(expected)
        return tuple(map(plain_expected, expected, answer if has_parts else [None] * len(expected)))
    if isinstance(expected, Table):
        expected = {label: expected.column(label) for label in expected.labels}
    if isinstance(expected, dict) and not isinstance(expected, FrameColumns):
        return {column_label(label): plain_expected(item, None) for label, item in expected.items()}
    is_labeled = isinstance(answer, (Table, pd.DataFrame)) or (
        isinstance(answer, pd.Series) and has_row_labels(answer)
    )
    if isinstance(expected, pd.DataFrame) or (
        isinstance(expected, pd.Series) and has_row_labels(expected) and is_labeled
    ):
        columns = frame_columns(expected, None)
        return FrameColumns({label: _with_gaps(values) for label, values in columns})
    if isinstance(expected, (pd.Series, pd.Index, pd.api.extensions.ExtensionArray)):
        return _with_gaps(column_values(expected))
    if isinstance(expected, np.ndarray) and expected.dtype == object and expected.ndim == 1:
        return column_values(pd.Series(expected))
    return expected
