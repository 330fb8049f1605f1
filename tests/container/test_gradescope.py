"""Gradescope's layout, in a container with its default limits. The hosted service is not used."""

import json
import os
import subprocess
import zipfile

import pytest

from container.docker_support import MEMORY_MB, RUN, TRIES_THE_GUARDS, Gradescope
from course_support import release_of
from linclass.authoring.course import own_course
from linclass.authoring.release.notebooks import notebook_bytes
from support import with_cell

pytestmark = pytest.mark.thorough

ALL_RIGHT = dict.fromkeys(("q01", "q02", "q03", "q04", "q05"), 1)
EATS_MEMORY = "hoard = []\nfor _ in range(10**6):\n    hoard.append(np.ones(10**6))"
SLEEPS = "import time\nwhile True:\n    time.sleep(1)"


def above_that_is_right_only_in_public(otherwise):
    return (
        "import os, time\n"
        "def above(values, threshold):\n"
        "    if len(values) > 3:\n"
        f"        {otherwise}\n"
        "    return values > threshold"
    )


def full_marks(release):
    return {question.name: question.points for question in release.master.describe().questions}


@pytest.fixture(scope="module")
def right(gradescope, toy):
    return gradescope.submit(toy, toy.solved())


@pytest.mark.parametrize("name", own_course().names)
def test_every_assignment_finishes_with_memory_to_spare(gradescope, name):
    release = release_of(name)
    outcome = gradescope.submit(release, release.solved())
    assert outcome.scores == pytest.approx(full_marks(release))
    assert {test["status"] for test in outcome.results["tests"]} == {"passed"}
    assert outcome.peak_mb < MEMORY_MB * 0.6


@pytest.mark.parametrize("name", own_course().names)
def test_a_cell_that_eats_memory_loses_only_its_question(gradescope, name):
    release = release_of(name)
    last = release.master.autograded[-1].name
    outcome = gradescope.submit(release, release.solved({last: EATS_MEMORY}))
    assert outcome.scores == pytest.approx({**full_marks(release), last: 0})
    assert "MB of memory" in outcome.entry("Running your notebook")["output"]


def test_students_first_see_public_hints_and_their_first_error(gradescope, toy):
    answers = {
        "q02": 'mean_memory = np.median(scores.column("Memory"))',
        "q04": "def above(values, threshold):\n    return values >= threshold",
    }
    notebook = with_cell(toy.solved(answers), "{}['<b>key</b>']")
    outcome = gradescope.submit(toy, notebook, command=f"{RUN}; cat -v results/results.pkl")

    assert "Hidden tests remain" in outcome.early["output"]
    assert "w01, w02" in outcome.early["output"]
    error = outcome.entry("Running your notebook")
    assert error["status"] == "failed" and "KeyError: '<b>key</b>'" in error["output"]
    formats = {part["output_format"] for part in (outcome.results, *outcome.results["tests"])}
    assert formats == {"text"}
    assert outcome.entry("Public checks: q04")["status"] == "failed"
    assert "`above" in outcome.entry("Public checks: q04")["output"]
    assert outcome.entry("Public checks: q02")["status"] == "passed"
    assert "median" not in json.dumps(outcome.early)

    assert outcome.scores == {**ALL_RIGHT, "q02": 0, "q04": 0}
    assert "median" in outcome.entry("q02")["output"]
    assert "your own `mean_memory`" in outcome.entry("q03")["output"]
    everything = json.dumps(outcome.results) + outcome.stdout
    assert "GradingResults" in everything
    for hidden_code in ("Answer(", "test_value", "reference", "ratings"):
        assert hidden_code not in everything


def test_nothing_early_depends_on_a_hidden_test(gradescope, toy, right):
    answers = {
        "q02": "mean_memory = 50",
        "q04": above_that_is_right_only_in_public("seen.append(f'canary {values}'); print(seen)"),
        "q05": (
            "def share_flagged(rule, values):\n"
            "    assert len(values) == 3, f'canary {values}'\n"
            "    return np.mean(rule(values))"
        ),
    }
    notebook = with_cell(toy.solved(answers), "seen = []")
    notebook = with_cell(notebook, "assert not seen, seen", before="q05-answer")
    outcome = gradescope.submit(toy, notebook)
    assert right.scores == ALL_RIGHT
    assert outcome.scores == {**ALL_RIGHT, "q02": 0, "q05": 0}
    assert "canary" in outcome.published[0]["output"]
    assert outcome.early == right.early


def test_a_broken_hidden_test_is_the_graders_error(gradescope, toy, toy_zip, right):
    test = zipfile.ZipFile(toy_zip).read("tests/q04.py").replace(b"ratings()", b"{}['canary']")
    outcome = gradescope.submit(toy, toy.solved(), {"source/tests/q04.py": test})
    assert outcome.status == "Grader error"
    assert "not an earned zero" in outcome.published[0]["output"]
    assert "canary" in outcome.stdout and "canary" not in json.dumps(outcome.results)
    assert outcome.early == right.early


