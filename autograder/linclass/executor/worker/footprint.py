"""What a test could have changed in the notebook, in a form that is quick to compare."""

import functools
import io
import os
import pickle
import sys
import zlib
from types import FunctionType, ModuleType
from typing import Any

import numpy as np
import pandas as pd

from linclass.common.syntax import names_in
from linclass.executor.wire.state import read_state

_SAMPLED_ROWS = 200
_CACHED = type(functools.cache(len))
_MAX_BYTES = 2**20
_MAX_ITEMS = 500_000  # a larger array or frame is only sampled


class _TooLarge(Exception):
    pass


class _Checksum(io.RawIOBase):
    value = size = 0

    def write(self, data: Any) -> int:
        self.value, self.size = zlib.crc32(data, self.value), self.size + memoryview(data).nbytes
        if self.size > _MAX_BYTES:
            raise _TooLarge
        return len(data)


class _Reader(pickle.Pickler):
    """It follows the notebook's functions to what they use, and runs none of their code."""

    has_met_own_code = False

    def reducer_override(self, value: Any) -> Any:
        is_code = isinstance(value, (FunctionType, type, ModuleType))
        self.has_met_own_code |= is_code and _is_own(value)
        parts = self._parts(value)
        return NotImplemented if parts is None else (list, (), None, iter(parts))

    def _parts(self, value: Any) -> list[Any] | None:
        kind = type(value)
        if kind is FunctionType and _is_own(value):
            used = [value.__globals__.get(name) for name in names_in(value.__code__)]
            cells = [cell.cell_contents for cell in value.__closure__ or ()]
            return [used, cells, value.__defaults__, dict(vars(value))]
        if isinstance(value, (type, ModuleType)) and _is_own(value):
            return [item for name, item in vars(value).items() if name != "__builtins__"]
        if _is_own(kind):
            held = (*(dict.items(value) if isinstance(value, dict) else ()),)
            held += (*list.__iter__(value),) if isinstance(value, list) else ()
            slots = [getattr(value, name, None) for name in getattr(kind, "__slots__", ())]
            return [kind, held, slots, getattr(value, "__dict__", None)]
        if kind in (pd.DataFrame, pd.Series):
            sample = value.iloc[:: len(value) // _SAMPLED_ROWS + 1]
            labels = list(value.columns) if kind is pd.DataFrame else value.name
            rows = sample.index.tolist(), sample.to_numpy().tolist()
            return [value.shape, labels, rows, _column_checksums(value)]
        if kind is np.ndarray and value.size > _SAMPLED_ROWS**2:
            whole = value.size <= _MAX_ITEMS and zlib.crc32(value.tobytes())
            return [value.shape, whole, value.flat[:: value.size // _SAMPLED_ROWS]]
        if kind is _CACHED:
            return [tuple(value.cache_info()), value.__wrapped__]
        if kind in (staticmethod, classmethod, property):
            return [getattr(value, "fget", None) or value.__func__]
        is_fixed = isinstance(value, ModuleType) or hasattr(kind, "__set__")
        return [] if is_fixed else None


def _column_checksums(table: Any) -> list[int]:
    """Text counts by its address, which is enough within one process."""
    if table.size > _MAX_ITEMS:
        return []
    columns = [table] if table.ndim == 1 else [column for _, column in table.items()]
    plain = (column for column in columns if isinstance(column.dtype, np.dtype))
    return [zlib.crc32(column.to_numpy().tobytes()) for column in plain]


def _settings() -> list[Any]:
    """What a test can change without naming any of the notebook's values."""
    display = [
        getattr(pd.options.display, name) for name in ("precision", "max_rows", "max_columns")
    ]
    return [dict(os.environ), os.getcwd(), list(sys.path), np.get_printoptions(), display]


def _is_own(value: Any) -> bool:
    name = value.__name__ if isinstance(value, ModuleType) else value.__module__
    file = getattr(sys.modules.get(name), "__file__", None) or ""
    return name == "__main__" or file.startswith(os.environ["HOME"])


def reaches_own_code(namespace: dict[str, Any], names: list[str]) -> bool:
    """Whether using these names may call a function that the notebook or its modules define."""
    reader = _Reader(_Checksum(), pickle.HIGHEST_PROTOCOL)
    try:
        reader.dump([namespace.get(name) for name in names])
    except Exception:
        return True
    return reader.has_met_own_code


def footprint(namespace: dict[str, Any], names: list[str], with_random: bool) -> object:
    """Of the values that these names reach. Large ones are sampled.

    A value that cannot be read, such as a generator or a database, makes it equal to no other.
    """
    checksums, values = [], list[Any](map(namespace.get, names))
    for value in [*values, read_state() if with_random else None]:
        checksum = _Checksum()
        try:
            _Reader(checksum, pickle.HIGHEST_PROTOCOL).dump(value)
        except _TooLarge:
            pass
        except Exception:
            return object()
        checksums.append(
            (checksum.value, len(value) if isinstance(value, (list, dict, set)) else 0)
        )
    return checksums, _settings(), {name: id(value) for name, value in namespace.items()}
