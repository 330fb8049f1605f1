"""Whether this computer can confine student code. Each judge still proves that it does."""

import ctypes
import os
import sys
from pathlib import Path

from linclass.common.places import PACKAGE
from linclass.executor.confine import landlock, libc

_PR_SET_NO_NEW_PRIVS = 38


def can_confine() -> bool:
    if sys.platform != "linux" or not hasattr(os, "fork"):
        return False
    if child := os.fork():
        return os.waitpid(child, 0)[1] == 0
    try:
        _try_the_layers()
    except BaseException:
        os._exit(1)
    os._exit(0)


def _try_the_layers() -> None:
    """Landlock can be there and still fail, as it does on a Windows drive under WSL."""
    ctypes.CDLL("libseccomp.so.2")
    folders = [PACKAGE, Path(sys.prefix)]
    libc.prctl(_PR_SET_NO_NEW_PRIVS, 1)
    landlock.Ruleset(landlock.readable_parts(folders, ()), []).enforce()
    for folder in folders:
        os.close(os.open(folder, os.O_RDONLY))
    Path(__file__).read_bytes()
