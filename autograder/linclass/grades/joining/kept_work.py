"""A private copy of each submission, so that new tests can be run on the whole class."""

import math
import os
from collections.abc import Mapping
from pathlib import Path

import msgspec

from linclass.common.files import make_folder_like_parent, write_atomically
from linclass.common.fingerprint import digest
from linclass.grades.folder import ResultsFolder
from linclass.submissions.refusal import MAX_FILE_BYTES

Files = Mapping[str, Path]  # by their names within the submission
_Contents = list[tuple[bytes, bytes]]  # each file's name and data


def work_digest(files: Files) -> str:
    """Empty if there are no files, or they cannot be read."""
    return _digest(_contents(files))


class KeptWork:
    def __init__(self, folder: ResultsFolder) -> None:
        self._path, self._scratch = folder.private / "work", folder.scratch

    def keep(self, works: Mapping[str, Files]) -> None:
        """Add those that are new, by their digests."""
        make_folder_like_parent(self._path)
        for work, files in works.items():
            if work and not (self._path / work).exists():
                write_atomically(self._path / work, msgspec.msgpack.encode(_contents(files)))

    def keep_only(self, works: set[str]) -> None:
        for path in self._path.glob("*"):
            if path.name not in works:
                path.unlink()

    def read(self, work: str) -> dict[str, bytes] | None:
        """Each file by its name. None if the copy is gone or damaged."""
        copy = self._path / work
        if not (work.isalnum() and copy.is_file()):
            return None
        try:
            contents = msgspec.msgpack.decode(copy.read_bytes(), type=_Contents)
        except (msgspec.DecodeError, OSError):
            contents = []
        if _digest(contents) != work:
            copy.unlink()
            return None
        return {os.fsdecode(name): content for name, content in contents}

    def unpack(self, work: str) -> dict[str, Path] | None:
        """As `read`, but into the scratch folder."""
        if (contents := self.read(work)) is None:
            return None
        files = {name: self._scratch / f"{work}-{digest(os.fsencode(name))}" for name in contents}
        for name, path in files.items():
            path.write_bytes(contents[name])
        return files


def same_content(work: str) -> str:
    """The part of a work's digest that renaming its files leaves alone."""
    return work[:32]


def _digest(contents: _Contents) -> str:
    if not contents:
        return ""
    names, data = zip(*contents, strict=True)
    return digest(*data) + digest(*names)[:8]


def _contents(files: Files) -> _Contents:
    try:
        sizes = [path.stat().st_size if path.is_file() else math.inf for path in files.values()]
        if sum(sizes) > MAX_FILE_BYTES:
            return []
        return [(os.fsencode(name), files[name].read_bytes()) for name in sorted(files)]
    except OSError:
        return []
