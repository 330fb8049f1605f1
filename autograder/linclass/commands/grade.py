"""`linclass grade`. It starts the engine, which then loads its libraries while we load ours."""

import time

import click

from linclass.commands.grade_request import Request
from linclass.executor.choice import choose_place
from linclass.executor.engine.pool import Engine
from linclass.grades.folder import ResultsFolder
from linclass.model.errors import UserError


def grade(request: Request) -> int:
    """Returns the exit code."""
    started, paths = time.monotonic(), request.paths
    folder = ResultsFolder(request.output.resolve())
    if paths and not any(path.exists() for path in paths):
        raise UserError(f"{paths[0]} does not exist.")
    if not paths and (request.replace or not folder.has_results):
        raise click.UsageError("Name the submissions to grade.")
    place = choose_place(request.docker, request.confined)
    with Engine() as engine:
        if not (place.is_container or folder.has_results):
            engine.start()  # it is sure to be needed
        from linclass.commands.class_run import ClassRun

        return ClassRun(request, folder, place, engine).run(started)
