"""Reading and writing a results folder. docs/results.md gives the format."""

import contextlib
import fcntl
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from linclass.common.files import write_atomically
from linclass.common.fingerprint import digest
from linclass.model.errors import UserError
from linclass.model.record import Results

FORMAT = 1
FOR_EXCEL = "\ufeff"  # without this mark at its start, Excel misreads the accents in a CSV file
_IMAGES = "manual/images"

Stored = TypeVar("Stored")


class _Versioned(Struct):
    format: int


class ResultsFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.results_path = path / "results.json"
        self.scratch = path / ".scratch"

    @contextlib.contextmanager
    def locked(self) -> Iterator[None]:
        """One command at a time, with an empty scratch folder that only its user can open."""
        self.path.mkdir(parents=True, exist_ok=True)
        with (self.path / ".lock").open("w") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise UserError(f"Another linclass command is using {self.path}.") from None
            shutil.rmtree(self.scratch, ignore_errors=True)
            self.scratch.mkdir(mode=0o700)
            try:
                yield
            finally:
                shutil.rmtree(self.scratch, ignore_errors=True)

    def load(self) -> Results | None:
        """None if no run has finished here."""
        path = self.results_path
        if not path.exists():
            return None
        data = path.read_bytes()
        try:
            if msgspec.json.decode(data, type=_Versioned).format > FORMAT:
                raise UserError(f"{path} was written by a newer linclass. Upgrade to read it.")
            return msgspec.json.decode(data, type=Results)
        except msgspec.DecodeError as error:
            raise UserError(f"{path} is not a linclass results file ({error}).") from error

    def save(self, results: Results) -> None:
        stored = {"format": FORMAT, **msgspec.structs.asdict(results)}
        write_atomically(self.results_path, msgspec.json.encode(stored))

    def store_image(self, image: bytes, suffix: str) -> str:
        name = f"{_IMAGES}/{digest(image)}{suffix}"
        write_atomically(self.path / name, image)
        return name

    def keep_images_of(self, results: Results) -> None:
        """Remove the stored plots that no answer shows any more."""
        answers = (answer for entry in results.entries for answer in entry.record.manual.values())
        shown = {image for answer in answers for image in answer.images}
        for image in (self.path / _IMAGES).glob("[0-9a-f]" * 32 + ".*"):
            if f"{_IMAGES}/{image.name}" not in shown:
                image.unlink()

    def cache(self, conditions: str) -> "Cache":
        """Finished work under these conditions. What was done under any others is dropped."""
        root = self.path / ".cache"
        for folder in root.glob("*"):
            if folder.name != conditions:
                shutil.rmtree(folder, ignore_errors=True)
        return Cache(root / conditions)


class Cache:
    def __init__(self, path: Path) -> None:
        self._path = path

    def get(self, key: str, kind: type[Stored]) -> Stored | None:
        try:
            return msgspec.json.decode((self._path / key).read_bytes(), type=kind)
        except (FileNotFoundError, msgspec.DecodeError):
            return None

    def put(self, key: str, value: Struct) -> None:
        write_atomically(self._path / key, msgspec.json.encode(value))
