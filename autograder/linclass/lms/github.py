"""GitHub Classroom. Its clones are `<assignment>-submissions/<assignment>-<login>/`."""

import re
from collections.abc import Collection, Sequence

from linclass.grades.gradebooks.gradebook import GradebookFormat
from linclass.grades.sheet_reader import Row, Sheet
from linclass.lms.system import System
from linclass.model.record import Attempt, Student
from linclass.submissions.downloads.draft import Draft, Recognized
from linclass.submissions.files.tree import Folder, Item

_DOWNLOAD = re.compile(r"(?P<slug>[\w.-]+)-submissions(?: ?\(\d+\))?(?:\.zip)?", re.IGNORECASE)
_LOGIN = r"[\w-]+"


def recognize(items: Sequence[Item], folder: str) -> Recognized:
    """A commit's time is whatever the student's computer said, so no time is taken from a clone."""
    download = _DOWNLOAD.fullmatch(folder)
    if not download:
        return [], list(items)
    clone = re.compile(rf"{re.escape(download['slug'])}-({_LOGIN})", re.IGNORECASE)
    drafts, rest = [], []
    for item in items:
        found = clone.fullmatch(item.name)
        # A zip of the download often holds a folder of the same name.
        if found and isinstance(item, Folder) and not _DOWNLOAD.fullmatch(item.name):
            drafts.append(Draft(Attempt(item.name, (Student(found[1]),), "github"), [("", item)]))
        else:
            rest.append(item)
    return drafts, rest


def feedback_name(student: Student, attempts: Sequence[str]) -> str | None:
    """GitHub shows Markdown as a page, and HTML as source."""
    clone = re.compile(rf"\w[\w.-]*-{re.escape(student.id)}")
    return next((f"{name}/feedback.md" for name in attempts if clone.fullmatch(name)), None)


class Grades(GradebookFormat):
    """The file from "Download grades". Classroom cannot import it, so it is for the staff."""

    label = "GitHub Classroom"

    def recognizes(self, sheet: Sheet, sources: Collection[str]) -> bool:
        return None not in (sheet.column("github_username"), sheet.column("points_awarded"))

    def points(self, sheet: Sheet, column: int, students: list[Row]) -> float | None:
        if column != sheet.column("points_awarded"):
            return super().points(sheet, column, students)
        available = sheet.column("points_available")
        # It is 0 for a student whose Classroom tests never ran.
        points = {sheet.number(row, available) for row in students} - {None, 0}
        if len(points) > 1:
            raise sheet.error(sheet.header, "points_available differs from row to row.")
        return next(iter(points), None)


SYSTEM = System(
    "github",
    "GitHub Classroom",
    recognize,
    "Unzip it into the folder of clones, then commit and push feedback.md in each.",
    Grades(),
    feedback_name,
)
