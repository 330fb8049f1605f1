"""From each system's download to its filled gradebook, through the real commands.

The simulated class: two namesakes (5 and 4 of 5), a student with accents who resubmits
(0, then 3), a late one (5) and an absent one.
"""

import csv
import io
import shutil
import subprocess
import sys
import zipfile

import pytest

from linclass.authoring.release.notebooks import notebook_bytes
from linclass.grades.folder import ResultsFolder
from linclass.model.record import Attempt, Student
from lms.lms_support import (
    BLACKBOARD,
    CANVAS,
    MOODLE,
    PLAIN,
    column_of,
    metadata,
    receipt,
    table,
    write,
    zipped,
)
from support import linclass

FILLED = ["20", "16", "12", "20", ""]


@pytest.fixture(scope="module")
def work(toy):
    """Notebooks, by their score."""
    no_rule = {"q04": "above = ..."}
    notebooks = {
        5: toy.solved(),
        4: toy.solved(no_rule),
        3: toy.solved({**no_rule, "q05": "share_flagged = ..."}),
        0: toy.notebook,
    }
    return {score: notebook_bytes(notebook) for score, notebook in notebooks.items()}


@pytest.fixture
def week(tmp_path, toy_zip):
    def run(downloads, gradebook, column="Homework 1"):
        write(tmp_path, {**downloads, "gradebook.csv": gradebook})
        paths = sorted({name.split("/")[0] for name in downloads})
        graded = linclass("grade", toy_zip, *paths, "-o", "results", "--jobs", 1, cwd=tmp_path)
        assert graded.returncode == 0, graded.stderr
        filled, said = export(tmp_path, column, "--autograded-only")
        assert (tmp_path / "gradebook.csv").read_text("utf-8") == gradebook
        for title in table(gradebook)[0][:3]:
            assert column_of(filled, title) == column_of(gradebook, title)
        assert column_of(filled, column)[-5:] == FILLED
        assert "Away" in said.partition("no submission")[2]
        entries = ResultsFolder(tmp_path / "results").load().entries
        assert [e.record.score for e in entries if not e.attempt.counted] == [0]
        return [e.attempt for e in entries if e.attempt.counted], said

    return run


def as_on_windows(*arguments, cwd):
    """The real command, with neither `fork` nor `fcntl`."""
    start = "import os, sys; del os.fork; sys.modules['fcntl'] = None; import linclass.__main__"
    command = [sys.executable, "-c", start, *arguments]
    return subprocess.run(command, capture_output=True, text=True, cwd=cwd)


def export(folder, column, *options):
    arguments = "--gradebook", "gradebook.csv", "--column", column, "-o", "filled.csv", *options
    done = as_on_windows("export", "results", *arguments, cwd=folder)
    assert done.returncode == 0, done.stderr
    return (folder / "filled.csv").read_text("utf-8"), done.stdout


def test_canvas(week, work, tmp_path):
    download = {
        "sampleann_101_9001_toy.ipynb": work[5],
        "sampleann_102_9002_toy.zip": zipped({"toy.ipynb": work[4]}),
        "müllertestzoë_103_10004_toy-1.ipynb": work[3],
        "tardytom_LATE_104_10005_toy.ipynb": work[5],
        "tardytom_LATE_104_10006_notes.pdf": "%PDF",
    }
    earlier = zipped({"müllertestzoë_103_9003_toy.ipynb": work[0]})
    downloads = {"submissions.zip": earlier, "submissions (1).zip": zipped(download)}
    attempts, said = week(downloads, CANVAS)
    assert [a.file for a in attempts if a.late] == ["tardytom_LATE_104_10005_toy.ipynb"]
    assert "Tardy" in said.partition("late")[2]

    sheet = tmp_path / "results/manual_scores.csv"
    header, *rows = table(sheet.read_text("utf-8"))
    typed = {"101": {"w01": "2", "w02": "2"}, "102": {"w01": "1"}}
    typed["104"] = {"w01": "2", "w02": "0.5", "adjustment": "-1"}
    for row in rows:
        for title, text in typed.get(row[header.index("id")], {}).items():
            row[header.index(title)] = text
    with sheet.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    filled, said = export(tmp_path, "Homework 1")
    assert column_of(filled, "Homework 1")[-5:] == ["20", "", "", "14.44", ""]
    assert "(102): manual scores are missing: w02" in said

    done = as_on_windows("feedback", "results", "-o", "feedback.zip", cwd=tmp_path)
    assert "not final (2)" in done.stdout, done.stderr
    with zipfile.ZipFile(tmp_path / "feedback.zip") as archive:
        assert archive.namelist() == [*download][::3]
        assert b"<b>6.5</b> out of 9" in archive.read("tardytom_LATE_104_10005_toy.ipynb")


