"""Grading every cataloged answer, mutant and shortcut of one assignment."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from linclass.authoring.proof.catalog import Catalog, catalog_of
from linclass.authoring.proof.mutants import mutants_of
from linclass.authoring.proof.shortcuts import (
    CONSTANTS,
    constant_answers,
    functions_of,
    parrot_answer,
)
from linclass.authoring.proof.trial import Grade, trial
from linclass.authoring.questions.entries import WrongAnswer
from linclass.authoring.release.assemble import Release
from linclass.authoring.release.notebooks import Notebook
from linclass.executor.engine.pool import Engine
from linclass.model.record import QuestionResult, Record

PUBLIC_CATCH_RATE = 0.8
MUTANT_KILL_RATE = 0.95
CONSTANT_SHARE = 0.05
_MUTANT_ADVICE = "Add a test that it fails, or name it in `equivalent_mutant`."


@dataclass
class Proof:
    findings: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)

    @property
    def summary(self) -> str:
        return "; ".join(self.findings)


def lost_questions(record: Record) -> dict[str, QuestionResult]:
    return {item.name: item for item in record.questions if item.score < item.possible - 1e-9}


def _fails_in_public(question: QuestionResult) -> bool:
    return any(case.outcome != "passed" and not case.hidden for case in question.cases)


def _feedback(questions: Iterable[QuestionResult]) -> str:
    return " | ".join(f"{item.name}: {item.failure.message}" for item in questions if item.failure)


class _Verifier:
    def __init__(self, release: Release, grade: Grade) -> None:
        self.release, self._grade = release, grade
        self.proof = Proof()
        # Mutants and shortcuts are tried on these alone: otter's plain tests promise less.
        self.checked = {question.name: checks for question, checks in release.master.checked}
        self.function_questions = {
            question.name: question
            for question, _ in release.master.checked
            if functions_of(question)
        }

    def expect(self, holds: object, problem: str) -> None:
        if not holds:
            self.proof.problems.append(problem)

    def grade(self, notebooks: Iterable[tuple[str, Notebook]]) -> dict[str, Record]:
        records = self._grade(dict(notebooks))
        for label, record in records.items():
            self.expect(record.status == "graded", f"{label}: {record.reason}")
        return {label: record for label, record in records.items() if record.status == "graded"}

    def grade_answers(self, answers: dict[str, dict[str, str]]) -> dict[str, Record]:
        known = {question.name for question in self.release.master.questions}
        for label, cells in answers.items():
            self.expect(cells.keys() <= known, f"{label}: answers a question that does not exist")
        return self.grade((label, self.release.solved(cells)) for label, cells in answers.items())

    def right_answers(self, catalog: Catalog) -> None:
        answers = {"the solution": {}, **{entry.id: entry.answers for entry in catalog.right}}
        for label, record in self.grade_answers(answers).items():
            feedback = _feedback(record.questions)
            self.expect(not feedback, f"{label} is right, but fails {feedback}")
            errors = " ".join(incident.message for incident in record.incidents)
            may_raise = self.release.master.is_imported
            self.expect(may_raise or not errors, f"{label} is right, but meets an error. {errors}")
        self.proof.findings.append(f"{len(answers) - 1} right answers")

    def wrong_answers(self, catalog: Catalog) -> None:
        entries = {entry.id: entry for entry in catalog.wrong}
        self.expect(len(entries) == len(catalog.wrong), "two wrong answers have the same name")
        caught = []
        for label, record in self.grade_answers(
            {e.id: e.answers for e in entries.values()}
        ).items():
            self._wrong_answer(entries[label], record)
            first = entries[label].loses[0]
            if first in self.function_questions and first in lost_questions(record):
                caught.append(_fails_in_public(lost_questions(record)[first]))
        share = f"public checks catch {sum(caught)} of {len(caught)} in functions"
        self.expect(sum(caught) >= PUBLIC_CATCH_RATE * len(caught), f"only this: {share}")
        self.proof.findings.append(f"{len(entries)} wrong ones ({share})")

    def _wrong_answer(self, entry: WrongAnswer, record: Record) -> None:
        lost = lost_questions(record)
        kept = [name for name in entry.loses if name not in lost]
        self.expect(not kept, f"{entry.id} should lose {', '.join(kept)}")
        extra = [lost[name] for name in lost if name not in (*entry.loses, *entry.may_lose)]
        self.expect(not extra, f"{entry.id} should not lose {_feedback(extra)}")
        if entry.mistake and (first := lost.get(entry.loses[0])) and (failure := first.failure):
            said = f"{failure.mistake or 'no mistake'}: {failure.message}"
            self.expect(
                failure.mistake == entry.mistake,
                f"{entry.id} should name {entry.mistake}, not {said}",
            )

    def shortcuts(self) -> None:
        for record in self.grade([("the blank notebook", self.release.notebook)]).values():
            earned = self._earned(record)
            self.expect(not earned, f"the blank notebook earns points, on {', '.join(earned)}")
        master, best = self.release.master, 0.0
        possible = sum(
            item.points for item in (*master.autograded, *master.skipped) if item.has_tests
        )
        fills = {f"{c} in every blank": constant_answers(self.release, c) for c in CONSTANTS}
        for label, record in self.grade_answers(fills).items():
            earned = self._earned(record)
            best = max(best, share := sum(earned.values()) / (possible or 1))
            # In a short assignment, one lucky choice is more than the share.
            is_small = share <= CONSTANT_SHARE or len(earned) == 1
            self.expect(is_small, f"{label} earns {share:.1%}, on {', '.join(earned)}")
        self.proof.findings.append(f"a constant earns at most {best:.1%}")
        parrots = {
            name: {name: parrot_answer(item, self.checked[name])}
            for name, item in self.function_questions.items()
            if self.checked[name].has_hidden
        }
        for name, record in self.grade_answers(parrots).items():
            (question,) = (item for item in record.questions if item.name == name)
            self.expect(
                not _fails_in_public(question), f"{name}: public answers cannot be repeated"
            )
            self.expect(question.score == 0, f"{name}: repeating the public answers earns points")

    def _earned(self, record: Record) -> dict[str, float]:
        return {q.name: q.score for q in record.questions if q.score and q.name in self.checked}

    def mutants(self, catalog: Catalog) -> None:
        mutants = {
            label: {question.name: source}
            for question, _ in self.release.master.checked
            for label, source in mutants_of(question)
        }
        records = self.grade_answers(mutants)
        survivors = {label for label, record in records.items() if not lost_questions(record)}
        for label in sorted(survivors - catalog.equivalent_mutants.keys()):
            self.expect(False, f"this mutant keeps every point: {label!r}. {_MUTANT_ADVICE}")
        for label in sorted(catalog.equivalent_mutants.keys() - survivors):
            self.expect(False, f"this is listed as equivalent, but is no survivor: {label!r}")
        killed = len(mutants) - len(survivors)
        share = f"{killed} of {len(mutants)} mutants lose points"
        self.expect(
            len(survivors) <= max(1, (1 - MUTANT_KILL_RATE) * len(mutants)), f"only {share}"
        )
        self.proof.findings.append(share)


def verify_release(engine: Engine, release: Release, jobs: int, with_mutants: bool) -> Proof:
    catalog = catalog_of(release.master)
    with trial(engine, release, jobs) as grade:
        verifier = _Verifier(release, grade)
        verifier.right_answers(catalog)
        verifier.wrong_answers(catalog)
        if verifier.checked:
            verifier.shortcuts()
            if with_mutants:
                verifier.mutants(catalog)
    if plain := len(release.master.autograded) - len(verifier.checked):
        verifier.proof.findings.append(f"questions with only otter's own tests: {plain}")
    return verifier.proof
