"""Why an answer does not work in a fresh run, in words that name the cell at fault."""

from typing import Any

from linclass.checks.notebook.cells import Cell, Cells, outline
from linclass.checks.notebook.fresh_run import FreshRun
from linclass.checks.notebook.history import History, cells_run, names_read, names_set
from linclass.checks.notebook.messages import sentence
from linclass.checks.notebook.situation import Situation, cells_needed


def fix_first(question: str) -> str:
    return f"Fix {question} first. This question uses your answer to it."


class Causes:
    def __init__(self, cells: Cells, fresh: FreshRun, namespace: dict[str, Any]) -> None:
        self._cells, self._fresh, self._namespace = cells, fresh, namespace
        self._situation = Situation(cells, namespace)
        self.blamed: set[Cell] = set()  # whose errors need no note of their own
        self.unfinished: set[str] = set()  # the questions so far whose rows say what to do

    def behind(self, cell: Cell) -> list[Cell]:
        """The cells above it that it depends on."""
        code = [one for one in self._cells[: self._cells.index(cell)] if one.is_graded]
        history, names = History((one.source for one in code), {}), names_read(cell.source)
        # A cell with a syntax error has no statements to follow.
        places, unset = history.cells_behind(names), history.never_set(names)
        return [one for n, one in enumerate(code) if n in places or unset & names_set(one.source)]

    def first_unfinished(self, needed: list[Cell]) -> str:
        return next((cell.question for cell in needed if cell.question in self.unfinished), "")

    def error_in(self, needed: list[Cell]) -> str:
        broken = [cell for cell in needed if cell in self._fresh.errors]
        self.blamed.update(broken)
        if first := self.first_unfinished(broken[:1]):
            return fix_first(first)
        return f"{sentence(broken[0].name)} {self._fresh.errors[broken[0]]}." if broken else ""

    def other_errors(self) -> list[Cell]:
        """Not those that only follow from another, since such a cell needs no fix."""
        broken = self._fresh.errors.keys()
        at_fault = broken | {cell for cell in self._cells if cell.question in self.unfinished}
        left = broken - self.blamed
        return [one for one in self._cells if one in left and at_fault.isdisjoint(self.behind(one))]

    def difference(self, question: str, names: set[str]) -> str:
        """Why the kernel has something that the notebook does not make."""
        needed = cells_needed(self._cells, question, names)
        verdict, error = self._fresh.verdicts[question], self.error_in(needed)
        if first := verdict.waits_for or self.first_unfinished(needed):
            return fix_first(first)
        if edited := next(filter(self._situation.is_edited, needed), None):
            found = f"You changed {edited.name} and did not run it. The new version is handed in."
            return f"{found} {error or verdict.hint}"
        code = self._cells.code_for(question)
        unset = History((cell.source for cell in code), {}).never_set(names)
        unset &= set().union(*map(names_set, cells_run())) & self._namespace.keys()
        if unset:
            return self._unset(min(unset), needed)
        return error or (
            f"See your answer to {question}. In a fresh run: {verdict.hint} A cell may have been "
            "changed, deleted or run out of order. Restart the kernel and run all cells to see it "
            "here."
        )

    def _unset(self, name: str, needed: list[Cell]) -> str:
        def first_to_set(cells: list[Cell]) -> Cell | None:
            code = (cell for cell in cells if cell.is_code)
            return next((cell for cell in code if name in names_set(cell.source)), None)

        user = next((cell for cell in needed if name in names_read(cell.source)), None)
        uses = f"{sentence(user.name)} uses" if user else "The check needs"
        found = f"{uses} `{name}`, but no cell above it sets that name."
        if user and (lower := first_to_set(self._cells[self._cells.index(user) + 1 :])):
            return f"{found} It is set further down, in {lower.name}. Move that code up."
        if (given := first_to_set(outline().cells)) and not given.question:
            return (
                f"{found} It comes from {given.name}, which was changed or deleted. Get that cell "
                "back from a new copy of the assignment."
            )
        return (
            f"{found} Did you delete that cell? Put the code for `{name}` back, above the place "
            "where it is used."
        )
