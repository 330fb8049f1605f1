"""`linclass grade --solution`: the staff's notebook must earn every point first."""

from collections.abc import Iterator
from pathlib import Path

import click

from linclass.common.terminal import printable
from linclass.executor.choice import open_pool
from linclass.executor.engine.pool import Engine
from linclass.executor.wire.jobs import Job, Task
from linclass.model.errors import UserError
from linclass.model.record import Record
from linclass.reports.suspect_tests import advice
from linclass.submissions.notebook import Notebook
from linclass.submissions.refusal import NeedsReview
from linclass.submissions.submission import Intake

_STOPPED = "No submission was graded, and nothing was changed."


def check_solution(path: Path, engine: Engine, job: Job) -> Notebook:
    try:
        program, notebook = Intake(job.autograder).read({path.name: path})
    except NeedsReview as refusal:
        raise UserError(f"{path} cannot be graded. {refusal.reason} {_STOPPED}") from None
    with open_pool(engine, job, 1) as pool:
        ((_, record),) = pool.grade([(0, Task(program))])
    lost = [question.name for question in record.questions if question.score < question.possible]
    if record.status == "graded" and not lost:
        click.echo(f"The solution earns all {record.possible:g} autograded points.")
        return notebook
    for line in _losses(record):
        click.echo(printable(line), err=True)
    what = f"loses points on {', '.join(lost)}" if lost else "has no score"
    raise UserError(f"The solution {path} {what}. {_STOPPED}")


def _losses(record: Record) -> Iterator[str]:
    if record.reason:
        yield record.reason
    for incident in record.incidents:
        if incident.kind != "note":
            yield incident.message + (f" The line is `{incident.line}`." if incident.line else "")
    for question in record.questions:
        if question.score < question.possible:
            yield f"{question.name}: {round(question.score, 2):g} of {question.possible:g}"
            for case in question.cases:
                if case.outcome != "passed":
                    yield f"  Test {case.name}: {case.detail or case.message}"
                    if case.cause:
                        yield f"    {advice(case)}"
