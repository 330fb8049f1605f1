"""The notebook's `grader`: otter's, with readable hints and an export that survives a rename."""

import contextlib
import html
import inspect
import io
import json
import random
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from linclass.checks.answer import UNJUDGED_CHOICES
from linclass.checks.history import History, cells_run
from linclass.checks.ladder import QUESTIONS

_BOX = '<div style="border-left: 4px solid {color}; padding: 0.2em 0.8em; white-space: pre-wrap">'
# The build adds the other names that each question's answer cell sets for later cells.
ALSO_SET: dict[str, list[str]] = {}


def code_spans(text: str) -> str:
    """HTML for a message: `names` become code, and all else stays text."""
    return re.sub(r"`([^`\n]+)`", r"<code>\1</code>", html.escape(text))


@contextlib.contextmanager
def _leaving_no_trace() -> Iterator[None]:
    """For a check that the student did not ask for, though it calls their functions."""
    states = np.random.get_state(), random.getstate()
    try:
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            yield
    finally:
        np.random.set_state(states[0])
        random.setstate(states[1])


def _hint_of(case: Any) -> str:
    # Otter puts the test's line of source above our sentence.
    return case.message.split("\nFailure: ", 1)[-1]


class CheckReport:
    def __init__(self, question: str, result: Any, is_choice: bool) -> None:
        self.question = question
        self.result = result
        self.is_choice = is_choice
        self.failed = [case for case in result.test_case_results if not case.passed]
        self.hint = _hint_of(self.failed[0]) if self.failed else ""
        self.waits_for = ""  # the earlier question to fix first

    def __repr__(self) -> str:
        if self.waits_for:
            return f"{self.question}: fix {self.waits_for} first. {self.hint}"
        if self.hint:
            return f"{self.question}: not yet. {self.hint}"
        if self.is_choice:
            return f"{self.question}: answered. Only the hidden tests check whether it is correct."
        return f"{self.question}: the public checks pass. Hidden tests check more details."

    def _repr_html_(self) -> str:
        box = _BOX.format(color="#D55E00" if self.hint else "#0072B2")
        heading, _, rest = repr(self).partition(". ")
        return f"{box}<strong>{html.escape(heading)}.</strong> {code_spans(rest)}</div>"


class _Checking:
    """The checks of a notebook as it stands. Each one runs at most once."""

    def __init__(self, otter: Any, namespace: dict[str, Any]) -> None:
        self._otter, self._namespace = otter, namespace
        self._reports: dict[str, CheckReport | None] = {}

    def report(self, question: str) -> CheckReport | None:
        report = self._run(question)
        # While otter grades, it would count every extra check as a result.
        if report and report.failed and question in QUESTIONS and not self._otter._grading_mode:
            self._find_cause(report)
        return report

    def _run(self, question: str) -> CheckReport | None:
        if question not in self._reports:
            UNJUDGED_CHOICES.clear()
            result = self._otter.check(question, global_env=self._namespace)
            names = QUESTIONS.get(question)
            is_choice = bool(names and UNJUDGED_CHOICES.issuperset(names))
            report = None if result is None else CheckReport(question, result, is_choice)
            self._reports[question] = report
        return self._reports[question]

    def _find_cause(self, report: CheckReport) -> None:
        history, own = (
            History(cells_run(as_typed=False), self._namespace),
            QUESTIONS[report.question],
        )
        causes = []
        for case in report.failed:
            test = getattr(case.test_case.body, "test_func", None)
            names = set(inspect.signature(test).parameters) if test else {"env"}
            sources = history.sources(names.union(own) if "env" in names else names)
            if not (cause := self._first_failing(report.question, sources, history)):
                report.hint = _hint_of(case)
                return
            causes.append(cause)
        if blank := next(filter(history.is_unwritten, own), None):
            report.hint = f"`{blank}` is still `...`, or its cell has not run yet."
            return
        report.waits_for = min(causes, key=list(QUESTIONS).index)
        report.hint = (
            f"This question uses your answer to {report.waits_for}, whose check does not pass yet. "
            "Once it passes, run the cells from there to here again."
        )

    def _first_failing(self, before: str, sources: set[str], history: History) -> str:
        for question, names in QUESTIONS.items():
            if question == before:
                break
            # A cell with a syntax error, or one that was never run, leaves no statements to follow.
            missing = filter(history.lacks_value, ALSO_SET.get(question, ()))
            if not sources.isdisjoint([*names, *missing]):
                with _leaving_no_trace():
                    report = self._run(question)
                if report and report.failed:
                    return question
        return ""


class Grader:
    def __init__(self, assignment: str) -> None:
        import otter

        self.assignment = assignment
        self.folder = Path(__file__).resolve().parent
        self.otter = otter.Notebook(tests_dir=str(self.folder / "tests"))

    def check(self, question: str) -> CheckReport | None:
        """Run the public checks of one question."""
        return _Checking(self.otter, sys._getframe(1).f_globals).report(question)

    def check_all(self) -> None:
        """Print one line for each question. Its own check has the hint."""
        if not self.otter._grading_mode:
            checking = _Checking(self.otter, sys._getframe(1).f_globals)
            for question in QUESTIONS:
                print(repr(checking.report(question)).partition(". ")[0])

    def export(self, notebook: str | None = None) -> None:
        """Zip this notebook as it was last saved, or the notebook that you name."""
        if self.otter._grading_mode:
            return
        # A kernel does not know its file's name. Ours is the copy with most of the cells it ran.
        ran = {source.strip() for source in cells_run(as_typed=True)}
        copies = {path: cells for path in Path().glob("*.ipynb") if (cells := self._code(path))}
        if notebook is None and not copies:
            print('No saved notebook is in this folder. Save it, or use grader.export("its name").')
            return
        chosen = notebook or str(
            max(copies, key=lambda path: (len(copies[path] & ran), path.stat().st_mtime))
        )
        print(f"Exporting {chosen} as it was last saved.")
        if copies.get(Path(chosen), set()) - ran:
            print("It differs from what you have run. Run all cells, save, and export again.")
        self.otter.export(chosen, pdf=False, ignore_log=True)

    def _code(self, path: Path) -> set[str]:
        """A saved notebook's code cells, if it is this assignment."""
        try:
            cells = json.loads(path.read_bytes())["cells"]
            code = {
                "".join(cell["source"]).strip() for cell in cells if cell["cell_type"] == "code"
            }
        except (OSError, ValueError, LookupError, TypeError):
            return set()
        return code if any(f'Grader("{self.assignment}")' in source for source in code) else set()
