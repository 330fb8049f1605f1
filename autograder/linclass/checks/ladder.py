"""The first four rungs: attempted, kind, shape and finite. Each reader returns a plain value."""

import numbers
from collections.abc import Sequence
from typing import Any

import numpy as np
from datascience import Table

from linclass.checks.failure import Failure

Shape = Sequence[int | None]

_KINDS = {"str": "text", "dict": "a dictionary", "NoneType": "`None`", "Row": "a table row"}


def kind_of(value: Any) -> str:
    # A value that stayed in the student's process carries the name of its type.
    name = getattr(value, "remote_type", None) or type(value).__name__
    if isinstance(value, (bool, np.bool_)):
        return "`True` or `False`"
    if isinstance(value, numbers.Number):
        return "a number"
    if isinstance(value, np.ndarray):
        return "an array" if value.dtype.kind in "biuf" else "an array that is not all numbers"
    if name in ("function", "method", "builtin_function_or_method"):
        return "a function that was never called"
    return _KINDS.get(name) or f"a `{name}`"


def wrong_kind(label: str, value: Any, wanted: str) -> Failure:
    return Failure("kind", f"{label} should be {wanted}, but it is {kind_of(value)}.", "wrong-kind")


def _holds_a_blank(value: Any, depth: int = 2) -> bool:
    if isinstance(value, np.ndarray) and value.dtype == object:
        value = value.ravel().tolist()
    if isinstance(value, (tuple, list)) and depth:
        return any(_holds_a_blank(item, depth - 1) for item in value[:20])
    return value is ...


def attempted(label: str, value: Any) -> Any:
    if _holds_a_blank(value):
        raise Failure("attempted", f"{label} is still `...`.")
    if value is None:
        advice = (
            "Write your answer and run its cell. If the cell stops with an error, mend that "
            "first: its cause may be an earlier answer."
        )
        raise Failure("attempted", f"{label} has no value yet. {advice}")
    return value


def _count(size: int | None, noun: str) -> str:
    return f"{'any number of' if size is None else size} {noun}{'' if size == 1 else 's'}"


def describe_shape(shape: Shape) -> str:
    if len(shape) == 0:
        return "a single number"
    if len(shape) == 1:
        return f"a flat array of {_count(shape[0], 'value')}"
    if len(shape) == 2:
        return f"a matrix with {_count(shape[0], 'row')} and {_count(shape[1], 'column')}"
    return f"an array of shape {tuple(shape)}"


def _as_floats(value: Any) -> np.ndarray | None:
    if type(value).__name__ in ("Series", "DataFrame", "Index"):
        value = value.to_numpy()
    if not isinstance(value, (numbers.Real, np.generic, np.ndarray, list, tuple, range)):
        return None
    try:
        array = np.asarray(value)
        if array.dtype == object and all(isinstance(item, numbers.Real) for item in array.flat):
            return array.astype(float)
    except (ValueError, TypeError, OverflowError):
        return None
    if array.dtype.kind == "c" and not array.imag.any():  # as np.linalg.eig may give
        array = array.real
    return array.astype(float) if array.dtype.kind in "biuf" else None


def read_array(label: str, value: Any, shape: Shape | None = None) -> np.ndarray:
    array = _as_floats(attempted(label, value))
    if array is None:
        raise wrong_kind(label, value, "numbers" if shape is None else describe_shape(shape))
    if shape is not None:
        if array.size == 1 and tuple(shape) in ((), (1,)):
            array = array.reshape([1] * len(shape))
        if array.ndim != len(shape) or any(
            wanted not in (None, size) for wanted, size in zip(shape, array.shape, strict=True)
        ):
            wanted, found = describe_shape(shape), describe_shape(array.shape)
            raise Failure("shape", f"{label} should be {wanted}, but it is {found}.", "wrong-shape")
    if not np.isfinite(array).all():
        advice = "Look for a division by zero, or the mean of no values."
        raise Failure("finite", f"{label} holds `nan` or `inf`. {advice}", "not-finite")
    return array


def read_text(label: str, value: Any) -> str:
    if not isinstance(attempted(label, value), str):
        raise wrong_kind(label, value, "text in quotes")
    return str(value)


def read_sequence(label: str, value: Any, length: int | None, wanted: str) -> list[Any]:
    attempted(label, value)
    if type(value).__name__ in ("Series", "Index"):
        value = value.to_numpy()
    if not (isinstance(value, (tuple, list)) or (isinstance(value, np.ndarray) and value.ndim)):
        raise wrong_kind(label, value, wanted)
    if length not in (None, len(value)):
        message = f"{label} should be {wanted}, but it holds {len(value)}."
        raise Failure("shape", message, "wrong-shape")
    return list(value)


def read_table(label: str, value: Any, columns: Sequence[str] | None, rows: int | None) -> Table:
    if not isinstance(attempted(label, value), Table):
        raise wrong_kind(label, value, "a `Table`")
    if columns is not None and set(value.labels) != set(columns):
        problems = [f"no column `{name}`" for name in columns if name not in value.labels]
        problems += [f"an extra column `{name}`" for name in value.labels if name not in columns]
        raise Failure("shape", f"{label} has {' and '.join(problems[:4])}.", "wrong-columns")
    if rows not in (None, value.num_rows):
        message = f"{label} should have {rows} rows, but it has {value.num_rows}."
        raise Failure("shape", message, "wrong-shape")
    return value
