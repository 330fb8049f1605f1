"""Every use of otter's internals. Otter parses the tests and does all the arithmetic of points."""

import contextlib
import importlib.util
import inspect
import io
import pickle
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from linclass.common.deferral import deferring
from linclass.model.record import QuestionResult


def skip_package_start_up() -> None:
    """Let a judge import otter's test classes without nbconvert and the rest of `import otter`."""
    for package in ("otter", "otter.run", "otter.run.run_autograder"):
        spec = importlib.util.find_spec(package)
        assert spec is not None, f"{package} is not installed"
        sys.modules.setdefault(package, importlib.util.module_from_spec(spec))
    with deferring("nbformat"):
        importlib.import_module("otter.test_files")


def assign(master: Path, result: Path) -> None:
    from otter.assign import main

    with contextlib.redirect_stdout(io.StringIO()):
        main(str(master), str(result), no_pdfs=True, no_run_tests=True)


def master_cells(cells: list[Any]) -> list[Any]:
    """With each ```otter block as a raw cell, and without the cells that otter ignores."""
    from otter.assign.blocks import extract_all_fenced_otter_cells
    from otter.assign.utils import is_ignore_cell

    return [cell for cell in extract_all_fenced_otter_cells(cells) if not is_ignore_cell(cell)]


def read_test_cell(cell: Any) -> Any:
    """A master's test cell as otter reads it: `hidden`, `points` and its messages."""
    from otter.assign import Assignment
    from otter.assign.question_config import QuestionConfig
    from otter.assign.tests_manager import AssignmentTestsManager

    manager = AssignmentTestsManager(Assignment())
    manager.read_test(cell, QuestionConfig({"name": "question"}))
    return manager._tests_by_question["question"][0]


def points_of_tests(total: Any, stated: Sequence[float | None]) -> tuple[float, ...]:
    """What each test is worth, from the question's `points` and the tests' own."""
    from otter.test_files import TestCase, TestFile

    cases = [TestCase("", "", False, points, None, None) for points in stated]
    return tuple(case.points for case in TestFile.resolve_test_file_points(total, cases))


def failed_tests(notebook: Path, archive: Path, handed_in: list[str]) -> list[tuple[str, str]]:
    """Grade with stock otter, and return the question and message of each failed test."""
    from otter.api import grade_submission

    results = grade_submission(
        str(notebook), str(archive), quiet=True, extra_submission_files=handed_in
    )
    return [
        (name, case.message)
        for name, file in results.results.items()
        for case in file.test_case_results
        if not case.passed
    ]


@dataclass(frozen=True)
class Case:
    name: str
    hidden: bool
    points: float
    success_message: str
    failure_message: str
    body: Any  # a doctest's text, or otter's wrapper of a test function

    @property
    def doctest(self) -> str | None:
        return self.body if isinstance(self.body, str) else None

    @property
    def function(self) -> Any:
        return self.body.test_func

    @property
    def parameters(self) -> list[str]:
        return list(inspect.signature(self.function).parameters)

    def run(self, names: Mapping[str, Any]) -> None:
        # The test file's own `run` would flatten the error and quote the failing line of source.
        self.body.call_func(names)


class QuestionTests:
    """One test file. `key` is what `grader.check` calls it."""

    def __init__(self, path: Path) -> None:
        from otter.test_files import create_test_file

        self._file = create_test_file(str(path), None)
        self.key = path.stem
        self.name = self._file.name
        self.possible = self._file.possible
        self.cases = [
            Case(
                case.name,
                case.hidden,
                case.points,
                case.success_message or "",
                case.failure_message or "",
                case.body,
            )
            for case in self._file.test_cases
        ]
        for case in self.cases:
            if case.doctest is None:  # otter asks for this at every call
                case.function.__signature__ = inspect.signature(case.function)

    def score(self, passed: Sequence[bool]) -> float:
        from otter.test_files.abstract_test import TestCaseResult

        # Otter counts a case with no result as passed, so every one gets a result.
        self._file.test_case_results = [
            TestCaseResult(case, "", verdict)
            for case, verdict in zip(self._file.test_cases, passed, strict=True)
        ]
        return self._file.score


def final_score(tests: Sequence[QuestionTests], config: Mapping[str, Any]) -> tuple[float, float]:
    """Score and maximum for the verdicts last given to `score`, under the zip's settings."""
    from otter.run.run_autograder.autograder_config import AutograderConfig
    from otter.test_files import GradingResults

    results = GradingResults([test._file for test in tests])
    settings = {key: config.get(key) for key in ("points_possible", "score_threshold")}
    if all(value is None for value in settings.values()):
        return results.total, results.possible
    score = results.to_gradescope_dict(AutograderConfig(settings))["score"]
    return score, settings["points_possible"] or results.possible


def checked_file(question: str, verdicts: Sequence[tuple[str, float, bool]]) -> Any:
    """What `grader.check` returns, from each test's name, points and verdict."""
    from otter.test_files import OKTestFile, TestCase, TestCaseResult

    cases = [TestCase(name, "", False, points, None, None) for name, points, _ in verdicts]
    file = OKTestFile(question, f"tests/{question}.py", cases, all_or_nothing=False)
    file.test_case_results = [
        TestCaseResult(case, "✅ Test case passed" if passed else "❌ Test case failed", passed)
        for case, (_, _, passed) in zip(cases, verdicts, strict=True)
    ]
    return file


def pickled_results(questions: Sequence[QuestionResult], problem: str = "") -> bytes:
    """The results.pkl of `otter grade`: otter's own classes, and no test's code.

    `problem` takes the place of the scores, and becomes the row's `grading_status`.
    """
    from otter.test_files import GradingResults, OKTestFile, TestCase, TestCaseResult

    if problem:
        return pickle.dumps(GradingResults.without_results(RuntimeError(problem)))
    files = []
    for question in questions:
        cases = [
            TestCase(case.name, "", case.hidden, case.points, None, None) for case in question.cases
        ]
        file = OKTestFile(question.name, f"tests/{question.name}.py", cases, all_or_nothing=False)
        file.test_case_results = [
            TestCaseResult(case, result.message or "Passed.", result.outcome == "passed")
            for case, result in zip(cases, question.cases, strict=True)
        ]
        file.update_score(question.score)
        files.append(file)
    return pickle.dumps(GradingResults(files))
