import subprocess

import pytest
from msgspec.structs import replace

from course_support import release_of
from grading_support import SHORT_LIMITS, grader_for
from linclass.model.limits import COURSE_LIMITS


@pytest.fixture(scope="module")
def grade(engine, toy_zip, tmp_path_factory):
    with grader_for(engine, toy_zip, tmp_path_factory.mktemp("grading")) as grade_one:
        yield grade_one


@pytest.fixture(scope="module")
def grade_patiently(engine, toy_zip, tmp_path_factory):
    limits = replace(SHORT_LIMITS, cell_seconds=30)
    with grader_for(engine, toy_zip, tmp_path_factory.mktemp("patient"), limits) as grade_one:
        yield grade_one


@pytest.fixture(scope="module")
def grade_course(engine, tmp_path_factory):
    def grade(name, answers, edit=dict):
        folder = tmp_path_factory.mktemp(name)
        release_of(name).write(folder)
        with grader_for(engine, folder / "autograder.zip", folder, COURSE_LIMITS) as grade_one:
            return grade_one(edit(release_of(name).solved(answers)))

    return grade


@pytest.fixture
def small_disk(request, tmp_path):
    disk = tmp_path / "disk"
    disk.mkdir()
    size = getattr(request, "param", "512k")
    mount = ["mount", "-t", "tmpfs", "-o", f"size={size}", "tmpfs", disk]
    if subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("needs the right to mount a small file system")
    yield disk
    subprocess.run(["umount", "--lazy", disk], check=True)
