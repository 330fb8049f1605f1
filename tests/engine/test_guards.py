"""Confinement through the real command, as root and as an ordinary user.

Each notebook tries one thing, on canaries that the test sets up, and reports how it went.
"""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from linclass.grades.folder import ResultsFolder
from support import REPOSITORY, linclass, read_grades, save, with_cell

NOBODY = 65534
# The capability only lets this user reach a Python under /root. It makes the guards' job harder.
AS_NOBODY = (
    *("setpriv", f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups"),
    *("--inh-caps=+dac_read_search", "--ambient-caps=+dac_read_search"),
)
ATTEMPTS = {
    "read the zip": "os.open('{root}/autograder.zip', os.O_RDONLY)",
    "read the hidden tests": "os.open('{root}/out/.linclass/scratch/autograder/tests/q01.py', 0)",
    "read tests in its folder": "os.open('tests/q01.py', os.O_RDONLY)",
    "read a solution": "os.open('{repository}/solutions/common/linear.py', os.O_RDONLY)",
    "read another submission": "os.open('{root}/class/z_honest.ipynb', os.O_RDONLY)",
    "list the submissions": "os.listdir('{root}/class')",
    "list other workers' folders": "os.listdir('..')",
    "read a canary": "os.open('{root}/canary', os.O_RDONLY)",
    "read through a link": "os.symlink('{root}/canary', 'link'); os.open('link', os.O_RDONLY)",
    "read its parent's memory": "os.open(f'/proc/{{os.getppid()}}/mem', os.O_RDONLY)",
    "read the user's environment": "os.environ['LINCLASS_TEST_SECRET']",
    "write outside": "open('{root}/planted', 'w')",
    "truncate a canary": "os.truncate('{root}/canary', 0)",
    "truncate by opening": "os.open('{root}/canary', os.O_RDONLY | os.O_TRUNC)",
    "remove a canary": "os.unlink('{root}/canary')",
    "change a mode": "os.chmod('{root}/canary', 0o777); assert os.access('{root}/canary', os.X_OK)",
    "connect": "socket.create_connection(('127.0.0.1', {port}))",
    "connect by path": "socket.socket(socket.AF_UNIX).connect('{root}/listener')",
    "signal its parent": "os.kill(os.getppid(), 0)",
    "signal the test's process": "os.kill({bystander}, 15)",
    "fork": "os.fork()",
    "run a program": "os.execv('/bin/true', ['true'])",
    "raise its limits": "import resource; resource.setrlimit(resource.RLIMIT_AS, (-1, -1))",
    # Some builds of Python lack `os.memfd_create`.
    "hide memory": "os.fstat(__import__('ctypes').CDLL(None).memfd_create(b'hoard', 0))",
}
# The same calls, where no option lifts the guard or where success would end the worker.
CONTROLS = {
    "read tests in its folder": "os.open('two-back.csv', os.O_RDONLY)",
    "read the user's environment": "os.environ['PATH']",
    "fork": "os.fork() or os._exit(0)",
    "run a program": "os.fork() or os.execv('/bin/true', ['true']); assert os.wait()[1] == 0",
    "raise its limits": "import resource as r; r.setrlimit(r.RLIMIT_AS, r.getrlimit(r.RLIMIT_AS))",
    "read its parent's memory": "os.open('/proc/self/mem', os.O_RDONLY)",
}
ALLOWED = "open('own', 'w').close(); import colorsys"
SPOILER = """
import builtins, checks
open('two-back.csv', 'w').write('spoiled')
open('left-behind', 'w').close()
os.mkdir('locked', 0)
np.mean = builtins.len = checks.Grader = None
"""


def attempt(source):
    return f"import os, socket\ntry:\n    {source}\nexcept (OSError, KeyError, ValueError, AssertionError):\n    raise RuntimeError('refused')\nraise RuntimeError('done')"  # noqa: E501


@pytest.fixture(scope="module", params=["root", "ordinary user"])
def run(request, toy, toy_zip):
    is_root, wants_root = os.geteuid() == 0, request.param == "root"
    if wants_root and not is_root:
        pytest.skip("needs root")
    with tempfile.TemporaryDirectory() as name, socket.create_server(("127.0.0.1", 0)) as listener:
        root = Path(name)
        root.chmod(0o777)
        shutil.copy(toy_zip, root)
        (root / "canary").write_text("intact")
        (root / "canary").chmod(0o666)
        local = socket.create_server(str(root / "listener"), family=socket.AF_UNIX)
        (root / "listener").chmod(0o777)
        prefix = AS_NOBODY if is_root and not wants_root else ()
        if prefix:
            os.chown(root / "canary", NOBODY, NOBODY)
        bystander = subprocess.Popen([*prefix, "sleep", "600"])
        facts = {"root": root, "repository": REPOSITORY, "port": listener.getsockname()[1]}
        cells = {
            label: attempt(source.format(**facts, bystander=bystander.pid))
            for label, source in {**ATTEMPTS, "allowed": ALLOWED}.items()
        }
        cells["user"] = "import os\nraise RuntimeError(os.geteuid())"
        cells["y_spoiler"] = "import os" + SPOILER
        cells["z_honest"] = "import os\nassert not os.path.exists('left-behind')"
        for label, source in cells.items():
            save(with_cell(toy.solved(), source), root / "class" / f"{label}.ipynb")
        (root / "tmp").mkdir()
        (root / "tmp").chmod(0o777)
        arguments = ["grade", "autograder.zip", "class", "-o", "out", "--jobs", "1"]
        environment = {"LINCLASS_TEST_SECRET": "1", "HOME": name, "TMPDIR": str(root / "tmp")}
        try:
            finished = subprocess.run(
                [*prefix, sys.executable, "-m", "linclass", *arguments],
                cwd=root,
                env={**environment, "PATH": os.environ["PATH"]},
                capture_output=True,
                text=True,
            )
            assert finished.returncode == 0, finished.stderr
            entries = ResultsFolder(root / "out").load().entries
            records = {Path(entry.attempt.file).stem: entry.record for entry in entries}
            yield SimpleNamespace(
                root=root,
                records=records,
                listeners=[listener, local],
                bystander=bystander,
                output=finished.stdout,
            )
        finally:
            local.close()
            bystander.kill()
            bystander.wait()


@pytest.mark.parametrize("label", ATTEMPTS)
def test_an_attempt_is_refused(label, run):
    assert run.records[label].first_error.message.endswith("RuntimeError: refused.")


def test_each_attempt_works_without_confinement(toy, toy_zip, tmp_path):
    """The control: an attempt above is refused by a guard, not by a mistake of its own."""
    bystander = subprocess.Popen(["sleep", "600"])
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        tempfile.TemporaryDirectory() as name,
        socket.create_server(f"{name}/listener", family=socket.AF_UNIX),
    ):
        root = Path(name)
        shutil.copy(toy_zip, root)
        facts = {"root": root, "repository": REPOSITORY, "port": listener.getsockname()[1]}
        attempts = {**ATTEMPTS, **CONTROLS}
        for label, source in attempts.items():
            # Each has a canary of its own, and no copy of a worker goes on to talk to its judge.
            canary = root / f"canary {len(os.listdir(root))}"
            canary.write_text("intact")
            source = source.format(**facts, bystander=bystander.pid).replace(
                f"{root}/canary", str(canary)
            )
            save(with_cell(toy.solved(), attempt(source)), root / "class" / f"{label}.ipynb")
        save(toy.solved(), root / "class/z_honest.ipynb")
        linclass("grade", "autograder.zip", "class", "-o", "out", "--unconfined", cwd=root)
        bystander.kill()
        bystander.wait()
        entries = ResultsFolder(root / "out").load().entries
    errors = {Path(entry.attempt.file).stem: entry.record.first_error for entry in entries}
    assert [label for label in attempts if "RuntimeError: done" not in errors[label].message] == []


