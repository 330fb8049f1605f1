"""The checks behind `grader.check`. You do not need to read or change this file."""

import functools
import json
import re
from pathlib import Path

# A hint is its text, or {"title": ..., "hint": ...}.
Hint = str | dict[str, str]

# The build adds the hints of each assignment's public checks.
HINTS: dict[str, Hint] = {
    "percentage": "It is too large, as a percentage would be. Give a proportion, from 0 to 1.",
    "rounded": "It is close, but it looks rounded. Compute it with code, and keep every digit.",
    "wrong-sign": "It has the opposite sign. If you subtract, check the order.",
    "transposed": "Its rows and columns are swapped.",
    "flipped-classes": "The two classes are swapped. Check which one the question calls 1.",
    "changed-argument": (
        "Steps such as `x /= 2`, `x[0] = 1` and `x.sort()` change the original, even under another "
        "name. Make a new value, or change a copy."
    ),
}
_FINDINGS = {
    "attempted": "has no value yet",
    "ran": "stopped with an error",
    "kind": "is the wrong kind of value",
    "shape": "has the wrong size, shape or columns",
    "finite": "holds `nan` or `inf`",
    "value": "is not right yet",
}
_GENERAL_TITLES = {
    "no-return": "Returns nothing",
    "raised-error": "Stopped with an error",
    "changed-argument": "Changed an argument",
    "wrong-kind": "Wrong kind of value",
    "wrong-shape": "Wrong size or shape",
    "wrong-columns": "Missing or extra columns",
    "wrong-coding": "Used other class labels",
    "not-finite": "Not a finite number",
    "out-of-range": "Outside the possible range",
    "not-an-option": "Not one of the options",
    "percentage": "Too large for a proportion",
    "rounded": "Rounded the answer",
    "wrong-sign": "The sign is wrong",
    "transposed": "Swapped the rows and columns",
    "flipped-classes": "Swapped the two classes",
}


class Mistake(str):
    """A misconception, with its heading in reports and its hint. As text, it is its stored name."""

    title_text: str
    hint: str

    def __new__(cls, title: str, hint: str, name: str = "") -> "Mistake":
        mistake = super().__new__(cls, name or "-".join(re.findall(r"\w+", title.lower())))
        mistake.title_text, mistake.hint = title, " ".join(hint.split())
        return mistake

    def named(self, name: str) -> "Mistake":
        """The build names each mistake after its variable, so that a title can be reworded."""
        return Mistake(self.title_text, self.hint, name)


class Failure(AssertionError):
    """`rung` is where the ladder broke: attempted, ran, kind, shape, finite or value.

    `plain` is the message without anything that the student's code controls. That includes the
    sizes and column labels that a test asks for, which it may have read from an earlier answer.
    """

    def __init__(self, rung: str, message: str, mistake: str = "", plain: str = "") -> None:
        super().__init__(message[:1].upper() + message[1:])
        plain = plain or _plain_message(rung, mistake)
        self.plain = plain[:1].upper() + plain[1:]
        self.rung = rung
        self.mistake = "" if " " in mistake else str(mistake)
        self.title = _title_for(mistake)

    def __reduce__(self) -> tuple[type, tuple[str]]:
        # Otter's log pickles errors, and is read where this module is absent.
        return AssertionError, (str(self),)


class Label(str):
    """Words for a message, such as what it calls an answer, and those for a plain message."""

    plain: str

    def __new__(cls, text: str, plain: str = "") -> "Label":
        label = super().__new__(cls, text)
        label.plain = plain or text
        return label


def plain_label(label: str) -> str:
    return label.plain if isinstance(label, Label) else "the answer"


def part_of(label: str, part: str, plain: str = "") -> Label:
    return Label(f"{part} of {label}", f"{plain or part} of {plain_label(label)}")


def ordinal(number: int) -> str:
    """A student would read "value 1" as the one at index 1."""
    words = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10)
    return words[number - 1] if number <= len(words) else f"{number}{ending or 'th'}"


def column_of(label: str, name: str) -> Label:
    return part_of(label, f"column `{name}`", "a column")


def fault(rung: str, label: str, finding: str, mistake: str = "", *, plain: str = "") -> Failure:
    """A failure whose message starts with `label`. Give `plain` if `finding` quotes anything."""
    return Failure(rung, f"{label} {finding}", mistake, f"{plain_label(label)} {plain or finding}")


def _plain_message(rung: str, mistake: str) -> str:
    """For a message of the test's own, which may quote anything."""
    hint = hint_for(mistake)
    finding = f"The answer {_FINDINGS.get(rung, _FINDINGS['value'])}."
    return f"{finding} {hint}" if " " in hint else finding


@functools.cache
def _hidden_hints() -> dict[str, Hint]:
    path = Path(__file__).with_name("hidden_hints.json")
    return json.loads(path.read_text("utf-8")) if path.exists() else {}


