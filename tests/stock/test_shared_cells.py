"""The first cells of a class run once. No student's result may show it."""

import psutil
import pytest

from grading_support import grader_for
from linclass.model.limits import GENERAL_LIMITS, Limits
from stock_cases.case import Case, Group

DATA = {"rows.txt": "a\nb\nc\n", "inner/more.txt": "x"}
# The shared cell, a student's own cell, and what `seen` then is in a fresh kernel.
SHARED = {
    "a value": ("rows = [1]", "rows.append(2)\nseen = rows", "[1, 2]"),
    "random numbers": ("import random\nrandom.seed(1)", "seen = random.randrange(100)", "17"),
    "an open file": ("file = open('rows.txt', 'rb', 0)", "seen = file.read(2)", r"b'a\n'"),
    "a written file": ("open('new', 'w').write('a')", "seen = open('new').read()", "'a'"),
    "a spoiled file": (
        "import os",
        "seen = open('rows.txt').read(1)\nopen('rows.txt', 'r+').write('z')",
        "'a'",
    ),
    "a database": (
        "import sqlite3\ndb = sqlite3.connect(':memory:')\ndb.execute('create table t(n)')",
        "db.execute('insert into t values (1)')\nseen = len([*db.execute('select * from t')])",
        "1",
    ),
    "shared memory": ("import mmap\nm = mmap.mmap(-1, 1)", "m[0] += 1\nseen = m[0]", "1"),
    "a thread": (
        "from concurrent.futures import ThreadPoolExecutor as T\npool = T(1)\npool.submit(int)",
        "seen = pool.submit(abs, -1).result()",
        "1",
    ),
    "another folder": (
        "import os, shutil\nos.chdir('inner')",
        "seen = open('more.txt').read()\nshutil.rmtree('../inner')",
        "'x'",
    ),
    "the notebook's file": ("import glob\nfound = glob.glob('*.ipynb')", "seen = len(found)", "1"),
    "a class": ("class A:\n    n = 0", "A.n += 1\nseen = A.n, len(In) > 3", "(1, True)"),
    "a skipped install": ("!pip install otter-grader\nx = 1", "seen = x", "1"),
    "the system's figures": ("x = 1", "seen = len(open('/proc/self/statm').read().split())", "7"),
}


def grade_class(engine, folder, shared, own, expected, limits=GENERAL_LIMITS):
    group = Group("shared", [Case("q1", [], [], f">>> seen\n{expected}")], files=DATA)
    with grader_for(engine, group.write_zip(folder / "hw.zip"), folder, limits) as grade:
        for number, cell in enumerate(own):
            group.given = [shared, f"# {number}\n{cell}"]
            yield grade(group.notebook("right"))


@pytest.fixture(scope="module")
def grade_many(engine, tmp_path_factory):
    return lambda *more: list(grade_class(engine, tmp_path_factory.mktemp("shared"), *more))


@pytest.mark.thorough
@pytest.mark.parametrize("label", SHARED)
def test_every_student_gets_what_the_first_did(label, grade_many):
    shared, own, expected = SHARED[label]
    first, *others = grade_many(shared, [own] * 4, expected)
    assert (first.status, first.score) == ("graded", 1)
    assert others == [first] * 3


def test_the_shared_cells_run_once_and_a_crash_harms_no_one_else(grade_many):
    shared = "import os\nfirst = int(os.readlink('/proc/self'))"
    own = "seen = first != int(os.readlink('/proc/self'))"
    spoilers = [
        "os._exit(1)",
        "while True: pass",
        "os.fork() or os.execv('/bin/sleep', ['s', '99'])",
    ]
    cells = [own, own, *(cell for spoiler in spoilers for cell in (spoiler, own))]
    records = grade_many(shared, cells, "True", Limits(0.5, 0.5, 30, 200, 20))
    assert [record.score for record in records] == [0, 1, 0, 1, 0, 1, 0, 1]
    assert not [
        one for one in psutil.process_iter(["cmdline"]) if one.info["cmdline"] == ["s", "99"]
    ]
