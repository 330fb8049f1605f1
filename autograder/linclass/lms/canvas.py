"""Canvas. Its download is `<name>[_LATE]_<user id>_<attachment id>_<file>`."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from linclass.grades.gradebooks.gradebook import (
    Gradebook,
    GradebookFormat,
    IdColumns,
    Layout,
    match_title,
    points_row,
)
from linclass.grades.sheet_reader import Row, Sheet, title_key
from linclass.lms.system import System
from linclass.model.errors import UserError
from linclass.model.policy import SCHOOL
from linclass.model.record import Attempt, Student
from linclass.submissions.downloads.draft import Draft, Recognized, main_name
from linclass.submissions.files.tree import Folder, Item, is_notebook_or_zip, is_work

_FILE = r"(?P<attachment>[1-9]\d*)_(?P<file>.+)"
_ASSIGNMENT = re.compile(
    # A name can be empty, all digits, or end in a group's number. Ids are longer than that.
    r"(?:(?P<name>[^\sA-Z]*?(?:_\d\d?(?=_\d{3,}_\d{4,}_))?)_|(?=(?:LATE_)?anon_))"
    r"(?P<late>LATE_|late_)?(?P<user>[1-9]\d*|anon_[A-Za-z0-9]+)_"
    rf"(?:{_FILE}|(?:text|link)\.html)"
)
_QUIZ = re.compile(rf"(?P<name>[^\sA-Z]*?)(?P<late>)(?<!\d)(?P<user>\d+)_question_\d+_{_FILE}")
# Dates look much the same, and otter puts one in the name of every export.
_DATE = re.compile(r"20\d\d_\d\d?_\d|\d\d?_\d\d?_20\d\d")
# What Canvas adds to a file name that the student has used before: -1 to -7, and then a UUID.
_REPEAT = re.compile(r"-(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|\d+)(?=\.\w+$)")
_TITLE = re.compile(r"(?P<title>.*) \(\d+\)")
_STUDENT_TITLES = ("student", "lastname", "firstname", "section", "rootaccount")


class _Upload(NamedTuple):
    item: Item
    student: Student
    late: bool
    attachment: int
    file: str


def recognize(items: Sequence[Item], folder: str) -> Recognized:
    by_user: dict[str, list[_Upload]] = {}
    for upload in sorted(filter(None, map(_parse, items)), key=lambda upload: upload.attachment):
        by_user.setdefault(upload.student.id, []).append(upload)
    users = [uploads for uploads in by_user.values() if _is_one_person(uploads)]
    claimed = {upload.item for uploads in users for upload in uploads}
    rest = [item for item in items if item not in claimed]
    if _is_coincidence(users, rest):
        return [], list(items)
    # A download holds one attempt of each user. Only LATE shows that two were mixed in a folder.
    attempts = ([one for one in own if one.late == late] for own in users for late in (False, True))
    return [_draft(uploads) for uploads in attempts if uploads], rest


def _parse(item: Item) -> _Upload | None:
    found = _QUIZ.fullmatch(item.name) or _ASSIGNMENT.fullmatch(item.name)
    if not found or isinstance(item, Folder) or _DATE.match(item.name, found.start("user")):
        return None
    student = Student(found["user"], found["name"] or "")
    file = found["file"] or item.name.rpartition("_")[2]
    return _Upload(item, student, bool(found["late"]), int(found["attachment"] or 0), file)


def _is_one_person(uploads: list[_Upload]) -> bool:
    """In Canvas, a user has one name and an attachment is one file."""
    files = {(upload.attachment, upload.file) for upload in uploads if upload.attachment}
    return len({upload.student for upload in uploads}) == 1 and len(files) == len(dict(files))


def _is_coincidence(users: list[list[_Upload]], rest: list[Item]) -> bool:
    """Plain files can fit the pattern: a few among many, or all as in hw_1_<id>_<name>.ipynb."""
    if len(users) < sum(item.name.endswith(".ipynb") for item in rest):
        return True
    files = [one.file for own in users for one in own if is_notebook_or_zip(one.file)]
    is_repeated = len(set(files)) == len(files) and len({_REPEAT.sub("", f) for f in files}) <= 1
    is_one_name = len({own[0].student.name or own[0].student for own in users}) == 1
    return is_one_name and len(files) > len(users) and not is_repeated


def _draft(uploads: list[_Upload]) -> Draft:
    """The notebook knows its modules and data by the names that the student gave them."""
    files: dict[str, Item] = {}
    for upload in reversed(uploads):
        own = _REPEAT.sub("", upload.file) if upload.file.endswith(".py") else upload.file
        files[upload.item.name if own in files else own] = upload.item
    for upload in reversed(uploads):
        if not is_work(upload.file):  # a number may be part of its name, as in fold-1.csv
            files.setdefault(_REPEAT.sub("", upload.file), upload.item)
    last = uploads[-1]
    name = main_name([*{_REPEAT.sub("", one.file): one.item.name for one in uploads}.values()])
    # A text entry has no attachment id, but a late one follows all that was on time.
    order = last.late, last.attachment
    return Draft(Attempt(name, (last.student,), "canvas", late=last.late), [*files.items()], order)


def feedback_name(student: Student, attempts: Sequence[str]) -> str | None:
    """Canvas takes only the current attempt's attachment id, and shows the file by its old name."""
    parsed = (_ASSIGNMENT.fullmatch(name) for name in attempts if not _QUIZ.fullmatch(name))
    own = [found for found in parsed if found and found["user"] == student.id]
    last = max(own, key=lambda one: (bool(one["late"]), int(one["attachment"] or 0)), default=None)
    if not (last and last["attachment"]):
        return None
    # It reads the first two all-digit parts as the ids, and skips a last part that starts "link".
    name = (last["name"] or "").replace("_", "")
    name = f"student{name}" if name.isdigit() or name in ("", "anon") or name[0] == "." else name
    file = re.sub(r"(^|_)(?=link[^_]*$)", r"\1feedback-", last["file"])
    ids = f"{last['late'] or ''}{student.id}_{last['attachment']}"
    return f"{ids}_{file}" if student.id.startswith("anon_") else f"{name}_{ids}_{file}"


