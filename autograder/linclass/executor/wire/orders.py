"""What a judge tells its warm server, and each worker. None of it reveals a test's code."""

from msgspec import Struct

from linclass.model.limits import Limits
from linclass.model.program import Step

AT_THE_END = 0


class Settings(Struct):
    """For all the workers of one judge."""

    folder: str
    limits: Limits
    confined: bool
    uid: int | None
    hidden: list[str]  # never readable, even inside Python's own folders
    requirements: tuple[str, ...]
    setup: str  # the course's set-up cell, if this is one of its assignments
    given_cells: tuple[str, ...]


class Reading(Struct, array_like=True):
    """When and how a question is read."""

    at_check: int  # which of its checks counts, from 1, or AT_THE_END
    answers: list[str]  # the names that it grades
    send: list[str]  # the values that its tests will ask for


class Orders(Struct):
    """For one run of one notebook."""

    steps: tuple[Step, ...]
    readings: dict[str, Reading]
    offenders: dict[int, dict[int, str]]  # by step and statement: how it ended an earlier worker
    seed: int | None
    seed_variable: str | None
