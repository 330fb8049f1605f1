"""Reading a sheet as people and spreadsheets save it, and writing it back in the same format."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Protocol

from linclass.common.terminal import printable
from linclass.grades.formats.delimited import DelimitedFile
from linclass.grades.formats.rows import MAX_SHEET_BYTES, Edit, IsHeader, Row, Value
from linclass.model.errors import UserError
from linclass.model.limits import MB

_ZIP_SIGNATURE = b"PK\x03\x04"
_OLD_OFFICE_SIGNATURE = b"\xd0\xcf\x11\xe0"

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


def letters(name: str) -> str:
    """A name without the punctuation that it loses on its way into a file's or folder's."""
    return re.sub(r"[\W_]", "", folded(name))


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


class NoHeader(UserError):
    """No row of the file is the header that was asked for."""


class _File(Protocol):
    header: Row | None
    rows: list[Row]

    def edited(self, edit: Edit, decimal_mark: str) -> bytes: ...


@dataclass(frozen=True)
class Sheet:
    path: Path
    header: Row
    rows: list[Row]  # those below the header that hold anything
    delimiter: str  # empty for a workbook
    _file: _File

    @property
    def is_workbook(self) -> bool:
        return not self.delimiter

    def column(self, title: str) -> int | None:
        key = title_key(title)
        found = [n for n, cell in enumerate(self.header.cells) if title_key(cell) == key]
        if len(found) > 1:
            raise self.error(self.header, f'{len(found)} columns have the title "{title}".')
        return found[0] if found else None

    @cached_property
    def decimal_mark(self) -> str:
        """The one that its numbers use. Failing that, a comma goes with semicolons."""
        if self.is_workbook:
            return "."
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

    def edited(
        self,
        cells: Mapping[int, Mapping[int, Value]],
        new_rows: Sequence[Sequence[Value]] = (),
        columns: Sequence[int | None] | None = None,
    ) -> bytes:
        """The file in the format that it came in, with only these changes.

        `cells` goes by a row's `line` (the header's too) and then by column, which may be a new
        one on the right. `new_rows` go at the end. `columns` lists those to keep, in order, with
        None for one to insert. With it, `cells` counts the columns of the result.
        """
        return self._file.edited(Edit(cells, new_rows, columns), self.decimal_mark)


def having_titles(*titles: str) -> IsHeader:
    """An `is_header` for a sheet that must have all these columns."""
    return lambda cells: set(map(title_key, titles)) <= set(map(title_key, cells))


def read_sheet(
    path: Path, is_header: IsHeader, wanted: str, *, any_encoding: bool = False
) -> Sheet:
    """The header is the first row that `is_header` accepts. `wanted` describes it in a refusal.

    The content decides the format, since Blackboard names its text files `.xls`.
    With `any_encoding`, bytes that are not UTF-8 are carried through to `edited` unread.
    """
    with path.open("rb") as stream:
        data = stream.read(MAX_SHEET_BYTES + 1)
    if len(data) > MAX_SHEET_BYTES:
        raise UserError(f"{path} is larger than {MAX_SHEET_BYTES // MB} MB.")
    if data.startswith(_OLD_OFFICE_SIGNATURE):
        cause = "is an Excel 97-2003 workbook, or has a password"
        raise UserError(f'{path} {cause}. Save it as .xlsx with no password, or as "CSV UTF-8".')
    file: _File
    if data.startswith(_ZIP_SIGNATURE):
        from linclass.grades.formats.workbook import WorkbookFile

        file, delimiter = WorkbookFile(path, data, is_header), ""
    else:
        file = text = DelimitedFile(path, data, is_header, any_encoding)
        delimiter = text.delimiter
    if file.header is None:
        raise NoHeader(f"{path} has no header row with {wanted}.")
    sheet = Sheet(path, file.header, file.rows, delimiter, file)
    for row in sheet.rows if delimiter else ():
        # Most often a decimal comma or a comment, typed without quotes, has shifted the cells.
        if any(map(str.strip, row.cells[len(sheet.header.cells) :])):
            cause = f"more cells than the header. Put quotes around a cell with {delimiter!r}."
            raise sheet.error(row, f"the row has {cause}")
    return sheet
