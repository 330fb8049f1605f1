"""`linclass grade` with the whole class in one real container."""

import functools
import json
import os
import shutil
import signal
import subprocess
import sys
import time
import zipfile

import pytest

import like_windows
from container.docker_support import TRIES_THE_GUARDS
from support import COUNTS_FOR_EVER, code_cell, linclass, read_grades, save, with_cell

pytestmark = pytest.mark.thorough


@pytest.fixture
def watched(base_image, tmp_path, monkeypatch):
    """The real `docker`, behind a script that lists the names of the containers that it starts."""
    program, names = tmp_path / "bin/docker", tmp_path / "containers"
    program.parent.mkdir()
    program.write_text(
        f"""#!/bin/bash
        [[ "$*" =~ --name\\ ([^ ]+) ]] && echo ${{BASH_REMATCH[1]}} >>{names}
        [ "$1" = run ] && set -- run $RUN_OPTIONS "${{@:2}}"
        exec {shutil.which("docker")} "$@"
        """
    )
    program.chmod(0o755)
    names.touch()
    monkeypatch.setenv("PATH", f"{program.parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.chdir(tmp_path)
    return lambda: names.read_text().split()


def exists(container):
    command = ["docker", "container", "inspect", container]
    return subprocess.run(command, capture_output=True).returncode == 0


def wait_until(condition):
    deadline = time.monotonic() + 900  # the image may have to be built
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def records(folder):
    entries = json.loads((folder / "results.json").read_bytes())["entries"]
    return {entry["attempt"]["file"]: entry["record"] for entry in entries}


def test_a_class_gets_the_same_results_from_one_container(watched, toy, toy_zip, tmp_path):
    answers = ["above = ...", "above = 1 / 0", COUNTS_FOR_EVER, "import absent as above"]
    for number in range(20):
        changed = {"q04": answers[number]} if number < len(answers) else {}
        save(with_cell(toy.solved(changed), f"n = {number}"), tmp_path / f"class/{number}.ipynb")
    (tmp_path / "class/damaged.ipynb").write_text("{")
    arguments = ["grade", toy_zip, "class", "--cell-seconds", "5", "-o"]

    native = linclass(*arguments, "native")
    assert watched() == []
    command = [*like_windows.COMMAND, *arguments, "docker"]
    first = subprocess.run(command, capture_output=True, text=True)

    assert first.returncode == native.returncode == 3, first.stderr
    assert "Confinement: a container, dropped privileges" in first.stdout
    assert "The results of 20 are ready" in first.stdout
    assert read_grades(tmp_path / "docker") == read_grades(tmp_path / "native")
    assert records(tmp_path / "docker") == records(tmp_path / "native")
    (container,) = watched()
    assert not exists(container)

    again = linclass(*arguments, "docker", "--docker")
    assert "20 unchanged" in again.stdout and "Building" not in again.stderr
    assert watched() == [container]


@pytest.mark.parametrize("has_landlock", [True, False], ids=["default", "without-landlock"])
def test_student_code_reaches_only_its_own_folder(
    has_landlock, watched, refusing_landlock, toy, toy_zip, tmp_path, monkeypatch
):
    monkeypatch.setenv("RUN_OPTIONS", "" if has_landlock else refusing_landlock[0])
    save(with_cell(toy.solved(), TRIES_THE_GUARDS), tmp_path / "curious.ipynb")
    run = linclass("grade", toy_zip, "curious.ipynb", "-o", "out", "--docker")
    assert has_landlock or "a container, dropped privileges, seccomp." in run.stdout
    report = json.dumps(records(tmp_path / "out"))
    assert "root: False, reached: ['two-back.csv', 'own.txt']" in report


@pytest.mark.parametrize(
    ("stop", "number"),
    [(os.killpg, signal.SIGINT), (os.kill, signal.SIGKILL), (os.killpg, signal.SIGKILL)],
    ids=["Ctrl-C", "killed", "killed-with-its-client"],
)
def test_a_stopped_command_leaves_no_container(stop, number, watched, toy, toy_zip, tmp_path):
    save(toy.solved(), tmp_path / "class/a.ipynb")
    save(with_cell(toy.solved(), "import time; time.sleep(3000)"), tmp_path / "class/b.ipynb")
    limits = ["--cell-seconds=5000", "--submission-seconds=5000", "--jobs=2"]
    command = [sys.executable, "-m", "linclass", "grade", toy_zip, "class", "-o", "out", *limits]
    # A shell's background job inherits an ignored SIGINT.
    hear_ctrl_c = functools.partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    options = {"start_new_session": True, "preexec_fn": hear_ctrl_c}
    with subprocess.Popen([*command, "--docker"], **options) as process:
        try:
            finished = "out/.linclass/cache/*/[0-9a-f]*"
            wait_until(lambda: any(tmp_path.glob(finished)) or process.poll() is not None)
            (container,) = watched()
            assert exists(container)
        finally:
            stop(process.pid, number)
    assert process.returncode == (130 if number == signal.SIGINT else -number)
    wait_until(lambda: not exists(container))


def test_a_stock_zip_gets_its_own_packages(watched, tmp_path):
    case = {"code": ">>> text\n'a  1'", "hidden": False}
    test = {"name": "q1", "points": 1, "suites": [{"cases": [case], "type": "doctest"}]}
    with zipfile.ZipFile("lab.zip", "w") as archive:
        archive.writestr("otter_config.json", "{}")
        archive.writestr("environment.yml", "dependencies: [numpy=1.26, {pip: [tabulate]}]")
        archive.writestr("tests/q1.py", f"OK_FORMAT = True\ntest = {test}")
    answer = "import tabulate\ntext = tabulate.tabulate([['a', 1]], tablefmt='plain')"
    notebook = {"cells": [code_cell(answer)], "metadata": {}, "nbformat": 4, "nbformat_minor": 4}
    (tmp_path / "ann.ipynb").write_text(json.dumps(notebook))

    run = linclass("grade", "lab.zip", "ann.ipynb", "-o", "out", "--docker")

    assert run.returncode == 0, run.stderr
    assert "asks for numpy==1.26.*, but this is version 2" in run.stderr
    assert read_grades(tmp_path / "out")["ann.ipynb"]["total_points_earned"] == "1.0"
