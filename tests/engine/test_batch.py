"""`linclass grade` on a class, through the real command."""

import csv
import errno
import os
import shutil
import signal
import subprocess
import sys
import time
import zipfile

import psutil
import pytest

from linclass.authoring.release.assemble import build_release
from linclass.authoring.release.notebooks import notebook_bytes
from linclass.common.files import write_atomically
from linclass.grades.folder import ResultsFolder
from support import COUNTS_FOR_EVER, linclass, read_grades, save, with_cell

MEDIAN = {"q02": 'mean_memory = np.median(scores.column("Memory"))'}
CELL_ERRORS = [
    "while True: pass",
    "import os; os._exit(0)",
    "import ctypes; ctypes.string_at(0)",
    "hoard = [bytes(10**7) for _ in range(10**6)]",
    "import os; os.chdir('/')",
    "from google.colab import drive",
    "open = 101.5",
    "x = (",
]


def totals(folder):
    rows = read_grades(folder)
    del rows["points-per-question"]
    return {file: row["total_points_earned"] for file, row in rows.items()}


def numbered(notebook, number):
    return with_cell(notebook, f"student = {number}")


@pytest.mark.thorough
def test_a_class_of_300_with_errors_gets_every_row_right(toy, toy_zip, tmp_path):
    expected = {}
    for number in range(300):
        notebook = numbered(toy.solved(MEDIAN if number % 3 else {}), number)
        path = tmp_path / "class" / f"{number:03}.ipynb"
        error = number // 10 % 10 if number % 10 == 0 else None
        if error is not None and error < len(CELL_ERRORS):
            notebook = with_cell(notebook, CELL_ERRORS[error])
        save(notebook, path)
        expected[path.name] = "4.0" if number % 3 else "5.0"
        if error in (8, 9):
            path.write_bytes(notebook_bytes(notebook)[: 0 if error == 8 else 900])
            expected[path.name] = ""
    out = tmp_path / "out"
    finished = linclass("grade", toy_zip, tmp_path / "class", "-o", out, "--cell-seconds", 1)
    assert finished.returncode == 3
    assert "294 graded, 6 need review, 0 grader errors" in finished.stdout
    assert list(totals(out).items()) == list(expected.items())
    assert read_grades(out)["080.ipynb"]["grading_status"] == "Needs review: The file is empty."


def test_grades_do_not_depend_on_order_or_jobs(toy, toy_zip, tmp_path):
    coin = {"q02": 'mean_memory = np.mean(scores.column("Memory")) + np.random.randint(2)'}
    paths = [
        save(with_cell(toy.solved(coin), f"np.random.rand({n})"), tmp_path / f"{n}.ipynb")
        for n in range(12)
    ]
    linclass("grade", toy_zip, *paths, "-o", tmp_path / "one", "--jobs", 1)
    linclass("grade", toy_zip, *paths[::-1], "-o", tmp_path / "many", "--jobs", 6)
    assert read_grades(tmp_path / "one") == read_grades(tmp_path / "many")
    assert set(totals(tmp_path / "one").values()) == {"4.0", "5.0"}


def test_waiting_for_a_core_is_not_charged(toy, toy_zip, tmp_path):
    work = "import time\nend = time.process_time() + 0.6\nwhile time.process_time() < end: pass\n"
    answer = {"q02": work + 'mean_memory = np.mean(scores.column("Memory"))'}
    for number in range(5):
        save(numbered(toy.solved(answer), number), tmp_path / "class" / f"{number}.ipynb")
    one_core = {min(os.sched_getaffinity(0))}
    arguments = tmp_path / "class", "-o", tmp_path / "out", "--jobs", 5, "--cell-seconds", 1
    linclass("grade", toy_zip, *arguments, preexec_fn=lambda: os.sched_setaffinity(0, one_core))
    assert "did not finish" not in (tmp_path / "out/results.json").read_text()
    assert set(totals(tmp_path / "out").values()) == {"5.0"}


def test_a_result_is_reused_only_while_nothing_has_changed(toy, toy_zip, tmp_path):
    def grade(archive=toy_zip, *options):
        return linclass(
            "grade", archive, tmp_path / "class", "-o", tmp_path / "out", *options
        ).stdout

    for number in range(3):
        save(numbered(toy.solved(), number), tmp_path / "class" / f"{number}.ipynb")
    assert "unchanged" not in grade()
    assert "(3 unchanged" in grade()
    save(toy.solved(MEDIAN), tmp_path / "class/0.ipynb")
    assert "(2 unchanged" in grade()
    assert totals(tmp_path / "out")["0.ipynb"] == "4.0"
    assert "unchanged" not in grade(toy_zip, "--memory-mb", 300)
    other = tmp_path / "other.zip"
    other.write_bytes(toy.autograder_zip)
    with zipfile.ZipFile(other, "a") as archive:
        archive.writestr("files/more-data.csv", "1")
    assert "unchanged" not in grade(other, "--memory-mb", 300)


