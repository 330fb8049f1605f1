"""`linclass report`."""

from pathlib import Path

from linclass.grades.folder import ResultsFolder
from linclass.grades.manual.merge import merge_scores
from linclass.model.errors import UserError
from linclass.reports.outputs import write_outputs
from linclass.reports.summary import say_totals


def report(folder: Path) -> None:
    stored = ResultsFolder(folder)
    missing = UserError(f"{folder} holds no results. Name the folder that `grade -o` wrote.")
    # Before locking, which would make the folder.
    if not stored.results_path.is_file():
        raise missing
    with stored.locked():
        results = stored.load()
        if results is None:
            raise missing
        merge = merge_scores(stored, results)
        write_outputs(stored, results, merge)
    say_totals(merge, folder)
