"""Writing all that is made from a class and its score sheet, and removing what is out of date."""

import gc
from collections.abc import Iterable, Sequence

from linclass.grades.final_grades import FINAL_GRADES
from linclass.grades.folder import ResultsFolder
from linclass.grades.manual.identity import attempts_by_owner
from linclass.grades.manual.merge import Merge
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
    regrade = last_regrade(folder)
    paths = feedback_paths({total.owner: total.entry.attempt for total in merge.totals})
    files = {TOTALS: totals_csv(results.assignment, merge.totals, paths)}
    if regrade:
        files[CHANGES_CSV] = changes_csv(regrade)
    files.update(feedback_pages(results.assignment, merge.totals, paths))
    files.update(manual_pages(results.assignment, merge.totals))
    files[REPORT] = class_report(results, merge, regrade, paths)
    folder.files.write(files)
    folder.files.keep_only([*files, FINAL_GRADES])
    folder.keep_images_of(results)
