"""One view of files and folders, whether they are on disk or in a zip."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice
from pathlib import Path
from typing import IO

from linclass.submissions.refusal import NeedsReview

MAX_IN_FOLDER = 30_000  # entries that lie directly in one folder
_MAX_WALKED = 10_000  # files and folders in one submission
_MAX_DEPTH = 30
_CLUTTER = {"__MACOSX", "__pycache__", "site-packages", "Thumbs.db", "desktop.ini"}
OTTER_EXPORT = "__zip_filename__"
GRADESCOPE_METADATA = "submission_metadata.yml"


@dataclass(eq=False)
class File:
    name: str
    size: int
    open: Callable[[], IO[bytes]]
    path: Path | None = None  # None inside a zip
    date: tuple[int, ...] = ()  # only inside a zip


@dataclass(eq=False)
class Unusable:
    name: str
    problem: str


@dataclass(eq=False)
class Folder:
    """Listed only when asked, which raises `NeedsReview` if it cannot be."""

    name: str
    list_items: Callable[[], Iterable["Item"]]

    @cached_property
    def everything(self) -> list["Item"]:
        items = list(islice(self.list_items(), MAX_IN_FOLDER + 1))
        if len(items) > MAX_IN_FOLDER:
            raise NeedsReview(f"{self.name} holds more than {MAX_IN_FOLDER:,} files.")
        return sorted(items, key=lambda item: item.name)

    @cached_property
    def items(self) -> list["Item"]:
        return [item for item in self.everything if not is_clutter([item.name])]

    def holds(self, *names: str) -> bool:
        return any(item.name in names for item in self.everything)


Item = File | Unusable | Folder
Contents = Iterable[tuple[str, Item]]  # by name within a submission; "" for its own folder


def is_clutter(parts: Iterable[str]) -> bool:
    """Checkpoints, otter's own files, and what operating systems leave behind."""
    return any(part.startswith(".") or part in _CLUTTER or part == OTTER_EXPORT for part in parts)


def is_notebook_or_zip(name: str) -> bool:
    return name.lower().endswith((".ipynb", ".zip")) or ".ipynb." in name.lower()


def is_work(name: str) -> bool:
    """Whether a file of this name could be the one that is graded."""
    return is_notebook_or_zip(name) or name.lower().endswith(".py")


def walk(contents: Contents) -> Iterator[tuple[str, File | Unusable]]:
    """Each named item, or all that is within it, with its path."""
    waiting = list(contents)
    for path, item in waiting:
        if not isinstance(item, Folder):
            yield path, item
        elif len(waiting) + len(item.items) > _MAX_WALKED:
            raise NeedsReview(f"The submission holds more than {_MAX_WALKED:,} files and folders.")
        elif path.count("/") >= _MAX_DEPTH:
            raise NeedsReview(f"The submission has folders nested more than {_MAX_DEPTH} deep.")
        else:
            waiting += [(f"{path}/{inner.name}".lstrip("/"), inner) for inner in item.items]


def on_disk(path: Path, exclude: Path | None = None) -> Item:
    """Follows a symbolic link, but none within a folder. `exclude` is the results folder."""
    try:
        if path.is_dir():
            return Folder(path.name, partial(_list_disk, path.resolve(), exclude))
        if path.is_file():
            return File(path.name, path.stat().st_size, lambda: path.open("rb"), path)
        cause = "is not an ordinary file" if path.exists() else "does not exist"
    except OSError as error:
        cause = f"cannot be read: {error.strerror}"
    return Unusable(path.name, f"{path.name} {cause}.")


def _list_disk(folder: Path, exclude: Path | None) -> Iterator[Item]:
    try:
        with os.scandir(folder) as scan:
            for entry in scan:
                name, path = entry.name, folder / entry.name
                if entry.is_symlink():  # it could lead to the solutions, or another student's work
                    yield Unusable(name, f"{name} is a symbolic link, which is not followed.")
                elif path != exclude:
                    item = on_disk(path, exclude)
                    leads_there = f"{exclude}".startswith(f"{path}{os.sep}")
                    if not (leads_there and isinstance(item, Folder) and not item.items):
                        yield item
    except OSError as error:
        raise NeedsReview(f"{folder.name} cannot be read: {error.strerror}.") from None
