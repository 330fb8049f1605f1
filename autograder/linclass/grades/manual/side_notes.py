"""What staff typed in a sheet that is no decision: their own columns, and rows for nobody yet.

The store keeps these too, only so that saving an older copy of the sheet erases none of them.
"""

from collections.abc import Callable

from linclass.grades.decisions.kinds import CLASS, WHOLE, Edit, Key
from linclass.grades.decisions.state import Decisions
from linclass.grades.formats.rows import Row
from linclass.grades.manual.score_sheet import ScoreSheet, plain

Cells = dict[str, str]  # by title


class SideNotes:
    def __init__(self, sheet: ScoreSheet, base: Callable[[str], Decisions], now: Decisions) -> None:
        self._sheet, self._now = sheet, now
        self._field = f"notes in {sheet.path.name}"
        self.edits: list[Edit] = []
        self._cells: dict[str, Cells] = {}  # by owner, with what the sheet lacks
        self.lacking: dict[int, Cells] = {}  # by the row's line
        for row, owner, key in sheet.owned:
            if owner not in self._cells:
                self._read_row(row, owner, base(key.mark).value(self._key(key.owner)) or {})
        bases = (base(owned.key.mark) for owned in sheet.owned)
        newest = max(bases, key=lambda one: one.revision, default=Decisions())
        self.lost_rows = self._read_unmatched(newest.value(self._key(CLASS)) or [])

    def of(self, owner: str) -> Cells:
        """For a row that is to be added."""
        return self._now.value(self._key(owner)) or {}

    def _key(self, owner: str) -> Key:
        return Key(owner, WHOLE, self._field)

    def _filled(self, row: Row) -> Cells:
        titles = map(str.strip, self._sheet.sheet.header.cells)
        return {t: plain(row.cell(n)) for n, t in enumerate(titles) if t and row.cell(n)}

    def _read_row(self, row: Row, owner: str, old: Cells) -> None:
        sheet, held = self._sheet, self.of(owner)
        ours = {sheet.sheet.header.cell(column) for column in sheet.columns.values()}
        typed = {title: text for title, text in self._filled(row).items() if title not in ours}
        # A filled cell of a workbook may be a formula, so it is never written over.
        changed = {t for t in typed | old if typed.get(t) != old.get(t)}
        changed |= typed.keys() if sheet.sheet.is_workbook else set()
        cells = {t: text for t, text in held.items() if t not in changed and t not in sheet.columns}
        cells = self._cells[owner] = cells | {t: typed[t] for t in typed if t in changed}
        self.lacking[row.line] = {
            title: cells.get(title, "")
            for title in typed | cells
            if typed.get(title) != cells.get(title)
        }
        if cells != held:
            self.edits.append(Edit(self._key(owner), cells))

    def _read_unmatched(self, old: list[Cells]) -> list[Cells]:
        """Returns those that were added after this copy was made."""
        rows = [self._filled(row) for row in self._sheet.unmatched if self._sheet.is_scored(row)]
        held = self._now.value(self._key(CLASS)) or []
        title = self._sheet.sheet.header.cell(self._sheet.columns["id"])
        known = {cells.get(title) for cells in (*old, *map(self._filled, self._sheet.sheet.rows))}
        lost = [cells for cells in held if cells.get(title) not in known] if held else []
        if rows + lost != held:
            self.edits.append(Edit(self._key(CLASS), rows + lost))
        return lost
