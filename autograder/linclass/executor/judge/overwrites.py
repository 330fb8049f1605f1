"""Cells of the student's that overwrite a value which later questions rely on.

That may cost the question under way. Later ones also get a run in which the value is put back.
"""

import builtins
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from linclass.executor.judge.effects import InPlace, with_sharers
from linclass.executor.judge.layout import Layout
from linclass.executor.judge.scheme import Scheme
from linclass.executor.wire.orders import Undo
from linclass.model.program import Step
from linclass.model.record import QuestionResult

Undos = tuple[Undo, ...]

_MOST_TRIED_ALONE = 3


def _at_once(undos: Iterable[Undo]) -> Undos:
    """Each undone as soon as its cell ends."""
    return tuple(Undo(name, first, first) for name, first, _ in undos)


def ended_by_stand_ins(undos: Undos, stand_in_steps: Collection[int]) -> Undos:
    """A stand-in is computed from the value as it was."""
    return tuple(
        Undo(name, first, min([last, *(step for step in stand_in_steps if step >= first)]))
        for name, first, last in undos
    )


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

    def before(self, key: str) -> Undos:
        """Those that may have cost this question, although they are no part of its answer."""
        return tuple(undo for undo in self._found if undo.last_step < self._ends[key])

    def ways_to_undo(self, undos: Undos) -> list[Undos]:
        """The work under way may rely on its overwriting, or may leave a spoiled value behind."""
        steps = {n for _, first, last in undos for n in range(first + 1, last + 1)}
        if any(self._layout.cells[step].sets for step in steps):
            return [undos, _at_once(undos)]
        return [undos] if undos else []

    def suspects(self, key: str) -> list[Undos]:
        """What to undo in the work on this question, to find why it fails. The least is first."""
        end, own = self._ends[key], self._layout.steps_of(key)
        parameters = self._scheme.markings[key].parameters
        during = _at_once(
            undo
            for undo in self._found
            if undo.first_step <= end <= undo.last_step
            and (undo.first_step not in own or undo.name in parameters)
        )
        alone = [(undo,) for undo in during[:_MOST_TRIED_ALONE]]
        together = [during, self.before(key) + during]
        return list(dict.fromkeys(alone + together)) if during and own else []

    def blame(self, key: str, undos: Undos, result: QuestionResult) -> None:
        """An error stays, and so does a diagnosis of the answer's own cells. Others are false."""
        cells = sorted({self._steps[undo.first_step].number for undo in undos})
        names = sorted({f"`{undo.name}`" for undo in undos})
        where = f"code cell{'s' * (len(cells) > 1)} {' and '.join(map(str, cells))}"
        advice = f"Your answer passes without the change to {' and '.join(names)} in {where}."
        is_in_the_answer = all(undo.first_step in self._layout.steps_of(key) for undo in undos)
        for case in result.cases:
            if case.outcome == "crashed" or (is_in_the_answer and case.mistake):
                case.message = f"{case.message} {advice}"
            elif case.outcome in ("wrong", "unanswered"):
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
                if end == step:
                    ours = self._scheme.solution.answers.get(key)
                    taken.update(self._scheme.markings[key].answers, ours.prompted if ours else ())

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