def hint_for(mistake: str) -> str:
    """`mistake` is a `Mistake`, the name of one, or else a sentence that is its own hint."""
    if isinstance(mistake, Mistake):
        return mistake.hint
    hint = HINTS.get(mistake) or _hidden_hints().get(mistake, mistake)
    return hint if isinstance(hint, str) else hint["hint"]


def _title_for(mistake: str) -> str:
    if isinstance(mistake, Mistake):
        return mistake.title_text
    hint = HINTS.get(mistake) or _hidden_hints().get(mistake)
    title = hint.get("title") if isinstance(hint, dict) else None
    return title or _GENERAL_TITLES.get(mistake, "")


import dis
import itertools
import linecache
import re
from collections.abc import Iterator
from traceback import walk_tb
from types import FunctionType
from typing import Any

_USES_A_VALUE = ("STORE_", "RETURN_VALUE")
_DOES_NOTHING = {"RESUME", "NOP", "LOAD_CONST", "RETURN_VALUE", "RETURN_CONST"}


def is_blank(value: Any) -> bool:
    return value is ... or (type(value) is FunctionType and _is_template(value))


def _is_template(function: FunctionType) -> bool:
    """Whether its body is `...`, or sets or returns `...`."""
    code = function.__code__
    has_ellipsis = any(constant is ... for constant in code.co_consts)
    if not has_ellipsis and len(code.co_code) > 10:
        return False
    steps = list(dis.get_instructions(code))
    if all(step.opname in _DOES_NOTHING for step in steps) and all(
        step.argval in (None, ...) for step in steps if step.opcode in dis.hasconst
    ):
        return True
    return any(
        step.argval is ...
        and (step.opname == "RETURN_CONST" or after.opname.startswith(_USES_A_VALUE))
        for step, after in itertools.pairwise([*steps, steps[0]])
    )


def values_involved(error: BaseException) -> Iterator[Any]:
    """What the notebook's failing lines name, and what the libraries below them were given."""
    frames = list(walk_tb(error.__traceback__))
    modules = [frame.f_globals.get("__name__") for frame, _ in frames]
    own = [depth for depth, module in enumerate(modules) if module == "__main__"]
    values: list[Any] = [error.obj] if isinstance(error, AttributeError) else []
    # If none is the notebook's, the function that was called is in a module of the student's.
    for depth, (frame, line) in enumerate(frames[own[-1] if own else 1 :][:20]):
        names = frame.f_locals
        if depth == 0:
            text = linecache.getline(frame.f_code.co_filename, line or 0).partition("#")[0]
            words = re.findall(r"(?<![\w.])\w+|(?<![\w'\"])\.\.\.", text)
            names = {**frame.f_globals, **names, "...": ...}
            values += [names[word] for word in words if word in names]
        elif names is not frame.f_globals:
            values += names.values()
    for value in values:
        yield value
        if type(value) in (list, tuple):
            yield from value[:20]


def used_a_blank(error: BaseException) -> bool:
    # A worker has already looked, if the error was raised in one.
    return getattr(error, "used_a_blank", False) or (
        isinstance(error, (TypeError, AttributeError, ValueError, LookupError))
        and any(map(is_blank, values_involved(error)))
    )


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


import numbers
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from datascience import Table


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


from collections.abc import Callable
from typing import Any

import numpy as np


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


import functools
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np


Tolerance = Mapping[str, float]
_MOST_LISTED = 4


def general_mistakes(value: Any, expected: Any, same: Comparison, close: Comparison) -> list[str]:
    """The mistakes that any question can meet. `close` is `same_value` with its tolerance."""
    is_whole = not isinstance(expected, tuple)
    if not is_whole and all(isinstance(part, np.ndarray) for part in value):
        if same(tuple(-part for part in value), expected):
            return ["wrong-sign"]
        value, expected = flatten(value), flatten(expected)
    if not isinstance(value, np.ndarray):
        return []
    wanted = np.asarray(expected, dtype=float)
    is_labels = is_whole and wanted.ndim == 1 and wanted.size > 2 and set(wanted) == {0, 1}
    is_square = wanted.ndim == 2 and value.T.shape == wanted.shape
    # Within the tolerance of 0, any small number would pass for a percentage.
    is_share = ((wanted >= 0) & (wanted <= 1)).all() and not close(0 * value, wanted)
    found = {
        "flipped-classes": is_labels and same_value(value, 1 - wanted),
        "wrong-sign": is_whole and same(-value, wanted),
        "transposed": is_square and same(value.T, wanted),
        "percentage": is_share and close(value / 100, wanted),
        "rounded": _is_rounded(value, wanted),
    }
    return [mistake for mistake, is_made in found.items() if is_made]


