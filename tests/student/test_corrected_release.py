"""A corrected release, merged into a student's work by the real nbgitpuller."""

import subprocess

import nbformat
import pytest

from building_support import edit
from linclass.authoring.course import Course, copy_course
from linclass.authoring.release.assemble import build_release
from student_support import hand_out, newest_libraries, plain_environ, run_file

NAME = "hw1_one_attribute"
CORRECTIONS = {
    "## 1. Set some": "```python\nprint('A new cell')\n```\n\nA new note.\n\n## 1. Set some",
    "A code number says nothing": "An ID says nothing",
    "After a shuffle, the two sets": "After any shuffle, the two sets",
    "plots.counts(counts)\n": "plots.counts(counts)  # one bar for each class\n",
    "```python\nplots.contest(": "Here is the contest.\n\n```python\nplots.contest(",
    "```python\nplots.confusion(": "Look.\n\n```python\nmatrix\n```\n\n```python\nplots.confusion(",
    "# QUESTION q11: The score to beat\npoints: 1": "# QUESTION q11: The baseline\npoints: 2",
}


@pytest.fixture(scope="module")
def releases(tmp_path_factory):
    copy_course(root := tmp_path_factory.mktemp("course"))
    first = build_release(Course(root), NAME, seed=0)
    for old, new in CORRECTIONS.items():
        edit(root / "solutions" / NAME / "master.md", old, new)
    return first, build_release(Course(root), NAME, seed=0)


def sources(notebook):
    return {cell["id"]: "".join(cell["source"]) for cell in notebook["cells"]}


def test_a_cell_keeps_its_id_when_others_change(releases):
    before, after = (sources(release.notebook) for release in releases)
    assert len(before) == len(releases[0].notebook["cells"]) and len(after) > len(before)
    # Only a cell whose own first line was corrected has a new id.
    assert [before[key][:12] for key in before if key not in after] == [
        *("## 1. Set so", "After a shuf", "plots.counts"),
    ]
    assert [after[key][:7] for key in before if after.get(key, before[key]) != before[key]] == [
        *("**q01. ", "**q11. "),
    ]


@pytest.mark.thorough
def test_nbgitpuller_keeps_the_students_work_and_brings_every_correction(releases, tmp_path):
    python, origin, own = newest_libraries(), tmp_path / "origin", tmp_path / "own"

    def publish(release):
        hand_out(release, origin)
        staff = ("-c", "user.name=Staff", "-c", "user.email=staff@example.edu")
        for command in (("init", "-b", "main"), ("add", "."), (*staff, "commit", "-m", "Release")):
            subprocess.run(["git", *command], cwd=origin, check=True, capture_output=True)
        pull = [python.with_name("gitpuller"), origin.as_uri(), "main", own]
        subprocess.run(pull, check=True, capture_output=True, env=plain_environ())

    publish(releases[0])
    path = own / f"{NAME}.ipynb"
    worked = run_file(releases[0].solved(), path, python)
    for cell in worked.cells:
        cell.metadata.pop("execution", None)  # Jupyter does not record times unless asked
    nbformat.write(worked, path)
    publish(releases[1])
    merged = nbformat.read(path, 4)
    nbformat.validate(merged)
    assert list(sources(merged).values()) == list(sources(releases[1].solved()).values())
    kept = {cell.source: cell.get("outputs") for cell in merged.cells}
    assert all(kept.get(cell.source, 0) in (0, cell.get("outputs")) for cell in worked.cells)
