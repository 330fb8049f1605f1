"""What staff type is read rightly and never lost."""

import re
import shutil
import subprocess

import msgspec
import pytest

from linclass.grades.decisions.store import DecisionStore
from linclass.model.errors import UserError
from linclass.model.record import Entry, Record, Student
from support import linclass

AWKWARD_IDS = ["007", "7", "123456789012345678", "123456789012345679", "1E5", "MAR1", "=1+1"]


@pytest.fixture
def pair(desk):
    desk.store(desk.entry("ann", (2, 2, 0)), desk.entry("bob"))
    return desk


@pytest.fixture
def awkward(desk):
    """Ids that spreadsheets rewrite, each with a different score."""
    desk.store(*(desk.entry(student, name="Zoë Simulée") for student in AWKWARD_IDS))
    rows = desk.rows()
    for row in rows:
        place = AWKWARD_IDS.index(row["id"].removeprefix("'"))
        row.update({"w01": place / 2, "w01 comment": 'Good; "clear",\ntrès', "adjustment": -0.25})
    desk.write(rows)
    return desk


AWKWARD_TOTALS = {student: 5.75 + place / 2 for place, student in enumerate(AWKWARD_IDS)}


def test_scores_merge_into_totals_and_feedback(pair):
    pair.type("ann", w01="3", w01_comment="Say why.", adjustment="-1.5", reason="A day late.")
    pair.report()
    assert pair.totals() == {"ann": 5.5, "bob": None}
    assert pair.totals(autograded_only=True) == {"ann": 2.5, "bob": 6}
    totals = pair.by_id("totals.csv")
    assert (totals["ann"]["total"], totals["ann"]["possible"]) == ("5.5", "10.0")
    assert (totals["bob"]["total"], totals["bob"]["note"]) == ("", "manual scores are missing: w01")
    assert all(text in pair.page("ann") for text in ("<b>5.5</b>", "Say why.", "A day late."))
    assert "not final yet" in pair.page("bob")


def test_zero_is_a_score_and_no_total_is_negative(pair):
    pair.type("ann", w01="0", adjustment="-9")
    pair.type("bob", w01="0")
    assert pair.totals() == {"ann": 0, "bob": 6}


@pytest.mark.parametrize(
    ("column", "text", "cause"),
    [
        ("w01", "4.5", "4.5 is outside 0 to 4"),
        ("w01", "-1", "-1 is outside 0 to 4"),
        ("w01", "good", '"good" is not a number'),
        ("w01", "nan", "not a number"),
        ("w01", "3/4", "not a number"),
        ("adjustment", "-10%", "not a number"),
        ("adjustment", "-50", "outside -10 to 10"),
        ("override", "7", "outside 0 to 6"),
    ],
)
def test_a_bad_score_is_refused_with_its_row(pair, column, text, cause):
    pair.type("bob", **{column: text})
    before = {path: path.read_bytes() for path in pair.path.glob("*.csv")}
    said = pair.report(exit_code=1)
    assert f"row 3 (bob): under {column}" in said and cause in said
    assert before == {path: path.read_bytes() for path in pair.path.glob("*.csv")}
    with pytest.raises(UserError, match="row 3"):
        pair.totals(autograded_only=True)


