"""A policy applied to one assignment's class."""

import contextlib
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from datetime import datetime
from functools import cached_property
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from linclass.common.clock import readings
from linclass.grades.joining.member import Member
from linclass.grades.late import arithmetic
from linclass.grades.late.lateness import Lateness
from linclass.grades.late.listing import Listing
from linclass.grades.late.slip_days import SlipDays, authors_in
from linclass.grades.linking import Learner, Linking
from linclass.grades.roster import OWN_IDS, Roster
from linclass.model.policy import ANY_NUMBER, Allowance, Claim, Days, Person, Policy, Span, Spending
from linclass.model.record import Attempt, Entry, Results, Student
from linclass.submissions.downloads.attempts import person

# What staff decided in `review` for the student with the first id, who also has the others.
Granted = Callable[[str | None, Iterable[str]], Allowance]

NO_TIME = "the download does not say when it was handed in"
OLD_TIME = "the file of times has not changed since an earlier attempt"
VAGUE_TIME = "its time is a date alone, or in the hour when the clocks change"
UNCLEAR_ATTEMPT = "which attempt counts depends on a time that is not known"
OFF_ROSTER = "it is late, and nothing links it to the roster, which may excuse that"


class Assessment:
    """Its `entries` are those given, in the same order, with the policy's attempts counted."""

    def __init__(self, policy: Policy, results: Results, granted: Granted) -> None:
        self.policy, self._granted = policy, granted
        self.zone, self._rules = ZoneInfo(policy.time_zone), policy.schedule.rules
        self.allowances = dict(policy.roster)
        self._roster = Roster(self.allowances)
        self.listing = Listing(policy.times or (), self._roster, policy.name)
        self._given = entries = results.entries
        self._members = [Member.held(entry) for entry in entries]
        self._stacks: dict[Hashable, list[int]] = defaultdict(list)  # each student's attempts
        for n in sorted(range(len(entries)), key=lambda n: self._members[n].history.rank):
            for who in self._members[n].people:
                self._stacks[who].append(n)
        self._title = results.assignment.name
        self._unclear: set[int] = set()
        self._picks = {who: self._pick(stack) for who, stack in self._stacks.items()}
        self.entries = [self._counted(n) for n in range(len(entries))]
        self._positions = {entry.attempt.file: n for n, entry in enumerate(entries)}

    def lateness(self, entry: Entry) -> Lateness:
        n, rules = self._positions[entry.attempt.file], self._rules
        allowances = self._allowances(n, entry.attempt.students)
        excused = allowances[0].excused if allowances and all(a.excused for a in allowances) else ""
        has_later = any(self._stacks[who][-1] != n for who in _people(entry))
        if excused or self.policy.due is None or not allowances:
            return Lateness(excused, rules, has_later_attempt=has_later)
        learners = self._learners(self._with_group(entry.attempt))
        span, days = self._arrivals[n]
        slip_days = self._slip_days.left(learners)
        least, most = (arithmetic.charge(days[end], slip_days[1 - end], rules) for end in (0, 1))
        doubt, no_time = "", OLD_TIME if self._has_only_earlier_times(n) else NO_TIME
        if arithmetic.charge(days[0], 0, rules) != arithmetic.charge(days[1], 0, rules):
            doubt = (VAGUE_TIME if span else no_time) if least != most else ""
        if least != most and not doubt:
            doubt = self._slip_days.doubt(learners)
        if n in self._unclear and not doubt:
            doubt = UNCLEAR_ATTEMPT if span else no_time
        if most != arithmetic.Charge() and not doubt and self._cannot_be_on_roster(entry):
            doubt = OFF_ROSTER
        deadline = self._deadline(n)
        return Lateness(
            rules=rules,
            zone=self.zone,
            deadline=deadline,
            is_extended=deadline != self.policy.due,
            handed_in=span,
            days=days,
            slip_days=slip_days,
            charge=least,
            doubt=doubt,
            has_later_attempt=has_later,
        )

    def allowance(self, learner: Learner, own_id: str | None = None) -> Allowance:
        """A decision in `review` comes before the roster. `own_id` is theirs in the download."""
        listed = self.allowances.get(learner.person)
        if listed is None and learner.is_on_roster:  # by another folder's copy of it
            own = self.enrolled(learner.person)
            listed = self.allowances[own.person] if own else None
        decided = self._granted(own_id, learner.ids)
        if decided.excused or decided.extension is not None:
            return decided
        return listed or Allowance()

    def enrolled(self, listed: Person) -> Learner | None:
        """The student on the roster whom a row of another sheet means."""
        found = self._roster.find_person(listed)
        return self.linking.on_roster(found[0]) if len(found) == 1 else None

    def spending(self) -> Spending:
        claims, counted = [], (one.attempt for one in self.entries if one.attempt.counted)
        present = {author for attempt in counted for author in self.listing.authors(attempt)}
        for n, entry in enumerate(self.entries):
            if entry.attempt.counted and entry.attempt.students:
                days = (0, ANY_NUMBER) if n in self._unclear else self._arrivals[n][1]
                if all(one.excused for one in self._allowances(n, entry.attempt.students)):
                    days = 0, 0
                elif days[0] and self._cannot_be_on_roster(entry):
                    days = 0, days[1]
                wanted = arithmetic.slip_days_wanted(days, self._rules)
                authors = self.listing.authors(self._with_group(entry.attempt))
                claims.append(Claim(tuple(one for one in authors if one in present), wanted))
        return Spending(self.policy.name, self._rules.usable_slip_days, claims=tuple(claims))

    def off_roster(self) -> Iterator[Learner]:
        for entry in self.entries if self._roster.people else ():
            if entry.attempt.counted:
                yield from (one for one in self._learners(entry.attempt) if not one.is_on_roster)

    @cached_property
    def linking(self) -> Linking:
        own = [one for member in self._members for one in self.listing.authors(member.attempt)]
        authors = {**authors_in(self.policy.earlier), self.policy.name: own}
        return Linking(self._roster, authors, [self._title])

    @cached_property
    def _slip_days(self) -> SlipDays:
        slip_days = SlipDays(self.linking, self.allowances, self._rules.slip_days)
        for spending in self.policy.earlier:
            slip_days.spend(spending)
        return slip_days

    @cached_property
    def _copies(self) -> dict[str, dict[str, Student]]:
        """By group and id, those who each have a copy of its work, and are not excused."""
        copies: dict[str, dict[str, Student]] = defaultdict(dict)
        for n, member in enumerate(self._members):
            for student in member.attempt.students:
                group = self.listing.group_copied(student, member.attempt.source)
                if group and not all(one.excused for one in self._allowances(n, [student])):
                    copies[group][student.id] = student
        return copies

    def _with_group(self, attempt: Attempt) -> Attempt:
        """One member's copy shares its deadline and slip days with the other copies."""
        for student in attempt.students:
            group = self._copies.get(self.listing.group_copied(student, attempt.source), {})
            if student.id in group:
                return replace(attempt, students=tuple(group.values()))
        return attempt

    def _learners(self, attempt: Attempt) -> list[Learner]:
        authors = self.listing.authors(attempt)
        return [one for author in authors for one in self.linking.of(self.policy.name, author)]

    def _allowances(self, n: int, students: Sequence[Student]) -> list[Allowance]:
        source = self._members[n].attempt.source
        return [
            self.allowance(learner, student.id)
            for student in students
            for author in self.listing.members(student, source)
            for learner in self.linking.of(self.policy.name, author)
        ]

    def _cannot_be_on_roster(self, entry: Entry) -> bool:
        """Whether the roster has an exception, and no way to say if it is this student's."""
        source = entry.attempt.source
        has_own_id = source in OWN_IDS and source != "moodle"
        return any(
            not learner.person.ids or (has_own_id and source not in dict(listed.ids))
            for learner in self._learners(entry.attempt)
            if not learner.is_on_roster
            for listed in self._with_exceptions
        )

    @cached_property
    def _with_exceptions(self) -> list[Person]:
        return [who for who, allowance in self.allowances.items() if allowance != Allowance()]

    def _deadline(self, n: int) -> datetime:
        """A group has the latest of its members' deadlines."""
        due = self.policy.due
        assert due
        allowances = self._allowances(n, self._with_group(self._members[n].attempt).students)
        return max(
            (arithmetic.extended(due, a.extension, self.zone) for a in allowances), default=due
        )

    @cached_property
    def _arrivals(self) -> list[tuple[Span | None, Days]]:
        spans = map(self._span, range(len(self._members)))
        return [(span, self._days(n, span)) for n, span in enumerate(spans)]

    def _span(self, n: int) -> Span | None:
        attempt, span = self._members[n].attempt, None
        with contextlib.suppress(ValueError, OverflowError):
            span = readings(datetime.fromisoformat(attempt.submitted_at), self.zone)
        if (span and span[0] == span[1]) or self._has_only_earlier_times(n):
            return span
        # The last time in the file is that of the last attempt, and so on backward.
        listed = self.listing.times(attempt)
        later = sum(not self._has_only_earlier_times(m) for m in self._later(n))
        return listed[-1 - later] if later < len(listed) else span

    def _has_only_earlier_times(self, n: int) -> bool:
        member = self._members[n]
        earlier = list(member.history.earlier_times)
        return bool(earlier) and earlier == self.listing.times(member.attempt)

    def _later(self, n: int) -> list[int]:
        stack = next((self._stacks[who] for who in self._members[n].people), [n])
        return stack[stack.index(n) + 1 :]

    def _days(self, n: int, span: Span | None) -> Days:
        if self.policy.due is None:
            return 0, 0
        if span:
            deadline = self._deadline(n)
            first, last = (arithmetic.days_late(t, deadline, self._rules, self.zone) for t in span)
            return first, last
        attempt = self._members[n].attempt
        # A row's one time belongs to the last attempt, and says nothing of those before it.
        is_blank = self.listing.has(attempt) and not self._later(n)
        has_list = self.policy.times is not None and self.listing.could_have(attempt)
        is_unlisted = has_list and not (attempt.late or is_blank)
        return (0, 0) if self._rules.on_time_unless_listed and is_unlisted else (0, ANY_NUMBER)

    def _pick(self, stack: list[int]) -> int:
        # An earlier file with no work in it, as from a wrong download, is no attempt.
        attempts = [n for n in stack[:-1] if not self._members[n].is_refused] + stack[-1:]
        if len(attempts) == 1:
            return stack[-1]
        records = [self._given[n].record for n in attempts]
        scores = [record.score if record.status == "graded" else None for record in records]
        possible = max(record.possible for record in records)
        rules = replace(self._rules, cutoff_days=None) if self._rules.leave_to_lms else self._rules
        fewest = [self._arrivals[n][1][0] for n in attempts]
        # No attempt is later than the one after it.
        most = [min(self._arrivals[m][1][1] for m in attempts[i:]) for i in range(len(attempts))]
        most = list(map(max, fewest, most))
        pick = arithmetic.counting(fewest, scores, possible, rules)
        # It stands only if it wins even at its latest, with the others at their earliest.
        worst = [*fewest[:pick], most[pick], *fewest[pick + 1 :]]
        if arithmetic.counting(worst, scores, possible, rules) != pick:
            self._unclear.add(attempts[pick])
        return attempts[pick]

    def _counted(self, n: int) -> Entry:
        entry, whole = self._given[n], self._members[n].attempt
        current = tuple(s for s in whole.students if self._picks[person(whole, s)] == n)
        students, is_counted = current or whole.students, bool(current) or not whole.students
        if (students, is_counted) == (entry.attempt.students, entry.attempt.counted):
            return entry
        attempt = replace(entry.attempt, students=students, counted=is_counted)
        return Entry(attempt, entry.record, entry.history or self._members[n].history)


def _people(entry: Entry) -> list[Hashable]:
    return [person(entry.attempt, student) for student in entry.attempt.students]
