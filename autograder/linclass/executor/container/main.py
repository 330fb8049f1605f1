"""One container's work: take in the submission, grade it, and write the results at each step."""

import os
import signal
import time
import traceback
from pathlib import Path

import msgspec

from linclass.common import otter_adapter
from linclass.common.autograder import Autograder, read_autograder
from linclass.common.files import write_atomically
from linclass.executor.container.gradescope import gradescope_results
from linclass.executor.container.wording import staff_summary, status_line
from linclass.executor.engine.pool import Engine, Pool
from linclass.executor.wire.jobs import Job, Task
from linclass.model.program import Program
from linclass.model.record import Record
from linclass.submissions.files.tree import is_clutter
from linclass.submissions.refusal import NeedsReview
from linclass.submissions.submission import Intake

# Gradescope stops a container after 600 s by default, and then scores it 0.
DEADLINE_SECONDS = 540
_PUBLIC_SHARE = 0.25
_GRACE_SECONDS = 30
_UNFINISHED = Record("grader_error", "The grader was stopped before it finished.")


class Run:
    """`public` is all that a student may see early. It is final before any hidden test runs."""

    def __init__(self, root: Path, autograder: Autograder, started: float) -> None:
        assert autograder.manifest, "only the zips of `linclass build` hold this executor"
        self.root, self.autograder, self.started = root, autograder, started
        self.assignment = autograder.manifest.assignment
        # `otter grade` leaves this file empty. It shows students nothing and has no time limit.
        metadata = root / "submission_metadata.json"
        self.is_gradescope = not (metadata.is_file() and metadata.stat().st_size == 0)
        self.public = _UNFINISHED if self.is_gradescope else None
        self.graded = _UNFINISHED

    def grade(self, engine: Engine) -> None:
        try:
            program = self._read_submission()
        except NeedsReview as refusal:
            self.public = self.graded = Record("needs_review", refusal.reason)
            return
        job = Job(self.autograder, self.autograder.limits, hidden=(self.root,))
        with Pool[None](engine, job) as pool:
            print(f"Confinement: {', '.join(pool.ready().layers)}.", flush=True)
            deadline = None
            if self.is_gradescope:
                seconds = float(os.environ.get("LINCLASS_DEADLINE_SECONDS", DEADLINE_SECONDS))
                deadline = self.started + seconds
                # If a judge itself hangs, this ends us while the saved results still count.
                signal.alarm(round(seconds) + _GRACE_SECONDS)
                early = time.time() + seconds * _PUBLIC_SHARE
                self.public = _grade(pool, Task(program, public_only=True, deadline=early))
                print(f"Public run: {self.public.reason or 'finished.'}", flush=True)
                self.save()
            self.graded = _grade(pool, Task(program, deadline=deadline))

    def save(self) -> None:
        results = gradescope_results(self.assignment, self.public, self.graded)
        write_atomically(self.root / "results/results.json", msgspec.json.encode(results))
        problem = "" if self.graded.status == "graded" else status_line(self.graded)
        pickled = otter_adapter.pickled_results(self.graded.questions, problem)
        write_atomically(self.root / "results/results.pkl", pickled)

    def _read_submission(self) -> Program:
        folder = self.root / "submission"
        # Root would follow a link to the hidden files, and hand the worker a copy.
        paths = [Path(parent, name) for parent, _, names in os.walk(folder) for name in names]
        files = {
            path.relative_to(folder).as_posix(): path
            for path in sorted(paths)
            if not path.is_symlink() and not is_clutter(path.relative_to(folder).parts)
        }
        return Intake(self.autograder).read(files)[0]


def _grade(pool: Pool[None], task: Task) -> Record:
    ((_, record),) = pool.grade([(None, task)])
    return record


def main(root: Path) -> None:
    started = time.time()
    with Engine() as engine:
        engine.start()  # it loads its libraries while we read
        otter_adapter.skip_package_start_up()
        run = Run(root, read_autograder(root / "source"), started)
        run.save()
        try:
            run.grade(engine)
        except Exception as error:
            traceback.print_exc()
            run.graded = Record("grader_error", str(error) or type(error).__name__)
        run.save()
        print(staff_summary(run.assignment, run.graded), flush=True)
