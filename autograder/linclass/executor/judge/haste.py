"""Spending one time limit on an endless loop, however many cells and tests reach it.

A cell that defines a graded function often tries it out too. If that takes more than a moment, we
first go on without it, and let the function's tests say whether it hangs.
"""

import re

from linclass.executor.judge.scheme import Scheme
from linclass.model.program import Step

_DEFINITION = re.compile(r"^def +(\w+)", re.M)


class TooHasty(Exception):
    """The function did not hang in its tests, so the cell deserves its whole time."""


class Haste:
    def __init__(self, scheme: Scheme, steps: tuple[Step, ...]) -> None:
        self.steps: dict[int, str] = {}  # from a function's definition to its check: its question
        self._cut_short: set[str] = set()
        answers = scheme.solution.answers
        asked = {name: key for key in answers for name in answers[key].functions}
        key = ""
        for index, step in enumerate(steps):
            defined = (asked[name] for name in _DEFINITION.findall(step.source) if name in asked)
            key = "" if ".check(" in step.source else next(defined, key)
            if key:
                self.steps[index] = key

    def cut_short(self, step: int) -> None:
        self._cut_short.add(self.steps[step])

    def confirm(self, key: str, has_hung: bool) -> None:
        if key in self._cut_short and not has_hung:
            raise TooHasty
