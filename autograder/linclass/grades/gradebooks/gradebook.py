"""Reading a downloaded gradebook: which system's it is, its students, and the column to fill."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path

from linclass.grades import roster
from linclass.grades.sheet_reader import NoHeader, Row, Sheet, parse_number, read_sheet, title_key
from linclass.model.errors import UserError
from linclass.model.policy import SCHOOL, Person
from linclass.model.record import Student

_PLAIN_TITLE = re.compile(
    r"(?P<title>.*?) ?[(\[](?:(?:out of|max\.?|/) ?|(?=[\d.,]+ ?p))"
    r"(?P<points>\d[\d.,]*) ?(?:pts\.?|points?)?[)\]]",
    re.IGNORECASE,
)
_POINTS_ROW = re.compile(r"(?:^|\t) *(?:points\spossible|max\spoints) *(?:\t|$)", re.IGNORECASE)
_MAX_TITLE_LENGTH = 500
_MAX_TITLES_SHOWN = 30

IdColumns = list[tuple[int, str]]  # each with its kind of id, as in a roster


@dataclass(frozen=True)
class Layout:
    """The columns of the filled file. Positions count those columns, not the download's."""

    grade: int
    columns: Sequence[int | None] | None = None  # as for `Sheet.edited`
    summary: int | None = None
    new_titles: Mapping[int, str] = field(default_factory=dict)
    beside_summary: Mapping[int, str] = field(default_factory=dict)  # for empty cells of its row
    note: str = ""  # for staff


class GradebookFormat:
    """A sheet from no particular system. Each system's module overrides what differs."""

    label = "The gradebook"
    title_pattern = _PLAIN_TITLE  # its group "title" is what people call the column
    excused = "EX"  # empty if the system imports no excuse
    skips_above_maximum = False

    def recognizes(self, sheet: Sheet, sources: Collection[str]) -> bool:
        """`sources` says where the submissions came from."""
        return True

    def id_columns(self, sheet: Sheet) -> IdColumns:
        titles = [title_key(cell) for cell in sheet.header.cells]
        columns = [one for one in roster.id_columns(sheet) if roster.is_id_title(titles[one[0]])]
        # Staff's own sheet may list Moodle's participant numbers under such a title.
        moodle = [(n, "moodle") for n, kind in columns if titles[n] in ("id", "identifier")]
        return [*columns, *moodle] or [(0, SCHOOL)]

    def name_columns(self, sheet: Sheet) -> list[int]:
        return roster.name_columns(sheet)

    def points(self, sheet: Sheet, column: int, students: list[Row]) -> float | None:
        """What the column is out of, if the sheet says. Refuses a column that takes no points."""
        cell, row = sheet.header.cell(column), points_row(sheet)
        if row and row.cell(column).startswith("("):  # "(read only)", in the user's language
            raise sheet.error(row, f'"{cell}" is read only. Name an assignment.')
        if row and row.cell(column):
            return sheet.number(row, column)
        found = match_title(_PLAIN_TITLE, cell)
        return points_in_title(sheet, found["points"]) if found else None

    def group_rows(
        self, book: "Gradebook", students: Collection[tuple[Student, str]]
    ) -> dict[tuple[Student, str], set[int]]:
        """For each student and source whose id may be a group's, the lines that it stands for."""
        return {}

    def is_locked(self, book: "Gradebook", row: Row) -> bool:
        return False

    def is_draft(self, book: "Gradebook", row: Row) -> bool:
        return False

    def is_late(self, book: "Gradebook", row: Row) -> bool:
        return False

    def layout(self, book: "Gradebook", with_summary: bool) -> Layout:
        return Layout(book.column)


@dataclass(frozen=True)
class Gradebook:
    sheet: Sheet
    format: GradebookFormat
    students: list[Row]
    id_columns: IdColumns
    name_columns: list[int]
    column: int  # the one to fill
    points: float | None  # what that column is out of, if the gradebook says

    @cached_property
    def is_unicode(self) -> bool:
        rows = self.sheet.header, *self.sheet.rows
        return all(_is_unicode("".join(row.cells)) for row in rows)

    def person(self, row: Row) -> Person:
        return roster.person_in(row, self.id_columns, self.name_columns)

    def describe(self, row: Row) -> str:
        person = self.person(row)
        known_as = person.ids[0][1] if person.ids else "no id"
        return f"line {row.line}, " + (f"{person.name} ({known_as})" if person.name else known_as)


