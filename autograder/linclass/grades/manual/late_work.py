"""Joining the late policy with staff's extensions and excuses."""

import contextlib
from collections.abc import Iterable
from functools import cached_property
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from linclass.grades.decisions.kinds import EXCUSED, EXTENSION, WHOLE, Key
from linclass.grades.decisions.state import Decisions
from linclass.grades.late.assessment import Assessment
from linclass.grades.late.lateness import Lateness
from linclass.grades.late.moments import parse_extension
from linclass.grades.manual.identity import counted_by_owner, owner_of
from linclass.grades.roster import Roster
from linclass.model.policy import Allowance, Person
from linclass.model.record import Attempt, Entry, Results, Student


class LateWork:
    """It does its work when it is first asked, since most views of a class need none of it."""

    def __init__(self, results: Results, decisions: Decisions) -> None:
        self._results, self._decisions = results, decisions

    def of(self, entry: Entry, owner: str) -> Lateness:
        if self.assessment:
            return self.assessment.lateness(entry)
        return Lateness(self._decided(owner).excused)

    def granted(self, own_id: str | None, other_ids: Iterable[str]) -> Allowance:
        """By any of a student's ids, unless the download gives that id to somebody else."""
        if not self._has_decisions:
            return Allowance()
        ids = [text for text in other_ids if text not in self._owners]
        owners = [*self._owners.get(own_id or "", ()), *map(owner_of, filter(None, (own_id, *ids)))]
        decided = (one for one in map(self._decided, owners) if one != Allowance())
        return next(decided, Allowance())

    def is_excused(self, person: Person) -> bool:
        """For a row of a gradebook, whether or not that student handed anything in."""
        ids = [text for _, text in person.ids]
        if self.assessment and (learner := self.assessment.enrolled(person)):
            listed = self.assessment.allowance(learner)
            return bool(listed.excused or self.granted(None, ids).excused)
        return bool(self.granted(None, ids).excused)

    def named(self, attempt: Attempt) -> Attempt:
        """For pages: with the roster's names, where the download has none or runs them together."""
        policy = self._results.policy
        if not (policy and policy.roster):
            return attempt

        def renamed(student: Student) -> Student:
            if student.name and attempt.source != "canvas":
                return student
            found = self._roster.find(student, attempt.source)
            people = self._roster.assigned(student, policy.name) or (
                found if len(found) == 1 else []
            )
            name = " + ".join(one.name for one in people if one.name)
            return Student(student.id, name or student.name, student.other_ids)

        return replace(attempt, students=tuple(map(renamed, attempt.students)))

    @cached_property
    def _roster(self) -> Roster:
        return Roster(dict(self._results.policy.roster) if self._results.policy else ())

    @cached_property
    def assessment(self) -> Assessment | None:
        policy = self._results.policy
        return Assessment(policy, self._results, self.granted) if policy else None

    @cached_property
    def _has_decisions(self) -> bool:
        return any(self._decided(owner) != Allowance() for owner in self._decisions.owners)

    @cached_property
    def _owners(self) -> dict[str, list[str]]:
        owners: dict[str, list[str]] = {}
        for owner, entry in counted_by_owner(self._results).items():
            for student in entry.attempt.students:
                owners.setdefault(student.id, []).append(owner)
        return owners

    def _decided(self, owner: str) -> Allowance:
        if self._decisions.value(Key(owner, WHOLE, EXCUSED)):
            return Allowance(excused="excused")
        text, policy = self._decisions.value(Key(owner, WHOLE, EXTENSION)), self._results.policy
        if text and policy:
            with contextlib.suppress(ValueError):  # its editor has checked it
                return Allowance(parse_extension(text, ZoneInfo(policy.time_zone)))
        return Allowance()
