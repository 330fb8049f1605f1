"""Cataloged mistakes and mutants: what each loses, which hints it gets, and who catches it."""

import ast
import json
import re
from collections.abc import Sequence

from linclass.authoring.master.code import statements_of
from linclass.authoring.master.model import MasterQuestion
from linclass.authoring.proof.catalog import Catalog
from linclass.authoring.proof.mutants import mutants_of
from linclass.authoring.proof.verifier import (
    Verifier,
    fails_in_public,
    feedback,
    harmed,
    lost_questions,
    mistakes_named,
    result_for,
)
from linclass.authoring.questions.entries import WrongAnswer
from linclass.authoring.questions.question_file import is_choice_test
from linclass.model.record import QuestionResult, Record

PUBLIC_CATCH_RATE = 0.95
MUTANT_KILL_RATE = 0.95
_PUBLIC_CATCH_RATE_OF_0_1 = 0.8
# These report what the library saw. Every other name is a guess at the cause, which may be false.
_OBSERVATIONS = {
    *("no-return", "raised-error", "not-finite", "out-of-range", "not-an-option"),
    *("wrong-kind", "wrong-shape", "wrong-columns", "wrong-coding"),
}


def check_wrong_answers(verifier: Verifier, catalog: Catalog) -> None:
    ids = {entry.id for entry in catalog.wrong}
    verifier.expect(len(ids) == len(catalog.wrong), "two wrong answers have the same name")
    entries = {entry.id: entry for entry in catalog.wrong if verifier.is_chosen(entry.answers)}
    records = verifier.grade(verifier.solved({e.id: e.answers for e in entries.values()}))
    questions = {question.name: question for question, _ in verifier.master.checked}
    caught, spreading = {}, 0
    for label, record in records.items():
        entry, name = entries[label], entries[label].loses[0]
        others = _harmed(verifier, record, [*entry.loses, *entry.may_lose])
        spreading += bool(others)
        is_old_rule = not lost_questions(record).keys().isdisjoint(item.name for item in others)
        expect = verifier.expect if is_old_rule else verifier.expect_new_rule
        expect(not others, f"{label} also fails {feedback(others)}")
        result = lost_questions(record).get(name)
        verifier.expect(result, f"{label} should lose {name}")
        if result:
            _check_hints(verifier, entry, result)
            if name in questions and _changes_a_function(questions[name], entry.answers.get(name)):
                caught[label] = fails_in_public(result)
    verifier.proof.findings.append(f"{len(entries)} wrong answers: {spreading} fail elsewhere")
    _check_catch_rate(verifier, caught, "wrong functions", _PUBLIC_CATCH_RATE_OF_0_1)


def check_mutants(verifier: Verifier, catalog: Catalog, is_first_seed: bool) -> None:
    mutants = {
        label: (question, source)
        for question in verifier.questions
        for label, source in mutants_of(question)
    }
    answers = {label: {question.name: source} for label, (question, source) in mutants.items()}
    records = verifier.grade(verifier.solved(answers), is_new=not is_first_seed)
    survivors, in_functions, in_values = set(), dict[str, bool](), dict[str, bool]()
    for label, record in records.items():
        question, source = mutants[label]
        others = _harmed(verifier, record, [question.name])
        verifier.expect_new_rule(not others, f"the mutant {label!r} fails {feedback(others)}")
        if result := lost_questions(record).get(question.name):
            caught = in_functions if _changes_a_function(question, source) else in_values
            caught[f"the mutant {label!r}"] = fails_in_public(result)
        elif not lost_questions(record):
            survivors.add(label)
        _check_mutant_hints(verifier, catalog, label, source, result_for(question.name, record))

    expect = verifier.expect if is_first_seed else verifier.expect_new_rule
    for label in sorted(survivors - catalog.equivalent_mutants.keys()):
        advice = "Add a test that it fails, or name it in `equivalent_mutant`."
        expect(False, f"this mutant keeps every point: {label!r}. {advice}")
    for label in sorted(catalog.equivalent_mutants.keys() - survivors):
        is_tried = verifier.is_chosen(label.split()[:1])
        expect(not is_tried, f"this is listed as equivalent, but is no survivor: {label!r}")
    for label in sorted(catalog.mutant_mistakes.keys() - mutants.keys()):
        expect(not verifier.is_chosen(label.split()[:1]), f"there is no such mutant: {label!r}")
    share = f"{len(mutants) - len(survivors)} of {len(mutants)} mutants lose points"
    allowed = max((1 - MUTANT_KILL_RATE) * len(mutants), verifier.is_short)
    expect(verifier.only or len(survivors) <= allowed, f"only {share}")
    verifier.proof.findings.append(share)
    _check_catch_rate(verifier, in_functions, "mutants of functions")
    # A public check of a single value would give that value away, so these have no target.
    verifier.proof.findings.append(_caught(in_values, "other mutants"))


