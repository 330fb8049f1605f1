"""Making the student's paths work in the worker's folder."""

import builtins
import contextlib
import errno
import io
import os
import re
import sqlite3
import sysconfig
import urllib.parse
import urllib.request
import urllib.response
from collections.abc import Callable, Iterator
from email.message import Message
from pathlib import Path
from typing import Any

import IPython.core.interactiveshell
import numpy as np
import pandas.io.common

from linclass.executor import needs
from linclass.executor.worker.causes import Causes
from linclass.executor.worker.misses import Misses
from linclass.executor.worker.sources import parts_of
from linclass.executor.worker.witness import Witness

_LIBRARIES = tuple(sysconfig.get_path(kind) for kind in ("purelib", "platlib", "stdlib"))
_ELSEWHERE = ".elsewhere"  # holds what the notebook writes outside its folder
# In "data\two-back.csv", Python has read the separator and the next letter as one character.
_UNESCAPE = str.maketrans(dict(zip("\a\b\f\n\r\t\v", ("/" + c for c in "abfnrtv"), strict=True)))
# What browsers, Colab, Jupyter and file managers add to the name of a second copy.
_COPY_MARK = re.compile(r"^copy of |( ?\(\d+\)|[ -]+copy ?\d*|[ -]\d)+(?=\.\w+$)")


def _files_in(folder: Path) -> Iterator[Path]:
    """Not by `rglob`, which the witness would take for a search of the notebook's."""
    for entry in list(os.scandir(folder)):
        if entry.is_file():
            yield Path(entry.path)
        elif entry.name != _ELSEWHERE:
            yield from _files_in(Path(entry.path))


