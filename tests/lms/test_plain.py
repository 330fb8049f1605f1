"""Files and folders that no system has named."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from linclass.lms.systems import READERS
from linclass.model.errors import UserError
from linclass.submissions.downloads.handins import find_handins
from lms.lms_support import write, zipped


def ids(handins):
    return [handin.attempt.students[0].id for handin in handins.values()]


def test_a_folder_of_files_and_folders(find, tmp_path):
    names = ["ann.ipynb", "b.ob/hw.ipynb", "b.ob/lib/a.py", "cy.py", "di.ipynb.json", "README"]
    clutter = [".DS_Store", "desktop.ini", ".ipynb_checkpoints/ann-checkpoint.ipynb"]
    folder = write(tmp_path / "in", dict.fromkeys(names + clutter, ""))
    (folder / "ed").mkdir()
    handins = find(folder)
    assert ids(handins) == ["README", "ann", "b.ob", "cy", "di", "ed"]
    assert set(handins["b.ob"].files) == {"hw.ipynb", "lib/a.py"}
    assert handins["ed"].attempt.problem == "No file was handed in."


def test_files_with_one_name_are_never_one_student(find, tmp_path):
    names = ["x/a.ipynb", "x/a.zip", "x/hw.ipynb", "y/hw.ipynb", "y/b.ipynb", "y/b.pdf"]
    write(tmp_path, dict.fromkeys(names, ""))
    handins = find(tmp_path / "x", tmp_path / "y")
    assert list(handins) == ["a.ipynb", "a.zip", "b.ipynb", "b.pdf", "x/hw.ipynb", "y/hw.ipynb"]
    assert ids(handins) == ["a.ipynb", "a.zip", "b", "b.pdf", "x/hw.ipynb", "y/hw.ipynb"]
    assert all(handin.attempt.counted for handin in handins.values())


def test_a_name_that_a_zip_holds_twice_loses_neither(find, tmp_path):
    members = [("a.ipynb", "1"), ("a.ipynb", "2"), ("b.ipynb", "3"), ("c.ipynb", "4")]
    handins = find(write(tmp_path, {"class.zip": zipped(members)}) / "class.zip")
    assert sorted(p.read_text() for h in handins.values() for p in h.files.values()) == list("1234")


def test_a_path_given_twice_is_graded_once(find, tmp_path):
    folder = write(tmp_path / "in", {"a.ipynb": ""})
    assert list(find(folder, folder / "a.ipynb", folder / "../in/a.ipynb", folder)) == ["a.ipynb"]


def test_a_missing_path_gets_a_row(find, tmp_path):
    handins = find(write(tmp_path, {"a.ipynb": ""}) / "a.ipynb", tmp_path / "b.ipynb")
    assert [h.attempt.problem for h in handins.values()] == ["", "b.ipynb does not exist."]


@pytest.mark.parametrize("results", ["results", "out/hw1", "bob/results"])
def test_the_results_folder_is_skipped(find, tmp_path, results, monkeypatch):
    files = ["ann.ipynb", "bob/hw.ipynb", f"{results}/final_grades.csv"]
    folder = write(tmp_path / "in", dict.fromkeys(files, ""))
    monkeypatch.chdir(folder)
    handins = find(Path(), exclude=folder / results)
    assert {file: list(h.files) for file, h in handins.items()} == {
        "ann.ipynb": ["ann.ipynb"],
        "bob": ["hw.ipynb"],
    }


def test_the_results_folder_cannot_be_the_only_input(find, tmp_path):
    with pytest.raises(UserError, match="is the results folder"):
        find(write(tmp_path / "results", {"a.ipynb": ""}))


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_names_that_are_not_unicode_stay_distinct(find, tmp_path):
    names = [os.fsdecode(b"zo\xeb.ipynb"), os.fsdecode(b"zo\xe9.ipynb")]
    handins = find(write(tmp_path / "in", dict.fromkeys(names, "")))
    assert ids(handins) == ["zo\\xe9", "zo\\xeb"]


def test_finding_loads_no_heavy_library():
    code = "import sys, linclass.submissions.downloads.handins\n"
    code += "print({'numpy', 'pandas', 'yaml'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


_NAMES = st.builds(
    "{}/{}{}".format,
    st.sampled_from(["x", "y", "x/ann", "y/ann", "y/Ann_1_assignsubmission_file"]),
    st.sampled_from(["a", "b", "é", "a_1_2_hw", "a_1_3_hw-1", "b_LATE_2_4_hw", "b_1_5_x"]),
    st.sampled_from([".ipynb", ".zip", ".pdf", ".py"]),
)


@settings(max_examples=60)
@given(st.sets(_NAMES, min_size=1, max_size=12))
def test_no_notebook_is_lost_or_shared_and_order_does_not_matter(names):
    with tempfile.TemporaryDirectory() as temporary:
        root = write(Path(temporary).resolve(), {name: name for name in names})
        paths = sorted(root.iterdir())
        handins = find_handins(paths, READERS, root / ".scratch", root / ".results")
        assert handins == find_handins(paths[::-1], READERS, root / ".scratch", root / ".results")
    files = [str(path.relative_to(root)) for handin in handins for path in handin.files.values()]
    refused = tuple(f"/{Path(h.attempt.file).name}/" for h in handins if h.attempt.problem)
    for name in names:
        if name.endswith((".ipynb", ".zip")) and not any(folder in name for folder in refused):
            assert files.count(name) == 1
    assert len({handin.attempt.file for handin in handins}) == len(handins)
    plain = [h.attempt.students[0].id for h in handins if h.attempt.source == "plain"]
    assert len(set(plain)) == len(plain)
