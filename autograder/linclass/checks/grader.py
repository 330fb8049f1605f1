"""The notebook's `grader`: otter's, with readable hints and an export that survives a rename."""

import html
import json
import re
import sys
from pathlib import Path
from typing import Any

from linclass.checks.answer import UNJUDGED_CHOICES

_BOX = '<div style="border-left: 4px solid {color}; padding: 0.2em 0.8em; white-space: pre-wrap">'
# The build adds the autograded questions, in the order of the notebook, and their answers' names.
QUESTIONS: dict[str, list[str]] = {}


def code_spans(text: str) -> str:
    """HTML for a message: `names` become code, and all else stays text."""
    return re.sub(r"`([^`\n]+)`", r"<code>\1</code>", html.escape(text))


def _cells_run() -> set[str]:
    from IPython import get_ipython

    history = getattr(get_ipython(), "history_manager", None)
    return {source.strip() for source in (history.input_hist_raw if history else ())}


class CheckReport:
    def __init__(self, question: str, result: Any, is_choice: bool) -> None:
        self.question = question
        self.result = result
        self.is_choice = is_choice

    @property
    def hint(self) -> str:
        failed = [case.message for case in self.result.test_case_results if not case.passed]
        # Otter puts the test's line of source above our sentence.
        return failed[0].split("\nFailure: ", 1)[-1] if failed else ""

    def __repr__(self) -> str:
        if self.hint:
            return f"{self.question}: not yet. {self.hint}"
        if self.is_choice:
            return f"{self.question}: answered. Only the hidden tests check whether it is correct."
        return f"{self.question}: the public checks pass. Hidden tests check more details."

    def _repr_html_(self) -> str:
        box = _BOX.format(color="#D55E00" if self.hint else "#0072B2")
        heading, _, rest = repr(self).partition(". ")
        return f"{box}<strong>{html.escape(heading)}.</strong> {code_spans(rest)}</div>"


class Grader:
    def __init__(self, assignment: str) -> None:
        import otter

        self.assignment = assignment
        self.folder = Path(__file__).resolve().parent
        self.otter = otter.Notebook(tests_dir=str(self.folder / "tests"))

    def check(self, question: str) -> CheckReport | None:
        """Run the public checks of one question."""
        return self._report(question, sys._getframe(1).f_globals)

    def _report(self, question: str, namespace: dict[str, Any]) -> CheckReport | None:
        UNJUDGED_CHOICES.clear()
        result = self.otter.check(question, global_env=namespace)
        names = QUESTIONS.get(question)
        is_choice = bool(names and UNJUDGED_CHOICES.issuperset(names))
        return None if result is None else CheckReport(question, result, is_choice)

    def check_all(self) -> None:
        """Print one line for each question. Its own check has the hint."""
        if not self.otter._grading_mode:
            for question in QUESTIONS:
                report = self._report(question, sys._getframe(1).f_globals)
                print(repr(report).partition(". ")[0])

    def export(self, notebook: str | None = None) -> None:
        """Zip this notebook as it was last saved, or the notebook that you name."""
        if self.otter._grading_mode:
            return
        # A kernel does not know its file's name. Ours is the copy with most of the cells it ran.
        ran = _cells_run()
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
