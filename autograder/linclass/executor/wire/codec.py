"""A closed, size-capped codec: a JSON tree, followed by the raw bytes of its arrays.

JSON's scalars stand for themselves, if they are finite and ASCII. Everything else is a list that
starts with a tag.
"""

import fractions
import functools
import math
import re
import struct
from collections.abc import Callable
from types import FunctionType
from typing import Any

import msgspec
import numpy as np
import pandas as pd
from datascience import Table

from linclass.executor.wire.pandas_types import (
    ARRAYS,
    from_pandas_parts,
    pandas_parts,
    values_of,
)
from linclass.model.limits import MB

MAX_TREE_BYTES = 8 * MB
MAX_ARRAY_BYTES = 64 * MB
MAX_DEPTH = 40
MAX_MESSAGE_BYTES = MAX_TREE_BYTES + MAX_ARRAY_BYTES + 4

_MAX_ITEMS = 1_000_000
_MAX_ITEMS_READ = 2 * _MAX_ITEMS
_MAX_COLUMNS = 5000
_MAX_INTEGER_BITS = 14_000  # Python reads no more than 4,300 digits
_TREE_LENGTH = struct.Struct("!I")
_PLAIN_DTYPE = re.compile(r"[<|]([biufcSU]\d{1,7}|[mM]8(\[\w{1,2}\])?)")
_SCALARS = frozenset({type(None), bool, int, float, str})
_COLLECTIONS = {kind: kind.__name__ for kind in (list, tuple, set, frozenset)}
# Each of these numpy scalars is one of Python's exactly, which saves making an array of it.
_NUMBERS: dict[type, type] = {np.float64: float, np.int64: int, np.bool_: bool}
_NUMPY_TYPES = {plain: kind for kind, plain in _NUMBERS.items()}
# The plain type that stands in for a subclass, and how to copy past the subclass's methods.
_BASES: dict[type, Callable[[Any], Any]] = {
    int: int.__index__,
    float: float.__float__,
    str: str.__str__,
    dict: lambda value: dict(dict.items(value)),
    list: list.copy,
    tuple: lambda value: tuple(tuple.__iter__(value)),
    np.ndarray: np.asarray,
}


class WireError(Exception):
    """A value is past a limit, or some bytes are not a message."""


@functools.lru_cache(64)
def _little_endian(dtype: np.dtype) -> tuple[np.dtype, str]:
    swapped = dtype.newbyteorder("<") if dtype.kind not in "OT" else dtype
    return swapped, swapped.str


@functools.lru_cache(64)
def _plain_dtype(name: str) -> np.dtype:
    if not _PLAIN_DTYPE.fullmatch(name):
        raise WireError("not a plain array type")
    return np.dtype(name)


