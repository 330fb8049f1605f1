"""One submission's lateness, and how its penalty is explained."""

from dataclasses import dataclass
from datetime import datetime, timezone, tzinfo

from linclass.common.clock import spoken
from linclass.grades.late.arithmetic import Charge, penalty, percent_off
from linclass.model.policy import Days, LateRules, Span

_ATTEMPT_RULES = {
    "last": "the last one before the cut-off",
    "last_on_time": "the last one that was on time",
    "first": "the first one",
    "best": "the one with the best autograded score after its late penalty",
}


@dataclass(frozen=True)
class Lateness:
    """The default is that of work with no due date."""

    excused: str = ""  # why
    rules: LateRules = LateRules()
    zone: tzinfo = timezone.utc
    deadline: datetime | None = None
    is_extended: bool = False
    handed_in: Span | None = None
    days: Days = (0, 0)
    slip_days: Days = (0, 0)  # that they had before this assignment
    charge: Charge = Charge()
    doubt: str = ""  # for staff: why the penalty is not known
    has_later_attempt: bool = False

    @property
    def days_late(self) -> int | None:
        return self.days[0] if self.days[0] == self.days[1] else None

    @property
    def slip_days_used(self) -> int | None:
        if self.charge.is_cut_off or self.excused:
            return 0
        limit = self.rules.usable_slip_days
        fewest, most = map(min, self.days, self.slip_days, (limit, limit))
        return fewest if fewest == most else None

    @property
    def hindrance(self) -> str:
        """Why there is no total, if the cause lies here."""
        return self.excused or self.doubt and f"the late penalty is not known: {self.doubt}"

    def is_late(self, is_flagged: bool) -> bool:
        """The download's own flag decides only where the time does not."""
        is_settled = self.deadline and (self.days[0] or not self.days[1])
        return bool(self.days[0]) if is_settled else is_flagged

    def note(self, is_flagged: bool) -> str:
        """For staff. Empty for work that was on time."""
        if not self.is_late(is_flagged):
            return ""
        parts = [f"{counted(self.days_late, 'day')} late" if self.days_late else "late"]
        if used := self.slip_days_used:
            parts.append(f"{counted(used, 'slip day')} used")
        outcome = "before any penalty in the LMS" if self.rules.leave_to_lms else self.outcome
        return ", ".join([*parts, outcome])

    def penalty(self, score: float, possible: float) -> float:
        return penalty(score, possible, self.charge, self.rules)

    @property
    def outcome(self) -> str:
        """In a few words, which differ whenever the cost does."""
        if self.excused or self.doubt:
            return "an excuse" if self.excused else "an unknown penalty"
        if self.charge.is_cut_off:
            return "no points (past the cut-off)"
        if not self.charge.days:
            return "no penalty"
        if self.rules.points_per_day:
            return f"{counted(self.charge.days * self.rules.points_per_day, 'point')} off"
        base = "the score" if self.rules.percent_of == "score" else "the possible points"
        return f"{percent_off(self.charge, self.rules):g}% of {base} off"

    def lines(self, score: float | None, possible: float) -> list[str]:
        """For the student. `score` is the one before the penalty, if it is known."""
        if self.excused:
            return ["You are excused from this assignment, so it does not count in your grade."]
        rule = _ATTEMPT_RULES[self.rules.attempt]
        lines = [f"Of your attempts, {rule} counts."] if self.has_later_attempt else []
        if self.deadline is None:
            return lines
        extension = ", with your extension" if self.is_extended else ""
        lines.append(f"It was due {spoken(self.deadline, self.zone)}{extension}.")
        if self.rules.leave_to_lms:
            return [*lines, "This score is before any late penalty that the course site applies."]
        if self.days[0] == self.days[1] or self.charge.is_cut_off:
            lines.append(self._arrival())
        if self.doubt:
            return [*lines, "The staff have yet to settle whether a late penalty applies."]
        if used := self.slip_days_used:
            fewest, most = self.slip_days
            left = f", which left {most - used} for later assignments" if fewest == most else ""
            lines.append(f"It used {counted(used, 'slip day')}{left}.")
        if self.days[1]:
            lines.append(self._cost(score, possible))
        return lines

    def _arrival(self) -> str:
        first, last = self.handed_in or (None, None)
        when = f" {spoken(first, self.zone)}" if first and first == last else ""
        if self.days[0]:
            late = f"{'' if self.days_late else 'at least '}{counted(self.days[0], 'day')} late"
            return f"It was handed in{when}, which counts as {late}." if when else f"It was {late}."
        if first and self.deadline and first > self.deadline:
            grace = f"grace period of {counted(self.rules.grace_minutes, 'minute')}"
            return f"It was handed in{when and when + ','} within the {grace}."
        return f"It was handed in{when and when + ','} on time."

    def _cost(self, score: float | None, possible: float) -> str:
        rules, days = self.rules, counted(self.charge.days, "day")
        if self.charge.is_cut_off:
            limit = f"more than {counted(rules.cutoff_days, 'day')} " if rules.cutoff_days else ""
            return f"Work that is {limit}late earns no points."
        if not self.charge.days:
            return "There is no penalty."
        if rules.points_per_day:
            full = self.charge.days * rules.points_per_day
            sum_ = f"{days} × {counted(rules.points_per_day, 'point')} = {counted(full, 'point')}"
        else:
            percent = self.charge.days * rules.percent_per_day
            sum_ = f"{days} × {rules.percent_per_day:g}% = {percent:g}%"
            base = score if rules.percent_of == "score" else possible
            if base is None:
                return f"The penalty is {sum_} of your score."
            full = base * percent / 100
            sum_ += f", and {percent:g}% of {counted(base, 'point')} is {_figure(full + 1e-9)}"
        is_more = score is not None and full > score + 1e-6
        limit = " It takes no more than the points that you earned." if is_more else ""
        return f"The penalty is {sum_}.{limit}"


def counted(number: float, noun: str) -> str:
    return f"{_figure(number)} {noun}{'' if number == 1 else 's'}"


def _figure(number: float) -> str:
    return f"{round(number, 2):g}"
