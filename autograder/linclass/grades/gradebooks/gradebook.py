"""Reading a downloaded gradebook: which system's it is, its students, and the column to fill."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from linclass.grades.sheet_reader import (
    Row,
    Sheet,
    folded,
    parse_number,
    read_sheet,
    title_key,
)
from linclass.model.errors import UserError

System = Literal["canvas", "moodle", "blackboard", "plain"]

_ID_TITLE = re.compile(
    r"(student|user|sis|sisuser|sislogin|login|canvas|canvasuser|participant|integration"
    r"|orgdefined|net|s|u)?id(number|no\.?)?|identifier|participant|student(number|no\.?|#)"
    r"|username|user|login|(student)?email(address)?"
)
_NAME_TITLES = ("student", "name", "fullname", "studentname", "firstname", "lastname", "surname")
_CANVAS_TITLE = re.compile(r"(?P<title>.*) \(\d+\)")
_BLACKBOARD_TITLE = re.compile(r"(?P<title>.*?) ?\[[^\[\]]*: ?(?P<points>[^\[\]]*)\] ?(\|\w+)?")
_BLACKBOARD_POINTS = re.compile(r"(?P<number>\d[\d.,]*) ?(?P<display>.*)")
_NOT_POINTS = ("percentage", "letter", "complete/incomplete")
_PLAIN_TITLE = re.compile(
    r"(?P<title>.*?) ?[(\[](?:(?:out of|max\.?|/) ?|(?=[\d.,]+ ?p))"
    r"(?P<points>\d[\d.,]*) ?(?:pts\.?|points?)?[)\]]",
    re.IGNORECASE,
)
_POINTS_ROW = re.compile(r"(?:^|\t) *(?:points\spossible|max\spoints) *(?:\t|$)", re.IGNORECASE)
_PARTICIPANT = re.compile(r"\D+(\d+)")
_MAX_TITLE_LENGTH = 500
_MAX_TITLES_SHOWN = 30


@dataclass(frozen=True)
class Gradebook:
    sheet: Sheet
    system: System
    students: list[Row]
    id_columns: list[int]  # for Moodle, the participant's comes first
    name_columns: list[int]
    column: int  # the one to fill
    points: float | None  # what that column is out of, if the gradebook says

    def id_in(self, row: Row, column: int) -> str:
        cell = row.cell(column)
        is_participant = self.system == "moodle" and column == self.id_columns[0]
        found = _PARTICIPANT.fullmatch(cell) if is_participant else None
        return found[1] if found else cell

    def describe(self, row: Row) -> str:
        name = " ".join(filter(None, map(row.cell, self.name_columns)))
        known_as = next(filter(None, map(row.cell, self.id_columns)), "no id")
        return f"line {row.line}, " + (f"{name} ({known_as})" if name else known_as)


def read_gradebook(path: Path, title: str, from_moodle: bool) -> Gradebook:
    """`from_moodle` says where the submissions came from, since a worksheet's titles vary."""

    def is_header(cells: Sequence[str]) -> bool:
        filled = [cell for cell in cells if cell.strip()]
        return len(filled) > 1 and any(_is_id(cell) or _has_title(cell, title) for cell in filled)

    sheet = read_sheet(path, is_header, f'an id column and "{title}"', any_encoding=True)
    system = _system(sheet, from_moodle)
    points_row = _points_row(sheet)
    column = _find_column(sheet, title)
    id_columns, name_columns = _id_columns(sheet, system), _name_columns(sheet, system)
    if column in id_columns or column in name_columns:
        raise sheet.error(sheet.header, f'"{title}" says who the student is. Name a grade column.')
    students = [
        row
        for row in sheet.rows
        if row is not points_row and any(map(row.cell, [*id_columns, *name_columns]))
    ]
    if not students:
        raise UserError(f"{path} lists no students.")
    if system == "moodle":
        points = _moodle_points(sheet, column, students)
    elif system == "blackboard":
        points = _blackboard_points(sheet, column)
    else:
        points = _listed_points(sheet, system, column, points_row)
    if points is not None and points < 0:
        raise UserError(f'{path} says that "{title}" is out of {points:g} points.')
    return Gradebook(sheet, system, students, id_columns, name_columns, column, points)


def _is_id(cell: str) -> bool:
    return bool(_ID_TITLE.fullmatch(title_key(cell)))


def _points_row(sheet: Sheet) -> Row | None:
    """Anywhere, since sorting a sheet moves it."""
    return next((row for row in sheet.rows if _POINTS_ROW.search("\t".join(row.cells))), None)


def _system(sheet: Sheet, from_moodle: bool) -> System:
    titles = [title_key(cell) for cell in sheet.header.cells]
    if {"id", "section"} <= set(titles) and ("sisloginid" in titles or _points_row(sheet)):
        return "canvas"
    if any(_match(_BLACKBOARD_TITLE, cell) and "|" in cell for cell in sheet.header.cells):
        return "blackboard"
    if any("[totalpts:" in title for title in titles):
        return "blackboard"
    if "identifier" in titles and {"maximumgrade", "scale"} & set(titles):
        return "moodle"
    is_worksheet = len(titles) > 4 and all(_PARTICIPANT.fullmatch(r.cell(0)) for r in sheet.rows)
    return "moodle" if from_moodle and is_worksheet else "plain"