def _harmed(verifier: Verifier, record: Record, own: Sequence[str]) -> list[QuestionResult]:
    """An imported master is graded without stand-ins, so there a slip may cost later questions."""
    names = [item.name for item in record.questions]
    if verifier.master.is_imported and own[0] in names:
        own = [*own, *names[names.index(own[0]) :]]
    return harmed(record, own)


def _changes_a_function(question: MasterQuestion, source: str | None) -> bool:
    def functions(cell: str) -> set[str]:
        defined = (node for node in statements_of(cell) if isinstance(node, ast.FunctionDef))
        return {ast.dump(node) for node in defined if node.name in question.names}

    return source is not None and bool(functions(question.answer) - functions(source))


def _caught(caught: dict[str, bool], what: str) -> str:
    return f"public checks catch {sum(caught.values())} of {len(caught)} {what}"


def _check_catch_rate(
    verifier: Verifier, caught: dict[str, bool], what: str, rate_of_0_1: float = 0
) -> None:
    verifier.proof.findings.append(_caught(caught, what))
    missed = [label for label, is_caught in caught.items() if not is_caught]
    problem = f"{_caught(caught, what)}. They miss {'; '.join(missed)}"
    if missed and verifier.only:  # the target is for the whole assignment
        verifier.proof.notes.append(problem)
    elif missed:
        rate = sum(caught.values()) / len(caught)
        expect = verifier.expect if rate < rate_of_0_1 else verifier.expect_new_rule
        expect(rate >= PUBLIC_CATCH_RATE, problem)


def _check_hints(verifier: Verifier, entry: WrongAnswer, result: QuestionResult) -> None:
    named, failure = _to_declare(verifier, result), result.failure
    if entry.mistake and failure and failure.mistake != entry.mistake:
        said = f"{failure.mistake or 'no mistake'}: {failure.message}"
        verifier.expect(False, f"{entry.id} should name {entry.mistake}, not {said}")
    elif undeclared := [name for name in named if name not in (entry.mistake, *entry.also_shows)]:
        line = _shows(verifier, result.name, [*named, *entry.also_shows])
        verifier.expect_new_rule(False, f"{entry.id} {_advice(undeclared, line)}")


def _check_mutant_hints(
    verifier: Verifier, catalog: Catalog, label: str, source: str, result: QuestionResult
) -> None:
    named, declared = _to_declare(verifier, result), list(catalog.mutant_mistakes.get(label, ()))
    code = list(map(ast.dump, statements_of(source)))
    for entry in catalog.wrong:
        if list(map(ast.dump, statements_of(entry.answers.get(result.name, "")))) == code:
            declared += filter(None, [entry.mistake, *entry.also_shows])
    if undeclared := [name for name in named if name not in (*declared, *_OBSERVATIONS)]:
        short = json.dumps(label.removeprefix(f"{result.name} "), ensure_ascii=False)
        line = f"mutant({short}, {_shows(verifier, result.name, [*declared, *undeclared])})"
        verifier.expect_new_rule(False, f"a mutant of {result.name} {_advice(undeclared, line)}")


def _to_declare(verifier: Verifier, result: QuestionResult) -> list[str]:
    """A hint of `multiple_choice` belongs to the very option that was picked, so it is true."""
    checks = verifier.checked.get(result.name)
    tests = zip(result.cases, checks.tests if checks else (), strict=False)
    chosen = {case.mistake for case, test in tests if is_choice_test(test)}
    return [name for name in mistakes_named(result) if name not in chosen]


def _advice(undeclared: Sequence[str], line: str) -> str:
    return (
        f"is told {', '.join(undeclared)}. If that is false, fix the test or the hint. "
        f"If it is true, write: {line}"
    )


def _shows(verifier: Verifier, question: str, mistakes: Sequence[str]) -> str:
    """The option that declares these mistakes, with the variables that the question's file has."""
    path = verifier.files.get(question)
    words = set(re.findall(r"\w+", path.read_text("utf-8", "replace"))) if path else set()
    variables = {name: name.upper().replace("-", "_") for name in mistakes}
    items = [word if word in words else f'"{name}"' for name, word in variables.items()]
    return f"shows={items[0]}" if len(items) == 1 else f"shows=[{', '.join(items)}]"
