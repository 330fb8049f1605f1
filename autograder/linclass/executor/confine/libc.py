"""The few Linux calls that Python does not wrap."""

import ctypes
import functools
import os
import signal
import sys
from typing import Any

_PR_SET_PDEATHSIG, _PR_SET_CHILD_SUBREAPER = 1, 36


@functools.cache
def _libc() -> ctypes.CDLL:
    """Not at import, which must work on Windows too."""
    return ctypes.CDLL(None, use_errno=True)


def call(function: str, *arguments: Any) -> int:
    words = [ctypes.c_long(item) if isinstance(item, int) else item for item in arguments]
    result = getattr(_libc(), function)(*words)
    if result < 0:
        raise OSError(ctypes.get_errno(), f"{function}: {os.strerror(ctypes.get_errno())}")
    return result


def prctl(option: int, first: Any = 0, second: Any = 0) -> None:
    call("prctl", option, first, second, 0, 0)


def adopt_orphans() -> None:
    if sys.platform == "linux":
        prctl(_PR_SET_CHILD_SUBREAPER, 1)


def die_with_parent(parent: int) -> None:
    """Changing user clears this, so it comes after."""
    if sys.platform == "linux":
        prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    if os.getppid() != parent:
        os._exit(1)
