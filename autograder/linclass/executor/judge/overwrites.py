"""Cells of the student's that overwrite a value which later questions rely on.

That may cost the question under way. Later ones also get a run in which the value is put back.
"""

import builtins
from collections import defaultdict
from collections.abc import Collection, Iterator

from linclass.executor.judge.effects import InPlace, with_sharers
from linclass.executor.judge.layout import Layout
from linclass.executor.judge.scheme import Scheme
from linclass.executor.wire.orders import Undo
from linclass.model.program import Step


class Overwrites:
    def __init__(self, scheme: Scheme, steps: tuple[Step, ...], layout: Layout) -> None:
        self._scheme, self._layout = scheme, layout
        self._ends = {key: layout.last_step(key) for key in scheme.markings}
        self._given = {n for n, step in enumerate(steps) if step.source in scheme.given_cells}
        self._checks = {n for n, step in enumerate(steps) if ".check(" in step.source}
        self._found = [
            Undo(name, step, self._end_of_the_work(step))
            for step, names in self._overwritten()
            for name in sorted(names)
            if self._is_relied_on(name, step)
        ]

    def before(self, key: str) -> list[Undo]:
        """Those that may have cost this question, although they are no part of its answer."""
        return [undo for undo in self._found if undo.last_step < self._ends[key]]

    def with_stand_ins(self, key: str, stand_in_steps: Collection[int]) -> list[Undo]:
        """A stand-in is computed from the value as it was."""
        return [
            Undo(name, first, min([last, *(step for step in stand_in_steps if step >= first)]))
            for name, first, last in self.before(key)
        ]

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
