"""What saves time must change no record."""

import pytest
from msgspec.structs import replace

from course_support import release_of
from grading_support import SHORT_LIMITS, grader_for, lost, question
from linclass.common.autograder import unpack_autograder
from linclass.executor.engine.pool import Pool
from linclass.executor.wire.jobs import Job, Task
from linclass.submissions.submission import Intake
from stock_cases.case import Case, Group
from support import COUNTS_FOR_EVER, save, with_cell

ABOVE = "def above(values, threshold):\n    {}"
BUSY = "import time\nend = time.process_time() + {}\nwhile time.process_time() < end: pass"
PATIENT = replace(SHORT_LIMITS, cell_seconds=60, submission_seconds=200)
# Waiting for a cell's or a test's limit would use up the submission's, and so need review.
NO_WAITING = replace(SHORT_LIMITS, cell_seconds=600, test_seconds=600, submission_seconds=20)
WRONG_MEAN = "mean_memory = 0"
DEVIATIONS = 'deviations = scores.column("Memory") - {}'


def test_a_verdict_is_the_same_whoever_was_graded_before(engine, toy, toy_zip, tmp_path):
    right = next(item.answer for item in toy.master.questions if item.name == "q04")
    # These give the right replies at first, and each leaves the known path at another call.
    tiring = [
        f"{right}\nreal, calls = above, []\n"
        + ABOVE.format(
            f"calls.append(1)\n    return real(values, threshold + (len(calls) > {n}) * 9)"
        )
        for n in range(3)
    ]
    notebooks = [toy.solved({"q04": answer}) for answer in (right, *tiring, ABOVE.format("1 / 0"))]
    with grader_for(engine, toy_zip, tmp_path / "together") as grade:
        together = [grade(notebook) for notebook in notebooks * 2]
    alone = []
    for number, notebook in enumerate(notebooks):
        with grader_for(engine, toy_zip, tmp_path / str(number)) as grade:
            alone.append(grade(notebook))
    assert together == alone * 2
    assert lost(alone[0]) == [] and "q04" in lost(alone[1])


def test_slow_submissions_come_last_with_their_whole_score(engine, toy, toy_zip, tmp_path):
    autograder = unpack_autograder(toy_zip, tmp_path / "source")
    quick = Intake(autograder).read({"a.ipynb": save(toy.solved(), tmp_path / "a.ipynb")})[0]
    slow = replace(quick, steps=(*quick.steps, replace(quick.steps[-1], source=BUSY.format(1))))
    with Pool(engine, Job(autograder, PATIENT)) as pool:
        pool._patience = lambda: 0.4  # or it would depend on this machine's load
        records = list(pool.grade(enumerate(map(Task, [quick, slow, quick]))))
    assert [key for key, _ in records] == [0, 2, 1]
    assert records[2][1] == records[0][1]


def test_a_slow_cell_beside_a_sound_function_gets_its_whole_time(engine, toy, toy_zip, tmp_path):
    right = next(item.answer for item in toy.master.questions if item.name == "q04")
    with grader_for(engine, toy_zip, tmp_path, PATIENT) as grade:
        record = grade(toy.solved({"q04": f"{right}\n{BUSY.format(0.5)}"}))
    assert (lost(record), record.incidents) == ([], [])


def test_a_loop_that_its_own_cell_reaches_costs_only_a_tests_time(engine, toy, toy_zip, tmp_path):
    """The cell's limit is past the submission's, so waiting for it would need review."""
    endless = ABOVE.format(f"{COUNTS_FOR_EVER}\nabove([1], 0)")
    with grader_for(engine, toy_zip, tmp_path, replace(PATIENT, submission_seconds=20)) as grade:
        record = grade(toy.solved({"q04": endless}))
    assert lost(record) == ["q04"]
    assert question(record, "q04").failure.outcome == "timed_out"


def test_a_loop_that_repeats_itself_costs_no_limit(engine, toy, toy_zip, tmp_path):
    notebook = with_cell(toy.solved({"q04": ABOVE.format("while True: pass")}), "while 1: pass")
    with grader_for(engine, toy_zip, tmp_path, NO_WAITING) as grade:
        record = grade(notebook)
    assert lost(record) == ["q04"]
    assert question(record, "q04").failure.outcome == record.incidents[-1].kind == "timed_out"


@pytest.mark.parametrize("hidden", [False, True])
def test_nor_does_it_in_a_stock_zip(hidden, engine, tmp_path):
    endless = (
        "def halve(n):\n    k = 0\n    while n > 1:\n        k += 1\n        print(k)\n    return n"
    )
    cases = [
        Case("q1", "", endless, ">>> halve(4)\n1", options={"hidden": hidden}),
        Case("q2", "", ["halve(8)", "n = 2"], ">>> n\n2"),
    ]
    group = Group("loops", cases)
    with grader_for(engine, group.write_zip(tmp_path / "hw.zip"), tmp_path, NO_WAITING) as grade:
        assert lost(grade(group.notebook("wrong"))) == ["q1"]


