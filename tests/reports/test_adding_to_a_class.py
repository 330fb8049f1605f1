"""Later runs of the real `grade` on one results folder."""

import os
import shutil
import zipfile

import pytest

from linclass.commands.grade import grade
from linclass.commands.grade_request import Request
from linclass.executor.engine.pool import Pool
from linclass.grades.folder import ResultsFolder
from linclass.grades.manual.merge import read_totals
from linclass.model.record import Record
from support import read_grades, save

MEDIAN = 'mean_memory = np.median(scores.column("Memory"))'
ANN, BOB, CY = "ann_101_5001_toy", "bob_102_5002_toy", "cy_LATE_103_5003_toy"


@pytest.fixture
def strict_zip(toy_zip, tmp_path):
    """The same assignment, in which nobody passes q04."""
    with zipfile.ZipFile(toy_zip) as source, zipfile.ZipFile(tmp_path / "new.zip", "w") as copy:
        for name in source.namelist():
            content = source.read(name)
            if name.endswith("tests/q04.py"):
                content = content.replace(b"values = ratings()", b"assert False")
            copy.writestr(name, content)
    return tmp_path / "new.zip"


def test_one_late_file_joins_and_only_a_flag_removes(week):
    def images():
        return {path: path.read_bytes() for path in week.path.glob("manual/images/*")}

    before, page = images(), week.page("101")
    shutil.rmtree(week.inbox)
    said = week.grade(week.hand_in(CY, folder="late"))
    assert "3 graded" in said and "includes 2 from earlier runs" in said
    assert week.totals() == {"101": 9, "102": 6, "103": None}
    assert week.page("101") == page and images() == before != {}
    assert len(read_grades(week.path)) == 4 and not (week.path / "score_changes.csv").exists()

    bob = week.path / week.by_id("totals.csv")["102"]["feedback"]
    assert "removed from the class" in week.grade("--remove", "102")
    assert list(week.totals()) == ["101", "103"] and not bob.exists()
    week.grade(week.hand_in(BOB, plot="blue", q02=MEDIAN))
    assert week.totals()["102"] == 6 and not (week.path / "score_changes.csv").exists()
    week.grade(week.inbox, "--replace")
    assert week.totals() == {"102": 6}
    assert len(list((week.path / ".linclass/work").iterdir())) == 1


def test_the_wrong_download_and_then_the_right_one_flags_nothing(week):
    week.type("102", override="1")
    week.report()
    sheet, wrong = week.rows(), week.inbox.with_name("wrong")
    wrong.mkdir()
    for name in ("ann_101_6001_hw2", "bob_102_6002_hw2", "dee_104_6003_hw2"):
        (wrong / f"{name}.ipynb").write_text("not this assignment")
    week.grade(wrong, exit_code=3)
    assert week.totals() == {"101": None, "102": None, "104": None}
    assert "changed after" not in week.grade(exit_code=3)
    assert week.totals() == {"101": 9, "102": 3, "104": None}
    week.grade("--remove", wrong)
    assert [row | {"key": ""} for row in week.rows()] == [row | {"key": ""} for row in sheet]
    assert len(week.folder.load().entries) == 2


def test_new_tests_reach_the_whole_class(week, strict_zip):
    shutil.rmtree(week.inbox)
    week.archive = strict_zip
    assert "ann (101): 5 to 4" in week.grade(week.hand_in(CY, folder="late"))
    assert week.autograded() == {"101": "4.0", "102": "3.0", "103": "4.0"}


@pytest.mark.parametrize("cause", ["no copies", "--unconfined"])
def test_scores_from_other_tests_are_held_back_if_they_cannot_be_regraded(week, cause):
    options = [cause] if cause == "--unconfined" else []
    if not options:
        shutil.rmtree(week.path / ".linclass")
    late = week.hand_in(CY, folder="late")
    assert "other tests or limits" in week.grade(late, "--memory-mb", 300, *options, exit_code=3)
    assert week.autograded() == {"101": "", "102": "", "103": "5.0"}
    week.grade(late)
    assert week.totals() == {"101": 9, "102": 6, "103": None}


