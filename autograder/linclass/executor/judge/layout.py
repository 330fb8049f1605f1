"""Where each answer stands in a student's notebook, and which later cells it can affect."""

import functools
from collections.abc import Container, Iterable, Mapping

from linclass.executor.judge.cell_facts import CellFacts, facts_of
from linclass.executor.judge.scheme import Scheme
from linclass.executor.judge.signatures import names_in_defaults
from linclass.model.program import Step


class Layout:
    def __init__(
        self,
        scheme: Scheme,
        steps: tuple[Step, ...],
        pythons: list[str],
        read_after: Mapping[str, int],
    ) -> None:
        self._scheme, self._steps, self._read_after = scheme, steps, read_after
        self._pythons, self.cells = pythons, [facts_of(python) for python in pythons]
        self.order = scheme.position
        self._graded = {name for item in scheme.markings.values() for name in item.answers}
        own = [n for n in range(len(steps)) if self._is_own(n)]
        self._begins = {
            key: next((n for n in own if not self.cells[n].sets.isdisjoint(item.answers)), None)
            for key, item in scheme.markings.items()
        }
        self._later_answers = functools.cache(self._find_later_answers)
        self.steps_of, self.reach = functools.cache(self._steps_of), functools.cache(self._reach)

    def in_order(self, keys: Iterable[str]) -> list[str]:
        return sorted(keys, key=self.order.__getitem__)

    def above(self, key: str, keys: Iterable[str]) -> list[str]:
        return [other for other in keys if self.order[other] < self.order[key]]

    def _find_later_answers(self, key: str) -> set[int]:
        """The steps below its first one at which the answer to a later question begins."""
        first = self._begins[key]
        return {step for step in self._later_beginnings(key) if first is not None and step > first}

    def _later_beginnings(self, key: str) -> list[int]:
        later = (self._begins[other] for other in self.order if self.order[other] > self.order[key])
        return [step for step in later if step is not None]

    def _steps_of(self, key: str) -> list[int]:
        """Those that set its names. Further down, a name may have been put to another use."""
        names, read = self._scheme.markings[key].answers, self._read_after[key]
        next_read = min((step for step in self._read_after.values() if step > read), default=read)

        def set_in(step: int, cell: CellFacts) -> frozenset[str]:
            if step <= read:
                is_reused = step in self._later_answers(key) and not self.is_checked(key)
                return frozenset() if is_reused else cell.sets
            # The next answer may begin by reworking this one, as in `table = table.drop(0)`.
            is_another_answer = not self._graded.isdisjoint(cell.sets.difference(names))
            below = cell.sets - cell.reworks if is_another_answer else cell.sets
            return below if step < next_read else cell.defines

        return [n for n, cell in enumerate(self.cells) if not set_in(n, cell).isdisjoint(names)]

    def is_attempted(self, key: str) -> bool:
        return any(map(self._is_own, self.steps_of(key)))

    def is_checked(self, key: str) -> bool:
        """Whether it was read in its place: not at the end, nor by a check below later answers."""
        read = self._read_after[key]
        is_far_below = min(self._later_answers(key), default=read) < read
        is_far_below = is_far_below and self._steps[read].calls_a_check
        return read < len(self._steps) - 1 and not is_far_below

    def may_change_later(self, key: str) -> bool:
        """Whether a cell below its check may check it again, or change it or what it reads."""
        below = self._read_after[key] + 1
        read = set[str]().union(*(cell.read_by_functions for cell in self.cells[:below]))
        answers = set(self._scheme.markings[key].answers)
        used = answers | (read - self._scheme.solution.modules)
        for step, cell in enumerate(self.cells[below:], below):
            is_set = (
                used & (cell.sets | cell.changes) if self._is_own(step) else answers & cell.sets
            )
            if is_set or key in self._pythons[step]:
                return True
        return any(cell.sets_from_afar for cell in self.cells)

    def was_revised(self, key: str) -> bool:
        """Whether it is changed before it is read, but after its first check or a later answer."""
        checks = [n for n, step in enumerate(self._steps) if step.may_check(key)]
        moved_on = min(checks + self._later_beginnings(key), default=len(self._steps))
        names = set(self._scheme.markings[key].answers)
        for cell in reversed(self.cells[:moved_on]):
            if cell.sets & names:
                names |= cell.read_by_functions - self._scheme.solution.modules
        steps = filter(self._is_own, range(moved_on + 1, self._read_after[key] + 1))
        return any(names & (self.cells[n].sets | self.cells[n].effects.changes) for n in steps)

    def lacks_a_given_line(self, key: str, unset: Container[str]) -> bool:
        """Whether one that came in its cell is changed, or did not run. No test may notice."""
        answer = self._scheme.solution.answers.get(key)
        lines = {line for step in self.steps_of(key) for line in self._pythons[step].splitlines()}
        given = answer.given.items() if answer else ()
        return any(name in unset or line not in lines for name, line in given)

    def _is_own(self, step: int) -> bool:
        return self._steps[step].source not in self._scheme.given_cells

    def last_step(self, key: str) -> int:
        """Where the work on it ends: at its check, or else with the cells of its answer."""
        return self._read_after[key] if self.is_checked(key) else self.stand_in_steps(key)[-1]

    def stand_in_steps(self, key: str) -> list[int]:
        """The steps after which our answer is put in place."""
        names, read = self._scheme.markings[key].answers, self._read_after[key]
        users = (n for n, cell in enumerate(self.cells) if not cell.mentions.isdisjoint(names))
        # If no cell sets its names, the attempt is the one above its check or its first use.
        below = read if self.is_checked(key) else next(users, read)
        steps = self.steps_of(key) or [max(below - 1, 0)]
        return steps + self._afterthoughts(key, steps[-1])[-1:]

    def _afterthoughts(self, key: str, last_step: int) -> list[int]:
        """The student's cells before its check or the next answer. They may change it in place."""
        others = (step for other in self.order if other != key for step in self.steps_of(other))
        end = min([self._read_after[key] + 1, *(step for step in others if step >= last_step)])
        return [step for step in range(last_step + 1, end) if self._is_own(step)]

    def replaceable_steps(self, key: str) -> set[int]:
        """Its steps that need not run, since nothing else needs what they set."""
        supplied = self._scheme.solution.answers[key].sets

        def is_needed(step: int) -> bool:
            own = self.cells[step].sets.difference(supplied, *(c.sets for c in self.cells[:step]))
            if not own.isdisjoint(names_in_defaults(self._pythons[step])):
                return True
            for later in self.cells[step + 1 :]:
                if not own.isdisjoint(later.mentions - later.sets):
                    return True
            return not own.isdisjoint(self._graded) or self._steps[step].calls_a_check

        return {step for step in self.steps_of(key) if not is_needed(step)}

    def _reach(self, key: str) -> set[int]:
        """The later steps that a wrong answer to it spoils, as far as the source shows."""
        own, markings = self.steps_of(key) or self.stand_in_steps(key)[:1], self._scheme.markings
        spoiled = {*markings[key].answers, *self._scheme.solution.answers[key].sets}
        for step in self.steps_of(key):
            cell = self.cells[step]
            # It may have changed a value in place.
            spoiled |= cell.sets | (cell.mentions - self._scheme.solution.modules)
        is_function = bool(self._scheme.solution.answers[key].functions)
        return self._spread(own, spoiled, is_function)[0]

    def questions_after(self, step: int) -> set[str]:
        """Those that read what the step sets or changes, at any remove."""
        cell, modules = self.cells[step], self._scheme.solution.modules
        changed, used = set(cell.sets | (cell.changes - modules)), [cell]
        for user in used:  # it grows, by the cells that define what these call
            used += [c for c in self.cells if c.defines & user.mentions and c not in used]
        # A cell that sets nothing is there for some other effect.
        if not changed or any(one.defines and one.works_in_place for one in used):
            changed.update(*(one.mentions - modules for one in used))
        names, markings = self._spread([step], changed, False)[1], self._scheme.markings.items()
        return {key for key, one in markings if names.intersection(one.answers + one.parameters)}

    def _spread(
        self, own: list[int], names: set[str], may_change_arguments: bool
    ) -> tuple[set[int], set[str]]:
        steps, spoiled, shared = set(), set(names), self._scheme.solution.modules - names
        for _ in range(2):  # a function may be defined above the answer that it calls
            for step, cell in enumerate(self.cells):
                if (
                    step not in own
                    and not cell.mentions.isdisjoint(spoiled)
                    and (step > own[0] or cell.defines)
                ):
                    steps.add(step)
                    given = cell.mentions if may_change_arguments else frozenset()
                    spoiled |= (cell.sets | cell.changes | given) - shared
        return steps, spoiled

    def depends_on(self, key: str) -> set[str]:
        """The questions whose answers it uses by name, at any remove."""
        return self._used_by(key, self._scheme.markings[key].parameters, ends=set())

    def used_directly(self, key: str) -> set[str]:
        """The same, but not by way of another question's answer."""
        return self._used_by(key, [], ends=self._graded)

    def _used_by(self, key: str, names: list[str], ends: set[str]) -> set[str]:
        used = set(names)
        for step in reversed(range(max(self.steps_of(key), default=-1) + 1)):
            sets = self.cells[step].sets
            if step in self.steps_of(key) or (sets & used and not sets & ends):
                used |= self.cells[step].mentions
        return self._earlier_answers(key, used)

    def called_by(self, key: str) -> set[str]:
        """The questions that its functions use, without the lines that try them out."""
        used, known = set(self._scheme.markings[key].answers), 0
        while known < (known := len(used)):
            for cell in self.cells:
                if names := cell.sets & used:
                    used |= cell.read_by_functions if names <= cell.defines else cell.mentions
        return self._earlier_answers(key, used)

    def _earlier_answers(self, key: str, used: set[str]) -> set[str]:
        markings = self._scheme.markings
        earlier = self.above(key, markings)
        return {other for other in earlier if not used.isdisjoint(markings[other].answers)}
