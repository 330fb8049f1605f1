"""What the zip holds. None of this needs Docker."""

import json
import subprocess
import sys
import zipfile

from support import REPOSITORY, save


def test_the_scripts_are_ours_and_the_pins_are_the_courses(toy_zip):
    with zipfile.ZipFile(toy_zip) as archive:
        for name in ("setup.sh", "run_autograder", "run_otter.py"):
            assert b"linclass" in archive.read(name)
            assert b"\r" not in archive.read(name)
        assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111 == 0o111
        ours = set((REPOSITORY / "requirements.txt").read_bytes().splitlines())
        pins = set(archive.read("requirements.txt").splitlines())
        assert pins == {line for line in ours if b"# staff only" not in line}
        assert not any(line.startswith(b"flask") for line in pins)
        assert "environment.yml" in archive.namelist()


def test_the_executor_holds_no_course_and_no_builder(toy_zip):
    prefix = "files/executor/linclass/"
    names = [name for name in zipfile.ZipFile(toy_zip).namelist() if name.startswith(prefix)]
    parts = {name.removeprefix(prefix).partition("/")[0] for name in names}
    assert {"executor", "submissions"} <= parts
    assert parts.isdisjoint({"packaged_course", "authoring", "commands"})
    assert all(name.endswith(".py") for name in names)


def test_stock_otter_run_still_grades_it(toy, toy_zip, tmp_path):
    notebook = save(toy.solved({"q04": "above = ..."}), tmp_path / "toy.ipynb")
    command = [sys.executable, "-m", "otter", "run", "-a", toy_zip, "-o", tmp_path, notebook]
    subprocess.run(command, check=True, capture_output=True)
    tests = json.loads((tmp_path / "results.json").read_bytes())["tests"]
    scores = {test["name"]: test["score"] for test in tests if "score" in test}
    assert scores == {"q01": 1, "q02": 1, "q03": 1, "q04": 0, "q05": 1}