def test_a_sheet_as_excel_saves_it_in_german(awkward):
    mangled = {"007": "7", "1E5": "1,00E+05", "MAR1": "01. Mrz"}
    rows = awkward.rows()[::-1]
    for row in rows:
        row["id"] = "1,23457E+17" if len(row["id"]) == 18 else mangled.get(row["id"], row["id"])
        for title in ("w01", "adjustment"):
            row[title] = row[title].replace(".", ",")
    awkward.write([*rows[:2], {}, *rows[2:], {}], ";", above="Marks, week 3;;\r\n")
    assert awkward.totals() == AWKWARD_TOTALS

    awkward.store(*awkward.folder.load().entries, awkward.entry("late"))
    assert awkward.totals() == AWKWARD_TOTALS | {"late": None}
    text = awkward.sheet.read_text("utf-8-sig")
    assert text.startswith("Marks, week 3;;\nid;name;")
    assert "\n007;Zoë Simulée;;0,0;" in text and ";-0,25;" in text


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
@pytest.mark.parametrize("separator", [",", ";"])
def test_a_sheet_saved_by_libreoffice(awkward, tmp_path, separator):
    command = ["soffice", f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}", "--headless"]
    command += ["--infilter=CSV:44,34,76,1,,1033,false,true", "--convert-to"]
    command += [f"csv:Text - txt - csv (StarCalc):{ord(separator)},34,76", "--outdir", tmp_path]
    subprocess.run([*command, awkward.sheet], check=True, capture_output=True)
    shutil.copy(tmp_path / awkward.sheet.name, awkward.sheet)
    ids = [row["id"] for row in awkward.rows(delimiter=separator)]
    assert ids.count("7") == 2 and "123456789012345679" not in ids and "2" not in ids
    assert awkward.totals() == AWKWARD_TOTALS
    awkward.report()
    assert "Good; &#34;clear&#34;,\ntrès" in awkward.page("007")


def test_a_sheet_that_needs_nothing_is_not_rewritten(pair):
    pair.type("ann", w01="3")
    pair.report()
    pair.sheet.write_bytes(pair.sheet.read_bytes().replace(b"\r\n", b"\n\n"))
    before = pair.sheet.read_bytes()
    pair.report()
    assert pair.sheet.read_bytes() == before


def test_an_absent_student_keeps_their_row_and_so_does_an_added_column(pair):
    pair.type("ann", w01="3", w01_comment="- one\n- two", marker="TA 1", status="ask her")
    said = pair.store(pair.entry("cy"))
    assert "(ann)" in said and "match no submission" in said
    assert list(pair.by_id()) == ["ann", "cy"]
    pair.store(pair.entry("ann", (2, 2, 0)))
    assert pair.totals() == {"ann": 7}
    assert (pair.by_id()["ann"]["marker"], pair.by_id()["ann"]["status"]) == ("TA 1", "ask her")
    assert ">- one\n- two<" in pair.page("ann")


def test_a_row_typed_for_a_late_student_waits_for_them(pair):
    pair.write([*pair.rows(), {"id": "42", "w01": "2", "adjustment": "-1"}])
    assert "row 4 (42)" in pair.report()
    pair.store(pair.entry("ann"), pair.entry("0042"))
    assert pair.totals() == {"ann": None, "0042": 7}
    assert list(pair.by_id()) == ["ann", "0042"]


def test_a_typed_row_that_could_be_two_students_is_refused(awkward):
    awkward.write([{"id": "7", "w01": "1"}])
    assert '"7" could be 007.ipynb or 7.ipynb' in awkward.report(exit_code=1)
    awkward.write([{"id": "7", "w01": "1", "file": "007.ipynb"}])
    assert awkward.totals()["007"] == 7
    awkward.write([{"id": "1.23457E+17", "w01": "1"}])
    assert "has rounded the id" in awkward.report(exit_code=1)


def test_a_copied_row_does_not_score_the_student_it_was_copied_from(pair):
    rows = pair.rows()
    pair.write([*rows, rows[0] | {"id": "cy", "w01": "4"}])
    assert "row 4 (cy): the key is that of ann" in pair.report(exit_code=1)


def test_two_rows_for_a_student_must_agree(pair):
    pair.type("ann", w01="3")
    rows = pair.rows()
    pair.write([*rows, {"id": "ANN", "adjustment": "1"}])
    assert pair.totals()["ann"] == 8
    pair.write([*rows, {"id": "ann", "w01": "2"}])
    assert "row 4 (ann): row 2 (ann) has another w01" in pair.report(exit_code=1)


