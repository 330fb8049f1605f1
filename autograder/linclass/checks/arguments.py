"""Noticing that a function changed what it was given."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pandas as pd
from datascience import Table


def watched_call(function: Callable[..., Any], arguments: Sequence[Any]) -> tuple[Any, int]:
    """The result, and the number of the first argument that the call changed, or else 0."""
    # The judge's stub for a function has this done in the worker, where the arguments are.
    if in_worker := getattr(function, "__dict__", {}).get("_watched_call"):
        return in_worker(*arguments)
    before = [_contents(argument) for argument in arguments]
    returned = function(*arguments)
    changed = (n for n, old in enumerate(before, start=1) if _contents(arguments[n - 1]) != old)
    return returned, next(changed, 0)


def _contents(value: Any) -> Any:
    """Data as something to compare. Other objects, such as a random generator, may change."""
    if isinstance(value, np.ndarray):
        return value.shape, _contents(value.tolist()) if value.dtype == object else value.tobytes()
    if isinstance(value, Table):
        return _contents([value.labels, value.columns])
    if isinstance(value, pd.DataFrame):
        return _contents([list(value.columns), *(column for _, column in value.items())])
    if isinstance(value, pd.Series):
        return _contents([value.index.to_numpy(), value.to_numpy()])
    if isinstance(value, dict):
        return _contents(list(value.items()))
    if isinstance(value, (list, tuple)):
        return [_contents(item) for item in value]
    if isinstance(value, set):
        return frozenset(value)
    return repr(value) if pd.api.types.is_scalar(value) else None
