"""Moodle. Its download is `<full name>_<participant id>_assignsubmission_file`, flat or not."""

import re
from collections import Counter
from collections.abc import Collection, Sequence

from linclass.grades.gradebooks.gradebook import (
    Gradebook,
    GradebookFormat,
    IdColumns,
    Layout,
)
from linclass.grades.sheet_reader import Row, Sheet, folded, letters, title_key
from linclass.lms.system import System
from linclass.model.errors import UserError
from linclass.model.policy import SCHOOL
from linclass.model.record import Attempt, Student
from linclass.submissions.downloads.draft import Draft, Recognized, main_name
from linclass.submissions.files.tree import Item

# A group's folder has the group's name and id, and the default group has no id.
_NAME = re.compile(
    r"(?P<name>.*?)(?:_(?P<id>\d+))?_assignsubmission_(?P<plugin>[a-z0-9]+)_?(?P<file>.*)"
)
_PARTICIPANT = re.compile(r"[^\W\d][^\d]*(\d+)")
_NO = {"no", "non", "nein", "nee", "não", "nej", "nei", "ei", "nie", "ne", "нет", "否", "いいえ"}
_COMMENTS = ("feedback comments", "feedback als kommentar", "comentarios de retroalimentación")


def recognize(items: Sequence[Item], folder: str) -> Recognized:
    by_student: dict[Student, list[tuple[re.Match[str], Item]]] = {}
    rest = []
    for item in items:
        if "_assignsubmission_" in item.name and (found := _NAME.fullmatch(item.name)):
            student = Student(found["id"] or found["name"], found["name"])
            by_student.setdefault(student, []).append((found, item))
        else:
            rest.append(item)
    return [_draft(student, parts) for student, parts in by_student.items()], rest


def _draft(student: Student, parts: list[tuple[re.Match[str], Item]]) -> Draft:
    uploads = [item.name for found, item in parts if found["plugin"] == "file"]
    name = main_name(uploads or [item.name for _, item in parts])
    contents = [(found["file"], item) for found, item in parts]
    return Draft(Attempt(name, (student,), "moodle"), contents)


def feedback_name(student: Student, attempts: Sequence[str]) -> str | None:
    for found in map(_NAME.fullmatch, attempts):
        if found and found["id"] == student.id:
            # Moodle takes whatever follows the first underscore for the id.
            name = re.sub(r"[_\\]", " ", found["name"]).strip(". ") or "Participant"
            return f"{name}_{student.id}_assignsubmission_file_/feedback.html"
    return None


class Worksheet(GradebookFormat):
    """An assignment's offline grading worksheet. In another language, columns go by position."""

    label = "Moodle"
    excused = ""
    skips_above_maximum = True

    def recognizes(self, sheet: Sheet, sources: Collection[str]) -> bool:
        titles = [title_key(cell) for cell in sheet.header.cells]
        if "identifier" in titles and {"maximumgrade", "scale"} & set(titles):
            return True
        # A row of another system's gradebook starts with a name, or with a number after a #.
        has_participants = all(_PARTICIPANT.fullmatch(row.cell(0)) for row in sheet.rows)
        return "moodle" in sources and len(titles) > 4 and has_participants

    def id_columns(self, sheet: Sheet) -> IdColumns:
        own = sheet.column("Identifier") or 0
        addresses = [n for row in sheet.rows[:1] for n, c in enumerate(row.cells[:6]) if "@" in c]
        others = dict.fromkeys([*dict(super().id_columns(sheet)), *addresses])
        return [(own, "moodle"), *((n, SCHOOL) for n in others if n != own)]

    def name_columns(self, sheet: Sheet) -> list[int]:
        return super().name_columns(sheet) or [1]

    def points(self, sheet: Sheet, column: int, students: list[Row]) -> float | None:
        if sheet.column("Scale") is not None:
            raise UserError(f"{sheet.path} is graded on a scale. Set its grade type to Point.")
        maximum = sheet.column("Maximum Grade")
        if maximum is not None and column != sheet.column("Grade"):
            raise sheet.error(sheet.header, 'a Moodle worksheet takes grades only under "Grade".')
        maximum = column + 1 if maximum is None else maximum
        points = {sheet.number(row, maximum) for row in students} - {None}
        if len(points) != 1:
            raise sheet.error(sheet.header, "there is no one maximum grade beside that column.")
        return points.pop()

    def group_rows(
        self, book: Gradebook, students: Collection[tuple[Student, str]]
    ) -> dict[tuple[Student, str], set[int]]:
        ours = [student for student, source in students if source == "moodle"]
        groups = _groups(book, {letters(student.name) for student in ours})
        people = {row.line: book.person(row) for row in book.students}
        lines = {person.ids[0][1]: line for line, person in people.items() if person.ids}
        found = {}
        for student in ours if groups else ():
            name, line = letters(student.name), lines.get(student.id)
            # Older versions name a member's folder `<group>-<full name>_<participant id>`.
            # Otherwise the number is a group's, and equals some participant's only by chance.
            member = letters(people[line].name) if line else ""
            own = {line} if line and member and name.endswith(member) else set()
            found[student, "moodle"] = groups.get(name, own)
        return found

    def is_locked(self, book: Gradebook, row: Row) -> bool:
        column = book.sheet.column("Grade can be changed")
        # It follows the maximum, or the state of the marking workflow if that is on.
        columns = [book.column + 2, book.column + 3] if column is None else [column]
        is_english = book.sheet.column("Maximum Grade") is not None
        return not (is_english and column is None) and any(
            folded(row.cell(n)) in _NO for n in columns
        )

    def is_draft(self, book: Gradebook, row: Row) -> bool:
        return "draft" in _status(book, row)

    def is_late(self, book: Gradebook, row: Row) -> bool:
        return "late" in _status(book, row)

    def layout(self, book: Gradebook, with_summary: bool) -> Layout:
        titles = map(folded, book.sheet.header.cells)
        column = next((n for n, title in enumerate(titles) if title in _COMMENTS), None)
        note = "Upload the worksheet before the feedback zip, or Moodle will skip its rows."
        if with_summary and column is None:
            note += ' It has no summaries, since it has no column "Feedback comments".'
        return Layout(book.column, summary=column if with_summary else None, note=note)


def _status(book: Gradebook, row: Row) -> list[str]:
    return re.findall(r"\w+", folded(row.cell(book.sheet.column("Status"))))


def _groups(book: Gradebook, names: set[str]) -> dict[str, set[int]]:
    """A group's folder has the group's name, as does a column of the worksheet."""
    column = book.sheet.column("Group")
    if column is None:
        # In another language, it is the column in which a folder's name comes more than once.
        cells = ((n, letters(row.cell(n))) for row in book.students for n in range(2, book.column))
        repeats = Counter(cell for cell in cells if cell[1] and cell[1] in names)
        column = next((n for (n, _), count in repeats.items() if count > 1), None)
    groups: dict[str, set[int]] = {}
    for row in book.students:
        if name := letters(row.cell(column)):
            groups.setdefault(name, set()).add(row.line)
    return groups


SYSTEM = System(
    "moodle",
    "Moodle",
    recognize,
    'Upload the grading worksheet first, then this with "Upload multiple feedback files in a zip".',
    Worksheet(),
    feedback_name,
)
