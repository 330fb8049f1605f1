"""What a sheet's editor changed: each cell, against what its row showed when it was written."""

import functools
from collections.abc import Collection, Mapping

from msgspec.structs import replace

from linclass.grades.decisions.kinds import (
    ADJUSTMENT,
    CLASS,
    COMMENT,
    OVERRIDE,
    REASON,
    SCORE,
    ZIP_POINTS,
    Decision,
    Edit,
    Key,
    Score,
)
from linclass.grades.decisions.state import Decisions
from linclass.grades.decisions.store import DecisionStore
from linclass.grades.formats.rows import Row
from linclass.grades.manual import keys
from linclass.grades.manual.columns import (
    CLASH,
    KEEP,
    RECHECK,
    Cell,
    column_of,
    is_same,
    shown,
    typed_keys,
)
from linclass.grades.manual.score_sheet import OwnedRow, ScoreSheet, for_each
from linclass.grades.manual.totals import Total
from linclass.grades.manual.worth import Worth
from linclass.model.record import ManualQuestion


class RowView:
    """What a row holds when it is written from these decisions, for work with these stamps."""

    def __init__(
        self, decisions: Decisions, owner: str, stamps: Collection[str], worth: Worth
    ) -> None:
        self.decisions, self._stamps, self._worth = decisions, stamps, worth
        self.cells: dict[Key, Cell] = {}
        self.flags: set[str] = set()
        for key in typed_keys(owner, worth.manual):
            row = decisions.get(key)
            cell = self.cells[key] = self.show(row) if row else None
            if row and cell is not None and key.field not in (ADJUSTMENT, REASON):
                self._judge(row, cell)
        self.clashes = [key for key in decisions.disputed(owner) if key in self.cells]

    def show(self, edit: Decision | Edit) -> Cell:
        return shown(self.decisions, edit.value, self._question(edit.key.question))

    def _question(self, name: str) -> ManualQuestion | None:
        """With the points that the zip gave it then."""
        question, points = self._worth.manual.get(name), Key(CLASS, name, ZIP_POINTS)
        then = self.decisions.value(points)
        return replace(question, points=then) if question and then is not None else question

    def _judge(self, row: Decision, cell: Cell) -> None:
        column, question = row.key.question or OVERRIDE, self._question(row.key.question)
        is_too_high = bool(
            question and isinstance(cell, float | int) and cell > self.decisions.points(question)
        )
        if row.stamp in self._stamps and not is_too_high:
            return
        is_scored = self.cells.get(row.key._replace(field=SCORE)) is not None
        if row.key.field == COMMENT and is_scored and column not in self.flags:
            self.cells[row.key] = None  # the new answer has a new score, but this is about the old
        else:
            self.flags.add(column)


