"""Trying the notebook's code on false values, in a fork, so that no honest result can change."""

import contextlib
import copy
import itertools
import numbers
import os
import signal
from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd

from linclass.executor.wire.state import fork_with_state

NUMBERS = (numbers.Number, np.ndarray, pd.Series, pd.DataFrame)
PROBES_EACH = 3
_FAR = 1_000_003
_PROBE_SECONDS = 2
_HOLDS = 86  # an exit code
_MAX_DEPTH = 6


def holds_in_a_fork(claim: Callable[[], bool]) -> bool:
    """One that raises or takes too long does not hold."""
    if child := fork_with_state():
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == _HOLDS
    try:
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        signal.alarm(_PROBE_SECONDS)
        if claim():
            os._exit(_HOLDS)
    finally:
        os._exit(0)


class Decoy:
    """Makes a value of the same form as another, with everything in it far off."""

    def __init__(self, kept: Any, direction: int, offset: int = 0) -> None:
        self._kept, self._shift, self.differs = kept, direction * _FAR, False
        self._factors, self._offset = itertools.count(1, 1009), offset

    def of(self, value: Any, depth: int = 0) -> Any:
        if value is self._kept or value is None or callable(value) or depth > _MAX_DEPTH:
            return value
        if type(value) is dict and value:
            return {key: self.of(item, depth + 1) for key, item in value.items()}
        if type(value) in (list, tuple, set, frozenset) and value:
            return type(value)(self.of(item, depth + 1) for item in value)
        changed = self._changed(value)
        if changed is value and getattr(value, "__dict__", None):
            changed = copy.copy(value)
            vars(changed).update(self.of(vars(value), depth + 1))
        else:
            self.differs |= changed is not value
        return changed

    def _changed(self, value: Any) -> Any:
        if isinstance(value, (bool, np.bool_)):
            return not value
        if isinstance(value, str):
            # numpy passes the name of a method beside the values.
            if value == "__call__":
                return value
            return str(self._shift) if self._offset else f"{value} {self._shift}"
        if isinstance(value, NUMBERS):
            with contextlib.suppress(TypeError):
                # Each by another factor, or the parts of a fraction might keep their ratio.
                far = (abs(value) + 1) * self._shift * next(self._factors)  # type: ignore[arg-type]
                return far + self._offset
        if type(value) in (list, tuple, set, frozenset, dict):
            return type(value)([(self._shift, self._shift)])
        return value
