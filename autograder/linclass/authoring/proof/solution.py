"""What every build proves: the solution runs without an error, and earns every point."""

import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from linclass.authoring.release.assemble import Release
from linclass.authoring.release.kernel import with_outputs
from linclass.authoring.release.notebooks import Notebook, notebook_bytes
from linclass.common import otter_adapter
from linclass.common.files import write_atomically
from linclass.model.errors import UserError
from linclass.model.record import Record

# Says why a release's solution does not earn every point, or else nothing.
Grader = Callable[[Release], str]


@contextmanager
def solution_grader(say: Callable[[str], object]) -> Iterator[Grader]:
    """Our executor where it runs, and stock otter elsewhere."""
    if not (sys.platform == "linux" and hasattr(os, "fork")):
        yield _graded_by_otter
        return
    from linclass.authoring.proof.trial import trial
    from linclass.executor.engine.pool import Engine

    def graded_by_executor(release: Release) -> str:
        try:
            with trial(engine, release) as grade:
                records = grade({"solution": release.solved(), "blank": release.notebook})
            fault = _fault_in(release, records["solution"]) or _given_away(
                release, records["blank"]
            )
        except UserError as error:
            fault = f"cannot be graded. {error}"
        # An imported master may need what only otter has, such as a plugin or the network.
        if fault and release.master.is_imported and not _graded_by_otter(release):
            say(
                f"Grade {release.master.name} with otter. In `linclass grade`, its solution {fault}"
            )
            return ""
        return fault

    with Engine() as engine:
        engine.start()
        yield graded_by_executor


def proven_solution(release: Release, grader: Grader) -> Notebook:
    """The staff's solution notebook, with its outputs."""
    master = release.master
    try:
        solution = with_outputs(
            release.solved(),
            release.student_files | release.solution_files,
            is_run=lambda cell: "grader.export(" not in cell.source,
        )
        raised = _first_error(solution)
        if not master.is_imported:
            fault = raised or grader(release)
        # Otter lets a cell raise, as one that shows students an error does.
        elif fault := master.config.get("run_tests", True) and grader(release):
            fault += f" It also {raised}" if raised else ""
        if fault:
            raise UserError(f"its solution {fault}")
    except UserError as error:
        cause = " ".join(str(error).split()).rstrip(".")
        raise UserError(f"{master.name} was not built: {cause}.") from error
    return solution


def _first_error(notebook: Notebook) -> str:
    for cell in notebook["cells"]:
        for output in cell.get("outputs", ()):
            is_meant = "raises-exception" in cell["metadata"].get("tags", ())
            if output["output_type"] == "error" and not is_meant:
                question, is_answer, _ = cell["id"].partition("-answer")
                start = cell["source"].strip().partition("\n")[0]
                place = f"the answer to {question}" if is_answer else f"the cell `{start}`"
                return f"raises {output['ename']} in {place} ({output['evalue'][:200]})"
    return ""


def _fault_in(release: Release, record: Record) -> str:
    checked = {question.name: checks for question, checks in release.master.checked}
    for question in record.questions:
        # Otter accepts a failing test that is worth nothing, but ours would fail every student.
        is_lost = question.name in checked or question.score < question.possible - 1e-9
        if (failure := question.failure) and is_lost:
            position = question.cases.index(failure)
            test = f"test {position + 1}"
            if question.name in checked:
                test = f"`{checked[question.name].tests[position].name.removeprefix('run_')}`"
            return f"fails {test} of {question.name}. {failure.message}"
    return "" if record.status == "graded" else f"cannot be graded. {record.reason}"


def _given_away(release: Release, blank: Record) -> str:
    earned = [item.name for item in blank.questions if item.score]
    if earned and not release.master.is_imported:
        return f"to {earned[0]} is in the blank notebook too. Is a `# SOLUTION` marker missing?"
    return ""


def _graded_by_otter(release: Release) -> str:
    with tempfile.TemporaryDirectory() as folder:
        archive, notebook = Path(folder, "autograder.zip"), Path(folder, "solution.ipynb")
        archive.write_bytes(release.autograder_zip)
        notebook.write_bytes(notebook_bytes(release.solved()))
        for name, content in release.handed_in.items():
            write_atomically(Path(folder, name), content)
        handed_in = [str(Path(folder, name)) for name in release.handed_in]
        failures = otter_adapter.failed_tests(notebook, archive, handed_in)
    return next((f"fails a test of {name}. {message}" for name, message in failures), "")