def _is_rounded(value: np.ndarray, wanted: np.ndarray) -> bool:
    """A lone 0, 1 or 0.5 near the right value more likely comes from another calculation."""
    has_evidence = (value != value.round(1)).any() or len(set(value[value != wanted])) > 2
    roundings = (wanted.round(digits) for digits in range(1, 7))
    return has_evidence and any(same_value(value, near, 1e-12, 0) for near in roundings)


def distance(value: Any, expected: Any, same: Comparison) -> float:
    """For choosing the right value that an answer was meant to be."""
    if isinstance(expected, str):
        return float(not same_value(value, expected))
    if is_texts(expected):
        return float((~_agrees(value, expected, {})).sum())
    if same is same_direction:
        given, wanted = (row / (np.abs(row).max() or 1) for row in map(flatten, (value, expected)))
        return float(np.abs(given - wanted).sum())
    if isinstance(expected, dict):
        return sum(distance(value[name], column, same) for name, column in expected.items())
    if isinstance(expected, tuple):
        return sum(distance(*pair, same) for pair in zip(value, expected, strict=True))
    return float(np.nansum(np.abs(value - _comparable(expected))))


def difference(
    value: Any, expected: Any, same: Comparison, tolerance: Tolerance, cases: Mapping[str, Any]
) -> Label:
    """`value` comes from `read_like`, and is not the `same` as `expected`."""
    with np.errstate(all="ignore"):
        if same is same_direction:
            return _in_direction(value, expected, tolerance)
        if same is not same_value:
            # It may ignore order, sign or scale, so no single entry is known to be wrong.
            columns = _wrong_in_any_order(value, expected, functools.partial(same, **tolerance))
            if columns:
                found = f"has wrong values in {_listed('column', columns[:_MOST_LISTED])}"
                return Label(found, "has wrong values in at least one column")
            if isinstance(value, np.ndarray) and len(np.unique(expected)) > 2:
                patterns = _patterns(value, _comparable(expected), tolerance)
                if pattern := next(patterns, ""):
                    return Label(pattern)
            return Label("has the correct kind and size, but its values are not correct")
        if cases and (isinstance(value, np.ndarray) or is_texts(expected)):
            wrong = ~_agrees(value, expected, tolerance)
            for case, applies in cases.items():
                if not (wrong & ~np.asarray(applies, dtype=bool)).any():
                    return Label(f"is wrong only where {case}")
        return _in_value(value, expected, tolerance)


def _comparable(values: Any) -> np.ndarray:
    if is_texts(values):
        return np.array([text.strip().casefold() for text in values])
    return np.asarray(values, dtype=float)


def _agrees(value: Any, expected: Any, tolerance: Tolerance) -> np.ndarray:
    if is_texts(expected):
        return _comparable(value) == _comparable(expected)
    return agreement(value, expected, **tolerance)


def _listed(noun: str, items: Sequence[Any]) -> str:
    *others, last = map(str, items)
    return f"{noun}s {', '.join(others)} and {last}" if others else f"{noun} {last}"


def _in_value(value: Any, expected: Any, tolerance: Tolerance) -> Label:
    if isinstance(expected, str):
        return Label("is not the correct text. Case and spaces at either end do not matter")
    if isinstance(expected, tuple):
        pairs = enumerate(zip(value, expected, strict=True), start=1)
        return _in_parts("value", {ordinal(number): pair for number, pair in pairs}, tolerance)
    if isinstance(expected, dict):
        columns = {f"`{name}`": (value[name], column) for name, column in expected.items()}
        return _in_row_order(columns, tolerance) or _in_parts("column", columns, tolerance)
    given, wanted = _comparable(value), _comparable(expected)
    wrong = ~_agrees(value, expected, tolerance)
    if wrong.size == 1:
        return Label(f"is {_side(given, wanted)}")
    # With only two values to choose from, the place of a wrong one gives the right one away.
    is_binary = wrong.size > 2 and len(np.unique(wanted)) <= 2
    if not is_binary and (pattern := next(_patterns(given, wanted, tolerance), "")):
        return Label(pattern)
    side = _side(given[wrong], wanted[wrong])
    if wrong.all():
        is_mixed = side == "wrong" and given.dtype.kind != "U"
        both_ways = ": some are too high, and some too low" * is_mixed
        return Label(f"is {side} in every value{both_ways}")
    finding = f"is {side} in {wrong.sum()} of its {wrong.size} values"
    place = Label("") if is_binary else _place(wrong)
    return Label(f"{finding}{place}", f"is {side} in some of its values{place.plain}")


def _side(given: np.ndarray, wanted: np.ndarray) -> str:
    if given.dtype.kind == "U" or not ((given > wanted).all() or (given < wanted).all()):
        return "wrong"
    is_near = (np.abs(given - wanted) < 0.01 * np.abs(wanted)).all()
    return f"{'slightly ' * bool(is_near)}too {'high' if (given > wanted).all() else 'low'}"


