"""Reading manual_scores.csv: which submission each row belongs to, and what staff gave it.

All that we know about a row is in the row. Its `key` cell names the submission and the answers
that it had when the row was written, so sorting, or saving an older copy, misleads nothing.
"""

import os
import re
from dataclasses import dataclass, field
from functools import cached_property

from linclass.grades.folder import ResultsFolder
from linclass.grades.manual import identity, keys
from linclass.grades.manual.identity import OVERRIDE
from linclass.grades.manual.look_alikes import refuse_look_alikes
from linclass.grades.sheet_reader import Row, Sheet, having_titles, read_sheet
from linclass.grades.sheets import as_text
from linclass.model.errors import UserError
from linclass.model.record import Entry, Record, Results

SHEET_NAME = "manual_scores.csv"
ADJUSTMENT, REASON, RECHECK = "adjustment", "reason", "recheck"
KEEP = "keep"  # typed under recheck, for an override that is to stand over a new score

_ROUNDED_ID = re.compile(r"\d[.,]\d+E\+\d+", re.IGNORECASE)
_MAX_PROBLEMS = 10


@dataclass
class Decisions:
    """What staff typed for one submission, by column."""

    numbers: dict[str, float] = field(default_factory=dict)
    remarks: dict[str, str] = field(default_factory=dict)
    stale: set[str] = field(default_factory=set)  # given for work that has since changed


def comment_column(question: str) -> str:
    return f"{question} comment"


def flag_pattern(word: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w.]){re.escape(word)}(?!\.?\w)", re.IGNORECASE)


def autograded_possible(results: Results) -> float:
    graded = (entry.record for entry in results.entries if entry.record.status == "graded")
    listed = sum(question.points for question in results.assignment.questions)
    return next((record.possible for record in graded), listed)


