"""Joining a run with its score sheet."""

from dataclasses import dataclass

from linclass.grades.folder import ResultsFolder
from linclass.grades.manual.score_sheet import SHEET_NAME, ScoreSheet
from linclass.grades.manual.sheet_update import update_sheet
from linclass.grades.manual.totals import Total, totals_from
from linclass.model.errors import UserError
from linclass.model.record import Results

_MAX_ROWS_NAMED = 10


@dataclass(frozen=True)
class Merge:
    totals: list[Total]
    notes: list[str]  # what staff should know about the sheet

    @property
    def stale(self) -> list[Total]:
        return [total for total in self.totals if total.marks.stale]

    @property
    def unsettled(self) -> list[Total]:
        """Those that the grader could not score, and that staff have not."""
        return [
            total
            for total in self.totals
            if total.entry.record.status != "graded" and not total.is_overridden
        ]


def merge_scores(folder: ResultsFolder, results: Results, previous: Results | None = None) -> Merge:
    """Read the sheet and bring it up to date. Raises `UserError` if it is unsound."""
    scores = ScoreSheet(folder, results)
    scores.read(previous)
    notes = _about_workbooks(scores)
    if unmatched := scores.unmatched:
        rows = ", ".join(unmatched[:_MAX_ROWS_NAMED] + ["..."] * (len(unmatched) > _MAX_ROWS_NAMED))
        notes.append(f"Rows of {SHEET_NAME} match no submission, and are kept for later: {rows}.")
    update_sheet(scores)
    return Merge(totals_from(scores, results), notes)


def merge_what_is_sound(folder: ResultsFolder, results: Results, previous: Results | None) -> Merge:
    """An unsound sheet is left as it is and holds back the totals, but nothing else."""
    try:
        return merge_scores(folder, results, previous)
    except (UserError, PermissionError) as problem:
        advice = f"There are no totals until you mend {SHEET_NAME} and run `linclass report`."
        totals = totals_from(ScoreSheet(folder, results), results, sheet_is_sound=False)
        return Merge(totals, [*str(problem).splitlines(), advice])


def _about_workbooks(scores: ScoreSheet) -> list[str]:
    """A spreadsheet offers its own format on saving, and the scores then never reach us."""
    saved = scores.path.stat().st_mtime if scores.sheet else 0
    workbooks = (
        scores.path.with_suffix(suffix) for suffix in (".xlsx", ".xls", ".ods", ".numbers")
    )
    return [
        f"{path.name} is newer than {SHEET_NAME}, but only the CSV file is read. Save it as CSV."
        for path in workbooks
        if path.exists() and path.stat().st_mtime > saved
    ]
