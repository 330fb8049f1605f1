"""What each system's gradebook needs, and the rosters that link ids."""

import codecs
import io
import zipfile

import openpyxl
import pytest

from linclass.commands.export import export
from linclass.commands.feedback import feedback
from linclass.grades.sheets import xlsx_bytes
from linclass.model.errors import UserError
from linclass.model.record import CaseResult, QuestionResult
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


def with_message(one, message):
    one.record.questions = [
        QuestionResult("q01", 4, 5, [CaseResult("a", False, 1, "wrong", message)])
    ]
    return one


def test_a_canvas_file_carries_only_our_column(fill):
    gradebook = CANVAS.replace("Student,ID", "LastName,FirstName,ID")
    gradebook = gradebook.replace('"Sample, Ann"', "Sample,Ann").replace("\n,", "\n,,")
    gradebook = "\n".join(gradebook.replace("Possible,", "Possible,,").splitlines()[:5])
    assert table(fill(gradebook, [entry("101", 5, "canvas")])[0]) == [
        [
            "LastName",
            "FirstName",
            "ID",
            "SIS User ID",
            "SIS Login ID",
            "Section",
            "Homework 1 (4411)",
        ],
        ["", "", "", "", "", "", "Manual Posting"],
        ["    Points Possible", "", "", "", "", "", "20.00"],
        ["Sample", "Ann", "101", "0071", "asample", "A", "20"],
        ["Sample", "Ann", "102", "0072", "asample2", "A", ""],
    ]


def test_moodles_locks_drafts_and_lateness(fill):
    rows = [("Submitted for grading", "No"), ("Draft (not submitted)", "Yes")]
    rows += [("Submitted for grading - 2 hours late", "Yes")]
    gradebook = "Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed\n" + "".join(
        f"Participant {n},Name {n},{status},,10,{free}\n" for n, (status, free) in enumerate(rows)
    )
    filled, said = fill(gradebook, [entry(str(n), 5, "moodle") for n in range(3)], "Grade")
    assert column_of(filled, "Grade") == ["", "10", "10"]
    for heading, line in [("locked", 2), ("never submitted", 3), ("no penalty here", 4)]:
        assert f"{heading} (1):\n  line {line}," in said
    assert "Filled 2 of 3" in said


def test_a_summary_replaces_the_last_one_but_no_comment_of_the_staffs(fill):
    entries = [entry("101", 5, "moodle"), with_message(entry("102", 4, "moodle"), "<b>[x]\n=1")]
    filled, said = fill(MOODLE, entries, "Grade")
    comments = column_of(filled, "Feedback")
    assert comments[0] == 'Good, "so" far\nSecond line' and "a comment already (1)" in said
    assert comments[1:3] == [
        "[Feedback on toy: 4 out of 5 points. "
        "q01 (4 / 5): Not right yet: &lt;b&gt;&#91;x&#93; =1.]",
        "",
    ]
    again, _ = fill(filled.replace("=1.]", "=1.] See me."), [entry("102", 5, "moodle")], "Grade")
    assert column_of(again, "Feedback")[1] == "[Feedback on toy: 5 out of 5 points.] See me."


def test_a_summary_suits_a_gradebook_in_another_encoding(fill):
    gradebook = MOODLE.removeprefix("\ufeff").encode("cp1252")
    filled, _ = fill(gradebook, [with_message(entry("102", 4, "moodle"), "é")], "Grade")
    assert "&#233;" in column_of(filled, "Feedback")[1]


def test_a_summary_is_short(fill):
    filled, _ = fill(MOODLE, [with_message(entry("102", 4, "moodle"), "word " * 9999)], "Grade")
    assert 100 < len(column_of(filled, "Feedback")[1]) < 1000


def test_blackboards_usual_download(tmp_path):
    text = BLACKBOARD.replace('","', '"\t"')
    write(tmp_path, {"gc.xls": text.encode("utf-16-le")})
    results = save_results(tmp_path / "results", [entry("zoe_m", 4, "blackboard")])
    export(results, tmp_path / "gc.xls", "Homework 1", False, tmp_path / "once.xls")
    export(results, tmp_path / "once.xls", "Homework 1", False, tmp_path / "twice.xls")
    data = (tmp_path / "once.xls").read_bytes()
    assert data.startswith(codecs.BOM_UTF16_LE) and data == (tmp_path / "twice.xls").read_bytes()
    header, ann, _, zoe, *_ = table(data.decode("utf-16"), "\t")
    assert header[5:9] == [
        "Grading Notes",
        "Notes Format",
        "Feedback to Learner",
        "Feedback Format",
    ]
    summary = "[Feedback on toy: 4 out of 5 points.]"
    assert zoe[4:] == ["16", "", "SMART_TEXT", summary, "SMART_TEXT", "9.00"]
    assert ann[4:] == ["Needs Grading", "", "", "", "", "7.50"]
    export(results, tmp_path / "gc.xls", "Homework 1", False, tmp_path / "bare.xls", None, False)
    bare = text.replace('"Needs Grading"\t"9.00"', '"16"\t"9.00"')
    assert (tmp_path / "bare.xls").read_bytes() == bare.encode("utf-16-le")