class Grades(GradebookFormat):
    label = "Canvas"
    title_pattern = _TITLE

    def recognizes(self, sheet: Sheet, sources: Collection[str]) -> bool:
        titles = set(map(title_key, sheet.header.cells))
        return {"id", "section"} <= titles and bool("sisloginid" in titles or points_row(sheet))

    def id_columns(self, sheet: Sheet) -> IdColumns:
        own = sheet.column("ID")
        return [(n, "canvas" if n == own else SCHOOL) for n in dict(super().id_columns(sheet))]

    def points(self, sheet: Sheet, column: int, students: list[Row]) -> float | None:
        if match_title(_TITLE, sheet.header.cell(column)) and not points_row(sheet):
            raise UserError(f"{sheet.path} has no Points Possible row. Export it again.")
        return super().points(sheet, column, students)

    def layout(self, book: Gradebook, with_summary: bool) -> Layout:
        """Canvas imports every column, blanks too, so an old one would undo later grading."""
        titles = map(title_key, book.sheet.header.cells)
        about_student = [n for n, title in enumerate(titles) if title in _STUDENT_TITLES]
        kept = sorted({*about_student, *dict(book.id_columns), book.column})
        note = "Other assignments are left out of the file, so importing it cannot change them."
        return Layout(kept.index(book.column), kept, note=note)


SYSTEM = System(
    "canvas",
    "Canvas",
    recognize,
    'Upload it with "Re-Upload Submissions" on the assignment\'s page. Each upload adds a comment.',
    Grades(),
    feedback_name,
)
