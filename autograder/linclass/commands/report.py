"""`linclass report`."""

from collections.abc import Mapping
from pathlib import Path

from linclass.grades.folder import ResultsFolder
from linclass.grades.manual.merge import merge_scores
from linclass.grades.manual_points import decide_points, unknown_questions
from linclass.model.errors import UserError
from linclass.reports.outputs import claim_outputs, write_outputs
from linclass.reports.summary import say_totals, say_unsettled


def report(folder: Path, points: Mapping[str, float] | None = None) -> None:
    stored = ResultsFolder(folder)
    missing = UserError(f"{folder} holds no results. Name the folder that `grade -o` wrote.")
    # Before locking, which would make the folder.
    if not stored.has_results:
        raise missing
    with stored.locked():
        results = stored.load()
        if results is None:
            raise missing
        if unknown := unknown_questions(results.assignment, points or {}, "--points"):
            raise UserError(unknown[0])
        claim_outputs(stored, results, results.assignment, [e.attempt for e in results.entries])
        decide_points(stored, results.assignment, points or {})
        merge = merge_scores(stored, results)
        if not stored.results_path.exists():
            stored.save(results)
        write_outputs(stored, results, merge)
    say_unsettled(merge)
    say_totals(merge, folder)