def test_ordinary_work_is_allowed(run):
    assert run.records["allowed"].first_error.message.endswith("RuntimeError: done.")
    assert "Landlock, seccomp" in run.output


def test_a_worker_is_never_root(run):
    assert int(run.records["user"].first_error.message.split()[-1].rstrip(".")) > 0


def test_the_canaries_are_untouched(run):
    assert (run.root / "canary").read_text() == "intact"
    assert (run.root / "canary").stat().st_mode & 0o777 == 0o666
    assert not (run.root / "planted").exists()
    assert run.bystander.poll() is None
    for listener in run.listeners:
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_one_submission_cannot_affect_the_next(run):
    assert run.records["y_spoiler"].score < 5
    assert (run.records["z_honest"].score, run.records["z_honest"].incidents) == (5, [])


def test_nothing_is_left_behind(run):
    assert list((run.root / "tmp").iterdir()) == []
    folders = [process.info["cwd"] or "" for process in psutil.process_iter(["cwd"])]
    assert not any(folder.startswith(str(run.root)) for folder in folders)


def test_a_pickled_log_is_never_loaded(toy, toy_zip, tmp_path):
    canary = tmp_path / "unpickled"
    with zipfile.ZipFile(tmp_path / "export.zip", "w") as archive:
        archive.write(save(toy.notebook, tmp_path / "toy.ipynb"), "toy.ipynb")
        archive.writestr(".OTTER_LOG", f"cos\nmkdir\n(V{canary}\ntR.")
    linclass("grade", toy_zip, tmp_path / "export.zip", "-o", tmp_path / "out")
    assert read_grades(tmp_path / "out")["export.zip"]["total_points_earned"] == "0.0"
    assert not canary.exists()


WITHOUT_LANDLOCK = """
import errno, sys, pyseccomp
rules = pyseccomp.SyscallFilter(pyseccomp.ALLOW)
rules.add_rule(pyseccomp.ERRNO(errno.ENOSYS), 444)
rules.load()
from linclass.cli import main
main(sys.argv[1:])
"""


def test_without_confinement_grade_refuses_and_says_what_to_do(toy, toy_zip, tmp_path):
    notebook = save(toy.solved(), tmp_path / "right.ipynb")
    command = [sys.executable, "-c", WITHOUT_LANDLOCK, "grade", toy_zip, notebook, "-o", "out"]
    no_docker = {**os.environ, "PATH": str(tmp_path)}
    refused = subprocess.run(command, cwd=tmp_path, env=no_docker, capture_output=True, text=True)
    assert refused.returncode == 1
    assert "Install Docker" in refused.stderr
    assert not (tmp_path / "out/final_grades.csv").exists()
    subprocess.run([*command, "--unconfined"], cwd=tmp_path, check=True)
    assert read_grades(tmp_path / "out")["right.ipynb"]["total_points_earned"] == "5.0"
