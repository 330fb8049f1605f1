"""Cells of the student's that overwrite a value which later questions rely on.

That may cost the question under way. Later ones also get a run in which the value is put back.
"""

import builtins
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping

from linclass.executor.judge.effects import InPlace, with_sharers
from linclass.executor.judge.layout import Layout
from linclass.executor.judge.scheme import Scheme
from linclass.executor.wire.orders import Undo
from linclass.model.program import Step


class Overwrites:
    def __init__(
        self,
        scheme: Scheme,
        steps: tuple[Step, ...],
        layout: Layout,
        read_after: Mapping[str, int],
    ) -> None:
        self._scheme, self._layout, self._read_after = scheme, layout, read_after
        self._given = {n for n, step in enumerate(steps) if step.source in scheme.given_cells}
        self._found = [
            Undo(name, step, self._end_of_the_work(step))
            for step, names in self._overwritten()
            for name in sorted(names)
            if self._is_relied_on(name, step)
        ]

    def before(self, key: str) -> list[Undo]:
        """Those that may have cost this question, although they are no part of its answer."""
        return [undo for undo in self._found if undo.last_step < self._read_after[key]]

    def with_stand_ins(self, key: str, stand_in_steps: Collection[int]) -> list[Undo]:
        """A stand-in is computed from the value as it was."""
        return [
            Undo(name, first, min([last, *(step for step in stand_in_steps if step >= first)]))
            for name, first, last in self.before(key)
        ]

    def _overwritten(self) -> Iterator[tuple[int, set[str]]]:
        """Names that Python, a given cell or a checked answer had already put to use."""
        taken, shares = set(vars(builtins)), defaultdict[str, set[str]](set)
        functions: dict[str, InPlace] = {}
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
            for key, read in self._read_after.items():
                taken.update(self._scheme.markings[key].answers if read == step else ())

    def _is_relied_on(self, name: str, step: int) -> bool:
        """Later code reads it, and no later question is meant to set it."""
        scheme = self._scheme
        later = [key for key, read in self._read_after.items() if read >= step]
        ours = (scheme.solution.answers.get(key) for key in later)
        if any(answer and name in answer.sets | answer.graded for answer in ours):
            return False
        cells = self._layout.cells[step + 1 :]
        is_read = any(name in cell.mentions and name not in cell.sets for cell in cells)
        return is_read or any(name in scheme.markings[key].parameters for key in later)

    def _end_of_the_work(self, step: int) -> int:
        """The next check, or else the last step before a given cell takes over."""
        checks = {read for read in self._read_after.values() if read >= step}
        given = (other - 1 for other in self._given - checks if other > step)
        return min([*checks, *given], default=step)
