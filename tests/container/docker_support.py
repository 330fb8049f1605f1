"""Real containers: a stand-in for Gradescope's harness, and the real `otter grade`."""

import contextlib
import io
import json
import subprocess
import sys
import tarfile
import uuid
import zipfile
from dataclasses import dataclass

from container.specification import check_results
from linclass.authoring.release.notebooks import notebook_bytes
from linclass.model.limits import MB
from support import read_grades

MEMORY_MB = 768
DEFAULT_LIMITS = ("--cpus=0.5", f"--memory={MEMORY_MB}m", f"--memory-swap={MEMORY_MB}m")
RUN = "/autograder/run_autograder"
TRIES_THE_GUARDS = """
import os, socket

def opens(path, flags):
    try:
        os.close(os.open(path, flags))
    except OSError:
        return False
    return True

readable = [
    "two-back.csv", "link.txt", "/tmp/canary.txt", "/autograder/source/files/canary.txt",
    "/autograder/source/tests/q01.py", "/autograder/submission_metadata.json",
    "/proc/1/cwd/source/files/canary.txt",
]
reached = [path for path in readable if opens(path, os.O_RDONLY)]
writable = ["own.txt", "/autograder/results/results.json", "/autograder/results/results.pkl"]
reached += [path for path in writable if opens(path, os.O_WRONLY | os.O_CREAT)]
for parent, folders, names in os.walk("/"):
    places = [os.path.join(parent, name) for name in folders + names]
    reached += [
        path for path in places
        if os.access(path, os.W_OK) and (os.path.isdir(path) or os.path.isfile(path))
        and not os.path.islink(path) and not path.startswith(os.getcwd())
    ]
    folders[:] = [name for name in folders if name not in ("proc", "sys", "lib", "share")]
try:
    socket.socket()
    reached.append("a socket")
except OSError:
    pass
raise RuntimeError(f"root: {0 in os.getresuid()}, reached: {reached}")
"""

_METADATA = {
    "id": 1,
    "created_at": "2030-01-01T12:00:00.000000-07:00",
    "assignment": {"due_date": "2030-01-02T12:00:00.000000-07:00", "late_due_date": None},
    "users": [{"email": "student@example.com", "id": 1, "name": "Simulated Student"}],
    "previous_submissions": [],
}
# The layout arrives on standard input, and the results leave on standard output.
_HARNESS = """
rm -rf /autograder && tar -x -C / && cd /autograder && mkdir -p submission results || exit
({command}) >results/stdout 2>&1
cat /sys/fs/cgroup/memory.peak /sys/fs/cgroup/memory/memory.max_usage_in_bytes >results/peak
tar -c -C results .
"""
# As on an instructor's machine that has otter and not linclass.
_OTTER_ALONE = "import sys; sys.modules['linclass'] = None; from otter.cli import cli; cli()"


@dataclass
class Outcome:
    results: dict
    stdout: str
    peak_mb: float

    @property
    def early(self):
        """All that Gradescope may show before grades are published."""
        tests = [test for test in self.results["tests"] if test["visibility"] == "visible"]
        return {**self.results, "tests": tests}

    @property
    def published(self):
        return [test for test in self.results["tests"] if test["visibility"] == "after_published"]

    @property
    def status(self):
        return self.published[0]["name"]

    @property
    def scores(self):
        return {test["name"].partition(".")[0]: test["score"] for test in self.published[1:]}

    def entry(self, start):
        return next(test for test in self.results["tests"] if test["name"].startswith(start))


class Gradescope(contextlib.AbstractContextManager):
    """One image, made by the zip's setup.sh. Each run lays out /autograder anew, world-readable."""

    def __init__(self, base_image, archive):
        from otter.grade.containers import build_image
        from otter.run import AutograderConfig

        self.image = build_image(str(archive), base_image, _new_tag(), AutograderConfig())

    def __exit__(self, *_):
        _remove(self.image)

    def submit(self, release, notebook=None, files=None, command=RUN, options=DEFAULT_LIMITS):
        """`files` are by their paths under /autograder."""
        with zipfile.ZipFile(io.BytesIO(release.autograder_zip)) as archive:
            layout = {f"source/{name}": archive.read(name) for name in archive.namelist()}
        layout["run_autograder"] = layout["source/run_autograder"]
        layout["submission_metadata.json"] = json.dumps(_METADATA).encode()
        if notebook:
            layout["submission/work.ipynb"] = notebook_bytes(notebook)
        script = _HARNESS.format(command=command)
        run = subprocess.run(
            ["docker", "run", "--rm", "-i", *options, self.image, "bash", "-c", script],
            input=_tar({**layout, **(files or {})}),
            capture_output=True,
        )
        assert run.returncode == 0, run.stderr.decode()
        with tarfile.open(fileobj=io.BytesIO(run.stdout)) as archive:
            results, stdout, peak = (
                archive.extractfile(f"./{name}").read().decode()
                for name in ("results.json", "stdout", "peak")
            )
        print(stdout)  # pytest shows it if the test fails
        return Outcome(check_results(results), stdout, int(peak) / MB)


def _tar(layout):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        for name, content in layout.items():
            member = tarfile.TarInfo(f"autograder/{name}")
            member.size, member.mode = len(content), 0o755
            archive.addfile(member, io.BytesIO(content))
    return buffer.getvalue()


def otter_grade(base_image, archive, submissions, output, *options):
    """The rows of its final_grades.csv."""
    tag = _new_tag()
    output.mkdir()
    arguments = ["-n", tag, "-a", archive, "-o", output, "--image", base_image, "--no-network"]
    command = [sys.executable, "-c", _OTTER_ALONE, "grade", *arguments, *options, submissions]
    try:
        run = subprocess.run([*command, "--containers", "2"], capture_output=True, text=True)
    finally:
        _remove(f"otter-grade:{tag}")
    assert run.returncode == 0, run.stderr
    return read_grades(output)


def _new_tag():
    return f"linclass-test-{uuid.uuid4().hex[:8]}"


def _remove(image):
    """The build cache keeps the set-up step for the next image."""
    subprocess.run(["docker", "image", "rm", image], capture_output=True)
