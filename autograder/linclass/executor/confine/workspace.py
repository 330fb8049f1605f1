"""A worker's folder: filled before each run, measured during it and emptied after it."""

import contextlib
import os
import shutil
import stat
import subprocess
from collections.abc import Iterator, Mapping
from pathlib import Path

from linclass.model.limits import MAX_FOLDER_ENTRIES, MB, Limits

# Given files are dated thus, so that only what a worker writes counts against its limit.
_GIVEN_TIME = 1_600_000_000  # a zip can hold no date before 1980


def is_overfull(folder: Path, limits: Limits) -> bool:
    pending, entries, written = [str(folder)], 0, 0
    while pending:
        try:
            with os.scandir(pending.pop()) as listing:
                for entry in listing:
                    status = entry.stat(follow_symlinks=False)
                    if entry.is_dir(follow_symlinks=False):
                        pending.append(entry.path)
                    elif status.st_mtime != _GIVEN_TIME:
                        written += status.st_size
                    entries += status.st_mtime != _GIVEN_TIME
                    if entries > MAX_FOLDER_ENTRIES or written > limits.disk_mb * MB:
                        return True
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError:  # a folder made unreadable, or too deep, could hide any amount
            return True
    return False


def remove_tree(path: Path) -> None:
    try:
        shutil.rmtree(path)
    except FileNotFoundError:
        pass
    except (OSError, RecursionError):
        subprocess.run(["chmod", "-R", "u+rwx", path], capture_output=True)
        subprocess.run(["rm", "-rf", path], capture_output=True)


def _identity(status: os.stat_result) -> tuple[int, ...]:
    content = status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return status.st_ino, status.st_mode, *(() if stat.S_ISDIR(status.st_mode) else content)


class Workspace:
    """The folder itself stays, because Landlock's rule is tied to it."""

    def __init__(self, path: Path, given: Mapping[str, Path], owner: int | None) -> None:
        self.path, self._given, self._owner = path, given, owner
        self._placed: dict[str, tuple[int, ...]] = {}  # the given files and their folders
        self._own(path)

    def empty(self) -> None:
        """Only while no worker is alive."""
        self._placed.clear()
        self._sweep(self.path)

    def reset(self, files: Mapping[str, bytes]) -> None:
        """A given file is copied again only if it was touched, since it may be large."""
        intact = self._sweep(self.path)
        for name, source in self._given.items():
            if str(self.path / name) not in intact:
                self._finish(shutil.copyfile(source, self._place(name)))
                for part in (Path(name), *Path(name).parents[:-1]):
                    self._placed[str(self.path / part)] = _identity(os.lstat(self.path / part))
        for name, content in files.items():
            try:
                path = self._place(name)
                self._placed.pop(str(path), None)
                path.write_bytes(content)
            except (FileExistsError, IsADirectoryError, NotADirectoryError, ValueError):
                continue  # a name that clashes with another, or that no file can have
            self._finish(path)

    def listing(self) -> dict[str, tuple[int, ...]]:
        paths = (os.path.join(top, name) for top, _, names in os.walk(self.path) for name in names)
        return {path: _identity(os.lstat(path)) for path in paths}

    @contextlib.contextmanager
    def lending(self, files: Mapping[str, Path]) -> Iterator[None]:
        """A worker can make no link, so no path here leads elsewhere."""
        lent = [name for name in files if not os.path.lexists(self.path / name)]
        for name in lent:
            self._finish(shutil.copyfile(files[name], self._place(name)))
        yield
        for name in lent:
            (self.path / name).unlink(missing_ok=True)

    def _sweep(self, folder: Path | str) -> set[str]:
        """Remove all but what is as we placed it, and return that."""
        intact = set()
        for entry in list(os.scandir(folder)):
            is_folder = entry.is_dir(follow_symlinks=False)
            if self._placed.get(entry.path) == _identity(entry.stat(follow_symlinks=False)):
                intact |= self._sweep(entry.path) if is_folder else {entry.path}
            elif is_folder:
                remove_tree(Path(entry.path))
            else:
                os.unlink(entry.path)
        return intact

    def _place(self, name: str) -> Path:
        if "/" in name:
            for folder in reversed(Path(name).parents[:-1]):
                (self.path / folder).mkdir(exist_ok=True)
                self._own(self.path / folder)
        return self.path / name

    def _finish(self, file: Path) -> None:
        os.utime(file, (_GIVEN_TIME, _GIVEN_TIME))
        self._own(file)

    def _own(self, path: Path) -> None:
        if self._owner:
            os.chown(path, self._owner, self._owner)
