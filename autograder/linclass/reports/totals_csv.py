"""totals.csv: a row for each student, with all that makes up their total."""

from collections.abc import Mapping, Sequence

from linclass.grades.decisions.kinds import DROPPED
from linclass.grades.folder import FOR_EXCEL
from linclass.grades.manual.totals import Total
from linclass.grades.sheets import csv_text
from linclass.model.record import Assignment, Student

_LATE_COLUMNS = "days late", "slip days used", "late penalty"


def totals_csv(assignment: Assignment, totals: Sequence[Total], paths: Mapping[str, str]) -> str:
    manual = [question.name for question in assignment.manual_questions]
    scores = ["autograded", *manual, "adjustment", "total", "possible"]
    has_due_date = any(total.lateness.deadline for total in totals)
    late = ["late", *_LATE_COLUMNS] if has_due_date else ["late"]
    rows: list[list[str | float]] = [["id", "name", *scores, *late, "note", "file", "feedback"]]
    for total in totals:
        attempt = total.entry.attempt
        numbers = [
            total.autograded,
            *(_counted(total, name) for name in manual),
            total.adjustment or None,
        ]
        numbers += [total.score(autograded_only=False), total.possible(autograded_only=False)]
        cells: list[str | float] = ["" if number is None else number for number in numbers]
        note = total.why_no_score(autograded_only=False) or total.reason
        cells.append("late" if total.is_late else "")
        if has_due_date:
            figures = total.lateness.days_late, total.lateness.slip_days_used, total.penalty(False)
            cells += ["" if figure is None else figure for figure in figures]
        cells += [note, attempt.file, paths[total.owner]]
        rows += [[one.id, one.name, *cells] for one in attempt.students or [Student("")]]
    return FOR_EXCEL + csv_text(rows)


def _counted(total: Total, question: str) -> float | None:
    return None if total.decisions.ruling(question) == DROPPED else total.current(question)
