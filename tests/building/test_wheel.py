"""The installed package, away from any checkout."""

import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from linclass.authoring.course import Course
from linclass.authoring.release.assemble import build_release
from linclass.grades.folder import ResultsFolder
from linclass.grades.likeness.copying import find_copying
from linclass.grades.likeness.groups import groups_of
from support import REPOSITORY, read_grades, save, with_cell

NAME = "hw1_one_attribute"


@pytest.fixture(scope="module")
def site_packages(tmp_path_factory):
    """A new environment with the wheel in it. It borrows this one's libraries."""
    root = tmp_path_factory.mktemp("installed")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", root]
    subprocess.run(build, cwd=REPOSITORY, check=True, capture_output=True)
    subprocess.run([sys.executable, "-m", "venv", root / "venv"], check=True)
    install = [root / "venv/bin/pip", "install", "--no-deps", "--no-index", *root.glob("*.whl")]
    subprocess.run(install, check=True, capture_output=True)
    (folder,) = root.glob("venv/lib/*/site-packages")
    (folder / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return folder


@pytest.fixture
def installed(site_packages):
    def run(*arguments, cwd):
        command = [site_packages.parents[2] / "bin/linclass", *arguments]
        finished = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
        assert finished.returncode == 0, finished.stderr
        return finished.stdout

    return run


@pytest.mark.thorough
def test_the_demo_grades_a_mixed_class(installed, tmp_path):
    said = installed("demo", cwd=tmp_path)
    assert "60 graded, 0 need review" in said and said.endswith("linclass review demo/results\n")
    for file, row in read_grades(tmp_path / "demo/results").items():
        if "right" in file or "mistaken" in file:
            assert (row["percent_correct"] == "1.0") == ("right" in file), file
    results = ResultsFolder(tmp_path / "demo/results").load()
    assert sorted(finding.kind for finding in find_copying(results)) == ["model", "shared"]
    records = dict(enumerate(entry.record for entry in results.entries))
    blank, *written = groups_of(records, "w02")
    assert blank.is_blank and 30 < len(written) < sum(len(group.members) for group in written)
    assert len({record.manual["w01"].images for record in records.values()}) > 10
    assert len({record.manual["w03"].figures for record in records.values()}) > 3


@pytest.mark.thorough
def test_an_edited_copy_builds_and_grades(installed, site_packages, tmp_path):
    installed("init", "course", cwd=tmp_path)
    course = tmp_path / "course"
    master = course / "solutions" / NAME / "master.md"
    master.write_text(master.read_text().replace("points: 1\n", "points: 101\n", 1))
    installed("build", NAME, cwd=course)
    assert "(101 points)" in Path(course, "build", NAME, "student", f"{NAME}.ipynb").read_text()

    packaged = site_packages / "linclass/packaged_course/solutions" / NAME / "master.md"
    peek = f"import os\nos.open({str(packaged)!r}, os.O_RDONLY)"
    save(with_cell(build_release(Course(course), NAME, 0).solved(), peek), course / "peek.ipynb")
    installed("grade", NAME, "peek.ipynb", "-o", "out", cwd=course)
    assert float(read_grades(course / "out")["peek.ipynb"]["total_points_earned"]) > 100
    assert packaged.exists() and "PermissionError" in (course / "out/results.json").read_text()


@pytest.mark.thorough
@pytest.mark.usefixtures("base_image")
def test_it_grades_in_a_container(installed, toy, toy_zip, tmp_path):
    save(toy.solved(), tmp_path / "right.ipynb")
    said = installed("grade", toy_zip, "right.ipynb", "-o", "out", "--docker", cwd=tmp_path)
    assert "Confinement: a container" in said
    assert read_grades(tmp_path / "out")["right.ipynb"]["percent_correct"] == "1.0"
