"""The review app and copies of the sheet edit the same store, and no edit is lost."""

import shutil
import subprocess
import tempfile
from pathlib import Path

import openpyxl
import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from linclass.grades.decisions.kinds import COMMENT, ITEM, SCORE, Item, Key, Score
from linclass.grades.decisions.store import DecisionStore
from linclass.grades.manual.identity import owner_of
from linclass.grades.sheets import xlsx_bytes
from linclass.model.record import Student

STUDENTS = ["ann", "bob"]


@pytest.fixture
def pair(desk):
    desk.store(*map(desk.entry, STUDENTS))
    return desk


def save(desk, copy, **scores):
    """Someone saves their own copy over the sheet."""
    desk.write([row | {"w01": scores.get(row["id"], row["w01"])} for row in copy])
    return desk.report()


def test_two_peoples_copies_both_count(pair):
    copy = pair.rows()
    save(pair, copy, ann="1")
    save(pair, copy[::-1][:1], bob="2")
    assert pair.totals() == {"ann": 7, "bob": 8}
    assert {id: row["w01"] for id, row in pair.by_id().items()} == {"ann": "1", "bob": "2"}


@pytest.mark.parametrize(("choice", "total"), [({"recheck": ""}, 7), ({"w01": "2"}, 8)])
def test_a_clash_shows_both_values_until_someone_chooses(pair, choice, total):
    copy = pair.rows()
    pair.decide("ann", "w01", SCORE, Score(1))
    both = "w01 is 1 (Kim) or 2 (manual_scores.csv)"
    for _ in range(2):
        assert both in save(pair, copy, ann="2")
    assert both in (pair.path / "report.html").read_text("utf-8")
    assert (pair.by_id()["ann"]["status"], pair.totals()["ann"]) == (f"clash: {both}", None)
    pair.type("ann", **choice)
    assert "edits clash" not in pair.report()
    assert "clash" not in pair.sheet.read_text("utf-8")
    assert "edits clash" not in save(pair, copy, ann="2") and pair.totals()["ann"] == total


def test_a_sheet_leaves_rubric_items_alone_and_shows_their_sum(pair):
    pair.decide("ann", "w01", SCORE, Score(items=("zip1",)))
    pair.decide("ann", "w01", COMMENT, "'=Odd\0 text\r\n")
    pair.report()
    copy = pair.rows()
    pair.decide(None, "w01", f"{ITEM}zip1", Item("Names the cause", 2.5))
    save(pair, copy, bob="1")
    assert pair.by_id()["ann"]["w01"] == "2.5" and "Names the cause" in pair.page("ann")
    with DecisionStore(pair.path) as store:
        assert [row.key.owner for row in store.since(0) if row.via == "sheet"] == [owner_of("bob")]


def test_an_old_comment_does_not_come_back_with_a_new_score(pair):
    pair.type("ann", w01="1", w01_comment="About the old answer.")
    pair.store(pair.entry("ann", answer="New."))
    pair.decide("ann", "w01", SCORE, Score(3))
    pair.report()
    assert pair.totals() == {"ann": 9} and pair.by_id()["ann"]["w01 comment"] == ""
    assert "old answer" not in pair.page("ann")


def test_an_older_copy_keeps_a_colleagues_row_for_a_late_student(pair):
    copy = pair.rows()
    pair.write([*copy, {"id": "cy", "w01": "2"}, {"id": "dee", "w01": "3"}])
    pair.report()
    pair.write(pair.rows()[:-1])
    pair.report()
    pair.write(copy)
    pair.store(pair.entry("cy"), pair.entry("dee"))
    assert pair.totals() == {"cy": 8, "dee": None}


def test_an_edit_to_a_groups_old_row_reaches_the_member_who_stayed(desk):
    group = desk.entry("ann")
    group.attempt.students += (Student("bob"),)
    desk.store(group)
    desk.decide("ann + bob", "w01", SCORE, Score(1))
    desk.report()
    copy = desk.rows()
    desk.store(desk.entry("ann"), desk.entry("bob"))
    save(desk, copy, **{"ann + bob": "3"})
    assert desk.totals() == {"ann": 9, "bob": None}


def test_a_sheet_from_a_copy_of_the_folder_erases_nothing(pair, tmp_path):
    laptop = type(pair)(shutil.copytree(pair.path, tmp_path / "laptop"))
    save(laptop, laptop.rows(), ann="1")
    pair.decide("bob", "w01", SCORE, Score(2))
    shutil.copy(laptop.sheet, pair.sheet)
    assert pair.totals() == {"ann": 7, "bob": 8}
    (pair.path / "decisions.sqlite").unlink()
    assert pair.totals() == {"ann": 7, "bob": 8}


