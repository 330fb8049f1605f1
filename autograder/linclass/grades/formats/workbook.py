"""Excel workbooks (.xlsx). Importing openpyxl is slow, so import this module only on need."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, MergedCell
from openpyxl.styles.numbers import FORMAT_GENERAL, FORMAT_TEXT, is_datetime

from linclass.grades.formats.rows import (
    HEADER_WITHIN_ROWS,
    MAX_SHEET_BYTES,
    MAX_SHEET_LINES,
    Edit,
    IsHeader,
    Row,
    Value,
)
from linclass.model.errors import UserError
from linclass.model.limits import MB

MAX_UNPACKED_BYTES = 2 * MAX_SHEET_BYTES


class WorkbookFile:
    """The one visible tab that has the header. `header` is None if none has."""

    def __init__(self, path: Path, data: bytes, is_header: IsHeader) -> None:
        self._path, self._data = path, data
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # about features that openpyxl does not read
                self._read(is_header)
        except UserError:
            raise
        except Exception as error:  # a damaged file can fail anywhere inside the library
            advice = 'Save it as .xlsx or "CSV UTF-8".'
            raise UserError(f"{path} is damaged, or is not an Excel workbook. {advice}") from error

    def edited(self, edit: Edit, decimal_mark: str) -> bytes:
        """A workbook stores numbers without a decimal mark."""
        assert self.header
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            book = self._open(rich_text=True, keep_vba=self._path.suffix.lower() == ".xlsm")
        tab = book[self._tab]
        if edit.columns is not None:
            for column in sorted(set(range(tab.max_column)) - set(edit.columns), reverse=True):
                tab.delete_cols(column + 1)
            for position, source in enumerate(edit.columns):
                if source is None:
                    tab.insert_cols(position + 1)
        below = (self.rows or [self.header])[-1].line + 1
        added = {below + n: dict(enumerate(values)) for n, values in enumerate(edit.new_rows)}
        for line, values in {**edit.cells, **added}.items():
            for column, value in values.items():
                cell = tab.cell(line, column + 1)
                if isinstance(cell, MergedCell):
                    raise UserError(f"{self._path}: cell {cell.coordinate} is merged. Unmerge it.")
                _enter(cell, value)
        return _saved(book)

    def _open(self, **options: bool) -> Any:
        return openpyxl.load_workbook(io.BytesIO(self._data), **options)

    def _read(self, is_header: IsHeader) -> None:
        with zipfile.ZipFile(io.BytesIO(self._data)) as archive:
            parts = [part for part in archive.infolist() if part.filename.endswith(".xml")]
        if sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
            raise UserError(f"{self._path} unpacks to more than {MAX_UNPACKED_BYTES // MB} MB.")
        values, formulas = self._open(read_only=True, data_only=True), self._open(read_only=True)
        found: dict[str, tuple[Row, Iterator[Row]]] = {}
        for tab in values.worksheets:
            rows = _rows(tab, formulas[tab.title])
            headers = (row for row in islice(rows, HEADER_WITHIN_ROWS) if is_header(row.cells))
            if tab.sheet_state == "visible" and (header := next(headers, None)):
                found[tab.title] = header, rows
        if len(found) > 1:
            tabs = " and ".join(map(repr, found))
            raise UserError(f"{self._path}: the tabs {tabs} each fit. Hide all but one.")
        self._tab: str = next(iter(found), "")
        header, rows = found.get(self._tab, (None, iter(())))
        self.header: Row | None = header
        self.rows = list(islice(rows, MAX_SHEET_LINES + 1))
        if len(self.rows) > MAX_SHEET_LINES:
            raise UserError(f"{self._path} has more than {MAX_SHEET_LINES:,} lines.")


def new_workbook(rows: Iterable[Sequence[Value]]) -> bytes:
    book = openpyxl.Workbook()
    tab = book.worksheets[0]
    for line, values in enumerate(rows, 1):
        for column, value in enumerate(values, 1):
            _enter(tab.cell(line, column), value)
    tab.freeze_panes = "A2"
    return _saved(book)


def _rows(values: Any, formulas: Any) -> Iterator[Row]:
    # Some programs state a wrong size for a tab.
    values.reset_dimensions()
    formulas.reset_dimensions()
    for line, pair in enumerate(zip(values.rows, formulas.rows, strict=True), 1):
        cells = [_shown(cell, source) for cell, source in zip(*pair, strict=True)]
        while cells and not cells[-1].strip():
            cells.pop()
        if cells:
            yield Row(line, line, cells)


def _shown(cell: Any, source: Any) -> str:
    """The text that a CSV file would hold, with no number rounded."""
    value = cell.value
    if value is None:
        # A formula that was never calculated must not pass for an empty cell.
        is_pending = source.data_type == "f" and cell.data_type != "str"
        return str(getattr(source.value, "text", source.value)) if is_pending else ""
    if isinstance(value, datetime.datetime) and is_datetime(cell.number_format) == "date":
        return str(value.date() if value.time() == datetime.time() else value)
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value)
    if cell.number_format.endswith("%"):
        return f"{value * 100:.15g}%"
    digits = len(cell.number_format) if re.fullmatch("0+", cell.number_format) else 0
    return f"{value:.15g}".zfill(digits)


def _enter(cell: Any, value: Value) -> None:
    if value == "":
        cell.value = None
    elif isinstance(value, str):
        cell.value = ILLEGAL_CHARACTERS_RE.sub(" ", value)
        cell.data_type, cell.number_format = "s", FORMAT_TEXT
    else:
        cell.value = round(value, 6)
        if cell.number_format == FORMAT_TEXT:
            cell.number_format = FORMAT_GENERAL


def _saved(book: Any) -> bytes:
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()