def test_a_loop_that_a_mistake_makes_endless_costs_no_limit(engine, toy, toy_zip, tmp_path):
    search = f"if mean_memory == 0:\n    {COUNTS_FOR_EVER}\n"
    notebook = toy.solved({"q02": WRONG_MEAN, "q03": search + DEVIATIONS.format("mean_memory")})
    with grader_for(engine, toy_zip, tmp_path, NO_WAITING) as grade:
        record = grade(notebook)
    assert lost(record) == ["q02"]
    assert [item.kind for item in record.incidents] == ["note"]


def test_nor_does_one_that_calls_answers_which_have_passed(engine, tmp_path):
    release = release_of("hw5_logistic")
    release.write(tmp_path)
    answers = {
        "q11": "def log_loss_gradient(w, A, y):\n    return A.T @ (y - sigmoid(A @ w)) / len(y)",
        "q15": "best_weights = np.zeros(3)\n"
        "while abs(slopes := log_loss_gradient(best_weights, tumor_A, tumor_y)).max() > 1e-7:\n"
        "    best_weights -= 5 * slopes\n"
        "number_right = sum((tumor_A @ best_weights > 0) == tumor_y)",
    }
    with grader_for(engine, tmp_path / "autograder.zip", tmp_path, NO_WAITING) as grade:
        record = grade(release.solved(answers))
    assert (record.status, lost(record)) == ("graded", ["q11"])


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        # Right only with the student's own mistake, which it undoes.
        (DEVIATIONS.format("slowly(mean_memory + scores['Memory'].mean())"), ["q02"]),
        # Right until the slow statement spoils it.
        (
            DEVIATIONS.format("scores['Memory'].mean()\ndeviations += slowly(9 + mean_memory)"),
            ["q02", "q03"],
        ),
        (DEVIATIONS.format("slowly(mean_memory)"), ["q02"]),
    ],
)
def test_a_slow_cell_after_a_mistake_gets_the_score_of_a_quick_one(
    answer, expected, engine, toy, toy_zip, tmp_path
):
    def notebook(seconds):
        busy = BUSY.format(seconds).replace("\n", "\n    ")
        helper = f"def slowly(value):\n    {busy}\n    return value\n"
        return toy.solved({"q02": WRONG_MEAN, "q03": helper + answer})

    with grader_for(engine, toy_zip, tmp_path, PATIENT) as grade:
        slow, quick = grade(notebook(1.3)), grade(notebook(0))
    assert lost(slow) == expected
    assert slow == quick


@pytest.mark.parametrize(
    ("start", "expected"),
    [("np.zeros(30)", ["q02"]), ("scores['Memory'] - scores['Memory'].mean()", ["q02", "q03"])],
)
@pytest.mark.parametrize("call", ["fill(values, mean_memory)", "done = fill(values, mean_memory)"])
def test_a_slow_call_that_changes_its_argument_counts(
    call, start, expected, engine, toy, toy_zip, tmp_path
):
    busy = BUSY.format(1.3).replace("\n", "\n    ")
    fill = f"def fill(out, center):\n    {busy}\n    out += scores['Memory'] - center"
    notebook = toy.solved({"q02": WRONG_MEAN, "q03": "deviations = values"})
    for cell in (f"values = {start}\n{fill}", call):
        notebook = with_cell(notebook, cell, before="q03-answer")
    with grader_for(engine, toy_zip, tmp_path, PATIENT) as grade:
        assert lost(grade(notebook)) == expected


@pytest.mark.parametrize("change", ["+= 9", "-= scores['Memory'].mean()"])
@pytest.mark.parametrize("start", ["", "- scores['Memory'].mean()"])
def test_so_does_a_slow_change_that_the_source_does_not_show(
    start, change, engine, toy, toy_zip, tmp_path
):
    def notebook(seconds):
        busy = BUSY.format(seconds).replace("\n", "\n        ")
        cells = [
            f"values = scores['Memory'] {start or '+ 0.0'}",
            f"class Shifter:\n    def __init__(self, out):\n        self.out = out\n"
            f"    def shift(self, center):\n        {busy}\n        self.out {change}\n"
            "shifter = Shifter(values)",
            "done = shifter.shift(mean_memory)",
        ]
        solved = toy.solved({"q02": WRONG_MEAN, "q03": "deviations = values"})
        for cell in cells:
            solved = with_cell(solved, cell, before="q03-answer")
        return solved

    with grader_for(engine, toy_zip, tmp_path, PATIENT) as grade:
        assert grade(notebook(1.3)) == grade(notebook(0))


