"""The one reader of untrusted zips. A name in a zip is only a label, and never a path on disk."""

import contextlib
import io
import struct
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from functools import partial
from typing import IO, Any

from linclass.model.limits import MB
from linclass.submissions.files.tree import File, Folder, Item
from linclass.submissions.refusal import NeedsReview

MAX_LISTED = 100_000  # entries in one zip
_MAX_DIRECTORY_BYTES = 32 * MB
_DIRECTORY_ENTRY = b"PK\x01\x02"
_ENDS_OF_LONG_PATH = 500  # characters
_NAME_IS_UTF8 = 0x800
READ_ERRORS = (
    *(zipfile.BadZipFile, zlib.error, struct.error),
    *(EOFError, OSError, OverflowError, RuntimeError, ValueError),
)


class _Guard(io.BufferedReader):
    """`ZipFile` reads the whole directory at once, and would build an object for every entry."""

    is_opening = True

    def read(self, size: int | None = -1) -> bytes:
        if not self.is_opening:
            return super().read(size)
        if (size or 0) <= _MAX_DIRECTORY_BYTES:
            data = super().read(size)
            if data.count(_DIRECTORY_ENTRY) <= MAX_LISTED:
                return data
        raise NeedsReview(f"The zip lists too many files: the limit is {MAX_LISTED:,}.")


def zip_folder(name: str, stream: Any) -> Folder:
    """Usable while the stream is open. Raises one of `READ_ERRORS` if it is no readable zip."""
    guard = _Guard(stream)
    archive = zipfile.ZipFile(guard)
    guard.is_opening = False
    members = [(_path_in_zip(info), info) for info in archive.infolist()]
    return Folder(name, partial(_list_zip, archive, members))


def read_bytes(file: File) -> bytes:
    try:
        with file.open() as stream:
            return stream.read(file.size + 1)
    except READ_ERRORS as error:
        cause = "cannot be read" if file.path else "is damaged in its zip"
        raise NeedsReview(f"{file.name} {cause} ({getattr(error, 'strerror', error)}).") from None


def _path_in_zip(info: zipfile.ZipInfo) -> str:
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
            yield File(name, info.file_size, partial(_open, archive, info), date=info.date_time)
    for name, inner in folders.items():
        yield Folder(name, partial(_list_zip, archive, inner))


def _open(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    # The library unpacks other methods without a bound on the size.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile("it uses an unusual compression method")
    return archive.open(member)