class _Encoder:
    def __init__(self, refer: Callable[[Any], Any]) -> None:
        self.refer = refer
        self.buffers: list[bytes] = []
        self.items = self.array_bytes = 0

    def each(self, values: Any, depth: int) -> list[Any]:
        self.items += len(values)
        if depth > MAX_DEPTH or self.items > _MAX_ITEMS:
            raise WireError("too large or too deeply nested")
        trees = []
        for item in values:
            kind = type(item)
            if kind is str:
                trees.append(item if item.isascii() else self.text(item))
            elif kind is float:
                trees.append(item if math.isfinite(item) else ["float", repr(item)])
            elif kind is int and item.bit_length() > _MAX_INTEGER_BITS:
                raise WireError("too large")
            else:
                trees.append(item if kind in _SCALARS else self.tree(item, depth + 1))
        return trees

    def text(self, value: str) -> Any:
        """It may not be valid Unicode."""
        return ["text", value.encode(errors="surrogatepass").decode("latin-1")]

    def tree(self, value: Any, depth: int) -> Any:
        kind = type(value)
        if kind in _COLLECTIONS:
            return [_COLLECTIONS[kind], self.each(value, depth)]
        if kind in _SCALARS:
            return self.each((value,), depth)[0]
        if kind is FunctionType:
            return self.reference(value, depth)
        if kind is dict:
            parts = (self.each(value, depth), self.each(value.values(), depth)) if value else ()
            return ["dict", *parts]
        if kind is np.ndarray and value.dtype.kind != "V":
            return self.array(value, depth)
        if kind in _NUMBERS and math.isfinite(number := _NUMBERS[kind](value)):
            return ["number", number]
        if isinstance(value, np.generic) and value.dtype.kind != "V":
            return ["scalar", self.array(np.asarray(value), depth)]
        if isinstance(value, Table):
            return ["table", self.each(value.labels, depth), self.each(value.columns, depth)]
        if isinstance(value, Table.Row):
            return ["row", self.each(value._table.labels, depth), self.each(value, depth)]
        if isinstance(value, (pd.Index, pd.Series, pd.DataFrame)):
            return self.pandas(value, depth)
        if parts := pandas_parts(value):
            return ["pandas", self.each(parts, depth)]
        return self.uncommon(value, depth)

    def array(self, array: np.ndarray, depth: int) -> Any:
        dtype, name = _little_endian(array.dtype)
        if dtype.kind in "OT":
            return ["objects", array.shape, self.each(array.ravel().tolist(), depth)]
        self.array_bytes += array.nbytes
        if self.array_bytes > MAX_ARRAY_BYTES:
            raise WireError("too large")
        self.buffers.append(np.asarray(array, dtype).tobytes())
        return ["array", name, array.shape]

    def pandas(self, value: Any, depth: int) -> Any:
        if isinstance(value, pd.DataFrame):
            columns = [values_of(column) for _, column in value.items()]
            parts = ["frame", columns, value.index, value.columns]
        elif isinstance(value, pd.Series):
            parts = ["series", values_of(value), value.index, value.name]
        else:
            parts = ["index", values_of(value), list(value.names)]
        return [parts[0], *self.each(parts[1:], depth)]

    def uncommon(self, value: Any, depth: int) -> Any:
        kind = type(value)
        if value is ...:
            return ["ellipsis"]
        if kind is range:
            return ["range", *self.each((value.start, value.stop, value.step), depth)]
        if kind is complex:
            return ["complex", *self.each((value.real, value.imag), depth)]
        if kind is fractions.Fraction:
            return ["fraction", *self.each(value.as_integer_ratio(), depth)]
        if kind is bytes:
            return ["bytes", self.array(np.frombuffer(value, np.uint8), depth)]
        if kind is np.ndarray:  # a structured array, as from Table.to_array()
            records = [["tuple", self.each(row, depth)] for row in value.ravel().tolist()]
            return ["objects", value.shape, records]
        for base, to_base in _BASES.items():
            if issubclass(kind, base):
                return self.tree(to_base(value), depth + 1)
        return self.reference(value, depth)

    def reference(self, value: Any, depth: int) -> Any:
        return ["reference", self.each(self.refer(value), depth + 1)]


