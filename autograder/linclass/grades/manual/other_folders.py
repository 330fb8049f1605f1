"""The other results folders of a term, as far as slip days tie one folder to them."""

import contextlib
import functools
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from linclass.common.files import file_state
from linclass.common.fingerprint import digest
from linclass.common.settings import Settings, read_settings
from linclass.grades.decisions.state import Decisions
from linclass.grades.decisions.store import STORE_NAME, DecisionStore
from linclass.grades.folder import ResultsFolder
from linclass.grades.late.assessment import Assessment
from linclass.grades.late.course_file import (
    Reading,
    place_of,
    read_policy,
    term_name,
    ways_to,
)
from linclass.grades.manual.late_work import LateWork
from linclass.grades.policy_file import POLICY_NAME, PolicyFile
from linclass.model.errors import UserError
from linclass.model.policy import Claim, Policy, Spending

_SQLITE_HEADER_BYTES = 100  # it holds a count of the file's changes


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


def stored_decisions(folder: Path) -> Decisions:
    with DecisionStore(folder, in_memory=True) as store:
        return store.now()


class EarlierFolders:
    """The results folders of the assignments that were due earlier."""

    def __init__(
        self, folder: Path, policy: Policy, reading: Reading, given: Mapping[str, Path]
    ) -> None:
        self._folder, self._given = folder, given
        self._course, self._notes = reading.course, reading.notes
        self._settings = read_settings(reading.course) if reading.course else Settings()
        self._listed = [*self._settings.schedules] or [one.name for one in policy.earlier]

    def spending(self, seen: Spending) -> Spending:
        if path := self._find(seen):
            inputs = self._inputs(path, seen.name)
            claims = None if inputs == seen.inputs else _claims(path, self._course, inputs)
            place = place_of(path, self._folder)
            return Spending(
                seen.name, seen.most, place, seen.claims if claims is None else claims, inputs
            )
        if seen.place:
            self._notes.append(
                f"The results of {seen.name} are no longer in {seen.place.absolute}, "
                "so the slip days that it used are as they were last read."
            )
        return seen

    def _inputs(self, folder: Path, name: str) -> str:
        small = [folder / POLICY_NAME]
        if self._course:
            named = self._settings.roster, self._settings.schedules[name].times
            small += [self._course, *(self._course.parent / file for file in named)]
        parts = [path.read_bytes() if path.is_file() else b"" for path in small]
        if (folder / STORE_NAME).exists():
            with (folder / STORE_NAME).open("rb") as store:
                parts.append(store.read(_SQLITE_HEADER_BYTES))
        return digest(repr(file_state(folder / "results.json")).encode(), *parts)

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
            assignment = _assignment_in(path, file_state(path / "results.json"))
            held = PolicyFile(path).load()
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


@functools.lru_cache(256)
def _assignment_in(folder: Path, state: object) -> str:
    data = (folder / "results.json").read_bytes()
    return msgspec.json.decode(data, type=_Heading).assignment.name


@functools.lru_cache(64)
def _claims(folder: Path, course: Path | None, inputs: str) -> tuple[Claim, ...] | None:
    results = ResultsFolder(folder).load()
    assert results
    policy = read_policy(folder, results.assignment.name, results.policy, course).policy
    # What one assignment claims does not depend on the others.
    results.policy = replace(policy, earlier=()) if policy and policy.due else None
    assessment = LateWork(results, stored_decisions(folder)).assessment
    return assessment.spending().claims if assessment else None