def test_a_changed_answer_holds_its_score_back_until_the_flag_is_cleared(pair):
    pair.type("ann", w01="3", w01_comment="About the old answer.")
    older_copy = pair.sheet.read_bytes()
    pair.store(pair.entry("ann", answer="A new answer."), pair.entry("bob", answer="Also new."))
    for _ in range(2):
        assert "ann: w01" in pair.report()
        assert [(row["w01"], row["recheck"]) for row in pair.rows()] == [("3", "w01"), ("", "")]
        assert pair.totals()["ann"] is None
    assert pair.totals(autograded_only=True)["ann"] == 6
    assert "About the old answer." not in pair.page("ann")
    assert "changed after it was scored" in (pair.path / "manual/w01.html").read_text("utf-8")

    pair.type("ann", recheck="")
    assert pair.totals()["ann"] == 9
    assert "changed after" not in pair.report()

    # As when the sheet was open during the run, and is saved afterwards.
    pair.sheet.write_bytes(older_copy)
    assert pair.totals()["ann"] == 9
    pair.sheet.write_bytes(older_copy)
    pair.type("bob", w01="4")
    assert pair.totals() == {"ann": 9, "bob": None} and pair.by_id()["bob"]["recheck"] == "w01"


def test_an_override_settles_a_submission_until_it_changes(desk):
    unread = Entry(desk.entry("ann").attempt, Record("needs_review", "It is a PDF."))
    desk.store(unread)
    assert desk.totals(autograded_only=True) == {"ann": None}
    desk.type("ann", override="5", w01="2")
    desk.report()
    assert desk.totals() == {"ann": 7}
    assert "No submission needs review" in (desk.path / "report.html").read_text("utf-8")
    desk.store(desk.entry("ann"))
    assert desk.by_id()["ann"]["recheck"] == "override w01"
    assert desk.totals(autograded_only=True) == {"ann": None}


def test_each_member_of_a_group_gets_the_total(desk):
    group = desk.entry("ann")
    group.attempt.students += (Student("bob"),)
    desk.store(group)
    desk.type("ann + bob", w01="1")
    desk.report()
    assert [(r["id"], r["total"]) for r in desk.rows("totals.csv")] == [
        ("ann", "7.0"),
        ("bob", "7.0"),
    ]


@pytest.mark.parametrize("name", ["manual_scores.ods", "manual_scores (conflicted copy).csv"])
def test_scores_saved_under_another_name_are_pointed_out(pair, name):
    (pair.path / name).write_bytes(b"PK")
    assert f"{name} is newer" in pair.report()


def test_report_on_the_wrong_folder_makes_nothing(tmp_path):
    done = linclass("report", tmp_path / "typo")
    assert done.returncode == 1 and "holds no results" in done.stderr
    assert not (tmp_path / "typo").exists()


def test_a_row_of_sums_is_skipped_and_named(pair):
    pair.type("ann", w01="3")
    pair.type("bob", w01="4")
    pair.write([*pair.rows(), {"id": "Total", "w01": "7"}])
    assert "row 4 (Total)" in pair.report()
    assert pair.totals() == {"ann": 7, "bob": 10}


def test_a_flag_clears_when_the_work_is_again_what_was_scored(pair):
    pair.type("ann", w01="3", recheck="ask Bo")
    pair.type("bob", w01="3")
    for answer in ("Second.", "Third."):
        pair.store(pair.entry("ann", answer=answer), pair.entry("bob", answer=answer))
    pair.type("bob", w01="1")  # for the third answer, so it does not fit the first
    pair.store(pair.entry("ann"), pair.entry("bob"))
    assert [row["recheck"] for row in pair.rows()] == ["ask Bo", "w01"]
    assert pair.totals() == {"ann": 9, "bob": None}


@pytest.mark.parametrize(
    ("choice", "score"),
    [({"override": ""}, 6), ({"recheck": "Keep"}, 0), ({"override": "5", "recheck": ""}, 5)],
)
def test_staff_choose_between_an_old_override_and_a_new_score(desk, choice, score):
    desk.store(Entry(desk.entry("ann").attempt, Record("needs_review", "It is a PDF.")))
    desk.type("ann", override="0")
    both = "the override is 0, and the grader now gives 6"
    assert both in desk.store(desk.entry("ann"))
    assert both in (desk.path / "report.html").read_text("utf-8")
    desk.type("ann", recheck="")
    assert desk.totals(autograded_only=True) == {"ann": None} and both in desk.report()
    desk.type("ann", **choice)
    assert both not in desk.report() and desk.by_id()["ann"]["recheck"] == ""
    assert desk.totals(autograded_only=True) == {"ann": score}


