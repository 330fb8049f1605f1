"""Blackboard. Its download is `<title>_<username>_attempt_<time>_<file>`, and a receipt each."""

import contextlib
import os
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from linclass.grades.gradebooks.gradebook import (
    Gradebook,
    GradebookFormat,
    IdColumns,
    Layout,
    match_title,
    points_in_title,
)
from linclass.grades.roster import is_id_title
from linclass.grades.sheet_reader import Row, Sheet, folded, title_key
from linclass.lms.system import System
from linclass.model.policy import SCHOOL
from linclass.model.record import Attempt, Student
from linclass.submissions.downloads.draft import Draft, Recognized, main_name
from linclass.submissions.files.tree import File, Folder, Item
from linclass.submissions.files.zips import READ_ERRORS

_NAME = re.compile(
    r"(?P<prefix>.[^_]*_.+?)_(?P<word>[^\W\d_]+)_"
    r"(?P<time>\d{4}(?:-\d\d){5})(?:\.txt|_(?P<file>.+))"
)
_TIME = re.compile(r"_\d{4}(?:-\d\d){5}[._]")
_RECEIPT_NAME = re.compile(r"[^:]*: *(?P<name>.*) \((?P<username>[^()]+)\)\s*")
_MAX_NAME_LENGTH = 1000

_TITLE = re.compile(r"(?P<title>.*?) ?\[[^\[\]]*: ?(?P<points>[^\[\]]*)\] ?(\|\w+)?")
_POINTS = re.compile(r"(?P<number>\d[\d.,]*) ?(?P<display>.*)")
# The column's display, in the site's language. Any other could be a percentage or a letter.
_SCORE = {
    *("", "score", "points", "punkte", "punktzahl", "puntuación", "puntaje", "pontuação"),
    *("punteggio", "poäng", "poeng", "puan", "分数", "分數", "スコア", "점수"),
}
_COMMENT_TITLES = ("Grading Notes", "Notes Format", "Feedback to Learner", "Feedback Format")
_TEXT = "SMART_TEXT"
_FORMATS = ("", _TEXT, "HTML", "PLAIN_TEXT")


@dataclass
class _Upload:
    receipt: Item | None = None
    files: list[tuple[str, Item]] = field(default_factory=list)


def recognize(items: Sequence[Item], folder: str) -> Recognized:
    uploads: dict[tuple[str, ...], _Upload] = {}
    for item in items:
        could_be = len(item.name) < _MAX_NAME_LENGTH and _TIME.search(item.name)
        if could_be and not isinstance(item, Folder) and (found := _NAME.fullmatch(item.name)):
            upload = uploads.setdefault(found.group("prefix", "word", "time"), _Upload())
            if found["file"]:
                upload.files.append((found["file"], item))
            else:
                upload.receipt = item
    # The word is in the site's language. Only a receipt shows that another word means "attempt".
    words = {"attempt", *(word for (_, word, _), upload in uploads.items() if upload.receipt)}
    ours = [(prefix, time, up) for (prefix, word, time), up in uploads.items() if word in words]
    students = _students({prefix: upload.receipt for prefix, _, upload in ours})
    claimed = {item for *_, up in ours for item in (up.receipt, *(file for _, file in up.files))}
    drafts = [_draft(students[prefix], time, upload) for prefix, time, upload in ours]
    return drafts, [item for item in items if item not in claimed]


def _draft(student: Student, time: str, upload: _Upload) -> Draft:
    items = [*(item for _, item in upload.files), upload.receipt]
    name = main_name([item.name for item in items if item])
    submitted_at = f"{time[:10]}T{time[11:].replace('-', ':')}"
    attempt = Attempt(name, (student,), "blackboard", submitted_at)
    return Draft(attempt, upload.files, tuple(map(int, time.split("-"))))


def _students(receipts: dict[str, Item | None]) -> dict[str, Student]:
    """Both the title and the username may hold underscores. A receipt says where they part."""
    students = {}
    for prefix, receipt in receipts.items():
        found = _RECEIPT_NAME.fullmatch(_first_line(receipt))
        if found and prefix.endswith(f"_{found['username']}"):
            students[prefix] = Student(found["username"], found["name"])
    titles = {prefix.removesuffix(student.id) for prefix, student in students.items()}
    shared = os.path.commonprefix(list(receipts)).rpartition("_")[0]
    for prefix in receipts.keys() - students.keys():
        if known := [title for title in titles if prefix.startswith(title)]:
            students[prefix] = Student(prefix.removeprefix(max(known, key=len)))
        else:
            # What all the names share is the title, though it may take in a username's start too.
            parts = prefix.split("_")
            readings = ["_".join(parts[n:]) for n in range(shared.count("_") + 1, 0, -1)]
            students[prefix] = Student(readings[0], other_ids=tuple(readings[1:]))
    return students


