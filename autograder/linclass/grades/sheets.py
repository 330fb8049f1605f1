"""Writing CSV in which users' text stays text."""

import csv
import io
from collections.abc import Iterable, Sequence

_FORMULA_STARTS = ("=", "+", "-", "@")


def as_text(text: str) -> str:
    """Keep a spreadsheet from running the cell as a formula."""
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text


def csv_text(rows: Iterable[Sequence[str | float]]) -> str:
    output = io.StringIO()
    csv.writer(output).writerows(
        [as_text(cell) if isinstance(cell, str) else round(cell, 6) for cell in row] for row in rows
    )
    return output.getvalue()
