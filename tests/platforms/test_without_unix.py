"""A staff week with `fork`, `fcntl` and the like removed. Docker itself is simulated here."""

import csv
import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest

import like_windows
from linclass.common.files import write_atomically
from linclass.common.output_folder import OutputFolder
from review_support import Server, table
from support import linclass, read_grades, save

STUDENTS = {"ann": {}, "łukasz": {"q04": "above = ..."}}


def windows(*arguments, **options):
    command = [*like_windows.COMMAND, *map(str, arguments)]
    run = subprocess.run(command, capture_output=True, encoding="cp1252", **options)
    assert run.returncode == 0, run.stderr
    return run.stdout


@pytest.fixture(scope="module")
def graded(toy, toy_zip, docker_that, tmp_path_factory):
    """The folder that holds the class, and its results from this machine and from "Windows"."""
    root = tmp_path_factory.mktemp("week")
    for name, answers in STUDENTS.items():
        save(toy.solved(answers), root / "class" / f"{name}.ipynb")
    assert linclass("grade", toy_zip, "class", "-o", "native", cwd=root).returncode == 0
    environment, program = docker_that()
    for _ in range(2):
        said = windows("grade", toy_zip, "class", "-o", "windows", cwd=root, env=environment)
    assert "2 unchanged since the last run" in said
    assert program.with_suffix(".log").read_text().split().count("run") == 1
    return root


@pytest.fixture
def results(graded, tmp_path):
    """A folder that a colleague graded on Linux."""
    return shutil.copytree(graded / "native", tmp_path / "results")


def test_grade_gives_the_same_scores_and_pages(graded):
    assert read_grades(graded / "windows") == read_grades(graded / "native")
    assert read_grades(graded / "windows")["łukasz.ipynb"]["total_points_earned"] == "4.0"
    ours, theirs = (
        {path.name: path.read_bytes() for path in (graded / side / "feedback").iterdir()}
        for side in ("windows", "native")
    )
    assert ours == theirs and len(ours) == 2


def test_report(results):
    (results / "report.html").unlink()
    windows("report", results)
    assert "łukasz" in (results / "totals.csv").read_text("utf-8")
    assert (results / "report.html").exists()


def test_review_saves_a_score(results):
    server = Server(results, program=like_windows.COMMAND)
    try:
        answer = json.loads(server.ask("/api/grading/open", {"question": "w01"})[1])["answer"]
        server.ask("/api/grading/save", {**answer, "question": "w01", "score": {"points": 2}})
    finally:
        server.stop()
    assert "2.0" in [row["w01"] for row in table(results / "totals.csv").values()]


def test_export_prints_a_name_that_the_code_page_lacks(results, tmp_path):
    (tmp_path / "book.csv").write_text("id,Lab\nann,\n")
    options = "--gradebook", "book.csv", "--column", "Lab", "--autograded-only", "-o", "filled.csv"
    assert "\\u0142ukasz" in windows("export", results, *options, cwd=tmp_path)
    assert "ann,5" in (tmp_path / "filled.csv").read_text()


def test_feedback_and_term(results, tmp_path):
    sheet = results / "manual_scores.csv"
    rows = list(csv.DictReader(sheet.read_text("utf-8-sig").splitlines()))
    with sheet.open("w", newline="", encoding="utf-8") as text:
        writer = csv.DictWriter(text, list(rows[0]))
        writer.writeheader()
        writer.writerows({**row, "w01": 1, "w02": 1} for row in rows)
    settings = 'time_zone = "America/New_York"\n[assignments.toy]\ndue = 2027-02-05 23:59:00\n'
    (tmp_path / "course.toml").write_text(settings)

    windows("feedback", results, "-o", "back.zip", cwd=tmp_path)
    windows("term", results, "-o", "term", cwd=tmp_path)

    assert len(zipfile.ZipFile(tmp_path / "back.zip").namelist()) == 2
    assert "łukasz" in (tmp_path / "term/term.csv").read_text("utf-8")


def test_review_shows_its_pages_and_applies_a_ruling(results):
    (results / ".linclass/review-lock").touch()  # as a colleague's server leaves it
    server = Server(results, program=like_windows.COMMAND)
    try:
        for page in ("questions", "students", "cases", "copying", "history", "team"):
            assert server.ask(f"/api/pages/{page}")[0] == 200
        status, said, _ = server.ask(
            "/api/ruling", {"question": "q04", "ruling": "given", "seen": 0}
        )
        assert status == 200, said
    finally:
        server.stop()
    assert server.process.returncode == 0
    with (results / "totals.csv").open(newline="", encoding="utf-8-sig") as text:
        assert [row["autograded"] for row in csv.DictReader(text)] == ["5.0", "5.0"]


def test_build_and_demo_can_be_loaded():
    code = "import like_windows; like_windows.remove_unix(); import linclass.commands.{}"
    for name in ("build", "demo"):
        folder = os.path.dirname(like_windows.__file__)
        subprocess.run([sys.executable, "-c", code.format(name)], cwd=folder, check=True)


def test_a_file_whose_name_only_changed_its_case_is_kept(tmp_path):
    folder = OutputFolder(tmp_path, "build")
    folder.write({"Data.csv": "1", "Other.csv": "2"})
    os.link(tmp_path / "Data.csv", tmp_path / "data.csv")  # as on a disk that ignores case
    files = {"data.csv": "1", "other.csv": "2"}
    folder.write(files)
    folder.keep_only(files)
    assert {path.name for path in tmp_path.glob("*.csv")} == {"Data.csv", *files}


@pytest.mark.parametrize("refusals", [1, 99])
def test_a_file_that_another_program_has_open(refusals, tmp_path, monkeypatch):
    path, replace, tries = tmp_path / "totals.csv", os.replace, iter(range(99))
    path.write_text("old")
    in_use = PermissionError(13, "Access is denied")
    in_use.winerror = 5

    def replace_as_on_windows(*paths):
        if next(tries) < refusals:
            raise in_use
        replace(*paths)

    monkeypatch.setattr(os, "replace", replace_as_on_windows)
    if refusals == 1:
        write_atomically(path, "new")
    else:
        with pytest.raises(PermissionError, match="open in another program.*totals.csv"):
            write_atomically(path, "new")
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_text() == ("new" if refusals == 1 else "old")
