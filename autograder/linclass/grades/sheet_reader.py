"""Reading a CSV sheet as people and spreadsheets save it, and changing cells in place."""

import csv
import io
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path

from linclass.common.terminal import printable
from linclass.model.errors import UserError
from linclass.model.limits import MB

MAX_SHEET_BYTES = 20 * MB
MAX_SHEET_LINES = 200_000
_HEADER_WITHIN_ROWS = 30
_DELIMITERS = ",;\t"
_BYTE_ORDER_MARK = "\ufeff"
_SAVE_AS = 'Save it as "CSV UTF-8", or download it again as comma-separated values.'

_NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d+)?")
_WITH_THOUSANDS = re.compile(
    r"[+-]?\d{1,3}(?P<mark>[., ])\d{3}((?P=mark)\d{3})*(?!(?P=mark))[.,]\d+"
)
_DECIMALS_OR_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}([.,])\d{3}")
_PLAIN_DECIMAL = re.compile(r" *-?\d+([.,])(\d\d?|\d{4,}) *")


def folded(text: str) -> str:
    """For comparing titles and ids: without letter case, odd spacing or split accents."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def title_key(title: str) -> str:
    """The same for "Student ID", "student_id" and " STUDENT-ID"."""
    return re.sub(r"[ _-]", "", folded(title))


def parse_number(text: str, decimal_mark: str = ".") -> float:
    """Takes either decimal mark. The sheet's own, `decimal_mark`, only settles "1,250".

    Raises `ValueError` with a sentence that quotes the text.
    """
    number = " ".join(text.split()).removeprefix("'").replace("\N{MINUS SIGN}", "-")
    if grouped := _WITH_THOUSANDS.fullmatch(number):
        number = number.replace(grouped["mark"], "")
    elif (unclear := _DECIMALS_OR_THOUSANDS.fullmatch(number)) and unclear[1] != decimal_mark:
        readings = number.replace(unclear[1], decimal_mark), number.replace(unclear[1], "")
        raise ValueError(f'"{number}" is ambiguous. Write {" or ".join(readings)}.')
    if _NUMBER.fullmatch(number) and math.isfinite(value := float(number.replace(",", "."))):
        return value
    raise ValueError(f'"{text.strip()[:40]}" is not a number.')


@dataclass(frozen=True)
class Row:
    line: int  # where it starts in the file, from 1
    last_line: int  # later, if a cell holds a line break
    cells: list[str]

    def cell(self, column: int | None) -> str:
        """Without surrounding space. Empty if the row is short or there is no such column."""
        return self.cells[column].strip() if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    path: Path
    header: Row
    rows: list[Row]  # those below the header that hold anything
    delimiter: str
    _mark: str  # the byte-order mark, if it had one
    _lines: list[str]

    def column(self, title: str) -> int | None:
        key = title_key(title)
        found = [n for n, cell in enumerate(self.header.cells) if title_key(cell) == key]
        if len(found) > 1:
            raise self.error(self.header, f'{len(found)} columns have the title "{title}".')
        return found[0] if found else None

    @cached_property
    def decimal_mark(self) -> str:
        """The one that its numbers use. Failing that, a comma goes with semicolons."""
        cells = (cell for row in self.rows for cell in row.cells)
        marks = Counter(found[1] for found in filter(None, map(_PLAIN_DECIMAL.fullmatch, cells)))
        return max(",." if self.delimiter == ";" else ".,", key=lambda mark: marks[mark])

    def number(self, row: Row, column: int | None) -> float | None:
        """None for an empty cell. Anything else but a number is refused, with its line."""
        try:
            return parse_number(row.cell(column), self.decimal_mark) if row.cell(column) else None
        except ValueError as error:
            raise self.error(row, f"under {self.header.cell(column)}, {error}") from None

    def error(self, row: Row, message: str) -> UserError:
        return UserError(printable(f"{self.path}, line {row.line}: {message}"))

    def with_cells(self, column: int, texts: Mapping[int, str]) -> bytes:
        """The file with one column's cells replaced, by their rows' `line`. No other byte moves."""
        lines = list(self._lines)
        for row in self.rows:
            if row.line in texts:
                span = slice(row.line - 1, row.last_line)
                changed = self._replace_cell("".join(lines[span]), column, texts[row.line])
                lines[span] = [changed] + [""] * (row.last_line - row.line)
        return (self._mark + "".join(lines)).encode("utf-8", "surrogateescape")

    def _replace_cell(self, record: str, column: int, text: str) -> str:
        body = record.rstrip("\r\n")
        # The csv module does not say where a cell lies, nor whether it was quoted.
        cell = re.compile(f'( *"[^"]*(?:""[^"]*)*"|[^{self.delimiter}]*){self.delimiter}')
        cells = cell.findall(body + self.delimiter)
        cells += [""] * (column + 1 - len(cells))
        if cells[column].endswith('"') or not set(text).isdisjoint(f'{self.delimiter}"\r\n'):
            text = '"' + text.replace('"', '""') + '"'
        cells[column] = text
        return self.delimiter.join(cells) + record[len(body) :]


def having_titles(*titles: str) -> Callable[[Sequence[str]], bool]:
    """An `is_header` for a sheet that must have all these columns."""
    return lambda cells: set(map(title_key, titles)) <= set(map(title_key, cells))


def read_sheet(
    path: Path,
    is_header: Callable[[Sequence[str]], bool],
    wanted: str,
    *,
    any_encoding: bool = False,
) -> Sheet:
    """The header is the first row that `is_header` accepts. `wanted` describes it in a refusal.

    With `any_encoding`, bytes that are not UTF-8 are carried through to `with_cells` unread.
    """
    text = _read_text(path, "surrogateescape" if any_encoding else "strict")
    mark = _BYTE_ORDER_MARK if text.startswith(_BYTE_ORDER_MARK) else ""
    lines = list(islice(io.StringIO(text[len(mark) :], newline=""), MAX_SHEET_LINES + 1))
    if len(lines) > MAX_SHEET_LINES:
        raise UserError(f"{path} has more than {MAX_SHEET_LINES:,} lines.")
    headers = {
        delimiter: header
        for delimiter in _DELIMITERS
        if (header := _find_header(path, lines, delimiter, is_header))
    }
    if not headers:
        raise UserError(f"{path} has no header row with {wanted}.")
    delimiter, header = max(headers.items(), key=lambda item: len(item[1].cells))
    rows = list(_rows(path, lines, delimiter, skip=header.last_line))
    sheet = Sheet(path, header, rows, delimiter, mark, lines)
    for row in rows:
        # Most often a decimal comma or a comment, typed without quotes, has shifted the cells.
        if any(map(str.strip, row.cells[len(header.cells) :])):
            cause = f"more cells than the header. Put quotes around a cell with {delimiter!r}."
            raise sheet.error(row, f"the row has {cause}")
    return sheet


def _read_text(path: Path, errors: str) -> str:
    with path.open("rb") as file:
        data = file.read(MAX_SHEET_BYTES + 1)
    if len(data) > MAX_SHEET_BYTES:
        raise UserError(f"{path} is larger than {MAX_SHEET_BYTES // MB} MB.")
    if b"\0" in data:
        raise UserError(f"{path} is a workbook or UTF-16 text, not CSV in UTF-8. {_SAVE_AS}")
    try:
        return data.decode("utf-8", errors)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise UserError(f'{path}, line {line}: not UTF-8. Save it as "CSV UTF-8".') from None


def _find_header(
    path: Path, lines: list[str], delimiter: str, is_header: Callable[[Sequence[str]], bool]
) -> Row | None:
    # Line by line, since a title or Excel's "sep=;" above the header need not be valid CSV.
    filled = (n for n, line in enumerate(lines) if line.strip(f"{_DELIMITERS} \r\n"))
    for skip in islice(filled, _HEADER_WITHIN_ROWS):
        try:
            row = next(_rows(path, lines, delimiter, skip), None)
        except UserError:
            continue
        if row and is_header(row.cells):
            return row
    return None


def _rows(path: Path, lines: list[str], delimiter: str, skip: int) -> Iterator[Row]:
    rest = islice(lines, skip, None)
    reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = skip + 1
    try:
        for cells in reader:
            if any(map(str.strip, cells)):
                yield Row(line, skip + reader.line_num, cells)
            line = skip + reader.line_num + 1
    except csv.Error as error:
        cause = f"a quotation mark is unmatched, or a cell is too long ({error})"
        raise UserError(f"{path}, line {line}: {cause}.") from None
