"""How late a moment is, what that costs, and which of a student's attempts counts.

Where a time is not known exactly, each figure is a pair: the least and the most that it may be.
A penalty is known when both give the same one.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta, tzinfo
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from linclass.common.clock import days_after
from linclass.model.policy import Days, Extension, LateRules


class Charge(NamedTuple):
    """The days that cost points, after slip days."""

    days: int = 0
    is_cut_off: bool = False


def extended(due: datetime, extension: Extension | None, zone: tzinfo) -> datetime:
    """An extension never shortens anyone's time."""
    if isinstance(extension, datetime):
        return max(due, extension)
    return days_after(due, extension or 0, zone)


def days_late(moment: datetime, deadline: datetime, rules: LateRules, zone: tzinfo) -> int:
    """A day ends at the deadline's time on the local clock, with the grace period after it."""
    moment -= timedelta(minutes=rules.grace_minutes)
    days = max(0, (moment - deadline).days - 1)
    while moment > days_after(deadline, days, zone):
        days += 1
    return days


def is_cut_off(days: int, rules: LateRules) -> bool:
    return rules.cutoff_days is not None and days > rules.cutoff_days


def slip_days_wanted(days: Days, rules: LateRules) -> Days:
    """Work that is past the cut-off takes none, since they would not help it."""
    fewest, most = days
    if is_cut_off(fewest, rules):
        return 0, 0
    if rules.cutoff_days is not None and most > rules.cutoff_days:
        fewest, most = 0, rules.cutoff_days
    return min(fewest, rules.usable_slip_days), min(most, rules.usable_slip_days)


def charge(days: int, slip_days: int, rules: LateRules) -> Charge:
    if rules.leave_to_lms:
        return Charge()
    if is_cut_off(days, rules):
        return Charge(is_cut_off=True)
    has_a_rate = rules.percent_per_day or rules.points_per_day
    return Charge(max(0, days - min(slip_days, rules.usable_slip_days)) if has_a_rate else 0)


def percent_off(cost: Charge, rules: LateRules) -> float:
    return min(100, cost.days * rules.percent_per_day)


def penalty(score: float, possible: float, cost: Charge, rules: LateRules) -> float:
    """In hundredths of a point, so that a page's figures add up, and never more than the score."""
    base = score if rules.percent_of == "score" else possible
    percent = percent_off(cost, rules)
    points = base * percent / 100 + cost.days * rules.points_per_day
    if cost.is_cut_off or percent == 100 or points >= score:
        return max(0.0, score)
    return min(score, float(Decimal(f"{points:.9f}").quantize(Decimal("0.01"), ROUND_HALF_UP)))


def counting(
    days: Sequence[int], scores: Sequence[float | None], possible: float, rules: LateRules
) -> int:
    """The position of the attempt that counts, of one student's attempts from first to last."""
    positions = range(len(days))
    accepted = [n for n in positions if not is_cut_off(days[n], rules)] or [positions[-1]]
    if rules.attempt == "first":
        return accepted[0]
    if rules.attempt == "last_on_time":
        return max(accepted, key=lambda n: (not days[n], n))

    def worth(n: int) -> float:
        if (score := scores[n]) is None:
            return float("inf")  # it may be the best, so staff must look at it
        return round(score - penalty(score, possible, charge(days[n], 0, rules), rules), 6)

    if rules.attempt == "best":
        return max(accepted, key=lambda n: (worth(n), -days[n], n))
    return accepted[-1]
