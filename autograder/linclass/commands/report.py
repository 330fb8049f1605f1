"""`linclass report`."""

from pathlib import Path

from linclass.grades.folder import ResultsFolder
from linclass.grades.manual.merge import merge_scores
from linclass.model.errors import UserError
from linclass.reports.outputs import claim_outputs, write_outputs
from linclass.reports.summary import say_totals, say_unsettled


def report(folder: Path) -> None:
    stored = ResultsFolder(folder)
    missing = UserError(f"{folder} holds no results. Name the folder that `grade -o` wrote.")
    # Before locking, which would make the folder.
    if not stored.has_results:
        raise missing
    with stored.locked():
        results = stored.load()
        if results is None:
            raise missing
        claim_outputs(stored, results, results.assignment, [e.attempt for e in results.entries])
        merge = merge_scores(stored, results)
        if not stored.results_path.exists():
            stored.save(results)
        write_outputs(stored, results, merge)
    say_unsettled(merge)
    say_totals(merge, folder)
