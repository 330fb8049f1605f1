"""Joining a run with the staff's decisions."""

import os
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from linclass.grades.decisions.kinds import Decision
from linclass.grades.decisions.state import Decisions
from linclass.grades.decisions.store import STORE_NAME, DecisionStore
from linclass.grades.folder import ResultsFolder
from linclass.grades.late.remarks import Late, remarks
from linclass.grades.manual import keys
from linclass.grades.manual.columns import CLASH, RECHECK
from linclass.grades.manual.following import follow_course
from linclass.grades.manual.identity import label_of
from linclass.grades.manual.late_work import LateWork
from linclass.grades.manual.run_notes import rubrics_kept
from linclass.grades.manual.score_sheet import SHEET_NAME, WORKBOOK_NAME
from linclass.grades.manual.sync import Sync
from linclass.grades.manual.totals import Total
from linclass.grades.sheet_reader import having_titles, read_sheet
from linclass.model.errors import UserError
from linclass.model.record import Assignment, Obstacle, Results


@dataclass(frozen=True)
class Merge:
    totals: list[Total]
    notes: list[str]  # what staff should know about the sheet and the class
    stored: Sequence[Decision] = ()  # what was added to the store meanwhile
    late: LateWork = LateWork(Results(Assignment("", ()), []), Decisions())
    older_copy_note: str = ""  # the one of `notes` about cells whose values were not taken

    @property
    def stale(self) -> list[Total]:
        return [total for total in self.totals if total.stale]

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
    for path in (
        () if folder.has_results else (folder.path / SHEET_NAME, folder.path / WORKBOOK_NAME)
    ):
        if os.path.lexists(path) and not _has_keys(path):
            raise UserError(
                f"{path} is not from linclass, so it will not be changed. "
                "Move it and run the command again, or write somewhere else."
            )
    if (folder.path / STORE_NAME).exists():
        DecisionStore(folder.path).close()


def _has_keys(path: Path) -> bool:
    try:
        rows = read_sheet(path, having_titles("key"), "", any_encoding=True).rows
    except (UserError, OSError):
        return False
    return any(keys.KEY.search(cell) for row in rows for cell in row.cells)


def merge_scores(folder: ResultsFolder, results: Results) -> Merge:
    """Store what was typed in the sheet and bring it up to date. Raises `UserError` if unsound."""
    followed = follow_course(folder, results)
    with DecisionStore(folder.path) as store:
        sync = Sync(folder.path, store, results)
        sync.run(None)
        return _merge(sync, results, followed)


def read_totals(folder: ResultsFolder, results: Results) -> Merge:
    """As `merge_scores`, but it also works in a folder that we may not write to."""
    paths = folder.path, folder.path / STORE_NAME
    if all(os.access(path, os.W_OK) for path in paths if path.exists()):
        return merge_scores(folder, results)
    return peek_totals(folder, results, follow_course(folder, results))


def peek_totals(folder: ResultsFolder, results: Results, followed: list[str]) -> Merge:
    """It stores nothing. `followed` is what `follow_course` returned."""
    with DecisionStore(folder.path, in_memory=True) as store:
        sync = Sync(folder.path, store, results)
        sync.read(None)
        return _merge(sync, results, followed)


def merge_what_is_sound(
    folder: ResultsFolder,
    results: Results,
    previous: Results | None = None,
    followed: list[str] | None = None,
) -> tuple[Merge, bool]:
    """Also whether the sheet is sound. If it is not, it is left as it is and the store counts."""
    followed = follow_course(folder, results) if followed is None else followed
    with DecisionStore(folder.path) as store:
        sync = Sync(folder.path, store, results)
        try:
            sync.run(previous)
        except (UserError, PermissionError, FileNotFoundError) as error:
            until = "until you fix the sheet and run `linclass report`."
            if not sync.now.revision:  # it has never been read, so the store lacks its scores
                raise UserError(f"{error}\nTotals and pages stay as they were {until}") from error
            sync.notes += str(error).splitlines()
            sync.notes.append(f"Totals and pages use the scores that were last read {until}")
            return _merge(sync, results, followed), False
        return _merge(sync, results, followed), True


def _merge(sync: Sync, results: Results, followed: list[str]) -> Merge:
    totals = list(sync.totals.values())
    notes = [*dict.fromkeys(sync.notes)] + _about_clashes(totals) + _about_tests(results)
    if kept := rubrics_kept(results, sync.now):
        notes.append(
            f"The zip has other rubric items for {', '.join(kept)}, but those in use stay. "
            "Change them in `linclass review`."
        )
    late = totals[0].late if totals else LateWork(results, sync.now)
    if late.assessment:
        notes += remarks(late.assessment, lateness_of(totals))
    return Merge(totals, followed + notes, sync.stored, late, sync.older_copy_note)


def lateness_of(totals: Sequence[Total]) -> Late:
    return [(label_of(one.entry.attempt), one.entry.attempt, one.lateness) for one in totals]


def _about_clashes(totals: list[Total]) -> list[str]:
    notes = [
        f"Two edits clash for {label_of(total.entry.attempt)}: {total.clash_note(key)}."
        for total in totals
        for key in total.clashes
    ]
    advice = (
        f"A clash holds back the total. Reopen {SHEET_NAME}, type the value that is to stand, "
        f"and take `{CLASH}` out of `{RECHECK}`."
    )
    return [advice, *notes] if notes else []


def _about_tests(results: Results) -> list[str]:
    histories = [entry.history for entry in results.entries if entry.attempt.counted]
    count = sum(history.tests_assumed for history in histories if history)
    note = (
        f"{_submissions(count, 'keeps its result', 'keep their results')} from an earlier "
        "linclass, which did not record its tests. If the tests or limits have changed since, "
        "give the whole download to `linclass grade` again."
    )
    return [note] if count else []
