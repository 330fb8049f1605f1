"""Keeping a results folder's policy in step with course.toml and with the earlier assignments.

The folder keeps a copy of all that it takes from outside, and uses that copy for whatever it can no
longer find. Every change to a penalty that comes from outside is reported.
"""

import contextlib
import functools
import operator
import os
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from linclass.common.settings import read_settings
from linclass.grades.decisions.state import Decisions
from linclass.grades.decisions.store import STORE_NAME, DecisionStore
from linclass.grades.folder import ResultsFolder
from linclass.grades.late.assessment import Assessment
from linclass.grades.late.course_file import (
    Reading,
    find_course_file,
    place_of,
    read_policy,
    term_name,
    ways_to,
)
from linclass.grades.late.remarks import some
from linclass.grades.manual.identity import counted_by_owner, label_of
from linclass.grades.manual.late_work import LateWork
from linclass.grades.policy_file import PolicyFile
from linclass.model.errors import UserError
from linclass.model.policy import Claim, Policy, Schedule, Spending
from linclass.model.record import Results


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
        found = _Siblings(folder.path, policy, reading, others)
        policy = replace(policy, earlier=tuple(map(found.spending, policy.earlier)))
    given, decisions = replace(results, policy=held), _decisions(folder.path)
    now = _under(given, policy, decisions)
    is_revised = policy != held and folder.has_results
    if is_revised and (changes := [*_changes(_under(given, held, decisions), now, decisions)]):
        reading.notes.append(f"Late penalties have changed: {some(changes)}.")
    is_recounted = any(map(operator.is_not, now.entries, given.entries))
    if (policy != held or policy != stored or is_recounted) and os.access(folder.path, os.W_OK):
        file.pages_are_behind = True
        file.save(policy)
    results.policy, results.entries = policy, now.entries
    return reading.notes


def later_folders(folder: Path, assessment: Assessment) -> Iterator[Path]:
    """Those beside it whose slip days were worked out before this one's last change."""
    policy = assessment.policy
    claims = assessment.spending().claims if policy.due and policy.has_slip_days else None
    for path in _beside(folder) if claims is not None else ():
        with contextlib.suppress(UserError, OSError):
            later = PolicyFile(path).load()
            earlier = later.earlier if later else ()
            if any(one.name == policy.name and one.claims != claims for one in earlier):
                yield path


def _decisions(folder: Path) -> Decisions:
    with DecisionStore(folder, in_memory=True) as store:
        return store.now()


def _under(results: Results, policy: Policy | None, decisions: Decisions) -> Results:
    given = Results(results.assignment, results.entries, policy)
    # With no policy any more, the last attempts count again.
    rules = policy or results.policy and replace(results.policy, schedule=Schedule())
    assessment = LateWork(replace(given, policy=rules), decisions).assessment
    return replace(given, entries=assessment.entries) if assessment else given


def _changes(before: Results, after: Results, decisions: Decisions) -> Iterator[str]:
    def outcomes(results: Results) -> dict[str, tuple[str, str]]:
        late = LateWork(results, decisions)
        return {
            label_of(entry.attempt): (late.of(entry, owner).outcome, entry.attempt.file)
            for owner, entry in counted_by_owner(results).items()
        }

    old = outcomes(before)
    for who, (outcome, file) in outcomes(after).items():
        was, counted = old.get(who, (outcome, file))
        if (was, counted) != (outcome, file):
            attempt = f", and {file} now counts" if file != counted else ""
            yield f"{who} had {was}, and now has {outcome}{attempt}"


class _Siblings:
    """The results folders of the assignments that were due earlier."""

    def __init__(
        self, folder: Path, policy: Policy, reading: Reading, given: Mapping[str, Path]
    ) -> None:
        self._folder, self._policy, self._given = folder, policy, given
        self._course, self._notes = reading.course, reading.notes
        self._listed = [one.name for one in policy.earlier]
        if reading.course:
            self._listed = list(read_settings(reading.course).schedules)

    def spending(self, seen: Spending) -> Spending:
        if path := self._find(seen):
            claims = _claims(path, self._course)
            place = place_of(path, self._folder)
            return replace(seen, place=place, claims=seen.claims if claims is None else claims)
        if seen.place:
            self._notes.append(
                f"The results of {seen.name} are no longer in {seen.place.absolute}, "
                "so the slip days that it used are as they were last read."
            )
        return seen

    def _find(self, seen: Spending) -> Path | None:
        if seen.name in self._given:
            return self._given[seen.name]
        beside = self._by_name[seen.name]
        first, last = ways_to(seen.place, self._folder) if seen.place else (None, None)
        ways = (first, beside[0] if len(beside) == 1 else None, last)
        path = next((path for path in ways if path and self._name(path) == seen.name), None)
        if len(beside) > 1:
            taken = f"Its slip days are taken from {path}. " if path else ""
            self._notes.append(
                f"{' and '.join(map(str, beside))} each hold {seen.name}. {taken}"
                "Give the one that counts to `linclass term` with this folder, or move the other."
            )
        return path

    @functools.cached_property
    def _by_name(self) -> dict[str, list[Path]]:
        found = defaultdict(list)
        for path in _beside(self._folder):
            found[self._name(path)].append(path)
        return found

    def _name(self, path: Path) -> str:
        """Empty if it holds no results of this course."""
        with contextlib.suppress(UserError, OSError, msgspec.DecodeError, UnicodeError):
            assignment, held = _assignment_in(path, _state(path)), PolicyFile(path).load()
            theirs = held and ways_to(held.course, path)[0]
            if theirs and self._course and theirs.exists() and not theirs.samefile(self._course):
                return ""
            name = term_name(assignment, path, self._listed)
            return held.name if held and name not in self._listed else name
        return ""


class _Named(Struct):
    name: str


class _Heading(Struct):
    assignment: _Named


def _beside(folder: Path) -> list[Path]:
    folder = folder.resolve()
    paths = (path.parent for path in folder.parent.glob("*/results.json"))
    return sorted({path.resolve() for path in paths} - {folder})


def _state(folder: Path) -> tuple[tuple[int, int, int], ...]:
    """It changes with the folder's results and decisions, so it can key a cache."""
    paths = folder / "results.json", folder / STORE_NAME
    stats = (path.stat() for path in paths if path.exists())
    return tuple((stat.st_ino, stat.st_size, stat.st_mtime_ns) for stat in stats)


@functools.lru_cache(256)
def _assignment_in(folder: Path, state: object) -> str:
    data = (folder / "results.json").read_bytes()
    return msgspec.json.decode(data, type=_Heading).assignment.name


def _claims(folder: Path, course: Path | None) -> tuple[Claim, ...] | None:
    state, held = _state(folder), PolicyFile(folder).load()
    policy = read_policy(folder, _assignment_in(folder, state), held, course).policy
    if policy is None or policy.due is None:
        return None
    # What one assignment claims does not depend on the others.
    return _claims_under(folder, state, msgspec.json.encode(replace(policy, earlier=())))


@functools.lru_cache(64)
def _claims_under(folder: Path, state: object, policy: bytes) -> tuple[Claim, ...] | None:
    results = ResultsFolder(folder).load()
    assert results
    results.policy = msgspec.json.decode(policy, type=Policy)
    assessment = LateWork(results, _decisions(folder)).assessment
    return assessment.spending().claims if assessment else None
