"""Reading manual_scores.csv: which submission each row belongs to, and what staff gave it.

All that we know about a row is in the row. Its `key` cell names the submission and the answers
that it had when the row was written, so sorting, or saving an older copy, misleads nothing.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from linclass.grades.folder import ResultsFolder
from linclass.grades.manual import identity
from linclass.grades.manual.identity import OVERRIDE
from linclass.grades.sheet_reader import Row, Sheet, read_sheet, title_key
from linclass.grades.sheets import as_text
from linclass.model.errors import UserError
from linclass.model.record import Entry, Results

SHEET_NAME = "manual_scores.csv"
ADJUSTMENT, REASON, RECHECK = "adjustment", "reason", "recheck"

_KEY = re.compile(r"k[0-9a-f]{12}(-[0-9a-f]{6})+")
_ROUNDED_ID = re.compile(r"\d[.,]\d+E\+\d+", re.IGNORECASE)
_MAX_PROBLEMS = 10


@dataclass
class Marks:
    """What staff typed for one submission, by column."""

    numbers: dict[str, float] = field(default_factory=dict)
    remarks: dict[str, str] = field(default_factory=dict)
    stale: set[str] = field(default_factory=set)  # given for work that has since changed


def comment_column(question: str) -> str:
    return f"{question} comment"


def autograded_possible(results: Results) -> float:
    graded = (entry.record for entry in results.entries if entry.record.status == "graded")
    listed = sum(question.points for question in results.assignment.questions)
    return next((record.possible for record in graded), listed)


class ScoreSheet:
    def __init__(self, folder: ResultsFolder, results: Results) -> None:
        self.path = folder.path / SHEET_NAME
        self.entries = identity.counted_by_owner(results)
        points = {item.name: item.points for item in results.assignment.manual_questions}
        self.questions = list(points)
        autograded = autograded_possible(results)
        whole = autograded + sum(points.values())
        self._ranges = {name: (0.0, most) for name, most in points.items()}
        self._ranges |= {ADJUSTMENT: (-whole, whole), OVERRIDE: (0.0, autograded)}
        self._remark_columns = [*map(comment_column, points), REASON]
        self.sheet: Sheet | None = None
        self.columns: dict[str, int | None] = {}
        self.owners: dict[int, str] = {}  # by the row's line
        self.marks: dict[str, Marks] = {}  # by owner
        self.unmatched: list[str] = []  # rows with marks but no submission, described

    @property
    def titles(self) -> list[str]:
        scores = [title for name in self.questions for title in (name, comment_column(name))]
        typed = [*scores, ADJUSTMENT, OVERRIDE, REASON, RECHECK]
        return ["id", "name", "status", *typed, "file", "key"]

    def read(self, previous: Results | None = None) -> None:
        """A row with no key is taken to be about the answers in `previous`, if it has them."""
        if not self.path.exists():
            return
        self.sheet = sheet = read_sheet(self.path, _is_header, 'a column "id"')
        self.columns = {title: sheet.column(title) for title in self.titles}
        is_keyed = all(self.text(row, "key") for row in sheet.rows)
        earlier = identity.counted_by_owner(previous) if previous and not is_keyed else {}
        problems = []
        for row in sheet.rows:
            try:
                self._read_row(sheet, row, earlier)
            except UserError as problem:
                problems.append(str(problem))
        if problems:
            self.marks, self.unmatched = {}, []
            if more := problems[_MAX_PROBLEMS:]:
                problems[_MAX_PROBLEMS:] = [f"{len(more)} more rows have problems."]
            raise UserError("\n".join(problems))

    def text(self, row: Row, title: str) -> str:
        """Without the apostrophe that keeps a spreadsheet from running the cell."""
        cell = row.cell(self.columns[title])
        return cell[1:] if cell.startswith("'") and as_text(cell[1:]) == cell else cell

    def flags(self, row: Row) -> set[str]:
        return set(re.findall(r"\w+", self.text(row, RECHECK).lower()))

    def _read_row(self, sheet: Sheet, row: Row, earlier: dict[str, Entry]) -> None:
        is_marked = any(self.text(row, title) for title in (*self._ranges, *self._remark_columns))
        key = self.text(row, "key").lower()
        if key and not _KEY.fullmatch(key):
            raise sheet.error(row, "the key has been changed. Empty that cell to match by id.")
        owner, *stamps = key.split("-") if key else [self._look_up(sheet, row, is_marked)]
        entry = self.entries.get(owner)
        if entry is None:
            # Its numbers are checked once it has a submission: it may be a row of sums.
            if is_marked:
                who = self.text(row, "id") or self.text(row, "name") or "no id"
                self.unmatched.append(f"line {row.line} ({who})")
            return
        if key and not identity.may_be(self.text(row, "id"), entry.attempt):
            raise sheet.error(
                row,
                f'the id is "{self.text(row, "id")}" but the key is that of '
                f"{identity.label_of(entry.attempt)}. If the row is a copy, empty its key.",
            )
        self.owners[row.line] = owner
        if is_marked:
            if not key:
                stamps = [*identity.stamps_of(earlier.get(owner, entry), self.questions).values()]
            marks, flags = self._marks(sheet, row), self.flags(row)
            for column, stamp in identity.stamps_of(entry, self.questions).items():
                is_judged = column in marks.numbers or comment_column(column) in marks.remarks
                if is_judged and (column in flags or stamp not in stamps):
                    marks.stale.add(column)
            self._merge(sheet, row, owner, marks)

    def _marks(self, sheet: Sheet, row: Row) -> Marks:
        marks = Marks()
        for title, (low, high) in self._ranges.items():
            number = sheet.number(row, self.columns[title])
            if number is not None:
                if not low <= number <= high:
                    typed = self.text(row, title)
                    raise sheet.error(
                        row, f"under {title}, {typed} is outside {low:g} to {high:g}."
                    )
                marks.numbers[title] = number + 0.0  # never minus zero
        marks.remarks = {
            title: text for title in self._remark_columns if (text := self.text(row, title))
        }
        return marks

    @cached_property
    def _directory(self) -> identity.Directory:
        return identity.Directory(self.entries)

    def _look_up(self, sheet: Sheet, row: Row, is_marked: bool) -> str:
        who = self.text(row, "id") or self.text(row, "file") or self.text(row, "name")
        owners = self._directory.find(who)
        if len(owners) > 1:
            owners = owners & self._directory.find(self.text(row, "file")) or owners
        if len(owners) == 1:
            return min(owners)
        if is_marked and owners:
            files = " or ".join(sorted(self.entries[owner].attempt.file for owner in owners))
            raise sheet.error(row, f'"{who}" could be {files}. Put the right one under file.')
        if is_marked and _ROUNDED_ID.fullmatch(who):
            raise sheet.error(row, f'a spreadsheet has rounded the id to "{who}". Type it as text.')
        return ""

    def _merge(self, sheet: Sheet, row: Row, owner: str, marks: Marks) -> None:
        """Several rows may be about one submission, so long as they agree."""
        held = self.marks.setdefault(owner, Marks())
        before, added = held.numbers | held.remarks, marks.numbers | marks.remarks
        for title in added:
            if before.get(title, added[title]) != added[title]:
                other = next(
                    other.line
                    for other in sheet.rows
                    if self.owners.get(other.line) == owner and self.text(other, title)
                )
                who = identity.label_of(self.entries[owner].attempt)
                raise sheet.error(row, f"line {other} gives {who} another {title}. Keep one.")
        held.numbers |= marks.numbers
        held.remarks |= marks.remarks
        held.stale |= marks.stale


def _is_header(cells: Sequence[str]) -> bool:
    return "id" in map(title_key, cells)
