"""Grading notebooks of our own against a release, with the real executor."""

import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from linclass.authoring.release.assemble import Release
from linclass.authoring.release.notebooks import Notebook, notebook_bytes
from linclass.common.autograder import unpack_autograder
from linclass.executor.confine import landlock
from linclass.executor.engine.pool import Engine, Pool
from linclass.executor.wire.jobs import Job, Task
from linclass.model.limits import Limits
from linclass.model.program import Program, Step
from linclass.model.record import Record
from linclass.submissions.notebook import read_notebook
from linclass.submissions.submission import Intake

Grade = Callable[[Mapping[str, Notebook]], dict[str, Record]]


@contextmanager
def trial(
    engine: Engine, release: Release, jobs: int = 1, limits: Limits | None = None
) -> Iterator[Grade]:
    with tempfile.TemporaryDirectory() as temporary:
        archive = Path(temporary, "autograder.zip")
        archive.write_bytes(release.autograder_zip)
        autograder = unpack_autograder(archive, Path(temporary, "source"))
        intake = Intake(autograder)

        def steps_of(notebook: Notebook) -> tuple[Step, ...]:
            return intake.steps(read_notebook(notebook_bytes(notebook)))

        # These notebooks are our own, so they may run where nothing can confine them.
        job = Job(autograder, limits or autograder.limits, confined=bool(landlock.version()))
        with Pool[str](engine, job, jobs) as pool:

            def grade(notebooks: Mapping[str, Notebook]) -> dict[str, Record]:
                tasks = (
                    (label, Task(Program(steps_of(notebook), release.handed_in)))
                    for label, notebook in notebooks.items()
                )
                return dict(sorted(pool.grade(tasks), key=lambda pair: pair[0]))

            yield grade
