"""Keeping the store and the score sheets in step: read what was typed, then write what stands."""

import contextlib
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from linclass.common.files import file_state, write_atomically
from linclass.grades.decisions.kinds import CLASS, WHO, WHOLE, Decision, Edit, Key
from linclass.grades.decisions.store import Clash, DecisionStore
from linclass.grades.manual import keys
from linclass.grades.manual.columns import column_of
from linclass.grades.manual.run_notes import run_notes
from linclass.grades.manual.score_sheet import SHEET_NAME, WORKBOOK_NAME, ScoreSheet
from linclass.grades.manual.sheet_edits import SheetEdits
from linclass.grades.manual.sheet_update import SheetWriter
from linclass.grades.manual.side_notes import SideNotes
from linclass.grades.manual.totals import Total, totals_from
from linclass.grades.manual.worth import Worth
from linclass.model.record import Results

_ORIGINAL = "original"
_MAX_NAMED = 10


class Sync:
    """Other processes may write to the store or save a sheet at any point in this."""

    def __init__(self, folder: Path, store: DecisionStore, results: Results) -> None:
        self._folder, self._store, self._results = folder, store, results
        self._sheets: list[tuple[ScoreSheet, SideNotes]] = []
        self.notes: list[str] = []
        self.older_copy_note = ""
        self._look()
        self._start = self.now.revision

    @property
    def stored(self) -> list[Decision]:
        return self._store.since(self._start)

    def run(self, previous: Results | None) -> None:
        self.read(previous)
        self._write()
        if any(side_notes.lost_rows for _, side_notes in self._sheets):
            self.read(previous)  # the students of those rows may have arrived since
            self._write()

    def _look(self) -> None:
        self.now = self._store.now()
        self._worth = Worth(self._results, self.now)
        self.totals: dict[str, Total] = {t.owner: t for t in totals_from(self._results, self.now)}

    def _note_run(self) -> None:
        while edits := run_notes(self._results, self.now):
            with contextlib.suppress(Clash):
                self._store.write(edits, "linclass", self.now.revision, "run")
            self._look()

    def read(self, previous: Results | None) -> None:
        """Raises `UserError`, and takes nothing from a sheet, if that sheet is unsound."""
        self._sheets.clear()
        if self.now.revision:
            self._note_run()
        for sheet in [*self._open_sheets(previous)]:
            while not self._take(sheet):
                self._look()
        self._note_run()

    def _open_sheets(self, previous: Results | None) -> Iterator[ScoreSheet]:
        main = self._folder / SHEET_NAME
        saved = main.stat().st_mtime if main.exists() else 0
        for path in sorted(self._folder.glob(f"{main.stem}*")):
            is_newer = path.exists() and path.stat().st_mtime >= saved
            if path.name not in (SHEET_NAME, WORKBOOK_NAME):
                if is_newer and _ORIGINAL not in path.name:
                    advice = f"To make its edits count, save it over {SHEET_NAME}."
                    self.notes.append(f"{path.name} is newer, but is not read. {advice}")
                continue
            sheet = ScoreSheet(path, self._results, self.totals, previous)
            if path == main or is_newer or sheet.has_revision:
                yield sheet
            else:
                advice = "To make its scores count, save it again."
                self.notes.append(
                    f"{path.name} is older than {SHEET_NAME}, so it is not read. {advice}"
                )

    def _take(self, sheet: ScoreSheet) -> bool:
        """False if someone wrote to the same cells meanwhile."""
        found = SheetEdits(sheet, self._store, self.now, self.totals, self._worth)
        side_notes = SideNotes(sheet, found.base, self.now)
        absent = [owned for owned in sheet.owned if owned.owner not in self.totals]
        names = [Edit(Key(one.owner, WHOLE, WHO), sheet.who(one.row)) for one in absent]
        facts = side_notes.edits + [edit for edit in names if not self.now.get(edit.key)]
        if not self._store.is_a_copy and sheet.owned and not sheet.has_revision:
            _keep_original(sheet)
        try:
            if found.edits:
                self._store.write(found.edits.values(), sheet.path.name, self.now.revision, "sheet")
            if facts:
                self._store.write(facts, "linclass", self.now.revision, "run")
        except Clash:
            return False
        if found.edits or facts:
            self._look()
        self._sheets.append((sheet, side_notes))
        if found.outdated:
            cells = [f"{sheet.place(row)} {column_of(key)}" for row, key in found.outdated]
            self.older_copy_note = (
                f"{sheet.path.name} was saved from an older copy. What it lacked is kept: "
                f"{_listing(cells)}. To change those cells back, reopen the file first."
            )
            self.notes.append(self.older_copy_note)
        rows = [*sheet.unmatched, *(owned.row for owned in absent)]
        if waiting := _listing([sheet.place(row) for row in rows if sheet.is_scored(row)]):
            self.notes.append(
                f"Rows of {sheet.path.name} match no submission, and are kept for later: {waiting}."
            )
        return True

    def _write(self) -> None:
        mark = keys.revision_mark(self._store, self.now.revision)
        writer = SheetWriter(self.totals, self._worth, self.now, mark)
        for sheet, side_notes in self._sheets:
            if content := writer.updated(sheet, side_notes):
                self._save(sheet.path, content, sheet.state)
        path = self._folder / SHEET_NAME
        if not os.path.lexists(path):
            self._save(path, writer.new(), None)
            if any(row.via != "run" and row.key.owner != CLASS for row in self._store.since(0)):
                self.notes.append(f"{SHEET_NAME} was missing, so it was put back with its scores.")

    def _save(self, path: Path, content: bytes, state_as_read: object) -> None:
        """A sheet that is not brought up to date is only an older copy, which does no harm."""
        try:
            if (file_state(path) if os.path.lexists(path) else None) == state_as_read:
                write_atomically(path, content)
        except (PermissionError, FileNotFoundError):
            advice = "Close it in your spreadsheet, and run `linclass report`."
            self.notes.append(f"{path.name} was read, but could not be updated. {advice}")


def _keep_original(sheet: ScoreSheet) -> None:
    """A sheet that no store wrote, such as format 1's, is kept as it was."""
    content, path = sheet.path.read_bytes(), sheet.path
    for number in range(1, 1000):
        copy = path.with_suffix(f".{_ORIGINAL}{f'-{number}' if number > 1 else ''}{path.suffix}")
        if not os.path.lexists(copy) or (copy.is_file() and copy.read_bytes() == content):
            write_atomically(copy, content, like=path)
            return


def _listing(items: Sequence[str]) -> str:
    more = f" and {len(items) - _MAX_NAMED} more" if items[_MAX_NAMED:] else ""
    return ", ".join(items[:_MAX_NAMED]) + more
