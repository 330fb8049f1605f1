"""Writing files so that an interruption never leaves half of one."""

import contextlib
import errno
import os
import shutil
import time
from pathlib import Path

_IN_USE = (5, 32)  # what Windows says of a file that another program has open
_PAUSES = (0.05, 0.2, 0.75, 0)


def as_bytes(content: bytes | str) -> bytes:
    return content.encode("utf-8", "replace") if isinstance(content, str) else content


def write_atomically(path: Path, content: bytes | str, like: Path | None = None) -> None:
    """Replace `path` in one step, or leave it alone if it already holds `content`.

    A symbolic link stays a link, and the file keeps its mode and group, or takes those of `like`.
    This never asks whose file it is: in a folder that the user names, write through `OutputFolder`.
    """
    data = as_bytes(content)
    if path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data:
        if like:
            _copy_access(like, path)
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    target = Path(os.path.realpath(path)) if path.is_symlink() else path
    partial = target.with_name(f".linclass-{os.urandom(8).hex()}.partial")
    try:
        with partial.open("xb") as file:
            if like or target.exists():
                _copy_access(like or target, partial)
            file.write(data)
        _replace(partial, target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        partial.unlink(missing_ok=True)


def _replace(source: Path, target: Path) -> None:
    """A virus scanner or a sync program lets go of a file in a moment. Excel does not."""
    for pause in _PAUSES:
        try:
            return os.replace(source, target)
        except PermissionError as error:
            if getattr(error, "winerror", None) not in _IN_USE:
                raise
            time.sleep(pause)
    advice = "It is open in another program, or is read-only. Close it, and run the command again"
    raise PermissionError(errno.EACCES, advice)


def file_state(path: Path) -> tuple[int, int, int]:
    """It changes when anyone saves the file."""
    found = path.stat()
    return found.st_ino, found.st_mtime_ns, found.st_size


def make_folder_like_parent(path: Path) -> Path:
    """So that all who share a folder can use what we keep inside it, whatever their umask."""
    if not path.is_dir():
        path.mkdir(parents=True, exist_ok=True)
        if not path.parent.stat().st_mode & 0o002:
            with contextlib.suppress(OSError):
                shutil.copymode(path.parent, path)
    return path


def _copy_access(source: Path, copy: Path) -> None:
    held = source.stat()
    # Only root may give a file away, and some file systems have no owners or modes at all.
    for owner in (-1, held.st_uid) if hasattr(os, "chown") else ():
        with contextlib.suppress(OSError):
            os.chown(copy, owner, held.st_gid)
    with contextlib.suppress(OSError):
        shutil.copystat(source, copy)