class SheetEdits:
    """Raises `UserError` for a cell that cannot be taken."""

    def __init__(
        self,
        sheet: ScoreSheet,
        store: DecisionStore,
        now: Decisions,
        totals: Mapping[str, Total],
        worth: Worth,
    ) -> None:
        self._sheet, self._store, self._now = sheet, store, now
        self._totals, self._worth = totals, worth
        self.base = functools.cache(lambda mark: store.at(keys.revision_of(store, mark)))
        self._typed: dict[Key, tuple[Row, Cell]] = {}
        self.edits: dict[Key, Edit] = {}
        self.outdated: list[tuple[Row, Key]] = []  # cells that another copy of the sheet changed
        for_each(sheet.owned, self._read)

    def _read(self, owned: OwnedRow) -> None:
        sheet, row, base = self._sheet, owned.row, self.base(owned.key.mark)
        view = RowView(base, owned.key.owner, owned.key.stamps, self._worth)
        typed = {
            key: cell if sheet.columns[column_of(key)] is None else sheet.cell(row, key)
            for key, cell in view.cells.items()
        }
        for was, cell in typed.items():
            key, old = was._replace(owner=owned.owner), base.get(was)
            is_edited = not is_same(cell, view.cells[was])
            is_settled = was in view.clashes and self._is_cleared(row, CLASH)
            stamp = None if cell is None else self._new_stamp(owned, was, view, cell, is_edited)
            if not (is_edited or is_settled or stamp):
                self._note_if_outdated(row, key, cell, base.revision)
                continue
            self._check(row, key, cell)
            if old and cell is not None and not is_edited:
                edit = Edit(key, old.value, stamp or old.stamp)  # so it keeps its rubric items
            else:
                is_score = key.field == SCORE and isinstance(cell, float)
                edit = Edit(key, Score(float(cell or 0)) if is_score else cell, stamp or "")
            self._merge(row, edit, old, base.revision)

    def _is_cleared(self, row: Row, word: str) -> bool:
        return self._sheet.columns[RECHECK] is not None and not self._sheet.is_flagged(row, word)

    def _new_stamp(
        self, owned: OwnedRow, key: Key, view: RowView, cell: Cell, is_edited: bool
    ) -> str | None:
        """Which work a filled cell is about, if its editor changed the cell or its flag."""
        if key.field in (ADJUSTMENT, REASON):
            return None
        sheet, row, total = self._sheet, owned.row, self._totals.get(owned.owner)
        column = key.question or OVERRIDE
        was_flagged, is_flagged = column in view.flags, sheet.is_flagged(row, column)
        is_kept = column == OVERRIDE and sheet.is_flagged(row, KEEP)
        if is_flagged and not is_kept:
            is_for_score = key.field == COMMENT and sheet.text(row, column)
            if not is_for_score:
                return keys.UNKNOWN if is_edited or not was_flagged else None
        if not is_edited:
            if not (was_flagged and (is_kept or self._is_cleared(row, column))):
                return None
            # Emptying the flag is not enough for an old override to hide a new score.
            if column == OVERRIDE and not is_kept and total and _hides_a_score(total, cell):
                return None
        known = [total.stamp(column)] if total else []
        stamp = owned.key.stamp_of(column, [*sheet.questions, OVERRIDE], known)
        return stamp if is_edited or stamp != keys.UNKNOWN else None

    def _check(self, row: Row, key: Key, cell: Cell) -> None:
        title, worth = column_of(key), self._worth
        if isinstance(cell, float):
            whole = worth.autograded + sum(question.points for question in worth.questions)
            low, high = (-whole, whole) if key.field == ADJUSTMENT else (0, worth.autograded)
            high = worth.manual[key.question].points if key.question else high
            if not low <= cell <= high:
                problem = f"{self._sheet.text(row, title)} is outside {low:g} to {high:g}"
                if key.question and worth.manual[key.question].needs_points:
                    problem = f"the question has no points yet. Add --points {key.question}=N"
                raise self._sheet.error(row, f"under {title}, {problem}.")
        other, theirs = self._typed.setdefault(key, (row, cell))
        if not is_same(cell, theirs):
            problem = f"{self._sheet.place(other)} has another {title}"
            raise self._sheet.error(row, f"{problem}. Keep one.")

    def _merge(self, row: Row, edit: Edit, old: Decision | None, revision: int) -> None:
        key, now = edit.key, self._now
        standing, question = now.get(key), self._worth.manual.get(key.question)
        mine, theirs = (shown(now, _content(one)[0], question) for one in (edit, standing))
        later = [one for one in self._store.history(key) if one.revision > revision]
        if any(one.via == "sheet" and _content(one) == _content(edit) for one in later):
            # We have read this very edit before, from an earlier save of the same copy.
            if not is_same(mine, theirs) and not now.rivals(key):
                self.outdated.append((row, key))
        elif _content(standing) == _content(old) and not set(later) & set(now.rivals(key)):
            self.edits[key] = edit
        elif not is_same(mine, theirs):
            self.edits[key] = edit._replace(is_rival=True)
        elif _content(standing)[1] != edit.stamp and self._is_about_current_work(edit):
            self.edits[key] = edit

    def _is_about_current_work(self, edit: Edit) -> bool:
        total = self._totals.get(edit.key.owner)
        return total is not None and edit.stamp == total.stamp(edit.key.question or OVERRIDE)

    def _note_if_outdated(self, row: Row, key: Key, cell: Cell, revision: int) -> None:
        newer, question = self._now.get(key), self._worth.manual.get(key.question)
        if not (newer and newer.revision > revision and newer.author == self._sheet.path.name):
            return
        if not is_same(cell, shown(self._now, newer.value, question)):
            self.outdated.append((row, key))


def _content(one: Decision | Edit | None) -> tuple[object, str]:
    return (one.value, one.stamp) if one and one.value is not None else (None, "")


def _hides_a_score(total: Total, override: Cell) -> bool:
    score = total.from_tests if total.entry.record.status == "graded" else None
    return score is not None and round(score, 6) != override
