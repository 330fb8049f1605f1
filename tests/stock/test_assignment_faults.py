"""What the instructor and the students are told about somebody else's tests."""

import html
import re
import zipfile

import pytest

from grading_support import grader_for
from linclass.model.limits import GENERAL_LIMITS
from stock_cases.case import Case, Group, function
from support import linclass

HIDDEN = {"hidden": True}
LAB = Group(
    "lab",
    given=["import numpy as np\nfrom work import twice"],
    files={"work.py": "def twice(x):\n    return 2 * x\n"},
    cases=[
        Case("sound", "a = 1", "a = 2", ">>> a\n1"),
        Case("truth", "b = 2", "b = np.mean([1, 3])", ">>> b == 2\nTrue", options=HIDDEN),
        Case("not_only_numpy", "c = 2.0", "c = np.float64(3)", ">>> c\n2.0"),
        Case("lost_file", "d = 1", "d = 1", function("d", "assert open('key.txt').read()")),
        Case("typo", "e = 1", "e = 1", function("e", "assert e == expcted"), options=HIDDEN),
        Case("wrong_key", "f = 4", "f = 4", ">>> f\n54321", options=HIDDEN),
        Case(
            "messages",
            "g = 1",
            "g = 0",
            [">>> g\n1", ">>> g > 0\nTrue"],
            options={"success_message": "<Well> done.", "failure_message": "Count again."},
        ),
    ],
)


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("faults")
    (folder / "class").mkdir()
    LAB.write_submission("right", folder).rename(folder / "class/right.ipynb")
    with zipfile.ZipFile(folder / "class/wrong.zip", "w") as archive:
        archive.write(LAB.write_submission("wrong", folder), "hw.ipynb")
        archive.writestr("work.py", "def twice(x):\n    return 0\n")
    finished = linclass(
        "grade", LAB.write_zip(folder / "lab.zip"), "class", "-o", "out", cwd=folder
    )
    pages = {path.stem: path.read_text() for path in (folder / "out").rglob("*.html")}
    return folder, finished, pages


@pytest.mark.parametrize("place", ["terminal", "report"])
def test_the_assignments_faults_are_named_with_their_causes(place, graded):
    _, finished, pages = graded
    report = pages["report"].partition('id="assignment"')[2].partition("</section>")[0]
    text = finished.stderr if place == "terminal" else html.unescape(report)
    text = re.sub("`|</?code>", "", text)
    for words in (
        *("1 of 2 failed test truth", "numpy 2 prints", "Nobody passed test lost_file"),
        *("A file is missing", "key.txt", "Nobody passed test typo", "expcted"),
        *("the test itself may be at fault", "should give 54321, but gave 4", "work.py"),
    ):
        assert words in text
    assert "sound" not in text and "not_only_numpy" not in text


def test_students_get_the_tests_messages_and_none_of_the_staffs_details(graded):
    _, _, pages = graded
    assert "&lt;Well&gt; done." in pages["right"] and "Count again." not in pages["right"]
    assert pages["wrong"].count("Count again.") == 2 and "done." not in pages["wrong"]
    assert "work.py" in pages["wrong"] and "work.py" not in pages["right"]
    assert "54321" not in pages["right"] and "expcted" not in pages["right"]


def test_a_solution_that_loses_points_stops_the_run(graded):
    folder, _, _ = graded
    options = "-o", "new", "--solution", "class/wrong.zip"
    finished = linclass("grade", "lab.zip", "class", *options, cwd=folder)
    assert finished.returncode == 1 and not (folder / "new").exists()
    for words in ("truth: 0 of 1", "gave np.True_", "numpy 2 prints", "should give 54321"):
        assert words in finished.stderr


def test_a_checks_result_tells_nothing_of_hidden_tests_or_of_a_later_check(engine, tmp_path):
    repeated = "b = 1\nearly = grader.check('public').score"
    group = Group(
        "results",
        [
            Case(
                "secret",
                "a = 0",
                "a = 0",
                ">>> a\n1",
                check="seen = grader.check('secret')",
                options=HIDDEN,
            ),
            Case("nothing_seen", "", "", ">>> seen.test_case_results\n[]"),
            Case("public", "b = 1\nearly = 1", repeated, ">>> b\n1"),
            Case("uses_the_first", "", "", ">>> early\n1"),
        ],
    )
    with grader_for(engine, group.write_zip(tmp_path / "a.zip"), tmp_path, GENERAL_LIMITS) as grade:
        once, twice = (grade(group.notebook(answer)) for answer in ("right", "wrong"))
    assert (once.status, once.score) == (twice.status, twice.score) == ("graded", 3)


def test_a_file_that_a_students_module_does_without_needs_review(engine, tmp_path):
    module = "try:\n    words = open('stop.txt').read()\nexcept OSError:\n    words = ''"
    case = Case("q1", "from helpers import words", [], ">>> words\n'the'")
    group = Group("modules", [case], beside={"helpers.py": module})
    with grader_for(engine, group.write_zip(tmp_path / "a.zip"), tmp_path, GENERAL_LIMITS) as grade:
        record = grade(group.write_submission("right", tmp_path / "right"))
    assert record.status == "needs_review" and "the file stop.txt" in record.reason
