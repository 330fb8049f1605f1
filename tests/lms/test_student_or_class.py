"""The one rule for work that no system has named. Every student here is simulated."""

import pytest

from linclass.authoring.release.notebooks import notebook_bytes
from linclass.common.autograder import unpack_autograder
from linclass.lms.systems import READERS
from linclass.submissions.downloads.handins import find_handins
from lms.lms_support import write, zipped
from support import code_cell

NOTES = notebook_bytes({"cells": [code_cell("notes = 1")]})
EXPORT = "toy_2026_03_0{}T09_00_00_123456.zip".format
THREE = ["ann.ipynb", "bob.ipynb", "cy.ipynb"]


@pytest.fixture(scope="module")
def autograder(toy_zip, tmp_path_factory):
    return unpack_autograder(toy_zip, tmp_path_factory.mktemp("source"))


@pytest.fixture
def work(toy):
    """Each name holds the assignment, except one that starts with "other"."""
    solved = notebook_bytes(toy.solved())

    def content(name):
        notebook = NOTES if name.startswith("other") else solved
        return zipped({"toy.ipynb": notebook}) if name.endswith(".zip") else notebook

    return lambda names: {
        name: content(name) if ".ipynb" in name or ".zip" in name else "" for name in names
    }


@pytest.fixture
def rows(autograder, tmp_path):
    """Each submission's problem, by its file."""

    def run(*paths):
        found = find_handins(paths, READERS, tmp_path / "scratch", tmp_path / "results", autograder)
        return {handin.attempt.file: handin.attempt.problem for handin in found}

    return run


@pytest.mark.parametrize("is_alone", [True, False])
@pytest.mark.parametrize(
    "names",
    [
        ["__zip_filename__", *THREE],
        ["work/hw1.ipynb", "work/.ipynb_checkpoints/hw1-checkpoint.ipynb", "__MACOSX/._work"],
        ["draft.ipynb", "final.ipynb"],
        ["a/hw1.ipynb", "b/hw1.ipynb"],
        ["mine.ipynb", "mine-Copy1.ipynb", "mine (2).ipynb", "Copy of mine.ipynb", "other.ipynb"],
        ["hw1/a.ipynb", "other2/a.ipynb", "other_work/a.ipynb", "others.ipynb"],
        [EXPORT(1), EXPORT(2), EXPORT(3)],
        ["hw1.ipynb", "a.py", "b.py", "c.py"],
        ["hw_3_1_mine.ipynb"],
    ],
)
def test_one_students_zip_stays_one_submission(rows, work, tmp_path, names, is_alone):
    beside = {} if is_alone else {"bob.ipynb": ""}
    folder = write(tmp_path / "in", {"ann.zip": zipped(work(names)), **beside})
    assert rows(folder) == rows(*folder.iterdir()) == dict.fromkeys(["ann.zip", *beside], "")


@pytest.mark.parametrize(
    "form",
    ["{}.ipynb", "class/{}.ipynb", "{}/hw1.ipynb", "a/b/{}/hw1.ipynb", "{}.zip", "hw1_{}.ipynb"],
)
@pytest.mark.parametrize(
    "people", [["ann", "anna", "cy"], ["1001", "1002", "1003"], [f"s{n}" for n in range(1, 13)]]
)
def test_a_zip_of_a_class(rows, work, tmp_path, form, people, capsys):
    names = [form.format(who) for who in people]
    found = rows(write(tmp_path, {"class.zip": zipped(work(names))}) / "class.zip")
    assert {file.removeprefix("hw1_").partition(".")[0] for file in found} == set(people)
    assert not any(found.values())
    assert "is read as a class" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("names", "beside"),
    [
        (THREE, ["late.ipynb"]),
        ([*THREE, "checks.py"], []),
        (["toy.ipynb", "draft.ipynb", "final.ipynb"], []),
        (["hw_v1.ipynb", "hw_v2.ipynb", "hw_v3.ipynb"], []),
    ],
)
def test_what_could_be_either_is_refused_and_the_advice_works(rows, work, tmp_path, names, beside):
    found = rows(write(tmp_path / "in", {"what.zip": zipped(work(names)), **work(beside)}))
    assert sorted(found) == [*beside, "what.zip"]
    assert "could be a class or one student's copies" in found["what.zip"]
    notebooks = [name for name in names if name.endswith(".ipynb")]
    assert rows(write(tmp_path / "own", work(notebooks))) == dict.fromkeys(notebooks, "")


@pytest.mark.parametrize("more", [[], ["toy-Copy1.ipynb"], [EXPORT(1), EXPORT(2)], ["other.ipynb"]])
def test_a_working_folder_is_one_student(rows, work, tmp_path, more):
    names = ["toy.ipynb", "checks.py", "tests/q01.py", "a.csv", *more]
    assert rows(write(tmp_path / "ann", work(names))) == {"ann": ""}


@pytest.mark.parametrize("names", [THREE, ["ann_11_901_toy.ipynb", "bob_12_902_toy.ipynb"]])
def test_a_class_among_the_release_files_is_a_class(rows, work, tmp_path, names):
    found = rows(write(tmp_path / "in", work([*names, "toy.ipynb", "checks.py"])))
    assert set(names) < set(found)
