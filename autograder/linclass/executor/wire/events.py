"""What a worker reports about a run. A judge believes none of it where points are concerned."""

from typing import Literal

from msgspec import Struct

from linclass.model.record import IncidentKind, Obstacle

Place = tuple[int, int]  # a step, and a line of its Python

# Why a worker doubts a pass. Each follows "the notebook".
AGREES = "gave a test an object that agrees with any value"
PEEKS = "looked into a test while it ran"


class Event(Struct, omit_defaults=True):
    """An incident, or a "doubt": a place that met an obstacle and that no page need mention."""

    step: int
    kind: IncidentKind | Literal["doubt"]
    text: str = ""  # what the cell did, such as "raised KeyError: 'a'"
    line: str = ""  # the student's line of code
    names: list[str] = []  # left without a value
    places: list[Place] = []  # from the cell's own statement inward
    obstacle: Obstacle | None = None
    error: str = ""  # the name of its type
    unanswered: bool = False  # it failed on a `...` that was never filled in
    is_unlike_otter: bool = False  # we spared the notebook something that otter would do to it
    withdrawn: Obstacle | None = None  # the doubts about it were needless
    is_in_a_test: bool = False
    # A step and its statement. Other calls to the same functions need not meet the obstacle.
    only_during: tuple[int, int] | None = None
