"""What passes between the command's process and its judges, both of which are trusted."""

from pathlib import Path

from msgspec import Struct

from linclass.common.autograder import Autograder
from linclass.model.limits import Limits
from linclass.model.program import Program
from linclass.model.record import Assignment


class Job(Struct, frozen=True):
    autograder: Autograder
    limits: Limits
    confined: bool = True
    hidden: tuple[Path, ...] = ()  # files and folders that the probe must fail to read
    image: str = ""  # the Docker image to grade in, if not on this computer itself
    core: int | None = None  # the pool gives each judge its own, if it uses them all
    needs_scipy: bool = False  # enough of the class does for it to be loaded ahead


class Task(Struct, frozen=True):
    program: Program
    public_only: bool = False  # no hidden test runs, and none is in the result
    deadline: float | None = None  # by `time.time()`; what is earned by then is kept
    patience: float | None = None  # seconds for one cell or test, after which it is `Postponed`


class Ready(Struct, frozen=True):
    assignment: Assignment
    layers: tuple[str, ...]  # of confinement


class Fault(Struct, frozen=True):
    """The machine failed during a task, which deserves another try."""

    reason: str


class Postponed(Struct, frozen=True):
    """The task may hold an endless loop, so it waits until the quick ones are done."""


class Refused(Struct, frozen=True):
    reason: str
