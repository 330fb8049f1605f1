"""What holds for each assignment: the proof, the committed release, stock otter and a kernel."""

import os
import time

import nbclient
import nbformat
import pytest

from course_support import release_of
from grading_support import grader_for, lost
from linclass.authoring.course import own_course
from linclass.authoring.proof.catalogue import read_catalogue
from linclass.authoring.proof.shortcuts import functions_of
from linclass.model.limits import COURSE_LIMITS
from support import REPOSITORY, linclass, otter_run, read_grades, save

NAMES = own_course().names
each_assignment = pytest.mark.parametrize("name", NAMES)


def test_the_course_is_whole():
    masters = [release_of(name).master for name in NAMES]
    catalogues = [read_catalogue(own_course(), name) for name in NAMES]
    assert len(masters) == 5
    assert sum(len(master.autograded) for master in masters) >= 70
    assert all(len(master.describe().manual_questions) in (2, 3) for master in masters)
    assert sum(len(catalogue.wrong) for catalogue in catalogues) >= 150
    assert sum(len(catalogue.right) for catalogue in catalogues) >= 75


@each_assignment
def test_every_catalogued_answer_gets_its_verdict_on_three_seeds(name):
    finished = linclass("verify", name)
    assert finished.returncode == 0, finished.stdout + finished.stderr
    assert finished.stdout.count(f"{name}, seed") == 3


@each_assignment
def test_the_committed_release_is_fresh(name):
    folder = REPOSITORY / "assignments" / name
    paths = [path for path in folder.rglob("[!.]*") if path.is_file() and path.suffix != ".pyc"]
    committed = {str(path.relative_to(folder)): path.read_bytes() for path in paths}
    built = release_of(name).student_files
    stale = [file for file in {*built, *committed} if built.get(file) != committed.get(file)]
    assert stale == [], "run `make assignments`"


def partly_right(name, start):
    """A notebook with one catalogued mistake in every third question."""
    wrong = read_catalogue(own_course(), name).wrong
    answers = {}
    for question in release_of(name).master.autograded[start::3]:
        mistakes = [entry for entry in wrong if entry.loses == [question.name]]
        answers.update(mistakes[-1].answers if mistakes else {})
    return release_of(name).solved(answers)


@each_assignment
def test_stock_otter_agrees_on_every_question(name, tmp_path):
    release = release_of(name)
    release.write(tmp_path)
    notebooks = {"right": release.solved(), "blank": release.notebook}
    notebooks |= {f"partly-{start}": partly_right(name, start) for start in range(3)}
    paths = [save(notebook, tmp_path / f"{label}.ipynb") for label, notebook in notebooks.items()]
    linclass("grade", tmp_path / "autograder.zip", *paths, "-o", tmp_path / "out")
    ours = read_grades(tmp_path / "out")
    for path in paths:
        _, scores = otter_run(tmp_path / "autograder.zip", path, tmp_path)
        assert {key: float(ours[path.name][key]) for key in scores} == pytest.approx(
            scores, abs=1e-4
        )
    shares = [float(ours[path.name]["percent_correct"]) for path in paths]
    assert shares[:2] == [1, 0] and all(0 < share < 1 for share in shares[2:])


ODD_VALUES = [
    *("'text'", "{}", "[]", "-1", "10**400", "float('nan')", "[[1], [2, 3]]", "(None, 'a')"),
    *("np.zeros((0, 2))", "np.ones((2, 2, 2))", "object()", "(n for n in [1])", "np.mean"),
    *("Table()", "Table().with_column('Class', ['a']).to_df()", "Table(['Class'])"),
]


@each_assignment
def test_an_odd_answer_is_never_a_grader_error(name, engine, tmp_path):
    release = release_of(name)
    release.write(tmp_path)
    with grader_for(engine, tmp_path / "autograder.zip", tmp_path, COURSE_LIMITS) as grade:
        for number, item in enumerate(release.master.autograded):
            for value in ODD_VALUES[number % 4 :: 4]:
                odd = [
                    f"{graded} = {'lambda *_: ' * (graded in functions_of(item))}{value}"
                    for graded in item.names
                ]
                record = grade(release.solved({item.name: "\n".join([item.answer, *odd])}))
                assert item.name in lost(record), value


def run_in_kernel(notebook, path):
    executed = nbclient.execute(
        nbformat.read(save(notebook, path), 4), cwd=path.parent, timeout=600
    )
    return {
        cell.source: [output.get("data", {}).get("text/plain", "") for output in cell.outputs]
        for cell in executed.cells
        if cell.cell_type == "code"
    }


@each_assignment
def test_the_blank_notebook_runs_in_a_kernel_without_an_error(name, tmp_path):
    release_of(name).write(tmp_path)
    shown = run_in_kernel(release_of(name).notebook, tmp_path / "student" / f"{name}.ipynb")
    assert shown['grader.check("q01")'][0].startswith("q01: not yet. `")


def test_a_renamed_notebook_gives_hints_and_exports_a_zip_that_grades(toy, toy_zip, tmp_path):
    toy.write(tmp_path)
    saved_later = time.time() + 3600
    os.utime(tmp_path / "student/toy.ipynb", (saved_later, saved_later))
    tie = "def above(values, threshold):\n    return values >= threshold"
    shown = run_in_kernel(toy.solved({"q04": tie}), tmp_path / "student/My copy (2).ipynb")
    assert "the public checks pass" in shown['grader.check("q03")'][0]
    assert shown['grader.check("q04")'][0].endswith("Which class does a tie get?")
    (export,) = (tmp_path / "student").glob("My copy (2)_*.zip")
    linclass("grade", toy_zip, export, "-o", tmp_path / "out")
    assert read_grades(tmp_path / "out")[export.name]["total_points_earned"] == "4.0"
