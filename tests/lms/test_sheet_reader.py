"""Sheets as people and spreadsheets save them."""

import csv
import io
import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from linclass.grades import sheet_reader
from linclass.grades.sheet_reader import having_titles, parse_number, read_sheet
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
        (b"PK\x03\x04\x14\x00", "is a workbook"),
    ],
)
def test_refusals(content, cause):
    with pytest.raises(UserError, match=cause):
        read(content)


@pytest.mark.parametrize("limit", ["MAX_SHEET_BYTES", "MAX_SHEET_LINES"])
def test_size_limits(monkeypatch, limit):
    monkeypatch.setattr(sheet_reader, limit, 2)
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
)
def test_changing_a_cell_changes_nothing_else(rows, delimiter, quoting, new, column):
    def written(rows):
        text = io.StringIO()
        writer = csv.writer(text, delimiter=delimiter, quoting=quoting)
        writer.writerows([["student id", "score", "note"], *rows])
        return text.getvalue()

    rows = [["7", *row] for row in rows]
    sheet = read(written(rows))
    assert [row.cells for row in sheet.rows] == rows
    assert sheet.with_cells(column, {}).decode() == written(rows)
    rows[-1][column] = new
    changed = sheet.with_cells(column, {sheet.rows[-1].line: new})
    assert [row.cells for row in read(changed).rows] == rows
    assert changed.decode().startswith(written(rows[:-1]))
