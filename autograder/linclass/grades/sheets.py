"""Writing new sheets in which users' text stays text."""

import csv
import io
from collections.abc import Iterable, Sequence

from linclass.grades.formats.delimited import as_text


def csv_text(rows: Iterable[Sequence[str | float]]) -> str:
    output = io.StringIO()
    csv.writer(output).writerows(
        [as_text(cell) if isinstance(cell, str) else round(cell, 6) for cell in row] for row in rows
    )
    return output.getvalue()


def xlsx_bytes(rows: Iterable[Sequence[str | float]]) -> bytes:
    """The bytes hold the time of writing, so they differ from run to run."""
    from linclass.grades.formats.workbook import new_workbook

    return new_workbook(rows)
