"""The last rung: value. The form of the expected value says how an answer is read."""

import functools
from collections.abc import Callable
from typing import Any

import numpy as np

from linclass.checks.failure import column_of, part_of
from linclass.checks.frames import FrameColumns
from linclass.checks.ladder import read_array, read_sequence, read_table, read_text

RELATIVE_TOLERANCE = 1e-6
ABSOLUTE_TOLERANCE = 1e-9

Comparison = Callable[[Any, Any], bool]


def _is_texts(expected: Any) -> bool:
    return isinstance(expected, (list, np.ndarray)) and np.asarray(expected).dtype.kind == "U"


def read_like(label: str, value: Any, expected: Any) -> Any:
    """Climb the ladder to a plain value with the form of `expected`.

    A tuple stands for several values returned together, and a dictionary for a table's columns.
    """
    if isinstance(expected, str):
        return read_text(label, value)
    if isinstance(expected, tuple):
        parts = read_sequence(label, value, len(expected), f"{len(expected)} values")
        return tuple(
            read_like(part_of(label, f"value {index + 1}"), part, expected[index])
            for index, part in enumerate(parts)
        )
    if isinstance(expected, dict):
        rows = len(next(iter(expected.values())))
        table = read_table(label, value, list(expected), rows, isinstance(expected, FrameColumns))
        return {
            name: read_like(column_of(label, name), table.column(name), column)
            for name, column in expected.items()
        }
    if _is_texts(expected):
        texts = read_sequence(label, value, len(expected), f"a list of {len(expected)} texts")
        return [read_text(part_of(label, "each item"), text) for text in texts]
    return read_array(label, value, np.shape(expected), np.ma.is_masked(expected))


def same_value(
    value: Any, expected: Any, rtol: float = RELATIVE_TOLERANCE, atol: float = ABSOLUTE_TOLERANCE
) -> bool:
    """`value` comes from `read_like`."""
    if isinstance(expected, str):
        return value.strip().casefold() == expected.strip().casefold()
    if isinstance(expected, dict):
        return all(same_value(value[name], column, rtol, atol) for name, column in expected.items())
    if isinstance(expected, tuple) or _is_texts(expected):
        return all(same_value(*pair, rtol, atol) for pair in zip(value, expected, strict=False))
    wanted = np.asarray(expected, dtype=float)
    is_close = np.abs(value - wanted) <= atol + rtol * np.abs(wanted)
    return bool((is_close | (np.isnan(value) & np.ma.getmask(expected))).all())


def with_tolerance(same: Comparison, rtol: float | None, atol: float | None) -> Comparison:
    """Only a stated tolerance is passed on, so a course's own comparison need not take one."""
    stated = {name: size for name, size in {"rtol": rtol, "atol": atol}.items() if size is not None}
    for name, size in stated.items():
        if not 0 <= size < np.inf:
            raise ValueError(f"`{name}` should be a finite number that is at least 0, not {size}.")
    return functools.partial(same, **stated) if stated else same


def flatten(value: Any) -> np.ndarray:
    parts = value if isinstance(value, tuple) else (value,)
    return np.concatenate([np.ravel(part) for part in parts]).astype(float)


def same_direction(value: Any, expected: Any, **tolerance: float) -> bool:
    """Equal up to one positive factor. By element, since a cosine bound lets near misses pass."""
    given, wanted = flatten(value), flatten(expected)
    if not (given.any() and wanted.any()):
        return False
    return same_value(given / np.abs(given).max(), wanted / np.abs(wanted).max(), **tolerance)


def general_mistake(value: Any, expected: Any, same: Comparison, close: Comparison) -> str:
    """Name a mistake that any question can meet. `close` is `same_value` with its tolerance."""
    if isinstance(expected, tuple) and all(isinstance(part, np.ndarray) for part in value):
        value, expected = flatten(value), flatten(expected)
    if not isinstance(value, np.ndarray):
        return ""
    wanted = np.asarray(expected, dtype=float)
    if wanted.size > 2 and np.isin(wanted, (0, 1)).all() and same_value(value, 1 - wanted):
        return "flipped-classes"
    if same(-value, wanted):
        return "wrong-sign"
    if wanted.ndim == 2 and value.T.shape == wanted.shape and same(value.T, wanted):
        return "transposed"
    if (np.abs(wanted) <= 1).all() and close(value / 100, wanted):
        return "percentage"
    if any(same_value(value, wanted.round(digits)) for digits in range(2, 7)):
        return "rounded"
    return ""
