"""The notebook's `grader`. While a notebook is graded it is otter's, and loads nothing else."""

import sys
from typing import Any


class Grader:
    def __init__(self, assignment: str) -> None:
        self.assignment = assignment
        otters = getattr(sys.modules.get("otter"), "Notebook", None)
        self._otter = otters() if otters and otters._grading_mode else None
        if not self._otter:
            from linclass.checks.notebook.session import Session

            self._session = Session(assignment)

    def check(self, question: str) -> Any:
        """Run the public checks of one question."""
        namespace = sys._getframe(1).f_globals
        if self._otter:
            return self._otter.check(question, global_env=namespace)
        return self._session.check(question, namespace)

    def check_all(self) -> None:
        """Print one line for each question. Its own check has the hint."""
        if not self._otter:
            self._session.check_all(sys._getframe(1).f_globals)

    def export(self, notebook: str | None = None) -> None:
        """Run this notebook from the top, show a checklist, and make the zip to hand in."""
        if not self._otter:
            self._session.export(notebook, sys._getframe(1).f_globals)