def test_an_error_counts_rows_as_a_spreadsheet_does(desk):
    desk.store(desk.entry("1", name="Ann"), desk.entry("2", name="Bob"))
    desk.type("1", w01_comment="One\ntwo\nthree")
    desk.type("2", w01="x")
    assert 'row 3 (Bob, 2): under w01, "x" is not a number' in desk.report(exit_code=1)


def test_a_folder_that_we_may_not_write_to_still_gives_totals(stored, monkeypatch):
    monkeypatch.setattr("os.access", lambda *_: False)  # root may write anywhere
    before = sorted(stored.path.rglob("*")), stored.sheet.read_bytes()
    assert stored.totals()["101"] == 8.5
    assert before == (sorted(stored.path.rglob("*")), stored.sheet.read_bytes())


def test_a_workbook_is_read_and_comes_back_as_one(pair):
    path, rows = pair.sheet.with_suffix(".xlsx"), pair.rows()
    path.write_bytes(xlsx_bytes([[*rows[0], "twice"], *([*row.values()] for row in rows)]))
    book = openpyxl.load_workbook(path)
    book.active["D2"], book.active["L2"] = 1.5, "=2*D2"
    book.save(path)
    pair.type("bob", w01="2")
    pair.store(*map(pair.entry, [*STUDENTS, "cy"]))
    assert pair.totals() == {"ann": 7.5, "bob": 8, "cy": None}
    tab = openpyxl.load_workbook(path).active
    assert [(row[0].value, row[3].value) for row in tab][1:] == [
        ("ann", 1.5),
        ("bob", 2),
        ("cy", None),
    ]
    assert tab["L2"].value == "=2*D2" and pair.by_id()["ann"]["w01"] == "1.5"


@pytest.mark.thorough
@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_an_older_workbook_from_libreoffice(pair, tmp_path):
    pair.type("ann", w01="1.5", w01_comment="- One\n- two")
    command = ["soffice", f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}", "--headless"]
    command += ["--infilter=CSV:44,34,76", "--convert-to", "xlsx", "--outdir", pair.path]
    subprocess.run([*command, pair.sheet], check=True, capture_output=True)
    pair.sheet.unlink()
    pair.decide("bob", "w01", SCORE, Score(2))
    pair.report()
    assert pair.totals() == {"ann": 7.5, "bob": 8} and "- One\n- two" in pair.page("ann")


def test_a_workbook_left_over_from_the_first_format_is_not_read(stored):
    rows = [row | {"adjustment": "-2"} for row in stored.rows()]
    path = stored.sheet.with_suffix(".xlsx")
    path.write_bytes(xlsx_bytes([[*rows[0]], *([*row.values()] for row in rows)]))
    stored.write(stored.rows())
    assert "manual_scores.xlsx is older" in stored.report() and stored.totals()["101"] == 8.5


ACTIONS = st.tuples(
    st.sampled_from(["app", "open", "type", "type", "save", "save"]),
    st.integers(0, 1),
    st.sampled_from(STUDENTS),
)


@settings(
    max_examples=40,
    derandomize=True,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=[*HealthCheck],
)
@given(actions=st.lists(ACTIONS, min_size=8, max_size=24))
def test_no_interleaving_loses_an_edit(pair, actions):
    """Each number is typed once. It may go only when someone who saw it types another."""
    with tempfile.TemporaryDirectory() as scratch:
        desk = type(pair)(shutil.copytree(pair.path, Path(scratch) / "results"))
        copies, unsaved = [desk.by_id(), desk.by_id()], [{}, {}]
        given, replaced = {student: set() for student in STUDENTS}, set()

        def held(student):
            with DecisionStore(desk.path) as store:
                now, key = store.now(), Key(owner_of(student), "w01", SCORE)
            return {row.value.points for row in (now.get(key), *now.rivals(key)) if row}

        seen = [{student: set() for student in STUDENTS} for _ in copies]
        for step, (action, person, student) in enumerate(actions, 1):
            number = step / 8
            if action == "app":
                replaced |= held(student)
                given[student].add(number)
                desk.decide(student, "w01", SCORE, Score(number))
            elif action == "open":
                desk.totals()
                copies[person], unsaved[person] = desk.by_id(), {}
                seen[person] = {one: held(one) for one in STUDENTS}
            elif action == "type":
                copies[person][student]["w01"] = unsaved[person][student] = number
            else:
                desk.write([*copies[person].values()][:: 1 if step % 2 else -1])
                totals = desk.totals()
                for one, typed in unsaved[person].items():
                    given[one].add(typed)
                    replaced |= seen[person][one]
                for one in STUDENTS:
                    values = held(one)
                    assert given[one] - replaced <= values <= given[one]
                    assert totals[one] == (6 + min(values) if len(values) == 1 else None)
