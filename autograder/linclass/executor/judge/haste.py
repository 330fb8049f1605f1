"""Spending at most one time limit on an endless loop, however many cells and tests reach it.

We first go on without a slow cell of two kinds, and start again if that may have changed a score.
One tries out the function that it defines, whose tests then say whether it hangs. The other uses an
answer that has lost points, and so will run again with a stand-in.
"""

import math
import re
from collections.abc import Callable, Container, Iterable

from linclass.executor.judge.scheme import Scheme
from linclass.executor.judge.session import HURRIED_SECONDS
from linclass.model.program import Step

_DEFINITION = re.compile(r"^def +(\w+)", re.M)
_DRAWS_NUMBERS = re.compile(r"random|sample|shuffle|split")
_SECONDS_AFTER_A_MISTAKE = 1


class TooHasty(Exception):
    """A cell deserves its whole time. The same `Haste` now gives it that."""


class Haste:
    def __init__(self, scheme: Scheme, steps: tuple[Step, ...]) -> None:
        self._try_outs = _try_outs(scheme, steps)
        own = (step.source for step in steps if step.source not in scheme.given_cells)
        # A skipped statement would change the random numbers of the cells below it.
        self._may_leave = bool(scheme.solution.answers) and not any(map(_DRAWS_NUMBERS.search, own))
        self._patient_with: set[int] = set()
        self._suspected: set[str] = set()  # of hanging in their tests
        self.left_to_stand_ins: set[int] = set()

    def seconds(self, step: int, is_spoiled: Callable[[int], bool]) -> float:
        """How long to wait for it in the notebook as it is written."""
        if step in self._try_outs:
            return HURRIED_SECONDS
        is_left = self._may_leave and step not in self._patient_with and is_spoiled(step)
        return _SECONDS_AFTER_A_MISTAKE if is_left else math.inf

    def seconds_again(self, step: int) -> float:
        """A cell that is slow even with stand-ins is not slow for the mistake."""
        return _SECONDS_AFTER_A_MISTAKE if step in self.left_to_stand_ins else math.inf

    def try_outs_of(self, keys: Container[str]) -> set[int]:
        return {step for step, key in self._try_outs.items() if key in keys}

    def cut_short(self, step: int) -> None:
        if step in self._try_outs:
            self._suspected.add(self._try_outs[step])
        else:
            self.left_to_stand_ins.add(step)

    def confirm(self, key: str, has_hung: bool) -> None:
        if key in self._suspected and not has_hung:
            self._try_outs.clear()
            raise self.regret(())

    def regret(self, steps: Iterable[int]) -> TooHasty:
        """The second regret is the last, since each costs a run."""
        self._may_leave = self._may_leave and not self._patient_with
        self._patient_with.update(steps)
        self._suspected, self.left_to_stand_ins = set(), set()
        return TooHasty()


def _try_outs(scheme: Scheme, steps: tuple[Step, ...]) -> dict[int, str]:
    """The steps from a graded function's definition to its check, each with its question."""
    answers = scheme.solution.answers
    asked = {name: key for key in answers for name in answers[key].functions}
    key, found = "", {}
    for index, step in enumerate(steps):
        defined = (asked[name] for name in _DEFINITION.findall(step.source) if name in asked)
        key = "" if step.calls_a_check else next(defined, key)
        if key:
            found[index] = key
    return found
