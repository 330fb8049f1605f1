"""Where each student's feedback goes, so that it reaches them and nobody else."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass

from linclass.grades.manual.totals import Total
from linclass.grades.sheet_reader import folded
from linclass.lms.systems import SYSTEMS
from linclass.model.record import Entry, Student
from linclass.submissions.downloads.attempts import person

BY_HAND = "by-hand"
_COPY_NUMBER = re.compile(r" \(\d+\)$")
_UNSAFE = re.compile(r"[^\w@.+' ()-]")
_RESERVED_ON_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?|", re.IGNORECASE)
_MAX_FOLDER_LENGTH = 60


@dataclass(frozen=True)
class Delivery:
    total: Total
    student: Student
    route: str  # the source of the system that takes the file, or BY_HAND
    name: str  # within that route's zip


def deliveries(
    entries: Sequence[Entry], totals: Sequence[Total], can_open: Callable[[str], bool]
) -> list[Delivery]:
    """One for each student. Only a name that a system itself gave can address an upload to it."""
    attempts: dict[Hashable, list[str]] = defaultdict(list)
    for entry in sorted(entries, key=_recency, reverse=True):
        attempt = entry.history.attempt if entry.history else entry.attempt
        for student in attempt.students:
            file = _COPY_NUMBER.sub("", attempt.file.rpartition("/")[2])
            attempts[person(attempt, student)].append(file)
    uploads, others = [], []
    for total in totals:
        attempt = total.entry.attempt
        name_for = SYSTEMS[attempt.source].feedback_name if attempt.source in SYSTEMS else None
        for student in attempt.students:
            name = name_for(student, attempts[person(attempt, student)]) if name_for else None
            if name and can_open(name):
                uploads.append(Delivery(total, student, attempt.source, name))
            else:
                others.append((total, student))
    return uploads + list(_in_folders(others))


def _recency(entry: Entry) -> tuple[int, bool]:
    return entry.history.rank if entry.history else 0, entry.attempt.counted


def _in_folders(students: Sequence[tuple[Total, Student]]) -> Iterable[Delivery]:
    """No two may merge, even on a disk that ignores letter case."""
    folders = [_folder(student) for _, student in students]
    uses = Counter(map(folded, folders))
    for number, ((total, student), folder) in enumerate(zip(students, folders, strict=True), 1):
        if uses[folded(folder)] > 1 or _RESERVED_ON_WINDOWS.fullmatch(folder):
            # No other name has a "#".
            folder = f"#{number} {folder} {_safe(' '.join(student.other_ids))}".strip()
        yield Delivery(total, student, BY_HAND, f"{folder}/feedback.html")


def _folder(student: Student) -> str:
    return f"{_safe(student.name)} ({_safe(student.id)})" if student.name else _safe(student.id)


def _safe(text: str) -> str:
    composed = unicodedata.normalize("NFC", text)
    return _UNSAFE.sub("_", composed)[:_MAX_FOLDER_LENGTH].strip(". ").lstrip("-")
