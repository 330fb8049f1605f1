"""`linclass new`, and a master run where it lies."""

import jupytext
import nbclient
import pytest
from nbformat.v4 import new_code_cell

from building_support import files_in
from linclass.authoring.course import own_course
from support import read_grades


def test_the_starter_builds_verifies_and_grades(tmp_path, monkeypatch, run):
    monkeypatch.chdir(tmp_path)
    assert run("new", "lab-1").exit_code == run("build", "--seed", 8).exit_code == 0
    verified = run("verify", "--seed", 8, "-j", 1)
    assert verified.exit_code == 0 and "seed 8:\n  2 right answers\n  4 wrong" in verified.output
    assert run("grade", "lab-1", "build/lab-1/solution/lab-1.ipynb", "-o", "out").exit_code == 0
    assert read_grades(tmp_path / "out")["lab-1.ipynb"]["total_points_earned"] == "4.0"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["toy"], "already exists"),
        (["../up"], "cannot be a name"),
        (["common"], "cannot be a name"),
        (["hw", "--from", "requirements.txt"], "is not a notebook"),
        (["hw", "--from", "gone.ipynb"], "gone.ipynb: No such file"),
    ],
)
def test_new_refuses_and_writes_nothing(arguments, words, course, run):
    before = files_in(course)
    assert words in run("new", *arguments).output and files_in(course) == before


def test_new_makes_no_course_of_a_folder_with_other_files(tmp_path, monkeypatch, run):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").write_text("mine")
    assert "not in a course copy" in run("new", "lab").output


def test_a_copy_of_our_own_master_takes_its_new_name(course, run):
    run("new", "second", "--from", "solutions/toy/master.md")
    assert 'Grader("second")' in (course / "solutions/second/master.md").read_text()
    assert (course / "solutions/second/questions/q01.py").exists()


def run_where_it_lies(folder, last_cell):
    master = jupytext.read(folder / "master.md")
    master.cells.append(new_code_cell(last_cell))
    cells = nbclient.execute(master, cwd=folder, timeout=600).cells
    return [output for cell in cells for output in cell.get("outputs", ())]


def test_a_master_runs_in_its_own_folder_and_leaves_nothing_there():
    folder = own_course().solutions / "hw1_one_attribute"
    before = files_in(folder)
    outputs = run_where_it_lies(folder, "baseline_accuracy = 0.5\ngrader.check_all()")
    assert sum("image/png" in output.get("data", ()) for output in outputs) >= 5
    lines = "".join(output.get("text", "") for output in outputs).splitlines()[-17:]
    assert [line[:3] for line in lines if "not yet" in line] == ["q11"]
    assert files_in(folder) == before


def test_a_master_with_an_unfinished_question_still_runs(course):
    (course / "solutions/toy/questions/q05.py").unlink()
    outputs = run_where_it_lies(course / "solutions/toy", "print(scores.num_rows)")
    assert "q05: it has no tests" in outputs[0].text and outputs[-1].text == "30\n"
