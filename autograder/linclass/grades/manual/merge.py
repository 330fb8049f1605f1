"""Joining a run with its score sheet."""

import contextlib
import os
from collections import defaultdict
from dataclasses import dataclass

from linclass.common.files import write_atomically
from linclass.grades.folder import ResultsFolder
from linclass.grades.manual import keys
from linclass.grades.manual.recovery import listing, read_scores
from linclass.grades.manual.score_sheet import SHEET_NAME, ScoreSheet
from linclass.grades.manual.sheet_update import update_sheet
from linclass.grades.manual.totals import Total, totals_from
from linclass.model.errors import UserError
from linclass.model.record import Obstacle, Results


@dataclass(frozen=True)
class Merge:
    totals: list[Total]
    notes: list[str]  # what staff should know about the sheet and the class

    @property
    def stale(self) -> list[Total]:
        return [total for total in self.totals if total.decisions.stale]

    @property
    def unsettled(self) -> list[Total]:
        """Those that the grader could not score, and that staff have not."""
        return [
            total
            for total in self.totals
            if total.entry.record.status != "graded" and not total.is_overridden
        ]

    @property
    def obstacles(self) -> list[tuple[str, list[Total]]]:
        """A sentence for each thing that the grader lacks, most common first, and who needs it."""
        groups: dict[Obstacle, list[Total]] = defaultdict(list)
        for total in self.unsettled:
            for obstacle in dict.fromkeys(total.entry.record.obstacles):
                groups[obstacle].append(total)
        return [
            (f"{_submissions(len(totals), 'needs', 'need')} {cause.need}: {cause.remedy}.", totals)
            for cause, totals in sorted(groups.items(), key=lambda item: (-len(item[1]), item[0]))
        ]


def _submissions(count: int, singular: str, plural: str) -> str:
    return f"1 submission {singular}" if count == 1 else f"{count} submissions {plural}"


def refuse_foreign_sheet(folder: ResultsFolder) -> None:
    """In a folder with no results, a sheet is ours only if it has our keys."""
    path = folder.path / SHEET_NAME
    is_unexplained = os.path.lexists(path) and not folder.has_results
    if is_unexplained and not (path.is_file() and keys.KEY.search(path.read_text("latin-1"))):
        raise UserError(
            f"{path} is not from linclass, so it will not be changed. "
            "Move it and run the command again, or write somewhere else."
        )


def merge_scores(folder: ResultsFolder, results: Results, previous: Results | None = None) -> Merge:
    """Read the sheet and bring it up to date. Raises `UserError` if it is unsound."""
    path, spare, notes = folder.path / SHEET_NAME, folder.private / SHEET_NAME, []
    if spare.is_file() and not os.path.lexists(path):
        write_atomically(path, spare.read_bytes(), like=spare)
        notes.append(f"{SHEET_NAME} was missing, so it was put back as linclass last read it.")
    reading = read_scores(folder, results, previous)
    scores = reading.scores
    notes += reading.notes + _about_workbooks(scores) + _about_tests(results)
    if rows := listing(scores.unmatched):
        notes.append(f"Rows of {SHEET_NAME} match no submission, and are kept for later: {rows}.")
    update_sheet(scores)
    reading.log_replaced()
    folder.keep_spare(scores.path)
    return Merge(totals_from(scores, results), notes)


def read_totals(folder: ResultsFolder, results: Results) -> Merge:
    """As `merge_scores`, but it writes nothing."""
    reading = read_scores(folder, results)
    if not reading.scores.sheet and reading.scores.spare.exists():
        raise UserError(f"{reading.scores.path} is missing. Put it back, or run `linclass report`.")
    return Merge(totals_from(reading.scores, results), reading.notes)


def merge_last_good_scores(folder: ResultsFolder, results: Results, problem: str) -> Merge | None:
    """For when the sheet is unsound: the scores as last read, if we have them and they fit."""
    scores = ScoreSheet(folder, results, last_good=True)
    with contextlib.suppress(UserError, OSError):
        scores.read()
        if scores.sheet:
            notes = [*problem.splitlines(), *_about_tests(results)]
            return Merge(totals_from(scores, results), notes)
    return None


def _about_tests(results: Results) -> list[str]:
    histories = [entry.history for entry in results.entries if entry.attempt.counted]
    count = sum(history.tests_assumed for history in histories if history)
    note = (
        f"{_submissions(count, 'keeps its result', 'keep their results')} from an earlier "
        "linclass, which did not record its tests. If the tests or limits have changed since, "
        "give the whole download to `linclass grade` again."
    )
    return [note] if count else []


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