def _place(wrong: np.ndarray) -> Label:
    if wrong.ndim == 1:
        where = np.flatnonzero(wrong)
        if len(where) > _MOST_LISTED:
            return Label(f", first at position {where[0]} (counting from 0)", ", but not in all")
        return Label(
            f", at {_listed('position', list(where))} (counting from 0)", ", but not in all"
        )
    if wrong.ndim == 2:
        if wrong.shape[0] == wrong.shape[1]:
            if wrong.diagonal().sum() == wrong.sum() > 1:
                return Label(", all on the diagonal")
            if not wrong.diagonal().any() and (wrong == wrong.T).all():
                return Label(", all off the diagonal")
        places = {
            noun: _listed(noun, list(np.flatnonzero(has_one)))
            for noun, has_one in (("row", wrong.any(axis=1)), ("column", wrong.any(axis=0)))
            if not has_one.all() and has_one.sum() <= _MOST_LISTED
        }
        if places:
            plain = f", and only in some {' and '.join(f'{noun}s' for noun in places)}"
            return Label(f", only in {' and '.join(places.values())} (counting from 0)", plain)
    return Label("")


def _patterns(given: np.ndarray, wanted: np.ndarray, tolerance: Tolerance) -> Iterator[str]:
    """Ways in which the whole of an array is related to the right one, the most telling first."""

    def holds(first: np.ndarray, second: np.ndarray) -> bool:
        return bool(_agrees(first, second, tolerance).all())

    if given.ndim == 2 and min(given.shape) > 1:
        for noun, ours, right in (("rows", given, wanted), ("columns", given.T, wanted.T)):
            if holds(ours[_row_order(ours.T)], right[_row_order(right.T)]):
                yield f"has the correct {noun} in another order"
    if holds(np.sort(given, axis=None), np.sort(wanted, axis=None)):
        is_reversed = given.ndim == 1 and holds(given[::-1], wanted)
        yield f"has the correct values in {'reverse' if is_reversed else 'another'} order"
    if given.dtype.kind == "U":
        return
    if holds(np.abs(given), np.abs(wanted)):
        yield "is correct except for signs"
    if given.any() and (wanted % 1 > 1e-6).sum() > 1 and holds(given, np.trunc(wanted)):
        yield "has the correct values without their decimals, as in an array of whole numbers"
    if not np.ptp(given) and not holds(np.full_like(wanted, wanted.flat[0]), wanted):
        yield "has the same value everywhere, but its values should differ"
    shift = (given - wanted).mean()
    if holds(given - shift, wanted):
        yield f"is too {'high' if shift > 0 else 'low'} by the same amount in every value"
    factor = (given * wanted).sum() / (wanted**2).sum()
    if np.count_nonzero(wanted) > 1 and holds(given / factor, wanted):
        size = "large" if factor > 1 else "small"
        yield f"is {f'too {size}' if factor > 0 else 'off'} by the same factor in every value"
    for axis, noun in enumerate(("column", "row") if given.ndim == 2 else ()):
        shifts = (given - wanted).mean(axis, keepdims=True)
        factors = (given * wanted).sum(axis, keepdims=True) / (wanted**2).sum(axis, keepdims=True)
        is_off_throughout = not _agrees(given, wanted, tolerance).all(axis).any()
        # Two values agree by chance too easily, unless they do so several times.
        has_evidence = given.shape[axis] > 2 or (given.shape[axis] == 2 and given.size > 4)
        if has_evidence and is_off_throughout:
            if holds(given - shifts, wanted):
                yield f"is off by one amount for each {noun}"
            if holds(given / factors, wanted):
                yield f"is off by one factor for each {noun}"


def _row_order(columns: Any) -> np.ndarray:
    """Rounding keeps noise in the last digits from deciding the order."""
    return np.lexsort([item if item.dtype.kind == "U" else item.round(8) for item in columns])


def _in_row_order(columns: Mapping[str, tuple[Any, Any]], tolerance: Tolerance) -> Label | None:
    given, wanted = ([_comparable(pair[side]) for pair in columns.values()] for side in (0, 1))
    ours, right = _row_order(given), _row_order(wanted)
    pairs = list(zip(given, wanted, strict=True))
    if not all(_agrees(mine[ours], other[right], tolerance).all() for mine, other in pairs):
        return None
    finding = "has the correct rows in another order"
    for name, (mine, other) in zip(columns, pairs, strict=True):
        if len(set(other)) > 1 and _agrees(mine, other, tolerance).all():
            ties = f"{finding}, but only among rows that are tied in"
            return Label(f"{ties} column {name}", f"{ties} one column")
    return Label(finding)


