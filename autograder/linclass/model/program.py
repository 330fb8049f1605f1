"""A submission as the executor gets it."""

from msgspec import Struct


class Step(Struct, frozen=True, array_like=True):
    """A cell to run. `number` counts the notebook's code cells from 1."""

    number: int
    source: str
    checks: tuple[str, ...] = ()  # questions to check once it has run

    @property
    def calls_a_check(self) -> bool:
        return ".check(" in self.source

    def may_check(self, question: str) -> bool:
        return question in self.checks or (self.calls_a_check and question in self.source)


class Program(Struct, frozen=True):
    """All that a score can depend on."""

    steps: tuple[Step, ...]
    files: dict[str, bytes] = {}  # the student's own modules and data
    notebook: dict[str, bytes] = {}  # its own file, by name, where a test may read it
