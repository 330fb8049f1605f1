"""The types that pandas adds to numpy's, as plain parts that the codec can carry."""

import re
from typing import Any

import numpy as np
import pandas as pd

ARRAYS = (np.ndarray, pd.api.extensions.ExtensionArray)

_NULLABLE = re.compile(r"U?Int\d\d?|Float\d\d|boolean|string")
_WRITTEN_AS_TEXT = re.compile(r"period\[[\w-]+\]|datetime64\[\w+, [\w/+:-]+\]")
_FROM_PARTS = {
    "NA": lambda: pd.NA,
    "NaT": lambda: pd.NaT,
    "timestamp": lambda text: pd.Timestamp(str(text)),
    "timedelta": lambda text: pd.Timedelta(str(text)),
    "period": lambda text, frequency: pd.Period(str(text), str(frequency)),
    "interval": pd.Interval,
    "categorical": pd.Categorical.from_codes,
}


def _is_named(dtype: str) -> bool:
    return bool(_NULLABLE.fullmatch(dtype) or _WRITTEN_AS_TEXT.fullmatch(dtype))


def _is_exact(dtype: Any) -> bool:
    return isinstance(dtype, (np.dtype, pd.CategoricalDtype)) or _is_named(str(dtype))


def values_of(column: pd.Series | pd.Index) -> Any:
    is_extension = _is_exact(column.dtype) and not isinstance(column.dtype, np.dtype)
    return column.array if is_extension else column.to_numpy()


def pandas_parts(value: Any) -> tuple[Any, ...]:
    """Empty for a value of any other type."""
    if value is pd.NA or value is pd.NaT:
        return ("NA" if value is pd.NA else "NaT",)
    if isinstance(value, (pd.Timestamp, pd.Timedelta)):
        return "timestamp" if isinstance(value, pd.Timestamp) else "timedelta", str(value)
    if isinstance(value, pd.Period):
        return "period", str(value), value.freqstr
    if isinstance(value, pd.Interval):
        return "interval", value.left, value.right, value.closed
    if isinstance(value, pd.Categorical):
        return "categorical", value.codes, value.categories, bool(value.ordered)
    if isinstance(value, pd.api.extensions.ExtensionArray) and _is_named(str(value.dtype)):
        items = value.to_numpy(object, copy=True)
        items[value.isna()] = None
        is_text = _WRITTEN_AS_TEXT.fullmatch(str(value.dtype))
        return (
            "array",
            [item and str(item) if is_text else item for item in items],
            str(value.dtype),
        )
    return ()


def from_pandas_parts(kind: str, *parts: Any) -> Any:
    if kind != "array":
        return _FROM_PARTS[kind](*parts)
    items, dtype = parts
    if not (type(items) is list and _is_named(dtype)):
        raise ValueError("not a pandas array")
    return pd.array(items, dtype=dtype)
