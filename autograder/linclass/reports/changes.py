"""Whose autograded score a regrade changed."""

import time

import msgspec
from msgspec import Struct

from linclass.common.files import write_atomically
from linclass.grades.folder import FOR_EXCEL, ResultsFolder
from linclass.grades.manual.identity import counted_by_owner, id_of, label_of, name_of
from linclass.grades.sheets import csv_text
from linclass.model.errors import UserError
from linclass.model.record import Attempt, Entry, Results

CHANGES_CSV = "score_changes.csv"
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
    """This run's changes. If there are none, the stored list stays."""
    if previous is None:
        return []
    now = counted_by_owner(results)
    compared = (_compare(old, now.get(owner)) for owner, old in counted_by_owner(previous).items())
    changes = [change for change in compared if change]
    if changes:
        regrade = Regrade(time.strftime("%Y-%m-%d %H:%M"), changes)
        write_atomically(folder.path / _STORED, msgspec.json.encode(regrade))
    return changes


def last_regrade(folder: ResultsFolder) -> Regrade | None:
    path = folder.path / _STORED
    try:
        return msgspec.json.decode(path.read_bytes(), type=Regrade) if path.exists() else None
    except msgspec.DecodeError as error:
        raise UserError(f"{path} is damaged ({error}). Delete it.") from error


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
        return Change(old.attempt, before, None, {}, "not in this run")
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
        notes.append("now graded" if before is None else "now needs a person")
    return Change(new.attempt, before, after, moves, ", ".join(notes))


def _score(entry: Entry) -> float | None:
    return round(entry.record.score, 6) if entry.record.status == "graded" else None
