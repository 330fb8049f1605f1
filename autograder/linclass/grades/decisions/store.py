"""decisions.sqlite: a log of every staff decision, to which rows are only ever added."""

import contextlib
import functools
import os
import sqlite3
import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timezone
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from linclass.grades.decisions.kinds import Decision, Edit, Key, Via, value_type
from linclass.grades.decisions.state import Decisions
from linclass.model.errors import UserError

STORE_NAME = "decisions.sqlite"

_APPLICATION_ID = int.from_bytes(b"lncl", "big")
_VERSION = 1
_WAIT_SECONDS = 60
_SCHEMA = (
    """CREATE TABLE decisions (
        revision INTEGER PRIMARY KEY, change TEXT NOT NULL, author TEXT NOT NULL,
        time TEXT NOT NULL, via TEXT NOT NULL, owner TEXT NOT NULL, question TEXT NOT NULL,
        field TEXT NOT NULL, value TEXT NOT NULL, stamp TEXT NOT NULL, is_rival INTEGER NOT NULL
    )""",
    *(
        f"CREATE TRIGGER no_{verb} BEFORE {verb} ON decisions "
        "BEGIN SELECT RAISE(ABORT, 'decisions are only added'); END"
        for verb in ("update", "delete")
    ),
    f"PRAGMA application_id = {_APPLICATION_ID}",
    f"PRAGMA user_version = {_VERSION}",
)


class Clash(Exception):
    """Nothing was written, since `theirs` were decided after the revision that the author saw."""

    def __init__(self, theirs: list[Decision]) -> None:
        super().__init__(f"{theirs[0].author} changed this in the meantime.")
        self.theirs = theirs


class Written(NamedTuple):
    revision: int  # the store's, afterwards
    change: str  # for `undo`


