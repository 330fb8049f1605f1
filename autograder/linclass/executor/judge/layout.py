"""Where each answer stands in a student's notebook, and which later cells it can affect."""

import ast
import functools
import re
from collections.abc import Mapping
from dataclasses import dataclass

from linclass.common.syntax import (
    assigned_in_text,
    bound_names,
    changed_in_text,
    free_names,
    without_broken_statements,
)
from linclass.executor.judge.effects import Effects, effects_of
from linclass.executor.judge.scheme import Scheme
from linclass.executor.judge.signatures import names_in_defaults
from linclass.model.program import Step

_SET_FROM_AFAR = re.compile(
    r"""^ *global +([\w, ]+)|\bglobals\(\)\[["'](\w+)["']\] *=(?!=)""", re.M
)
_REWORKED = re.compile(r"^(\w+) *(?:[-+*/]=|=.{0,200}?\b\1\b)", re.M)
_WORKS_IN_PLACE = re.compile(
    r"[-+*/%@&|^]=|\] *=(?!=)|^\s*\w+\.[\w.]+ *[(=]|\bout *=|\.pop\(|\b(global|del)\b", re.M
)


@dataclass(frozen=True)
class _Cell:
    sets: frozenset[str]
    defines: frozenset[str]
    changes: frozenset[str]
    reworks: frozenset[str]  # set from their own earlier values
    mentions: frozenset[str]
    read_by_functions: frozenset[str]  # whenever they are called
    works_in_place: bool
    effects: Effects


@functools.lru_cache(1024)
def _read(python: str) -> _Cell:
    is_text = "get_ipython" in python  # a magic holds its code as text
    try:
        body = ast.parse(python).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        body, is_text = ast.parse(without_broken_statements(python)).body, True
    functions = [node for node in body if isinstance(node, ast.FunctionDef)]
    others = (
        node for one in body if not isinstance(one, ast.FunctionDef) for node in ast.walk(one)
    )
    read_by_functions = frozenset[str]().union(*map(free_names, functions))
    mentions = {node.id for node in others if isinstance(node, ast.Name)} | read_by_functions
    sets = bound_names(body)
    if "global" in python:
        sets.update(re.findall(r"\w+", " ".join(map("".join, _SET_FROM_AFAR.findall(python)))))
    if is_text:
        sets.update(assigned_in_text(re.sub(r"'|\\n", "\n", python)))
        mentions.update(re.findall(r"\w+", python))
    defines = re.findall(r"^def +(\w+)", python, re.M)
    return _Cell(
        frozenset(sets),
        frozenset(defines),
        frozenset(changed_in_text(python)),
        frozenset(_REWORKED.findall(python)),
        frozenset(mentions),
        read_by_functions,
        bool(_WORKS_IN_PLACE.search(python)),
        effects_of(body),
    )


class Layout:
    def __init__(
        self,
        scheme: Scheme,
        steps: tuple[Step, ...],
        pythons: list[str],
        read_after: Mapping[str, int],
    ) -> None:
        self._scheme, self._steps, self._read_after = scheme, steps, read_after
        self._pythons, self.cells = pythons, [_read(python) for python in pythons]
        self.order = scheme.position
        self._graded = {name for item in scheme.markings.values() for name in item.answers}
        own = [n for n, step in enumerate(steps) if step.source not in scheme.given_cells]
        self._begins = {
            key: next((n for n in own if not self.cells[n].sets.isdisjoint(item.answers)), None)
            for key, item in scheme.markings.items()
        }
        self._later_answers = functools.cache(self._find_later_answers)
        self.steps_of, self.reach = functools.cache(self._steps_of), functools.cache(self._reach)

    def _find_later_answers(self, key: str) -> set[int]:
        """The steps below its first one at which the answer to a later question begins."""
        first = self._begins[key]
        later = (self._begins[other] for other in self.order if self.order[other] > self.order[key])
        return {step for step in later if first is not None and step is not None and step > first}

    def _steps_of(self, key: str) -> list[int]:
        """Those that set its names. Further down, a name may have been put to another use."""
        names, read = self._scheme.markings[key].answers, self._read_after[key]
        next_read = min((step for step in self._read_after.values() if step > read), default=read)

        def set_in(step: int, cell: _Cell) -> frozenset[str]:
            if step <= read:
                is_reused = step in self._later_answers(key) and not self.is_checked(key)
                return frozenset() if is_reused else cell.sets
            # The next answer may begin by reworking this one, as in `table = table.drop(0)`.
            is_another_answer = not self._graded.isdisjoint(cell.sets.difference(names))
            below = cell.sets - cell.reworks if is_another_answer else cell.sets
            return below if step < next_read else cell.defines

        return [n for n, cell in enumerate(self.cells) if not set_in(n, cell).isdisjoint(names)]

    def is_attempted(self, key: str) -> bool:
        given = self._scheme.given_cells
        return any(self._steps[step].source not in given for step in self.steps_of(key))

    def is_checked(self, key: str) -> bool:
        """Whether it was read in its place: not at the end, nor by a check below later answers."""
        read = self._read_after[key]
        is_far_below = min(self._later_answers(key), default=read) < read
        is_far_below = is_far_below and self._steps[read].calls_a_check
        return read < len(self._steps) - 1 and not is_far_below

    def may_change_later(self, key: str) -> bool:
        """Whether a cell below its check may check it again, or change it or what it calls."""
        read, given = self._read_after[key], self._scheme.given_cells
        answers = set(self._scheme.markings[key].answers)
        names = answers.union(*(cell.read_by_functions for cell in self.cells[: read + 1]))
        names -= self._scheme.solution.modules - answers
        for step, cell in enumerate(self.cells[read + 1 :], read + 1):
            python, is_own = self._pythons[step], self._steps[step].source not in given
            if key in python or not cell.sets.isdisjoint(names if is_own else answers):
                return True
            if is_own and not names.isdisjoint(cell.changes):
                return True
        return any(_SET_FROM_AFAR.search(python) for python in self._pythons if "global" in python)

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
        given = self._scheme.given_cells
        return [step for step in range(last_step + 1, end) if self._steps[step].source not in given]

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
        markings = self._scheme.markings
        used = set(markings[key].parameters)
        for step in reversed(range(max(self.steps_of(key), default=-1) + 1)):
            if step in self.steps_of(key) or not self.cells[step].sets.isdisjoint(used):
                used |= self.cells[step].mentions
        earlier = (other for other in markings if self.order[other] < self.order[key])
        return {other for other in earlier if not used.isdisjoint(markings[other].answers)}
