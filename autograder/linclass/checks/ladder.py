"""The first four rungs: attempted, kind, shape and finite. Each reader returns a plain value."""

import numbers
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from datascience import Table

from linclass.checks.failure import Failure, fault
from linclass.checks.frames import column_label, column_values, frame_columns

Shape = Sequence[int | None]

# The build sets this for an assignment that teaches Tables, whose later cells need their methods.
TABLES_ONLY = False
# The build adds the autograded questions, in the order of the notebook, and their answers' names.
QUESTIONS: dict[str, list[str]] = {}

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
    return _KINDS.get(name) or f"{'an' if name[0] in 'AEIOaeio' else 'a'} `{name}`"


def wrong_kind(label: str, value: Any, wanted: str, plainly: str = "") -> Failure:
    finding = f"should be {wanted}, but it is {kind_of(value)}."
    plain = f"should be {plainly or wanted}, but it is another kind of value."
    return fault("kind", label, finding, "wrong-kind", plain=plain)


def _too(found: int, wanted: int | None, things: str) -> str:
    return f"too {'many' if found > (wanted or 0) else 'few'} {things}"


def holds_a_blank(value: Any, depth: int = 2) -> bool:
    if isinstance(value, np.ndarray) and value.dtype == object:
        value = value.ravel().tolist()
    elif isinstance(value, (dict, set)):
        value = list(value.values() if isinstance(value, dict) else value)
    elif isinstance(value, Table):
        value = list(value.columns)
    if isinstance(value, (tuple, list)) and depth:
        return any(holds_a_blank(item, depth - 1) for item in value[:20])
    return value is ...


def attempted(label: str, value: Any) -> Any:
    if holds_a_blank(value):
        raise fault("attempted", label, "is still `...`.")
    if value is None:
        name = label.strip("`")
        is_answer = not QUESTIONS or any(name in names for names in QUESTIONS.values())
        step = "Write your answer and run its cell."
        if name.isidentifier() and not is_answer:
            step = "The code that came with the notebook sets it, so keep that code and run it."
        advice = (
            f"{step} If the cell stops with an error, fix that first. Its cause may be an earlier "
            "answer."
        )
        raise fault("attempted", label, f"has no value yet. {advice}")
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


def _form(dimensions: int) -> str:
    forms = {0: "a single number", 1: "a flat array", 2: "a matrix"}
    return forms.get(dimensions, "an array with three or more dimensions")


def _wrong_shape(label: str, shape: Shape, found: tuple[int, ...]) -> Failure:
    if _form(len(shape)) != _form(len(found)):
        plain = f"should be {_form(len(shape))}, but it is {_form(len(found))}."
    elif len(shape) > 2:
        plain = "has the wrong shape."
    else:
        sizes = zip(found, shape, ("rows", "columns") if shape[1:] else ("values",), strict=True)
        wrong = (_too(size, wanted, of) for size, wanted, of in sizes if wanted not in (None, size))
        plain = f"has {' and '.join(wrong)}."
    finding = f"should be {describe_shape(shape)}, but it is {describe_shape(found)}."
    return fault("shape", label, finding, "wrong-shape", plain=plain)


def _is_pandas_column(value: Any) -> bool:
    if TABLES_ONLY:
        return type(value) in (pd.Series, pd.Index)
    return isinstance(value, (pd.Series, pd.Index, pd.api.extensions.ExtensionArray))


def _as_floats(value: Any) -> np.ndarray | None:
    if _is_pandas_column(value):
        value = value.to_numpy() if TABLES_ONLY else column_values(value)
    elif isinstance(value, pd.DataFrame):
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


def read_array(
    label: str, value: Any, shape: Shape | None = None, may_have_gaps: bool = False
) -> np.ndarray:
    array = _as_floats(attempted(label, value))
    if array is None:
        wanted = ("numbers",) * 2 if shape is None else (describe_shape(shape), _form(len(shape)))
        raise wrong_kind(label, value, *wanted)
    if shape is not None:
        if array.size == 1 and tuple(shape) in ((), (1,)):
            array = array.reshape([1] * len(shape))
        if array.ndim != len(shape) or any(
            wanted not in (None, size) for wanted, size in zip(shape, array.shape, strict=True)
        ):
            raise _wrong_shape(label, shape, array.shape)
    if not (np.isfinite(array) | (np.isnan(array) & may_have_gaps)).all():
        advice = "Look for a division by zero, or the mean of no values."
        raise fault("finite", label, f"holds `nan` or `inf`. {advice}", "not-finite")
    return array


def read_text(label: str, value: Any) -> str:
    if not isinstance(attempted(label, value), str):
        raise wrong_kind(label, value, "text in quotes")
    return str(value)


def read_sequence(label: str, value: Any, length: int | None, wanted: str) -> list[Any]:
    attempted(label, value)
    if _is_pandas_column(value):
        value = column_values(value)
    if not (isinstance(value, (tuple, list)) or (isinstance(value, np.ndarray) and value.ndim)):
        raise wrong_kind(label, value, wanted, "several values")
    if length not in (None, len(value)):
        finding = f"should be {wanted}, but it has {_count(len(value), 'item')}."
        plain = f"has {_too(len(value), length, 'items')}."
        raise fault("shape", label, finding, "wrong-shape", plain=plain)
    return list(value)


def as_table(label: str, value: Any, wanted: Sequence[str], from_pandas: bool = False) -> Table:
    """`wanted` holds the labels that the test will look for."""
    if isinstance(attempted(label, value), Table):
        return value
    if TABLES_ONLY and not from_pandas:
        raise wrong_kind(label, value, "a `Table`")
    if not isinstance(value, (pd.DataFrame, pd.Series)):
        raise wrong_kind(
            label, value, "a `DataFrame`" if from_pandas else "a `Table` or a `DataFrame`"
        )
    table = Table()
    for name, column in frame_columns(value, wanted):
        if name in table.labels:
            finding, plain = f"has two columns named `{name}`.", "has two columns with one name."
            raise fault("shape", label, finding, "wrong-columns", plain=plain)
        table.append_column(name, column)
    return table


def read_table(
    label: str,
    value: Any,
    columns: Sequence[Any] | None,
    rows: int | None,
    from_pandas: bool = False,
) -> Table:
    columns = None if columns is None else [column_label(name) for name in columns]
    value = as_table(label, value, columns or (), from_pandas)
    if columns is not None and set(value.labels) != set(columns):
        missing = [f"no column `{name}`" for name in columns if name not in value.labels]
        extra = [f"an extra column `{name}`" for name in value.labels if name not in columns]
        finding = f"has {' and '.join([*missing, *extra][:4])}."
        kinds = ["a missing column"] * bool(missing) + ["an extra column"] * bool(extra)
        raise fault("shape", label, finding, "wrong-columns", plain=f"has {' and '.join(kinds)}.")
    if rows not in (None, value.num_rows):
        finding = f"should have {rows} rows, but it has {value.num_rows}."
        plain = f"has {_too(value.num_rows, rows, 'rows')}."
        raise fault("shape", label, finding, "wrong-shape", plain=plain)
    return value
