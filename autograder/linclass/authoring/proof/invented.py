"""Typed-in values that are wrong but agree with each other, which must earn nothing."""

import ast
import os
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from linclass.authoring.master.code import names_set, statements_of, without_markers
from linclass.authoring.master.model import MasterQuestion
from linclass.authoring.proof import spoiled_runs
from linclass.authoring.proof.shortcuts import functions_of
from linclass.authoring.proof.spoiled_runs import Cell, Root, Values
from linclass.authoring.proof.verifier import Verifier, result_for
from linclass.authoring.release.notebooks import with_answers
from linclass.common.files import write_atomically
from linclass.common.syntax import bound_names
from linclass.model.record import CaseResult, QuestionResult, Record


def check_invented_values(verifier: Verifier, sample: int | None) -> None:
    """One notebook for each value that is spoiled: the later values follow, and no function works.

    A test may pass there for a good reason: the part that it reads did not change, or is within
    its tolerance. It then also passes when each changed value stands alone in the solution.
    """
    if all(_tested_names(verifier, item) <= {*functions_of(item)} for item in verifier.questions):
        return
    runs = _spoiled_runs(verifier)
    right = runs.pop(None, None)
    if right is None:
        verifier.proof.notes.append("no values were invented: the solution needs a notebook to run")
        return
    changes = {root: _changed(values, right) for root, values in runs.items() if root}
    roots = [
        root
        for root, changed in changes.items()
        if sum(map(len, changed.values())) > 1 and verifier.is_chosen(changed)
    ]
    roots = roots if sample is None else roots[:: len(roots) // sample + 1]
    labels = {"{0} `{2}` in {1}".format(*root): root for root in roots}
    notebooks = {
        label: with_answers(verifier.release.notebook, _typed_cells(verifier, runs[root]))
        for label, root in labels.items()
    }
    most = 0.0
    for label, record in verifier.grade(notebooks, is_new=True).items():
        root = labels[label]
        earned = dict(_earned_by_agreeing(verifier, record, root[1], changes[root]))
        most = max(most, points := sum(earned.values()))
        verifier.expect_new_rule(
            not earned,
            f"{label}, with later values typed in to agree with it, earns {points:g} points on "
            f"{', '.join(earned)}. Compare with the right value, not with the student's own.",
        )
    finding = f"{len(notebooks)} notebooks of invented values: at most {most:g} points earned"
    verifier.proof.findings.append(finding)


def _tested_names(verifier: Verifier, question: MasterQuestion) -> set[str]:
    """The names that its answer sets, and that its tests or any others read."""
    tests = (test for checks in verifier.checked.values() for test in checks.tests)
    read = {name for test in tests for name in test.parameters}
    return read.union(question.names) & names_set(question.answer)


def _spoiled_runs(verifier: Verifier) -> dict[Root | None, Values]:
    master, release = verifier.master, verifier.release
    cells = []
    for question, cell in master.code():
        if question and question.manual:
            continue
        source = without_markers(cell.source)
        statements = [(ast.unparse(s), _names_changed(s)) for s in statements_of(source)]
        if question and question.checks:
            names = _tested_names(verifier, question) & names_set(source)
            cells.append(Cell(question.name, statements, sorted(names)))
        else:
            cells.append(Cell("", statements, []))
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as output:
        for name, content in (release.student_files | release.solution_files).items():
            write_atomically(Path(folder, name), content)
        subprocess.run(
            [sys.executable, spoiled_runs.__file__, output],
            input=pickle.dumps((release.seed, list(map(tuple, cells)))),
            cwd=folder,
            env={**os.environ, "MPLBACKEND": "agg", "OPENBLAS_NUM_THREADS": "1"},
            capture_output=True,
        )
        return dict(pickle.loads(path.read_bytes()) for path in sorted(Path(output).iterdir()))


def _names_changed(statement: ast.stmt) -> set[str]:
    names = bound_names([statement])
    for node in ast.walk(statement):
        match node:
            case ast.Subscript(ast.Name(name), ctx=ast.Store()):
                names.add(name)
            case ast.Attribute(ast.Name(name), "append"):
                names.add(name)
    return names


def _changed(values: Values, right: Values) -> Values:
    changed = {
        question: {name: item for name, item in own.items() if item != right[question].get(name)}
        for question, own in values.items()
    }
    return {question: own for question, own in changed.items() if own}


def _typed(values: Mapping[str, bytes]) -> str:
    """A pickle is a constant too, and can hold a value of any type."""
    lines = (f"{name} = pickle.loads({value!r})" for name, value in values.items())
    return "\n".join(["import pickle", *lines])


def _typed_cells(verifier: Verifier, values: Values) -> dict[str, str]:
    return {
        question.name: "".join(f"def {name}(*arguments): ...\n" for name in functions_of(question))
        + _typed(values[question.name])
        for question, _ in verifier.master.checked
        if values.get(question.name)
    }


def _earned_by_agreeing(
    verifier: Verifier, record: Record, first: str, changed: Values
) -> Iterator[tuple[str, float]]:
    # If the spoiled value is accepted, it was the student's to choose, and the rest is right.
    outcomes = {case.outcome for case in result_for(first, record).cases if case.points}
    is_a_free_choice = "passed" in outcomes and outcomes <= {"passed", "unanswered"}
    for question, _ in verifier.master.checked:
        name, result = question.name, result_for(question.name, record)
        is_tried = name in changed and verifier.is_chosen([name, first])
        if not (is_tried and result.score) or (is_a_free_choice and name != first):
            continue
        alone = {
            f"{name} with only `{variable}` invented": {
                name: f"{question.answer}\n{_typed({variable: value})}"
            }
            for variable, value in changed[name].items()
        }
        controls = verifier.grade(verifier.solved(alone), is_new=True).values()
        cases = _passed_only_in(result, [result_for(name, control) for control in controls])
        if points := sum(case.points for case in cases):
            yield name, points


def _passed_only_in(result: QuestionResult, controls: list[QuestionResult]) -> list[CaseResult]:
    def is_right(case: CaseResult) -> bool:
        return case.outcome == "passed" and not case.follow_through

    return [
        case
        for position, case in enumerate(result.cases)
        if case.outcome == "passed"
        and not all(is_right(control.cases[position]) for control in controls)
    ]
