"""term.csv and term.html."""

import statistics
from collections import Counter
from collections.abc import Sequence

from linclass.common.clock import spoken
from linclass.grades.folder import FOR_EXCEL
from linclass.grades.sheets import csv_text
from linclass.grades.term.folders import Graded
from linclass.grades.term.table import Standing, Term
from linclass.reports import term_trends
from linclass.reports.templating import template

TERM_CSV, TERM_PAGE = "term.csv", "term.html"


def term_csv(term: Term) -> str:
    names, categories = [one.name for one in term.assignments], _named_categories(term)
    header = ["id", "name", *names, *(f"{name} percent" for name in categories)]
    header += ["percent", "percent so far", "dropped", "slip days left", "note"]
    rows: list[Sequence[str | float]] = [header]
    for one in term.standings:
        scores = [c.score if c.state == "graded" else c.state for c in one.cells.values()]
        parts = [one.so_far.by_category.get(name) if one.is_final else None for name in categories]
        percents = [_rounded(value) for value in (*parts, one.percent, one.so_far.percent)]
        left = one.slip_days[0] if one.slip_days and len(set(one.slip_days)) == 1 else ""
        dropped = " ".join(name for name in names if name in one.so_far.dropped)
        cells = [*scores, *percents, dropped, left, ". ".join(notes_on(term, one))]
        person = one.learner.label, one.learner.person.name
        rows.append([*person, *("" if cell is None else cell for cell in cells)])
    return FOR_EXCEL + csv_text(rows)


def term_page(term: Term, notes: Sequence[str]) -> str:
    mistakes = term_trends.mistakes_in(term)
    percents = [one.so_far.percent for one in term.standings if one.so_far.percent is not None]
    return template("term").render(
        names=[one.name for one in term.assignments],
        assignments=[_figures(term, one) for one in term.assignments],
        drops={name: one.drop_lowest for name, one in term.weights.categories.items()},
        standings=term.standings,
        median=statistics.median(percents) / 100 if percents else None,
        waiting=waiting(term),
        behind=term_trends.falling_behind(term),
        threshold=term_trends.threshold(term),
        recurring=term_trends.recurring(term, mistakes),
        most_common={name: listed[:2] for name, listed in mistakes.items() if listed},
        has_slip_days=any(one.slip_days for one in term.standings),
        notes=notes,
    )


def notes_on(term: Term, one: Standing) -> list[str]:
    notes = [f"{name}: {cell.note.rstrip('.')}" for name, cell in one.cells.items() if cell.note]
    if term.policy and term.policy.roster and not one.learner.is_on_roster:
        notes.insert(0, "Not on the roster")
    if one.slip_days and len(set(one.slip_days)) > 1:
        notes.append("From {} to {} slip days are left".format(*one.slip_days))
    return notes


def waiting(term: Term) -> dict[str, list[Standing]]:
    """Those whose work is not final, by assignment and cause."""
    groups: dict[str, list[Standing]] = {}
    for name in (one.name for one in term.assignments):
        for standing in term.standings:
            if (cell := standing.cells[name]).state == "not final":
                groups.setdefault(f"{name}: {cell.note.rstrip('.')}", []).append(standing)
    return groups


def _figures(term: Term, one: Graded) -> dict[str, object]:
    graded = [s for s in term.standings if s.cells[one.name].state == "graded"]
    shares = [s.shares[one.name] for s in graded if one.name in s.shares]
    totals, assessment = (
        (s.cells[one.name].total for s in term.standings),
        one.merge.late.assessment,
    )
    due = one.schedule.due
    return {
        "name": one.name,
        "due": spoken(due, assessment.zone) if due and assessment else "",
        "category": one.schedule.category,
        "possible": one.possible,
        "part": term.weights.part(one.name),
        "mean": statistics.fmean(shares) if shares else None,
        "late": sum(total.is_late for total in totals if total),
        "states": Counter(standing.cells[one.name].state for standing in term.standings),
    }


def _named_categories(term: Term) -> list[str]:
    return [name for name in term.weights.categories if name]


def _rounded(percent: float | None) -> float | None:
    # Half a hundredth goes up, as people round it.
    return None if percent is None else round(percent + 1e-9, 2)
