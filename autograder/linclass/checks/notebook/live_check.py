"""Whether a check passes in the student's kernel, found without changing it or hanging it."""

import builtins
import contextlib
import copy
import sys
import time
from types import FrameType, FunctionType
from typing import Any, NoReturn

import numpy as np
import pandas as pd
from datascience import Table

from linclass.checks.notebook.checking import Checking, leaving_no_trace

_DATA = (list, dict, set, np.ndarray, Table, pd.DataFrame, pd.Series)
_GENERATORS = (np.random.Generator, np.random.RandomState)
_LIVE_SECONDS = 5


class _GivenUp(BaseException):
    pass


def _give_up(*_: Any) -> NoReturn:
    raise _GivenUp


def _copy_of(namespace: dict[str, Any], wanted: set[str]) -> dict[str, Any]:
    """Its functions see the copy, so whatever they change is thrown away."""
    twin = {**namespace, "__builtins__": {**vars(builtins), "input": _give_up}}
    for name, value in namespace.items():
        if type(value) is FunctionType and value.__globals__ is namespace:
            twin[name] = FunctionType(
                value.__code__, twin, name, value.__defaults__, value.__closure__
            )
            twin[name].__kwdefaults__ = value.__kwdefaults__
        elif name in wanted and isinstance(value, (*_DATA, *_GENERATORS)):
            with contextlib.suppress(Exception):
                twin[name] = copy.deepcopy(value)
    return twin


def passes_here(question: str, namespace: dict[str, Any], sources: set[str]) -> bool:
    """`sources` are the names that the check can reach."""
    twin, deadline = _copy_of(namespace, sources), time.monotonic() + _LIVE_SECONDS

    def watch(frame: FrameType, *_: Any) -> Any:
        if time.monotonic() > deadline:
            _give_up()
        return watch if frame.f_globals.get("__name__") == "__main__" else None

    tracer = sys.gettrace()
    with leaving_no_trace():
        sys.settrace(watch)
        try:
            return not Checking(twin).failures(question)
        except _GivenUp:
            return False
        finally:
            sys.settrace(tracer)