class ScoreSheet:
    def __init__(self, folder: ResultsFolder, results: Results, last_good: bool = False) -> None:
        self.spare = folder.private / SHEET_NAME  # the sheet as it was when it was last sound
        self.path = self.spare if last_good else folder.path / SHEET_NAME
        self.log = folder.private / "replaced_scores.csv"
        self.entries = identity.counted_by_owner(results)
        points = {item.name: item.points for item in results.assignment.manual_questions}
        self.questions = list(points)
        autograded = autograded_possible(results)
        whole = autograded + sum(points.values())
        self._ranges = {name: (0.0, most) for name, most in points.items()}
        self._ranges |= {ADJUSTMENT: (-whole, whole), OVERRIDE: (0.0, autograded)}
        self._remark_columns = [*map(comment_column, points), REASON]
        self.typed_columns = [*self._ranges, *self._remark_columns]
        self.sheet: Sheet | None = None
        self.is_restored = False  # whether `sheet` holds more than its file
        self.columns: dict[str, int | None] = {}
        self.owners: dict[int, str] = {}  # by the row's line
        self.parts: dict[int, dict[str, keys.Part]] = {}  # of each owned row's next key
        self.spare_parts: dict[int, list[keys.Part]] = {}
        self.cleared: dict[int, set[str]] = {}  # each owned row's flags that are to go
        self.decisions: dict[str, Decisions] = {}  # by owner
        self.unmatched: list[str] = []  # rows with decisions but no submission, described

    @property
    def titles(self) -> list[str]:
        scores = [title for name in self.questions for title in (name, comment_column(name))]
        typed = [*scores, ADJUSTMENT, OVERRIDE, REASON, RECHECK]
        return ["id", "name", "status", *typed, "file", "key"]

    def read(self, previous: Results | None = None) -> None:
        if os.path.lexists(self.path):
            self.read_from(read_sheet(self.path, having_titles("id"), 'a column "id"'), previous)

    def read_from(self, sheet: Sheet, previous: Results | None) -> None:
        """A row with no key is taken to be about the answers in `previous`, if it has them."""
        self.sheet = sheet
        self.columns = {title: sheet.column(title) for title in self.titles}
        refuse_look_alikes(sheet, self.columns, self._ranges, self._optional_columns(previous))
        self._refuse_lost_columns(sheet)
        is_keyed = all(self.text(row, "key") for row in sheet.rows)
        earlier = identity.counted_by_owner(previous) if previous and not is_keyed else {}
        problems = []
        for row in sheet.rows:
            try:
                self._read_row(sheet, row, earlier)
            except UserError as problem:
                problems.append(str(problem))
        if problems:
            self.decisions, self.unmatched = {}, []
            if more := problems[_MAX_PROBLEMS:]:
                problems[_MAX_PROBLEMS:] = [f"{len(more)} more rows have problems."]
            raise UserError("\n".join(problems))

    def text(self, row: Row, title: str) -> str:
        """Without the apostrophe that keeps a spreadsheet from running the cell."""
        cell = row.cell(self.columns[title])
        return cell[1:] if cell.startswith("'") and as_text(cell[1:]) == cell else cell

    def is_flagged(self, row: Row, word: str) -> bool:
        return bool(flag_pattern(word).search(self.text(row, RECHECK)))

    def _refuse_lost_columns(self, sheet: Sheet) -> None:
        if missing := [title for title in self.typed_columns if self.columns[title] is None]:
            try:
                last = read_sheet(self.spare, having_titles("id"), "")
            except (UserError, OSError):
                return
            for title in missing:
                if any(row.cell(last.column(title)) for row in last.rows):
                    advice = "Put it back or, to drop what it held, add it as an empty column"
                    raise sheet.error(sheet.header, f'the column "{title}" is gone. {advice}.')

    def _optional_columns(self, previous: Results | None) -> set[str]:
        known = [item.name for item in previous.assignment.manual_questions] if previous else None
        new = [name for name in self.questions if known is not None and name not in known]
        return {"id", "name", "status", "file", *new, *map(comment_column, new)}

    def _read_row(self, sheet: Sheet, row: Row, earlier: dict[str, Entry]) -> None:
        is_scored = any(self.text(row, title) for title in self.typed_columns)
        key = self.text(row, "key").lower()
        if key and not keys.KEY.fullmatch(key):
            raise sheet.error(row, "the key has been changed. Empty that cell to match by id.")
        owner, *stamps = key.split("-") if key else [self._look_up(sheet, row, is_scored)]
        is_regrouped = bool(key) and owner not in self.entries
        if is_regrouped:
            owner = self._regrouped(row)
        entry = self.entries.get(owner)
        if entry is None:
            # Its numbers are checked once it has a submission: it may be a row of sums.
            if is_scored:
                who = self.text(row, "id") or self.text(row, "name") or "no id"
                self.unmatched.append(f"line {row.line} ({who})")
            return
        if key and not is_regrouped and not identity.may_be(self.text(row, "id"), entry.attempt):
            raise sheet.error(
                row,
                f'the id is "{self.text(row, "id")}" but the key is that of '
                f"{identity.label_of(entry.attempt)}. If the row is a copy, empty its key.",
            )
        self.owners[row.line] = owner
        current = identity.stamps_of(entry, self.questions)
        if not key:
            stamps = [*identity.stamps_of(earlier.get(owner, entry), self.questions).values()]
        decisions = self._decisions(sheet, row) if is_scored else Decisions()
        self.parts[row.line], self.cleared[row.line] = {}, set()
        earlier_parts = keys.parts_of(stamps, current)
        self.spare_parts[row.line] = keys.spare_parts(stamps, earlier_parts.values(), current)
        for column, old in earlier_parts.items():
            score, new = decisions.numbers.get(column), keys.Part(current[column])
            is_judged = score is not None or comment_column(column) in decisions.remarks
            if is_judged and column == OVERRIDE:
                new = self._next_override(row, old, new.shown, score, entry.record)
            elif is_judged:
                new = keys.next_part(old, new.shown, score, self.is_flagged(row, column))
            self.parts[row.line][column] = new
            if new.scored:
                decisions.stale.add(column)
            elif is_judged or old.scored:
                self.cleared[row.line].add(column)
        self._merge(sheet, row, owner, decisions)

    def _next_override(
        self, row: Row, old: keys.Part, stamp: str, override: float | None, record: Record
    ) -> keys.Part:
        """Emptying the flag is not enough for an old override to hide a new score."""
        code = keys.score_code(override)
        hides_a_score = record.status == "graded" and round(record.score, 6) != override
        is_undecided = self.is_flagged(row, OVERRIDE) or (hides_a_score and old.score_code == code)
        new = keys.next_part(old, stamp, override, is_undecided and not self.is_flagged(row, KEEP))
        return new._replace(score_code=new.score_code or code) if new.scored else new

    def _regrouped(self, row: Row) -> str:
        """A group's submission has another owner once a member hands in work of their own."""
        members = set(self.text(row, "id").split(" + "))
        for owner in self._directory.find(self.text(row, "file")):
            attempt = self.entries[owner].attempt
            ids = {student.id for student in attempt.students}
            if attempt.file.strip() == self.text(row, "file") and ids & members:
                return owner
        return ""

    def _decisions(self, sheet: Sheet, row: Row) -> Decisions:
        decisions = Decisions()
        for title, (low, high) in self._ranges.items():
            number = sheet.number(row, self.columns[title])
            if number is not None:
                if not low <= number <= high:
                    typed = self.text(row, title)
                    raise sheet.error(
                        row, f"under {title}, {typed} is outside {low:g} to {high:g}."
                    )
                decisions.numbers[title] = number + 0.0  # never minus zero
        decisions.remarks = {
            title: text for title in self._remark_columns if (text := self.text(row, title))
        }
        return decisions

    @cached_property
    def _directory(self) -> identity.Directory:
        return identity.Directory(self.entries)

    def _look_up(self, sheet: Sheet, row: Row, is_scored: bool) -> str:
        who = self.text(row, "id") or self.text(row, "file") or self.text(row, "name")
        owners = self._directory.find(who)
        if len(owners) > 1:
            owners = owners & self._directory.find(self.text(row, "file")) or owners
        if len(owners) == 1:
            return min(owners)
        if is_scored and owners:
            files = " or ".join(sorted(self.entries[owner].attempt.file for owner in owners))
            raise sheet.error(row, f'"{who}" could be {files}. Put the right one under file.')
        if is_scored and _ROUNDED_ID.fullmatch(who):
            raise sheet.error(row, f'a spreadsheet has rounded the id to "{who}". Type it as text.')
        return ""

    def _merge(self, sheet: Sheet, row: Row, owner: str, decisions: Decisions) -> None:
        """Several rows may be about one submission, so long as they agree."""
        held = self.decisions.setdefault(owner, Decisions())
        before, added = held.numbers | held.remarks, decisions.numbers | decisions.remarks
        for title in added:
            if before.get(title, added[title]) != added[title]:
                other = next(
                    other.line
                    for other in sheet.rows
                    if self.owners.get(other.line) == owner and self.text(other, title)
                )
                who = identity.label_of(self.entries[owner].attempt)
                raise sheet.error(row, f"line {other} gives {who} another {title}. Keep one.")
        held.numbers |= decisions.numbers
        held.remarks |= decisions.remarks
        held.stale |= decisions.stale
