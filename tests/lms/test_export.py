"""Filling a gradebook: who gets which grade, and what the instructor is told."""

import csv
import io
import os
import re
import shutil
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from linclass.commands.export import export
from linclass.grades.gradebooks.filling import scaled
from linclass.model.errors import UserError
from lms.lms_support import (
    BLACKBOARD,
    BRIGHTSPACE,
    CANVAS,
    MOODLE,
    PLAIN,
    column_of,
    entry,
    save_results,
    table,
    write,
)

SCORES = [5, 3.125, 0, None]
FILLED = ["20", "12.5", "0"]
KINDS = {
    "canvas": (CANVAS, "Homework 1", ["101", "102", "103", "104"]),
    "moodle": (MOODLE, "Grade", ["101", "102", "103", "104"]),
    "blackboard": (BLACKBOARD, "Homework 1", ["asample", "asample2", "zoe_m", "ttardy"]),
    "brightspace": (BRIGHTSPACE, "Homework 1", ["0071", "0072", "0073", "0074"]),
    "plain": (PLAIN, "Homework 1", ["0071", "0072", "0073", "0074"]),
}


def case(kind):
    gradebook, title, ids = KINDS[kind]
    return (
        gradebook,
        title,
        [
            entry(who, score, kind, other_ids=(who,) * (kind == "brightspace"))
            for who, score in zip(ids, SCORES, strict=True)
        ],
    )


def grades(filled, title="Homework 1"):
    return column_of(filled, title)[-5:]


def test_no_other_byte_changes(fill):
    filled, said = fill(PLAIN, case("plain")[2])
    expected = PLAIN.replace("7.5,", "7.5,20").replace("EX,", "EX,12.5")
    assert filled == expected.replace("9,", "9,0")
    assert "line 5, Tom Tardy (0074): needs review: It is empty." in said
    assert 'Filled 3 of 5 under "Homework 1 (20 points)", scaled from 5 to 20 points.' in said


@pytest.mark.parametrize("kind", KINDS)
def test_as_a_german_excel_saves_it(fill, kind):
    gradebook, title, entries = case(kind)
    rows = [[re.sub(r"^(\d+)\.(\d+)$", r"\1,\2", c) for c in row] for row in table(gradebook)]
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows([*rows, [""] * len(rows[0]), []])
    for encoding in ("utf-8-sig", "cp1252"):
        filled, _ = fill(text.getvalue().encode(encoding), entries, title)
        decoded = filled.encode(errors="surrogateescape").decode(encoding)
        assert column_of(decoded.rstrip(), title, ";")[-6:-3] == ["20", "12,5", "0"]
        assert "Müller" in decoded and decoded.endswith(";\r\n\r\n")


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_as_libreoffice_saves_it(fill, tmp_path):
    folder = write(tmp_path / "sheets", {f"{kind}.csv": KINDS[kind][0] for kind in KINDS})
    subprocess.run(
        [
            *("soffice", f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}", "--headless"),
            *("--infilter=CSV:44,34,76,1,,1033", "--convert-to"),
            *("csv:Text - txt - csv (StarCalc):59,34,76", "--outdir", "saved"),
            *(f"{kind}.csv" for kind in KINDS),
        ],
        cwd=folder,
        env={**os.environ, "LC_ALL": "de_DE.UTF-8"},
        check=True,
        capture_output=True,
    )
    assert ";71;" in (folder / "saved/plain.csv").read_text("utf-8")  # it drops leading zeros
    for kind in KINDS:
        _, title, entries = case(kind)
        filled, _ = fill((folder / f"saved/{kind}.csv").read_bytes(), entries, title)
        assert [c.replace(",", ".") for c in column_of(filled, title, ";")[-5:-2]] == FILLED


@pytest.mark.parametrize("kind", KINDS)
def test_the_order_of_columns_and_rows_does_not_matter(fill, kind):
    gradebook, title, entries = case(kind)
    header, *rows = table(gradebook)
    text = io.StringIO()
    csv.writer(text).writerows(row[::-1] for row in [header, *rows[::-1]])
    assert column_of(fill(text.getvalue(), entries, title)[0], title)[2:5] == FILLED[::-1]


