"""What staff should know about the late work of one assignment."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from linclass.common.clock import spoken
from linclass.grades.late import assessment as causes
from linclass.grades.late.assessment import Assessment
from linclass.grades.late.lateness import Lateness, counted
from linclass.model.policy import Policy
from linclass.model.record import Attempt

_MAX_NAMED = 8

Late = Sequence[tuple[str, Attempt, Lateness]]  # each counted attempt, after a label for it


def some(items: Sequence[object]) -> str:
    more = f"; and {len(items) - _MAX_NAMED} more" if len(items) > _MAX_NAMED else ""
    return "; ".join(map(str, items[:_MAX_NAMED])) + more


def summary(assessment: Assessment, late: Late) -> str:
    policy, all_ = assessment.policy, [one for *_, one in late]
    assert policy.due
    due = f"Late policy: due {spoken(policy.due, assessment.zone)}."
    if policy.schedule.rules.leave_to_lms:
        return f"{due} Penalties are left to the LMS."
    figures = {
        "late": sum(one.days[0] > 0 for one in all_),
        "with a penalty": sum(any(one.charge) and not one.doubt for one in all_),
        "not known": sum(bool(one.doubt) for one in all_),
    }
    return f"{due} {', '.join(f'{count} {what}' for what, count in figures.items())}."


def remarks(assessment: Assessment, late: Late) -> Iterator[str]:
    policy = assessment.policy
    doubts = defaultdict(list)
    for label, _, one in late:
        if one.doubt:
            doubts[one.doubt].append(label)
    for doubt, labels in doubts.items():
        yield (
            f"Not final, since {doubt} ({len(labels)}): {some(labels)}. " + _advice(doubt, policy)
        )
    if unused := assessment.listing.unused():
        names = some([person.id for person in unused])
        yield f"{policy.schedule.times} has times that match no submission: {names}."
    if strangers := list(assessment.off_roster()):
        yield f"Not on the roster ({len(strangers)}): {some(strangers)}."
    if disputed := [label for label, attempt, one in late if _is_disputed(attempt, one)]:
        yield (
            f"Canvas disagrees about whether these were late: {some(disputed)}. "
            "Their times are used. Check the times, the due date and any extensions."
        )
    if earlier := [attempt.file for _, attempt, one in late if one.has_later_attempt]:
        yield f"By the late policy, these count in place of a later attempt: {some(earlier)}."
    early = [
        person.id
        for person, allowance in policy.roster
        if policy.due and not isinstance(allowance.extension, int | None)
        if allowance.extension < policy.due
    ]
    if early:
        yield f"Ignored {counted(len(early), 'extension')} to before the due date: {some(early)}."


def _is_disputed(attempt: Attempt, one: Lateness) -> bool:
    if attempt.source != "canvas" or not (one.handed_in and one.deadline):
        return False
    if attempt.late:
        return one.handed_in[1] <= one.deadline and not one.is_extended
    return one.days[0] > 0


def _advice(doubt: str, policy: Policy) -> str:
    name, times = policy.name, policy.schedule.times
    if doubt == causes.NO_TIME and times:
        return f"Add their ids and times to {times}."
    if doubt == causes.OLD_TIME:
        return f"Give each of their attempts a row in {times}, even if two have the same time."
    if doubt == causes.NO_TIME:
        return (
            f'In course.toml, under [assignments.{name}], list them in a file (times = "FILE"), '
            "or set leave_to_lms = true."
        )
    if doubt in (causes.VAGUE_TIME, causes.UNCLEAR_ATTEMPT):
        return "Give each attempt's time in the file of times, as in 2027-11-07 01:30 -05:00."
    if doubt == causes.OFF_ROSTER:
        return (
            f'Add their ids to the roster, if need be in a column "{name} id", '
            'or name a file of them in course.toml (more_ids = "FILE").'
        )
    return "Slip days are spent in order, so settle that first. `linclass term` links the folders."