def _first_line(receipt: Item | None) -> str:
    if isinstance(receipt, File):
        with contextlib.suppress(*READ_ERRORS), receipt.open() as stream:
            return stream.readline(_MAX_NAME_LENGTH).decode("utf-8-sig", "replace")
    return ""


class GradeCenter(GradebookFormat):
    label = "Blackboard"
    title_pattern = _TITLE
    excused = ""

    def recognizes(self, sheet: Sheet, sources: Collection[str]) -> bool:
        return any(
            "[totalpts:" in title_key(cell) or ("|" in cell and match_title(_TITLE, cell))
            for cell in sheet.header.cells
        )

    def id_columns(self, sheet: Sheet) -> IdColumns:
        titled = [n for n, cell in enumerate(sheet.header.cells) if is_id_title(cell)]
        # In any language, the third column of a whole download is the username.
        untitled = [2] if sheet.column("Username") is None and min(titled, default=3) > 2 else []
        return [(n, SCHOOL) for n in (*untitled, *titled)]

    def name_columns(self, sheet: Sheet) -> list[int]:
        is_english = sheet.column("Username") is not None
        return super().name_columns(sheet) or ([] if is_english else [0, 1])

    def points(self, sheet: Sheet, column: int, students: list[Row]) -> float | None:
        cell = sheet.header.cell(column)
        found = match_title(_TITLE, cell)
        points = _POINTS.fullmatch(found["points"]) if found else None
        if not points:
            # A calculated column is out of "up to" so many points.
            raise sheet.error(sheet.header, f'"{cell}" is not a column that takes grades.')
        if folded(points["display"]) not in _SCORE:
            raise sheet.error(
                sheet.header,
                f'"{cell}" does not show points. Set its primary display to Score, and download it '
                f'again. If "{points["display"]}" does mean Score, change it to that in the title.',
            )
        return points_in_title(sheet, points["number"])

    def layout(self, book: Gradebook, with_summary: bool) -> Layout:
        if not with_summary:
            return Layout(book.column)
        first, width = book.column + 1, len(book.sheet.header.cells)
        if found := _comment_columns(book):
            return Layout(book.column, summary=found[0], beside_summary={found[1]: _TEXT})
        if book.sheet.is_workbook and first < width:
            # New columns would move the cells that the workbook's formulas refer to.
            note = "It has no summaries. For those, download this column alone, with its comments."
            return Layout(book.column, note=note)
        return Layout(
            book.column,
            [*range(first), *(None for _ in _COMMENT_TITLES), *range(first, width)],
            summary=first + 2,
            new_titles=dict(enumerate(_COMMENT_TITLES, first)),
            beside_summary={first + 1: _TEXT, first + 3: _TEXT},
            note="The summaries replace any comments that this column has in Blackboard. To keep "
            "those, download the column with its comments, or use --no-summary.",
        )


def _comment_columns(book: Gradebook) -> tuple[int, int] | None:
    """The feedback and its format. They follow the score, under titles that may be translated."""
    first = book.column + 1
    after = book.sheet.header.cells[first : first + len(_COMMENT_TITLES)]
    titles = [title_key(cell) for cell in takewhile(lambda cell: "[" not in cell, after)]
    feedback, its_format = map(title_key, _COMMENT_TITLES[2:])
    if feedback in titles and its_format in titles:
        return first + titles.index(feedback), first + titles.index(its_format)
    formats = (row.cell(first + n) for row in book.students for n in (1, 3))
    is_translated = len(titles) == 4 and all(titles) and all(one in _FORMATS for one in formats)
    return (first + 2, first + 3) if is_translated else None


SYSTEM = System(
    "blackboard",
    "Blackboard",
    recognize,
    "Blackboard takes no upload of files, so send each student their own folder. "
    "`linclass export` puts a summary beside each grade.",
    GradeCenter(),
)
