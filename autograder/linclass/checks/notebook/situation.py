"""Where the kernel lags behind the notebook: a restart, a skipped cell, or an edit."""

import contextlib
import math
from typing import Any

from linclass.checks.notebook.cells import Cell, Cells, outline, read_notebook_file
from linclass.checks.notebook.checking import names_tested
from linclass.checks.notebook.front_end import OpenNotebook, front_end
from linclass.checks.notebook.history import History, cells_run, names_set
from linclass.checks.notebook.messages import GRAY, Notice, sentence

NOT_CODE = (
    "Your answer to {} is in a text cell, so Python does not run it. Change the type of that cell "
    "to Code, or copy the answer into a new code cell."
)


def cells_needed(cells: Cells, question: str, names: set[str]) -> list[Cell]:
    """The question's own code, and the cells that these names come from."""
    code = cells.code_for(question)
    behind = History((cell.source for cell in code), {}).cells_behind(names)
    return [cell for n, cell in enumerate(code) if n in behind or cell.question == question]


class Situation:
    def __init__(self, cells: Cells, namespace: dict[str, Any], as_of: float = math.inf) -> None:
        """`as_of` is when the cells were like this, if they may have changed since."""
        self.cells, self._namespace, self._as_of = cells, namespace, as_of
        self.is_current = as_of == math.inf
        self._ran = cells_run()
        self._replaced = set(self._ran) - {cell.source for cell in cells}

    @classmethod
    def best_known(cls, found: OpenNotebook | None, namespace: dict[str, Any]) -> "Situation":
        """From the open notebook, or else its last save, or else the one that was handed out."""
        if found:
            return cls(Cells(found.content), namespace)
        if (path := front_end().likely_file) and (saved := read_notebook_file(path)):
            with contextlib.suppress(OSError):
                return cls(Cells(saved), namespace, path.stat().st_mtime)
        return cls(outline().cells, namespace, -math.inf)

    def is_edited(self, cell: Cell) -> bool:
        """Whether the kernel last ran an older version of it."""
        counted = self._ran[cell.count] if cell.count and cell.count < len(self._ran) else ""
        if counted == cell.source:
            return False
        older = {counted} & self._replaced
        if self.is_current and cell.question and cell.source not in self._ran:
            older = self._replaced  # clearing the outputs also clears the count
        elif cell.source in self._ran[cell.count or 0 :]:
            return False
        names = self._names_of(cell)
        return any(
            names & names_set(source) and front_end().last_ran.get(source, 0) < self._as_of
            for source in older
        )

    @staticmethod
    def _names_of(cell: Cell) -> set[str]:
        released = outline().cells.answers(cell.question) if cell.question else []
        return names_set(cell.source).union(*(names_set(one.source) for one in released))

    def _is_skipped(self, cell: Cell) -> bool:
        if cell.source in self._ran or (self.is_current and cell.is_untouched):
            return False
        missing = self._names_of(cell) - self._namespace.keys()
        # What we know of the cell may be out of date, so any attempt at its names counts.
        return bool(missing) and (
            self.is_current or not any(missing & names_set(source) for source in self._ran)
        )

    def _needed(self, question: str) -> list[Cell]:
        names = names_tested(question)
        names |= History(self._ran, self._namespace).sources(names) - self._namespace.keys()
        return cells_needed(self.cells, question, names)

    def about_edits(self, question: str) -> Notice | None:
        if not (cell := next(filter(self.is_edited, self._needed(question)), None)):
            return None
        found = (
            f"You changed {cell.name} after you last ran it, so Python still has the old version."
        )
        advice = f"{found} {self._then(question, cell)}"
        return Notice(f"{question}: edited, but not run", advice, GRAY)

    def about_skips(self, question: str) -> Notice | None:
        """For a check that failed."""
        if self.cells.is_turned_into_text(question):
            return Notice(f"{question}: not a code cell", NOT_CODE.format(question), GRAY)
        if not (skipped := list(filter(self._is_skipped, self._needed(question)))):
            return None
        if self._has_restarted(skipped):
            return self._after_a_restart(question)
        return self._after_a_skip(question, skipped[0])

    def _has_restarted(self, skipped: list[Cell]) -> bool:
        answered = set().union(*(self._names_of(cell) for cell in self.cells if cell.question))
        # A count that this kernel did not give is an earlier kernel's.
        ran_earlier = sum(bool(cell.count) for cell in skipped)
        if any(answered & names_set(source) for source in self._ran):
            return ran_earlier > 1
        is_midway = not self.is_current and skipped[0].follows
        return bool(ran_earlier or skipped[1:] or is_midway)

    @staticmethod
    def _then(question: str, cell: Cell) -> str:
        if cell.question == question:
            return "Run that cell, and then run this check again."
        return "Run that cell, and then the cells from there to here."

    def _after_a_skip(self, question: str, cell: Cell) -> Notice:
        if cell.question == question:
            found, heading = f"{sentence(cell.name)} has not been run yet.", "run your answer first"
        else:
            found = f"This question needs {cell.name}, which has not been run yet."
            heading = "a cell above has not been run"
        return Notice(f"{question}: {heading}", f"{found} {self._then(question, cell)}", GRAY)

    @staticmethod
    def _after_a_restart(question: str) -> Notice:
        advice = (
            "When you restart or reopen a notebook, Python forgets the results of its cells. "
            "Nothing that you wrote is lost. Click this cell, choose "
            f"{front_end().how_to_run_above}, and then run this check again."
        )
        return Notice(f"{question}: run the cells above first", advice, GRAY)