@pytest.mark.parametrize("cell", ["0071", "71", "71.0", "'0071", '"=""0071"""', " 0071 "])
def test_an_id_as_a_sheet_may_keep_it(fill, cell):
    filled, _ = fill(f"id,Homework 1\n{cell},\n", [entry("0071", 5)])
    assert filled == f"id,Homework 1\n{cell},5\n"


def test_marks_and_typed_grades_are_kept(fill):
    gradebook = "id,Homework 1\na,EX\nb,N/A\nc,4\nd,2\ne,1\nf,=1+1\n"
    filled, said = fill(gradebook, [entry(who, 5) for who in "abef"] + [entry("c", None)])
    assert filled == gradebook.replace("e,1", "e,5")
    assert "a (kept EX)" in said and "d (kept 2)" in said and "e: 1 is now 5" in said
    assert "gives the column no points" in said


def test_only_the_counted_attempt_is_used(fill):
    filled, _ = fill(PLAIN, [entry("0071", 1), entry("0071", 5, file="old", counted=False)])
    assert grades(filled)[0] == "4"


def test_a_name_is_no_match(fill):
    entries = [entry("101", 5, "canvas"), entry("999", 5, "canvas", "Away, Abe")]
    filled, said = fill(CANVAS, entries)
    assert grades(filled) == ["20", "", "", "", ""]
    assert "match no row (1):\n  999.ipynb: Away, Abe (999)" in said


@pytest.mark.parametrize(
    ("gradebook", "entries"),
    [
        ("id,Homework 1\n7,\n7,\n", [entry("7", 5)]),
        ("id,Homework 1\n07,\n007,\n", [entry("7", 5)]),
        ("id,login,Homework 1\n7,x,\n8,7,\n", [entry("7", 5)]),
        ("email,Homework 1\na@x.edu,\na@y.edu,\n", [entry("a", 5)]),
        ("id,Homework 1\na,\n", [entry(f"a.{end}", 5, other_ids=("a",)) for end in ("py", "zip")]),
    ],
)
def test_a_doubtful_match_fills_nothing(fill, gradebook, entries):
    filled, said = fill(gradebook, entries)
    assert filled == gradebook
    assert "unclear whose" in said


def test_an_exact_id_wins_over_one_without_its_zeros(fill):
    filled, said = fill("id,Homework 1\n7,\n", [entry("007", 1), entry("7", 2)])
    assert filled == "id,Homework 1\n7,2\n"
    assert "007.ipynb" in said


@pytest.mark.parametrize("kind", KINDS)
def test_files_named_by_login_or_address_fill_any_gradebook(fill, kind):
    gradebook, title, _ = case(kind)
    filled, _ = fill(gradebook, [entry("ZOE_M", 5, other_ids=("0073",))], title)
    assert grades(filled, title)[2] == "20"


@pytest.mark.parametrize(
    ("gradebook", "title", "submission"),
    [
        (CANVAS, "Homework 1", entry("101", 5, "moodle")),
        (CANVAS, "Homework 1", entry("0071", 5, "canvas")),
        (CANVAS, "Homework 1", entry("101", 5, "gradescope")),
        (MOODLE, "Grade", entry("101", 5, "canvas")),
    ],
)
def test_one_systems_number_is_not_anothers(fill, tmp_path, gradebook, title, submission):
    with pytest.raises(UserError, match="No submission matches"):
        fill(gradebook, [submission], title)
    assert not (tmp_path / "filled.csv").exists()


