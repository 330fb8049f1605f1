"""Values as they appear in messages."""

from typing import Any

import numpy as np
import pandas as pd
from datascience import Table

from linclass.checks.frames import column_values, frame_columns, has_row_labels


def show(value: Any) -> str:
    """Short text for a value, the same under any numpy print options."""
    if isinstance(value, Table):
        value = {label: value.column(label) for label in value.labels}
        return f"a table with columns {show(value)}"
    if isinstance(value, pd.DataFrame):
        return f"a DataFrame with columns {show(dict(frame_columns(value, None)))}"
    if isinstance(value, pd.Series):
        labels = f" and index {show(value.index)}" if has_row_labels(value) else ""
        return f"a Series with values {show(column_values(value))}{labels}"
    if isinstance(value, (pd.Index, pd.api.extensions.ExtensionArray)):
        value = column_values(value)
    if isinstance(value, (np.ndarray, np.generic)):
        value = np.asarray(value).tolist()
    if isinstance(value, dict):
        return "; ".join(f"{name}: {show(column)}" for name, column in value.items())
    if isinstance(value, (list, tuple)):
        items = ", ".join([*map(show, value[:10]), *["..."] * (len(value) > 10)])
        return f"({items})" if isinstance(value, tuple) else f"[{items}]"
    if isinstance(value, float):
        return f"{value + 0:.6g}"
    return getattr(value, "__name__", "a function") if callable(value) else repr(value)[:80]


def as_argument(value: Any) -> str:
    """Code that a student can paste, to try a small example themselves."""
    if isinstance(value, Table):
        columns = (f"{label!r}, {show(value.column(label))}" for label in value.labels)
        return f"Table().with_columns({', '.join(columns)})"
    if isinstance(value, pd.DataFrame):
        columns = (f"{show(label)}: {_column_code(column)}" for label, column in value.items())
        return f"pd.DataFrame({{{', '.join(columns)}}}{_index_option(value.index)})"
    if isinstance(value, pd.Series):
        options = _index_option(value.index) + _name_option(value.name)
        return f"pd.Series({_column_code(value)}{options})"
    if isinstance(value, pd.MultiIndex):
        levels = (_column_code(value.get_level_values(level)) for level in range(value.nlevels))
        return f"pd.MultiIndex.from_arrays([{', '.join(levels)}], names={show(list(value.names))})"
    if isinstance(value, pd.Index):
        return f"pd.Index({_column_code(value)}{_name_option(value.name)})"
    if not isinstance(value, np.ndarray):
        return show(value)
    looks_whole = value.dtype.kind == "f" and "." not in show(value).replace("...", "")
    return f"np.array({show(value)}{', dtype=float' * looks_whole})"


def _column_code(column: Any) -> str:
    dtype = column.dtype
    items = [
        None if is_missing else item
        for item, is_missing in zip(column_values(column).tolist(), pd.isna(column), strict=True)
    ]
    code = f"[{', '.join([*map(repr, items[:10]), *['...'] * (len(items) > 10)])}]"
    if isinstance(dtype, pd.CategoricalDtype):
        categories = show(dtype.categories)
        return f"pd.Categorical({code}, categories={categories}, ordered={dtype.ordered})"
    is_inferred = isinstance(dtype, np.dtype) and dtype.kind not in "mM"
    return code if is_inferred else f"pd.array({code}, dtype={str(dtype)!r})"


def _index_option(index: pd.Index) -> str:
    is_default = index.names == [None] and index.equals(pd.RangeIndex(len(index)))
    return "" if is_default else f", index={as_argument(index)}"


def _name_option(name: Any) -> str:
    return "" if name is None else f", name={show(name)}"
