"""A notebook for otter's tests may start processes. They are confined and limited as it is."""

import psutil
import pytest

from grading_support import SHORT_LIMITS, grader_for
from stock_cases.case import Case, Group

GROUP = Group("processes", [Case("q1", [], [], ">>> done\nTrue")], files={"a.txt": "a"})
PYTHON = "import subprocess, sys\nsubprocess.run([sys.executable, '-c', {!r}], check=True)"


@pytest.fixture(scope="module")
def grade(engine, tmp_path_factory):
    folder = tmp_path_factory.mktemp("processes")
    (folder / "canary").write_text("intact")
    with grader_for(engine, GROUP.write_zip(folder / "hw.zip"), folder, SHORT_LIMITS) as grade:

        def grade_cell(source):
            GROUP.given = [source.replace("ROOT", str(folder)) + "\ndone = True"]
            return grade(GROUP.notebook("right"))

        yield grade_cell


@pytest.mark.parametrize(
    ("command", "works"),
    [
        ("cat a.txt", True),
        ("cp a.txt b.txt", True),
        ("python -c 'import json'", True),
        ("cat ROOT/canary", False),
        ("cat ROOT/source/tests/q1.py", False),
        ("echo a > ROOT/planted", False),
        ("python -c 'import socket; socket.socket()'", False),
        ("python -c 'import os; os.setsid()'", False),
        ("python -c 'import os; os.setpgid(0, 0)'", False),
        ("kill -0 $PPID", False),
    ],
)
def test_a_program_has_the_notebooks_rights(command, works, grade):
    record = grade(f"import os\nassert (os.system({command!r}) == 0) is {works}")
    assert record.score == 1, record


@pytest.mark.parametrize(
    ("source", "kind"),
    [
        (PYTHON.format("while True: pass"), "timed_out"),
        ("!sleep 987", "timed_out"),
        ("!for n in $(seq 100); do sleep 987 & done; wait", "memory"),
    ],
)
def test_a_program_counts_against_the_notebooks_limits(source, kind, grade):
    record = grade(source)
    assert (record.score, record.first_error.kind) == (1, kind)


def test_no_process_outlives_its_notebook(grade):
    assert grade("import subprocess\nsubprocess.Popen(['sleep', '986'])").score == 1
    commands = [process.info["cmdline"] for process in psutil.process_iter(["cmdline"])]
    assert ["sleep", "986"] not in commands


def test_a_fork_cannot_speak_for_the_notebook(grade):
    assert grade("import os\nif os.fork():\n    os.wait()").score == 1
