"""One view of the files and folders that were handed in, on disk or in a zip."""

import contextlib
import os
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice
from pathlib import Path
from typing import IO

from linclass.submissions.refusal import NeedsReview
from linclass.submissions.unpack import is_clutter, open_member

MAX_IN_FOLDER = 30_000  # entries that lie directly in one folder
_MAX_WALKED = 10_000  # files and folders in one submission
_MAX_DEPTH = 30
_ENDS_OF_LONG_PATH = 500  # characters
_NAME_IS_UTF8 = 0x800


@dataclass(eq=False)
class File:
    name: str
    path: Path

    def open(self) -> IO[bytes]:
        return self.path.open("rb")


@dataclass(eq=False)
class Member:
    """A file that is still inside a zip."""

    name: str
    archive: zipfile.ZipFile
    info: zipfile.ZipInfo

    def open(self) -> IO[bytes]:
        return open_member(self.archive, self.info)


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
    def _everything(self) -> list["Item"]:
        items = list(islice(self.list_items(), MAX_IN_FOLDER + 1))
        if len(items) > MAX_IN_FOLDER:
            raise NeedsReview(f"{self.name} holds more than {MAX_IN_FOLDER:,} files.")
        return sorted(items, key=lambda item: item.name)

    @cached_property
    def items(self) -> list["Item"]:
        return [item for item in self._everything if not _is_litter(item.name)]

    def holds(self, *names: str) -> bool:
        """Whether any of these lies directly in it, be it clutter or not."""
        return any(item.name in names for item in self._everything)


Item = File | Member | Unusable | Folder


def _is_litter(name: str) -> bool:
    return is_clutter([name]) or name == "desktop.ini"


def is_notebook_or_zip(name: str) -> bool:
    lowered = name.lower()
    return lowered.endswith((".ipynb", ".zip")) or ".ipynb." in lowered


def is_work(name: str) -> bool:
    """Whether a file of this name could be the one that is graded."""
    return is_notebook_or_zip(name) or name.lower().endswith(".py")


def walk(contents: Iterable[tuple[str, Item]]) -> Iterator[tuple[str, File | Member | Unusable]]:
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


def named_item(path: Path, exclude: Path) -> Item:
    """A path from the command line. Only there is a symbolic link followed."""
    if os.path.isdir(path):
        return Folder(path.name, partial(_list_disk, path.resolve(), exclude))
    if os.path.isfile(path):
        return File(path.name, path)
    cause = "is not an ordinary file" if os.path.exists(path) else "does not exist"
    return Unusable(path.name, f"{path.name} {cause}.")


def _list_disk(folder: Path, exclude: Path) -> Iterator[Item]:
    try:
        with os.scandir(folder) as scan:
            yield from filter(None, (_on_disk(entry, folder, exclude) for entry in scan))
    except OSError as error:
        raise NeedsReview(f"{folder.name} cannot be read: {error.strerror}.") from None


def _on_disk(entry: os.DirEntry[str], folder: Path, exclude: Path) -> Item | None:
    """None for the results folder, and for a folder that only leads to it."""
    name, path = entry.name, folder / entry.name
    if entry.is_symlink():
        # It could lead to the solutions, or to another student's work.
        return Unusable(name, f"{name} is a symbolic link, which is not followed.")
    if entry.is_file():
        return File(name, path)
    if not entry.is_dir():
        return Unusable(name, f"{name} is not an ordinary file.")
    inner = Folder(name, partial(_list_disk, path, exclude))
    is_ours = path == exclude or (f"{exclude}".startswith(f"{path}/") and not inner.items)
    return None if is_ours else inner


def zip_folder(name: str, archive: zipfile.ZipFile) -> Folder:
    members = [(_path_in_zip(info), info) for info in archive.infolist()]
    return Folder(name, partial(_list_zip, archive, members))


def _path_in_zip(info: zipfile.ZipInfo) -> str:
    """Only ever a label: nothing is written under this name."""
    name = info.filename.replace("\\", "/")
    if len(name) > 2 * _ENDS_OF_LONG_PATH:
        name = name[:_ENDS_OF_LONG_PATH] + name[-_ENDS_OF_LONG_PATH:]
    if not (name.isascii() or info.flag_bits & _NAME_IS_UTF8):
        # Canvas and macOS write UTF-8 without saying so, and the library then reads code page 437.
        with contextlib.suppress(UnicodeError):
            name = name.encode("cp437").decode()
    *folders, last = name.split("/")
    return "/".join([*(part for part in folders if part not in ("", ".", "..")), last])


def _list_zip(
    archive: zipfile.ZipFile, members: Sequence[tuple[str, zipfile.ZipInfo]]
) -> Iterator[Item]:
    folders: dict[str, list[tuple[str, zipfile.ZipInfo]]] = {}
    for path, info in members:
        name, slash, rest = path.partition("/")
        if slash:
            folders.setdefault(name, []).append((rest, info))
        elif name:
            yield Member(name, archive, info)
    for name, inner in folders.items():
        yield Folder(name, partial(_list_zip, archive, inner))