def _wrong_in_any_order(value: Any, expected: Any, same: Comparison) -> list[str]:
    """The columns that spoil the right table, even when they are put in its order."""
    if not isinstance(expected, dict):
        return []
    right, wrong = {name: _comparable(column) for name, column in expected.items()}, []
    right |= {name: list(column) for name, column in expected.items() if is_texts(column)}
    for name, column in expected.items():
        ranks = _comparable(column).argsort().argsort()
        ours = np.asarray(value[name])[_comparable(value[name]).argsort()][ranks]
        if not same({**right, name: ours.tolist() if is_texts(column) else ours}, expected):
            wrong.append(f"`{name}`")
    return wrong


def _in_parts(noun: str, parts: Mapping[str, tuple[Any, Any]], tolerance: Tolerance) -> Label:
    wrong = [name for name, pair in parts.items() if not same_value(*pair, **tolerance)]
    first = _in_value(*parts[wrong[0]], tolerance)
    is_column = noun == "column"
    part = f"column {wrong[0]}" if is_column else f"the {wrong[0]} value"
    if len(wrong) == 1:
        lead = "is correct except for" if len(parts) > 1 else "is wrong in"
        plain = "one column" if is_column else part
        return Label(f"{lead} {part}, which {first}", f"{lead} {plain}, which {first.plain}")
    which = f"{len(wrong)} {noun}s"
    if len(wrong) <= _MOST_LISTED:
        ordinals = f"the {', '.join(wrong[:-1])} and {wrong[-1]} values"
        which = _listed(noun, wrong) if is_column else ordinals
    return Label(
        f"is wrong in {which}. {part[0].upper()}{part[1:]} {first}",
        f"is wrong in more than one {noun}. The first of them {first.plain}",
    )


def _in_direction(value: Any, expected: Any, tolerance: Tolerance) -> Label:
    given, wanted = flatten(value), flatten(expected)
    if not given.any():
        return Label("is all zeros, so it has no direction")
    ratios = given[wanted != 0] / wanted[wanted != 0]
    factor = np.median(ratios) if ratios.size else 0
    if factor > 0 and np.isclose(ratios, factor, atol=0).sum() > max(1, ratios.size / 2):
        scaled = tuple(part / factor for part in value) if type(value) is tuple else value / factor
        if not same_value(scaled, expected, **tolerance):
            rest = _in_value(scaled, expected, tolerance)
            lead = "is only partly in proportion. At the scale of most of its values, it"
            return Label(f"{lead} {rest}", f"{lead} {rest.plain}")
    if same_direction(np.abs(given), np.abs(wanted), **tolerance):
        return Label("is in proportion except for signs")
    if type(value) is tuple:
        for number, (part, right) in enumerate(zip(value, expected, strict=True), start=1):
            if part.size > 1 and not same_direction(part, right, **tolerance):
                where = f"the {ordinal(number)} value"
                return Label(f"points in another direction in {where}, whatever its scale")
    return Label("points in another direction, so no positive multiple of it is correct")


from typing import Any

import numpy as np
import pandas as pd
from datascience import Table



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


import builtins
import contextlib
import copy
import functools
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, NoReturn

import numpy as np
from datascience import Table


# Each value may be a function of no arguments, which is run only if it is needed.
Candidates = Mapping[str, Any]

# The earlier answers that earned follow-through credit. The judge reads and clears this.
FOLLOWED: list[str] = []
# The answers that were read as a choice and not judged. The notebook's grader reads and clears it.
UNJUDGED_CHOICES: set[str] = set()

# A value worked out from a student's own wrong answer may not exist, as with a singular matrix.
_NO_SUCH_VALUE = (Failure, ArithmeticError, LookupError, ValueError)


def usable(value: Any, like: Any) -> Any:
    """A student's earlier answer, read in the form of `like`, if later work can rest on it.

    An array that is constant where the right one is not, such as all zeros, is degenerate.
    """
    value = value.value if isinstance(value, Answer) else value
    like = plain_expected(like, value)
    label = Label("An earlier answer")
    plain = read_like(label, value, like)
    pairs = zip(plain, like, strict=True) if isinstance(like, tuple) else [(plain, like)]
    for part, right in pairs:
        if isinstance(part, np.ndarray) and part.size > 1:
            varies = np.ptp(np.asarray(right, dtype=float)) > 0
            if (varies and not np.ptp(part)) or (np.any(right) and not part.any()):
                raise fault("value", label, "has the same value everywhere.")
    return plain


def _is_repeat(other: Any, expected: Any) -> bool:
    return np.shape(other) == np.shape(expected) and np.allclose(other, expected)


