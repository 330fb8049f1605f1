"""Sheets as people and spreadsheets save them."""

import csv
import datetime
import io
import tempfile
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from linclass.grades import sheet_reader
from linclass.grades.formats import delimited
from linclass.grades.sheet_reader import having_titles, parse_number, read_sheet
from linclass.grades.sheets import as_text, xlsx_bytes
from linclass.model.errors import UserError


def read(content):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "sheet.csv")
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_sheet(path, having_titles("student id", "score"), "an id and a score")


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("student id,score\n007,1.5", 2),
        ("\ufeffStudent_ID;SCORE\r\n007;1,5\r\n;\r\n", 2),
        ("sep=;\nstudent id;score\n\n007;1,5\n", 4),
        ('"Week 1" scores, by me\n\n student  id \tScore\n007\t1,50\n', 4),
        ('student id, score,\r007, "1,5",\r', 2),
    ],
)
def test_dialects(text, line):
    sheet = read(text)
    (row,) = sheet.rows
    assert (row.line, row.cell(sheet.column("student id"))) == (line, "007")
    assert sheet.number(row, sheet.column("score")) == 1.5


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no header row with an id and a score"),
        ("student id,score\n7,1,5\n", "line 2: the row has more cells"),
        ('student id,score\n7,"1\n8,2\n', "line 2: a quotation mark"),
        ("student id,score\nZoë,1\n".encode("cp1252"), 'line 2: not UTF-8. Save it as "CSV UTF-8"'),
        (b"PK\x03\x04\x14\x00", "is damaged, or is not an Excel workbook"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "Excel 97-2003 workbook.*Save it as .xlsx"),
        ("student id,score".encode("utf-16")[:-1], "not UTF-16"),
    ],
)
def test_refusals(content, cause):
    with pytest.raises(UserError, match=cause):
        read(content)


@pytest.mark.parametrize(
    ("module", "limit"), [(sheet_reader, "MAX_SHEET_BYTES"), (delimited, "MAX_SHEET_LINES")]
)
def test_size_limits(monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 2)
    with pytest.raises(UserError, match="larger than|more than"):
        read("student id,score\n1,1\n2,2\n")


@pytest.mark.parametrize(
    ("text", "mark", "value"),
    [
        *[(" 1,5 ", ".", 1.5), ("1.5", ",", 1.5), ("0,125", ".", 0.125), ("1,250", ",", 1.25)],
        *[("1,000.50", ".", 1000.5), ("1.000,5", ",", 1000.5), ("1\u00a0000,5", ",", 1000.5)],
        *[("\u22122", ".", -2), ("'-1", ".", -1), ("+.5", ".", 0.5), ("1E-02", ".", 0.01)],
    ],
)
def test_numbers(text, mark, value):
    assert parse_number(text, mark) == value


@pytest.mark.parametrize("text", ["1,250", "nan", "inf", "1e999", "1_0", "1.2.3", "50%", "2²", ""])
def test_what_is_not_plainly_a_number(text):
    with pytest.raises(ValueError, match="ambiguous|not a number"):
        parse_number(text)


_CELLS = st.text('a1é,;\t"\r\n=', max_size=4)


@given(
    rows=st.lists(st.lists(_CELLS, min_size=2, max_size=2), min_size=1, max_size=4),
    delimiter=st.sampled_from(",;\t"),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    new=_CELLS,
    column=st.integers(1, 2),
    encoding=st.sampled_from(["utf-8", "utf-16-le", "utf-16-be"]),
)
def test_changing_a_cell_changes_nothing_else(rows, delimiter, quoting, new, column, encoding):
    def written(rows):
        text = io.StringIO()
        writer = csv.writer(text, delimiter=delimiter, quoting=quoting)
        writer.writerows([["student id", "score", "note"], *rows])
        return ("\ufeff" + text.getvalue()).encode(encoding)

    rows = [["7", *row] for row in rows]
    sheet = read(written(rows))
    assert [row.cells for row in sheet.rows] == rows
    assert sheet.edited({}) == written(rows)
    rows[-1][column] = as_text(new)
    changed = sheet.edited({sheet.rows[-1].line: {column: new}})
    assert [row.cells for row in read(changed).rows] == rows
    assert changed.startswith(written(rows[:-1]))


@pytest.mark.parametrize(
    "content",
    ["student id;old;score\n007;1;", xlsx_bytes([["student id", "old", "score"], ["007", 1]])],
    ids=["text", "workbook"],
)
def test_dropping_and_adding_columns_and_rows(content):
    edited = read(content).edited({1: {1: "note"}, 2: {2: 2.5}}, [["08", "a;b", -1]], [0, None, 2])
    sheet = read(edited)
    assert sheet.header.cells == ["student id", "note", "score"]
    assert [(*row.cells[:2], sheet.number(row, 2)) for row in sheet.rows] == [
        ("007", "", 2.5),
        ("08", "a;b", -1),
    ]


def saved(book):
    book.save(output := io.BytesIO())
    return output.getvalue()


def test_a_workbook_keeps_its_other_cells_formats_and_tabs():
    book = openpyxl.Workbook()
    book.active.append(["Notes", "=1+1"])
    tab = book.create_sheet("Grades")
    tab.append(["student id", "score", "due", "share", "sum"])
    tab.append([7, 1.125, datetime.date(2027, 1, 4), 0.5, "=B2*2"])
    tab["A2"].number_format, tab["D2"].number_format = "000", "0%"
    tab["B2"].font = openpyxl.styles.Font(bold=True)
    sheet = read(saved(book))
    assert sheet.rows[0].cells == ["007", "1.125", "2027-01-04", "50%", "=B2*2"]
    book = openpyxl.load_workbook(io.BytesIO(sheet.edited({2: {1: 3.5, 5: "=evil()"}})))
    tab = book["Grades"]
    assert (tab["B2"].value, tab["B2"].font.bold, tab["E2"].data_type) == (3.5, True, "f")
    assert (tab["F2"].value, tab["F2"].data_type) == ("=evil()", "s")
    assert book["Sheet"]["B1"].value == "=1+1"


def test_two_tabs_that_fit_are_refused_until_one_is_hidden():
    book = openpyxl.Workbook()
    book.active.append(["student id", "score"])
    copy = book.copy_worksheet(book.active)
    with pytest.raises(UserError, match="each fit"):
        read(saved(book))
    copy.sheet_state = "hidden"
    assert read(saved(book)).rows == []
