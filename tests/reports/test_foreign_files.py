"""`grade`, `report`, `export` and `demo` touch only what they made."""

import shutil
import stat

import pytest

from linclass.commands.demo import demo
from linclass.commands.export import export
from linclass.commands.grade import grade
from linclass.commands.grade_request import Request
from linclass.model.errors import UserError
from lms.lms_support import write

OTTERS = "file,q01,total_points_earned,percent_correct,grading_status\n"


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("report.html", "<html>Mine.</html>"),
        ("totals.csv", "id,total\nann,3\n"),
        ("final_grades.csv", OTTERS + "points-per-question,1.0,1.0,1.0,--\n"),
        ("results.json", '{"tests": []}'),
        ("score_changes.json", "[]"),
        ("score_changes.csv", "mine"),
        ("manual_scores.csv", "id,w01\nann,1\n"),
        ("feedback/ann.html", "Well done."),
        ("feedback", "a file"),
        ("manual/w01.html", "A rubric."),
    ],
)
def test_a_foreign_file_is_refused_before_any_grading(classroom, name, content):
    classroom.hand_in("ann")
    write(classroom.path, {name: content})
    with pytest.raises(UserError, match=f"{name} is .*not from linclass"):
        grade(Request(str(classroom.archive), [classroom.inbox], classroom.path))
    assert (classroom.path / name).read_text() == content
    assert {path.name for path in classroom.path.iterdir()} <= {".linclass", name.split("/")[0]}
    assert not (classroom.path / ".linclass/cache").exists()


@pytest.mark.parametrize("has_receipt", [True, False])
def test_other_files_links_and_modes_stay(week, tmp_path, has_receipt):
    names = ".cache/pip/x", ".scratch/x", ".lock", ".outputs", ".totals.csv.partial"
    theirs = dict.fromkeys([*names, f"manual/images/{'0' * 32}.png", "feedback/x.html"], "mine")
    theirs["feedback/ann-101-backup.html"] = week.page("101")
    write(week.path, theirs)
    week.sheet.rename(tmp_path / "shared.csv")
    week.sheet.symlink_to(tmp_path / "shared.csv")
    week.sheet.chmod(0o660)
    for name in ("totals.csv", "results.json"):
        (week.path / name).chmod(0o600)
    if not has_receipt:
        shutil.rmtree(week.path / ".linclass")
    week.grade(week.hand_in("103", folder="late"), "--replace")
    assert {name: (week.path / name).read_text("utf-8") for name in theirs} == theirs
    assert not (week.path / "feedback/ann-101.html").exists()
    assert week.sheet.is_symlink() and "103" in week.by_id() and mode(week.sheet) == 0o660
    for name in ("totals.csv", "results.json", ".linclass/results.json"):
        assert mode(week.path / name) == 0o600


@pytest.mark.parametrize("has_receipt", [True, False])
@pytest.mark.parametrize("name", ["totals.csv", "final_grades.csv", "feedback/ann-101.html"])
def test_a_file_that_staff_added_to_is_theirs(week, name, has_receipt):
    with (week.path / name).open("a") as file:
        file.write("Talk to Ann.")
    if not has_receipt:
        shutil.rmtree(week.path / ".linclass")
    with pytest.raises(UserError, match=f"{name} .* will not be replaced"):
        grade(Request(str(week.archive), [week.inbox], week.path))
    assert (week.path / name).read_text("utf-8").endswith("Talk to Ann.")


def test_export_replaces_only_an_earlier_export(week, tmp_path):
    def run(results, output):
        export(results, tmp_path / "book.csv", "HW", False, output)

    write(tmp_path, {"book.csv": "id,HW\n101,\n", "notes.csv": "mine"})
    run(week.path, tmp_path / "filled.csv")
    week.type("101", adjustment="-1")
    run(shutil.copytree(week.path, tmp_path / "next week"), tmp_path / "filled.csv")
    assert (tmp_path / "filled.csv").read_text() == "id,HW\n101,8\n"
    for path in (tmp_path / "notes.csv", week.path / "totals.csv"):
        before = path.read_bytes()
        with pytest.raises(UserError, match="will not be replaced"):
            run(week.path, path)
        assert path.read_bytes() == before


def test_the_demo_stays_out_of_a_real_class(week):
    with pytest.raises(UserError, match="holds a real class"):
        demo(week.path.parent)


def test_one_command_at_a_time(week):
    with week.folder.locked():
        assert "Another linclass command" in week.report(exit_code=1)
