import shutil

import pytest
from click.testing import CliRunner

from building_support import edit
from linclass.authoring.course import Course
from linclass.authoring.release.assemble import build_release
from linclass.cli import main


@pytest.fixture
def course(toy_course, tmp_path, monkeypatch):
    """The root of a course copy with only the toy assignment. It is the working folder."""
    root = tmp_path / "course"
    others = shutil.ignore_patterns("hw*", "project*", "build", "course.toml")
    shutil.copytree(toy_course.root, root, ignore=others)
    monkeypatch.chdir(root)
    return root


@pytest.fixture
def build_edited(course):
    def build(old, new, file="master.md"):
        edit(course / "solutions/toy" / file, old, new)
        return build_release(Course(course), "toy", 0)

    return build


@pytest.fixture
def run():
    """The real command, without the start-up of a new Python."""
    return lambda *words: CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)


@pytest.fixture
def unproven(monkeypatch):
    """For tests of what `build` does once the solution has passed."""
    monkeypatch.setattr("linclass.commands.build.proven_solution", lambda item, _: item.solved())
