"""The real `otter grade`, in real Docker, beside `linclass grade`."""

import shutil
import subprocess
import sys

import pytest

from container.docker_support import otter_grade
from course_support import release_of
from linclass.authoring.course import own_course
from linclass.authoring.proof.catalog import read_catalog
from support import linclass, read_grades, save

pytestmark = pytest.mark.thorough

ENDLESS_LOOP = "while True:\n    pass"
NOT_POINTS = ("file", "grading_status")


def export(folder, name):
    """The zip that `grader.export()` makes of the notebook in that folder."""
    code = f"from checks import Grader; Grader({name!r}).export()"
    subprocess.run([sys.executable, "-c", code], cwd=folder, check=True, capture_output=True)
    return next(folder.glob("*.zip"))


def points(row):
    return {key: float(value) for key, value in row.items() if key not in NOT_POINTS}


@pytest.mark.parametrize("name", own_course().names)
def test_points_are_those_of_linclass_grade(name, base_image, tmp_path):
    release, folder = release_of(name), tmp_path / "class"
    release.write(tmp_path)
    questions = release.master.autograded
    partly_right = release.solved(read_catalog(own_course(), name).wrong[0].answers)
    notebooks = {
        "right": release.solved(),
        "partly": partly_right,
        "blank": release.notebook,
        "looping": release.solved({questions[len(questions) // 2].name: ENDLESS_LOOP}),
    }
    for kind, notebook in notebooks.items():
        save(notebook, folder / f"{kind}.ipynb")
    save(partly_right, tmp_path / "student" / f"{name}.ipynb")
    shutil.copy(export(tmp_path / "student", name), folder / "exported.zip")
    archive = tmp_path / "autograder.zip"

    theirs = otter_grade(base_image, archive, folder, tmp_path / "notebooks")
    theirs |= otter_grade(base_image, archive, folder, tmp_path / "zips", "--ext", "zip")
    # The containers have waited out the default limit. Once is enough.
    run = linclass("grade", archive, folder, "-o", tmp_path / "ours", "--cell-seconds", 3)
    assert run.returncode == 0, run.stderr
    ours = read_grades(tmp_path / "ours")

    assert list(theirs["right.ipynb"]) == list(ours["right.ipynb"])
    assert theirs.keys() == ours.keys()
    for file, row in theirs.items():
        assert points(row) == pytest.approx(points(ours[file]), abs=1e-5), file
        assert row["grading_status"] == ours[file]["grading_status"]
    share = {file.partition(".")[0]: float(row["percent_correct"]) for file, row in theirs.items()}
    assert (share["right"], share["blank"]) == (1, 0)
    assert 0 < share["looping"] < 1
    assert 0 < share["partly"] == share["exported"] < 1


def test_rows_name_causes_and_summaries_name_mistakes(base_image, toy, toy_zip, tmp_path):
    folder = tmp_path / "class"
    median = 'mean_memory = np.median(scores.column("Memory"))'
    save(toy.solved({"q02": median}), folder / "mistaken.ipynb")
    (folder / "damaged.ipynb").write_bytes((folder / "mistaken.ipynb").read_bytes()[:900])

    rows = otter_grade(base_image, toy_zip, folder, tmp_path / "out", "--summaries")

    status = rows["damaged.ipynb"]["grading_status"]
    assert status.startswith("Needs review: ") and "truncated" in status
    assert "not an earned zero" in status
    assert float(rows["mistaken.ipynb"]["total_points_earned"]) == 4
    assert "median" in (tmp_path / "out/grading-summaries/mistaken.txt").read_text("utf-8")
