"""Grading single notebooks through a real judge and worker, without the command's start-up."""

from contextlib import contextmanager

from linclass.common.autograder import unpack_autograder
from linclass.executor.engine.pool import Pool
from linclass.executor.wire.jobs import Job, Task
from linclass.model.limits import Limits
from linclass.submissions.submission import Intake
from support import save

SHORT_LIMITS = Limits(
    cell_seconds=1, test_seconds=1, submission_seconds=30, memory_mb=200, disk_mb=20
)


@contextmanager
def grader_for(engine, archive, folder, limits=SHORT_LIMITS):
    """Yields a function from a notebook, or a submitted file's path, to its record."""
    autograder = unpack_autograder(archive, folder / "source")
    intake = Intake(autograder)
    with Pool(engine, Job(autograder, limits)) as pool:

        def grade(submission, **options):
            if isinstance(submission, dict):
                submission = save(submission, folder / "submission.ipynb")
            program, _ = intake.read({submission.name: submission})
            ((_, record),) = pool.grade([(0, Task(program, **options))])
            return record

        yield grade


def lost(record):
    assert record.status == "graded", record.reason
    return [item.name for item in record.questions if item.score < item.possible]


def question(record, name):
    return next(item for item in record.questions if item.name == name)
