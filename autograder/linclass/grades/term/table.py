"""The term's table. Work that is missing, excused or not final is never taken for a plain zero."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from linclass.grades.late.arithmetic import days_late, extended
from linclass.grades.late.listing import Listing
from linclass.grades.late.remarks import some
from linclass.grades.late.slip_days import SlipDays, authors_in
from linclass.grades.linking import Learner, Linking
from linclass.grades.manual.totals import Total
from linclass.grades.roster import Roster
from linclass.grades.sheet_reader import folded
from linclass.grades.term.folders import Graded, shared_policy, weights_of
from linclass.grades.term.weights import Weighed
from linclass.model.policy import Author, Days, Policy, Spending

State = Literal["graded", "missing", "excused", "not due", "not final"]

_ENROLLED = "moodle worksheet"  # in place of an assignment, for those whom a worksheet lists


@dataclass(frozen=True)
class Cell:
    state: State
    score: float | None = None  # 0 for missing work
    note: str = ""
    total: Total | None = None


@dataclass(frozen=True)
class Standing:
    learner: Learner
    cells: dict[str, Cell]
    shares: dict[str, float]  # of each assignment's points, where that is known
    so_far: Weighed
    slip_days: Days | None  # left; None if the course has none

    @property
    def is_final(self) -> bool:
        return all(cell.state not in ("not due", "not final") for cell in self.cells.values())

    @property
    def percent(self) -> float | None:
        return self.so_far.percent if self.is_final else None


class Term:
    def __init__(self, assignments: Sequence[Graded], now: datetime) -> None:
        self.assignments, self._now = assignments, now
        self.policy = shared_policy(assignments)
        self.weights = weights_of(assignments, self.policy)
        roster = Roster(dict(self.policy.roster) if self.policy else ())
        handed = {one.name: _handed_in(one, roster) for one in assignments}
        spendings = self._spendings()
        by_name = {name: [author for _, author in pairs] for name, pairs in handed.items()}
        if not roster.people:
            by_name[_ENROLLED] = Listing.of(self.policy).participants()
        titles = [one.results.assignment.name for one in assignments]
        self._linking = Linking(roster, {**authors_in(spendings), **by_name}, titles)
        self._work: dict[tuple[Learner, str], list[tuple[Total, str]]] = defaultdict(list)
        for name, pairs in handed.items():
            for total, author in pairs:
                for learner in self._linking.of(name, author):
                    self._work[learner, name].append((total, author.id))
        slip_days = _slip_days(self._linking, self.policy, spendings)
        self.standings = [
            self._standing(learner, slip_days.left([learner]) if slip_days else None)
            for learner in self._linking.learners
            if learner.is_on_roster or learner.assignments & by_name.keys()
        ]
        self.standings.sort(key=lambda one: (folded(str(one.learner)), one.learner.label))

    def _spendings(self) -> list[Spending]:
        """Up to the last assignment that has a due date, whether or not all were given."""
        dated = [one.merge.late.assessment for one in self.assignments if one.schedule.due]
        return [*last.policy.earlier, last.spending()] if dated and (last := dated[-1]) else []

    def _standing(self, learner: Learner, slip_days: Days | None) -> Standing:
        cells = {one.name: self._cell(learner, one) for one in self.assignments}
        shares = {
            one.name: score / one.possible
            for one in self.assignments
            if (score := cells[one.name].score) is not None and one.possible
        }
        return Standing(learner, cells, shares, self.weights.weigh(shares), slip_days)

    def _cell(self, learner: Learner, one: Graded) -> Cell:
        work, late = self._work.get((learner, one.name), []), one.merge.late
        own_id = work[0][1] if work else None
        if assessment := late.assessment:
            allowance = assessment.allowance(learner, own_id)
        else:
            allowance = late.granted(own_id, learner.ids)
        if allowance.excused:
            return Cell("excused", note=allowance.excused)
        if len(work) > 1:
            files = " and ".join(total.entry.attempt.file for total, _ in work)
            return Cell("not final", note=f"{files} are both theirs, so remove one")
        if work:
            total = work[0][0]
            if (score := total.score(False)) is None:
                return Cell("not final", note=total.why_no_score(False), total=total)
            return Cell("graded", score, total.lateness.note(total.entry.attempt.late), total)
        if not learner.is_on_roster and not learner.person.ids:
            return Cell("not final", note="no id or roster links this student to other work")
        if doubles := self._linking.doubles(learner, one.name):
            names = some([double.label for alike in doubles for double in alike[:4]][:4])
            return Cell("not final", note=f"work with no link to them may be theirs, as {names}")
        if assessment and (due := one.schedule.due):
            deadline = extended(due, allowance.extension, assessment.zone)
            if not days_late(self._now, deadline, one.schedule.rules, assessment.zone):
                return Cell("not due", note="not due yet")
        return Cell("missing", 0, "missing, so it counts as 0")


def _handed_in(one: Graded, roster: Roster) -> list[tuple[Total, Author]]:
    assessment = one.merge.late.assessment
    listing = assessment.listing if assessment else Listing((), roster, one.name)
    return [(t, author) for t in one.merge.totals for author in listing.authors(t.entry.attempt)]


def _slip_days(linking: Linking, policy: Policy | None, spent: list[Spending]) -> SlipDays | None:
    if not (policy and policy.has_slip_days):
        return None
    slip_days = SlipDays(linking, dict(policy.roster), policy.schedule.rules.slip_days)
    for spending in spent:
        slip_days.spend(spending)
    return slip_days
