"""Bringing a score sheet up to date with the store, around all else that staff have put in it."""

import re
from collections.abc import Mapping
from itertools import chain

from linclass.grades.decisions.kinds import OVERRIDE
from linclass.grades.decisions.state import Decisions
from linclass.grades.folder import FOR_EXCEL
from linclass.grades.formats.delimited import as_text
from linclass.grades.formats.rows import Row, Value
from linclass.grades.manual import columns, identity
from linclass.grades.manual.columns import CLASH, KEEP, RECHECK, column_of, flag_pattern, is_same
from linclass.grades.manual.keys import RowKey
from linclass.grades.manual.score_sheet import OwnedRow, ScoreSheet
from linclass.grades.manual.sheet_edits import RowView
from linclass.grades.manual.side_notes import SideNotes
from linclass.grades.manual.totals import Total
from linclass.grades.manual.worth import Worth
from linclass.grades.sheets import csv_text
from linclass.model.record import STATUS_NAMES

_LATE, _ABSENT = "late", "not in this run"
_STATUSES = {status: name.lower() for status, name in STATUS_NAMES.items() if status != "graded"}
_OUR_STATUSES = {"", _LATE, _ABSENT, *_STATUSES.values()}
_CLASH_NOTE = re.compile(rf"(^| / ){CLASH}: .*", re.DOTALL)
_SIGNED = re.compile(r"\s*[+-][\d.,]+\s*")
_MAX_STATUS = 2000

Texts = dict[str, Value]  # by title


class SheetWriter:
    def __init__(self, totals: Mapping[str, Total], worth: Worth, now: Decisions, mark: str):
        self._totals, self._worth, self._now, self._mark = totals, worth, now, mark

    def new(self) -> bytes:
        titles = columns.titles(self._worth.manual)
        rows = [self._new_row(total) for total in self._totals.values()]
        table = [[row[title] for title in titles] for row in rows]
        return (FOR_EXCEL + csv_text([titles]) + csv_text(table)).encode(errors="replace")

    def updated(self, sheet: ScoreSheet, notes: SideNotes) -> bytes | None:
        """None if it needs nothing."""
        changes = {one.row.line: self._changes(sheet, one) for one in sheet.owned}
        for line, lacking in notes.lacking.items():
            changes[line] |= lacking
        for row in sheet.unmatched:
            status = _status(sheet.text(row, "status"), None)
            changes[row.line] = {} if status == sheet.text(row, "status") else {"status": status}
        listed = {owned.owner for owned in sheet.owned}
        added: list[Mapping[str, Value]] = [
            {**notes.of(owner), **self._new_row(total)}
            for owner, total in self._totals.items()
            if owner not in listed
        ]
        added += notes.lost_rows
        header = sheet.sheet.header
        places = {title.strip(): n for n, title in enumerate(header.cells)}
        places |= {title: n for title, n in sheet.columns.items() if n is not None}
        needed = dict.fromkeys(chain(sheet.columns, *changes.values(), *added))
        # A workbook's row can reach past its header.
        width = max(len(row.cells) for row in (header, *sheet.sheet.rows))
        new = {title: width + n for n, title in enumerate(t for t in needed if t not in places)}
        # An id that a spreadsheet mangled is no cause to write a file that may still be open.
        if not (new or added or any(texts.keys() - {"id"} for texts in changes.values())):
            return None
        places |= new
        changes[header.line] = {title: title for title in new}
        cells = {
            n: {places[t]: v for t, v in texts.items()} for n, texts in changes.items() if texts
        }
        for row in sheet.sheet.rows if new else ():
            cells.setdefault(row.line, {}).setdefault(max(new.values()), "")
        for row in () if sheet.sheet.is_workbook else sheet.sheet.rows:
            if unguarded := _unguarded(row):
                cells[row.line] = unguarded | cells.get(row.line, {})
        rows = [{places[title]: value for title, value in texts.items()} for texts in added]
        return sheet.sheet.edited(
            cells, [[row.get(n, "") for n in range(width + len(new))] for row in rows]
        )

    def _texts(self, owner: str, stamps: tuple[str, ...], status: str, recheck: str) -> Texts:
        total, view = self._totals.get(owner), RowView(self._now, owner, stamps, self._worth)
        texts: Texts = {column_of(key): "" if v is None else v for key, v in view.cells.items()}
        texts["status"] = _status(status, total)
        texts[RECHECK] = self._recheck(recheck, view.flags | ({CLASH} if view.clashes else set()))
        texts["key"] = str(RowKey(owner, stamps, self._mark))
        if total:
            attempt = total.entry.attempt
            texts |= {"id": identity.id_of(attempt), "file": attempt.file.strip()}
            texts["name"] = identity.name_of(attempt).strip()
        return texts

    def _new_row(self, total: Total) -> Texts:
        return self._texts(total.owner, total.stamps(), "", "")

    def _changes(self, sheet: ScoreSheet, owned: OwnedRow) -> Texts:
        row, total = owned.row, self._totals.get(owned.owner)
        stamps = total.stamps() if total else owned.key.stamps
        texts = self._texts(
            owned.owner, stamps, sheet.text(row, "status"), sheet.text(row, RECHECK)
        )
        typed = {column_of(key): key for key in columns.typed_keys("", sheet.questions)}
        if not total and not _is_typed_in(sheet, row) and all(texts[t] == "" for t in typed):
            return {title: "" for title in sheet.columns if sheet.text(row, title)}
        if sheet.text(row, "name"):
            texts.pop("name", None)
        held = {t: sheet.cell(row, typed[t]) if t in typed else sheet.text(row, t) for t in texts}
        return {
            t: v for t, v in texts.items() if not is_same(v, "" if held[t] is None else held[t])
        }

    def _recheck(self, cell: str, flags: set[str]) -> str:
        """With our flags, and whatever else staff typed."""
        for word in (*self._worth.manual, OVERRIDE, KEEP, CLASH) if cell else ():
            cell = flag_pattern(word).sub("", cell)
        return " ".join([*cell.split(), *sorted(flags)])


def _unguarded(row: Row) -> dict[int, Value]:
    """Text that a spreadsheet would run as a formula. Writing it again guards it."""
    cells = enumerate(row.cells)
    return {n: cell for n, cell in cells if as_text(cell) != cell and not _SIGNED.fullmatch(cell)}


def _is_typed_in(sheet: ScoreSheet, row: Row) -> bool:
    ours = set(sheet.columns.values())
    has_own_cells = any(cell.strip() for n, cell in enumerate(row.cells) if n not in ours)
    return has_own_cells or bool(_typed_statuses(sheet.text(row, "status")))


def _typed_statuses(cell: str) -> list[str]:
    return [part for part in _CLASH_NOTE.sub("", cell).split(" / ") if part not in _OUR_STATUSES]


def _status(cell: str, total: Total | None) -> str:
    if total is None:
        return " / ".join([_ABSENT, *_typed_statuses(cell)])
    entry, clashes = total.entry, "; ".join(map(total.clash_note, total.clashes))
    ours = [_STATUSES.get(entry.record.status, ""), _LATE if total.is_late else ""]
    note = clashes and f"{CLASH}: {clashes[:_MAX_STATUS]}"
    return " / ".join(filter(None, [*ours, *_typed_statuses(cell), note]))
