"""What a term's table says: who is falling behind, and which mistakes recur."""

import statistics
from collections import Counter, defaultdict
from typing import NamedTuple

from linclass.grades.term.table import Standing, Term
from linclass.reports.analysis import Mistake, common_mistakes

DEFAULT_BEHIND_BELOW = 60
_SHARP_DROP = 0.2  # of an assignment's points


class Behind(NamedTuple):
    standing: Standing
    reasons: list[str]


class Recurring(NamedTuple):
    heading: str
    message: str
    students: int
    by_assignment: dict[str, int]  # how many students made it there
    repeaters: list[Standing]  # those who made it in more than one


def threshold(term: Term) -> float:
    return term.policy.behind_below if term.policy else DEFAULT_BEHIND_BELOW


def falling_behind(term: Term) -> list[Behind]:
    """The lowest first. Work that is not final says nothing either way."""
    found = []
    for standing in term.standings:
        reasons, percent = [], standing.so_far.percent
        if percent is not None and round(percent, 2) < threshold(term):
            reasons.append(f"Under {threshold(term):g}% so far")
        missing = [name for name, cell in standing.cells.items() if cell.state == "missing"]
        if set(missing) - standing.so_far.dropped or term.assignments[-1].name in missing:
            reasons.append(f"Missing {', '.join(missing)}")
        shares = [(name, share) for name, share in standing.shares.items() if name not in missing]
        if len(shares) > 1:
            (name, last), before = shares[-1], statistics.fmean(share for _, share in shares[:-1])
            if round(before - last, 9) >= _SHARP_DROP:
                reasons.append(f"Fell from {before:.0%} to {last:.0%} on {name}")
        if reasons:
            found.append(Behind(standing, reasons))
    return sorted(found, key=lambda one: one.standing.so_far.percent or 0)


def mistakes_in(term: Term) -> dict[str, list[Mistake]]:
    return {one.name: common_mistakes(one.merge.totals) for one in term.assignments}


def recurring(term: Term, mistakes: dict[str, list[Mistake]]) -> list[Recurring]:
    """Named mistakes that came in several assignments, those that most students repeat first.

    They go by heading, since a stored name means something only within its assignment.
    """
    whose = defaultdict(list)
    for position, standing in enumerate(term.standings):
        for cell in standing.cells.values():
            whose[id(cell.total)].append(position)
    made: dict[str, dict[str, set[int]]] = defaultdict(lambda: defaultdict(set))
    examples: dict[str, Mistake] = {}
    for assignment, listed in mistakes.items():
        for mistake in (one for one in listed if one.name):
            examples.setdefault(mistake.heading, mistake)
            made[mistake.heading][assignment].update(
                n for t in mistake.students for n in whose[id(t)]
            )
    found = []
    for name, groups in made.items():
        if len(groups) > 1:
            times = Counter(position for group in groups.values() for position in group)
            repeaters = [term.standings[n] for n in sorted(times) if times[n] > 1]
            counts = {assignment: len(group) for assignment, group in groups.items()}
            found.append(
                Recurring(
                    examples[name].heading, examples[name].message, len(times), counts, repeaters
                )
            )
    return sorted(found, key=lambda one: (-len(one.repeaters), -one.students))
