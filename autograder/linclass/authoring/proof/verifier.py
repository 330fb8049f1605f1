"""What the checks of `verify` share: a grader, the questions to try, and the proof so far."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from linclass.authoring.master.model import MasterQuestion
from linclass.authoring.proof.trial import Grade
from linclass.authoring.questions.question_file import question_files
from linclass.authoring.release.assemble import Release
from linclass.authoring.release.notebooks import Notebook
from linclass.model.record import QuestionResult, Record

_SHORT_ASSIGNMENT = 9  # questions


@dataclass
class Proof:
    findings: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # these fail nothing


def lost_questions(record: Record) -> dict[str, QuestionResult]:
    return {item.name: item for item in record.questions if item.score < item.possible - 1e-9}


def result_for(name: str, record: Record) -> QuestionResult:
    return next(item for item in record.questions if item.name == name)


def fails_in_public(question: QuestionResult) -> bool:
    return any(case.outcome != "passed" and not case.hidden for case in question.cases)


def mistakes_named(question: QuestionResult) -> list[str]:
    return list(dict.fromkeys(case.mistake for case in question.cases if case.mistake))


def harmed(record: Record, but: Collection[str]) -> list[QuestionResult]:
    """The other questions that lose points or name a mistake."""
    lost = lost_questions(record)
    others = (item for item in record.questions if item.name not in but)
    return [item for item in others if item.name in lost or mistakes_named(item)]


def feedback(questions: Iterable[QuestionResult]) -> str:
    """Their names, and the message on the first."""
    failures = {item.name: item.failure for item in questions if item.failure}
    message = next((failure.message for failure in failures.values()), "")
    return f"{', '.join(failures)}: {' '.join(message.split())}" if failures else ""


class Verifier:
    def __init__(self, release: Release, grade: Grade, only: Collection[str] = ()) -> None:
        self.release, self.master, self._grade = release, release.master, grade
        self.only, self.proof = frozenset(only), Proof()
        # Mutants, faults and shortcuts are tried on these alone: otter's plain tests promise less.
        self.checked = {question.name: checks for question, checks in self.master.checked}
        self.questions: list[MasterQuestion] = [
            question for question, _ in self.master.checked if self.is_chosen([question.name])
        ]
        self.files = question_files(self.master.path.parent)
        self.is_version_0_1 = (
            self.master.path.with_name("catalogue.yaml").exists()
            or not self.checked.keys() <= self.files.keys()
        )
        self.whole = [q for q in (*self.master.autograded, *self.master.skipped) if q.has_tests]
        self.is_short = len(self.whole) <= _SHORT_ASSIGNMENT

    def is_chosen(self, questions: Iterable[str]) -> bool:
        return not self.only or not self.only.isdisjoint(questions)

    def expect(self, holds: object, problem: str) -> None:
        if not holds:
            self.proof.problems.append(problem)

    def expect_new_rule(self, holds: object, problem: str) -> None:
        """A rule that version 0.1 did not have, and so only a note for its course copies."""
        if not holds:
            (self.proof.notes if self.is_version_0_1 else self.proof.problems).append(problem)

    def grade(
        self, notebooks: Mapping[str, Notebook], grade: Grade | None = None, is_new: bool = False
    ) -> dict[str, Record]:
        """The records that have a score. `is_new` says that version 0.1 did not try these."""
        records = (grade or self._grade)(notebooks)
        expect = self.expect_new_rule if is_new else self.expect
        for label, record in records.items():
            expect(record.status == "graded", f"{label}: {record.reason}")
        return {label: record for label, record in records.items() if record.status == "graded"}

    def solved(self, answers: Mapping[str, Mapping[str, str]]) -> dict[str, Notebook]:
        known = {question.name for question in self.master.questions}
        for label, cells in answers.items():
            self.expect(cells.keys() <= known, f"{label}: answers a question that does not exist")
        return {label: self.release.solved(cells) for label, cells in answers.items()}
