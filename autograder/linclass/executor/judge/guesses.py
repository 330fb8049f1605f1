"""Which typed-in values a second try could help a student to guess."""

from collections.abc import Mapping

import numpy as np


def guessable(values: Mapping[str, object]) -> list[str]:
    """Nobody guesses a matrix or a vector of fractions, nor a fraction that goes with one."""
    arrays = {name: _numbers(value) for name, value in values.items()}
    exact = [name for name, one in arrays.items() if one.ndim > 1 or _has_a_fraction(one)]
    is_worked_out = any(arrays[name].size > 1 for name in exact)
    return [name for name in values if not (is_worked_out and name in exact)]


def _numbers(value: object) -> np.ndarray:
    is_numeric = isinstance(value, np.ndarray) and value.dtype.kind in "iuf"
    return np.squeeze(np.asarray(value if is_numeric or isinstance(value, float) else 0))


def _has_a_fraction(numbers: np.ndarray) -> bool:
    return not np.allclose(numbers, numbers.round(), atol=0.01)