def read_gradebook(
    path: Path, title: str, formats: Sequence[GradebookFormat], sources: Collection[str]
) -> Gradebook:
    """The first of `formats` that recognizes the sheet reads it."""
    sheet = _read(path, title, formats)
    form = next(one for one in formats if one.recognizes(sheet, sources))
    column = _find_column(sheet, title, formats)
    id_columns, name_columns = form.id_columns(sheet), form.name_columns(sheet)
    identifying = [*dict(id_columns), *name_columns]
    if column in identifying:
        raise sheet.error(sheet.header, f'"{title}" says who the student is. Name a grade column.')
    possible = points_row(sheet)
    students = [r for r in sheet.rows if r is not possible and any(map(r.cell, identifying))]
    if not students:
        raise UserError(f"{path} lists no students.")
    points = form.points(sheet, column, students)
    if points is not None and points < 0:
        raise UserError(f'{path} says that "{title}" is out of {points:g} points.')
    return Gradebook(sheet, form, students, id_columns, name_columns, column, points)


def points_row(sheet: Sheet) -> Row | None:
    """Anywhere, since sorting a sheet moves it."""
    return next((row for row in sheet.rows if _POINTS_ROW.search("\t".join(row.cells))), None)


def match_title(pattern: re.Pattern[str], cell: str) -> re.Match[str] | None:
    if len(cell) > _MAX_TITLE_LENGTH:
        return None
    return pattern.fullmatch(" ".join(unicodedata.normalize("NFKC", cell).split()))


def points_in_title(sheet: Sheet, text: str) -> float:
    try:
        return parse_number(text, sheet.decimal_mark)
    except ValueError as error:
        raise sheet.error(sheet.header, f"in the column's points, {error}") from None


def _read(path: Path, title: str, formats: Sequence[GradebookFormat]) -> Sheet:
    def is_header(cells: Sequence[str], needs_title: bool) -> bool:
        filled = [cell for cell in cells if cell.strip()]
        if len(filled) < 2:
            return False
        has_id = any(map(roster.is_id_title, filled))
        has_title = any(_has_title(cell, title, formats) for cell in filled)
        return has_id and has_title if needs_title else has_id or has_title

    wanted = f'an id column and "{title}"'
    try:
        # Other tabs of a workbook may list the students too.
        return read_sheet(path, partial(is_header, needs_title=True), wanted, any_encoding=True)
    except NoHeader:
        return read_sheet(path, partial(is_header, needs_title=False), wanted, any_encoding=True)


def _visible_title(cell: str, formats: Sequence[GradebookFormat]) -> str:
    """Without the id or the points that a system adds to it."""
    found = next(filter(None, (match_title(one.title_pattern, cell) for one in formats)), None)
    return found["title"] if found else cell.strip()


def _has_title(cell: str, title: str, formats: Sequence[GradebookFormat]) -> bool:
    forms = cell, cell.partition("<")[0], _visible_title(cell, formats)
    return title_key(title) in map(title_key, forms)


def _find_column(sheet: Sheet, title: str, formats: Sequence[GradebookFormat]) -> int:
    cells = sheet.header.cells
    visible = [_visible_title(cell, formats) for cell in cells]
    found = [n for n, cell in enumerate(cells) if cell.strip() and _has_title(cell, title, formats)]
    if len(found) > 1:
        found = [n for n in found if title in (cells[n].strip(), visible[n])] or found
    if len(found) == 1:
        return found[0]
    if found:
        choices = " or ".join(f'"{cells[n]}"' for n in found)
        raise sheet.error(sheet.header, f'"{title}" could be {choices}. Give the whole title.')
    titles = [f'"{name}"' for name in visible if name and not roster.is_id_title(name)]
    shown = ", ".join(titles[:_MAX_TITLES_SHOWN]) + (" ..." * (len(titles) > _MAX_TITLES_SHOWN))
    hint = "" if all(map(_is_unicode, cells)) else ' If it has accents, save it as "CSV UTF-8".'
    raise sheet.error(sheet.header, f'no column is "{title}". There are {shown}.{hint}')


def _is_unicode(cell: str) -> bool:
    return not re.search("[\udc80-\udcff]", cell)
