"""Which of a student's attempts counts."""

import contextlib
import filecmp
from collections.abc import Hashable, Sequence

from linclass.model.record import Attempt, Student
from linclass.submissions.downloads.draft import Draft

_UNORDERED = (
    "This student has two attempts with different work, and nothing shows which is later. "
    "Grade only the newer one."
)


def count_latest(drafts: Sequence[Draft]) -> list[Draft]:
    """Replaced attempts stop counting, and one that comes twice is kept once."""
    drafts = _without_repeats(drafts)
    by_student: dict[Hashable, list[Draft]] = {}
    for draft in drafts:
        if draft.attempt.source != "plain":
            for student in draft.attempt.students:
                by_student.setdefault(person(draft.attempt, student), []).append(draft)
    latest = {identity: _latest(attempts) for identity, attempts in by_student.items()}
    for draft in drafts:
        attempt = draft.attempt
        if attempt.source != "plain":
            # A group's work still counts for the members who handed in nothing later.
            current = tuple(s for s in attempt.students if latest[person(attempt, s)] is draft)
            attempt.counted = bool(current)
            attempt.students = current or attempt.students
    return drafts


def person(attempt: Attempt, student: Student) -> Hashable:
    # A Gradescope student number is typed by hand, so two people can share one.
    address = student.other_ids if attempt.source == "gradescope" else ()
    return attempt.source, address or student.id


def _latest(attempts: list[Draft]) -> Draft:
    *earlier, last = sorted(attempts, key=lambda draft: draft.order)
    if any(draft.order in ((), last.order) for draft in earlier):
        last.attempt.problem = _UNORDERED
    return last


def _without_repeats(drafts: Sequence[Draft]) -> list[Draft]:
    """As when a zip lies beside its unzipped copy, or a later download repeats an earlier one."""
    seen: dict[Hashable, list[Draft]] = {}
    for draft in sorted(drafts, key=lambda draft: (draft.order, draft.place), reverse=True):
        attempt = draft.attempt
        place = draft.place if attempt.source == "plain" else ()
        namesakes = seen.setdefault((attempt.file, attempt.students, place), [])
        if not any(_have_same_files(draft, other) for other in namesakes):
            namesakes.append(draft)
    return [draft for namesakes in seen.values() for draft in namesakes]


def _have_same_files(first: Draft, second: Draft) -> bool:
    with contextlib.suppress(OSError):
        return first.files.keys() == second.files.keys() and all(
            filecmp.cmp(path, second.files[name], shallow=False)
            for name, path in first.files.items()
        )
    return False
