"""The last rung: value. The form of the expected value says how an answer is read."""

from collections.abc import Callable
from typing import Any

import numpy as np

from linclass.checks.failure import column_of, ordinal, part_of
from linclass.checks.frames import FrameColumns
from linclass.checks.ladder import read_array, read_sequence, read_table, read_text

RELATIVE_TOLERANCE = 1e-6
ABSOLUTE_TOLERANCE = 1e-9
# float32 keeps seven digits. A sum loses some, in proportion to the largest number in it.
_SINGLE_OF_EACH, _SINGLE_OF_LARGEST = 1e-4, 1e-5

Comparison = Callable[[Any, Any], bool]


def is_texts(expected: Any) -> bool:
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
            read_like(part_of(label, f"the {ordinal(index + 1)} value"), part, expected[index])
            for index, part in enumerate(parts)
        )
    if isinstance(expected, dict):
        rows = len(next(iter(expected.values())))
        table = read_table(label, value, list(expected), rows, isinstance(expected, FrameColumns))
        return {
            name: read_like(column_of(label, name), table.column(name), column)
            for name, column in expected.items()
        }
    if is_texts(expected):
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
    if isinstance(expected, tuple) or is_texts(expected):
        return all(same_value(*pair, rtol, atol) for pair in zip(value, expected, strict=False))
    return bool(agreement(value, expected, rtol, atol).all())


def agreement(
    value: Any, expected: Any, rtol: float = RELATIVE_TOLERANCE, atol: float = ABSOLUTE_TOLERANCE
) -> np.ndarray:
    """For each number, whether it is close enough."""
    wanted = np.asarray(expected, dtype=float)
    error, size = np.abs(value - wanted), np.abs(wanted)
    is_close = error <= atol + rtol * size
    is_default = (rtol, atol) == (RELATIVE_TOLERANCE, ABSOLUTE_TOLERANCE)
    if is_default and not is_close.all() and _is_single_precision(value):
        largest = np.nanmax(size, initial=0)
        slack = _SINGLE_OF_LARGEST * (largest if largest > atol else 1)
        is_close = error <= slack + _SINGLE_OF_EACH * size
    return is_close | (np.isnan(value) & np.ma.getmask(expected))


def _is_single_precision(value: Any) -> bool:
    """Told from the digits, since `float(...)` and `tolist()` drop the type but not the error."""
    numbers = np.asarray(value, dtype=float)
    numbers = numbers[np.isfinite(numbers)]
    digits = np.frexp(numbers)[0]
    # Counts, halves and the like fit in a float32 too, and they are exact.
    is_inexact = (digits * 2**11 % 1 != 0) & (numbers % 0.125 != 0)
    return bool(is_inexact.any() and not (digits * 2**24 % 1).any())


def stated_tolerance(rtol: float | None, atol: float | None) -> dict[str, float]:
    """Only a stated tolerance is passed on, so a course's own comparison need not take one."""
    stated = {name: size for name, size in {"rtol": rtol, "atol": atol}.items() if size is not None}
    for name, size in stated.items():
        if not 0 <= size < np.inf:
            raise ValueError(f"`{name}` should be a finite number that is at least 0, not {size}.")
    return stated


def flatten(value: Any) -> np.ndarray:
    parts = value if isinstance(value, tuple) else (value,)
    return np.concatenate([np.ravel(part) for part in parts]).astype(float)


def same_direction(value: Any, expected: Any, **tolerance: float) -> bool:
    """Equal up to one positive factor. By element, since a cosine bound lets near misses pass."""
    given, wanted = flatten(value), flatten(expected)
    if not (given.any() and wanted.any()):
        return False
    if not tolerance and _is_single_precision(given):
        tolerance = {"rtol": _SINGLE_OF_EACH, "atol": _SINGLE_OF_LARGEST}
    return same_value(given / np.abs(given).max(), wanted / np.abs(wanted).max(), **tolerance)