@pytest.mark.parametrize(
    ("header", "prefix", "title"),
    [
        ("Identifier,Full name,Status,Group,Grade,Maximum Grade", "Participant ", "Grade"),
        ("ID,Vollständiger Name,Status,Gruppe,Bewertung,Bestwertung", "Teilnehmer/in", "Bewertung"),
    ],
)
def test_a_moodle_groups_id_is_not_a_participants(fill, header, prefix, title):
    people = ["1,Ann,x,Team_A", "2,Bob,x,Team_A", "3,Cy,x,Team B", "4,Di,x,Team C"]
    gradebook = "\n".join([header, *(f"{prefix}{person},,10" for person in people)])
    entries = [
        entry("3", 5, "moodle", "Team A"),
        entry("4", 1, "moodle", "Team of another tutor"),
        entry("4", 2, "moodle", "Team C-Di", file="older style"),
    ]
    filled, said = fill(gradebook, entries, title)
    assert column_of(filled, title) == ["10", "10", "", "4"]
    assert "another tutor" in said


def test_a_bonus_is_capped_only_where_it_would_be_skipped(fill):
    assert grades(fill(CANVAS, [entry("101", 6, "canvas")])[0])[0] == "24"
    filled, said = fill(MOODLE, [entry("101", 6, "moodle")], "Grade")
    assert grades(filled, "Grade")[0] == "20"
    assert "24, capped" in said


def test_titles_that_differ_only_by_their_ids(fill):
    gradebook = CANVAS.replace("Quiz (7)", "Homework 1 (7)")
    with pytest.raises(UserError, match="Give the whole title"):
        fill(gradebook, [entry("101", 5, "canvas")])
    filled, _ = fill(gradebook, [entry("101", 5, "canvas")], "homework 1 (4411)")
    assert grades(filled, "Homework 1 (4411)")[0] == "20"


@pytest.mark.parametrize(
    ("gradebook", "title", "cause"),
    [
        (CANVAS, "Homework", 'There are "Student", "Section", "Quiz", "Homework 1"'),
        (CANVAS, "Current Score", "read only"),
        (CANVAS, "SIS User ID", "says who the student is"),
        (CANVAS.replace("20.00", "twenty"), "Homework 1", 'line 3: .*"twenty" is not a number'),
        (re.sub(".*Points Possible.*\n", "", CANVAS), "Homework 1", "no Points Possible row"),
        (MOODLE, "Feedback comments", 'only under "Grade"'),
        (MOODLE.replace("Maximum Grade", "Scale"), "Grade", "on a scale"),
        (MOODLE.replace("20.00", "10.00", 1), "Grade", "no one maximum"),
        (BLACKBOARD, "Total", "not a column that takes grades"),
        (BLACKBOARD.replace("20 Score", "20 Percentage"), "Homework 1", "primary display"),
        (b"\xd0\xcf\x11\xe0", "Homework 1", "Excel 97-2003"),
        ("id,Homework 1\n", "Homework 1", "lists no students"),
    ],
    ids=range(12),
)
def test_refusals_name_the_cause(fill, gradebook, title, cause):
    with pytest.raises(UserError, match=cause):
        fill(gradebook, [entry("101", 5)], title)


@pytest.mark.parametrize("output", ["gradebook.csv", "link.csv", "results/results.json"])
def test_an_input_is_never_overwritten(tmp_path, output):
    write(tmp_path, {"gradebook.csv": PLAIN})
    (tmp_path / "link.csv").symlink_to("gradebook.csv")
    results = save_results(tmp_path / "results", [entry("0071", 5)])
    before = (tmp_path / output).read_bytes()
    with pytest.raises(UserError, match="would overwrite"):
        export(results, tmp_path / "gradebook.csv", "Homework 1", True, tmp_path / output)
    assert (tmp_path / output).read_bytes() == before


def test_control_codes_do_not_reach_the_terminal(fill):
    _, said = fill(PLAIN.replace("Abe", "\x1b[2J"), [entry("0071", 5), entry("\x1b[2J", 5)])
    assert "\x1b" not in said


@given(st.floats(0, 1), st.floats(0.5, 500), st.integers(1, 4000).map(lambda n: n / 4))
def test_scaling_stays_in_range_and_within_half_a_hundredth(share, possible, points):
    grade = scaled(share * possible, possible, points)
    assert 0 <= grade <= points == scaled(possible, possible, points)
    assert grade == pytest.approx(share * points, abs=0.005001)