def _mistake_behind(error: BaseException, raises: Mapping[str, str]) -> str:
    """An entry that quotes the error's words comes before one that only names it."""
    for entry in sorted(raises, key=lambda entry: ":" not in entry):
        name, _, words = entry.partition(":")
        if name == type(error).__name__ and words.strip().casefold() in str(error).casefold():
            return raises[entry]
    return ""


class Answer:
    """`Answer(w=w)` wraps the student's `w`, and messages use that name."""

    def __init__(self, **named: Any) -> None:
        ((self.name, value),) = named.items()
        self.value: Any = value.value if isinstance(value, Answer) else value
        self.label: str = Label(f"`{self.name}`")
        self._public_call = ""

    def __bool__(self) -> NoReturn:
        # Or `assert answer` and `assert answer != 3` would pass whatever the student wrote.
        raise TypeError(f"{self.label} is an Answer. Use `.equals(...)`, or read its `.value`.")

    def __eq__(self, other: object) -> NoReturn:
        self.__bool__()

    def _derived(self, label: str, value: Any) -> "Answer":
        derived = Answer(**{self.name: value})
        derived.label, derived._public_call = label, self._public_call
        return derived

    def fail(self, mistake: str) -> NoReturn:
        seen = f"is {show(self.value)}, which is" if self._public_call else "is"
        rest = f"not right yet. {hint_for(mistake)}"
        raise fault("value", self.label, f"{seen} {rest}", mistake, plain=f"is {rest}")

    def require(self, holds: Any, mistake: str) -> None:
        UNJUDGED_CHOICES.discard(self.name)
        if not holds:
            self.fail(mistake)

    def call(
        self,
        *arguments: Any,
        raises: Mapping[str, str] | None = None,
        unchanged: bool | str = False,
    ) -> "Answer":
        """Call the student's function on copies.

        `raises` maps an error, as "Name" or "Name: some of its words", to a mistake. `unchanged`
        forbids changing an argument, and may be the mistake of doing so.
        """
        return self._call(arguments, raises or {}, unchanged, "")

    __call__ = call

    def example(
        self,
        *arguments: Any,
        raises: Mapping[str, str] | None = None,
        unchanged: bool | str = False,
    ) -> "Answer":
        """`call` for a public test: its messages show the arguments and both results."""
        shown = f"`{self.name}({', '.join(map(as_argument, arguments))})`"
        return self._call(arguments, raises or {}, unchanged, shown)

    def leaves_unchanged(self, *arguments: Any) -> None:
        """Fail only if the call changes an argument, for inputs that it need not accept."""
        try:
            self.call(*arguments, unchanged=True)
        except Failure as failure:
            if failure.mistake == "changed-argument":
                raise

    def _call(
        self, arguments: Sequence[Any], raises: Mapping[str, str], unchanged: bool | str, shown: str
    ) -> "Answer":
        if not callable(attempted(self.label, self.value)):
            raise wrong_kind(self.label, self.value, "a function")
        plain = (item.value if isinstance(item, Answer) else item for item in arguments)
        copies = [item if callable(item) else copy.deepcopy(item) for item in plain]
        call = Label(shown or self.label, plain_label(self.label))
        try:
            returned, changed = (
                watched_call(self.value, copies) if unchanged else (self.value(*copies), 0)
            )
        except (Exception, SystemExit) as error:
            raise self._explain(error, raises, call) from None
        if holds_a_blank(returned):
            raise fault("attempted", self.label, "still returns `...`.")
        if returned is None:
            advice = "If you have written it, check that it ends with `return`, not `print`."
            raise fault("attempted", self.label, f"returns nothing yet. {advice}", "no-return")
        if type(changed) is int and 0 < changed <= len(copies):
            mistake = unchanged if isinstance(unchanged, str) else "changed-argument"
            which = "its argument" if len(copies) == 1 else f"argument {changed} of {len(copies)}"
            finding = f"changes {which}, so the caller's data changes too. {hint_for(mistake)}"
            raise fault("value", call, finding, mistake)
        result = self._derived(part_of(call, "the result"), returned)
        result._public_call = shown
        return result

    @staticmethod
    def _explain(error: BaseException, raises: Mapping[str, str], label: str) -> Failure:
        kind, detail = type(error).__name__, str(error)[:300]
        if used_a_blank(error):
            return fault("attempted", label, "uses a value that is still `...`.")
        builtin = next(k for k in type(error).__mro__ if vars(builtins).get(k.__name__) is k)
        mistake = _mistake_behind(error, raises)
        hint = f"\n{hint_for(mistake)}" if mistake else ""
        finding = f"stopped with {kind}: {detail}{hint}"
        plain = f"stopped with {builtin.__name__}.{hint}"
        return fault("ran", label, finding, mistake or "raised-error", plain=plain)

    def number(self, low: float = -np.inf, high: float = np.inf) -> float:
        value = float(read_array(self.label, self.value, ()))
        if not low - 1e-9 <= value <= high + 1e-9:
            bounds = f"at least {low:g}" if value < low else f"at most {high:g}"
            is_share = (low, high) == (0, 1) and value > 1
            # A whole number may be a count, and a small one a share of the wrong total.
            self.require(
                not (is_share and 3 < value < 100 and abs(value - round(value)) > 1e-6),
                "percentage",
            )
            advice = " A proportion is not a percentage or a count." if is_share else ""
            finding = f"should be {bounds}, but it is {show(value)}.{advice}"
            plain = f"is {'below' if value < low else 'above'} the possible range.{advice}"
            raise fault("value", self.label, finding, "out-of-range", plain=plain)
        return value

    def whole_number(self, low: float = -np.inf, high: float = np.inf) -> int:
        value = self.number(low, high)
        if abs(value - round(value)) > 1e-6:
            finding = f"should be a whole number, but it is {show(value)}."
            raise fault("kind", self.label, finding, "wrong-kind", plain="is not a whole number.")
        return round(value)

    def array(self, *shape: int | None) -> np.ndarray:
        """`None` is any length; with no sizes, any shape will do."""
        wanted: Shape | None = shape or None
        return read_array(self.label, self.value, wanted)

    def labels(self, length: int | None, classes: Sequence[int] = (0, 1)) -> np.ndarray:
        values = self.array(length)
        if not np.isin(values, classes).all():
            finding = f"should hold only the classes {show(list(classes))}."
            plain = "should hold only the classes that the question uses."
            raise fault("kind", self.label, finding, "wrong-coding", plain=plain)
        return values.astype(int)

    def text(self) -> str:
        return read_text(self.label, self.value)

    def table(self, columns: Sequence[Any] | None = None, rows: int | None = None) -> Table:
        return read_table(self.label, self.value, columns, rows)

    def column(self, name: Any) -> "Answer":
        name = column_label(name)
        table = as_table(self.label, self.value, [name])
        if name not in table.labels:
            finding, plain = f"has no column `{name}`.", "has a missing column."
            raise fault("shape", self.label, finding, "wrong-columns", plain=plain)
        return self._derived(column_of(self.label, name), table.column(name))

    def parts(self, *names: str) -> list["Answer"]:
        """The values of `return w, c`, each as an answer."""
        wanted = f"{len(names)} values ({', '.join(names)})"
        values = read_sequence(self.label, self.value, len(names), wanted)
        return [
            self._derived(Label(f"`{name}` from `{self.name}`"), value)
            for name, value in zip(names, values, strict=True)
        ]

    def choices(self, options: int, several: bool = False) -> set[int]:
        """The numbers picked from a list of options that starts at 1."""
        value = list(self.value) if isinstance(self.value, (set, frozenset)) else self.value
        picked = set(read_array(self.label, value).ravel().tolist())
        if not picked <= set(range(1, options + 1)) or not picked or (len(picked) > 1 > several):
            wanted = "a list of numbers" if several else "one number"
            finding = f"should be {wanted} from 1 to {options}."
            plain = f"should be {wanted} from the options."
            raise fault("kind", self.label, finding, "not-an-option", plain=plain)
        UNJUDGED_CHOICES.add(self.name)
        return {int(option) for option in picked}

    def picks(
        self, right: int | Collection[int], options: int, mistakes: Mapping[int, str]
    ) -> None:
        """`mistakes` names what it means to get an option wrong, by picking or by omitting it."""
        wanted = {right} if isinstance(right, int) else set(right)
        picked = self.choices(options, several=not isinstance(right, int))
        UNJUDGED_CHOICES.discard(self.name)
        for option in [*sorted(picked - wanted), *sorted(wanted - picked)]:
            if option in mistakes:
                self.fail(mistakes[option])
        if picked != wanted:
            findings = ["includes an option that is wrong"] * bool(picked - wanted)
            findings += ["leaves out an option that is correct"] * bool(wanted - picked)
            finding = (
                "is not the right choice" if isinstance(right, int) else " and ".join(findings)
            )
            raise fault("value", self.label, f"{finding}.")

    def avoids(
        self,
        mistakes: Candidates,
        same: Comparison = same_value,
        *,
        rtol: float | None = None,
        atol: float | None = None,
    ) -> None:
        """Fail if the answer is one of these known wrong values."""
        named = self._mistakes_made(
            mistakes, functools.partial(same, **stated_tolerance(rtol, atol))
        )
        if len(named) > 1:
            self.fail("More than one mistake gives this result, so the check cannot name yours.")
        if named:
            self.fail(named[0])

    def equals(
        self,
        expected: Any,
        *,
        also: Iterable[Any] = (),
        follow: Candidates | None = None,
        mistakes: Candidates | None = None,
        cases: Mapping[str, Any] | None = None,
        same: Comparison = same_value,
        rtol: float | None = None,
        atol: float | None = None,
    ) -> None:
        """Accept first, diagnose second: a named mistake changes the message, never the score.

        `also` holds other right values. `follow` maps an earlier answer's name to the value that
        the right step gives when it starts from the student's version of that answer. Join the
        names of several with " and ". `cases` maps words such as "the scores are tied" to a mask
        of the entries that they describe.
        """
        tolerance, rights = stated_tolerance(rtol, atol), (expected, *also)
        is_same = functools.partial(same, **tolerance)
        attempted(self.label, self.value)
        UNJUDGED_CHOICES.discard(self.name)
        if any(self._matches(right, is_same) for right in rights):
            return
        for earlier, carried in (follow or {}).items():
            if self._matches(carried, is_same):
                FOLLOWED.extend(earlier.split(" and "))
                return
        named = self._mistakes_made(mistakes or {}, is_same)
        if len(named) == 1:
            self.fail(named[0])
        value, expected = self._read(expected)
        close = functools.partial(same_value, **tolerance)
        named = named or general_mistakes(value, expected, is_same, close)
        if len(named) == 1:
            self.fail(named[0])
        readings = [(value, expected)]
        for right in rights[1:]:
            with contextlib.suppress(TypeError, *_NO_SUCH_VALUE), np.errstate(all="ignore"):
                other = self._read(right)
                if not (isinstance(value, np.ndarray) and _is_repeat(other[1], expected)):
                    readings.append(other)
        distances = [distance(*reading, same) for reading in readings]
        value, expected = readings[np.argmin(distances)]
        found = difference(value, expected, same, tolerance, cases or {})
        # What is too high beside one right value may be too low beside another.
        scope = ", compared with the nearest correct answer." if readings[1:] else "."
        finding, plain = f"{found}{scope}", f"{found.plain}{scope}"
        if self._public_call:
            freedom = ", or a positive multiple of it" if same is same_direction else ""
            is_single = isinstance(value, str) or getattr(value, "size", 0) == 1
            both = f"is {show(value)}, but it should be {show(expected)}{freedom}."
            finding = both if is_single else f"{both} Your result {finding}"
        raise fault("value", self.label, finding, plain=plain)

    def proportional_to(self, expected: Any, **options: Any) -> None:
        """`equals`, up to one positive factor for the whole of `expected`."""
        self.equals(expected, same=same_direction, **options)

    def _mistakes_made(self, mistakes: Candidates, same: Comparison) -> list[str]:
        return [mistake for mistake, wrong in mistakes.items() if self._matches(wrong, same)]

    def _read(self, candidate: Any | Callable[[], Any]) -> tuple[Any, Any]:
        """The answer and the candidate, as plain values of one form."""
        wanted = candidate.value if isinstance(candidate, Answer) else candidate
        wanted = plain_expected(wanted() if callable(wanted) else wanted, self.value)
        return read_like(self.label, self.value, wanted), wanted

    def _matches(self, candidate: Any | Callable[[], Any], same: Comparison) -> bool:
        try:
            with np.errstate(all="ignore"):
                return same(*self._read(candidate))
        except _NO_SUCH_VALUE:
            return False


