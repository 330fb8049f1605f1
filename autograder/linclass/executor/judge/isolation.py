"""Keeping one submission's tests from changing the next one's."""

import functools
import gc
import os
import pickle
import random
import sys
from collections.abc import Iterator
from pathlib import Path
from types import FunctionType, GeneratorType, ModuleType
from typing import Any

import numpy as np

_STREAMS = frozenset({np.random.RandomState, np.random.Generator, random.Random, GeneratorType})


class TestState:
    """All that an assignment's own code could remember, apart from its cached values."""

    def __init__(self, folder: Path, namespaces: list[dict[str, Any]]) -> None:
        self._folder, self._namespaces = folder, namespaces
        self._module_count = 0
        self._modules: list[dict[str, Any]] = []
        self._first = self._snapshot()
        gc.collect()
        gc.freeze()  # so `has_changed` sees only the objects that are made from here on

    def has_changed(self) -> bool:
        gc.collect()
        # A stream that a cache holds gives the next submission other numbers.
        if not _STREAMS.isdisjoint(map(type, gc.get_objects())):
            return True
        gc.freeze()
        return self._snapshot() != self._first

    def files(self) -> list[tuple[str, int, int]]:
        paths = (Path(parent, name) for parent, _, names in os.walk(self._folder) for name in names)
        return [(str(path), (s := path.stat()).st_size, s.st_mtime_ns) for path in paths]

    def _snapshot(self) -> list[Any]:
        if len(sys.modules) != self._module_count:
            self._module_count = len(sys.modules)
            self._modules = [
                vars(module)
                for module in list(sys.modules.values())
                if type(module) is ModuleType
                and str(vars(module).get("__file__")).startswith(str(self._folder))
            ]
        spaces = (*self._modules, *self._namespaces)
        return [self.files(), _pickled([value for space in spaces for value in _data_in(space)])]


def _data_in(namespace: Any) -> Iterator[Any]:
    for name, value in namespace.items():
        if name.startswith("__") or isinstance(value, ModuleType):
            continue
        if isinstance(value, FunctionType):
            if value.__defaults__ or vars(value):
                yield value.__defaults__, list(_data_in(vars(value)))
        elif isinstance(value, type):
            if value.__module__ == namespace.get("__name__"):
                yield from _data_in(vars(value))
        elif cached := _cached_properties(value.__class__):
            yield {name: item for name, item in vars(value).items() if name not in cached}
        elif not (callable(value) or hasattr(type(value), "__get__")):
            yield value


@functools.cache
def _cached_properties(kind: Any) -> set[str]:
    return {name for name, item in vars(kind).items() if type(item) is functools.cached_property}


def _pickled(value: Any) -> object:
    try:
        return pickle.dumps(value)
    except Exception:
        return object()  # equal to nothing, since we cannot tell