class Folder:
    def __init__(self, path: Path, witness: Witness, causes: Causes) -> None:
        self.path, self._witness, self._causes = path, witness, causes
        self.was_written = False
        self.skipped_commands = ""  # they might have changed the files that they name
        self._lent: set[str] = set()
        self._misses = Misses(witness, causes)

    def install(self) -> None:
        builtins.open = io.open = self._redirecting(io.open)
        vars(IPython.core.interactiveshell)["io_open"] = io.open  # behind a cell's own `open`
        Path.open = self._redirecting(Path.open)  # type: ignore[method-assign]
        np.lib._datasource.open = self._redirecting(np.lib._datasource.open)
        urllib.request.urlopen = self._redirecting_address(urllib.request.urlopen)
        sqlite3.connect = sqlite3.dbapi2.connect = self._redirecting_database(sqlite3.connect)
        pandas.io.common.check_parent_directory = lambda path: None
        self._misses.install()

    @property
    def data_files(self) -> list[Path]:
        code = (".py", ".pyc", ".json", ".ipynb")
        return sorted(path for path in _files_in(self.path) if path.suffix not in code)

    def twin(self, file: Any) -> str | None:
        """The working folder's one file of the same name, or the one in the same folders too."""
        *folders, name = re.split(r"[/\\]", os.fsdecode(file).translate(_UNESCAPE).casefold())
        files = {path: parts_of(str(path).casefold()) for path in _files_in(self.path)}
        for wanted in (name, _COPY_MARK.sub("", name)):
            for depth in range(1, len(folders) + 2):
                ending = (*folders, wanted)[-depth:]
                twins = [path for path, parts in files.items() if parts[-depth:] == ending]
                if len(twins) == 1:
                    return str(twins[0])
        return None

    def _may_spare_an_error(self) -> bool:
        """A handler or a test may want that error, so a lost answer also gets a run with it."""
        may_be_wanted = self._witness.otter_case or self._witness.is_caught()
        return not may_be_wanted or self._witness.may_differ_from_otter()

    def _lend(self, asked: str, twin: str | None) -> str | None:
        if twin is None or not self._may_spare_an_error():
            return None
        self._lent.add(twin)
        name = os.path.basename(twin)
        # A part of the path may come from a hidden test.
        shown = "a path" if self._witness.is_testing else asked.replace(str(self.path), "~")
        self._witness.note(
            f"opened {shown}, which is not on the grader, so it was given our `{name}`"
        )
        # Safari and Canvas number a copy thus, but so do people who have several data sets.
        if re.search(r"[ -]\d\.\w+$", asked) and not asked.endswith(name):
            self._witness.doubt(needs.file(os.path.basename(asked)))
        return twin

    def _elsewhere(self, file: Any) -> Path:
        return self.path / _ELSEWHERE / os.path.abspath(file).lstrip("/")

    def _to_read(self, file: Any) -> str | None:
        if os.fsdecode(file).startswith(_LIBRARIES):  # they look for many optional files
            return None
        if self.was_written and self._elsewhere(file).is_file():
            return str(self._elsewhere(file))
        return self._lend(os.fsdecode(file), self.twin(file))

    def _to_write(self, file: Any) -> str | None:
        """The folder was there on the student's computer, so it is made here."""
        is_outside, has_folder = self._witness.is_outside(file), os.path.isdir(Path(file).parent)
        if is_outside and self._witness.is_caught():
            return None
        if not (has_folder or self._may_spare_an_error()):
            return None
        if not (has_folder or is_outside):
            self._witness.note(
                "wrote to a folder that is not on the grader, so we made that folder"
            )
        path = self._elsewhere(file) if is_outside else Path(file)
        with contextlib.suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
        return str(path)

    def _redirecting(self, real_open: Callable[..., Any]) -> Callable[..., Any]:
        def open_or_redirect(file: Any, mode: str = "r", *arguments: Any, **options: Any) -> Any:
            if not isinstance(file, (str, os.PathLike)):
                return real_open(file, mode, *arguments, **options)
            is_writing = mode.strip("rbt+") != ""
            self.was_written |= mode.strip("rbt") != ""
            if "w" in mode and self._lent and (path := os.path.abspath(file)) in self._lent:
                self._lent.remove(path)
                with contextlib.suppress(OSError):
                    os.unlink(path)  # it may be the very file that is being copied here
            if is_writing:
                self._misses.writing(file)
            if self.skipped_commands and os.path.basename(file) in self.skipped_commands:
                self._witness.doubt(needs.PROCESS)
            try:
                return real_open(file, mode, *arguments, **options)
            except OSError as error:
                if error.errno not in (None, errno.ENOENT, errno.EACCES, errno.EROFS):
                    raise
                if (not is_writing or error.errno == errno.ENOENT) and self._is_the_tests(file):
                    raise
                if not (other := self._to_write(file) if is_writing else self._to_read(file)):
                    if not (self._witness.is_as_under_otter and self.twin(file)):  # we withheld it
                        self._misses.could_not_open(file)
                    raise
            self._causes.forget()
            place = Path(other) if isinstance(file, Path) else other
            return real_open(place, mode, *arguments, **options)

        return open_or_redirect

    def _is_the_tests(self, file: Any) -> bool:
        return self._witness.is_chosen_by_a_test(file) and not self._elsewhere(file).is_file()

    def _redirecting_address(self, real_open: Callable[..., Any]) -> Callable[..., Any]:
        def open_or_redirect(url: Any, *arguments: Any, **options: Any) -> Any:
            address = getattr(url, "full_url", url)
            twin = self.twin(urllib.parse.unquote(urllib.parse.urlparse(address).path))
            if not (lent := self._lend(address, twin)):
                return real_open(url, *arguments, **options)
            stream = open(lent, "rb")  # noqa: SIM115
            return urllib.response.addinfourl(stream, Message(), address)

        return open_or_redirect

    def _redirecting_database(self, real_connect: Callable[..., Any]) -> Any:
        def is_missed(database: Any) -> bool:
            return not (os.path.lexists(database) or self._is_the_tests(database))

        def connect(database: Any, *arguments: Any, **options: Any) -> Any:
            self.was_written = True
            is_path = not os.fsdecode(database).startswith((":memory:", "file:")) and database
            if is_path and (self._witness.is_outside(database) or is_missed(database)):
                twin = self._to_read(database)
                if twin is None:  # it is new, or else it was never handed in
                    self._witness.doubt(needs.file(os.path.basename(database)))
                database = twin or self._to_write(database) or database
            return real_connect(database, *arguments, **options)

        return connect
