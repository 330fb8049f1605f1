"""An allow-list of files, enforced by Linux's Landlock."""

import contextlib
import os
import struct
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from linclass.executor.confine import libc

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_ASK_VERSION = _PATH_BENEATH = 1

_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_DIR = 1, 2, 4, 8
_REMOVE_DIR, _REMOVE_FILE, _MAKE_DIR, _MAKE_FILE = 1 << 4, 1 << 5, 1 << 7, 1 << 8
_REFER, _TRUNCATE = 1 << 13, 1 << 14
_FILE_RIGHTS = _EXECUTE | _WRITE_FILE | _READ_FILE | _TRUNCATE
_WORK_RIGHTS = (
    _FILE_RIGHTS | _READ_DIR | _REMOVE_DIR | _REMOVE_FILE | _MAKE_DIR | _MAKE_FILE | _REFER
)


def version() -> int:
    """0 where the kernel lacks Landlock or a container's policy hides it."""
    if sys.platform != "linux":
        return 0
    try:
        return libc.call("syscall", _CREATE_RULESET, None, 0, _ASK_VERSION)
    except OSError:
        return 0


def readable_parts(readable: Iterable[Path], hidden: Iterable[Path]) -> list[tuple[Path, int]]:
    """Rules can only allow, so a folder that holds something hidden is allowed piece by piece."""
    barred = set(hidden)
    holders = {folder for path in barred for folder in path.parents}

    def around(root: Path) -> Iterator[tuple[Path, int]]:
        if root not in holders:
            yield root, _EXECUTE | _READ_FILE | _READ_DIR
            return
        yield root, _READ_DIR
        for child in root.iterdir():
            if child not in barred and not child.is_symlink():
                yield from around(child)

    roots = {path.resolve() for path in readable if path.exists()}
    return [part for root in roots for part in around(root)]


class Ruleset:
    def __init__(self, readable: list[tuple[Path, int]], writable: list[Path]) -> None:
        self._handled = (1 << {1: 13, 2: 14}.get(version(), 15)) - 1
        attributes = struct.pack("Q", self._handled)
        self.descriptor = libc.call("syscall", _CREATE_RULESET, attributes, len(attributes), 0)
        for path, rights in readable:
            with contextlib.suppress(FileNotFoundError):  # it was removed during the run
                self._allow(path, rights)
        for path in writable:
            self._allow(path, _WORK_RIGHTS)

    def _allow(self, path: Path, rights: int) -> None:
        rights &= self._handled & (-1 if path.is_dir() else _FILE_RIGHTS)
        descriptor = os.open(path, os.O_PATH)
        try:
            rule = struct.pack("=Qi", rights, descriptor)
            libc.call("syscall", _ADD_RULE, self.descriptor, _PATH_BENEATH, rule, 0)
        finally:
            os.close(descriptor)

    def enforce(self) -> None:
        libc.call("syscall", _RESTRICT_SELF, self.descriptor, 0)
        os.close(self.descriptor)
