"""Reading and writing a results folder. docs/results.md gives the format."""

import contextlib
import os
import shutil
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from linclass.common.files import file_state, make_folder_like_parent, write_atomically
from linclass.common.fingerprint import digest
from linclass.common.output_folder import PRIVATE, OutputFolder
from linclass.grades.policy_file import PolicyFile
from linclass.model.errors import UserError
from linclass.model.record import Results

FORMAT = 2  # only for a folder with a policy, whose penalties a reader of format 1 would drop
FOR_EXCEL = "\ufeff"  # without this at its start, Excel misreads the accents in a CSV file
DAMAGED_JSON = (msgspec.DecodeError, UnicodeError, RecursionError)
_IMAGES = "manual/images"
_TURN_SECONDS, _BRIEF_JOB_SECONDS = 2, 120

Stored = TypeVar("Stored")


class FolderInUse(UserError):
    pass


class _Versioned(Struct):
    format: int


class ResultsFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.results_path = path / "results.json"
        self.private = path / PRIVATE
        self.scratch = self.private / "scratch"
        self._spare_results = self.private / self.results_path.name
        self._loaded: tuple[object, Results] | None = None

    @cached_property
    def files(self) -> OutputFolder:
        """The pages and tables. Use it only while the folder is locked."""
        return OutputFolder(self.path, "grade")

    @property
    def has_results(self) -> bool:
        return os.path.lexists(self.results_path) or self._spare_results.exists()

    @contextlib.contextmanager
    def locked(self, briefly: bool = False) -> Iterator[None]:
        """One command at a time, with an empty scratch folder that only its user can open.

        A job that runs `briefly`, as `review` does to rewrite pages, waits for nobody. A command
        waits for such a job to finish, and no other can start meanwhile.
        """
        with contextlib.ExitStack() as turn, contextlib.ExitStack() as work:
            turn.enter_context(self.lock("lock", 0 if briefly else _TURN_SECONDS))
            work.enter_context(self.lock("work-lock", 0 if briefly else _BRIEF_JOB_SECONDS))
            if briefly:
                turn.close()
            self.__dict__.pop("files", None)  # another command may have written since
            shutil.rmtree(self.scratch, ignore_errors=True)
            if self.scratch.exists():  # left by another user's killed run
                self.scratch.rename(self.private / f"scratch-{os.urandom(4).hex()}")
            self.scratch.mkdir(mode=0o700)
            try:
                yield
            finally:
                shutil.rmtree(self.scratch, ignore_errors=True)

    def lock(self, name: str, wait: float) -> contextlib.AbstractContextManager[object]:
        from filelock import FileLock, SoftFileLock, Timeout  # here, since `export` takes no lock

        mode = make_folder_like_parent(self.private).stat().st_mode & 0o666
        # Where the system has no locks, a file's presence is the lock. The usual file always stays.
        name = f"soft-{name}" if FileLock is SoftFileLock else name
        try:
            return FileLock(self.private / name, mode=mode).acquire(timeout=wait)
        except Timeout:
            raise FolderInUse(f"Another linclass command is using {self.path}.") from None

    def load(self) -> Results | None:
        """None if no run has finished here."""
        if not self.has_results:
            return None
        path = self.results_path if os.path.lexists(self.results_path) else self._spare_results
        try:
            state, data = file_state(path), path.read_bytes()
            if msgspec.json.decode(data, type=_Versioned).format > FORMAT:
                raise UserError(f"{path} was written by a newer linclass. Upgrade to read it.")
            results = msgspec.json.decode(data, type=Results)
            results.policy = PolicyFile(self.path).load() or results.policy
            self._loaded = state, results
            return results
        except (*DAMAGED_JSON, IsADirectoryError) as error:
            advice = "grade the whole class again. Manual scores are not affected"
            if path != self._spare_results and self._spare_results.exists():
                advice = "run the command again. linclass will use its spare copy"
            problem = f"{path} is damaged or is not from linclass ({error})"
            raise UserError(f"{problem}. Move it out of the folder and {advice}.") from error

    def latest(self) -> Results | None:
        """As `load`, but the same object for as long as no run has replaced it."""
        with contextlib.suppress(OSError):
            if self._loaded and self._loaded[0] == file_state(self.results_path):
                return self._loaded[1]
        return self.load()

    def save(self, results: Results) -> None:
        """Only after `load`, which refuses a results.json that is not ours."""
        fields = {key: value for key, value in asdict(results).items() if value is not None}
        data = msgspec.json.encode({"format": FORMAT if results.policy else 1, **fields})
        write_atomically(self.results_path, data)
        make_folder_like_parent(self.private)
        write_atomically(self._spare_results, data, like=self.results_path)

    def store_image(self, image: bytes, suffix: str) -> str:
        name = f"{_IMAGES}/{digest(image)}{suffix}"
        # One that is there is this very image, unless staff have drawn on it.
        if not os.path.lexists(self.path / name):
            write_atomically(self.path / name, image)
        return name

    def keep_images_of(self, results: Results) -> None:
        """Remove the stored plots that no answer shows any more. Ours are named by digest."""
        records = (entry.record for entry in results.entries)
        answers = (one for r in records for one in (*r.manual.values(), r.other_writing) if one)
        shown = {image for answer in answers for image in answer.all_images}
        for image in (self.path / _IMAGES).glob("[0-9a-f]" * 32 + ".*"):
            is_unused = f"{_IMAGES}/{image.name}" not in shown and not image.is_symlink()
            if is_unused and image.is_file() and digest(image.read_bytes()) == image.stem:
                image.unlink()

    def cache(self, conditions: str) -> "Cache":
        """Finished work under these conditions. What was done under any others is dropped."""
        root = make_folder_like_parent(self.private / "cache")
        for folder in root.glob("*"):
            if folder.name != conditions:
                shutil.rmtree(folder, ignore_errors=True)
        return Cache(make_folder_like_parent(root / conditions))


class Cache:
    """Each entry starts with a digest of the rest, so a damaged one is graded again."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def get(self, key: str, kind: type[Stored]) -> Stored | None:
        try:
            checksum, _, data = (self._path / key).read_bytes().partition(b" ")
        except OSError:
            return None
        is_whole = checksum == digest(key.encode(), data).encode()
        return msgspec.json.decode(data, type=kind) if is_whole else None

    def put(self, key: str, value: Struct) -> None:
        data = msgspec.json.encode(value)
        write_atomically(self._path / key, f"{digest(key.encode(), data)} ".encode() + data)
