"""A worker's folder: filled before each run, measured during it and emptied after it."""

import os
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

from linclass.model.limits import MAX_FOLDER_ENTRIES, MB, Limits

# Given files are dated thus, so that only what a worker writes counts against its limit.
_GIVEN_TIME = 0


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


class Workspace:
    """The folder itself stays, because Landlock's rule is tied to it."""

    def __init__(self, path: Path, given: Mapping[str, Path], owner: int | None) -> None:
        self.path, self._given, self._owner = path, given, owner
        self._own(path)

    def empty(self) -> None:
        """Only while no worker is alive."""
        for entry in list(os.scandir(self.path)):
            if entry.is_dir(follow_symlinks=False):
                remove_tree(Path(entry.path))
            else:
                os.unlink(entry.path)

    def reset(self, files: Mapping[str, bytes]) -> None:
        self.empty()
        for name, source in self._given.items():
            self._finish(shutil.copyfile(source, self._place(name)))
        for name, content in files.items():
            try:
                path = self._place(name)
                path.write_bytes(content)
            except (FileExistsError, IsADirectoryError, NotADirectoryError, ValueError):
                continue  # a name that clashes with another, or that no file can have
            self._finish(path)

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
