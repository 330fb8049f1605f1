"""The state of the global random generators, and how numpy prints."""

import os
import random
from typing import Any

import numpy as np


def fork_with_state() -> int:
    """Python gives a fork other random numbers, where we need a true copy."""
    state = random.getstate()
    if not (child := os.fork()):
        random.setstate(state)
    return child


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
