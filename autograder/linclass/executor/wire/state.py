"""The state of the global random generators, and how numpy prints."""

import ctypes
import functools
import os
import random
from dataclasses import dataclass, field
from typing import Any

import numpy as np


def fork_with_state() -> int:
    """Python gives a fork other random numbers, where we need a true copy."""
    state = random.getstate()
    if not (child := os.fork()):
        random.setstate(state)
    return child


@dataclass(frozen=True)
class Generators:
    """A state of the two global generators, which is quick to take and to compare."""

    python: tuple[Any, ...]
    numpy_memory: object
    numpy: Any = field(compare=False)

    @classmethod
    def now(cls) -> "Generators":
        memory = _numpy_memory()
        return cls(random.getstate(), memory, _numpy_state(memory))

    def restore(self) -> None:
        random.setstate(self.python)
        if _numpy_memory() != self.numpy_memory:
            np.random.set_state(self.numpy)


def _numpy_memory() -> object:
    """Numpy is slow to tell its state, so we ask only when the bytes that hold it have changed."""
    legacy = np.random.mtrand._rand
    bits = legacy._bit_generator
    if type(bits) is not np.random.MT19937:
        return object()
    start = object.__basicsize__  # past the count of references
    return tuple(
        ctypes.string_at(id(one) + start, type(one).__basicsize__ - start) for one in (legacy, bits)
    )


@functools.lru_cache(1)
def _numpy_state(memory: object) -> Any:
    return np.random.get_state(legacy=False)


def read_state() -> tuple[Any, ...]:
    version, words, gauss = random.getstate()
    legacy_printing = np.get_printoptions()["legacy"]
    return np.random.get_state(), version, np.array(words), gauss, legacy_printing


def write_state(state: tuple[Any, ...]) -> None:
    (kind, key, position, *normal), version, words, gauss, legacy_printing = state
    # numpy does not check the position, and reads outside the key if it is wrong.
    if not 0 <= position <= len(key) == 624:
        raise ValueError("not a generator's state")
    np.random.set_state((kind, key, position, *normal))
    random.setstate((version, tuple(words.tolist()), gauss))
    np.set_printoptions(legacy=legacy_printing)