import sys
from typing import Any


class Grader:
    def __init__(self, assignment: str) -> None:
        self.assignment = assignment
        otters = getattr(sys.modules.get("otter"), "Notebook", None)
        self._otter = otters() if otters and otters._grading_mode else None
        if not self._otter:
            from checks_notebook import Session

            self._session = Session(assignment)

    def check(self, question: str) -> Any:
        """Run the public checks of one question."""
        namespace = sys._getframe(1).f_globals
        if self._otter:
            return self._otter.check(question, global_env=namespace)
        return self._session.check(question, namespace)

    def check_all(self) -> None:
        """Print one line for each question. Its own check has the hint."""
        if not self._otter:
            self._session.check_all(sys._getframe(1).f_globals)

    def export(self, notebook: str | None = None) -> None:
        """Run this notebook from the top, show a checklist, and make the zip to hand in."""
        if not self._otter:
            self._session.export(notebook, sys._getframe(1).f_globals)


QUESTIONS.update({"q01": ["patients"], "q02": ["shuffled"], "q03": ["train", "holdout"], "q04": ["uniformity"], "q05": ["counts"], "q06": ["proportions"], "q07": ["shares"], "q08": ["predict"], "q09": ["count_equal"], "q10": ["holdout_accuracy"], "q11": ["baseline_accuracy"], "q12": ["best_threshold"], "q13": ["contest"], "q14": ["winner", "winner_threshold", "winner_accuracy"], "q15": ["confusion"], "q16": ["matrix", "sensitivity", "specificity"], "q17": ["accuracies"]})
TABLES_ONLY = True