def _id_columns(sheet: Sheet, system: System) -> list[int]:
    found = [n for n, cell in enumerate(sheet.header.cells) if _is_id(cell)]
    if system == "moodle":
        addresses = [n for row in sheet.rows[:1] for n, c in enumerate(row.cells[:6]) if "@" in c]
        return list(dict.fromkeys([sheet.column("Identifier") or 0, *found, *addresses]))
    # In any language, Blackboard's third column is the username.
    return found or [2 if system == "blackboard" else 0]


def _name_columns(sheet: Sheet, system: System) -> list[int]:
    found = [n for n, cell in enumerate(sheet.header.cells) if title_key(cell) in _NAME_TITLES]
    return found or {"moodle": [1], "blackboard": [0, 1]}.get(system, [])


def _match(pattern: re.Pattern[str], cell: str) -> re.Match[str] | None:
    if len(cell) > _MAX_TITLE_LENGTH:
        return None
    return pattern.fullmatch(" ".join(unicodedata.normalize("NFKC", cell).split()))


def _visible_title(cell: str) -> str:
    """Without the id or the points that a system adds to it."""
    found = _match(_BLACKBOARD_TITLE, cell) or _match(_CANVAS_TITLE, cell)
    found = found or _match(_PLAIN_TITLE, cell)
    return found["title"] if found else cell.strip()


def _has_title(cell: str, title: str) -> bool:
    return title_key(title) in (title_key(cell), title_key(_visible_title(cell)))


def _find_column(sheet: Sheet, title: str) -> int:
    cells = sheet.header.cells
    found = [n for n, cell in enumerate(cells) if cell.strip() and _has_title(cell, title)]
    if len(found) > 1:
        found = [n for n in found if title in (cells[n].strip(), _visible_title(cells[n]))] or found
    if len(found) == 1:
        return found[0]
    if found:
        choices = " or ".join(f'"{cells[n]}"' for n in found)
        raise sheet.error(sheet.header, f'"{title}" could be {choices}. Give the whole title.')
    titles = [f'"{_visible_title(cell)}"' for cell in cells if cell.strip() and not _is_id(cell)]
    shown = ", ".join(titles[:_MAX_TITLES_SHOWN]) + (" ..." * (len(titles) > _MAX_TITLES_SHOWN))
    hint = "" if all(map(_is_unicode, cells)) else ' If it has accents, save it as "CSV UTF-8".'
    raise sheet.error(sheet.header, f'no column is "{title}". There are {shown}.{hint}')


def _is_unicode(cell: str) -> bool:
    return not any("\udc80" <= character <= "\udcff" for character in cell)


def _moodle_points(sheet: Sheet, column: int, students: list[Row]) -> float | None:
    if sheet.column("Scale") is not None:
        raise UserError(f"{sheet.path} is graded on a scale. Set its grade type to Point.")
    maximum = sheet.column("Maximum Grade")
    if maximum is not None and column != sheet.column("Grade"):
        raise sheet.error(sheet.header, 'a Moodle worksheet takes grades only under "Grade".')
    # In any language, the maximum is the column after the grade, and the same in every row.
    maximum = column + 1 if maximum is None else maximum
    points = {sheet.number(row, maximum) for row in students} - {None}
    if len(points) != 1:
        raise sheet.error(sheet.header, "there is no one maximum grade beside that column.")
    return points.pop()


def _blackboard_points(sheet: Sheet, column: int) -> float | None:
    cell = sheet.header.cell(column)
    found = _match(_BLACKBOARD_TITLE, cell)
    points = _BLACKBOARD_POINTS.fullmatch(found["points"]) if found else None
    if not points:
        # A calculated column is out of "up to" so many points.
        raise sheet.error(sheet.header, f'"{cell}" is not a column that takes grades.')
    if folded(points["display"]) in _NOT_POINTS:
        fix = "Set its primary display to Score, and download it again."
        raise sheet.error(sheet.header, f'"{cell}" does not show points. {fix}')
    return _points_in_title(sheet, points["number"])


def _listed_points(sheet: Sheet, system: System, column: int, row: Row | None) -> float | None:
    cell = sheet.header.cell(column)
    if system == "canvas" and _match(_CANVAS_TITLE, cell) and not row:
        raise UserError(f"{sheet.path} has no Points Possible row. Export it from Canvas again.")
    if row and row.cell(column).startswith("("):  # "(read only)", in the user's language
        raise sheet.error(row, f'"{cell}" is read only. Name an assignment.')
    if row and row.cell(column):
        return sheet.number(row, column)
    found = _match(_PLAIN_TITLE, cell) if system == "plain" else None
    return _points_in_title(sheet, found["points"]) if found else None


def _points_in_title(sheet: Sheet, text: str) -> float:
    try:
        return parse_number(text, sheet.decimal_mark)
    except ValueError as error:
        raise sheet.error(sheet.header, f"in the column's points, {error}") from None
