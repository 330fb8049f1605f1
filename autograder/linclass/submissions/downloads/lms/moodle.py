"""Moodle's download: `<full name>_<participant id>_assignsubmission_file`, as folders or flat."""

import re
from collections.abc import Sequence

from linclass.model.record import Attempt, Student
from linclass.submissions.downloads.draft import Draft, Recognized, main_name
from linclass.submissions.files.tree import Item

# A group's folder has the group's name and id, and the default group has no id.
_NAME = re.compile(
    r"(?P<name>.*?)(?:_(?P<id>\d+))?_assignsubmission_(?P<plugin>[a-z0-9]+)_?(?P<file>.*)"
)


def recognize(items: Sequence[Item]) -> Recognized:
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