class DecisionStore:
    """Threads may share one, and any number of processes may have the file open.

    It keeps SQLite's rollback journal: a write-ahead log would hold acknowledged decisions outside
    the one file that people copy, and does not work on a network drive.
    """

    def __init__(self, folder: Path, *, in_memory: bool = False) -> None:
        """With `in_memory`, it is a copy whose changes are not saved."""
        self.path, self.is_a_copy = folder / STORE_NAME, in_memory
        self._lock = threading.RLock()
        self._rows: list[Decision] = []
        self._by_key: dict[Key, list[Decision]] = defaultdict(list)
        self._now = Decisions()
        if not in_memory:
            _create_like_folder(self.path)
        with self._guarded():
            self._database = _copy_of(self.path) if in_memory else _connect(self.path)
            try:
                self._prepare()
            except BaseException:
                self.close()
                raise

    def __enter__(self) -> "DecisionStore":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self._lock:
            self._database.close()

    def now(self) -> Decisions:
        """With all that any process has written. It reads only the rows that are new."""
        with self._guarded():
            query = "SELECT * FROM decisions WHERE revision > ? ORDER BY revision"
            found = self._database.execute(query, (len(self._rows),)).fetchall()
            if rows := [*map(_decision, found)]:
                self._rows += rows
                for row in rows:
                    self._by_key[row.key].append(row)
                self._now = self._now.after(rows)
            return self._now

    def at(self, revision: int) -> Decisions:
        now = self.now()
        return now if revision == now.revision else Decisions().after(self._rows[:revision])

    def since(self, revision: int) -> list[Decision]:
        """The oldest first. From 0, it is the whole history."""
        with self._lock:
            self.now()
            return self._rows[revision:]

    def history(self, key: Key) -> list[Decision]:
        with self._lock:
            self.now()
            return list(self._by_key.get(key, ()))

    def write(self, edits: Iterable[Edit], author: str, seen: int, via: Via = "review") -> Written:
        """All or none, and on disk when it returns. `seen` is the revision that the author saw.

        Raises `Clash` if any of the keys was given another value since then.
        """
        edits = list(edits)
        with self._transaction():
            self._refuse_clashes((edit, seen) for edit in edits)
            return self._append(edits, author, via)

    def undo(self, change: str, author: str) -> Written:
        """Put back what a change replaced. Raises `Clash` if any of it no longer stands."""
        with self._transaction():
            rows = [row for row in self._rows if row.change == change and not row.is_rival]
            self._refuse_clashes((Edit(r.key, r.value, r.stamp), r.revision) for r in rows)
            before = self.at(rows[0].revision - 1) if rows else self._now
            edits = [
                Edit(row.key, old.value, old.stamp)
                if (old := before.get(row.key))
                else Edit(row.key, None)
                for row in rows
            ]
            return self._append(edits, author, "review")

    def _refuse_clashes(self, edits: Iterable[tuple[Edit, int]]) -> None:
        theirs = [
            row
            for edit, seen in edits
            for row in (self._now.get(edit.key), *self._now.rivals(edit.key))
            if row and row.revision > seen and (row.value, row.stamp) != (edit.value, edit.stamp)
        ]
        if theirs:
            raise Clash(theirs)

    def _append(self, edits: Sequence[Edit], author: str, via: Via) -> Written:
        change, time = os.urandom(6).hex(), datetime.now(timezone.utc).isoformat(timespec="seconds")
        self._database.executemany(
            "INSERT INTO decisions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [(change, author, time, via, *e.key, _json(e), e.stamp, e.is_rival) for e in edits],
        )
        return Written(len(self._rows) + len(edits), change)

    @contextlib.contextmanager
    def _transaction(self) -> Iterator[None]:
        with self._guarded(), self._database:
            self._database.execute("BEGIN IMMEDIATE")
            self.now()
            yield

    @contextlib.contextmanager
    def _guarded(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except sqlite3.OperationalError as error:
                raise UserError(f"{self.path} cannot be used: {error}.") from error
            except (sqlite3.DatabaseError, msgspec.DecodeError) as error:
                raise self._damaged(str(error)) from error

    def _damaged(self, cause: str) -> UserError:
        return UserError(
            f"{self.path} is damaged or is not from linclass ({cause}). Put back a backup, or "
            "move it out of the folder to start again from the score sheet."
        )

    def _prepare(self) -> None:
        def ask(query: str) -> int:
            return self._database.execute(query).fetchone()[0]

        self._database.execute("PRAGMA synchronous = EXTRA")
        if not ask("SELECT count(*) FROM sqlite_master"):
            with self._database:
                self._database.execute("BEGIN IMMEDIATE")
                for statement in () if ask("SELECT count(*) FROM sqlite_master") else _SCHEMA:
                    self._database.execute(statement)
        if ask("PRAGMA application_id") != _APPLICATION_ID:
            raise self._damaged("it is another program's database")
        if ask("PRAGMA user_version") > _VERSION:
            raise UserError(f"{self.path} was written by a newer linclass. Upgrade to read it.")


def _create_like_folder(path: Path) -> None:
    """So that a group that shares the folder can write to it, whatever their umask."""
    with contextlib.suppress(OSError):
        path.touch(exist_ok=False)
        if path.parent.stat().st_mode & 0o022 == 0o020:
            path.chmod(path.stat().st_mode | 0o060)


def _connect(path: Path | str) -> sqlite3.Connection:
    return sqlite3.connect(path, _WAIT_SECONDS, isolation_level=None, check_same_thread=False)


def _copy_of(path: Path) -> sqlite3.Connection:
    copy = _connect(":memory:")
    if path.exists():
        with contextlib.closing(_connect(path)) as original:
            original.backup(copy)
    return copy


@functools.cache
def _decoder(field: str) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(value_type(field) | None)


def _json(edit: Edit) -> str:
    """A row can never be removed, so one that could not be read back is refused here."""
    data = msgspec.json.encode(edit.value)
    try:
        is_same = _decoder(edit.key.field).decode(data) == edit.value
    except msgspec.ValidationError:
        is_same = False
    if not is_same and value_type(edit.key.field) is not Any:
        raise ValueError(f"{edit.value!r} is not a value for {edit.key.field}.")
    return data.decode()


def _decision(row: tuple[Any, ...]) -> Decision:
    revision, change, author, time, via, owner, question, field, value, stamp, is_rival = row
    key, decoded = Key(owner, question, field), _decoder(field).decode(value)
    return Decision(revision, change, author, time, via, key, decoded, stamp, bool(is_rival))
