"""Giving up root."""

import os
import secrets
import stat
import struct
from pathlib import Path

from linclass.executor.confine import libc

# The range that systemd keeps for throw-away users.
_FIRST_UID, _UID_COUNT = 61184, 4096
_PR_SET_KEEPCAPS = 8
_PR_CAP_AMBIENT, _AMBIENT_RAISE = 47, 2
_CAPABILITY_VERSION_3 = 0x20080522
_CAP_DAC_READ_SEARCH = 2


def spare_uid() -> int | None:
    """A user for one judge's workers, or None if we are not root."""
    # Not from the process id, which is the same in every container.
    return _FIRST_UID + secrets.randbelow(_UID_COUNT) if os.geteuid() == 0 else None


def open_to_all(path: Path) -> bool:
    return all(folder.stat().st_mode & stat.S_IXOTH for folder in (path, *path.parents))


def become(uid: int, keep_reading: bool) -> None:
    """`keep_reading` is for a Python under a private /root, and only where Landlock rules."""
    libc.prctl(_PR_SET_KEEPCAPS, int(keep_reading))
    os.setgroups([])
    os.setresgid(uid, uid, uid)
    os.setresuid(uid, uid, uid)
    if keep_reading:
        kept = struct.pack("6I", *[1 << _CAP_DAC_READ_SEARCH] * 3, 0, 0, 0)
        libc.call("capset", struct.pack("Ii", _CAPABILITY_VERSION_3, 0), kept)
        # So that it can also start that Python as a program.
        libc.prctl(_PR_CAP_AMBIENT, _AMBIENT_RAISE, _CAP_DAC_READ_SEARCH)