def test_a_late_file_joins_a_first_format_folder(stored, classroom):
    stored.report()
    totals = stored.totals()
    shutil.rmtree(stored.path / ".linclass")
    said = classroom.grade(classroom.hand_in("106"), exit_code=3)
    assert "5 submissions keep their results from an earlier linclass" in said
    assert stored.totals() == totals | {"106": None}


def test_a_failure_of_the_grader_takes_no_score_away(week, monkeypatch, capsys):
    def failing(pool, tasks, on_delay):
        return ((key, Record("grader_error", "The machine failed.")) for key, _ in tasks)

    monkeypatch.setattr(Pool, "grade", failing)
    shutil.rmtree(week.path / ".linclass/cache")
    week.hand_in(BOB, w01="Other work.", q04="above = 1")
    assert grade(Request(str(week.archive), [week.inbox], week.path)) == 4
    assert week.autograded() == {"101": "5.0", "102": ""}
    assert "keeps its earlier result" in capsys.readouterr().err


def test_damaged_private_files_are_made_again(week):
    first, second = (week.path / ".linclass/cache").glob("*/*")
    first.write_bytes(first.read_bytes().replace(b'"score":', b'"score":1'))
    second.write_bytes(b"\xff\xfe")
    for name in ("written-by-grade.json", "results.json"):
        (week.path / ".linclass" / name).write_bytes(b"\xff{")
    assert "unchanged" not in week.grade()
    assert week.totals() == {"101": 9, "102": 6}


@pytest.mark.parametrize("name", ["results.json", "score_changes.json"])
@pytest.mark.parametrize("damage", [b'{"format": 1, "assig', b'{"when": "\xff", "tests": []}'])
def test_a_damaged_record_gets_one_line_with_a_way_forward(week, name, damage):
    (week.path / name).write_bytes(damage)
    said = week.grade(exit_code=1)
    assert f"{name} is damaged" in said and said.count("\n") == 1
    (week.path / name).unlink()
    week.report()
    assert week.totals() == {"101": 9, "102": 6} and (week.path / "results.json").exists()


def test_with_no_record_and_no_spare_the_class_is_graded_again_and_keeps_its_scores(week):
    shutil.rmtree(week.path / ".linclass")
    (week.path / "results.json").write_bytes(b"")
    assert "grade the whole class again" in week.report(exit_code=1)
    (week.path / "results.json").unlink()
    week.grade()
    assert week.totals() == {"101": 9, "102": 6}


def test_installing_a_package_regrades_the_class(week, tmp_path, monkeypatch):
    results = week.folder.load()
    results.entries[0].record.score = 1  # simulates a result that depended on the package
    week.folder.save(results)
    shutil.rmtree(week.inbox)
    week.grade("--jobs", 1)
    assert week.autograded()["101"] == "1.0"

    (tmp_path / "site/simulated_extra-1.0.dist-info").mkdir(parents=True)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"), prepend=os.pathsep)
    assert "ann (101): 1 to 5" in week.grade("--jobs", 1)


def test_a_manual_question_that_nobody_was_given_counts_once_somebody_has_it(
    toy, toy_zip, tmp_path, capsys
):
    def graded(name, notebook):
        paths = [save(notebook, tmp_path / f"{name}.ipynb")]
        grade(Request(str(toy_zip), paths, tmp_path / "results"))
        folder = ResultsFolder(tmp_path / "results")
        totals = read_totals(folder, folder.load()).totals
        return [question.name for question in totals[0].questions], capsys.readouterr()

    cells = toy.solved()["cells"]
    start = next(n for n, cell in enumerate(cells) if "**w02. " in "".join(cell["source"]))
    end = {**cells[start], "source": "<!-- END QUESTION -->"}
    older = {**toy.solved(), "cells": [*cells[:start], end]}
    questions, said = graded("ann", older)
    assert questions == ["w01"]
    assert "No submission has the manual question w02" in said.out + said.err
    assert graded("bob", toy.solved())[0] == ["w01", "w02"]
    assert graded("bob", older)[0] == ["w01", "w02"]  # it may have scores by now
