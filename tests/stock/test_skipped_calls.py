"""A call that we skip in another course's notebook must cost nothing unseen."""

import pytest

from grading_support import grader_for
from linclass.model.limits import GENERAL_LIMITS
from stock_cases.case import Case, Group

FILES = {"data/rain.csv": "4", "data/2022/sales.txt": "22", "data/2023/sales.txt": "23"}


@pytest.fixture
def grade_cases(engine, tmp_path):
    def grade(*cases):
        group = Group("skips", cases, ["import glob, os"], files=FILES)
        archive = group.write_zip(tmp_path / "hw.zip")
        with grader_for(engine, archive, tmp_path, GENERAL_LIMITS) as grade_one:
            return grade_one(group.notebook("right"))

    return grade


@pytest.mark.parametrize(
    "search", ["glob.glob('*.csv')", "[one for one in os.listdir() if one.endswith('.csv')]"]
)
@pytest.mark.parametrize(
    ("move", "status"),
    [("os.chdir('/Users/amy/lab/data')", "needs_review"), ("os.chdir('.')", "graded")],
)
def test_a_search_is_in_doubt_after_a_move_that_failed(move, status, search, grade_cases):
    record = grade_cases(Case("q1", [move, f"found = {search}"], [], ">>> found\n['rain.csv']"))
    assert (record.status, record.score) == (status, 0)


def test_a_skip_during_a_test_is_reported_without_the_tests_values(grade_cases):
    answer = (
        "def save(text):\n    old = open('/home/amy/' + text + '/notes.txt').read()\n"
        "    open('saved.txt', 'w').write(text)"
    )
    record = grade_cases(
        Case("q1", answer, [], ">>> save('secret')", options={"hidden": True}),
        Case("q2", "n = 1", [], ">>> n\n1"),
    )
    (skip,) = record.incidents
    assert (record.score, skip.kind) == (2, "forgiven")
    assert "old = open" in skip.line and "secret" not in skip.message


@pytest.mark.parametrize("path", ["/content/lab/data/2022/sales.txt", "C:\\lab\\2022\\Sales.txt"])
def test_folders_tell_apart_our_files_of_one_name(path, grade_cases):
    record = grade_cases(Case("q1", f"sales = open({path!r}).read()", [], ">>> sales\n'22'"))
    assert (record.status, record.score) == ("graded", 1)


def test_a_file_supplied_during_a_test_is_reported_without_its_path(grade_cases):
    answer = "def read(user):\n    return open(f'/home/{user}/rain.csv').read()"
    record = grade_cases(
        Case("q1", answer, [], ">>> read('secret')\n'4'", options={"hidden": True})
    )
    (note,) = record.incidents
    assert record.score == 1 and "rain.csv" in note.message and "secret" not in note.message


def test_a_loss_under_joblib_needs_review_since_its_jobs_run_in_turn(grade_cases):
    answer = (
        "from joblib import Parallel, delayed\n"
        "def ids():\n    return Parallel(2)(delayed(os.getpid)() for _ in 'ab')"
    )
    record = grade_cases(Case("q1", answer, [], ">>> os.getpid() in ids()\nFalse"))
    assert record.status == "needs_review" and "a second process" in record.reason


@pytest.mark.parametrize(
    ("answer", "test", "words"),
    [
        ("os.chmod(RAIN, 0o600)", ">>> os.stat(RAIN).st_mode % 512\n384", "mode or times"),
        (
            "def age():\n    return os.path.getmtime(RAIN)",
            ">>> os.utime(RAIN, (5, 5))\n>>> age()\n5.0",
            "mode or times",
        ),
        (
            "os.system(f'cp -p {RAIN} b')",
            ">>> os.path.getmtime('b') == os.path.getmtime(RAIN)\nTrue",
            "mode or times",
        ),
        (
            "os.makedirs('/no/plots')\nopen('/no/plots/a', 'w').close()",
            ">>> glob.glob('/no/plots/*')\n['/no/plots/a']",
            "own computer",
        ),
    ],
)
def test_a_loss_to_a_change_that_we_do_not_make_needs_review(answer, test, words, grade_cases):
    record = grade_cases(Case("q1", ["RAIN = 'data/rain.csv'", answer], [], test))
    assert record.status == "needs_review" and words in record.reason


@pytest.mark.parametrize("copy", ["copy", "copy2"])
def test_a_mistake_beside_a_copy_is_still_a_grade(copy, grade_cases):
    answer = f"import shutil\ndef backup():\n    return shutil.{copy}('data/rain.csv', 'a')"
    record = grade_cases(Case("q1", answer, [], ">>> backup()\n'b'"))
    assert (record.status, record.score) == ("graded", 0)


def test_a_folder_that_we_make_is_reported(grade_cases):
    record = grade_cases(Case("q1", "n = open('reports/a.txt', 'w').write('a')", [], ">>> n\n1"))
    assert record.score == 1 and record.first_error.message.endswith("we made that folder.")