def test_moodle(week, work):
    def download(day, scores):
        output = io.BytesIO()
        with zipfile.ZipFile(output, "w") as archive:
            for who, score in scores.items():
                name = f"{who}_assignsubmission_file/toy.ipynb"
                archive.writestr(zipfile.ZipInfo(name, (2026, 3, day, 9, 0, 0)), work[score])
        return output.getvalue()

    first = {"Ann Sample_101": 5, "Ann Sample_102": 4, "Zoë Müller-Test_103": 0}
    second = {**first, "Zoë Müller-Test_103": 3, "Tom Tardy_104": 5}
    downloads = {"in/hw1.zip": download(1, first), "in/hw1 (1).zip": download(2, second)}
    attempts, _ = week(downloads, MOODLE, "Grade")
    assert sorted(a.students[0].id for a in attempts) == ["101", "102", "103", "104"]


def test_blackboard(week, work):
    download = {}
    for name, username, time, score in [
        ("Ann Sample", "asample", "01-09-00-00", 5),
        ("Ann Sample", "asample2", "01-09-00-00", 4),
        ("Zoë Müller-Test", "zoe_m", "01-08-00-00", 0),
        ("Zoë Müller-Test", "zoe_m", "01-23-59-00", 3),
        ("Tom Tardy", "ttardy", "04-10-30-00", 5),
    ]:
        prefix = f"HW_1_{username}_attempt_2026-03-{time}"
        download |= {f"{prefix}.txt": receipt(name, username), f"{prefix}_toy.ipynb": work[score]}
    attempts, _ = week({"gradebook_HW_1.zip": zipped(download)}, BLACKBOARD)
    assert {a.students[0].name: a.submitted_at for a in attempts}["Tom Tardy"] == (
        "2026-03-04T10:30:00"
    )


def test_gradescope(week, work):
    zoe = ("Zoë Müller-Test", "'0073'", "zoe_m@example.edu")
    people = {
        "submission_11": ("01 09:00", ("Ann Sample", "'0071'", "asample@example.edu"), 5),
        "submission_12": ("01 09:00", ("Ann Sample", "0072", "asample2@example.edu"), 4),
        "submission_9": ("01 08:00", zoe, 0),
        "submission_14": ("01 23:00", zoe, 3),
        "submission_15": ("04 10:30", ("Tom Tardy", "'0074'", "ttardy@example.edu"), 5),
    }
    download = {f"export/{name}/toy.ipynb": work[score] for name, (*_, score) in people.items()}
    download["export/submission_metadata.yml"] = metadata(
        {name: (f"2026-03-{time}:00.000000000 Z", [who]) for name, (time, who, _) in people.items()}
    )
    attempts, _ = week({"submissions.zip": zipped(download)}, PLAIN)
    assert attempts[-1].submitted_at == "2026-03-04T10:30:00+00:00"


def test_scores_from_when_a_download_was_read_as_plain_files_are_kept(work, toy_zip, tmp_path):
    """Version 0.1 knew neither Brightspace nor GitHub Classroom."""
    names = ["7-55 - Ann Roe - Jan 4, 2027 1159 PM", "hw-submissions/hw-bob"]
    write(tmp_path, {f"{name}/toy.ipynb": work[5] for name in names})
    grade = "grade", toy_zip, *names, "-o", "results", "--jobs", 1
    assert linclass(*grade, cwd=tmp_path).returncode == 0
    folder = ResultsFolder(tmp_path / "results")
    results = folder.load()
    for entry in results.entries:
        entry.attempt = Attempt(entry.attempt.file, (Student(entry.attempt.file),))
        entry.history = None
    shutil.rmtree(folder.path)
    folder.save(results)
    rows = "".join(f'"{entry.attempt.file}",2,1\n' for entry in results.entries)
    write(folder.path, {"manual_scores.csv": f"id,w01,w02\n{rows}"})
    assert linclass(*grade, cwd=tmp_path).returncode == 0
    totals = (folder.path / "totals.csv").read_text("utf-8")
    assert sorted(column_of(totals, "id")) == ["7", "bob"]
    assert column_of(totals, "total") == ["8.0", "8.0"]
