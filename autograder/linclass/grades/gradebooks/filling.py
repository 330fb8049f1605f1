"""What goes in each student's cell, and what the instructor must be told about it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal
from enum import Enum

from linclass.grades.gradebooks.gradebook import Gradebook
from linclass.grades.gradebooks.matching import match
from linclass.grades.manual.totals import Total
from linclass.grades.sheet_reader import Row, folded, parse_number

# What a system puts where there is no grade yet. Any other text is somebody's note, such as EX.
_PLACEHOLDERS = ("needs grading", "needs marking", "in progress")
_BLANKS = ("", "-", "--")
_HUNDREDTH = Decimal("0.01")  # as fine as the systems show


class Note(Enum):
    UNMATCHED = "Submissions that match no row"
    UNCLEAR = "Not filled, since it is unclear whose work is whose"
    NO_SCORE = "Not filled, since there is no score yet"
    ABSENT = "Not filled, since there is no submission"
    EXCUSED = "Not filled, since the cell is excused or holds other text"
    REPLACED = "Filled in place of another grade"
    ABOVE = "Filled, and above the column's points"
    LATE = "Filled, and handed in late (any penalty goes under adjustment in the score sheet)"


@dataclass
class Filling:
    cells: dict[int, float] = field(default_factory=dict)  # by the row's line
    notes: dict[Note, list[str]] = field(default_factory=lambda: {note: [] for note in Note})
    matched: int = 0  # rows that some submission names


def fill(gradebook: Gradebook, totals: Sequence[Total], autograded_only: bool) -> Filling:
    attempts = [total.entry.attempt for total in totals]
    matches = match(gradebook, attempts)
    filling = Filling(matched=len(matches.claims.keys() | matches.doubts.keys()))
    for position, student in matches.unmatched:
        who = " ".join(filter(None, [student.name, f"({student.id})"]))
        filling.notes[Note.UNMATCHED].append(f"{attempts[position].file}: {who}")
    for row in gradebook.students:
        claims, doubts = matches.claims.get(row.line, []), matches.doubts.get(row.line, [])
        cell = row.cell(gradebook.column)
        kept = "" if cell in _BLANKS else f" (kept {cell[:40]})"
        who = gradebook.describe(row)
        if _is_note(gradebook, cell):
            filling.notes[Note.EXCUSED].append(who + kept)
        elif doubts or len(claims) > 1:
            files = " and ".join(attempts[position].file for position in (claims + doubts)[:5])
            cause = "may be another row's" if doubts else "each claim this row"
            filling.notes[Note.UNCLEAR].append(f"{who}: {files} {cause}{kept}")
        elif not claims:
            filling.notes[Note.ABSENT].append(who + kept)
        elif (score := totals[claims[0]].score(autograded_only)) is None:
            cause = totals[claims[0]].why_no_score(autograded_only)
            filling.notes[Note.NO_SCORE].append(f"{who}: {cause}{kept}")
        else:
            possible = totals[claims[0]].possible(autograded_only)
            _enter(filling, gradebook, row, scaled(score, possible, gradebook.points))
            if attempts[claims[0]].late:
                filling.notes[Note.LATE].append(who)
    return filling


def scaled(score: float, possible: float, points: float | None) -> float:
    """A column with no points, as for extra credit, takes the score as it is."""
    value = score * points / possible if points and possible else score
    return float(Decimal(f"{value:.9f}").quantize(_HUNDREDTH, ROUND_HALF_UP))


def _enter(filling: Filling, gradebook: Gradebook, row: Row, grade: float) -> None:
    who, cell = gradebook.describe(row), row.cell(gradebook.column)
    if gradebook.points and grade > round(gradebook.points, 2):
        if gradebook.system == "moodle":
            filling.notes[Note.ABOVE].append(f"{who}: {grade:g}, capped, or Moodle would skip it")
            grade = gradebook.points
        else:
            filling.notes[Note.ABOVE].append(f"{who}: {grade:g}")
    text = f"{grade:.2f}".rstrip("0").rstrip(".").replace(".", gradebook.sheet.decimal_mark)
    previous = _number(gradebook, cell)
    if previous is not None and previous != grade:
        filling.notes[Note.REPLACED].append(f"{who}: {cell} is now {text}")
    filling.cells[row.line] = grade


def _number(gradebook: Gradebook, cell: str) -> float | None:
    try:
        return parse_number(cell, gradebook.sheet.decimal_mark)
    except ValueError:
        return None


def _is_note(gradebook: Gradebook, cell: str) -> bool:
    is_empty = cell in _BLANKS or folded(cell).startswith(_PLACEHOLDERS)
    return not is_empty and _number(gradebook, cell) is None
