"""What a worker tries before any student's code runs, to prove that confinement holds."""

import importlib
import os
import socket
from collections.abc import Callable, Iterator
from pathlib import Path

# A module of Python's and one of a library, that nothing imports at start-up.
_LAZY_MODULES = ("colorsys", "tabnanny", "numpy.lib.user_array")


def _succeeds(action: Callable[..., object], *arguments: object) -> bool:
    try:
        action(*arguments)
    except (OSError, ImportError):
        return False
    return True


def _create_and_remove(path: Path) -> None:
    path.touch(exist_ok=False)
    path.unlink()


def _read(path: str) -> None:
    # Not `open`, which a worker redirects to its own folder.
    os.close(os.open(path, os.O_RDONLY))


def find_gaps(secrets: list[str], outside: list[str], folder: Path) -> Iterator[str]:
    yield from (f"can read {path}" for path in secrets if _succeeds(_read, path))
    for path in outside:
        if _succeeds(_create_and_remove, Path(path, f".linclass-probe-{os.getpid()}")):
            yield f"can write in {path}"
    if _succeeds(socket.socket):
        yield "can open a socket"
    if _succeeds(os.kill, os.getppid(), 0):
        yield "can signal other processes"
    if not _succeeds(_create_and_remove, folder / "probe"):
        yield "cannot write in its own folder"
    if not all(_succeeds(importlib.import_module, name) for name in _LAZY_MODULES):
        yield "cannot import Python's modules"
