"""Blackboard's download: `<assignment>_<username>_attempt_<time>_<file>`, and a receipt each."""

import contextlib
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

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


@dataclass
class _Upload:
    receipt: Item | None = None
    files: list[tuple[str, Item]] = field(default_factory=list)


def recognize(items: Sequence[Item]) -> Recognized:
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
