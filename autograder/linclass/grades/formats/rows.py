"""What every format reads, and what it is asked to write back."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from linclass.model.limits import MB

MAX_SHEET_BYTES = 20 * MB
MAX_SHEET_LINES = 200_000
HEADER_WITHIN_ROWS = 30

Value = str | float  # text stays text, whatever it looks like, and "" empties a cell
IsHeader = Callable[[Sequence[str]], bool]


@dataclass(frozen=True)
class Row:
    line: int  # where it starts in the file, from 1
    last_line: int  # later, if a cell of a text file holds a line break
    cells: list[str]

    def cell(self, column: int | None) -> str:
        """Without surrounding space. Empty if the row is short or there is no such column."""
        return self.cells[column].strip() if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True)
class Edit:
    """The parts are explained in `Sheet.edited`."""

    cells: Mapping[int, Mapping[int, Value]]
    new_rows: Sequence[Sequence[Value]]
    columns: Sequence[int | None] | None