def test_another_terms_notebook_is_never_graded_against_these_tests(toy_course, tmp_path):
    notebook = save(build_release(toy_course, "toy", 7).solved(), tmp_path / "seven.ipynb")
    command = "grade", "toy", notebook, "-o", tmp_path / "out"
    refused = linclass(*command, cwd=toy_course.root)
    assert refused.returncode == 3 and "TERM_SEED = 7" in refused.stderr
    written = ResultsFolder(tmp_path / "out").load().entries[0].record.manual
    assert linclass(*command, "--seed", 7, cwd=toy_course.root).returncode == 0
    # Or a forgotten --seed would flag every manual score as given for another answer.
    assert ResultsFolder(tmp_path / "out").load().entries[0].record.manual == written != {}
    shutil.copytree(toy_course.root, tmp_path / "course")
    linclass("build", "toy", "--seed", 7, cwd=tmp_path / "course")
    assert linclass(*command, cwd=tmp_path / "course").returncode == 0
    assert totals(tmp_path / "out") == {"seven.ipynb": "5.0"}


def test_a_broken_test_is_our_fault_and_no_zero(toy, toy_zip, tmp_path):
    broken = tmp_path / "broken.zip"
    with zipfile.ZipFile(toy_zip) as source, zipfile.ZipFile(broken, "w") as archive:
        for name in source.namelist():
            fault = b"no_such" if name == "tests/q02.py" else b"np.median(memory())"
            archive.writestr(name, source.read(name).replace(b"np.median(memory())", fault))
    save(toy.solved(MEDIAN), tmp_path / "class/meets-the-fault.ipynb")
    save(toy.solved(), tmp_path / "class/right.ipynb")
    finished = linclass("grade", broken, tmp_path / "class", "-o", tmp_path / "out", "-j", 1)
    assert finished.returncode == 4
    assert totals(tmp_path / "out") == {"meets-the-fault.ipynb": "", "right.ipynb": "5.0"}
    status = read_grades(tmp_path / "out")["meets-the-fault.ipynb"]["grading_status"]
    assert status.startswith("Grader error")


@pytest.mark.parametrize(
    ("assignment", "path", "words"),
    [
        ("hw9", ".", "no assignment named 'hw9'"),
        ("toy", "nowhere", "nowhere does not exist"),
        ("nowhere.zip", ".", "nowhere.zip does not exist"),
        ("requirements.txt", "data", "is not a readable zip"),
    ],
)
def test_a_bad_argument_gets_one_line(assignment, path, words, toy_course, tmp_path):
    finished = linclass("grade", assignment, path, "-o", tmp_path / "out", cwd=toy_course.root)
    assert finished.returncode == 1
    assert words in finished.stderr and finished.stderr.count("\n") == 1


