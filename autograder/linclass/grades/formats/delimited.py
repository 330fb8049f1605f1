"""Text with commas, semicolons or tabs between its cells, in UTF-8 or UTF-16."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from linclass.grades.formats.rows import (
    HEADER_WITHIN_ROWS,
    MAX_SHEET_LINES,
    Edit,
    IsHeader,
    Row,
    Value,
)
from linclass.model.errors import UserError

_DELIMITERS = ",;\t"
_BYTE_ORDER_MARK = "\ufeff"
_UTF_16 = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_FORMULA_STARTS = ("=", "+", "-", "@")


def as_text(text: str) -> str:
    """Keep a spreadsheet from running the cell as a formula."""
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text


class DelimitedFile:
    """`header` is None if no row is one."""

    def __init__(self, path: Path, data: bytes, is_header: IsHeader, any_encoding: bool) -> None:
        self._path = path
        self._encoding = _UTF_16.get(data[:2], "utf-8")
        text = self._decode(data, "surrogateescape" if any_encoding else "strict")
        self._mark = _BYTE_ORDER_MARK if text.startswith(_BYTE_ORDER_MARK) else ""
        lines = io.StringIO(text[len(self._mark) :], newline="")
        self._lines = list(islice(lines, MAX_SHEET_LINES + 1))
        if len(self._lines) > MAX_SHEET_LINES:
            raise UserError(f"{path} has more than {MAX_SHEET_LINES:,} lines.")
        headers = {delimiter: self._find_header(delimiter, is_header) for delimiter in _DELIMITERS}
        self.delimiter, self.header = max(
            headers.items(), key=lambda item: len(item[1].cells) if item[1] else 0
        )
        self.rows = list(self._rows(self.delimiter, self.header.last_line)) if self.header else []

    def edited(self, edit: Edit, decimal_mark: str) -> bytes:
        """No byte moves outside the cells that change. A row that is emptied goes."""
        assert self.header
        lines = list(self._lines)
        for row in (self.header, *self.rows):
            if edit.columns is not None or row.line in edit.cells:
                span = slice(row.line - 1, row.last_line)
                record = self._edit_record("".join(lines[span]), row.line, edit, decimal_mark)
                is_emptied = row.line in edit.cells and not record.strip(f'{self.delimiter}"\r\n')
                lines[span] = ["" if is_emptied else record] + [""] * (row.last_line - row.line)
        text = "".join(lines)
        ending = _ending(self._lines[self.header.last_line - 1]) or "\r\n"
        if edit.new_rows and not _ending(text):
            text += ending
        text += "".join(
            self.delimiter.join(self._spelled(value, decimal_mark) for value in values) + ending
            for values in edit.new_rows
        )
        return (self._mark + text).encode(self._encoding, "surrogateescape")

    def _decode(self, data: bytes, errors: str) -> str:
        try:
            text = data.decode(self._encoding, errors if self._encoding == "utf-8" else "strict")
        except UnicodeDecodeError as error:
            line = data.count(b"\n", 0, error.start) + 1
            cause = f"not {self._encoding[:6].upper()}"
            raise UserError(
                f'{self._path}, line {line}: {cause}. Save it as "CSV UTF-8".'
            ) from None
        if "\0" in text:
            raise UserError(f'{self._path} is not a sheet. Save it as .xlsx or "CSV UTF-8".')
        return text

    def _find_header(self, delimiter: str, is_header: IsHeader) -> Row | None:
        # Line by line, since a title or Excel's "sep=;" above the header need not be valid CSV.
        filled = (n for n, line in enumerate(self._lines) if line.strip(f"{_DELIMITERS} \r\n"))
        for skip in islice(filled, HEADER_WITHIN_ROWS):
            try:
                row = next(self._rows(delimiter, skip), None)
            except UserError:
                continue
            if row and is_header(row.cells):
                return row
        return None

    def _rows(self, delimiter: str, skip: int) -> Iterator[Row]:
        rest = islice(self._lines, skip, None)
        reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
        line = skip + 1
        try:
            for cells in reader:
                if any(map(str.strip, cells)):
                    yield Row(line, skip + reader.line_num, cells)
                line = skip + reader.line_num + 1
        except csv.Error as error:
            cause = f"a quotation mark is unmatched, or a cell is too long ({error})"
            raise UserError(f"{self._path}, line {line}: {cause}.") from None

    def _edit_record(self, record: str, line: int, edit: Edit, decimal_mark: str) -> str:
        # The csv module does not say where a cell lies, nor whether it was quoted.
        cell = re.compile(f'( *"[^"]*(?:""[^"]*)*"|[^{self.delimiter}]*){self.delimiter}')
        cells = cell.findall(record.rstrip("\r\n") + self.delimiter)
        if edit.columns is not None:
            cells = ["" if n is None or n >= len(cells) else cells[n] for n in edit.columns]
        for column, value in edit.cells.get(line, {}).items():
            cells += [""] * (column + 1 - len(cells))
            cells[column] = self._spelled(value, decimal_mark, cells[column].endswith('"'))
        return self.delimiter.join(cells) + _ending(record)

    def _spelled(self, value: Value, decimal_mark: str, is_quoted: bool = False) -> str:
        if isinstance(value, str):
            text = as_text(value)
        else:
            text = f"{value:.6f}".rstrip("0").rstrip(".").replace(".", decimal_mark)
        if is_quoted or not set(text).isdisjoint(f'{self.delimiter}"\r\n'):
            return '"' + text.replace('"', '""') + '"'
        return text


def _ending(text: str) -> str:
    return text[len(text.rstrip("\r\n")) :]
