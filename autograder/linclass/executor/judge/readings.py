"""At which moment of a notebook's run each question is read."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from linclass.executor.wire.orders import Moment
from linclass.model.program import Step

_CHECK_CALL = re.compile(r"""^[\w. =]*\.check\(\s*["']([^"'\n]+)["']""", re.M)


class Readings:
    """Reading a question at several moments would give the worker several tries.

    So we guess which check is its last, and run the notebook again if that was wrong.
    """

    def __init__(
        self, keys: Iterable[str], steps: tuple[Step, ...], fixed: Mapping[str, Moment]
    ) -> None:
        written = Counter(
            key for step in steps for key in (*_CHECK_CALL.findall(step.source), *step.checks)
        )
        self.moments = {key: fixed.get(key, Moment(check=max(written[key], 1))) for key in keys}
        # Whether an answer that failed its public checks passes them after a later step.
        self.corrections: dict[str, dict[int, bool]] = {key: {} for key in self.moments}
        self._are_counted = False
        self._moved: set[str] = set()

    def settle(self, counting: dict[Any, Any]) -> list[str]:
        """Returns the questions that must be read again. `counting` has each one's last check."""
        moved = {}
        for key, moment in self.moments.items():
            check = counting.get(key)
            passing = [step for step, passes in self.corrections[key].items() if passes]
            is_miscounted = type(check) is int and 0 <= check < 2**31 and check != moment.check
            if (
                moment.check
                and is_miscounted
                and not self._are_counted
                and not (passing and check == 0)
            ):
                moved[key] = Moment(check=counting[key])
                self.corrections[key].clear()
            elif passing and moment.check:
                moved[key] = Moment(after_step=max(passing))
        self._are_counted = True
        self.moments.update(moved)
        self._moved.update(moved)
        return list(moved)

    def was_left_alone(self, key: str) -> bool:
        """Whether the check that we guessed was its last, and no cell changed it after that."""
        return key not in self._moved and not self.corrections[key]

    def is_late(self, key: str) -> bool:
        return not self.moments[key].check
