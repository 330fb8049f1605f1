"""`linclass grade`."""

import sys
import time
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

import click
import msgspec
from tqdm import tqdm

from linclass.authoring.course import find_course, own_course
from linclass.authoring.release.cache import built_autograder
from linclass.authoring.seeds import term_seed
from linclass.common.autograder import check_requirements, unpack_autograder
from linclass.common.files import write_atomically
from linclass.common.places import cache_folder
from linclass.executor.engine.pool import Engine, available_cores
from linclass.executor.wire.jobs import Job
from linclass.grades.batch import Batch
from linclass.grades.final_grades import final_grades_csv
from linclass.grades.folder import ResultsFolder
from linclass.grades.manual.merge import Merge, merge_what_is_sound
from linclass.model.errors import UserError
from linclass.reports.changes import record_changes
from linclass.reports.outputs import write_outputs
from linclass.reports.summary import say_changes, say_totals
from linclass.submissions.downloads.handins import find_handins

EXIT_NEEDS_REVIEW, EXIT_GRADER_ERROR = 3, 4


def grade(
    assignment: str,
    paths: Sequence[Path],
    output: Path,
    *,
    jobs: int | None = None,
    seed: int | None = None,
    confined: bool = True,
    limits: Mapping[str, float] | None = None,
) -> int:
    """Returns the exit code."""
    started = time.monotonic()
    if not any(path.exists() for path in paths):
        raise UserError(f"{paths[0]} does not exist.")
    folder = ResultsFolder(output.resolve())
    with Engine() as engine:
        archive = _find_autograder(assignment, seed, engine)
        with folder.locked():
            autograder = unpack_autograder(archive, folder.scratch / "autograder")
            previous = folder.load()
            if previous and previous.assignment.name != autograder.name:
                held = previous.assignment.name
                raise UserError(f"{output} holds the results of {held}. Name another folder.")
            for note in check_requirements(autograder):
                click.echo(note, err=True)
            handins = find_handins(paths, folder.scratch / "download", exclude=folder.path)
            if not handins:
                raise UserError(f"There are no submissions in {', '.join(map(str, paths))}.")
            courses = find_course().solutions, own_course().solutions
            hidden = (archive, folder.path, cache_folder(), *courses, *paths)
            job = Job(
                autograder,
                msgspec.structs.replace(autograder.limits, **(limits or {})),
                confined,
                tuple(path.resolve() for path in hidden),
            )
            batch = Batch(engine, job, folder, jobs or available_cores())
            with tqdm(total=len(handins), unit=" submissions", disable=None, leave=False) as bar:
                results = batch.grade(handins, bar.update)
            # Before saving, or an interruption between the two would lose the changes.
            changes = record_changes(folder, previous, results)
            folder.save(results)
            write_atomically(folder.path / "final_grades.csv", final_grades_csv(results))
            merge = merge_what_is_sound(folder, results, previous)
            write_outputs(folder, results, merge)
    exit_code = _summarise(merge, batch, time.monotonic() - started)
    say_changes(changes, output)
    click.echo(f"Grades: {output / 'final_grades.csv'}")
    say_totals(merge, output)
    return exit_code


def _find_autograder(assignment: str, seed: int | None, engine: Engine) -> Path:
    if Path(assignment).is_file():
        return Path(assignment)
    if assignment.lower().endswith(".zip"):
        raise UserError(f"{assignment} does not exist.")
    course = find_course()
    (name,) = course.select((assignment,))
    seed = term_seed(course, name) if seed is None else seed
    # The engine loads its libraries while we build.
    return built_autograder(course, name, seed, before_building=engine.start)


def _summarise(merge: Merge, batch: Batch, seconds: float) -> int:
    for total in merge.unsettled:
        line = f"{total.entry.attempt.file}: {total.entry.record.reason}"
        # Neither a name nor a cause may carry a terminal's control codes.
        print("".join(c if c.isprintable() else " " for c in line), file=sys.stderr)
    counted = [total.entry for total in merge.totals]
    statuses = Counter(total.entry.record.status for total in merge.unsettled)
    click.echo(
        f"{len(counted) - statuses.total()} graded, {statuses['needs_review']} need a person, "
        f"{statuses['grader_error']} grader errors, in {seconds:.1f} s"
        + (f" ({batch.reused} unchanged since the last run)." if batch.reused else ".")
    )
    if graded := [entry.record for entry in counted if entry.record.status == "graded"]:
        mean = sum(record.score for record in graded) / len(graded)
        click.echo(f"Mean autograded score: {mean:.1f} of {graded[0].possible:g}.")
    if batch.layers:
        click.echo(f"Confinement: {', '.join(batch.layers)}.")
    if statuses["grader_error"]:
        return EXIT_GRADER_ERROR
    return EXIT_NEEDS_REVIEW if statuses["needs_review"] else 0
