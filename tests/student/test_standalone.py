"""The notebook that needs no other file."""

import shutil
import subprocess

import pytest

from building_support import graded, scores
from linclass.authoring.release import assemble
from linclass.authoring.release.notebooks import with_answers
from linclass.authoring.release.standalone import packed_files
from linclass.common.handout import without_unpacking
from linclass.model.errors import UserError
from student_support import (
    checklist_of,
    errors_in,
    hand_out,
    make_environment,
    plain_environ,
    run_file,
    shown_by,
)
from support import linclass, otter_run, read_grades, save

TIE = {"q04": "def above(values, threshold):\n    return values >= threshold"}


def alone(release, answers=None):
    solved = release.solved(answers)
    return {**solved, "cells": [release.standalone["cells"][0], *solved["cells"]]}


def test_it_is_the_students_notebook_after_one_cell_with_only_their_files(toy):
    first, *rest = toy.standalone["cells"]
    assert len(first["source"]) == 3 and 'First run the folded "Set up"' in rest[1]["source"][-1]
    for cell, usual in zip(rest, toy.notebook["cells"], strict=True):
        assert without_unpacking("".join(cell["source"])) == "".join(usual["source"])
        assert {**cell, "source": usual["source"]} == usual
    packed = packed_files(toy.standalone)
    assert packed.items() <= toy.student_files.items()
    assert toy.student_files.keys() - packed.keys() == {
        "toy.ipynb",
        "README.md",
        "requirements.txt",
    }


def test_the_leak_check_reads_what_is_packed(toy_course, monkeypatch):
    pack = assemble.standalone_notebook

    def pack_too_much(name, notebook, files, *rest):
        secret = b'mean_memory = np.mean(scores.column("Memory"))'
        return pack(name, notebook, {**files, "notes.py": secret}, *rest)

    monkeypatch.setattr(assemble, "standalone_notebook", pack_too_much)
    with pytest.raises(UserError, match="notes.py holds a line of the solution to q02"):
        assemble.build_release(toy_course, "toy", seed=0)


def test_it_grades_like_the_folders_notebook(toy, engine):
    noted = alone(toy, {"q02": "mean_memory = average(scores.column('Memory'))"})
    first = noted["cells"][0]
    noted["cells"][0] = {**first, "source": [*first["source"], "\nfrom numpy import average"]}
    notebooks = toy.solved(TIE), alone(toy, TIE), toy.notebook, toy.standalone, noted
    usual, packed, blank, packed_blank, added_to = graded(engine, toy, *notebooks)
    assert packed == usual and packed_blank.questions[0].score == blank.questions[0].score == 0
    assert sum(scores(usual).values()) == 4 and sum(scores(added_to).values()) == 5


@pytest.mark.thorough
def test_a_whole_folder_is_graded_without_a_word_about_our_files(toy, toy_zip, tmp_path):
    for name, notebook in {"ann": toy.solved(), "bob": toy.notebook}.items():
        save(notebook, hand_out(toy, tmp_path / name) / "toy.ipynb")
        shutil.make_archive(tmp_path / "class" / name, "zip", tmp_path / name)
    assert linclass("grade", toy_zip, tmp_path / "class", "-o", tmp_path / "out").returncode == 0
    grades = read_grades(tmp_path / "out")
    assert [grades[f"{name}.zip"]["total_points_earned"] for name in ("ann", "bob")] == [
        "5.0",
        "0.0",
    ]
    assert "README" not in (tmp_path / "out/results.json").read_text()


@pytest.mark.thorough
def test_it_leaves_the_students_own_files_alone(toy, tmp_path):
    own = {"plots.py": "mine = 1", "checks.py": "mine = 2", "two-back.csv": "Memory\n1\n"}
    for name, text in own.items():
        (tmp_path / name).write_text(text)
    start = {**toy.standalone, "cells": toy.standalone["cells"][:3]}
    ran = run_file(start, tmp_path / "toy.ipynb")
    assert errors_in(ran) == [] and "Installing" not in shown_by(ran.cells[0])
    assert "has a different two-back.csv, which we left as it is" in shown_by(ran.cells[0])
    assert {name: (tmp_path / name).read_text() for name in own} == own


@pytest.mark.thorough
def test_under_stock_otter_it_unpacks_nothing_and_exports_nothing(toy, toy_zip, tmp_path):
    probe = "import glob, sys\nassert not glob.glob('.linclass') + glob.glob('toy-*.zip')\n"
    probe += "assert 'checks_notebook' not in sys.modules\n"
    answer = next(question.answer for question in toy.master.questions if question.name == "q05")
    notebook = with_answers(alone(toy, TIE), {"q05": f"grader.export()\n{probe}{answer}"})
    _, points = otter_run(toy_zip, save(notebook, tmp_path / "toy.ipynb"), tmp_path)
    assert points == {"q01": 1, "q02": 1, "q03": 1, "q04": 0, "q05": 1}


@pytest.mark.thorough
def test_it_works_where_there_is_only_a_kernel(toy, tmp_path):
    python = make_environment(tmp_path / "bare", "ipykernel<7", "pip")

    def installed():
        listing = [python, "-m", "pip", "list", "--format=freeze"]
        return set(subprocess.check_output(listing, env=plain_environ(), text=True).split())

    before = installed()
    assert not any(line.startswith(("numpy", "datascience")) for line in before)
    ran = run_file(alone(toy), tmp_path / "empty/toy.ipynb", python)
    assert errors_in(ran) == []
    assert shown_by(ran.cells[0]).startswith("Installing datascience, matplotlib, numpy, pandas.")
    assert len(shown_by(ran.cells[0]).splitlines()) == 2
    assert shown_by(ran.cells[-1]).startswith("Ready to hand in.") and len(checklist_of(ran)) == 7
    assert before < (after := installed()) and not any("otter" in line for line in after)


@pytest.mark.thorough
def test_without_the_network_it_says_what_it_could_not_install(toy, tmp_path):
    python = make_environment(tmp_path / "bare", "ipykernel<7")
    start = {**toy.standalone, "cells": toy.standalone["cells"][:1]}
    offline = {"PIP_NO_INDEX": "1", "PATH": str(python.parent)}  # and with no pip or uv
    ran = run_file(start, tmp_path / "empty/toy.ipynb", python, **offline)
    message = ran.cells[0].outputs[-1].traceback
    assert message[0].startswith("We could not install datascience") and len(message) < 10
    assert "No matching distribution" in message[-1]
