"""What course.toml says about late work and the term's total. docs/term.md explains each field."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

AttemptRule = Literal["last", "last_on_time", "first", "best"]
PercentOf = Literal["score", "possible"]
DateOrder = Literal["month/day", "day/month"]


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
    def usable_slip_days(self) -> float:
        """The most that one assignment can take, however many the student has."""
        if self.leave_to_lms:
            return 0
        return float("inf") if self.max_slip_days is None else self.max_slip_days


class Schedule(Struct, frozen=True, omit_defaults=True):
    """One assignment's place in the term."""

    due: datetime | Literal[False] | None = None  # None if course.toml does not say
    rules: LateRules = LateRules()
    times: str = ""  # a file, from the folder of course.toml
    category: str = ""
    weight: float | None = None


class Category(Struct, frozen=True):
    weight: float = 1
    drop_lowest: int = 0