class _Decoder:
    def __init__(self, data: bytes | bytearray, offset: int, resolve: Callable[[Any], Any]) -> None:
        self.data, self.offset, self.resolve = data, offset, resolve
        self.depth = self.items = 0

    def value(self, tree: Any) -> Any:
        return self.each([tree])[0]

    def spend(self, items: int) -> None:
        self.items += items
        if self.items > _MAX_ITEMS_READ:
            raise WireError("too large")

    def each(self, trees: list[Any]) -> list[Any]:
        if type(trees) is not list:
            raise WireError("expected a list")
        self.items += len(trees)
        self.depth += 1
        if self.items > _MAX_ITEMS_READ or self.depth > 2 * MAX_DEPTH:
            raise WireError("too large or too deeply nested")
        for index, tree in enumerate(trees):
            if type(tree) not in _SCALARS:
                trees[index] = _READERS[tree[0]](self, *tree[1:])
        self.depth -= 1
        return trees

    read_list = each

    def read_tuple(self, items: list[Any]) -> tuple[Any, ...]:
        return tuple(self.each(items))

    def read_set(self, items: list[Any]) -> set[Any]:
        # A loop of Python's, so that a time limit can interrupt a set of colliding keys.
        return {item for item in self.each(items)}  # noqa: C416

    def read_frozenset(self, items: list[Any]) -> frozenset[Any]:
        return frozenset(item for item in self.each(items))

    def typed(self, tree: Any, *kinds: type) -> Any:
        value = self.value(tree)
        if not isinstance(value, kinds):
            raise WireError(f"expected {kinds[0].__name__}")
        return value

    def size(self, shape: list[int]) -> int:
        for length in shape:
            if type(length) is not int or length < 0 or len(shape) > 32:
                raise WireError("not a shape")
        # An empty array can have huge sides, which cost memory once it is used.
        if 0 in shape:
            self.spend(math.prod(length or 1 for length in shape))
        return math.prod(shape)

    def read_array(self, dtype: str, shape: list[int]) -> np.ndarray:
        array = np.frombuffer(self.data, _plain_dtype(dtype), self.size(shape), self.offset).copy()
        self.offset += array.nbytes
        if dtype[1] == "U" and array.view(np.uint32).max(initial=0) > 0x10FFFF:
            raise WireError("not text")
        return array if len(shape) == 1 else array.reshape(shape)

    def read_number(self, number: Any) -> Any:
        return _NUMPY_TYPES[type(number)](number)

    def read_float(self, name: str) -> float:
        return float(name)

    def read_text(self, data: str) -> str:
        return data.encode("latin-1").decode(errors="surrogatepass")

    def read_objects(self, shape: list[int], items: list[Any]) -> np.ndarray:
        if self.size(shape) != len(items):
            raise WireError("the items do not fit the shape")
        return np.fromiter(self.each(items), object, len(items)).reshape(shape)

    def read_scalar(self, array: Any) -> Any:
        return self.typed(array, np.ndarray).reshape(())[()]

    def read_dict(self, *parts: list[Any]) -> dict[Any, Any]:
        found = {}
        for key, item in zip(*map(self.each, parts), strict=True):
            found[key] = item
        return found

    def columns(self, trees: list[Any], *kinds: type) -> list[Any]:
        if len(trees) > _MAX_COLUMNS:
            raise WireError("too many columns")
        self.spend(20 * len(trees))
        return [self.typed(tree, *kinds) for tree in trees]

    def read_table(self, labels: list[str], columns: list[Any]) -> Table:
        table = Table()
        arrays = self.columns(columns, np.ndarray)
        if len({len(array) for array in arrays}) > 1:
            raise WireError("columns of unequal length")
        for label, array in zip(self.each(labels), arrays, strict=True):
            table.append_column(label, array)
        return table

    def read_row(self, labels: list[str], items: list[Any]) -> Any:
        self.spend(100 + 10 * len(labels))
        row_type = type("Row", (Table.Row,), {"_table": Table(self.each(labels))})
        return row_type(self.each(items))

    def read_index(self, values: Any, names: Any) -> Any:
        self.spend(500)
        array, levels = self.typed(values, *ARRAYS), self.typed(names, list)
        if len(levels) > 1:
            return pd.MultiIndex.from_tuples(array, names=levels)
        return pd.Index(array, name=levels[0], tupleize_cols=False)

    def read_series(self, values: Any, index: Any, name: Any) -> Any:
        array = self.typed(values, *ARRAYS)
        return pd.Series(array, self.typed(index, pd.Index), name=self.value(name))

    def read_frame(self, columns: Any, index: Any, labels: Any) -> Any:
        arrays = dict(enumerate(self.columns(columns[1], *ARRAYS)))
        frame = pd.DataFrame(arrays, self.typed(index, pd.Index))
        return frame.set_axis(self.typed(labels, pd.Index), axis="columns")

    def read_pandas(self, parts: list[Any]) -> Any:
        self.spend(500 if parts[0] in ("categorical", "array") else 10)
        return from_pandas_parts(*self.each(parts))

    def read_ellipsis(self) -> Any:
        return ...

    def read_range(self, start: int, stop: int, step: int) -> range:
        self.spend(len(range(start, stop, step)))
        return range(start, stop, step)

    def read_complex(self, real: Any, imaginary: Any) -> complex:
        return complex(self.value(real), self.value(imaginary))

    def read_fraction(self, numerator: int, denominator: int) -> fractions.Fraction:
        return fractions.Fraction(int(numerator), int(denominator))

    def read_bytes(self, array: Any) -> bytes:
        return self.typed(array, np.ndarray).astype(np.uint8, casting="no").tobytes()

    def read_reference(self, description: list[Any]) -> Any:
        self.items += 20
        return self.resolve(tuple(self.each(description)))


_READERS = {name[5:]: read for name, read in vars(_Decoder).items() if name.startswith("read_")}


def _unsupported(value: Any) -> Any:
    raise WireError(f"unsupported type {type(value).__name__}")


def encode(value: Any, refer: Callable[[Any], Any] = _unsupported) -> bytes:
    """`refer` describes, as a tuple of plain data, any value outside the closed set."""
    encoder = _Encoder(refer)
    tree = msgspec.json.encode(encoder.tree(value, 0))
    if len(tree) > MAX_TREE_BYTES:
        raise WireError("too large")
    return b"".join([_TREE_LENGTH.pack(len(tree)), tree, *encoder.buffers])


def decode(data: bytes | bytearray, resolve: Callable[[Any], Any] = _unsupported) -> Any:
    """A value, or `WireError`, whatever the bytes. `resolve` is the other half of `refer`."""
    try:
        (length,) = _TREE_LENGTH.unpack_from(data)
        if length > MAX_TREE_BYTES or len(data) > MAX_MESSAGE_BYTES:
            raise WireError("too large")
        end = _TREE_LENGTH.size + length
        tree = msgspec.json.decode(data[_TREE_LENGTH.size : end])
        return _Decoder(data, end, resolve).value(tree)
    except WireError:
        raise
    except Exception as error:
        raise WireError(f"not a message ({type(error).__name__})") from error
