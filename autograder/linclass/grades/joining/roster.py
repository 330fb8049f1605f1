"""Which attempts a class holds after a run, and which of them count.

The attempts form a stack, and each student's topmost one counts. What a run gives goes on top,
unless the class holds later work by that student. docs/results.md gives the rules.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from linclass.grades.joining.member import Member
from linclass.grades.joining.students import identify, possible_repeats
from linclass.model.errors import UserError
from linclass.model.policy import Span
from linclass.model.record import Attempt, Results
from linclass.submissions.downloads.attempts import person
from linclass.submissions.downloads.handins import Handin
from linclass.submissions.downloads.naming import number_repeats, valid


class Roster:
    def __init__(
        self, previous: Results | None, times: Callable[[Attempt], Sequence[Span]] = lambda _: ()
    ) -> None:
        """`times` gives what the file of times held for an attempt's students before this run."""
        self._times = times
        members = map(Member.held, previous.entries if previous else ())
        self.members = sorted(members, key=lambda member: member.history.rank)
        self.notes: list[str] = []  # what staff should know about this run

    def update(
        self, handins: Sequence[Handin], assignment: str, drop_others: bool, remove: Sequence[str]
    ) -> None:
        # Before, so that what is removed displaces nothing. After, in case the run gave it again.
        unknown = self._remove(remove, given=False)
        self._add(handins, assignment, drop_others)
        if unknown := unknown & self._remove(remove, given=True):
            raise UserError(f'--remove: the class has no id, file or download "{min(unknown)}".')

    def _remove(self, names: Sequence[str], given: bool) -> set[str]:
        """Each is an id, a submission's file, or a path that was graded. Returns the unknown."""
        attempts = {m: a for m, a in self.attempts().items() if (m.files is not None) == given}
        found = {}
        for name in names:
            path = valid(str(Path(name).resolve()))
            found[name] = {
                member
                for member, attempt in attempts.items()
                if name in (attempt.file, *(student.id for student in member.attempt.students))
            } or {one for one in attempts if name and f"{one.history.path}/".startswith(f"{path}/")}
        gone = set().union(*found.values())
        self.members = [member for member in self.members if member not in gone]
        return {name for name in names if not found[name]}

    def count_not_given(self) -> int:
        """How many submissions count that this run did not give."""
        return sum(member.files is None for member in set(_counted(self.members).values()))

    def _add(self, handins: Sequence[Handin], assignment: str, drop_others: bool) -> None:
        given = [Member.given(handin) for handin in handins]
        identify(self.members, given, assignment)
        before, by_person = _counted(self.members), _by_person(self.members)
        ranks = {member: rank for rank, member in enumerate(self.members)}
        twins: dict[Member, Member] = {}  # the held attempt that a given one is, or overwrites
        for member in given:
            theirs = [one for who in member.people for one in by_person[who] if one in ranks]
            if twin := _twin(member, theirs):
                twins[member] = twin
                _carry_over(twin, member, ranks.pop(twin))
            elif untimed := {m for m in theirs if not (m.is_refused or m.attempt.submitted_at)}:
                times = tuple(self._times(member.attempt))
                member.history.earlier_times = times if len(times) <= len(untimed) else ()
        held = [] if drop_others else [member for member in self.members if member in ranks]
        for member in held:
            member.history.rank = ranks[member]
        given.sort(key=lambda one: (one.attempt.counted, one.record is None, one.history.rank))
        self.members = _stack(held, given, restore=False)
        if not set(given) & set(_counted(self.members).values()):
            # Giving nothing but replaced work can only mean that it should count again.
            self.members = _stack(held, given, restore=True)
        self.notes += self._describe(given, before, twins)
        added = [one for one in given if not any(who in before for who in one.people)]
        self.notes += possible_repeats(held, added)

    def attempts(self) -> dict[Member, Attempt]:
        """Each with the students that it counts for, and a file name of its own."""
        counted, attempts = _counted(self.members), {}
        for member in reversed(self.members):
            attempt = member.attempt
            current = tuple(s for s in attempt.students if counted[person(attempt, s)] is member)
            is_counted = bool(current) or not attempt.students
            attempts[member] = replace(
                attempt, students=current or attempt.students, counted=is_counted
            )
        number_repeats(sorted(attempts.values(), key=lambda attempt: not attempt.counted))
        return attempts

    def _describe(
        self, given: list[Member], before: dict[Hashable, Member], twins: dict[Member, Member]
    ) -> Iterator[str]:
        now = _counted(self.members)
        for member in given:
            file, who = member.attempt.file, next(iter(member.people), None)
            old, new = before.get(who), now.get(who)
            if old is None or new is None or not member.attempt.counted:
                continue
            if new.files is None:
                way = "with --replace" if new.is_later_than(member) else "that file alone"
                yield (
                    f"{file} does not count, since the class has newer work: {_where(new)}. "
                    f"To make it count, grade {way}."
                )
            elif new is member and old is not twins.get(member):
                doubt = " If it is another student's, --remove its path and rename it."
                doubt = doubt if member.attempt.source == "plain" else ""
                yield f"{file} now counts in place of {_where(old)}.{doubt}"
            elif new is member and old.history.work and member.record is None:
                yield f"{file} has changed, and replaces the earlier file of that name."


def _where(member: Member) -> str:
    return member.history.path or member.attempt.file


def _twin(member: Member, held: list[Member]) -> Member | None:
    """The one that was edited where it lies, or else the same work seen before."""
    new = member.history
    # A path that is missing or unreadable this time must not cost us the work that it held.
    namesakes = [
        one for one in reversed(held) if one.name == member.name and (new.work or one.is_refused)
    ]
    namesakes.sort(key=lambda one: one.attempt.file != member.attempt.file)
    for one in namesakes:
        is_reordered = one.is_later_than(member) or member.is_later_than(one)
        if one.history.path in (new.path, "") and not is_reordered:
            return one
    return next((one for one in namesakes if new.work and one.history.work == new.work), None)


def _carry_over(twin: Member, member: Member, rank: int) -> None:
    old, new = twin.history, member.history
    new.attempt = replace(new.attempt, file=old.attempt.file)
    new.earlier_times = old.earlier_times
    if new.work and new.work == old.work:
        member.record = twin.record
        new.path, new.order = old.path, max(old.order, new.order)
        new.rank, new.tests = rank, old.tests


def _stack(held: list[Member], given: list[Member], restore: bool) -> list[Member]:
    """The lowest first."""
    by_person = _by_person(held)
    below: dict[Member | None, list[Member]] = defaultdict(list)
    for member in given:
        rivals = (one for who in member.people for one in by_person[who])
        above = [one for one in rivals if _stays_above(one, member, restore)]
        below[min(above, key=lambda one: one.history.rank, default=None)].append(member)
    return [member for one in held for member in (*below[one], one)] + below[None]


def _stays_above(held: Member, given: Member, restore: bool) -> bool:
    if held.is_refused:
        return False  # as when the wrong assignment's download was graded
    if held.is_later_than(given) or given.is_later_than(held):
        return held.is_later_than(given)
    was_replaced = given.record is not None and given.history.rank < held.history.rank
    return was_replaced and not restore


def _by_person(members: Sequence[Member]) -> dict[Hashable, list[Member]]:
    attempts = defaultdict(list)
    for member in members:
        for who in member.people:
            attempts[who].append(member)
    return attempts


def _counted(members: Sequence[Member]) -> dict[Hashable, Member]:
    return {who: member for member in members for who in member.people}
