"""D2L Brightspace. Its download is `<user id>-<dropbox id> - <name> - <time>`, flat or not."""

import contextlib
import re
from collections.abc import Collection, Sequence
from datetime import datetime

from linclass.grades.gradebooks.gradebook import GradebookFormat, match_title, points_in_title
from linclass.grades.sheet_reader import Row, Sheet, folded, title_key
from linclass.lms.system import System
from linclass.model.record import Attempt, Student
from linclass.submissions.downloads.draft import Draft, Recognized, main_name
from linclass.submissions.files.tree import Folder, Item

_NAME = re.compile(
    r"(?P<attempt>(?P<user>\d+)-(?P<dropbox>\d+) ?- ?(?P<who>.{1,200}?) - "
    r"(?P<date>(?:\w+\.?,? ){2,4}\d{4}|[\d._-]{8,10}),?(?: at)? "
    r"(?P<hour>\d\d?)[_:.h]?(?P<minute>\d\d)(?:\s?(?P<half>[AaPp])\.?[Mm]\.?)?)"
    r"(?:(?: ?- ?|_)(?P<file>.+)| \(\d+\))?"
)
_DATE_FORMATS = ("%b %d %Y", "%B %d %Y", "%d %b %Y", "%d %B %Y", "%Y-%m-%d")
_USERNAME = r"(?P<username>[^\sA-Z()]+|[^\s()]*[\d@][^\s()]*)"
_WITH_USERNAME = [
    re.compile(rf"{_USERNAME} - (?P<name>.+)"),
    re.compile(rf"(?P<name>.+) - {_USERNAME}"),
    re.compile(rf"(?P<name>.+) \({_USERNAME}\)"),
    re.compile(r"(?P<username>[^\s_]*\d[^\s_]*)[ _](?P<name>.+)"),
    re.compile(rf"{_USERNAME} (?P<name>[A-Z]\S* .+)"),
]
_INDEX = "index.html"
_UNKNOWN_ORDER = (0,)  # not empty, or the dates inside the zip would stand in for it

_TITLE = re.compile(r"(?P<title>.+?) Points Grade(?: ?<(?P<details>[^<>]*)>)?", re.IGNORECASE)
_MAX_POINTS = re.compile(r"Numeric MaxPoints: ?(\d[\d.,]*)", re.IGNORECASE)


def recognize(items: Sequence[Item], folder: str) -> Recognized:
    named = {item: found for item in items if (found := _NAME.fullmatch(item.name))}
    students = _students({found["user"]: found["who"] for found in named.values()})
    attempts: dict[str, list[Item]] = {}
    for item, found in named.items():
        is_whole = isinstance(item, Folder) and not found["file"]
        attempts.setdefault(item.name if is_whole else found["attempt"], []).append(item)
    undated = {found["user"] for found in named.values() if not _time(found)}
    drafts = []
    for own in attempts.values():
        found = named[own[0]]
        time = _time(found)
        name = main_name([item.name for item in own])
        attempt = Attempt(name, (students[found["user"]],), "brightspace")
        attempt.submitted_at = time.isoformat() if time else ""
        is_ordered = time and found["user"] not in undated
        order = time.timetuple()[:6] if time and is_ordered else _UNKNOWN_ORDER
        drafts.append(Draft(attempt, [(named[item]["file"] or "", item) for item in own], order))
    rest = [item for item in items if item not in named]
    return drafts, [item for item in rest if not (drafts and item.name == _INDEX)]


def _students(names: dict[str, str]) -> dict[str, Student]:
    """A site adds usernames for everyone or for no one, so one odd name is never taken for one."""
    for pattern in _WITH_USERNAME:
        parts = {user: found for user, who in names.items() if (found := pattern.fullmatch(who))}
        if len({found["username"] for found in parts.values()}) == len(names):
            return {user: Student(user, p["name"], (p["username"],)) for user, p in parts.items()}
    return {user: Student(user, who) for user, who in names.items()}


def _time(found: re.Match[str]) -> datetime | None:
    """None if the month is not in English, or the order of day and month is unknown."""
    hour = int(found["hour"])
    if found["half"]:
        hour = hour % 12 + 12 * (found["half"] in "Pp")
    date = re.sub(r"[.,]", "", found["date"]).replace("Sept ", "Sep ")
    for form in _DATE_FORMATS:
        with contextlib.suppress(ValueError):
            return datetime.strptime(date, form).replace(hour=hour, minute=int(found["minute"]))
    return None


def feedback_name(student: Student, attempts: Sequence[str]) -> str | None:
    for found in map(_NAME.fullmatch, attempts):
        if found and found["user"] == student.id:
            return f"{student.id}-{found['dropbox']} - {found['who']}/feedback.html"
    return None


class Grades(GradebookFormat):
    label = "Brightspace"
    title_pattern = _TITLE
    excused = ""

    def recognizes(self, sheet: Sheet, sources: Collection[str]) -> bool:
        cells = sheet.header.cells
        return "endoflineindicator" in map(title_key, cells) or any(
            "points grade <" in folded(cell) for cell in cells
        )

    def points(self, sheet: Sheet, column: int, students: list[Row]) -> float | None:
        cell = sheet.header.cell(column)
        found = match_title(_TITLE, cell)
        if found and not found["details"]:
            return None
        points = _MAX_POINTS.match(found["details"]) if found else None
        if not points:
            advice = 'Export a numeric item with "Points grade" selected.'
            raise sheet.error(sheet.header, f'"{cell}" does not take points. {advice}')
        return points_in_title(sheet, points[1])


SYSTEM = System(
    "brightspace",
    "Brightspace",
    recognize,
    'Upload it with "Add Feedback Files" on the assignment\'s submissions page, then publish.',
    Grades(),
    feedback_name,
)
