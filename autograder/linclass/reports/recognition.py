"""Knowing our pages and tables by their content, in a results folder that has no receipt.

Format 1 does not require one, and staff may delete it.
"""

import csv
import io
import re
from collections.abc import Iterator
from pathlib import Path

from linclass.grades.final_grades import FINAL_GRADES, final_grades_csv
from linclass.model.record import Results
from linclass.reports.file_names import CHANGES_CSV, REPORT, TOTALS

_PAGE = re.compile(r'<!doctype html>.{,200}"generator" content="linclass">.*</html>', re.S)
_FEEDBACK = re.compile(r"feedback/[\w-]+\.html")
_TOTALS = re.compile(
    r"id,name,autograded,(.*,)?adjustment,total,possible,late,(.*,)?note,file,feedback"
)
_CHANGES = re.compile("id,name,before,after,change,detail,file")


def recognized(folder: Path, previous: Results | None, pages: list[str]) -> Iterator[str]:
    """`pages` are about to be written. Any other page is ours only if totals.csv names it."""

    def text(name: str) -> str:
        path = folder / name
        return path.read_bytes().decode(errors="replace") if path.is_file() else ""

    has_report = _PAGE.fullmatch(text(REPORT))
    if not (previous or has_report):
        return
    for name in {REPORT, *pages, *_FEEDBACK.findall(text(TOTALS))}:
        if _PAGE.fullmatch(text(name)):
            yield name
    for name, header in ((TOTALS, _TOTALS), (CHANGES_CSV, _CHANGES)):
        if _is_table(text(name), header):
            yield name
    grades = text(FINAL_GRADES)
    # Otter's own file has the same columns, but plain line ends.
    if grades == final_grades_csv(previous) if previous else ",1.0,--\r\n" in grades:
        yield FINAL_GRADES


def _is_table(text: str, header: re.Pattern[str]) -> bool:
    """With our header, and no row or cell added below it."""
    try:
        titles, *rows = csv.reader(io.StringIO(text.removeprefix("\ufeff"), newline=""))
    except (csv.Error, ValueError):
        return False
    is_whole = all(len(row) == len(titles) and row[-1] for row in rows)
    return is_whole and bool(header.fullmatch(",".join(titles)))
