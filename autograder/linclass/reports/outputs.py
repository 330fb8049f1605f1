"""Writing all that is made from a class and its score sheet, and removing what is out of date."""

import gc
from collections.abc import Collection, Iterable, Sequence

from linclass.common.files import as_bytes
from linclass.grades.decisions.kinds import CLASS, Decision
from linclass.grades.final_grades import FINAL_GRADES, final_grades_csv
from linclass.grades.folder import FolderInUse, ResultsFolder
from linclass.grades.manual.identity import attempts_by_owner
from linclass.grades.manual.merge import Merge, merge_what_is_sound
from linclass.grades.policy_file import PolicyFile
from linclass.model.record import Assignment, Attempt, Results
from linclass.reports.changes import changes_csv, last_regrade
from linclass.reports.class_report import class_report
from linclass.reports.feedback import feedback_pages
from linclass.reports.file_names import CHANGES_CSV, REPORT, TOTALS, feedback_paths, manual_paths
from linclass.reports.manual_pages import manual_pages
from linclass.reports.recognition import recognized
from linclass.reports.totals_csv import totals_csv


def claim_outputs(
    folder: ResultsFolder,
    previous: Results | None,
    assignment: Assignment | None,
    attempts: Iterable[Attempt],
    also: Sequence[str] = (),
) -> None:
    """Before any work is done, raise `UserError` if a file that is not ours is in the way."""
    pages = list(feedback_paths(attempts_by_owner(attempts)).values())
    questions = assignment.manual_questions if assignment else ()
    pages += [path for item in questions for path in manual_paths(item.name, len(pages))]
    last_regrade(folder)
    if not folder.files.has_receipt:
        folder.files.adopt(recognized(folder.path, previous, pages))
    folder.files.check([REPORT, TOTALS, CHANGES_CSV, *also, *pages])


def write_outputs(folder: ResultsFolder, results: Results, merge: Merge) -> None:
    gc.freeze()  # or rendering would search all the records for garbage, again and again
    folder.files.keep_only([*_write(folder, results, merge, None), FINAL_GRADES])
    folder.keep_images_of(results)


def refresh_outputs(
    folder: ResultsFolder, results: Results, owners: Collection[str] | None = None
) -> Merge | None:
    """After a decision: those owners' pages, or everyone's, and all that is about the class.

    None if another command is using the folder. It works on a newer run than `results`, if any.
    """
    try:
        with folder.locked(briefly=True):
            results = folder.latest() or results
            if not folder.files.has_receipt:
                attempts = [entry.attempt for entry in results.entries]
                claim_outputs(folder, results, results.assignment, attempts)
            merge, _ = merge_what_is_sound(folder, results)
            if owners is not None and (also := touched(merge.stored)) is not None:
                _write(folder, results, merge, {*owners, *also})
            else:
                _write(folder, results, merge, None)
    except FolderInUse:
        return None
    return merge


def are_outputs_behind(folder: ResultsFolder, results: Results, merge: Merge) -> bool:
    """Whether the policy or a total has changed since they were written."""
    paths = feedback_paths({total.owner: total.entry.attempt for total in merge.totals})
    table, path = totals_csv(results.assignment, merge.totals, paths), folder.path / TOTALS
    is_current = path.is_file() and path.read_bytes() == as_bytes(table)
    return not is_current or PolicyFile(folder.path).pages_are_behind


def touched(decisions: Iterable[Decision]) -> set[str] | None:
    """The owners whose pages these change. None for the whole class."""
    owners = {decision.key.owner for decision in decisions if decision.via != "run"}
    return None if CLASS in owners else owners


def _write(
    folder: ResultsFolder, results: Results, merge: Merge, owners: Collection[str] | None
) -> Iterable[str]:
    """Returns the files' names."""
    regrade, assignment = last_regrade(folder), results.assignment
    paths = feedback_paths({total.owner: total.entry.attempt for total in merge.totals})
    files = {TOTALS: totals_csv(assignment, merge.totals, paths)}
    policy_file = PolicyFile(folder.path)
    if is_behind := policy_file.pages_are_behind:  # for anyone, and another attempt may now count
        owners, files[FINAL_GRADES] = None, final_grades_csv(results)
    if regrade:
        files[CHANGES_CSV] = changes_csv(regrade)
    theirs = [total for total in merge.totals if owners is None or total.owner in owners]
    files.update(feedback_pages(assignment, theirs, paths, folder.path))
    files.update(manual_pages(assignment, merge.totals, owners))
    files[REPORT] = class_report(results, merge, regrade, paths)
    folder.files.write(files)
    if is_behind:
        folder.save(results)
        policy_file.pages_are_behind = False
    return files.keys()
