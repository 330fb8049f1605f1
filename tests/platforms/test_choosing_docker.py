"""What `grade` says when it needs a container and cannot have one."""

import os
import subprocess

import pytest

import like_windows
from support import linclass, save

DOCKERS = {
    "is not running. Start Docker": "echo 'engine  0'; echo Cannot connect >&2; exit 1",
    "Join the `docker` group": "echo permission denied while trying to connect >&2; exit 1",
    "Switch Docker Desktop to Linux containers": "echo engine windows 8",
}


@pytest.fixture
def arguments(toy, toy_zip, tmp_path):
    notebook = save(toy.solved(), tmp_path / "right.ipynb")
    return ["grade", toy_zip, notebook, "-o", tmp_path / "out"]


@pytest.mark.parametrize("command", ["grade", "demo"])
def test_without_docker_one_line_says_what_to_install(command, arguments, tmp_path):
    words = arguments if command == "grade" else ["demo", "-o", tmp_path / "out"]
    bare = {**os.environ, "PATH": str(tmp_path)}
    run = subprocess.run([*like_windows.COMMAND, *words], env=bare, capture_output=True, text=True)
    (line,) = run.stderr.splitlines()
    assert run.returncode == 1 and "Install Docker" in line
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("advice", DOCKERS)
def test_an_engine_that_cannot_be_used_gets_its_own_line(advice, arguments, docker_that):
    run = linclass(*arguments, "--docker", env=docker_that(DOCKERS[advice])[0])
    (line,) = run.stderr.splitlines()
    assert run.returncode == 1 and advice in line


def test_a_failed_build_shows_its_cause(arguments, docker_that):
    script = '[ "$1" = info ] && echo engine linux 2 && exit; echo no space left; exit 1'
    run = linclass(*arguments, "--docker", env=docker_that(script)[0])
    *_, cause, line = run.stderr.splitlines()
    assert (run.returncode, cause) == (1, "no space left") and "could not build" in line


def test_a_container_that_stops_gives_nobody_a_score(arguments, docker_that, tmp_path):
    script = '[ "$1" = info ] && echo engine linux 2; [ "$1" != run ]'
    run = linclass(*arguments, "--docker", env=docker_that(script)[0])
    (line,) = run.stderr.splitlines()
    assert run.returncode == 1 and "container stopped" in line
    assert not (tmp_path / "out/results.json").exists()


def test_verify_says_what_to_do_on_windows():
    run = subprocess.run([*like_windows.COMMAND, "verify"], capture_output=True, text=True)
    (line,) = run.stderr.splitlines()
    assert run.returncode == 1 and "WSL" in line
