"""What a judge tells its warm server, and each worker. None of it reveals a test's code."""

import signal
from typing import NamedTuple

from msgspec import Struct

from linclass.common.requirements import Requirement
from linclass.executor.wire.events import Place
from linclass.model.limits import Limits
from linclass.model.program import Step
from linclass.model.record import IncidentKind

# Sent to a worker that has been busy for a while. Any other program ignores it.
LOOK_FOR_A_LOOP = signal.SIGURG

Verdict = tuple[str, float, bool]  # a public test's name and points, and whether it passed


class Settings(Struct):
    """For all the workers of one judge."""

    folder: str
    limits: Limits
    confined: bool
    uid: int | None
    core: int | None
    hidden: list[str]  # never readable, even inside Python's own folders
    requirements: tuple[Requirement, ...]
    setup: str  # the course's set-up cell, if this is one of its assignments
    given_cells: tuple[str, ...]
    withheld: tuple[str, ...]  # modules that only tests may import: no student has them either
    needs_scipy: bool
    has_otter_tests: bool  # then a worker may start processes, as it may under otter
    tested_modules: tuple[str, ...]  # the libraries that those tests import


class Moment(Struct, frozen=True, array_like=True):
    """When a question is read. With neither field set, it is at the end of the notebook."""

    check: int = 0  # which of its checks, from 1
    after_step: int = -1


NEVER = Moment(check=-1)


class Reading(Struct, array_like=True):
    """When and how a question is read."""

    moment: Moment
    answers: list[str]  # the names that it grades
    send: list[str]  # the values that its tests will ask for


class Undo(NamedTuple):
    """After the last step, the name has the value that it had before the first."""

    name: str
    first_step: int
    last_step: int


class Orders(Struct):
    """For one run of one notebook."""

    steps: tuple[Step, ...]
    readings: dict[str, Reading]
    offenders: dict[int, dict[int, IncidentKind]]  # by step and statement: how it ended a worker
    guarded: set[Place]  # lines that met an obstacle in an earlier worker
    may_ask_for_guards: bool
    seed: int | None
    seed_variable: str | None
    reads_results: bool  # a cell may use the value that an earlier one ended in
    draws_figures: bool  # as a kernel does when it shows them
    defines_operators: bool  # it may have a class that decides a comparison
    is_only_cells: bool  # no module of the student's and no test runs in the worker
    own_files: list[str]
    stand_ins: dict[int, list[str]] = {}  # after each step, the questions that get our answer
    skipped: set[int] = set()  # steps that our answers replace
    undos: list[Undo] = []
    gives_results: bool = False  # `grader.check` returns its verdicts, as under otter
    as_otter: bool = False  # every check runs its tests, and no test or handler is spared an error
