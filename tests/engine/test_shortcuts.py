"""What saves time must change no record."""

from msgspec.structs import replace

from grading_support import SHORT_LIMITS, grader_for, lost, question
from linclass.common.autograder import unpack_autograder
from linclass.executor.engine.pool import Pool
from linclass.executor.wire.jobs import Job, Task
from linclass.submissions.submission import Intake
from support import save

ABOVE = "def above(values, threshold):\n    {}"
BUSY = "import time\nend = time.process_time() + {}\nwhile time.process_time() < end: pass"
PATIENT = replace(SHORT_LIMITS, cell_seconds=60, submission_seconds=200)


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
    endless = ABOVE.format("while True: pass\nabove([1], 0)")
    with grader_for(engine, toy_zip, tmp_path, replace(PATIENT, submission_seconds=20)) as grade:
        record = grade(toy.solved({"q04": endless}))
    assert lost(record) == ["q04"]
    assert question(record, "q04").failure.outcome == "timed_out"