def test_a_second_run_ends_at_its_last_question(engine, toy, toy_zip, tmp_path):
    """The last cell is endless only with a stand-in, and would leave no time for the third run."""
    answers = {"q02": WRONG_MEAN, "q03": DEVIATIONS.format(1), "q04": ABOVE.format("return 0")}
    notebook = toy.solved(answers)
    ending = f"if mean_memory:\n    {COUNTS_FOR_EVER}"
    notebook = with_cell(notebook, ending, before=notebook["cells"][-1]["id"])
    with grader_for(engine, toy_zip, tmp_path, NO_WAITING) as grade:
        record = grade(notebook)
    assert (record.status, lost(record)) == ("graded", ["q02", "q03", "q04"])


MENDS = "deviations = scores['Memory'] - mean_memory"
MAKES_A_LIST = "deviations = []"


@pytest.mark.parametrize(
    ("answer", "later"),
    [
        (MAKES_A_LIST, f"1 / mean_memory\n{MENDS}"),
        ("deviations = ...", f"1 / mean_memory\n{MENDS}"),
        (MAKES_A_LIST, "1 / mean_memory\ndeviations += list(scores[0] - mean_memory)"),
        (MAKES_A_LIST, "1 / mean_memory\ndeviations.extend(scores[0] - mean_memory)"),
        (MAKES_A_LIST, f"exec({MENDS!r})"),
        (
            f"{MAKES_A_LIST}\ndef center():\n    global deviations\n    {MENDS}",
            "1 / mean_memory\ncenter()",
        ),
        (
            MAKES_A_LIST,
            "1 / mean_memory\nlist.extend(deviations, scores[0] - mean_memory)\n"
            'grader.check("q03")',
        ),
    ],
)
def test_but_not_if_a_later_cell_may_correct_the_answer(answer, later, grade, toy):
    def corrected(answers):
        return grade(with_cell(toy.solved(answers), later, before="q04-answer"))

    assert lost(corrected({"q03": answer})) == []
    assert lost(corrected({"q02": WRONG_MEAN, "q03": answer})) == ["q02"]


def test_a_loop_that_waits_for_the_keyboard_costs_no_limit(engine, toy, toy_zip, tmp_path):
    menu = "while True:\n    if input() == 'q':\n        break"
    with grader_for(engine, toy_zip, tmp_path, NO_WAITING) as grade:
        record = grade(with_cell(toy.solved(), menu))
    assert lost(record) == []
    assert "may be waiting for input from the keyboard" in record.incidents[-1].message


def test_scipy_is_loaded_ahead_for_a_class_that_uses_it(engine, toy, toy_zip, tmp_path):
    search = "from datascience import minimize\nmean_memory = minimize(lambda m: {})"
    searching = toy.solved({"q02": search.format("np.sum((scores.column('Memory') - m) ** 2)")})
    probe = "import sys\nraise ValueError('sci' 'py.optimize' in sys.modules, np.random.rand())"
    autograder = unpack_autograder(toy_zip, tmp_path / "source")
    first, second = (
        Task(Intake(autograder).read({"a.ipynb": save(notebook, tmp_path / "a.ipynb")})[0])
        for notebook in (with_cell(toy.solved(), probe), searching)
    )
    with Pool(engine, Job(autograder, PATIENT)) as pool:
        ahead = dict(pool.grade([(0, first), (1, second)]))
    with Pool(engine, Job(autograder, PATIENT)) as pool:
        late = dict([*pool.grade([(0, first)]), *pool.grade([(1, second)])])
    assert ahead[1] == late[1]
    assert "(False, 0." in late[0].first_error.message
    assert ahead[0].first_error.message == late[0].first_error.message.replace("False", "True")


@pytest.mark.parametrize(("hangs", "expected"), [("True", ["q04", "q05"]), ("flag == 0", ["q04"])])
def test_a_second_run_tries_out_a_function_only_once_it_ends(
    hangs, expected, engine, toy, toy_zip, tmp_path
):
    answer = (
        "def share_flagged(rule, values):\n    flag = above(np.ones(1), 0)[0]\n"
        f"    if {hangs}:\n        {COUNTS_FOR_EVER}\n    return np.mean(rule(values))\n"
        "share_flagged(abs, np.ones(1))"
    )
    notebook = toy.solved({"q04": ABOVE.format("return [0]"), "q05": answer})
    with grader_for(engine, toy_zip, tmp_path, replace(PATIENT, submission_seconds=20)) as grade:
        assert lost(grade(notebook)) == expected
