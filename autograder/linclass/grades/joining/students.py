"""Which student of the class a plain file belongs to, when the two came in different runs."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from linclass.grades.joining.kept_work import same_content
from linclass.grades.joining.member import Member
from linclass.grades.sheet_reader import folded, letters
from linclass.model.record import Attempt, Student


def identify(held: Sequence[Member], given: Sequence[Member], assignment: str) -> None:
    """Give each plain file the student that it has in the class, or one of its own."""
    _reread(held, given)
    by_path = {member.history.path: member.attempt for member in held}
    ids = {student.id for member in held for student in member.attempt.students}
    enrolled = _Enrolled(held)
    for member in _plain(given):
        attempt = member.attempt
        if known := by_path.get(member.history.path):
            # What else is in a run can change a file's name and id, but not whose it is.
            member.history.attempt = replace(known, counted=True, problem=attempt.problem)
        elif attempt.students[0].id in ids and _names_nobody(attempt, assignment):
            member.history.attempt = _set_apart(member, ids)
        else:
            enrolled.claim(member)
    enrolled = _Enrolled(given)
    given_paths = {member.history.path for member in given}
    for member in _plain(held):
        if member.history.path not in given_paths:
            enrolled.claim(member)


def _reread(held: Sequence[Member], given: Sequence[Member]) -> None:
    """Version 0.1, which stored no path, misread some names or took them for plain ones."""
    named = {one.name: one for one in given if one.attempt.source != "plain"}
    for member in held:
        now = None if member.history.path else named.get(member.name)
        if now and set(now.people).isdisjoint(member.people):
            member.history.attempt = replace(now.attempt, file=member.attempt.file)


def possible_repeats(held: Sequence[Member], added: Sequence[Member]) -> Iterator[str]:
    """New students who may be old ones under another name. Only staff can know."""
    works = {same_content(one.history.work): one for one in held if one.history.work}
    names = {letters(one.name): one for member in held for one in member.attempt.students}
    files = {member.name: member for member in held}
    for member in _plain(added):
        file, spelled = member.attempt.file, letters(member.attempt.students[0].id)
        if namesake := spelled and names.get(spelled):
            yield (
                f"{file} was added as a new student. If it is from {namesake.name} "
                f"({namesake.id}), name it by that id, and grade again with --remove {file}."
            )
        elif like := works.get(same_content(member.history.work)) or files.get(member.name):
            yield (
                f"{file} was added as a new student, but has the name or content of another file. "
                f"If they are one student's, grade again with --remove {like.attempt.file}."
            )


class _Enrolled:
    """The students that an LMS named, by each of their ids."""

    def __init__(self, members: Sequence[Member]) -> None:
        self._students: dict[str, dict[Student, Attempt]] = defaultdict(dict)
        for attempt in (member.attempt for member in members if member.attempt.source != "plain"):
            for student in attempt.students:
                for text in (student.id, *student.other_ids):
                    self._students[folded(text)][student] = attempt

    def claim(self, member: Member) -> None:
        found = self._students.get(folded(member.attempt.students[0].id), {})
        if len(found) == 1:
            ((student, attempt),) = found.items()
            member.history.attempt = replace(
                member.attempt, students=(student,), source=attempt.source
            )


def _plain(members: Sequence[Member]) -> list[Member]:
    return [one for one in members if one.attempt.source == "plain" and one.attempt.students]


def _names_nobody(attempt: Attempt, assignment: str) -> bool:
    """Every student's notebook starts out named after the assignment."""
    stem = re.escape(attempt.students[0].id)
    return bool(re.match(rf"{stem}(?![a-z]|(?<=\d)\d)", assignment, re.IGNORECASE))


def _set_apart(member: Member, ids: set[str]) -> Attempt:
    """With as few of its folders as give it an id of its own."""
    parts = member.history.path.split("/")
    files = ("/".join(parts[-depth:]) for depth in range(2, len(parts) + 1))
    file = next((file for file in files if file not in ids), member.history.path)
    student = Student(file, other_ids=tuple(file.split("/")[:-1]))
    return replace(member.attempt, file=file, students=(student,))