def wait_until(condition):
    deadline = time.monotonic() + 300
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_run_leaves_no_process_and_the_next_carries_on(stop, toy, toy_zip, tmp_path):
    out, scratch = tmp_path / "out", tmp_path / "tmp"
    scratch.mkdir()
    save(with_cell(toy.solved(), COUNTS_FOR_EVER), tmp_path / "class/0.ipynb")
    for number in range(1, 6):
        save(numbered(toy.solved(), number), tmp_path / "class" / f"{number}.ipynb")
    arguments = ["grade", toy_zip, tmp_path / "class", "-o", out, "--jobs", "2"]
    running = subprocess.Popen(
        [sys.executable, "-m", "linclass", *arguments],
        env={**os.environ, "TMPDIR": str(scratch)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    # The other five finish while the loop still holds its own core.
    wait_until((out / "report.html").exists)
    family = psutil.Process(running.pid).children(recursive=True)
    running.send_signal(stop)
    assert running.wait() in (130, -signal.SIGKILL)
    wait_until(lambda: all(map(has_ended, family)))
    assert len(family) >= 6
    assert list(scratch.iterdir()) == []
    early = read_grades(out)
    assert [early[f"{number}.ipynb"]["total_points_earned"] for number in range(1, 6)] == [
        "5.0"
    ] * 5
    assert "has not finished" in early["0.ipynb"]["grading_status"]
    save(toy.solved(), tmp_path / "class/0.ipynb")
    assert "(5 unchanged" in linclass(*arguments).stdout
    assert set(totals(out).values()) == {"5.0"}


def test_a_score_that_is_typed_while_a_slow_one_runs_is_kept(toy, toy_zip, tmp_path):
    out, sheet = tmp_path / "out", tmp_path / "out/manual_scores.csv"
    save(toy.solved(), tmp_path / "class/quick.ipynb")
    save(with_cell(toy.solved(), "import time\ntime.sleep(8)"), tmp_path / "class/slow.ipynb")
    arguments = ["grade", toy_zip, tmp_path / "class", "-o", out, "--jobs", "2"]
    running = subprocess.Popen(
        [sys.executable, "-m", "linclass", *arguments], stdout=subprocess.PIPE, text=True
    )
    wait_until((out / "report.html").exists)
    early = (out / "report.html").read_text()
    assert "has not finished" in early and "Fix the cause" not in early
    rows = list(csv.DictReader(sheet.read_text("utf-8-sig").splitlines()))
    with sheet.open("w", newline="", encoding="utf-8") as text:
        writer = csv.DictWriter(text, list(rows[0]))
        writer.writeheader()
        writer.writerows({**row, "w01": 1, "w02": 2} for row in rows)
    said = running.communicate()[0]
    assert running.returncode == 0
    assert "The results of 1 are ready" in said and "2 of 2 complete" in said
    assert set(totals(out).values()) == {"5.0"}
    assert not (out / "score_changes.csv").exists()


@pytest.mark.parametrize("slow", ["new", "ann"])
def test_a_later_run_writes_early_unless_that_would_hide_a_result(slow, toy, toy_zip, tmp_path):
    arguments = "grade", toy_zip, tmp_path / "class", "-o", tmp_path / "out", "--jobs", "2"
    save(toy.solved(), tmp_path / "class/ann.ipynb")
    linclass(*arguments)
    save(numbered(toy.solved(), 1), tmp_path / "class/bob.ipynb")
    save(with_cell(toy.solved(), "import time\ntime.sleep(6)"), tmp_path / f"class/{slow}.ipynb")
    done = linclass(*arguments)
    assert done.returncode == 0
    assert ("are ready" in done.stdout) == (slow == "new")
    assert not (tmp_path / "out/score_changes.csv").exists()


def test_a_run_that_is_stopped_after_writing_early_loses_no_change(toy, toy_zip, tmp_path):
    arguments = "grade", toy_zip, tmp_path / "class", "-o", tmp_path / "out", "--jobs", "2"
    save(toy.solved({"q04": ""}), tmp_path / "class/ann.ipynb")
    linclass(*arguments)
    save(toy.solved(), tmp_path / "class/ann.ipynb")
    save(with_cell(toy.solved(), "import time\ntime.sleep(7)"), tmp_path / "class/slow.ipynb")
    running = subprocess.Popen([sys.executable, "-m", "linclass", *arguments])
    wait_until((changes := tmp_path / "out/score_changes.csv").exists)
    running.kill()
    assert running.wait() < 0
    assert linclass(*arguments).returncode == 0
    rows = csv.DictReader(changes.read_text("utf-8-sig").splitlines())
    assert [row["id"] for row in rows] == ["ann"]


def test_a_full_disk_never_damages_a_file(small_disk):
    write_atomically(small_disk / "grades", "earlier")
    with pytest.raises(OSError) as raised:
        write_atomically(small_disk / "grades", bytes(2 * 2**20))
    assert raised.value.errno == errno.ENOSPC
    assert [path.read_text() for path in small_disk.iterdir()] == ["earlier"]


def test_a_run_that_fills_the_disk_stops_clearly_and_can_carry_on(
    toy, toy_zip, tmp_path, small_disk
):
    for number in range(100):
        save(numbered(toy.solved(), number), tmp_path / "class" / f"{number}.ipynb")
    # Room for the unpacked zip, in pages, and for the results of a few students.
    pages = sum(item.file_size // 4096 + 1 for item in zipfile.ZipFile(toy_zip).infolist()) + 40
    subprocess.run(["mount", "-o", f"remount,size={4 * pages}k", small_disk], check=True)
    arguments = "grade", toy_zip, tmp_path / "class", "-o", small_disk / "out"
    stopped = linclass(*arguments)
    assert stopped.returncode == 1
    assert "No space left" in stopped.stderr and "Traceback" not in stopped.stderr
    assert not list(small_disk.rglob("*.partial"))
    subprocess.run(["mount", "-o", "remount,size=50m", small_disk], check=True)
    assert "unchanged" in linclass(*arguments).stdout
    assert list(totals(small_disk / "out").values()) == ["5.0"] * 100
