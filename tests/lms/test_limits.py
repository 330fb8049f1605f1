"""Downloads that are damaged, too large or built to do harm. All are made here."""

import io
import os
import zipfile

import pytest

from linclass.model.limits import MB
from linclass.submissions.files import tree, zips
from lms.lms_support import write, zipped

GOOD = {"ann_11_901_hw.ipynb": "a", "bob_12_902_hw.ipynb": "b"}


def problems(handins):
    return {file: h.attempt.problem for file, h in handins.items() if h.attempt.problem}


def declaring(sizes):
    """A download in which some members claim to unpack to these sizes."""
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name in [*GOOD, *sizes]:
            archive.writestr(name, "x")
        for name, size in sizes.items():
            archive.getinfo(name).file_size = size
    return output.getvalue()


def test_no_name_in_a_zip_reaches_the_file_system(find, tmp_path):
    names = ["../../a.ipynb", f"{tmp_path}/b.ipynb", "..\\c.ipynb", "d" * 5000 + ".ipynb"]
    files = {f"Ann_11_assignsubmission_file/{name}": "x" for name in names} | {"../e.ipynb": "x"}
    write(tmp_path, {"in/d.zip": zipped({**files, **GOOD})})
    handins = find(tmp_path / "in/d.zip")
    assert len(handins["Ann_11_assignsubmission_file"].files) == 4
    assert all(path.name.isdigit() for h in handins.values() for path in h.files.values())
    assert not list(tmp_path.rglob("*.ipynb"))


def test_links_and_pipes_are_not_opened(find, tmp_path):
    folder = write(tmp_path / "in", {"ann/hw.ipynb": "", "bob/notes.ipynb": ""})
    secret = write(tmp_path / "secret", {"solution.ipynb": ""})
    (folder / "ann/data").symlink_to(secret)
    (folder / "bob/hw.ipynb").symlink_to(secret / "solution.ipynb")
    (folder / "loop").symlink_to(folder)
    os.mkfifo(folder / "pipe.zip")
    handins = find(folder)
    assert list(handins["ann"].files) == ["hw.ipynb"]
    assert problems(handins) == {
        "bob": "hw.ipynb is a symbolic link, which is not followed.",
        "loop": "loop is a symbolic link, which is not followed.",
        "pipe.zip": "pipe.zip is not an ordinary file.",
    }
    assert list(find(folder / "bob/hw.ipynb")["hw.ipynb"].files) == ["hw.ipynb"]


def test_an_oversized_member_is_that_students_problem(find, tmp_path):
    write(tmp_path, {"d.zip": declaring({"cy_13_903_hw.ipynb": 3000 * MB})})
    handins = find(tmp_path / "d.zip")
    assert len(handins) == 3
    assert problems(handins) == {"cy_13_903_hw.ipynb": "The submission is larger than 128 MB."}


def test_a_damaged_member_is_that_students_problem(find, tmp_path):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        archive.writestr("ann_11_901_hw.ipynb", "sound")
        archive.writestr("bob_12_902_hw.ipynb", "intact")
        archive.writestr("cy_13_903_hw.ipynb", "x", zipfile.ZIP_BZIP2)
    write(tmp_path, {"d.zip": output.getvalue().replace(b"intact", b"broken")})
    found = problems(find(tmp_path / "d.zip"))
    assert list(found) == ["bob_12_902_hw.ipynb", "cy_13_903_hw.ipynb"]
    assert all("damaged in its zip" in problem for problem in found.values())


def test_a_bomb_is_refused_before_anything_is_written(find, tmp_path):
    bomb = declaring({f"s{n}_{n}_{n}00_hw.ipynb": 100 * MB for n in range(100, 110)})
    handins = find(write(tmp_path / "in", {"d.zip": bomb, "late.ipynb": ""}))
    assert list(handins) == ["d.zip", "late.ipynb"]
    assert "would unpack to 1,000 MB" in problems(handins)["d.zip"]
    assert not list(tmp_path.rglob("download/*"))


@pytest.mark.parametrize(
    ("module", "limit", "cause"),
    [(zips, "MAX_LISTED", "too many files"), (tree, "MAX_IN_FOLDER", "more than 1 files")],
)
def test_a_zip_past_a_count_gets_one_row(find, tmp_path, monkeypatch, module, limit, cause):
    monkeypatch.setattr(module, limit, 1)
    write(tmp_path, {"d.zip": zipped(GOOD)})
    assert cause in problems(find(tmp_path / "d.zip"))["d.zip"]


def test_a_crowded_folder_is_that_students_problem(find, tmp_path, monkeypatch):
    monkeypatch.setattr(tree, "MAX_IN_FOLDER", 3)
    folder = write(tmp_path / "in", {"ann.ipynb": "", **{f"bob/{n}.csv": "" for n in range(4)}})
    assert problems(find(folder)) == {"bob": "bob holds more than 3 files."}


def test_endless_nesting_is_that_students_problem(find, tmp_path):
    deep = {"Cy_13_assignsubmission_file/" + "a/" * 20_000 + "hw.ipynb": ""}
    handins = find(write(tmp_path, {"d.zip": zipped({**GOOD, **deep})}) / "d.zip")
    assert len(handins) == 3
    assert "nested more than 30 deep" in problems(handins)["Cy_13_assignsubmission_file"]


def test_a_cut_off_zip_is_left_for_intake_to_explain(find, tmp_path):
    path = write(tmp_path, {"d.zip": zipped(GOOD)[:-30]}) / "d.zip"
    assert find(path)["d.zip"].files == {"d.zip": path}