@pytest.mark.parametrize("display", ["Pourcentage", "Pass/Fail", "Note"])
def test_blackboard_takes_points_only_where_it_shows_points(fill, display):
    with pytest.raises(UserError, match="does not show points"):
        fill(BLACKBOARD.replace("20 Score", f"20 {display}"), [entry("zoe_m", 4, "blackboard")])


def test_a_workbook_comes_back_as_one(tmp_path):
    book = openpyxl.load_workbook(io.BytesIO(xlsx_bytes(table(PLAIN))))
    book.create_sheet("Roster", 0).append(["student_id", "email"])
    book.save(tmp_path / "in.xlsx")
    results = save_results(tmp_path / "results", [entry("0071", 4)])
    with pytest.raises(UserError, match=r"Use -o .*out.xlsx"):
        export(results, tmp_path / "in.xlsx", "Homework 1", False, tmp_path / "out.csv")
    export(results, tmp_path / "in.xlsx", "Homework 1", False, tmp_path / "out.xlsx")
    roster, grades = openpyxl.load_workbook(tmp_path / "out.xlsx")
    assert list(grades.values)[1] == ("Ann Sample", "0071", "7.5", 16)
    assert list(roster.values) == [("student_id", "email")]


def test_brightspace_needs_a_checked_roster_and_proposes_one(fill, tmp_path):
    people = [("11", "Ann Sample"), ("12", "Ann Sample"), ("13", "Zoë Müller-Test")]
    entries = [entry(who, n, "brightspace", name) for n, (who, name) in enumerate(people, 1)]
    with pytest.raises(UserError, match="--roster .*brightspace-roster.csv"):
        fill(BRIGHTSPACE, entries)
    roster = tmp_path / "brightspace-roster.csv"
    proposed = roster.read_text("utf-8")
    assert column_of(proposed, "student_id") == ["", "", "0073"]
    assert "may be 0071 or 0072" in proposed
    roster.write_text(checked := proposed.replace(",12,,", ",12,71,"), "utf-8")
    filled, said = fill(BRIGHTSPACE, entries, roster=roster)
    assert filled == BRIGHTSPACE.replace("Ann,,7", "Ann,8,7").replace("Zoë,,9", "Zoë,12,9")
    assert roster.read_text("utf-8") == checked and "brightspace-roster-2.csv" in said


def test_brightspaces_user_id_is_in_no_column_but_a_username_is(fill):
    entries = [entry("0071", 1, "brightspace"), entry("5", 5, "brightspace", "", ("ttardy",))]
    assert column_of(fill(BRIGHTSPACE, entries)[0], "Homework 1") == ["", "", "", "20", ""]


def test_brightspace_takes_points_only(fill):
    with pytest.raises(UserError, match="does not take points"):
        fill(BRIGHTSPACE.replace("Numeric MaxPoints:20", "PassFail MaxPoints:20"), [entry("71", 1)])


def test_github_classrooms_roster_links_logins_to_any_gradebook(fill, tmp_path):
    roster = "identifier,github_username,github_id,name\nzoe_m,Zoe-Codes,5,\nasample2,asample,6,\n"
    entries = [entry("zoe-codes", 5, "github"), entry("asample", 1, "github")]
    with pytest.raises(UserError, match="No submission matches"):
        fill(CANVAS, entries)
    filled, _ = fill(CANVAS, entries, roster=write(tmp_path, {"r.csv": roster}) / "r.csv")
    assert column_of(filled, "Homework 1")[-5:] == ["", "4", "20", "", ""]


def test_github_classrooms_own_grades(fill):
    gradebook = "github_username,roster_identifier,points_awarded,points_available\nann,7,0,10\n"
    filled, _ = fill(gradebook, [entry("Ann", 4, "github")], "points_awarded")
    assert filled == gradebook.replace("7,0", "7,8")


@pytest.fixture
def course(tmp_path):
    """A course in the results folder's parent, whose roster has excuses and a group."""
    settings = 'roster = "roster.csv"\n[assignments.toy]\ndue = false\n'
    roster = "username,student id,excused,toy id\nasample,0071,toy,\naaway,0075,toy,\n"
    roster += "asample2,0072,,team-1\nttardy,0074,,team-1\nzoe_m,0073,,\n"
    write(tmp_path, {"course.toml": settings, "roster.csv": roster})


@pytest.mark.parametrize(
    ("gradebook", "cells"),
    [
        (CANVAS, ["EX", "16", "", "16", "EX"]),
        (PLAIN, ["EX", "16", "", "16", "EX"]),
        (BRIGHTSPACE, ["", "16", "", "16", ""]),
    ],
    ids=["canvas", "plain", "brightspace"],
)
def test_the_courses_roster_gives_excuses_and_groups(fill, course, gradebook, cells):
    filled, said = fill(gradebook, [entry("asample", 5), entry("team-1", 4, "github")])
    assert column_of(filled, "Homework 1")[-5:] == cells
    assert ("as excused (2)" if "EX" in cells else "by hand (2)") in said


def test_feedback_follows_the_courses_roster(course, tmp_path, capsys):
    entries = [entry("asample", None), entry("zoe_m", 1), entry("0073", 2)]
    feedback(save_results(tmp_path / "results", entries), tmp_path / "out.zip")
    with zipfile.ZipFile(tmp_path / "out.zip") as archive:
        (name,) = archive.namelist()
        assert b"You are excused" in archive.read(name)
    assert capsys.readouterr().out.count("zoe_m has 2 submissions") == 2
