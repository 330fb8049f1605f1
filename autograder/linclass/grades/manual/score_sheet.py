"""Reading a score sheet: which submission each row belongs to, and what its cells hold."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, TypeVar

from linclass.common.files import file_state
from linclass.common.terminal import printable
from linclass.grades.decisions.kinds import COMMENT, REASON, Key, Who
from linclass.grades.formats.delimited import as_text
from linclass.grades.formats.rows import Row
from linclass.grades.manual import columns, identity
from linclass.grades.manual.columns import RECHECK, Cell, column_of, flag_pattern
from linclass.grades.manual.keys import RowKey
from linclass.grades.manual.look_alikes import refuse_look_alikes
from linclass.grades.manual.totals import Total
from linclass.grades.sheet_reader import having_titles, parse_number, read_sheet
from linclass.model.errors import UserError
from linclass.model.record import Entry, Results

SHEET_NAME, WORKBOOK_NAME = "manual_scores.csv", "manual_scores.xlsx"

_ROUNDED_ID = re.compile(r"\d[.,]\d+E\+\d+", re.IGNORECASE)
_MAX_PROBLEMS = 10

Item = TypeVar("Item")


class OwnedRow(NamedTuple):
    row: Row
    owner: str  # who may be out of the class for now
    key: RowKey  # as it was written, so perhaps with the owner of a group that has since split


class ScoreSheet:
    """Raises `UserError` if it is unsound."""

    def __init__(
        self, path: Path, results: Results, totals: Mapping[str, Total], previous: Results | None
    ) -> None:
        """A row with no key is taken to be about the answers in `previous`, if it has them."""
        self.path, self.state = path, file_state(path)
        self._totals, self._previous = totals, previous
        self.questions = [question.name for question in results.assignment.manual_questions]
        self.sheet = read_sheet(path, having_titles("id"), 'a column "id"')
        self.columns = {title: self.sheet.column(title) for title in columns.titles(self.questions)}
        typed = columns.typed_keys("", self.questions)
        self._typed = list(map(column_of, typed))
        numeric = [column_of(key) for key in typed if key.field not in (COMMENT, REASON)]
        refuse_look_alikes(self.sheet, self.columns, numeric, self._optional_columns())
        self.owned: list[OwnedRow] = []
        self.unmatched: list[Row] = []  # typed by hand, for nobody in the class
        for_each(self.sheet.rows, self._match)

    @property
    def has_revision(self) -> bool:
        return any(owned.key.mark for owned in self.owned)

    def text(self, row: Row, title: str) -> str:
        return plain(row.cell(self.columns[title]))

    def cell(self, row: Row, key: Key) -> Cell:
        title = column_of(key)
        if not (text := self.text(row, title)) or key.field in (COMMENT, REASON):
            return text or None
        try:
            return round(parse_number(text, self.sheet.decimal_mark), 6) + 0.0  # never minus zero
        except ValueError as error:
            raise self.error(row, f"under {title}, {error}") from None

    def is_flagged(self, row: Row, word: str) -> bool:
        text = self.text(row, RECHECK)
        return bool(text and flag_pattern(word).search(text))

    def is_scored(self, row: Row) -> bool:
        return any(self.text(row, title) for title in self._typed)

    def who(self, row: Row) -> Who:
        ids = tuple(self.text(row, "id").split(" + "))
        return Who(ids, self.text(row, "name"), self.text(row, "file"))

    def place(self, row: Row) -> str:
        """As a spreadsheet numbers the row, where a cell with line breaks takes only one."""
        id, name = self.text(row, "id"), self.text(row, "name")
        key = RowKey.read(self.text(row, "key"))
        if key and (total := self._totals.get(key.owner)):
            attempt = total.entry.attempt
            id = identity.id_of(attempt) if identity.may_be(id, attempt) else id
        who = ", ".join(filter(None, (name[:80], id[:80]))) or "no id"
        return f"row {self._numbers[row.line]} ({who})"

    def error(self, row: Row, message: str) -> UserError:
        return UserError(printable(f"{self.path}, {self.place(row)}: {message}"))

    @cached_property
    def _numbers(self) -> dict[int, int]:
        numbers, breaks = {}, 0
        for row in (self.sheet.header, *self.sheet.rows):
            numbers[row.line] = row.line - breaks
            breaks += row.last_line - row.line
        return numbers

    def _optional_columns(self) -> set[str]:
        before = self._previous.assignment.manual_questions if self._previous else None
        known = self.questions if before is None else [question.name for question in before]
        new = {*columns.titles(self.questions)} - {*columns.titles(known)}
        return {"id", "name", "status", "file", *new}

    def _match(self, row: Row) -> None:
        if not (text := self.text(row, "key")):
            if owner := self._look_up(row):
                entry = self._earlier.get(owner)
                stamps = self._totals[owner].stamps(entry)
                self.owned.append(OwnedRow(row, owner, RowKey(owner, stamps)))
            else:
                self.unmatched.append(row)  # its numbers wait too: it may be a row of sums
        elif (key := RowKey.read(text)) is None:
            raise self.error(row, "the key has been changed. Empty that cell to match by id.")
        elif (total := self._totals.get(key.owner)) is None:
            self.owned.append(OwnedRow(row, self._directory.heir(self.who(row)) or key.owner, key))
        elif identity.may_be(self.text(row, "id"), total.entry.attempt):
            self.owned.append(OwnedRow(row, key.owner, key))
        else:
            label = identity.label_of(total.entry.attempt)
            raise self.error(
                row, f"the key is that of {label}. If the row is a copy, empty its key."
            )

    @cached_property
    def _earlier(self) -> Mapping[str, Entry]:
        return identity.counted_by_owner(self._previous) if self._previous else {}

    @cached_property
    def _directory(self) -> identity.Directory:
        return identity.Directory({owner: total.entry for owner, total in self._totals.items()})

    def _look_up(self, row: Row) -> str:
        who = self.text(row, "id") or self.text(row, "file") or self.text(row, "name")
        owners = self._directory.find(who)
        if len(owners) > 1:
            owners = owners & self._directory.find(self.text(row, "file")) or owners
        if len(owners) == 1:
            return min(owners)
        if owners and self.is_scored(row):
            files = " or ".join(sorted(self._totals[one].entry.attempt.file for one in owners))
            raise self.error(row, f'"{who}" could be {files}. Put the right one under file.')
        if _ROUNDED_ID.fullmatch(who) and self.is_scored(row):
            raise self.error(row, f'a spreadsheet has rounded the id to "{who}". Type it as text.')
        return ""


def plain(cell: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from running the cell."""
    return cell[1:] if cell.startswith("'") and as_text(cell[1:]) == cell else cell


def for_each(rows: Iterable[Item], read: Callable[[Item], None]) -> None:
    """Raises the problems of all the rows together."""
    problems = []
    for row in rows:
        try:
            read(row)
        except UserError as problem:
            problems.append(str(problem))
    if more := problems[_MAX_PROBLEMS:]:
        problems[_MAX_PROBLEMS:] = [f"{len(more)} more rows have problems."]
    if problems:
        raise UserError("\n".join(problems))
