"""Keeping a results folder's policy in step with course.toml and with the earlier assignments.

The folder keeps a copy of all that it takes from outside, and uses that copy for whatever it can no
longer find. Every change to a penalty that comes from outside is reported.
"""

import operator
import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace

from linclass.grades.decisions.state import Decisions
from linclass.grades.folder import ResultsFolder
from linclass.grades.late.course_file import (
    Reading,
    find_course_file,
    read_policy,
)
from linclass.grades.late.lateness import Lateness
from linclass.grades.late.remarks import some
from linclass.grades.manual.identity import counted_by_owner, label_of
from linclass.grades.manual.late_work import LateWork
from linclass.grades.manual.other_folders import EarlierFolders, stored_decisions
from linclass.grades.policy_file import PolicyFile
from linclass.model.policy import Place, Policy, Schedule
from linclass.model.record import Results

_ByStudent = dict[str, tuple[Lateness, str]]  # with the file that counts


def check_course(
    folder: Path, assignment: str, held: Policy | None, near: Sequence[Path] = ()
) -> Reading:
    """What course.toml says now. Raises `UserError` if it, or a file that it names, is unsound."""
    held = PolicyFile(folder).load() or held
    return read_policy(folder, assignment, held, find_course_file(folder, held, near))


def follow_course(
    folder: ResultsFolder,
    results: Results,
    near: Sequence[Path] = (),
    others: Mapping[str, Path] = {},
) -> list[str]:
    """Give `results` today's policy, and count the attempts that it picks. Returns notes for staff.

    course.toml is also looked for above the paths in `near`. `others` are assignments' folders.
    """
    file = PolicyFile(folder.path)
    held = (stored := file.load()) or results.policy
    reading = check_course(folder.path, results.assignment.name, held, near)
    if (policy := reading.policy) is None and held is None:
        return reading.notes
    if policy and policy.earlier:
        found = EarlierFolders(folder.path, policy, reading, others)
        policy = replace(policy, earlier=tuple(map(found.spending, policy.earlier)))
    given, decisions = replace(results, policy=held), stored_decisions(folder.path)
    now = _under(given, policy, decisions)
    is_revised = _substance(policy) != _substance(held)
    is_visible = any(map(operator.is_not, now.entries, given.entries))
    if is_revised and folder.has_results:
        before = _lateness(_under(given, held, decisions), decisions)
        after = _lateness(now, decisions)
        if changes := list(_changes(before, after)):
            reading.notes.append(f"Late penalties have changed: {some(changes)}.")
        is_visible = is_visible or before != after or None in (policy, held)
    if (policy != stored or is_visible) and os.access(folder.path, os.W_OK):
        if is_visible:
            file.pages_are_behind = True
        file.save(policy)
    results.policy, results.entries = policy, now.entries
    return reading.notes


def _under(results: Results, policy: Policy | None, decisions: Decisions) -> Results:
    given = Results(results.assignment, results.entries, policy)
    # With no policy any more, the last attempts count again.
    rules = policy or results.policy and replace(results.policy, schedule=Schedule())
    assessment = LateWork(replace(given, policy=rules), decisions).assessment
    return replace(given, entries=assessment.entries) if assessment else given


def _substance(policy: Policy | None) -> object:
    """Without where it came from, which a move changes."""
    if policy is None:
        return None
    earlier = [(one.name, one.most, one.claims) for one in policy.earlier]
    return replace(policy, course=Place("", ""), earlier=()), earlier


def _lateness(results: Results, decisions: Decisions) -> _ByStudent:
    late = LateWork(results, decisions)
    return {
        label_of(entry.attempt): (late.of(entry, owner), entry.attempt.file)
        for owner, entry in counted_by_owner(results).items()
    }


def _changes(before: _ByStudent, after: _ByStudent) -> Iterator[str]:
    for who, (new, file) in after.items():
        old, counted = before.get(who, (new, file))
        if (old.outcome, counted) != (new.outcome, file):
            attempt = f", and {file} now counts" if file != counted else ""
            yield f"{who} had {old.outcome}, and now has {new.outcome}{attempt}"
