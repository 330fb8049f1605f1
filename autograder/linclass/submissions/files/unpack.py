"""All the files of one submission, within its limits."""

import io
from pathlib import PurePosixPath

from linclass.model.limits import MB
from linclass.submissions.files.tree import Contents, File, is_notebook_or_zip, walk
from linclass.submissions.files.zips import READ_ERRORS, read_bytes, zip_folder
from linclass.submissions.refusal import MAX_ENTRIES, MAX_FILE_BYTES, MAX_ZIP_DEPTH, NeedsReview

Files = dict[PurePosixPath, bytes]


class Unpacker:
    """All that goes through one of these counts toward one submission's limits."""

    def __init__(self) -> None:
        self._bytes = self._entries = 0

    def list(self, contents: Contents) -> dict[str, File]:
        files: dict[str, File] = {}
        problem = ""
        for number, (path, item) in enumerate(walk(contents)):
            if isinstance(item, File):
                # A zip can hold one name twice, and neither copy may hide the other.
                files[f"{number}/{path}" if path in files else path] = item
            elif is_notebook_or_zip(path):
                raise NeedsReview(item.problem)
            else:
                problem = item.problem
        self._bytes += sum(file.size for file in files.values())
        self._entries += len(files)
        if problem and not files:
            raise NeedsReview(problem)
        if self._bytes > MAX_FILE_BYTES:
            raise NeedsReview(f"The submission is larger than {MAX_FILE_BYTES // MB} MB.")
        if self._entries > MAX_ENTRIES:
            raise NeedsReview(f"The submission holds more than {MAX_ENTRIES} files.")
        return files

    def read(self, contents: Contents, depth: int = 0) -> Files:
        """A zip is there both as a file and as a folder, since it may be the notebook's data."""
        files: Files = {}
        for name, file in self.list(contents).items():
            path, data = PurePosixPath(name), read_bytes(file)
            is_renamed = path.suffix.lower() in (".ipynb", "") and data.startswith(b"PK\x03\x04")
            if not is_renamed:
                files[path] = data
            if is_renamed or path.suffix.lower() == ".zip":
                if depth == MAX_ZIP_DEPTH:
                    raise NeedsReview(f"The submission has zips nested more than {depth} deep.")
                try:
                    folder = zip_folder(path.name, io.BytesIO(data))
                except READ_ERRORS as error:
                    raise NeedsReview(f"{path.name} is not a readable zip ({error}).") from None
                files |= self.read([(name, folder)], depth + 1)
        return files
