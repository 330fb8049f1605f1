"""A submission as the executor gets it."""

import re

from msgspec import Struct

_ONLY_A_CHECK = re.compile(r"\w+\.check\([^()]*\)")


class Step(Struct, frozen=True, array_like=True):
    """A cell to run. `number` counts the notebook's code cells from 1."""

    number: int
    source: str
    checks: tuple[str, ...] = ()  # questions to check once it has run

    @property
    def calls_a_check(self) -> bool:
        return ".check(" in self.source

    @property
    def ends_in_its_only_check(self) -> bool:
        if self.checks:
            return len(self.checks) == 1 and not self.calls_a_check
        return bool(_ONLY_A_CHECK.fullmatch(self.source.rstrip().rpartition("\n")[2])) and (
            self.source.count(".check(") == 1
        )

    @property
    def is_seeded(self) -> bool:
        """Otter does not seed a cell that starts with a cell magic."""
        return not self.source.startswith("%%")

    def may_check(self, question: str) -> bool:
        return question in self.checks or (self.calls_a_check and question in self.source)


class Program(Struct, frozen=True):
    """All that a score can depend on."""

    steps: tuple[Step, ...]
    files: dict[str, bytes] = {}  # the student's own modules and data
    notebook: dict[str, bytes] = {}  # its own file, by name, where a test may read it
