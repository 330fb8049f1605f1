"""Whose autograded score a regrade changed."""

import time
from collections import defaultdict
from collections.abc import Sequence

import msgspec
from msgspec import Struct

from linclass.common.files import write_atomically
from linclass.grades.folder import DAMAGED_JSON, FOR_EXCEL, ResultsFolder
from linclass.grades.manual.identity import counted_by_owner, id_of, label_of, name_of
from linclass.grades.sheets import csv_text
from linclass.model.errors import UserError
from linclass.model.record import Attempt, Entry, Results

_STORED = "score_changes.json"


class Change(Struct):
    attempt: Attempt
    before: float | None  # None where there was no score
    after: float | None
    questions: dict[str, float]  # points gained or lost
    note: str

    @property
    def difference(self) -> float | None:
        return None if self.before is None or self.after is None else self.after - self.before

    @property
    def detail(self) -> str:
        moves = [f"{name} {points:+g}" for name, points in self.questions.items()]
        return ", ".join(filter(None, [*moves, self.note]))

    def __str__(self) -> str:
        before, after = ("no score" if n is None else f"{n:g}" for n in (self.before, self.after))
        amount = "" if self.difference is None else f" ({self.difference:+g})"
        return f"{label_of(self.attempt)}: {before} to {after}{amount}: {self.detail}"


class Regrade(Struct):
    """The latest run that changed any score."""

    when: str
    changes: list[Change]


def record_changes(
    folder: ResultsFolder, previous: Results | None, results: Results
) -> list[Change]:
    """This run's changes. If there are none, as much of the stored list stays as is still true."""
    now = _Class(results)
    compared = (
        _compare(old, new)
        for old in (counted_by_owner(previous).values() if previous else ())
        if not old.record.is_unfinished
        for new in now.entries_of(old.attempt)
    )
    changes = [change for change in compared if change]
    if changes:
        _store(folder, Regrade(time.strftime("%Y-%m-%d %H:%M"), changes))
    elif last := last_regrade(folder):
        _store(folder, Regrade(last.when, [*filter(now.bears_out, last.changes)]))
    return changes


def _store(folder: ResultsFolder, regrade: Regrade) -> None:
    write_atomically(folder.path / _STORED, msgspec.json.encode(regrade))


def last_regrade(folder: ResultsFolder) -> Regrade | None:
    """Raises `UserError` if the stored list is not ours to replace."""
    path = folder.path / _STORED
    try:
        regrade = msgspec.json.decode(path.read_bytes(), type=Regrade)
    except FileNotFoundError:
        return None
    except (*DAMAGED_JSON, IsADirectoryError) as error:
        problem = f"{path} is damaged or is not from linclass ({error})"
        advice = "Move or delete it and run the command again. No grade depends on it."
        raise UserError(f"{problem}. {advice}") from error
    return regrade if regrade.changes else None


class _Class:
    def __init__(self, results: Results) -> None:
        self._by_id: dict[str, list[Entry]] = defaultdict(list)
        for entry in counted_by_owner(results).values():
            for student in entry.attempt.students:
                self._by_id[student.id].append(entry)

    def entries_of(self, attempt: Attempt) -> Sequence[Entry | None]:
        """What now counts for its students, who may have left their group, or the class."""
        found: dict[str, Entry] = {}
        for student in attempt.students:
            entries = self._by_id[student.id]
            same = [entry for entry in entries if student in entry.attempt.students]
            found |= {entry.attempt.file: entry for entry in same or entries}
        return list(found.values()) if found else [None]

    def bears_out(self, change: Change) -> bool:
        entries = self.entries_of(change.attempt)
        return any((entry and _score(entry)) == change.after for entry in entries)


def changes_csv(regrade: Regrade) -> str:
    rows: list[list[str | float]] = [["id", "name", "before", "after", "change", "detail", "file"]]
    for change in regrade.changes:
        numbers = ("" if n is None else n for n in (change.before, change.after, change.difference))
        attempt = change.attempt
        rows.append([id_of(attempt), name_of(attempt), *numbers, change.detail, attempt.file])
    return FOR_EXCEL + csv_text(rows)


def _compare(old: Entry, new: Entry | None) -> Change | None:
    before = _score(old)
    if new is None:
        return Change(old.attempt, before, None, {}, "removed from the class")
    after, moves, notes = _score(new), {}, []
    if before is not None and after is not None:
        was, now = ({q.name: q.score for q in entry.record.questions} for entry in (old, new))
        differences = {name: now.get(name, 0) - was.get(name, 0) for name in was | now}
        moves = {name: moved for name, gap in differences.items() if (moved := round(gap, 6))}
    if before == after and not moves:
        return None
    if (old.attempt.file, old.attempt.submitted_at) != (new.attempt.file, new.attempt.submitted_at):
        notes.append("another attempt")
    if before is None or after is None:
        notes.append("now graded" if before is None else "now needs review")
    return Change(new.attempt, before, after, moves, ", ".join(notes))


def _score(entry: Entry) -> float | None:
    return round(entry.record.score, 6) if entry.record.status == "graded" else None