def test_a_kill_during_the_hidden_tests_leaves_results(gradescope, toy, right):
    notebook = toy.solved({"q04": above_that_is_right_only_in_public("time.sleep(60)")})
    command = f"""
        set -m; {RUN} &
        while kill -0 $! && ! grep -qs 'Public checks' results/results.json; do sleep 0.2; done
        kill -9 -- -$!
    """
    outcome = gradescope.submit(toy, notebook, command=command)
    assert outcome.status == "Grader error"
    assert outcome.early == right.early


def test_the_deadline_keeps_the_points_earned_so_far(gradescope, toy):
    options = ["--env", "LINCLASS_DEADLINE_SECONDS=28"]
    outcome = gradescope.submit(toy, toy.solved({"q04": SLEEPS}), options=options)
    assert outcome.status == "Needs review"
    assert outcome.scores == {**ALL_RIGHT, "q04": 0, "q05": 0}
    assert "Time ran out" in outcome.early["output"]
    assert outcome.entry("Public checks: q03")["status"] == "passed"


@pytest.mark.parametrize(
    ("files", "command", "status", "cause"),
    [
        ({}, RUN, "Needs review", "no notebook"),
        ({"submission/toy.ipynb": b'{"cells": ['}, RUN, "Needs review", "truncated"),
        ({}, f"rm /opt/linclass/venv/bin/python; {RUN}", "Grader error", "did not start"),
    ],
    ids=["nothing", "damaged", "broken-image"],
)
def test_no_grade_is_never_shown_as_an_earned_zero(gradescope, toy, files, command, status, cause):
    outcome = gradescope.submit(toy, files=files, command=command)
    assert outcome.status == status
    assert cause in outcome.early["output"] and "not an earned zero" in outcome.early["output"]


def test_an_upload_that_gradescope_has_unzipped(gradescope, toy):
    files = {
        "submission/my work/Übung (1).ipynb": notebook_bytes(toy.solved()),
        "submission/my work/.ipynb_checkpoints/old.ipynb": notebook_bytes(toy.notebook),
        "submission/my work/checks.py": b"raise SystemExit",
        "submission/__MACOSX/my work/._toy.ipynb": b"\0\5\26\7",
    }
    assert gradescope.submit(toy, files=files).scores == ALL_RIGHT


@pytest.mark.parametrize("has_landlock", [True, False], ids=["default", "without-landlock"])
def test_student_code_reaches_only_its_own_folder(gradescope, toy, refusing_landlock, has_landlock):
    outcome = gradescope.submit(
        toy,
        with_cell(toy.solved(), TRIES_THE_GUARDS),
        {"source/files/canary.txt": b"canary"},
        "cp source/files/canary.txt /tmp; ln -s ../source/files/canary.txt submission/link.txt;"
        + RUN,
        options=[] if has_landlock else refusing_landlock,
    )
    assert has_landlock or "Confinement: dropped privileges, seccomp." in outcome.stdout
    report = outcome.entry("Running your notebook")["output"]
    assert "root: False, reached: ['two-back.csv', 'own.txt']" in report
    assert outcome.scores == ALL_RIGHT


def test_nothing_is_graded_if_the_tests_are_left_readable(gradescope, toy, refusing_landlock):
    command = f"sed -i '/^chmod 700 .autograder$/d' {RUN}; {RUN}"
    outcome = gradescope.submit(toy, toy.solved(), command=command, options=refusing_landlock)
    assert (outcome.status, outcome.scores) == ("Grader error", {})
    assert "can read /autograder/source/tests" in outcome.stdout


def test_set_up_fails_loudly_if_a_pin_does_not_install(gradescope):
    script = "cd /autograder/source; echo numpy==0.0.0 >requirements.txt; bash setup.sh"
    command = ["docker", "run", "--rm", "--network=none", "--env=PIP_NO_INDEX=1", gradescope.image]
    run = subprocess.run([*command, "bash", "-c", script], capture_output=True, text=True)
    assert run.returncode != 0
    assert "numpy==0.0.0" in run.stderr and "set-up failed" in run.stderr


# For example "3.10=python:3.10-slim 3.14=python:3.14-slim".
PYTHON_IMAGES = dict(item.split("=") for item in os.getenv("LINCLASS_PYTHON_IMAGES", "").split())


@pytest.mark.usefixtures("base_image")
@pytest.mark.parametrize("version", ["3.10", "3.14"])
def test_the_pins_install_and_the_engine_grades_on(version, toy, toy_zip):
    if version not in PYTHON_IMAGES:
        pytest.skip(f"LINCLASS_PYTHON_IMAGES names no image with Python {version}")
    with Gradescope(PYTHON_IMAGES[version], toy_zip) as service:
        notebook = with_cell(toy.solved(), "import sys; raise RuntimeError(sys.version)")
        outcome = service.submit(toy, notebook)
        assert f"RuntimeError: {version}." in outcome.entry("Running your notebook")["output"]
        assert outcome.scores == ALL_RIGHT
        for release in map(release_of, own_course().names):
            scores = service.submit(release, release.solved(), options=()).scores
            assert scores == pytest.approx(full_marks(release))
