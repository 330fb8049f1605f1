"""All the files of one submission, with zips opened in memory and within limits."""

import io
import lzma
import struct
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import IO

from linclass.model.limits import MB
from linclass.submissions.refusal import MAX_ENTRIES, MAX_FILE_BYTES, MAX_ZIP_DEPTH, NeedsReview

Files = dict[PurePosixPath, bytes]

_ZIP_START = b"PK\x03\x04"
_ZIP_DIRECTORY_ENTRY = b"PK\x01\x02"
_MAX_LISTED_ENTRIES = 50_000  # with clutter, such as a whole virtual environment
_CLUTTER = {"__MACOSX", "__pycache__", "__zip_filename__", "site-packages", "Thumbs.db"}
ZIP_ERRORS = (
    *(zipfile.BadZipFile, zlib.error, lzma.LZMAError, struct.error),
    *(EOFError, OSError, OverflowError, RuntimeError, ValueError),
)


def is_clutter(parts: Iterable[str]) -> bool:
    """Checkpoints, otter's log, and what operating systems leave about."""
    return any(part.startswith(".") or part in _CLUTTER for part in parts)


def open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    # The library unpacks other methods without a bound on the size.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile("it uses an unusual compression method")
    return archive.open(member)


class _Unpacker:
    def __init__(self) -> None:
        self.files: Files = {}
        self.bytes_left = MAX_FILE_BYTES
        self.entries_left = MAX_ENTRIES

    def reserve(self, size: int, entries: int = 1) -> None:
        self.bytes_left -= size
        self.entries_left -= entries
        if self.bytes_left < 0:
            raise NeedsReview(f"The submission is larger than {MAX_FILE_BYTES // MB} MB.")
        if self.entries_left < 0:
            raise NeedsReview(f"The submission holds more than {MAX_ENTRIES} files.")

    def add(self, name: PurePosixPath, data: bytes, depth: int) -> None:
        suffix = name.suffix.lower()
        is_zip = data.startswith(_ZIP_START) and suffix in (".ipynb", "")
        if not (suffix == ".zip" or is_zip):
            self.files[name] = data
        elif depth == MAX_ZIP_DEPTH:
            raise NeedsReview(f"The submission has zips nested more than {MAX_ZIP_DEPTH} deep.")
        else:
            try:
                self.add_zip(name, data, depth + 1)
            except ZIP_ERRORS as error:
                raise NeedsReview(f"{name.name} is not a readable zip ({error}).") from None

    def add_zip(self, name: PurePosixPath, data: bytes, depth: int) -> None:
        # Opening a zip reads its whole directory, so count the entries first.
        if data.count(_ZIP_DIRECTORY_ENTRY) > _MAX_LISTED_ENTRIES:
            self.reserve(0, _MAX_LISTED_ENTRIES)
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [
                (PurePosixPath(*parts), member)
                for member in archive.infolist()
                if (parts := _safe_parts(member.filename)) and not is_clutter(parts)
            ]
            self.reserve(sum(member.file_size for _, member in members), len(members))
            for path, member in members:
                with open_member(archive, member) as stream:
                    self.add(name / path, stream.read(member.file_size + 1), depth)


def _safe_parts(name: str) -> list[str]:
    """The path of a file inside a zip, which can never lead outside; nothing for a folder."""
    parts = name.replace("\\", "/").split("/")
    return [part for part in parts if part not in ("", ".", "..")] if parts[-1] else []


def read_files(paths: dict[str, Path]) -> Files:
    """`paths` maps each file's name within the submission to where it is."""
    unpacker = _Unpacker()
    for name, path in paths.items():
        try:
            if not path.is_file():
                raise NeedsReview(f"{name} is not an ordinary file.")
            unpacker.reserve(path.stat().st_size)
            data = path.read_bytes()
        except OSError as error:
            raise NeedsReview(f"{name} cannot be read: {error.strerror}.") from None
        unpacker.add(PurePosixPath(name), data, depth=0)
    return unpacker.files