@pytest.mark.parametrize(
    ("ours", "title", "is_added"),
    [
        ("adjustment", "adjustment (late)", False),
        ("adjustment", "Late penalty", False),
        ("adjustment", "late adjustment", True),
        ("w01 comment", "w01 comments", False),
        ("w01 comment", "Comment W01", True),
        ("w01", "W1", False),
        ("w01", "w01 (out of 4)", True),
        ("override", "overide", True),
        ("reason", "reason for the change", False),
    ],
)
def test_a_column_that_would_be_dropped_is_refused_by_name(stored, ours, title, is_added):
    rows = [{title if key == ours else key: row[key] for key in row} for row in stored.rows()]
    stored.write([row | {title: "1"} | ({ours: ""} if is_added else {}) for row in rows])
    with pytest.raises(UserError, match=re.escape(f'line 1: the column "{title}"') + f'.*"{ours}"'):
        stored.totals()


def test_staffs_own_columns_and_those_of_a_dropped_question_are_allowed(stored):
    totals = stored.totals()
    own = {"w01 grader": "TA 1", "reason for extension": "Ill", "Section": "2", "comments": "Hm"}
    rows = [row | own | {"w03": "1", "w03 comment": "Good"} for row in stored.rows()]
    stored.write([{key: row[key] for key in row if key != "override"} for row in rows])
    assert stored.totals() == totals


def test_a_deleted_column_comes_back(pair):
    pair.type("ann", override="0")
    pair.report()
    pair.write([{key: row[key] for key in row if key != "override"} for row in pair.rows()])
    assert pair.totals(autograded_only=True)["ann"] == 0
    assert pair.by_id()["ann"]["override"] == "0"


def test_a_missing_sheet_is_put_back(pair):
    pair.type("ann", w01="3")
    pair.report()
    pair.sheet.unlink()
    assert "put back" in pair.report() and pair.totals()["ann"] == 7


def test_a_group_keeps_its_scores_when_a_member_hands_in_alone(desk):
    group = desk.entry("ann")
    group.attempt.students += (Student("bob"),)
    desk.store(group)
    desk.type("ann + bob", w01="1")
    desk.store(desk.entry("ann"), desk.entry("bob"))
    assert desk.totals() == {"ann": 7, "bob": None}


def test_an_older_copy_of_the_sheet_erases_nothing(desk):
    desk.store(desk.entry("ann"))
    older = [row | {"w01 comment": "Typed in the older copy."} for row in desk.rows()]
    desk.store(desk.entry("ann"), desk.entry("bob"))
    desk.type("ann", w01="1")
    desk.type("bob", w01="2.5", adjustment="-1", grader="TA 1")
    desk.report()
    desk.write([dict(reversed(row.items())) for row in older])
    assert "What it lacked is kept: row 2 (ann) w01." in desk.report()
    assert "lacked" not in desk.report() and desk.totals() == {"ann": 7, "bob": 7.5}
    assert desk.by_id()["bob"]["grader"] == "TA 1" and "older copy" in desk.page("ann")


def test_an_emptied_cell_stays_empty_and_its_number_is_kept(pair):
    pair.type("ann", w01="3", adjustment="-1")
    pair.report()
    pair.type("ann", w01="2", adjustment="")
    assert pair.totals()["ann"] == 6
    with DecisionStore(pair.path) as store:
        rows = [row for row in store.since(0) if row.key.field == "adjustment"]
    assert [(row.author, row.value) for row in rows] == [(pair.sheet.name, n) for n in (-1, None)]


def test_scores_count_again_when_a_skipped_question_returns(pair):
    pair.type("ann", w01="3")
    pair.report()
    results = pair.folder.load()
    without = msgspec.structs.replace(results.assignment, manual_questions=())
    for assignment in (without, results.assignment):
        pair.folder.save(msgspec.structs.replace(results, assignment=assignment))
        pair.report()
    assert pair.totals()["ann"] == 7
