"""What course.toml says about late work and the term, and the copy that a results folder keeps.

docs/term.md explains the settings.
"""

from datetime import datetime
from typing import Literal

from msgspec import Struct

AttemptRule = Literal["last", "last_on_time", "first", "best"]
PercentOf = Literal["score", "possible"]
DateOrder = Literal["month/day", "day/month"]

Span = tuple[datetime, datetime]  # the earliest and the latest moment that a time may mean
Days = tuple[int, int]  # the fewest and the most that it may be
Extension = int | datetime  # more days, or a due date of their own
Id = tuple[str, str]  # its kind, and its text. One assignment's own ids have the kind "for <name>"

SCHOOL = "school"  # the kind of a student number, a login or an address
ANY_NUMBER = 10**6  # of days, where nothing sets a limit


class LateRules(Struct, frozen=True, omit_defaults=True):
    grace_minutes: float = 0
    percent_per_day: float = 0
    percent_of: PercentOf = "score"
    points_per_day: float = 0
    cutoff_days: int | None = None
    slip_days: int = 0  # for the whole term
    max_slip_days: int | None = None  # on one assignment
    attempt: AttemptRule = "last"
    on_time_unless_listed: bool = False
    leave_to_lms: bool = False

    @property
    def has_a_cost(self) -> bool:
        is_set = self.percent_per_day or self.points_per_day or self.cutoff_days is not None
        return bool(is_set) and not self.leave_to_lms

    @property
    def usable_slip_days(self) -> int:
        """The most that one assignment can take, however many the student has."""
        if self.leave_to_lms:
            return 0
        return ANY_NUMBER if self.max_slip_days is None else self.max_slip_days


class Schedule(Struct, frozen=True, omit_defaults=True):
    """One assignment's place in the term."""

    due: datetime | None = None
    is_undated: bool = False  # course.toml says that it has no due date
    rules: LateRules = LateRules()
    times: str = ""  # a file, from the folder of course.toml
    category: str = ""
    weight: float | None = None


class Category(Struct, frozen=True):
    weight: float = 1
    drop_lowest: int = 0


class Person(Struct, frozen=True, array_like=True):
    name: str
    ids: tuple[Id, ...]

    @property
    def school_ids(self) -> tuple[str, ...]:
        return tuple(text for kind, text in self.ids if kind == SCHOOL)

    @property
    def id(self) -> str:
        """The one to show."""
        return next(iter(self.school_ids), self.ids[0][1] if self.ids else "")


class Allowance(Struct, frozen=True, omit_defaults=True):
    """One student's exceptions on one assignment."""

    extension: Extension | None = None
    excused: str = ""  # why, such as "excused"
    slip_days: int | None = None  # for the whole term, in place of the class's number


class Listed(Struct, frozen=True, array_like=True):
    """A student in a file of times."""

    person: Person
    times: tuple[Span, ...]  # the earliest first
    group: str


class Author(Struct, frozen=True, array_like=True):
    """A student of a download, with any more ids that the file of times gives them."""

    source: str
    id: str
    name: str
    other_ids: tuple[str, ...]


class Claim(Struct, frozen=True, array_like=True):
    """The slip days that one submission takes, if its authors have them."""

    authors: tuple[Author, ...]
    days: Days


class Place(Struct, frozen=True):
    """Two ways to a path, since a results folder may move with it or without it."""

    relative: str  # from the results folder
    absolute: str


class Spending(Struct, frozen=True):
    """What one assignment takes of the slip days."""

    name: str
    most: int
    place: Place | None = None  # of its results folder
    claims: tuple[Claim, ...] | None = None  # None until that folder has been seen
    inputs: str = ""  # a digest that changes with anything that the claims were worked out from


class Policy(Struct, frozen=True, omit_defaults=True):
    """All that one results folder takes from outside itself."""

    name: str  # the assignment's, in course.toml
    course: Place
    time_zone: str
    schedule: Schedule
    categories: dict[str, Category]
    behind_below: float
    roster_files: tuple[str, ...] = ()
    roster: tuple[tuple[Person, Allowance], ...] = ()
    times: tuple[Listed, ...] | None = ()  # None while the file that is named does not exist
    earlier: tuple[Spending, ...] = ()  # by due date

    @property
    def due(self) -> datetime | None:
        return self.schedule.due

    @property
    def has_slip_days(self) -> bool:
        own = (allowance.slip_days for _, allowance in self.roster)
        return bool(self.schedule.rules.slip_days or any(own))
