"""Bringing every attempt in a class under the same tests."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from linclass.common.fingerprint import digest, software_digest
from linclass.executor.wire.jobs import Job
from linclass.grades.joining.kept_work import KeptWork
from linclass.grades.joining.member import Member
from linclass.grades.joining.roster import Roster
from linclass.model.record import Assignment, Entry, Record, Results
from linclass.submissions.downloads.handins import Handin

_OTHER_TESTS = (
    "This was graded with other tests or limits than the rest of the class, "
    "so its file must be graded again."
)


class Regrading:
    """`handins` are to be graded: what this run gave, and what may now get another result."""

    def __init__(self, roster: Roster, kept: KeptWork, job: Job) -> None:
        self.roster, self._kept = roster, kept
        self._tests = digest(msgspec.json.encode((job.autograder.digest(), job.limits)))
        self._software = software_digest(job.image)
        self._to_grade: dict[Member, Handin] = {}
        for member in roster.members:
            files = member.files
            # --unconfined vouches only for the files that were given with it.
            if files is None and job.confined and not self._is_final(member):
                files = kept.unpack(member.history.work)
            if files is not None:
                self._to_grade[member] = Handin(member.attempt, files)
        self.handins = list(self._to_grade.values())

    def results(self, graded: Results, previous: Results | None) -> Results:
        """The whole class, given the results of `handins`."""
        records = dict(zip(self._to_grade, (e.record for e in graded.entries), strict=True))
        is_alike = previous is None or _outline(previous.assignment) == _outline(graded.assignment)
        attempts, entries = self.roster.attempts(), []
        for rank, member in enumerate(self.roster.members):
            history = replace(member.history, rank=rank)
            if member in records:
                record = self._better(member, records[member])
                history.tests, history.tests_assumed = self._tests, False
                if record is records[member]:
                    history.software = self._software
            else:
                assert member.record
                record = member.record
                if not history.tests and is_alike:
                    history.tests, history.tests_assumed = self._tests, True
                if history.tests != self._tests and not member.is_refused:
                    history.tests, history.set_aside = history.tests or "other", record
                    record = Record("needs_review", _OTHER_TESTS).with_writing_of(record)
            entries.append(Entry(attempts[member], record, history))
        self._kept.keep({one.history.work: one.files for one in records if one.files})
        return Results(graded.assignment, sorted(entries, key=lambda entry: entry.attempt.file))

    def _is_final(self, member: Member) -> bool:
        is_graded = member.record is not None and member.record.status == "graded"
        conditions = member.history.tests, member.history.software
        return is_graded and conditions == (self._tests, self._software)

    def _better(self, member: Member, record: Record) -> Record:
        """The grader's own failure takes away no score that this work has under these tests."""
        earlier = member.record if member.history.tests == self._tests else None
        if record.status != "grader_error" or not earlier or earlier.status == "grader_error":
            return record
        self.roster.notes.append(
            f"{member.attempt.file} keeps its earlier result, since grading it again failed. "
            f"{record.reason}"
        )
        return earlier.with_writing_of(record)


def _outline(assignment: Assignment) -> Sequence[tuple[str, float]]:
    autograded = [(question.name, question.points) for question in assignment.questions]
    return autograded + [(item.name, item.points) for item in assignment.manual_questions]
