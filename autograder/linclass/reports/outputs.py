"""Writing all that is made from a run and its score sheet, and removing what is out of date."""

import gc
from collections.abc import Iterator

import msgspec
from msgspec import Struct

from linclass.common.files import write_atomically
from linclass.common.fingerprint import digest, software_digest
from linclass.grades.folder import Cache, ResultsFolder
from linclass.grades.manual.merge import Merge
from linclass.model.record import Results
from linclass.reports.changes import CHANGES_CSV, Regrade, changes_csv, last_regrade
from linclass.reports.file_names import feedback_paths
from linclass.reports.totals_csv import totals_csv

REPORT, TOTALS = "report.html", "totals.csv"
_MARK = b'<meta name="generator" content="linclass">'


class _Written(Struct):
    inputs: str
    paths: list[str]


def write_outputs(folder: ResultsFolder, results: Results, merge: Merge) -> None:
    regrade = last_regrade(folder)
    marks = [
        (total.marks.numbers, total.marks.remarks, sorted(total.marks.stale))
        for total in merge.totals
    ]
    inputs = digest(
        msgspec.msgpack.encode((results, marks, merge.notes, regrade, software_digest()))
    )
    receipt = folder.path / ".outputs"
    last = Cache(folder.path).get(receipt.name, _Written)
    if last and last.inputs == inputs and all((folder.path / p).exists() for p in last.paths):
        return
    receipt.unlink(missing_ok=True)
    gc.freeze()  # or rendering would search all the records for garbage, again and again
    paths = []
    for path, text in _outputs(results, merge, regrade):
        write_atomically(folder.path / path, text)
        paths.append(path)
    _remove_old_pages(folder, set(paths))
    folder.keep_images_of(results)
    write_atomically(receipt, msgspec.json.encode(_Written(inputs, paths)))


def _outputs(results: Results, merge: Merge, regrade: Regrade | None) -> Iterator[tuple[str, str]]:
    # Here, so that a run that changes nothing does not load the template engine.
    from linclass.reports.class_report import class_report
    from linclass.reports.feedback import feedback_pages
    from linclass.reports.manual_pages import manual_pages

    paths = feedback_paths(merge.totals)
    yield TOTALS, totals_csv(results.assignment, merge.totals, paths)
    if regrade:
        yield CHANGES_CSV, changes_csv(regrade)
    yield from feedback_pages(results.assignment, merge.totals, paths)
    yield from manual_pages(results.assignment, merge.totals)
    yield REPORT, class_report(results, merge, regrade, paths)


def _remove_old_pages(folder: ResultsFolder, current: set[str]) -> None:
    for place in ("feedback", "manual"):
        for page in (folder.path / place).glob("*.html"):
            if f"{place}/{page.name}" not in current and _MARK in page.read_bytes():
                page.unlink()
