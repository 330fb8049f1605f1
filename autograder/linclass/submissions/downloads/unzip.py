"""Opening a bulk download and unpacking it, within limits."""

import contextlib
import io
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from linclass.model.limits import MB
from linclass.submissions.downloads.draft import Draft, gather, packed_size
from linclass.submissions.downloads.listing import File, Folder, Member, zip_folder
from linclass.submissions.refusal import NeedsReview
from linclass.submissions.unpack import ZIP_ERRORS

MAX_LISTED = 100_000  # entries in one zip
MAX_UNPACKED_BYTES = 32 * 1024 * MB
# Notebooks shrink some ten times. The allowance is for the few that print the same line for ever.
MAX_RATIO = 50
ALLOWANCE_BYTES = 512 * MB
_MAX_DIRECTORY_BYTES = 32 * MB
_DIRECTORY_ENTRY = b"PK\x01\x02"


class _GuardedFile(io.BufferedReader):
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


@contextlib.contextmanager
def opened_zip(file: File) -> Iterator[Folder | None]:
    """None if it is no readable zip. Intake then says what it is."""
    with contextlib.ExitStack() as stack:
        folder = None
        with contextlib.suppress(*ZIP_ERRORS):
            stream = stack.enter_context(_GuardedFile(io.FileIO(file.path)))
            folder = zip_folder(file.name, stack.enter_context(zipfile.ZipFile(stream)))
            stream.is_opening = False
        yield folder


class Unzipper:
    """Files are unpacked under numbers, so no name in a zip ever reaches the file system."""

    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._count = 0
        self._allowance = ALLOWANCE_BYTES  # for the whole run

    def unpack(self, download: File, drafts: Sequence[Draft]) -> None:
        """Fills in each draft's `files`. Raises `NeedsReview`, before writing, past a limit."""
        gathered = [gather(draft) for draft in drafts]
        size = sum(map(packed_size, gathered))
        excess = max(size - MAX_RATIO * download.path.stat().st_size, 0)
        if size > MAX_UNPACKED_BYTES or excess > self._allowance:
            raise NeedsReview(
                f"The zip would unpack to {size // MB:,} MB, which is past the limit for its size. "
                "If you trust it, unzip it and grade the folder."
            )
        self._allowance -= excess
        self._scratch.mkdir(parents=True, exist_ok=True)
        for draft, files in zip(drafts, gathered, strict=True):
            # Moodle gives no time or attempt number, so the zip's dates tell two downloads apart.
            dates = (file.info.date_time for file in files.values() if isinstance(file, Member))
            draft.order = draft.order or max(dates, default=())
            try:
                draft.files = {name: self._write(file) for name, file in files.items()}
            except NeedsReview as refusal:
                draft.attempt.problem = refusal.reason

    def _write(self, file: File | Member) -> Path:
        if isinstance(file, File):
            return file.path
        try:
            with file.open() as stream:
                data = stream.read(file.info.file_size + 1)
        except ZIP_ERRORS as error:
            raise NeedsReview(f"{file.name} is damaged in the download ({error}).") from None
        self._count += 1
        # Outside the `try`: a full disk is no fault of the student's.
        path = self._scratch / str(self._count)
        path.write_bytes(data)
        return path
