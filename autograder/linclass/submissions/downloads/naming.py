"""Giving each submission a name of its own, and each plain one a student of its own."""

from collections.abc import Callable, Iterable, Sequence

from linclass.model.record import Attempt, Student
from linclass.submissions.downloads.draft import Draft
from linclass.submissions.files.tree import Folder, is_work


def name_apart(drafts: Sequence[Draft]) -> None:
    drafts = sorted(drafts, key=lambda draft: (draft.attempt.file, draft.place, draft.order))
    for clash in _clashes(drafts, lambda draft: draft.attempt.file):
        _qualify(clash)
    attempts = [draft.attempt for draft in drafts]
    for attempt in attempts:
        attempt.file, attempt.problem = valid(attempt.file), valid(attempt.problem)
        attempt.students = tuple(
            Student(valid(student.id), valid(student.name), tuple(map(valid, student.other_ids)))
            for student in attempt.students
        )
    number_repeats(attempts)
    _part_plain_students(drafts)


def number_repeats(attempts: Iterable[Attempt]) -> None:
    taken: set[str] = set()
    for attempt in attempts:
        name, copies = attempt.file, 1
        while attempt.file in taken:
            copies += 1
            attempt.file = f"{name} ({copies})"
        taken.add(attempt.file)


def valid(name: str) -> str:
    """A file's name need not be Unicode. Other bytes are spelled out, to keep names distinct."""
    return name.encode(errors="surrogateescape").decode(errors="backslashreplace")


def _clashes(drafts: Iterable[Draft], key: Callable[[Draft], str]) -> list[list[Draft]]:
    groups: dict[str, list[Draft]] = {}
    for draft in drafts:
        groups.setdefault(key(draft), []).append(draft)
    return [group for group in groups.values() if len(group) > 1]


def _qualify(clash: list[Draft]) -> None:
    """With as few of their folders as tell them apart."""
    places = {draft.place for draft in clash}
    if len(places) > 1:
        depth = 1
        while len({place[-depth:] for place in places}) < len(places):
            depth += 1
        for draft in clash:
            draft.attempt.file = "/".join([*draft.place[-depth:], draft.attempt.file])


def _part_plain_students(drafts: Sequence[Draft]) -> None:
    """Nothing says that a.ipynb and a.zip are one student's, so each takes its file's name."""
    for clash in _clashes(drafts, lambda draft: draft.attempt.students[0].id):
        rivals = [draft for draft in clash if _could_be_graded(draft)]
        for draft in clash:
            attempt = draft.attempt
            if attempt.source == "plain" and rivals != [draft]:
                # A gradebook may know them by the name, or by the folder that sets them apart.
                names = (attempt.students[0].id, *attempt.file.split("/")[:-1])
                is_stray = rivals and not _could_be_graded(draft)
                attempt.students = (Student(attempt.file, other_ids=() if is_stray else names),)


def _could_be_graded(draft: Draft) -> bool:
    return any(isinstance(item, Folder) or is_work(name) for name, item in draft.contents)
