"""The ambient state that a test and the student's functions share when both run in one kernel."""

import random
from typing import Any

import numpy as np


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
