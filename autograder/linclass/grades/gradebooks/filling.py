"""What goes in each student's cell, and what the instructor must be told about it."""

import re
from collections import defaultdict
from decimal import ROUND_HALF_UP, Decimal
from enum import Enum

from linclass.grades.gradebooks.gradebook import Layout
from linclass.grades.gradebooks.matching import Rows, match
from linclass.grades.manual.merge import Merge
from linclass.grades.manual.totals import Total
from linclass.grades.sheet_reader import Row, Value, folded, parse_number

# What a system puts where there is no grade yet. Any other text is somebody's note, such as EX.
_PLACEHOLDERS = ("needs grading", "needs marking", "in progress")
_BLANKS = ("", "-", "--")
_HUNDREDTH = Decimal("0.01")  # as fine as the systems show
_SUMMARY = re.compile(r"\[Feedback on [^\[\]]*\]")


class Note(Enum):
    UNMATCHED = "Submissions that match no row"
    UNCLEAR = "Not filled, since it is unclear whose work is whose"
    NO_SCORE = "Not filled, since there is no score yet"
    ABSENT = "Not filled, since there is no submission"
    TEXT = "Not filled, since the cell is excused or holds other text"
    LOCKED = "Not filled, since the grade is locked"
    TO_EXCUSE = "Excused, but this system imports no excuse, so set that by hand"
    EXCUSED = "Filled as excused"
    REPLACED = "Filled in place of another grade"
    ABOVE = "Filled, and above the column's points"
    DRAFT = "Filled, though the work is a draft that was never submitted"
    LATE = "Filled, and late with no penalty here"
    COMMENT = "Filled, but with no summary, since there is a comment already"


class Filling:
    def __init__(self, rows: Rows, merge: Merge, autograded_only: bool, layout: Layout) -> None:
        totals, self._late = merge.totals, merge.late
        self.book, self.layout, self._autograded_only = rows.book, layout, autograded_only
        self.graded: dict[int, Total] = {}  # by the row's line
        self.notes: dict[Note, list[str]] = {note: [] for note in Note}
        self._cells: dict[int, dict[int, Value]] = defaultdict(dict)
        attempts = [total.entry.attempt for total in totals]
        matches = match(rows, attempts)
        self.matched = len(matches.claims.keys() | matches.doubts.keys())
        self.unmatched_sources = {attempts[position].source for position, _ in matches.unmatched}
        for position, student in matches.unmatched:
            who = " ".join(filter(None, [student.name, f"({student.id})"]))
            self.notes[Note.UNMATCHED].append(f"{attempts[position].file}: {who}")
        for row in self.book.students:
            claims, doubts = (
                [totals[position] for position in found.get(row.line, ())]
                for found in (matches.claims, matches.doubts)
            )
            self._decide(row, claims, doubts)

    def add_summary(self, row: Row, summary: str) -> None:
        """It replaces an earlier summary, and never what staff wrote."""
        assert self.layout.summary is not None
        if not self.book.is_unicode:  # its encoding is unknown, but the summary is HTML
            summary = summary.encode("ascii", "xmlcharrefreplace").decode()
        comment = self._before(row, self.layout.summary)
        text, replaced = _SUMMARY.subn(lambda _: summary, comment, count=1)
        if comment and not replaced:
            self._note(Note.COMMENT, row)
            return
        self._cells[row.line][self.layout.summary] = text or summary
        for column, value in self.layout.beside_summary.items():
            if not self._before(row, column):
                self._cells[row.line][column] = value

    def file(self) -> bytes:
        sheet, titles = self.book.sheet, self.layout.new_titles
        return sheet.edited({**self._cells, sheet.header.line: titles}, (), self.layout.columns)

    def _decide(self, row: Row, claims: list[Total], doubts: list[Total]) -> None:
        cell = row.cell(self.book.column)
        kept = "" if cell in _BLANKS else f" (kept {cell[:40]})"
        if self._is_note(cell):
            self._note(Note.TEXT, row, kept)
        elif doubts or len(claims) > 1:
            files = " and ".join(total.entry.attempt.file for total in (claims + doubts)[:5])
            cause = "may be another row's" if doubts else "each claim this row"
            self._note(Note.UNCLEAR, row, f": {files} {cause}{kept}")
        elif any(one.is_excused for one in claims) or self._late.is_excused(self.book.person(row)):
            self._excuse(row, kept)
        elif not claims:
            self._note(Note.ABSENT, row, kept)
        elif self.book.format.is_locked(self.book, row):
            self._note(Note.LOCKED, row, kept)
        elif (score := claims[0].score(self._autograded_only)) is None:
            cause = claims[0].why_no_score(self._autograded_only)
            self._note(Note.NO_SCORE, row, f": {cause}{kept}")
        else:
            self._enter(row, claims[0], score)

    def _excuse(self, row: Row, kept: str) -> None:
        if text := self.book.format.excused:
            self._cells[row.line][self.layout.grade] = text
            self._note(Note.EXCUSED, row, kept.replace("kept", "was", 1))
        else:
            self._note(Note.TO_EXCUSE, row, kept)

    def _enter(self, row: Row, total: Total, score: float) -> None:
        book, cell = self.book, row.cell(self.book.column)
        grade = scaled(score, total.possible(self._autograded_only), book.points)
        if book.points and grade > round(book.points, 2):
            is_capped = book.format.skips_above_maximum
            capped = f", capped, or {book.format.label} would skip it" * is_capped
            self._note(Note.ABOVE, row, f": {grade:g}{capped}")
            grade = book.points if is_capped else grade
        if self._number(cell) not in (None, grade):
            text = f"{grade:g}".replace(".", book.sheet.decimal_mark)
            self._note(Note.REPLACED, row, f": {cell} is now {text}")
        if book.format.is_draft(book, row):
            self._note(Note.DRAFT, row)
        is_ours = total.lateness.deadline and not total.lateness.rules.leave_to_lms
        if not is_ours and (total.is_late or book.format.is_late(book, row)):
            self._note(Note.LATE, row)
        self._cells[row.line][self.layout.grade] = grade
        self.graded[row.line] = total

    def _note(self, note: Note, row: Row, detail: str = "") -> None:
        self.notes[note].append(self.book.describe(row) + detail)

    def _before(self, row: Row, column: int) -> str:
        """What the download has in a column of the filled file."""
        return row.cell(self.layout.columns[column] if self.layout.columns else column)

    def _number(self, cell: str) -> float | None:
        try:
            return parse_number(cell, self.book.sheet.decimal_mark)
        except ValueError:
            return None

    def _is_note(self, cell: str) -> bool:
        is_empty = cell in _BLANKS or folded(cell).startswith(_PLACEHOLDERS)
        return not is_empty and self._number(cell) is None


def as_summary(assignment: str, text: str) -> str:
    """In brackets, by which the next export tells it from what staff have added."""
    inside = f"Feedback on {assignment}: {text}"
    return "[" + inside.replace("[", "&#91;").replace("]", "&#93;") + "]"


def scaled(score: float, possible: float, points: float | None) -> float:
    """A column with no points, as for extra credit, takes the score as it is."""
    value = score * points / possible if points and possible else score
    return float(Decimal(f"{value:.9f}").quantize(_HUNDREDTH, ROUND_HALF_UP))
