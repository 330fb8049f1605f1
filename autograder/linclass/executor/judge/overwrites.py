"""Cells of the student's that overwrite a value which later questions rely on.

That may cost the question under way. Later ones also get a run in which the value is put back.
"""

import builtins
from collections import defaultdict
from collections.abc import Iterator

from linclass.executor.judge.effects import InPlace, with_sharers
from linclass.executor.judge.layout import Layout
from linclass.executor.judge.scheme import Scheme
from linclass.executor.wire.orders import Undo
from linclass.model.program import Step
from linclass.model.record import QuestionResult


class Overwrites:
    def __init__(self, scheme: Scheme, steps: tuple[Step, ...], layout: Layout) -> None:
        self._scheme, self._steps, self._layout = scheme, steps, layout
        self._ends = {key: layout.last_step(key) for key in scheme.markings}
        self._given = {n for n, step in enumerate(steps) if step.source in scheme.given_cells}
        self._checks = {n for n, step in enumerate(steps) if step.calls_a_check}
        self._found = [
            Undo(name, step, self._end_of_the_work(step))
            for step, names in self._overwritten()
            for name in sorted(names)
            if self._is_relied_on(name, step)
        ]

    def before(self, key: str) -> list[Undo]:
        """Those that may have cost this question, although they are no part of its answer."""
        return [undo for undo in self._found if undo.last_step < self._ends[key]]

    def during(self, key: str) -> list[Undo]:
        """Those in the work on this question, each undone as soon as its cell ends."""
        end, own = self._ends[key], self._layout.steps_of(key)
        return [
            Undo(name, first, first)
            for name, first, last in self._found
            if first <= end <= last
            and own
            and (first not in own or name in self._scheme.markings[key].parameters)
        ]

    def blame(self, undos: list[Undo], result: QuestionResult) -> None:
        """An error stays, and so does the author's hint about that name. Any other is false."""
        cells = sorted({self._steps[undo.first_step].number for undo in undos})
        names = sorted({f"`{undo.name}`" for undo in undos})
        where = f"code cell{'s' * (len(cells) > 1)} {' and '.join(map(str, cells))}"
        advice = f"Your answer passes without the change to {' and '.join(names)} in {where}."
        for case in result.cases:
            is_apt = case.title and any(name in case.message for name in names)
            if case.outcome == "crashed":
                case.message = f"{case.message} {advice}"
            elif case.outcome in ("wrong", "unanswered") and not is_apt:
                case.outcome, case.mistake, case.title = "wrong", "earlier-value-changed", ""
                case.message = f"{advice} Keep that value, and give a new one a name of its own."

    def _overwritten(self) -> Iterator[tuple[int, set[str]]]:
        """Names that Python, a given cell, a finished answer or a function had put to use."""
        taken, shares = set(vars(builtins)), defaultdict[str, set[str]](set)
        functions, known = dict[str, InPlace](), set[str]()
        for step, cell in enumerate(self._layout.cells):
            if step in self._given:
                taken |= cell.sets
            else:
                for name, sources in cell.effects.shares.items():
                    shares[name] |= sources
                functions.update(cell.effects.functions)
                changed = set(cell.effects.changes)
                for called in filter(None, map(functions.get, cell.mentions)):
                    changed |= called.globals.union(cell.mentions if called.arguments else ())
                changed = with_sharers(changed, shares) - self._scheme.solution.modules
                yield step, (changed | cell.sets) & taken
            known |= cell.sets
            taken |= cell.read_by_functions & known
            for key, end in self._ends.items():
                taken.update(self._scheme.markings[key].answers if end == step else ())

    def _is_relied_on(self, name: str, step: int) -> bool:
        """Later code reads it, and no later question is meant to set it."""
        scheme = self._scheme
        later = [key for key, end in self._ends.items() if end >= step]
        ours = (scheme.solution.answers.get(key) for key in later)
        if any(answer and name in answer.sets | answer.graded for answer in ours):
            return False
        cells = self._layout.cells
        is_read = any(name in cell.read_by_functions for cell in cells) or any(
            name in cell.mentions and name not in cell.sets for cell in cells[step + 1 :]
        )
        return is_read or any(name in scheme.markings[key].parameters for key in later)

    def _end_of_the_work(self, step: int) -> int:
        """That of the answer under way at this step, unless a given cell takes over first."""
        layout = self._layout
        last_check = max((check for check in self._checks if check < step), default=-1)

        def is_under_way(key: str) -> bool:
            """With no check to end it, a cell between two answers goes with the second."""
            begun = last_check + 1 if layout.is_checked(key) else step
            return self._ends[key] >= step and max(layout.steps_of(key), default=step) >= begun

        ends = [self._ends[key] for key in self._ends if is_under_way(key)]
        given = (other - 1 for other in self._given - self._checks if other > step)
        return min([*ends, *given], default=step)
