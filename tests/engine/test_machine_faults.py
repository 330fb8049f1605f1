"""A fault of the machine is tried again and never becomes a grade, and every submission ends."""

import contextlib
import os
import signal
import threading
import zipfile

import psutil
import pytest

from grading_support import grader_for, lost
from linclass.executor.engine.pool import Engine
from support import with_cell

# It waits for the test, which either strikes its worker or lets it go on.
WAITS = """import os, time
open('waiting', 'w').close()
while not os.path.lexists('go'): time.sleep(0.01)"""


@contextlib.contextmanager
def striking(times, strike):
    """Calls `strike` on each of our first workers that runs WAITS. Yields those struck."""
    struck, done = [], threading.Event()

    def watch():
        while not done.wait(0.01):
            for process in psutil.Process().children(recursive=True):
                with contextlib.suppress(psutil.Error, OSError):
                    sign = os.path.join(process.cwd(), "waiting")
                    if os.path.exists(sign) and not process.children() and process not in struck:
                        os.unlink(sign)
                        if len(struck) < times:
                            struck.append(process)
                            strike(process)
                        else:
                            open(os.path.join(process.cwd(), "go"), "w").close()

    thread = threading.Thread(target=watch)
    thread.start()
    try:
        yield struck
    finally:
        done.set()
        thread.join()


STRIKES = {
    "kill": lambda worker: worker.kill(),
    "terminate": lambda worker: worker.terminate(),
    "interrupt": lambda worker: worker.send_signal(signal.SIGINT),
    "suspend": lambda worker: worker.suspend(),
    "kill its warm server": lambda worker: worker.parent().kill(),
    "kill its judge": lambda worker: worker.parent().parent().kill(),
}


@pytest.mark.parametrize("name", STRIKES)
def test_a_worker_that_is_stopped_from_outside_runs_again(name, grade_patiently, toy):
    answer = f"{WAITS}\n{toy.master.autograded[1].answer}"
    with striking(1, STRIKES[name]) as struck:
        record = grade_patiently(toy.solved({"q02": answer}))
    assert (len(struck), lost(record), record.incidents) == (1, [], [])


def test_a_fault_that_lasts_is_no_grade(grade_patiently, toy):
    with striking(99, STRIKES["kill"]) as struck:
        record = grade_patiently(with_cell(toy.solved(), WAITS))
    assert (len(struck), record.status, record.questions) == (3, "grader_error", [])
    assert "signal 9" in record.reason


@pytest.mark.parametrize("small_disk", ["8m"], indirect=True)
@pytest.mark.parametrize("handler", ["raise", "raise ValueError from None", "pass"])
def test_a_full_temporary_disk_is_no_grade(
    handler, toy, toy_zip, small_disk, tmp_path, monkeypatch
):
    monkeypatch.setenv("TMPDIR", str(small_disk))
    answer = f"try:\n    open('big', 'w').write('x' * 10**7)\nexcept OSError:\n    {handler}"
    with Engine() as engine, grader_for(engine, toy_zip, tmp_path) as grade:
        record = grade(toy.solved({"q02": answer}))
        assert record.status == "grader_error" and "is full" in record.reason
        assert lost(grade(toy.solved())) == []


def test_a_worker_whose_main_thread_has_gone_ends(grade, toy):
    source = (
        "import ctypes, threading, time\n"
        "threading.Thread(target=time.sleep, args=[10**6]).start()\n"
        "ctypes.CDLL(None).pthread_exit(0)"
    )
    record = grade(with_cell(toy.solved(), source))
    assert lost(record) == [] and "pthread_exit" in record.first_error.line


def with_reference(archive, path, addition):
    with zipfile.ZipFile(archive) as source, zipfile.ZipFile(path, "w") as edited:
        for name in source.namelist():
            extra = addition.encode() if name == "files/reference.py" else b""
            edited.writestr(name, source.read(name) + extra)
    return path


def test_a_test_that_never_returns_is_ended_by_the_clock(
    engine, toy, toy_zip, tmp_path, monkeypatch
):
    monkeypatch.setattr("linclass.executor.engine.pool._WALL_GRACE_SECONDS", 1)
    monkeypatch.setattr("linclass.executor.engine.pool._WALL_FACTOR", 0)
    sleeps = "\ndef ratings():\n    __import__('time').sleep(10**6)"
    archive = with_reference(toy_zip, tmp_path / "stuck.zip", sleeps)
    with grader_for(engine, archive, tmp_path) as grade:
        record = grade(toy.solved())
    assert record.status == "grader_error" and "stalled" in record.reason


MEMORIES = {
    "a generator": "draws = np.random.RandomState(0)\nis_first = lambda: draws.rand() < 0.6",
    "a cached generator": "import functools\n"
    "draws = functools.cache(lambda: np.random.RandomState(0))\n"
    "is_first = lambda: draws().rand() < 0.6",
    "a list": "calls = []\nis_first = lambda: not (calls.append(1) or calls[1:])",
    "a class": "class Once:\n    left = [1]\nis_first = lambda: Once.left and Once.left.pop()",
    "a default": "def is_first(left=[1]):\n    return left and left.pop()",
    "a file": "import os\nis_first = lambda: not os.path.exists('seen') and open('seen', 'w')",
}


@pytest.mark.parametrize("name", MEMORIES)
def test_what_a_test_remembers_never_reaches_the_next_student(name, engine, toy, toy_zip, tmp_path):
    remembering = f"""
{MEMORIES[name]}
_ratings = ratings
def ratings():
    raise AssertionError(f"{{bool(is_first())}} {{np.random.rand()}}")
"""
    archive = with_reference(toy_zip, tmp_path / "remembers.zip", remembering)
    with grader_for(engine, archive, tmp_path) as grade:
        first, *others = (grade(toy.solved()) for _ in range(3))
    assert first.questions[3].failure.message.startswith("True 0.")
    assert others == [first, first]
